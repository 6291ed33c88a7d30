//! `glLogicOp` on ES, which lacks it. Core has it, and needs nothing here.
//!
//! Blending by `s (1 − d) + d (1 − s)` inverts the channels in which the source is 1, and leaves
//! those in which it is 0. That is `GL_INVERT` for white, and `GL_XOR` for such colours.

use crate::Gl;
use crate::gl::{self, Guard};
use crate::legacy::picture::batch::Batch;
use crate::legacy::picture::shading::Shading;
use crate::legacy::state::{Capability, State};

/// The operation, if one is on and the driver lacks it.
fn emulated(gl: &Gl, state: &State) -> Option<u32> {
    (gl.features.es && state.enables.has(Capability::COLOR_LOGIC_OP))
        .then(|| state.stored.word([0, glow::LOGIC_OP_MODE], glow::COPY))
}

pub(crate) fn add(gl: &Guard<'_>, state: &State, shading: &mut Shading) {
    let Some(operation) = emulated(gl.context(), state) else { return };
    let [source, target] = match operation {
        glow::XOR | glow::INVERT => [glow::ONE_MINUS_DST_COLOR, glow::ONE_MINUS_SRC_COLOR],
        glow::CLEAR => [glow::ZERO, glow::ZERO],
        glow::NOOP => [glow::ZERO, glow::ONE],
        glow::COPY => [glow::ONE, glow::ZERO],
        _ => {
            shading.undrawn.push("glLogicOp on OpenGL ES, other than GL_XOR and GL_INVERT");
            [glow::ONE, glow::ZERO]
        }
    };
    shading.variant.logic_op = if operation == glow::INVERT { operation } else { 0 };
    gl.set(gl::State::Blend(true));
    gl.set(gl::State::BlendFunc([source, target, source, target]));
    gl.set(gl::State::BlendEquation([glow::FUNC_ADD; 2]));
}

/// Whether the result is right only for some colours, so that each batch must be [checked](check).
pub(crate) fn depends_on_colours(gl: &Gl, state: &State) -> bool {
    emulated(gl, state) == Some(glow::XOR)
}

/// Reports a batch whose fragments may have channels between 0 and 1.
pub(crate) fn check(batch: &Batch, shading: &mut Shading) {
    let variant = &shading.variant;
    let colour = |at: u32| &batch.vertices[at as usize].colour[..3];
    let is_pure = |corners: &[u32]| {
        let last = colour(corners[corners.len() - 1]);
        last.iter().all(|&channel| channel <= 0.0 || channel >= 1.0)
            && (variant.flat || corners.iter().all(|&at| colour(at) == last))
    };
    let is_as_given =
        !(variant.lighting || variant.colour_sum) && (variant.fog, variant.targets) == (0, [0; _]);
    if !(is_as_given && batch.primitives().all(is_pure)) {
        shading.undrawn.push("glLogicOp(GL_XOR) on OpenGL ES, with channels between 0 and 1");
    }
}
