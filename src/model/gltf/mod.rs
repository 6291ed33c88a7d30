//! glTF 2.0, as JSON or GLB.
//!
//! The `gltf` crate reads transforms as `f32`, and refuses a whole file for a fault in a part of it that
//! no picker needs. So the JSON is read as plain values, and only as far as the scene leads.

mod accessors;
mod budget;
#[cfg_attr(not(feature = "compressed"), expect(dead_code, reason = "nothing is decompressed"))]
mod buffers;
mod capture;
#[cfg_attr(not(feature = "compressed"), path = "uncompressed.rs")]
mod compressed;
mod json;
mod meshes;
mod nodes;
mod tree;

use std::path::Path;

use serde_json::Value;

use self::buffers::Document;
use self::json::Json;
use super::fault::{At, Fault};
use super::{Contents, text};

const INSTANCING: &str = "EXT_mesh_gpu_instancing";
const VISIBILITY: &str = "KHR_node_visibility";
const FOLLOWED: [&str; 3] = [INSTANCING, VISIBILITY, "KHR_mesh_quantization"];

/// Extensions whose names hold one of these words move nothing that is at rest.
const HARMLESS: [&str; 15] = [
    "_materials_",
    "_texture_",
    "_lights_",
    "_techniques_",
    "_animation_",
    "_xmp",
    "_audio",
    "_metadata",
    "_features",
    "_physics_",
    "_interactivity",
    "_lod",
    "_outline",
    "_selectability",
    "_hoverability",
];

/// `folder` is where the file's buffers may lie.
pub fn read(bytes: &[u8], folder: Option<&Path>) -> Result<Contents, Fault> {
    let (json, blob) = if bytes.starts_with(b"glTF") { chunks(bytes)? } else { (bytes, None) };
    let root: Value = serde_json::from_str(text::decode(json).trim_end_matches('\0')).at("JSON")?;
    let root = Json(&root);
    if let Some(version) = root.get("asset").text("version").filter(|it| it.starts_with(['0', '1']))
    {
        return Err(format!("glTF {version} is not read: export glTF 2.0")).at("asset");
    }
    let recording = capture::recording(root).at("the captured pass")?;
    let mut warnings = check_extensions(root)?;
    warnings.extend(recording.as_ref().and_then(capture::warning));
    let mut contents = Contents { warnings, recording, ..Contents::default() };
    nodes::place(&Document::new(root, bytes.len(), blob, folder), &mut contents)?;
    Ok(contents)
}

/// A GLB file's JSON, and its binary chunk if it has one.
fn chunks(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), Fault> {
    let word = |bytes: &[u8], at: usize| {
        Some(u32::from_le_bytes(*bytes.get(4 * at..)?.first_chunk()?) as usize)
    };
    let (version, claimed) =
        word(bytes, 1).zip(word(bytes, 2)).ok_or("the file ends within it").at("GLB header")?;
    if version != 2 {
        return Err(format!("GLB {version} is not read: export glTF 2.0")).at("GLB header");
    }
    let cut_short = || format!("it claims {claimed} bytes, and the file holds {}", bytes.len());
    let mut rest = bytes.get(12..claimed).ok_or_else(cut_short).at("GLB header")?;
    let (mut json, mut blob) = (None, None);
    while let Some((length, body)) = word(rest, 0).zip(rest.get(8..)) {
        let (data, after) =
            body.split_at_checked(length).ok_or("one reaches past the end").at("GLB chunks")?;
        match &rest[4..8] {
            b"JSON" => json = json.or(Some(data)),
            b"BIN\0" => blob = blob.or(Some(data)),
            _ => {}
        }
        rest = after;
    }
    Ok((json.ok_or("none holds JSON").at("GLB chunks")?, blob))
}

/// Refuses a file that needs an extension which may move geometry, and warns of one that uses any.
fn check_extensions(root: Json<'_>) -> Result<Vec<String>, Fault> {
    let unread = |key: &str| {
        root.list(key).filter_map(|name| name.0.as_str()).filter(|name| {
            let is_followed = FOLLOWED.contains(name) || compressed::EXTENSIONS.contains(name);
            !is_followed && !HARMLESS.iter().any(|word| name.contains(word))
        })
    };
    if let Some(name) = unread("extensionsRequired").next() {
        let lacks_feature = !cfg!(feature = "compressed") && name.ends_with("_compression");
        let advice = if lacks_feature {
            "turn on the Cargo feature `compressed`"
        } else {
            "export without it"
        };
        return Err(format!("{name} is not read: {advice}")).at("extensionsRequired");
    }
    let names: Vec<&str> =
        unread("extensionsUsed").filter(|name| !name.ends_with("_compression")).collect();
    let warning = format!(
        "these extensions are not read, and may move what a viewer draws: {}",
        names.join(", ")
    );
    Ok(Vec::from_iter((!names.is_empty()).then_some(warning)))
}
