//! Lights, materials and the secondary colour.

use glam::{Vec3, Vec4};

use crate::legacy::parameters::{LIGHT_MODEL_COLOR_CONTROL, SEPARATE_SPECULAR_COLOR};
use crate::legacy::picture::shader::Variant;
use crate::legacy::picture::shading::Shading;
use crate::legacy::state::{Capability, Light, Material, State};

pub(crate) fn add(state: &State, shading: &mut Shading) {
    let on = |capability: Capability| state.enables.has(capability);
    if !on(Capability::LIGHTING) {
        shading.variant.colour_sum = on(Capability::COLOR_SUM);
        return;
    }
    let lights: Vec<[Vec4; 6]> = (0..)
        .zip(&state.lighting.lights)
        .filter(|&(number, _)| on(Capability::light(number)))
        .map(|(_, light)| add_light(light, &mut shading.variant))
        .collect();
    let [local_viewer, two_sided, scene_ambient] = state.lighting.model;
    let (face, parameter) = state.lighting.tracked;
    let places =
        face.sides().flat_map(|side| parameter.places().map(move |place| 1 << (5 * side + place)));
    let tracked = if on(Capability::COLOR_MATERIAL) { places.sum() } else { 0 };
    let is_shiny = |side: usize| {
        tracked >> (5 * side + 2) & 1 == 1
            || state.lighting.materials[side][2].truncate() != Vec3::ZERO
    };
    let control = state.stored.word([0, LIGHT_MODEL_COLOR_CONTROL], 0);
    shading.variant = Variant {
        lighting: true,
        tracked,
        local_viewer: local_viewer.x != 0.0,
        shiny: is_shiny(0) || is_shiny(1),
        two_sided: two_sided.x != 0.0,
        colour_sum: control == SEPARATE_SPECULAR_COLOR,
        ..shading.variant
    };
    shading.uniforms.vectors("lights", lights.as_flattened());
    shading.uniforms.vectors("materials", state.lighting.materials.as_flattened());
    shading.uniforms.vectors("scene_ambient", [scene_ambient]);
}

/// Gives each vertex the materials at its number, modulo 3.
pub(crate) fn set_corner_materials(materials: [[Material; 2]; 3], shading: &mut Shading) {
    shading.expire();
    shading.variant = Variant { mixed: true, shiny: true, ..shading.variant };
    shading.uniforms.vectors("materials", materials.as_flattened().as_flattened());
}

/// Counts a light in the variant, and returns it as `Light` in the shader.
fn add_light(light: &Light, variant: &mut Variant) -> [Vec4; 6] {
    let &[ambient, diffuse, specular, position, direction, exponent, cutoff, ..] = light;
    let &[.., constant, linear, quadratic] = light;
    variant.positional |= u32::from(position.w != 0.0) << variant.lights;
    variant.spots |= u32::from(cutoff.x != 180.0) << variant.lights;
    variant.lights += 1;
    [
        ambient,
        diffuse,
        specular,
        if position.w == 0.0 { position.normalize_or_zero() } else { position / position.w },
        direction.truncate().normalize_or_zero().extend(cutoff.x.to_radians().cos()),
        Vec4::new(constant.x, linear.x, quadratic.x, exponent.x),
    ]
}
