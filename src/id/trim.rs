//! Clips huge primitives to the region in `f64`, so that the rasterizer gets only small ones.

use glam::{DMat4, DVec4};

use crate::geometry::clip::Clipper;
use crate::geometry::draw_state::DrawState;
use crate::geometry::volume::Volume;
use crate::gl::suits_f32;
use crate::{Geometry, Mode, Result};

/// Floors, skies and grids have few primitives. Those of a larger draw are small beside its bounds,
/// and are worth keeping on the GPU.
const MOST_PRIMITIVES: usize = 4096;

pub(super) fn is_needed(geometry: &Geometry<'_>, state: &DrawState) -> bool {
    geometry.primitive_count() <= MOST_PRIMITIVES
        && !suits_f32(&geometry.extent.bounds, &state.volume)
}

/// Gives what is left of a draw a point, segment or triangle at a time, with the state to draw it
/// in and the number of the primitive that it came from.
pub(super) fn for_each_piece(
    geometry: &Geometry<'_>,
    state: &DrawState,
    mut visit: impl FnMut(&Geometry<'_>, &DrawState, usize) -> Result<()>,
) -> Result<()> {
    let count = geometry.mode.corners();
    let mode = [Mode::Points, Mode::Lines, Mode::TriangleFan][count - 1];
    // The depth range applies here too, before rounding can take the digits of what is far away.
    let flatten = |at: DVec4| at.project().with_z(state.depth_range.apply(at.z / at.w));
    let flat = DrawState::new(Volume::new(DMat4::IDENTITY));
    let (mut clipper, mut outcome) = (Clipper::default(), Ok(()));
    geometry.for_each_primitive(|number, vertices| {
        let left = state.cull_and_clip(&mut clipper, geometry.positions(vertices), count);
        for piece in 0..mode.primitives(left.len()) {
            if outcome.is_ok() {
                let corners = mode.primitive(piece, left.len()).map(|at| flatten(left[at]));
                outcome = Geometry::new(mode, &corners[..count])
                    .and_then(|piece| visit(&piece, &flat, number));
            }
        }
    });
    outcome
}
