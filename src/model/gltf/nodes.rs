//! The tree of nodes that names and places a glTF file's meshes.

use glam::{DMat4, DVec4, Mat4, Quat, Vec3};
use gltf::scene::Transform;
use gltf::{Document, Node};

use super::budget::Budget;
use crate::Geometry;
use crate::matrix::affine_inverse;
use crate::model::fault::{At, Fault};
use crate::model::{Part, shapes};

/// How far rounding may have moved the last row of a matrix.
const ROUNDING: f64 = 1e-5;

/// The parts of the scene, given those of each mesh.
pub fn place(
    document: &Document,
    meshes: &[Vec<Part>],
    budget: &mut Budget,
) -> Result<Vec<Part>, Fault> {
    let mut parts = Vec::new();
    let mut pending: Vec<_> = roots(document)?.rev().map(|root| (root, DMat4::IDENTITY)).collect();
    while let Some((node, parent)) = pending.pop() {
        let place = format!("node {}", node.index());
        let placement = parent * transform(&node).at(&place)?;
        if !placement.as_mat4().is_finite() {
            return Err("its transform holds a NaN, an infinity or a number beyond 3.4e38")
                .at(place);
        }
        if let Some(mesh) = node.mesh() {
            let name = [node.name(), mesh.name()].into_iter().flatten().find(|n| !n.is_empty());
            let name = shapes::name(name.unwrap_or(&place)).at(&place)?;
            for part in &meshes[mesh.index()] {
                let part = Part { name: name.clone(), placement, ..part.clone() };
                check_part(&part, budget).at(&place)?;
                parts.push(part);
            }
        }
        let first = pending.len();
        pending.extend(node.children().map(|child| (child, placement)));
        pending[first..].reverse();
    }
    Ok(parts)
}

/// Refuses a part that the pickers could not take as it is placed.
fn check_part(Part { mesh, placement, .. }: &Part, budget: &mut Budget) -> Result<(), String> {
    let geometry = Geometry::from(mesh);
    let bounds = geometry.extent.bounds.transformed(placement);
    shapes::finite(bounds.min).and(shapes::finite(bounds.max))?;
    // The ray picker keeps a copy of a mesh that is flattened.
    if affine_inverse(placement).is_none() { budget.spend(geometry.len()) } else { Ok(()) }
}

/// The roots of the scene, once the nodes are known to form trees, so that a walk meets each once.
fn roots(document: &Document) -> Result<std::vec::IntoIter<Node<'_>>, Fault> {
    let mut parents = vec![None; document.nodes().len()];
    for node in document.nodes() {
        for child in node.children() {
            if parents[child.index()].replace(node.index()).is_some() {
                return Err("it is a child twice, and nodes must form a tree")
                    .at(format_args!("node {}", child.index()));
            }
        }
    }
    // With one parent each, a climb that meets its own trail has found a cycle.
    let mut trails = vec![None; parents.len()];
    for start in 0..parents.len() {
        for node in std::iter::successors(Some(start), |&node| parents[node]) {
            match trails[node].replace(start) {
                None => {}
                Some(trail) if trail != start => break,
                Some(_) => {
                    return Err("it is its own ancestor: the nodes form a cycle")
                        .at(format_args!("node {node}"));
                }
            }
        }
    }
    let roots: Vec<_> = match document.default_scene().or(document.scenes().next()) {
        Some(scene) => scene.nodes().collect(),
        None => document.nodes().filter(|node| parents[node.index()].is_none()).collect(),
    };
    for root in &roots {
        if parents[root.index()].replace(root.index()).is_some() {
            return Err("it is in the scene twice, or is both a root and a child")
                .at(format_args!("node {}", root.index()));
        }
    }
    Ok(roots.into_iter())
}

fn transform(node: &Node<'_>) -> Result<DMat4, &'static str> {
    match node.transform() {
        Transform::Matrix { matrix } => {
            let mut rows = Mat4::from_cols_array_2d(&matrix).as_dmat4().transpose();
            let last = std::mem::replace(&mut rows.w_axis, DVec4::W);
            let is_affine = last.abs_diff_eq(DVec4::W, ROUNDING);
            is_affine
                .then(|| rows.transpose())
                .ok_or("the last row of its matrix is not 0, 0, 0, 1")
        }
        Transform::Decomposed { translation, rotation, scale } => {
            Ok(DMat4::from_scale_rotation_translation(
                Vec3::from(scale).as_dvec3(),
                Quat::from_array(rotation).as_dquat().normalize(),
                Vec3::from(translation).as_dvec3(),
            ))
        }
    }
}
