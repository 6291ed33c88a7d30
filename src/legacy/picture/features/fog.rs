//! Fog, by depth or by fog coordinates.

use glam::Vec4;

use crate::legacy::picture::shading::Shading;
use crate::legacy::state::{Capability, State};

const DENSITY: u32 = 0x0B62;
const START: u32 = 0x0B63;
const END: u32 = 0x0B64;
const MODE: u32 = 0x0B65;
const COLOUR: u32 = 0x0B66;
const SOURCE: u32 = 0x8450;
const EXP: u32 = 0x0800;
const FOG_COORD: u32 = 0x8451;

pub(super) fn uses_coordinates(state: &State) -> bool {
    state.enables.has(Capability::FOG) && state.stored.word([0, SOURCE], 0) == FOG_COORD
}

pub(crate) fn add(state: &State, shading: &mut Shading) {
    if !state.enables.has(Capability::FOG) {
        return;
    }
    let number = |name: u32, initial: f32| state.stored.number([0, name], initial);
    let (start, end) = (number(START, 0.0), number(END, 1.0));
    let scale = if start == end { 1.0 } else { 1.0 / (end - start) };
    let colour = state.stored.vector([0, COLOUR], Vec4::ZERO);
    shading.variant.fog = state.stored.word([0, MODE], EXP);
    shading.variant.fog_coords = uses_coordinates(state);
    shading.uniforms.vectors("fog", &[colour, Vec4::new(number(DENSITY, 1.0), end, scale, 0.0)]);
}
