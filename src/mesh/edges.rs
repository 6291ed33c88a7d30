//! The numbering of a mesh's edges.

use super::adjacency::Adjacency;
use super::{Geometry, Mesh};
use crate::geometry::threads::tabulate;

/// A side of a primitive that is a cut within its face, or that has no length.
const NO_EDGE: u32 = u32::MAX;

/// Edges are numbered in the order of their lesser vertices, and then of their greater ones.
/// Vertices count from the first that the mesh keeps.
#[derive(Debug)]
pub(crate) struct Edges {
    ends: Vec<[u32; 2]>,
    /// The edge that starts at each corner of each primitive.
    sides: Vec<[u32; 3]>,
}

impl Edges {
    pub(super) fn of(mesh: &Mesh) -> Self {
        let geometry = Geometry::from(mesh);
        let greater_ends = Adjacency::new(geometry.vertices.len(), |add| {
            for face in 0..mesh.face_count() {
                mesh.for_each_side(face, |[a, b]| {
                    if a != b {
                        add(a.min(b), a.max(b) as u32);
                    }
                });
            }
        });
        let sides = tabulate(geometry.primitive_count(), |primitive| {
            let [a, b, c] = geometry.primitive(primitive);
            let number = |from: usize, to: usize| {
                let place = greater_ends.place(from.min(to), from.max(to) as u32);
                place.map_or(NO_EDGE, |place| place as u32)
            };
            let last = if geometry.mode.corners() == 3 { number(c, a) } else { NO_EDGE };
            [number(a, b), number(b, c), last]
        });
        let mut ends: Vec<[u32; 2]> = Vec::with_capacity(greater_ends.len());
        ends.extend(greater_ends.pairs());
        Self { ends, sides }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// An edge's vertices, the lesser first.
    #[inline]
    pub fn ends(&self, edge: usize) -> [usize; 2] {
        self.ends[edge].map(|vertex| vertex as usize)
    }

    pub fn between(&self, a: u32, b: u32) -> Option<u32> {
        self.ends.binary_search(&[a.min(b), a.max(b)]).ok().map(|edge| edge as u32)
    }

    /// A primitive's edges, each with the corner at which it starts.
    #[inline]
    pub fn of_primitive(&self, primitive: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let sides = self.sides[primitive].into_iter().enumerate();
        sides.filter(|&(_, edge)| edge != NO_EDGE).map(|(corner, edge)| (corner, edge as usize))
    }
}
