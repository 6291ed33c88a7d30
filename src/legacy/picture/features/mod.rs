//! The features of the fixed-function pipeline. Each reads its part of the state, and adds its
//! constants and uniforms to a [`Shading`](super::shading::Shading). Its GLSL is in `shaders/legacy/`.

pub(super) mod alpha_test;
mod bound_texture;
pub(super) mod fog;
pub(super) mod lighting;
pub(super) mod lines;
pub(super) mod logic_op;
pub(super) mod points;
pub(super) mod polygon_stipple;
mod tex_env;
mod tex_gen;
pub(super) mod texturing;
pub(super) mod undrawn;

pub(super) use bound_texture::Target;

use glow::HasContext;

use crate::gl::Guard;
use crate::legacy::state::{Capability, State, TEXTURE_UNITS};

/// Whether any feature that is on reads a vertex's [extras](crate::legacy::state::Extras).
#[inline]
pub(super) fn use_extras(state: &State) -> bool {
    state.enables.has(Capability::COLOR_SUM)
        || fog::uses_coordinates(state)
        || (1..TEXTURE_UNITS).any(|unit| Target::of_unit(state, unit).is_some())
}

/// Whether the driver takes several samples of each pixel, and so smooths every edge itself.
fn is_multisampled(gl: &Guard<'_>, state: &State) -> bool {
    state.enables.has(Capability::MULTISAMPLE) && has_samples(gl)
}

/// Whether the framebuffer has several samples for each pixel.
fn has_samples(gl: &Guard<'_>) -> bool {
    // SAFETY: the guard proves a current context, and the query is of one number.
    unsafe { gl.get_parameter_i32(glow::SAMPLE_BUFFERS) > 0 }
}
