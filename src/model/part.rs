//! One named, placed mesh of a model, and the way back to the file's own numbers.

use std::sync::Arc;

use glam::DMat4;

use super::numbers::Numbers;
use crate::ray::{Object, Trim};
use crate::{Geometry, Mesh};

/// The faces, the lines or the points of one of a file's groups, solids or nodes.
#[derive(Clone, Debug)]
pub struct Part {
    pub(super) name: Arc<str>,
    pub(super) placement: DMat4,
    pub(super) shape: Arc<Shape>,
    pub(super) captured: Option<Captured>,
}

/// What the parts that repeat some geometry share.
#[derive(Debug)]
pub(super) struct Shape {
    pub triangles: Mesh,
    pub polygons: Mesh,
    /// The file's number for each face of `polygons`, and for each vertex.
    pub faces: Numbers,
    pub vertices: Numbers,
}

/// What a captured pass tells of a draw.
#[derive(Clone, Debug, Default)]
pub(super) struct Captured {
    pub names: Arc<[u32]>,
    pub run: u32,
    pub trim: Option<Arc<Trim>>,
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

    /// The part's triangles, segments or points, each a face of its own. glTF nodes that share
    /// geometry in the file share one mesh here.
    pub fn mesh(&self) -> &Mesh {
        &self.shape.triangles
    }

    /// The same geometry with the file's polygons for faces, so that a quad is one face with four
    /// edges. The two meshes share their memory and their hierarchy.
    pub fn polygons(&self) -> &Mesh {
        &self.shape.polygons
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
        self.file_polygon(Geometry::from(self.polygons()).faces().get(face)?)
    }

    /// As [`Self::file_face`], for a face of [`Self::polygons`].
    pub fn file_polygon(&self, face: u32) -> Option<u32> {
        self.shape.faces.get(face)
    }

    /// Maps the index of a vertex of either mesh to its index in the file, from 0. An STL file's
    /// vertices are the corners of its facets, and a glTF file's count through the node's mesh.
    pub fn file_vertex(&self, vertex: u32) -> Option<u32> {
        self.shape.vertices.get(vertex)
    }

    /// `place` is its name, unless it has names from a captured pass.
    pub(super) fn object(&self, place: u32) -> Object {
        let object = Object::mesh(self.polygons()).placed(self.placement);
        let Some(Captured { names, run, trim }) = &self.captured else {
            return object.named([place]);
        };
        let mut object = object.named(names.iter().copied());
        (object.run, object.trim) = (*run, trim.clone());
        object
    }
}
