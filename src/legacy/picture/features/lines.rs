//! Line stipple, and the widths and the smoothing that the driver lacks.

use glam::Vec4;

use crate::gl::Guard;
use crate::legacy::parameters::{LINE_STIPPLE_PATTERN, LINE_STIPPLE_REPEAT};
use crate::legacy::picture::shading::{Shading, viewport};
use crate::legacy::picture::strokes::Pen;
use crate::legacy::state::{Capability, State};

pub(crate) fn add(gl: &Guard<'_>, state: &State, shading: &mut Shading) {
    let on = |capability: Capability| state.enables.has(capability);
    let pattern = state.stored.word([0, LINE_STIPPLE_PATTERN], 0xFFFF);
    let is_stippled = on(Capability::LINE_STIPPLE) && pattern != 0xFFFF;
    let is_smooth = on(Capability::LINE_SMOOTH);
    let lacks_smoothing =
        is_smooth && gl.context().features.es && !super::is_multisampled(gl, state);
    let makes_triangles = state.line.is_emulated || lacks_smoothing;
    if !is_stippled && !makes_triangles {
        return;
    }
    let (factor, width) =
        (state.stored.number([0, LINE_STIPPLE_REPEAT], 1.0), state.line.width.max(1.0));
    shading.variant.strokes = true;
    shading.variant.line_stipple = is_stippled;
    shading.variant.line_coverage = is_smooth && makes_triangles;
    let line = Vec4::new(pattern as f32, factor, 0.5 * width, is_smooth.into());
    shading.uniforms.vectors("line", [line]);
    shading.pen = Some(Pen {
        viewport: viewport(gl),
        width,
        is_smooth,
        makes_triangles,
        period: 16.0 * factor,
    });
}
