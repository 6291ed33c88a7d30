//! Fog, by depth or by fog coordinates.

use glam::Vec4;

use crate::legacy::parameters::FOG_MODE;
use crate::legacy::picture::shading::Shading;
use crate::legacy::state::{Capability, FogMode, FogParameter, State};

const SOURCE: u32 = 0x8450;
const FOG_COORD: u32 = 0x8451;

#[inline]
pub(super) fn uses_coordinates(state: &State) -> bool {
    state.enables.has(Capability::FOG) && state.stored.word([0, SOURCE], 0) == FOG_COORD
}

pub(crate) fn add(state: &State, shading: &mut Shading) {
    if !state.enables.has(Capability::FOG) {
        return;
    }
    let number = |name: FogParameter, initial: f32| state.stored.number([0, name.to_gl()], initial);
    let (start, end) = (number(FogParameter::Start, 0.0), number(FogParameter::End, 1.0));
    let scale = if start == end { 1.0 } else { 1.0 / (end - start) };
    let colour = state.stored.vector([0, FogParameter::Color.to_gl()], Vec4::ZERO);
    shading.variant.fog = state.stored.word([0, FOG_MODE], FogMode::Exp.to_gl());
    shading.variant.fog_coords = uses_coordinates(state);
    shading
        .uniforms
        .vectors("fog", [colour, Vec4::new(number(FogParameter::Density, 1.0), end, scale, 0.0)]);
}
