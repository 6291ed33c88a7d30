//! glTF 2.0, as JSON or GLB: the document, and the tree of nodes that places its meshes.

mod buffers;
mod meshes;

use std::path::Path;

use glam::{DMat4, Mat4, Quat, Vec3};
use gltf::scene::Transform;
use gltf::{Document, Gltf, Node};

use super::fault::{At, Fault};
use super::{Part, text};

/// Extensions whose names hold one of these words change only how a model looks.
const LOOKS_ONLY: [&str; 4] = ["_materials_", "_texture_", "_lights_", "_techniques_"];

const GLB_HEADER_BYTES: u32 = 12;

pub fn read(bytes: &[u8], folder: &Path) -> Result<Vec<Part>, Fault> {
    let Gltf { document, blob } = parse(bytes)?;
    let document = validate(document)?;
    let buffers = buffers::load(&document, blob, folder)?;
    let meshes = meshes::read(&document, &buffers)?;

    let mut parts = Vec::new();
    let mut pending: Vec<_> = roots(&document)?.rev().map(|root| (root, DMat4::IDENTITY)).collect();
    while let Some((node, parent)) = pending.pop() {
        let place = format!("node {}", node.index());
        let placement = parent * transform(&node);
        if !placement.is_finite() {
            return Err("its transform holds a NaN or an infinity").at(place);
        }
        if let Some(mesh) = node.mesh() {
            let name = [node.name(), mesh.name()].into_iter().flatten().find(|n| !n.is_empty());
            let name = name.unwrap_or(&place);
            let placed = |part: &Part| Part { name: name.into(), placement, ..part.clone() };
            parts.extend(meshes[mesh.index()].iter().map(placed));
        }
        let first = pending.len();
        pending.extend(node.children().map(|child| (child, placement)));
        pending[first..].reverse();
    }
    Ok(parts)
}

fn parse(bytes: &[u8]) -> Result<Gltf, Fault> {
    match *bytes {
        [b'g', b'l', b'T', b'F', _, _, _, _, a, b, c, d, ..] => {
            let (claimed, held) = (u32::from_le_bytes([a, b, c, d]), bytes.len());
            if !(GLB_HEADER_BYTES..=held as u32).contains(&claimed) {
                return Err(format!("it claims {claimed} bytes, and the file holds {held}"))
                    .at("GLB header");
            }
            Gltf::from_slice_without_validation(&bytes[..claimed as usize]).at("GLB chunks")
        }
        _ => Gltf::from_slice_without_validation(text::decode(bytes).as_bytes()).at("JSON"),
    }
}

fn validate(document: Document) -> Result<Document, Fault> {
    let mut json = document.into_json();
    for name in json.extensions_required.drain(..) {
        if !LOOKS_ONLY.iter().any(|word| name.contains(word)) {
            return Err(format!("{name} is not read: export without it")).at("extensionsRequired");
        }
    }
    json.textures.clear();
    json.materials.clear();
    for (number, mesh) in json.meshes.iter_mut().enumerate() {
        for primitive in &mut mesh.primitives {
            primitive.material = None;
            // The crate's own validation follows these indices before it checks them.
            let mut accessors = primitive.attributes.values().map(|accessor| accessor.value());
            if let Some(missing) = accessors.find(|&accessor| accessor >= json.accessors.len()) {
                return Err(format!("there is no accessor {missing}"))
                    .at(format_args!("mesh {number}"));
            }
        }
    }
    Document::from_json(json).at("JSON")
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

fn transform(node: &Node<'_>) -> DMat4 {
    match node.transform() {
        Transform::Matrix { matrix } => Mat4::from_cols_array_2d(&matrix).as_dmat4(),
        Transform::Decomposed { translation, rotation, scale } => {
            DMat4::from_scale_rotation_translation(
                Vec3::from(scale).as_dvec3(),
                Quat::from_array(rotation).as_dquat().normalize(),
                Vec3::from(translation).as_dvec3(),
            )
        }
    }
}
