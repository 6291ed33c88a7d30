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
mod obj;
mod ply;
mod shapes;
mod stl;
mod text;

use std::panic::catch_unwind;
use std::path::Path;
use std::sync::Arc;

use glam::DMat4;

use crate::{Mesh, Result};
use fault::{At, Fault, WHOLE_FILE};

pub use file::MAX_FILE_SIZE;

/// The geometry of a model file, in the file's own units and axes.
#[derive(Clone, Debug)]
pub struct Model {
    parts: Vec<Part>,
}

/// The faces, the lines or the points of one of a file's groups, solids or nodes.
#[derive(Clone, Debug)]
pub struct Part {
    name: Arc<str>,
    mesh: Mesh,
    placement: DMat4,
    faces: Arc<[u32]>,
}

impl Model {
    /// Reads a file whose extension, in any case, is `obj`, `stl`, `ply`, `gltf` or `glb`.
    ///
    /// Any problem with the file is reported as [`Error::Model`](crate::Error::Model).
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        // No file is known to make a reader panic, but two of them lean on other people's parsers.
        catch_unwind(|| read(path))
            .unwrap_or_else(|panic| Err(Fault::from_panic(&*panic)))
            .map(|parts| Self { parts })
            .map_err(|fault| fault.in_file(path))
    }

    /// The parts, in the file's order. There is at least one, and none is empty.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }
}

impl Part {
    /// The part's name in the file. An unnamed part gets the file's name without its extension or,
    /// in glTF, `node N`.
    ///
    /// The name is not sanitized and may hold control characters: escape it before it goes to a
    /// terminal.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The part's triangles, segments or points. glTF nodes that share geometry in the file share
    /// one mesh here.
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// The matrix from the mesh's own space to the space of the whole model.
    pub fn placement(&self) -> DMat4 {
        self.placement
    }

    /// Maps the index of a face of [`Self::mesh`], as a hit reports it, to the index of the face in
    /// the file that it was cut from. Both count from 0.
    ///
    /// The file's faces, lines and points are numbered separately, through the whole file or, in
    /// glTF, through the node's mesh. `None` if the mesh has no such face.
    pub fn file_face(&self, face: u32) -> Option<u32> {
        self.faces.get(face as usize).copied()
    }
}

fn read(path: &Path) -> Result<Vec<Part>, Fault> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let bytes = || file::read(path, MAX_FILE_SIZE).at(WHOLE_FILE);
    let parts = match extension.to_str() {
        Some("obj") => obj::read(&bytes()?, &name),
        Some("stl") => stl::read(&bytes()?, &name),
        Some("ply") => ply::read(&bytes()?, &name),
        Some("gltf" | "glb") => {
            gltf::read(&bytes()?, &Path::new(".").join(path).with_file_name(""))
        }
        _ => Err("its name must end in .obj, .stl, .ply, .gltf or .glb").at(WHOLE_FILE),
    }?;
    if parts.is_empty() {
        return Err("it holds no faces, lines or points").at(WHOLE_FILE);
    }
    Ok(parts)
}
