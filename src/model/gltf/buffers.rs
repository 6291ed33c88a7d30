//! A glTF file's binary data, wherever it is kept.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use gltf::buffer::Source;
use gltf::{Buffer, Document};
use percent_encoding::percent_decode_str;

use crate::model::fault::{At, Fault};
use crate::model::{MAX_FILE_SIZE, file};

/// The bytes of every buffer. A file that several of them name is read and held once.
#[derive(Default)]
pub struct Buffers {
    stores: Vec<Vec<u8>>,
    /// For each buffer, its number in `stores`.
    numbers: Vec<usize>,
    files: HashMap<PathBuf, usize>,
    size: usize,
}

impl Buffers {
    /// `blob` is a GLB's binary chunk.
    pub fn load(
        document: &Document,
        mut blob: Option<Vec<u8>>,
        folder: &Path,
    ) -> Result<Self, Fault> {
        let mut buffers = Self::default();
        for buffer in document.buffers() {
            let place = &format!("buffer {}", buffer.index());
            let number = match buffer.source() {
                Source::Bin => {
                    buffers.keep(blob.take().ok_or("it has no URI and no binary chunk").at(place)?)
                }
                Source::Uri(uri) if uri.starts_with("data:") => {
                    buffers.keep(decode(uri).at(place)?)
                }
                Source::Uri(uri) => buffers.read(locate(uri, folder).at(place)?).at(place)?,
            };
            let (claimed, held) = (buffer.length(), buffers.stores[number].len());
            if held < claimed {
                return Err(format!("it claims {claimed} bytes, and holds {held}")).at(place);
            }
            buffers.numbers.push(number);
        }
        Ok(buffers)
    }

    /// At least as many bytes as the buffer claims.
    pub fn get(&self, buffer: &Buffer<'_>) -> &[u8] {
        &self.stores[self.numbers[buffer.index()]]
    }

    /// The bytes that are held.
    pub fn size(&self) -> usize {
        self.size
    }

    fn keep(&mut self, bytes: Vec<u8>) -> usize {
        self.size += bytes.len();
        self.stores.push(bytes);
        self.stores.len() - 1
    }

    fn read(&mut self, path: PathBuf) -> Result<usize, String> {
        if let Some(&number) = self.files.get(&path) {
            return Ok(number);
        }
        let room = MAX_FILE_SIZE.saturating_sub(self.size as u64);
        let bytes =
            file::read(&path, room).map_err(|cause| format!("{}: {cause}", path.display()))?;
        let number = self.keep(bytes);
        self.files.insert(path, number);
        Ok(number)
    }
}

fn decode(uri: &str) -> Result<Vec<u8>, String> {
    let (_, data) = uri.split_once(";base64,").ok_or("its data is not base64")?;
    let bytes = BASE64_STANDARD_NO_PAD.decode(data.trim_end_matches('='));
    bytes.map_err(|cause| format!("its data is not base64: {cause}"))
}

/// The file that a URI names. A model from a stranger must not get to read others on the machine,
/// whether by the URI or by a link that came with it.
fn locate(uri: &str, folder: &Path) -> Result<PathBuf, String> {
    let name = percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
    let outside = || format!("`{uri}` is outside the model's folder: put it beside the model");
    let descends = |step| matches!(step, Component::Normal(_) | Component::CurDir);
    if name.contains("://") || !Path::new(&name).components().all(descends) {
        return Err(outside());
    }
    let resolve = |path: &Path| path.canonicalize().map_err(|cause| format!("{name}: {cause}"));
    let path = resolve(&folder.join(&name))?;
    if path.starts_with(resolve(folder)?) { Ok(path) } else { Err(outside()) }
}
