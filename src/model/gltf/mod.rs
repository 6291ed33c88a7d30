//! glTF 2.0, as JSON or GLB.

mod budget;
mod buffers;
mod meshes;
mod nodes;

use std::path::Path;

use gltf::json::validation::Checked::Valid;
use gltf::json::{Root, Value};
use gltf::{Document, Gltf, Semantic};

use super::fault::{At, Fault};
use super::{Part, text};
use budget::Budget;
use buffers::Buffers;

/// Extensions whose names hold one of these words change only how a model looks.
const LOOKS_ONLY: [&str; 4] = ["_materials_", "_texture_", "_lights_", "_techniques_"];

const GLB_HEADER_BYTES: u32 = 12;

pub fn read(bytes: &[u8], folder: &Path) -> Result<Vec<Part>, Fault> {
    let Gltf { document, blob } = parse(bytes)?;
    let document = validate(document)?;
    let buffers = Buffers::load(&document, blob, folder)?;
    let mut budget = Budget::new(bytes.len().saturating_add(buffers.size()));
    let meshes = meshes::read(&document, &buffers, &mut budget)?;
    nodes::place(&document, &meshes, &mut budget)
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
    strip(&mut json);
    // The crate's own validation follows these indices before it checks them.
    for (number, mesh) in json.meshes.iter().enumerate() {
        let accessors = mesh.primitives.iter().flat_map(|primitive| primitive.attributes.values());
        if let Some(missing) = accessors.map(|it| it.value()).find(|&n| n >= json.accessors.len()) {
            return Err(format!("there is no accessor {missing}"))
                .at(format_args!("mesh {number}"));
        }
    }
    Document::from_json(json).at("JSON")
}

/// Drops what is not read, so that a fault in it refuses no file.
fn strip(json: &mut Root) {
    json.animations.clear();
    json.cameras.clear();
    json.images.clear();
    json.materials.clear();
    json.samplers.clear();
    json.skins.clear();
    json.textures.clear();
    for node in &mut json.nodes {
        (node.camera, node.skin) = (None, None);
    }
    for primitive in json.meshes.iter_mut().flat_map(|mesh| &mut mesh.primitives) {
        (primitive.material, primitive.targets) = (None, None);
        primitive.attributes.retain(|semantic, _| *semantic == Valid(Semantic::Positions));
    }
    // The crate insists on bounds, and the meshes measure their own.
    for accessor in &mut json.accessors {
        let zero = Some(Value::from([0; 3]));
        (accessor.min, accessor.max) = (zero.clone(), zero);
    }
}
