//! The tree of a glTF file's nodes, and where each lies at rest.

use glam::{DMat4, DQuat, DVec3, DVec4};

use super::json::Json;
use crate::model::fault::{At, Fault};

/// How far rounding may have moved the last row of a matrix.
const ROUNDING: f64 = 1e-5;

/// Nodes that are known to form trees, so that a walk meets each once.
pub struct Tree<'a> {
    pub nodes: Vec<Json<'a>>,
    pub children: Vec<Vec<usize>>,
    /// Those of the scene.
    pub roots: Vec<usize>,
    parents: Vec<Option<usize>>,
    /// From each node's space to the scene's, once that has been needed.
    placements: Vec<Option<DMat4>>,
}

impl<'a> Tree<'a> {
    pub fn of(root: Json<'a>) -> Result<Self, Fault> {
        let nodes: Vec<Json<'a>> = root.list("nodes").collect();
        let numbers = |owner: Json<'_>, key: &str| {
            let numbers = owner.wholes(key)?;
            numbers.iter().try_for_each(|&number| root.item("nodes", "node", number).map(drop))?;
            Ok::<_, String>(numbers)
        };
        let (mut children, mut parents) = (Vec::new(), vec![None; nodes.len()]);
        for (number, &node) in nodes.iter().enumerate() {
            children.push(numbers(node, "children").at(format_args!("node {number}"))?);
            for &child in &children[number] {
                if parents[child].replace(number).is_some() {
                    return Err("it is a child twice, and nodes must form a tree")
                        .at(format_args!("node {child}"));
                }
            }
        }
        check_acyclic(&parents)?;

        let chosen = root.optional("scene").at("JSON")?.map(|it| root.item("scenes", "scene", it));
        let scenes = chosen.transpose().at("JSON")?.into_iter().chain(root.list("scenes"));
        let roots = match { scenes }.find(|scene| scene.list("nodes").len() > 0) {
            Some(scene) => numbers(scene, "nodes").at("scene")?,
            None => (0..nodes.len()).filter(|&node| parents[node].is_none()).collect(),
        };
        let mut is_placed: Vec<bool> = parents.iter().map(Option::is_some).collect();
        if let Some(root) =
            roots.iter().find(|&&root| std::mem::replace(&mut is_placed[root], true))
        {
            return Err("it is in the scene twice, or is both a root and a child")
                .at(format_args!("node {root}"));
        }
        Ok(Self { placements: vec![None; nodes.len()], nodes, children, roots, parents })
    }

    /// From a node's space to the scene's.
    pub fn placement(&mut self, node: usize) -> Result<DMat4, Fault> {
        let upwards = std::iter::successors(Some(node), |&node| self.parents[node]);
        let unknown: Vec<usize> =
            upwards.take_while(|&node| self.placements[node].is_none()).collect();
        for &node in unknown.iter().rev() {
            let parent = self.parents[node].and_then(|parent| self.placements[parent]);
            let own = transform(self.nodes[node])
                .and_then(|own| finite(parent.unwrap_or_default() * own));
            self.placements[node] = Some(own.at(format_args!("node {node}"))?);
        }
        Ok(self.placements[node].unwrap_or_default())
    }
}

/// With one parent each, a climb that meets its own trail has found a cycle.
fn check_acyclic(parents: &[Option<usize>]) -> Result<(), Fault> {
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
    Ok(())
}

fn transform(node: Json<'_>) -> Result<DMat4, String> {
    if let Some(numbers) = node.vector("matrix")? {
        let mut rows = DMat4::from_cols_array(&numbers).transpose();
        let is_affine =
            std::mem::replace(&mut rows.w_axis, DVec4::W).abs_diff_eq(DVec4::W, ROUNDING);
        return is_affine
            .then(|| rows.transpose())
            .ok_or("the last row of its matrix is not 0, 0, 0, 1".into());
    }
    Ok(compose(node.vector("translation")?, node.vector("rotation")?, node.vector("scale")?))
}

pub fn compose(
    translation: Option<[f64; 3]>,
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
) -> DMat4 {
    DMat4::from_scale_rotation_translation(
        scale.map_or(DVec3::ONE, DVec3::from),
        rotation.map_or(DQuat::IDENTITY, |it| DQuat::from_array(it).normalize()),
        translation.map_or(DVec3::ZERO, DVec3::from),
    )
}

pub fn finite(matrix: DMat4) -> Result<DMat4, String> {
    let is_finite = matrix.as_mat4().is_finite();
    is_finite
        .then_some(matrix)
        .ok_or_else(|| "its transform holds a NaN, an infinity or a number beyond 3.4e38".into())
}
