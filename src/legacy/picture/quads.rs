//! Which diagonal a quad is drawn with. OpenGL leaves that to the driver, and it shows wherever the
//! corners' colours do not vary linearly, so the picture makes the choice that Mesa does.

use glam::{DVec4, Vec4Swizzles};

use crate::legacy::polygon_mode::PolygonModes;
use crate::legacy::state::State;
use crate::legacy::{Capability, ShadeModel};
use crate::{Geometry, Mode};

/// Whether quads that come from no display list are split from their first corner to their third,
/// and not from the second to the fourth as in selection. Mesa does so when it can hand them straight
/// to its rasterizer: in order, smooth, filled and unclipped.
pub(super) fn split_at_first_corner(geometry: &Geometry<'_>, state: &mut State) -> bool {
    let is_plain = geometry.mode == Mode::Quads
        && geometry.indices.is_none()
        && state.shade_model == ShadeModel::Smooth
        && state.polygon.modes == PolygonModes::FILL
        && !state.enables.has(Capability::POLYGON_STIPPLE);
    is_plain && {
        let volume = &state.draw_state().volume;
        let is_inside = |vertex: DVec4| {
            // Rounded as the driver has it, so that a corner on the window's edge is inside.
            let clip = (volume.to_clip * vertex).as_vec4();
            clip.xyz().abs().max_element() <= clip.w
                && volume.cuts().iter().all(|cut| cut.dot(vertex) >= 0.0)
        };
        volume.contains(&geometry.extent.bounds)
            || geometry.used().all(|at| is_inside(geometry.vertices.get(at)))
    }
}
