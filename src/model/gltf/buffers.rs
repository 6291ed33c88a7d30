//! A glTF file's binary data, wherever it is kept.

use std::path::{Component, Path};

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use gltf::Document;
use gltf::buffer::Source;
use percent_encoding::percent_decode_str;

use crate::model::fault::{At, Fault};
use crate::model::{MAX_FILE_SIZE, file};

/// Every buffer, at the length that the document gives it. `blob` is a GLB's binary chunk.
pub fn load(
    document: &Document,
    mut blob: Option<Vec<u8>>,
    folder: &Path,
) -> Result<Vec<Vec<u8>>, Fault> {
    let claimed = document.buffers().map(|b| b.length() as u64).fold(0, u64::saturating_add);
    if claimed > MAX_FILE_SIZE {
        return Err(format!("they claim {claimed} bytes, and the limit is {MAX_FILE_SIZE}"))
            .at("buffers");
    }
    let load = |buffer: gltf::Buffer<'_>| {
        let place = format!("buffer {}", buffer.index());
        let mut bytes = match buffer.source() {
            Source::Bin => blob.take().ok_or("it has no URI and no binary chunk").at(&place)?,
            Source::Uri(uri) => fetch(uri, folder).at(&place)?,
        };
        let (claimed, held) = (buffer.length(), bytes.len());
        if held < claimed {
            return Err(format!("it claims {claimed} bytes, and holds {held}")).at(place);
        }
        bytes.truncate(claimed);
        bytes.shrink_to_fit();
        Ok(bytes)
    };
    document.buffers().map(load).collect()
}

fn fetch(uri: &str, folder: &Path) -> Result<Vec<u8>, String> {
    if uri.starts_with("data:") {
        let (_, data) = uri.split_once(";base64,").ok_or("its data is not base64")?;
        let bytes = BASE64_STANDARD_NO_PAD.decode(data.trim_end_matches('='));
        return bytes.map_err(|cause| format!("its data is not base64: {cause}"));
    }
    let name = percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
    // A model from a stranger must not get to read other files on the machine.
    let descends = |step| matches!(step, Component::Normal(_) | Component::CurDir);
    if name.contains("://") || !Path::new(&name).components().all(descends) {
        return Err(format!("`{uri}` is outside the model's folder: put it beside the model"));
    }
    file::read(&folder.join(&name)).map_err(|cause| format!("{name}: {cause}"))
}
