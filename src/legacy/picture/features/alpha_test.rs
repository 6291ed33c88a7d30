//! The alpha test.

use glam::Vec4;

use crate::legacy::parameters::{ALPHA_TEST_FUNC, ALPHA_TEST_REF};
use crate::legacy::picture::shading::Shading;
use crate::legacy::state::{Capability, State};

pub(crate) fn add(state: &State, shading: &mut Shading) {
    if state.enables.has(Capability::ALPHA_TEST) {
        // The lowest bits of a comparison's `GLenum` tell whether less, equal and greater pass.
        shading.variant.alpha_fails = !state.stored.word([0, ALPHA_TEST_FUNC], glow::ALWAYS) & 7;
        let reference = state.stored.vector([0, ALPHA_TEST_REF], Vec4::ZERO);
        shading.uniforms.vectors("alpha_reference", [reference]);
    }
}
