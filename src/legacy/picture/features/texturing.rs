//! The texture units: which are on, and with what textures.

use glam::{Mat4, Vec4};

use super::bound_texture::{BoundTexture, Target, tells_images};
use super::{tex_env, tex_gen};
use crate::gl::{self, Guard};
use crate::legacy::TexEnvMode;
use crate::legacy::picture::shading::Shading;
use crate::legacy::picture::stand_ins::StandIns;
use crate::legacy::state::{State, TEXTURE_UNITS};

/// Whether any unit is enabled.
pub(crate) fn is_on(state: &State) -> bool {
    (0..TEXTURE_UNITS).any(|unit| Target::of_unit(state, unit).is_some())
}

pub(crate) fn add(gl: &Guard<'_>, state: &State, stand_ins: &StandIns, shading: &mut Shading) {
    if !is_on(state) {
        return;
    }
    let mut matrices = [[Mat4::IDENTITY; 2]; TEXTURE_UNITS];
    let (mut values, mut used) = ([[Vec4::ZERO; 2]; TEXTURE_UNITS], 0);
    for unit in 0..TEXTURE_UNITS {
        let Some(texture) = bind(gl, state, stand_ins, unit) else { continue };
        if texture.holds_depths() {
            shading.undrawn.push("a depth or shadow texture");
            continue;
        }
        // An incomplete texture turns its unit off, where a shader would sample black.
        shading.variant.probes = !tells_images(gl);
        if !shading.variant.probes && !texture.is_complete() {
            continue;
        }
        shading.variant.targets[unit] = texture.target as u32;
        // Modulation comes out right with a 1 for each channel that is lacking.
        if state.units.modes.iter().any(|&mode| mode != TexEnvMode::Modulate) {
            shading.variant.channels[unit] = texture.channels() as u32;
        }
        matrices[unit] = [state.texture_matrix(unit).as_mat4(), tex_gen::add(state, unit, shading)];
        (values[unit], used) = (tex_env::add(state, unit, &mut shading.variant), unit + 1);
    }
    shading.uniforms.matrices("unit_matrices", matrices[..used].as_flattened());
    shading.uniforms.vectors("unit_values", values[..used].as_flattened());
}

/// Makes a unit the active one if it is on, and returns its texture.
fn bind<'a>(
    gl: &'a Guard<'a>,
    state: &State,
    stand_ins: &StandIns,
    unit: usize,
) -> Option<BoundTexture<'a>> {
    let mut target = Target::of_unit(state, unit)?;
    gl.set(gl::State::ActiveTexture(glow::TEXTURE0 + unit as u32));
    if target == Target::OneD && gl.context().features.es {
        gl.set(gl::State::Texture(unit as u32, Some(stand_ins.of_unit(gl, state, unit)?)));
        target = Target::Row;
    }
    Some(BoundTexture { gl, target })
}
