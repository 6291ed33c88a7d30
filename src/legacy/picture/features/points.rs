//! The size and shape of points. Core and ES draw only squares, wherever their centres fall.

use glam::Vec4;

use crate::gl::{self, Guard};
use crate::legacy::picture::shading::{Shading, viewport};
use crate::legacy::state::{Capability, State, TEXTURE_UNITS, in_unit};

const SIZE_MIN: u32 = 0x8126;
const SIZE_MAX: u32 = 0x8127;
const ATTENUATION: u32 = 0x8129;
const COORD_REPLACE: u32 = 0x8862;

/// The values of `POINTS` in the shader.
enum Shape {
    /// A square of whole pixels.
    Snapped = 1,
    Round,
    /// The driver's own square.
    Square,
}

pub(crate) fn add(gl: &Guard<'_>, state: &State, shading: &mut Shading) {
    let on = |capability: Capability| state.enables.has(capability);
    shading.variant.points = match () {
        _ if on(Capability::POINT_SPRITE) || super::is_multisampled(gl, state) => Shape::Square,
        _ if on(Capability::POINT_SMOOTH) => Shape::Round,
        _ => Shape::Snapped,
    } as u32;
    if on(Capability::POINT_SPRITE) {
        let key = [Capability::POINT_SPRITE.0, COORD_REPLACE];
        let bit = |unit: usize| u32::from(state.stored.word(in_unit(key, unit), 0) != 0) << unit;
        shading.variant.sprites = (0..TEXTURE_UNITS).map(bit).sum();
    }
    let [least, most] = [(SIZE_MIN, 0.0), (SIZE_MAX, f32::MAX)]
        .map(|(name, initial)| state.stored.number([0, name], initial));
    let attenuation = state.stored.vector([0, ATTENUATION], Vec4::X);
    shading.uniforms.vectors("point", [Vec4::new(state.point_size, least, most, 0.0), attenuation]);
    shading.uniforms.vectors("viewport", [viewport(gl)]);
    if !gl.context().features.es {
        gl.set(gl::State::Enabled(glow::PROGRAM_POINT_SIZE, true));
    }
}
