//! The texture environment: a unit's mode, its constant colour and its combiners.

use glam::Vec4;

use crate::legacy::TexEnvMode;
use crate::legacy::picture::shader::Variant;
use crate::legacy::state::{State, in_unit};

const TEXTURE_ENV: u32 = 0x2300;
const COLOUR: u32 = 0x2201;
const SCALES: [u32; 2] = [0x8573, 0x0D1C];
const LOD_BIAS: [u32; 2] = [0x8500, 0x8501];

/// The parameters of the colour's combiner, and of alpha's: the function, the first source and the
/// first operand.
const COMBINERS: [[u32; 3]; 2] = [[0x8571, 0x8580, 0x8590], [0x8572, 0x8588, 0x8598]];

/// The shader knows a function, a source or an operand by its place in one of these. The functions
/// are modulate, replace, add, add signed, interpolate, subtract, and the two dot products.
const FUNCTIONS: [u32; 8] = [0x2100, 0x1E01, 0x0104, 0x8574, 0x8575, 0x84E7, 0x86AE, 0x86AF];
const SOURCES: [u32; 7] =
    [glow::TEXTURE0, glow::TEXTURE1, glow::TEXTURE2, glow::TEXTURE3, CONSTANT, PRIMARY, PREVIOUS];
const OPERANDS: [u32; 4] =
    [glow::SRC_COLOR, glow::ONE_MINUS_SRC_COLOR, glow::SRC_ALPHA, glow::ONE_MINUS_SRC_ALPHA];
const CONSTANT: u32 = 0x8576;
const PRIMARY: u32 = 0x8577;
const PREVIOUS: u32 = 0x8578;

/// Adds the constants of one unit, and returns its two elements of `unit_values`.
pub(super) fn add(state: &State, unit: usize, variant: &mut Variant) -> [Vec4; 2] {
    let (mode, key) = (state.units.modes[unit], |name: u32| in_unit([TEXTURE_ENV, name], unit));
    variant.tex_env[unit] = mode.to_gl();
    if mode == TexEnvMode::Combine {
        [variant.combine_rgb[unit], variant.combine_alpha[unit]] =
            [0, 1].map(|part| combiner(state, unit, part));
    }
    let [rgb_scale, alpha_scale] = SCALES.map(|name| state.stored.number(key(name), 1.0));
    let bias = state.stored.number(in_unit(LOD_BIAS, unit), 0.0);
    [state.stored.vector(key(COLOUR), Vec4::ZERO), Vec4::new(rgb_scale, alpha_scale, bias, 0.0)]
}

/// One of [`COMBINERS`], packed as `shaders/legacy/tex_env.glsl` reads it.
fn combiner(state: &State, unit: usize, part: usize) -> u32 {
    let [function, first_source, first_operand] = COMBINERS[part];
    let place = |name: u32, initial: u32, values: &[u32]| {
        let value = state.stored.word(in_unit([TEXTURE_ENV, name], unit), initial);
        let value = if value == glow::TEXTURE { glow::TEXTURE0 + unit as u32 } else { value };
        values.iter().position(|&known| known == value).unwrap_or(0) as u32
    };
    let argument = |(n, source): (u32, u32)| {
        let operand = if part == 0 && n < 2 { glow::SRC_COLOR } else { glow::SRC_ALPHA };
        let operand = place(first_operand + n, operand, &OPERANDS);
        (place(first_source + n, source, &SOURCES) | operand << 3) << (4 + 5 * n)
    };
    let arguments = (0..).zip([glow::TEXTURE, PREVIOUS, CONSTANT]).map(argument);
    place(function, FUNCTIONS[0], &FUNCTIONS) | arguments.sum::<u32>()
}
