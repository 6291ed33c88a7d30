//! Reads OBJ, STL, PLY and glTF files into named meshes.
//!
//! ```no_run
//! let model = glpick::model::Model::load("gearbox.glb")?;
//! for part in model.parts() {
//!     println!("{} is at {}", part.name(), part.placement().w_axis);
//! }
//! # Ok::<(), glpick::Error>(())
//! ```

mod fault;
mod file;
mod gltf;
mod numbers;
mod obj;
mod part;
mod ply;
mod positions;
mod shapes;
mod stl;
mod text;
mod words;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use crate::ray::Object;
use crate::{Recording, Result};
use fault::{At, Fault, WHOLE_FILE, one_line};

pub use file::MAX_FILE_SIZE;
pub use part::Part;

/// The geometry of a model file, in the file's own units and axes.
#[derive(Clone, Debug)]
pub struct Model {
    parts: Vec<Part>,
    warnings: Vec<String>,
    recording: Option<Recording>,
}

/// What a reader finds in a file.
#[derive(Default)]
struct Contents {
    parts: Vec<Part>,
    warnings: Vec<String>,
    /// How many vertices are NaN or infinite.
    lost_vertices: usize,
    /// For a captured pass, its view and region, with no objects yet.
    recording: Option<Recording>,
}

#[derive(Clone, Copy)]
enum Format {
    Obj,
    Stl,
    Ply,
    Gltf,
}

impl Model {
    /// Reads a file whose extension, in any case, is `obj`, `stl`, `ply`, `gltf` or `glb`.
    ///
    /// Any problem with the file is reported as [`Error::Model`](crate::Error::Model).
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::guarded(path, |format| {
            let bytes = file::read(path, MAX_FILE_SIZE).at(WHOLE_FILE)?;
            format.read(&bytes, path, Some(&Path::new(".").join(path).with_file_name("")))
        })
    }

    /// As [`Self::load`], for the bytes of a file that has this name. No file is opened, so a glTF
    /// file's buffers must lie within it.
    pub fn from_bytes(bytes: &[u8], file_name: impl AsRef<Path>) -> Result<Self> {
        let path = file_name.as_ref();
        Self::guarded(path, |format| {
            file::check_size(bytes.len() as u64, MAX_FILE_SIZE).at(WHOLE_FILE)?;
            format.read(bytes, path, None)
        })
    }

    /// The parts, in the file's order. There is at least one, and none is empty.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// An object for each part, placed, to add to a [`Scene`](crate::ray::Scene). Its mesh is the
    /// part's [polygons](Part::polygons), and its name is the part's place in the model, from 0. The
    /// objects of a captured pass have their own names, culling and clip planes instead.
    pub fn objects(&self) -> impl ExactSizeIterator<Item = Object> {
        self.parts.iter().enumerate().map(|(place, part)| part.object(place as u32))
    }

    /// What the file holds that was left out, or that may put its geometry elsewhere than it is
    /// picked. Each is one line of plain text, and is also logged as a warning.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The pass that the file holds, if it was [saved](Recording::save) from one.
    pub fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }

    fn guarded(path: &Path, read: impl FnOnce(Format) -> Result<Contents, Fault>) -> Result<Self> {
        // No file is known to make a reader panic, but the decoders are other people's.
        catch_unwind(AssertUnwindSafe(|| Self::of(read(Format::of(path)?)?)))
            .unwrap_or_else(|panic| Err(Fault::from_panic(&*panic)))
            .inspect(|model| {
                model.warnings.iter().for_each(|it| log::warn!("{}: {it}", path.display()))
            })
            .map_err(|fault| fault.in_file(path))
    }

    fn of(
        Contents { parts, mut warnings, lost_vertices, mut recording }: Contents,
    ) -> Result<Self, Fault> {
        if lost_vertices > 0 {
            warnings.push(format!(
                "vertices that are NaN or infinite: {lost_vertices}; the faces, lines and points that use them are left out"
            ));
        }
        if parts.is_empty() {
            let why = warnings.first().map(|first| format!(" ({first})")).unwrap_or_default();
            return Err(format!("it holds no faces, lines or points{why}")).at(WHOLE_FILE);
        }
        if let Some(recording) = &mut recording {
            parts.iter().try_for_each(|part| recording.add(part.object(0)).at(part.name()))?;
        }
        Ok(Self { parts, warnings: warnings.iter().map(|it| one_line(it)).collect(), recording })
    }
}

impl Format {
    fn of(path: &Path) -> Result<Self, Fault> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("obj") => Ok(Self::Obj),
            Some("stl") => Ok(Self::Stl),
            Some("ply") => Ok(Self::Ply),
            Some("gltf" | "glb") => Ok(Self::Gltf),
            _ => Err("its name must end in .obj, .stl, .ply, .gltf or .glb").at(WHOLE_FILE),
        }
    }

    /// `folder` is where other files that it names may be read from.
    fn read(self, bytes: &[u8], path: &Path, folder: Option<&Path>) -> Result<Contents, Fault> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        match self {
            Self::Obj => obj::read(bytes, &name),
            Self::Stl => stl::read(bytes, &name),
            Self::Ply => ply::read(bytes, &name),
            Self::Gltf => gltf::read(bytes, folder),
        }
    }
}
