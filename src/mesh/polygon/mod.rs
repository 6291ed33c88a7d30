//! Meshes whose faces are polygons of any size and shape, each cut into triangles.

mod cut;
mod ears;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub(crate) use self::cut::triangulate;
use super::edges::Edges;
use super::{Geometry, Indices, Mesh, Mode, Vertices};
use crate::geometry::memory::check_room;
use crate::{Error, Result};

/// Which of a mesh's triangles make each face. A polygon of n corners has n − 2, in a row.
#[derive(Debug)]
pub(super) struct Polygons {
    /// The first triangle of each polygon, and then the number of triangles.
    firsts: Vec<u32>,
    /// The vertices round each polygon, end to end, counted from the first that the mesh keeps.
    corners: Vec<u32>,
    /// The polygon of each triangle.
    pub owners: Arc<[u32]>,
    pub edges: OnceLock<Arc<Edges>>,
}

impl Polygons {
    pub fn len(&self) -> usize {
        self.firsts.len() - 1
    }

    #[inline]
    pub fn triangles(&self, polygon: usize) -> Range<usize> {
        self.firsts[polygon] as usize..self.firsts[polygon + 1] as usize
    }

    pub fn corners(&self, polygon: usize) -> &[u32] {
        let triangles = self.triangles(polygon);
        &self.corners[triangles.start + 2 * polygon..][..triangles.len() + 2]
    }
}

impl Mesh {
    /// A mesh of polygons, convex or not. `lengths` has the number of corners of each, and
    /// `corners` has the indices of their vertices, end to end.
    ///
    /// The mesh's [mode](Self::mode) is [`Mode::Triangles`], but its faces are the polygons: hits
    /// number them, and the cuts within them are no edges.
    ///
    /// Fails if an index is out of range, a polygon has fewer than three corners, the lengths do
    /// not add up, or a concave polygon has more than 65,536 corners.
    ///
    /// ```
    /// let points = [[0.0f32, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.5, 2.0]];
    /// let house = glpick::Mesh::from_polygons(&points, &[0, 1, 2, 3, 3, 2, 4], &[4, 3])?;
    /// assert_eq!((house.face_count(), house.edge_count()), (2, 6));
    /// # Ok::<(), glpick::Error>(())
    /// ```
    pub fn from_polygons<'a>(
        vertices: impl Into<Vertices<'a>>,
        corners: &[u32],
        lengths: &[u32],
    ) -> Result<Self> {
        let (vertices, indices) = (vertices.into(), Indices::U32(corners));
        Geometry::unmeasured(Mode::Points, vertices, Some((indices, indices.span())))?;
        if let Some(short) = lengths.iter().position(|&length| length < 3) {
            return Err(Error::ShortPolygon { polygon: short });
        }
        let needed =
            lengths.iter().fold(0, |sum: usize, &length| sum.saturating_add(length as usize));
        let given = corners.len();
        if needed != given {
            return Err(Error::LengthMismatch { what: "corners", given, needed });
        }
        // The triangles, and the tables that give each its polygon.
        const BYTES_PER_CORNER: usize = 32;
        check_room(given.saturating_mul(BYTES_PER_CORNER))?;
        let mut triangles: Vec<u32> = Vec::with_capacity(3 * (given - 2 * lengths.len()));
        let mut rest = corners;
        for &length in lengths {
            let polygon;
            (polygon, rest) = rest.split_at(length as usize);
            triangulate(|at| vertices.get(at as usize).project(), polygon, &mut triangles)?;
        }
        let mesh = Self::try_new(Geometry::indexed(Mode::Triangles, vertices, &triangles)?)
            .ok_or(Error::OutOfMemory)?;
        Ok(mesh.with_polygons(corners.to_vec(), lengths))
    }

    /// The same triangles as the faces that they were [cut](triangulate) from.
    pub(crate) fn with_polygons(self, mut corners: Vec<u32>, lengths: &[u32]) -> Self {
        if corners.len() == 3 * lengths.len() {
            return self;
        }
        let first_kept = self.original_vertex(0) as u32;
        corners.iter_mut().for_each(|corner| *corner -= first_kept);
        let (mut firsts, mut owners) = (vec![0], Vec::new());
        for (polygon, &length) in (0..).zip(lengths) {
            owners.resize(owners.len() + length as usize - 2, polygon);
            firsts.push(owners.len() as u32);
        }
        let polygons = Polygons { firsts, corners, owners: owners.into(), edges: OnceLock::new() };
        Self { polygons: Some(Arc::new(polygons)), ..self }
    }
}
