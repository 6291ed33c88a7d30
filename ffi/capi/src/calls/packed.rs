//! Coordinates in fewer than 32 bits: half floats, and several to a word.

use glpick::glow;
use glpick::legacy::GlError;

use crate::boundary::arguments::Outcome;
use crate::boundary::types::*;

/// What a packed integer stands for.
#[derive(Clone, Copy)]
pub(crate) enum Scale {
    /// Itself.
    Whole,
    /// A fraction, by the rule before OpenGL 4.2: signed ones lie evenly from -1 to 1, and miss 0.
    Even,
    /// A fraction, by the rule since: the least two signed ones are both -1.
    KeepingZero,
}

pub(crate) fn halves<const N: usize>(bits: [u16; N]) -> [f64; N] {
    bits.map(|bits| {
        let fraction = f64::from(bits & 0x3FF) / 1024.0;
        let size = match i32::from(bits >> 10 & 0x1F) {
            0 => fraction * 2f64.powi(-14),
            31 if fraction == 0.0 => f64::INFINITY,
            31 => f64::NAN,
            exponent => (1.0 + fraction) * 2f64.powi(exponent - 15),
        };
        if bits >> 15 == 0 { size } else { -size }
    })
}

/// The first `N` components of a word of this type.
pub(crate) fn unpack<const N: usize>(kind: GLenum, word: u32, scale: Scale) -> Outcome<[f64; N]> {
    let signed = match kind {
        glow::INT_2_10_10_10_REV => true,
        glow::UNSIGNED_INT_2_10_10_10_REV => false,
        // These are half floats without the sign and the last digits.
        glow::UNSIGNED_INT_10F_11F_11F_REV if N == 3 => {
            let bits = [word << 4 & 0x7FF0, word >> 7 & 0x7FF0, word >> 17 & 0x7FE0];
            return Ok(halves(std::array::from_fn(|axis| bits[axis] as u16)));
        }
        _ => return Err(GlError::InvalidEnum),
    };
    Ok(std::array::from_fn(|axis| {
        let values = if axis == 3 { 4 } else { 1024 };
        let (value, values) = (f64::from((word >> (10 * axis)) % values), f64::from(values));
        let value = if signed && value >= values / 2.0 { value - values } else { value };
        match (scale, signed) {
            (Scale::Whole, _) => value,
            (_, false) => value / (values - 1.0),
            (Scale::Even, true) => (2.0 * value + 1.0) / (values - 1.0),
            (Scale::KeepingZero, true) => (value / (values / 2.0 - 1.0)).max(-1.0),
        }
    }))
}
