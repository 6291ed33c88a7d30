//! The ten primitive modes, and how each groups its vertices.

/// The primitive mode: how vertices are grouped into points, segments and polygons. Vertices that
/// are left over at the end are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Each vertex is a point.
    Points,
    /// Each two vertices are a segment.
    Lines,
    /// A closed chain of segments.
    LineLoop,
    /// An open chain of segments.
    LineStrip,
    /// Each three vertices are a triangle.
    Triangles,
    /// Each vertex makes a triangle with the two before it.
    TriangleStrip,
    /// Each vertex makes a triangle with the one before it and the first.
    TriangleFan,
    /// Each four vertices are a quad, which is split along the diagonal from its second vertex to
    /// its fourth.
    Quads,
    /// Each pair of vertices makes a quad with the pair before it.
    QuadStrip,
    /// All the vertices are one convex polygon, which is split into a triangle fan.
    Polygon,
}

impl Mode {
    /// The corners of each primitive: 1 for points, 2 for segments and 3 for triangles.
    pub(crate) fn corners(self) -> usize {
        match self {
            Self::Points => 1,
            Self::Lines | Self::LineLoop | Self::LineStrip => 2,
            _ => 3,
        }
    }

    /// How many points, segments or triangles `count` vertices make.
    pub(crate) fn primitives(self, count: usize) -> usize {
        match self {
            Self::Points => count,
            Self::Lines => count / 2,
            Self::LineLoop if count < 2 => 0,
            Self::LineLoop => count,
            Self::LineStrip => count.saturating_sub(1),
            Self::Triangles => count / 3,
            Self::TriangleStrip | Self::TriangleFan | Self::Polygon => count.saturating_sub(2),
            Self::Quads => count / 4 * 2,
            Self::QuadStrip => count.saturating_sub(2) / 2 * 2,
        }
    }

    /// Which of `count` vertices make primitive number `n`. Points and segments repeat their
    /// last corner, so that code which only compares corners can take them all for triangles.
    #[inline(always)]
    pub(crate) fn primitive(self, n: usize, count: usize) -> [usize; 3] {
        let odd = n % 2 == 1;
        match self {
            Self::Points => [n; 3],
            Self::Lines => [2 * n, 2 * n + 1, 2 * n + 1],
            Self::LineLoop if n + 1 == count => [n, 0, 0],
            Self::LineLoop | Self::LineStrip => [n, n + 1, n + 1],
            Self::Triangles => [3 * n, 3 * n + 1, 3 * n + 2],
            Self::TriangleStrip if odd => [n + 1, n, n + 2],
            Self::TriangleStrip => [n, n + 1, n + 2],
            Self::TriangleFan | Self::Polygon => [0, n + 1, n + 2],
            Self::Quads if odd => [2 * n - 1, 2 * n, 2 * n + 1],
            Self::Quads => [2 * n, 2 * n + 1, 2 * n + 3],
            Self::QuadStrip if odd => [n + 1, n - 1, n + 2],
            Self::QuadStrip => [n, n + 1, n + 3],
        }
    }

    /// How many vertices make each face, for the modes whose faces share none.
    pub(crate) fn separate_corners(self) -> Option<usize> {
        match self {
            Self::Points | Self::Lines | Self::Triangles => Some(self.corners()),
            Self::Quads => Some(4),
            _ => None,
        }
    }

    /// Whether `count` vertices make primitives with none left over.
    pub(crate) fn uses_all(self, count: usize) -> bool {
        self.primitives(count) > self.primitives(count.saturating_sub(1))
    }

    /// How many primitives make one face: what the caller thinks of as one quad or polygon.
    pub(crate) fn primitives_per_face(self, count: usize) -> usize {
        match self {
            Self::Quads | Self::QuadStrip => 2,
            Self::Polygon => self.primitives(count).max(1),
            _ => 1,
        }
    }

    /// Which of `count` vertices make face number `n`, in their order round it.
    pub(crate) fn face(self, n: usize, count: usize) -> impl Iterator<Item = usize> {
        let corners = self.corners() + self.primitives_per_face(count) - 1;
        (0..corners).map(move |corner| match self {
            Self::Polygon => corner,
            Self::Quads => 4 * n + corner,
            Self::QuadStrip => 2 * n + [0, 1, 3, 2][corner],
            _ => self.primitive(n, count)[corner],
        })
    }

    /// For each corner of triangle number `n`, whether the edge that starts there is one of its
    /// face's own, and not a diagonal.
    #[inline]
    pub(crate) fn outer_edges(self, n: usize, count: usize) -> [bool; 3] {
        match (self, n % 2) {
            (Self::Polygon, _) => [n == 0, true, n + 3 == count],
            (Self::Quads, 0) | (Self::QuadStrip, 1) => [true, false, true],
            (Self::Quads | Self::QuadStrip, _) => [true, true, false],
            _ => [true; 3],
        }
    }

    /// Whether edge flags count. Every edge of a strip or a fan shows.
    pub(crate) fn heeds_edge_flags(self) -> bool {
        matches!(self, Self::Triangles | Self::Quads | Self::Polygon)
    }
}
