//! The capabilities that the picture leaves out, by the names that they are reported under.

use crate::gl::Guard;
use crate::legacy::PolygonMode;
use crate::legacy::state::{Capability, State, TEXTURE_UNITS};

/// What to report if `capability` turns on something that is never drawn.
pub(crate) fn undrawn(capability: Capability, state: &State) -> Option<&'static str> {
    Some(match capability {
        Capability::TEXTURE_RECTANGLE => "glEnable(GL_TEXTURE_RECTANGLE)",
        Capability(0x8804) => "glEnable(GL_FRAGMENT_PROGRAM_ARB)",
        Capability(0x8910) => "glEnable(GL_STENCIL_TEST_TWO_SIDE_EXT)",
        Capability(0x8920) => "glEnable(GL_FRAGMENT_SHADER_ATI)",
        _ if capability.is_per_unit() && state.units.active() >= TEXTURE_UNITS => {
            "glEnable on a texture unit after the fourth"
        }
        _ => return None,
    })
}

/// What to report of a draw, for the capabilities that matter only in some states or contexts.
pub(crate) fn at_draw(gl: &Guard<'_>, state: &State) -> impl Iterator<Item = &'static str> {
    let (es, has_mode) = (gl.context().features.es, |mode| state.polygon.modes.0.contains(&mode));
    let cases = [
        (Capability::POLYGON_OFFSET_LINE, has_mode(PolygonMode::Line), "GL_POLYGON_OFFSET_LINE"),
        (Capability::POLYGON_OFFSET_POINT, has_mode(PolygonMode::Point), "GL_POLYGON_OFFSET_POINT"),
        (Capability::POLYGON_SMOOTH, es, "GL_POLYGON_SMOOTH, which OpenGL ES lacks"),
        (Capability::DEPTH_CLAMP, es, "GL_DEPTH_CLAMP, which OpenGL ES lacks"),
        (Capability::SAMPLE_ALPHA_TO_ONE, es, "GL_SAMPLE_ALPHA_TO_ONE, which OpenGL ES lacks"),
    ];
    let stays_multisampled =
        es && !state.enables.has(Capability::MULTISAMPLE) && super::has_samples(gl);
    let switched_on = cases.into_iter().filter(|case| case.1 && state.enables.has(case.0));
    switched_on
        .map(|case| case.2)
        .chain(stays_multisampled.then_some("glDisable(GL_MULTISAMPLE), which OpenGL ES lacks"))
}
