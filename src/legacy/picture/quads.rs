//! Which diagonal a quad is drawn with. OpenGL leaves that to the driver, and it shows wherever the
//! corners' colours do not vary linearly, so the picture makes the choice that Mesa does.

use glam::{DVec4, Vec4Swizzles};

use crate::geometry::volume::Volume;
use crate::legacy::polygon_mode::PolygonModes;
use crate::legacy::state::State;
use crate::legacy::{Capability, ShadeModel};
use crate::{Geometry, Mode};

/// Whether quads that come from no display list are split from their first corner to their third,
/// and not from the second to the fourth as in selection. Mesa does so when it can hand them straight
/// to its rasterizer: in order, smooth, filled and unclipped.
pub(super) fn split_at_first_corner(geometry: &Geometry<'_>, state: &mut State) -> bool {
    geometry.indices.is_none() && may_split(geometry.mode, state) && {
        let volume = &state.draw_state().volume;
        volume.contains(&geometry.extent.bounds)
            || geometry.used().all(|at| is_inside(volume, geometry.vertices.get(at)))
    }
}

/// The same for the vertices of a begin and end.
#[inline]
pub(super) fn split_given(mode: Mode, positions: &[DVec4], state: &mut State) -> bool {
    may_split(mode, state) && {
        let volume = &state.draw_state().volume;
        positions.iter().all(|&vertex| is_inside(volume, vertex))
    }
}

#[inline]
fn may_split(mode: Mode, state: &State) -> bool {
    mode == Mode::Quads
        && state.shade_model == ShadeModel::Smooth
        && state.polygon.modes == PolygonModes::FILL
        && !state.enables.has(Capability::POLYGON_STIPPLE)
}

#[inline]
fn is_inside(volume: &Volume, vertex: DVec4) -> bool {
    // Rounded as the driver has it, so that a corner on the window's edge is inside.
    let clip = (volume.to_clip * vertex).as_vec4();
    clip.xyz().abs().max_element() <= clip.w
        && volume.cuts().iter().all(|cut| cut.dot(vertex) >= 0.0)
}
