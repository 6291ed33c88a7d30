//! Generated texture coordinates.

use glam::{Mat4, Vec4};

use crate::legacy::picture::shading::Shading;
use crate::legacy::state::{Capability, State, in_unit};

const S: u32 = 0x2000;
const MODE: u32 = 0x2500;
const OBJECT_PLANE: u32 = 0x2501;
const EYE_PLANE: u32 = 0x2502;
const EYE_LINEAR: u32 = 0x2400;
const OBJECT_LINEAR: u32 = 0x2401;
/// The sphere, normal and reflection maps.
const MAPS: [u32; 3] = [0x2402, 0x8511, 0x8512];

/// Adds the modes of one unit, and returns its planes as the columns of a matrix.
pub(super) fn add(state: &State, unit: usize, shading: &mut Shading) -> Mat4 {
    let mut planes = Mat4::from_cols(Vec4::X, Vec4::Y, Vec4::ZERO, Vec4::ZERO);
    for axis in 0..4 {
        if !state.enables_of(unit).has(Capability(Capability::TEXTURE_GEN_S.0 + axis)) {
            continue;
        }
        let key = |name: u32| in_unit([S + axis, name], unit);
        let mode = state.stored.word(key(MODE), EYE_LINEAR);
        let (number, plane) = match MAPS.iter().position(|&map| map == mode) {
            Some(map) => (3 + map as u32, None),
            None if mode == OBJECT_LINEAR => (1, Some(OBJECT_PLANE)),
            None => (2, Some(EYE_PLANE)),
        };
        shading.variant.tex_gen[unit] |= number << (3 * axis);
        let column = planes.col_mut(axis as usize);
        if let Some(name) = plane {
            *column = state.stored.vector(key(name), *column);
        }
    }
    planes
}
