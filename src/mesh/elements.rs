//! A mesh's vertices, edges and faces, by number.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use glam::DVec3;

use super::edges::Edges;
use super::{Geometry, Mesh};
use crate::geometry::memory::check_room;
use crate::geometry::threads::thread_bytes;
use crate::{Error, Result};

impl Mesh {
    /// The number of vertices that the mesh was made from, whether or not a face uses them.
    pub fn vertex_count(&self) -> usize {
        self.stored.topology.given
    }

    /// The number of faces: the points, segments or polygons as they were given.
    pub fn face_count(&self) -> usize {
        let geometry = Geometry::from(self);
        let by_mode = || geometry.primitive_count() / geometry.primitives_per_face();
        self.polygons.as_ref().map_or_else(by_mode, |polygons| polygons.len())
    }

    /// The number of edges: the pairs of vertices that follow one another round some face. The
    /// first call that needs the edges numbers them, which takes 24 bytes for each triangle.
    pub fn edge_count(&self) -> usize {
        self.edges().len()
    }

    /// A vertex's position, in the mesh's own space. Fails if the number is out of range, or lies
    /// outside the range that the faces use, which is all that a mesh keeps.
    pub fn vertex(&self, number: u32) -> Result<DVec3> {
        let number = Error::check_number("vertex", number as usize, self.vertex_count())?;
        let kept = &self.stored.topology.kept;
        if !kept.contains(&number) {
            return Err(Error::Unsupported("the position of a vertex that no face uses"));
        }
        Ok(Geometry::from(self).vertices.get(number - kept.start).project())
    }

    /// The numbers of the vertices round a face.
    pub fn face(&self, number: u32) -> Result<Vec<u32>> {
        let face = Error::check_number("face", number as usize, self.face_count())?;
        let mut vertices: Vec<u32> = Vec::new();
        self.for_each_corner(face, |vertex| vertices.push(self.original_vertex(vertex) as u32));
        Ok(vertices)
    }

    /// The numbers of an edge's vertices, the lesser first. Edges are numbered in the order of
    /// these pairs.
    pub fn edge(&self, number: u32) -> Result<[u32; 2]> {
        self.check_room_for_edges()?;
        let edge = Error::check_number("edge", number as usize, self.edge_count())?;
        Ok(self.edges().ends(edge).map(|vertex| self.original_vertex(vertex) as u32))
    }

    /// The number of the edge between two vertices, in either order, if there is one.
    pub fn edge_between(&self, a: u32, b: u32) -> Option<u32> {
        let first = self.original_vertex(0) as u32;
        self.edges().between(a.checked_sub(first)?, b.checked_sub(first)?)
    }

    pub(crate) fn edges(&self) -> &Edges {
        self.edge_cell().get_or_init(|| Arc::new(Edges::of(self)))
    }

    /// Fails if the edges are not numbered yet, and there is no memory to number them.
    pub(crate) fn check_room_for_edges(&self) -> Result<()> {
        // The table, and the lists of neighbours that it is made from.
        const BYTES_PER_PRIMITIVE: usize = 64;
        if self.edge_cell().get().is_some() {
            return Ok(());
        }
        let primitives = Geometry::from(self).primitive_count();
        check_room(
            primitives.saturating_mul(BYTES_PER_PRIMITIVE).saturating_add(thread_bytes(primitives)),
        )
    }

    fn edge_cell(&self) -> &OnceLock<Arc<Edges>> {
        self.polygons.as_ref().map_or(&self.stored.topology.edges, |it| &it.edges)
    }

    /// The primitives that a face is cut into.
    #[inline]
    pub(crate) fn primitives_of(&self, face: usize) -> Range<usize> {
        if let Some(polygons) = &self.polygons {
            return polygons.triangles(face);
        }
        let each = Geometry::from(self).primitives_per_face();
        face * each..(face + 1) * each
    }

    /// Gives the kept vertices round a face, in their order.
    #[inline]
    pub(crate) fn for_each_corner(&self, face: usize, mut visit: impl FnMut(usize)) {
        let geometry = Geometry::from(self);
        match &self.polygons {
            Some(polygons) => polygons.corners(face).iter().for_each(|&at| visit(at as usize)),
            None => {
                geometry.mode.face(face, geometry.len()).for_each(|at| visit(geometry.index(at)))
            }
        }
    }

    /// Gives each kept vertex of a face with the next one round it. A point is its own next.
    #[inline]
    pub(crate) fn for_each_side(&self, face: usize, mut visit: impl FnMut([usize; 2])) {
        let mut ends: Option<[usize; 2]> = None;
        self.for_each_corner(face, |vertex| match &mut ends {
            Some([last, _]) => visit([std::mem::replace(last, vertex), vertex]),
            None => ends = Some([vertex; 2]),
        });
        ends.into_iter().for_each(visit);
    }
}

/// Maps the number of a draw's primitive to that of its face.
#[derive(Clone, Debug)]
pub(crate) enum Faces {
    /// Each face is this many primitives.
    Even(u32),
    /// The face of each primitive.
    Listed(Arc<[u32]>),
}

impl Faces {
    /// `None` for a primitive that the list lacks.
    #[inline]
    pub fn get(&self, primitive: u32) -> Option<u32> {
        match self {
            Self::Even(1) => Some(primitive),
            Self::Even(each) => Some(primitive / each),
            Self::Listed(faces) => faces.get(primitive as usize).copied(),
        }
    }

    /// The face of one of the draw's own primitives.
    #[inline]
    pub fn of(&self, primitive: usize) -> usize {
        self.get(primitive as u32).unwrap_or_default() as usize
    }
}

impl Geometry<'_> {
    pub(crate) fn faces(&self) -> Faces {
        match self.mesh.and_then(|mesh| mesh.polygons.as_ref()) {
            Some(polygons) => Faces::Listed(polygons.owners.clone()),
            None => Faces::Even(self.primitives_per_face() as u32),
        }
    }

    #[inline]
    fn primitives_per_face(&self) -> usize {
        self.mode.primitives_per_face(self.len())
    }
}
