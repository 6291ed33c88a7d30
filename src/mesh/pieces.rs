//! A long draw cut into pieces that fit in the processor's first cache.

use std::ops::Range;

use super::geometry::Extent;
use super::{Geometry, Mode};

/// Vertices or indices in a piece: a multiple of the corners of every face, and of every SIMD width.
const LENGTH: usize = 3 * 512;

impl Mode {
    /// How many vertices a piece shares with the next, unless every primitive needs the first.
    fn overlap(self) -> Option<usize> {
        match self {
            Self::Points | Self::Lines | Self::Triangles | Self::Quads => Some(0),
            Self::LineStrip => Some(1),
            Self::TriangleStrip | Self::QuadStrip => Some(2),
            Self::LineLoop | Self::TriangleFan | Self::Polygon => None,
        }
    }
}

impl<'a> Geometry<'a> {
    /// The vertices or indices of each piece. The pieces have all the draw's primitives, each once.
    pub(crate) fn pieces(&self) -> impl ExactSizeIterator<Item = Range<usize>> + Clone + use<> {
        let count = self.len();
        let (length, overlap) = self.mode.overlap().map_or((count.max(1), 0), |it| (LENGTH, it));
        (0..count).step_by(length).map(move |start| start..count.min(start + length + overlap))
    }

    /// How many primitives come before the piece that starts at this vertex or index.
    pub(super) fn primitives_before(&self, start: usize) -> usize {
        self.mode.primitives(start + self.mode.overlap().unwrap_or(0))
    }

    /// One of the [pieces](Self::pieces), with its extent if that is known.
    pub(crate) fn piece(&self, range: Range<usize>, extent: Option<Extent>) -> Self {
        let (vertices, indices) = match self.indices {
            Some(indices) => (self.vertices, Some(indices.slice(range))),
            None => (self.vertices.slice(range), None),
        };
        let unmeasured = || Extent::unmeasured(indices.map_or(0..vertices.len(), |it| it.span()));
        let extent = extent.unwrap_or_else(unmeasured);
        Self { mode: self.mode, vertices, indices, extent, mesh: None }
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec3;

    use super::*;

    fn primitives(geometry: Geometry<'_>) -> Vec<[DVec3; 3]> {
        (0..geometry.primitive_count()).map(|number| geometry.corners(number)).collect()
    }

    #[test]
    fn the_pieces_have_the_primitives_of_the_whole_in_every_mode() {
        let points: Vec<DVec3> = (0..2 * LENGTH + 9).map(|n| DVec3::splat(n as f64)).collect();
        let backwards: Vec<u16> = (0..points.len() as u16).rev().collect();
        for mode in (0..10).filter_map(Mode::from_gl) {
            for count in
                [0, 5, LENGTH - 1, LENGTH, LENGTH + 1, LENGTH + 2, LENGTH + 3, points.len()]
            {
                let plain = Geometry::new(mode, &points[..count]).unwrap();
                let indexed = Geometry::indexed(mode, &points, &backwards[..count]).unwrap();
                for whole in [plain, indexed] {
                    let pieces = whole.pieces().map(|range| whole.piece(range, None));
                    let joined: Vec<_> = pieces.flat_map(primitives).collect();
                    assert!(joined == primitives(whole), "{count} in {mode:?}");
                }
            }
        }
    }
}
