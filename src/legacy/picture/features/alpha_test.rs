//! The alpha test.

use glam::Vec4;

use crate::legacy::picture::shading::Shading;
use crate::legacy::state::{Capability, State};

const FUNCTION: u32 = 0x0BC1;
const REFERENCE: u32 = 0x0BC2;

pub(crate) fn add(state: &State, shading: &mut Shading) {
    if state.enables.has(Capability::ALPHA_TEST) {
        // The lowest bits of a comparison's `GLenum` tell whether less, equal and greater pass.
        shading.variant.alpha_fails = !state.stored.word([0, FUNCTION], glow::ALWAYS) & 7;
        let reference = state.stored.vector([0, REFERENCE], Vec4::ZERO);
        shading.uniforms.vectors("alpha_reference", &[reference]);
    }
}
