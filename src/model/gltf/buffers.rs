//! A glTF file's binary data, wherever it is kept.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::budget::Budget;
use super::compressed;
use super::json::Json;
use crate::model::{MAX_FILE_SIZE, file};

/// A file's JSON and its buffers. Each is read when it is first needed, and a file that several of them
/// name is read and held once.
pub struct Document<'a> {
    pub root: Json<'a>,
    pub budget: Budget,
    /// A GLB's binary chunk.
    blob: Option<&'a [u8]>,
    folder: Option<&'a Path>,
    buffers: Vec<OnceCell<Rc<Vec<u8>>>>,
    files: RefCell<HashMap<PathBuf, Rc<Vec<u8>>>>,
    /// The bytes of all the buffers that have been read, and how many of those have been decompressed.
    size: Cell<usize>,
    decompressed: Cell<usize>,
    /// What each compressed buffer view has become.
    views: Vec<OnceCell<Vec<u8>>>,
}

impl<'a> Document<'a> {
    /// `size` is that of the file itself, and `folder` is where its buffers may lie.
    pub fn new(
        root: Json<'a>,
        size: usize,
        blob: Option<&'a [u8]>,
        folder: Option<&'a Path>,
    ) -> Self {
        let budget = Budget::new();
        budget.earn(size);
        Self {
            root,
            budget,
            blob,
            folder,
            buffers: root.list("buffers").map(|_| OnceCell::new()).collect(),
            files: RefCell::default(),
            size: Cell::new(blob.map_or(0, <[u8]>::len)),
            decompressed: Cell::new(0),
            views: root.list("bufferViews").map(|_| OnceCell::new()).collect(),
        }
    }

    /// The bytes of a buffer view, and its stride if it has one.
    pub fn view(&self, number: usize) -> Result<(&[u8], Option<usize>), String> {
        let view = self.root.item("bufferViews", "buffer view", number)?;
        let read = || {
            let stride = view.optional("byteStride")?.filter(|&stride| stride != 0);
            let Some(packing) = compressed::meshopt_of(view) else {
                return Ok((self.slice(view)?, stride));
            };
            if self.views[number].get().is_none() {
                let bytes = compressed::decode_meshopt(self, packing, self.slice(packing)?)?;
                self.views[number].get_or_init(|| bytes);
            }
            Ok((self.views[number].get().map_or(&[][..], Vec::as_slice), stride))
        };
        read().map_err(|cause: String| format!("buffer view {number}: {cause}"))
    }

    /// Raises the budget for bytes that are about to be decompressed. Bytes that are decompressed
    /// again earn nothing, once as many have as the buffers hold.
    pub fn earn_for_decompressing(&self, bytes: usize) {
        let fresh = bytes.min(self.size.get() - self.decompressed.get());
        self.decompressed.set(self.decompressed.get() + fresh);
        self.budget.earn_compressed(fresh);
    }

    /// The bytes that an object's `buffer`, `byteOffset` and `byteLength` give.
    fn slice(&self, range: Json<'_>) -> Result<&[u8], String> {
        let (number, length) = (range.needed("buffer")?, range.needed("byteLength")?);
        let buffer = self.root.item("buffers", "buffer", number)?;
        let bytes =
            self.buffer(buffer, number).map_err(|cause| format!("buffer {number}: {cause}"))?;
        let rest = bytes.get(range.optional("byteOffset")?.unwrap_or(0)..);
        rest.and_then(|rest| rest.get(..length))
            .ok_or_else(|| "it does not fit in its buffer".into())
    }

    fn buffer(&self, buffer: Json<'_>, number: usize) -> Result<&[u8], String> {
        let cell = &self.buffers[number];
        let bytes: &[u8] = match (cell.get(), buffer.text("uri")) {
            (Some(bytes), _) => bytes,
            (None, Some(uri)) => self.fetch(uri).map(|bytes| cell.get_or_init(|| bytes))?,
            (None, None) => {
                self.blob.filter(|_| number == 0).ok_or("it has no URI and no binary chunk")?
            }
        };
        let (claimed, held) = (buffer.needed("byteLength")?, bytes.len());
        bytes.get(..claimed).ok_or_else(|| format!("it claims {claimed} bytes, and holds {held}"))
    }

    fn fetch(&self, uri: &str) -> Result<Rc<Vec<u8>>, String> {
        let hold = |bytes: Vec<u8>| {
            self.size.set(self.size.get() + bytes.len());
            self.budget.earn(bytes.len());
            Rc::new(bytes)
        };
        if uri.starts_with("data:") {
            return decode(uri).map(hold);
        }
        let folder = self
            .folder
            .ok_or_else(|| format!("`{uri}` is another file: load the model by its path"))?;
        let (path, mut files) = (locate(uri, folder)?, self.files.borrow_mut());
        if let Some(bytes) = files.get(&path) {
            return Ok(bytes.clone());
        }
        let room = MAX_FILE_SIZE.saturating_sub(self.size.get() as u64);
        let bytes =
            file::read(&path, room).map_err(|cause| format!("{}: {cause}", path.display()))?;
        Ok(files.entry(path).or_insert(hold(bytes)).clone())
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
