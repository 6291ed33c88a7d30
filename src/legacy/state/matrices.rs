//! The matrix stacks, in `f64`.

use std::hint::select_unpredictable;

use glam::{DMat3, DMat4, DVec3};

use crate::legacy::enums::Outcome;
use crate::legacy::{GlError, MAX_MATRIX_DEPTH};

#[derive(Debug, Default)]
pub(crate) struct Stack {
    pub top: DMat4,
    below: Vec<DMat4>,
    /// How many of the lowest matrices were pushed before a mirrored driver was last read. Code
    /// that glpick does not see may have made the driver's copies of those differ.
    unverified: usize,
}

impl Stack {
    #[inline]
    pub fn depth(&self) -> usize {
        self.below.len() + 1
    }

    #[inline(always)]
    pub fn push(&mut self) -> Outcome {
        if self.depth() == MAX_MATRIX_DEPTH {
            return Err(GlError::StackOverflow);
        }
        self.below.push(self.top);
        Ok(())
    }

    /// Returns whether the new top may differ from a mirrored driver's.
    #[inline(always)]
    pub fn pop(&mut self) -> Result<bool, GlError> {
        self.top = self.below.pop().ok_or(GlError::StackUnderflow)?;
        let is_unverified = self.below.len() < self.unverified;
        if is_unverified {
            self.unverified = self.below.len();
        }
        Ok(is_unverified)
    }

    /// Takes on the depth of a mirrored driver's stack, of which only the top can be read.
    pub fn match_driver(&mut self, depth: usize) {
        self.below.resize(depth.clamp(1, MAX_MATRIX_DEPTH) - 1, self.top);
        self.unverified = self.below.len();
    }
}

/// The matrix of `glRotate`. An axis of zero gives the identity.
#[inline]
pub(crate) fn rotation(degrees: f64, axis: DVec3) -> DMat3 {
    let Some(axis) = axis.try_normalize() else { return DMat3::IDENTITY };
    // Taking out whole quarter turns is exact in degrees. It makes right angles exact, and leaves
    // a small angle, whose sine is much quicker to find.
    let quarters = (degrees * (1.0 / 90.0) + 0.5f64.copysign(degrees)) as i64;
    let (sine, cosine) = (degrees - 90.0 * quarters as f64).to_radians().sin_cos();
    let (sine, cosine) = select_unpredictable(quarters & 1 == 0, (sine, cosine), (cosine, -sine));
    let half_turn = 1.0 - (quarters & 2) as f64;
    let (sine, cosine) = (sine * half_turn, cosine * half_turn);
    let (along, across) = (axis * (1.0 - cosine), axis * sine);
    DMat3::from_cols(
        along * axis.x + DVec3::new(cosine, across.z, -across.y),
        along * axis.y + DVec3::new(-across.z, cosine, across.x),
        along * axis.z + DVec3::new(across.y, -across.x, cosine),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rotation_is_the_librarys_own_to_the_last_bits_and_a_right_angle_is_exact() {
        let axis = DVec3::new(1.0, -2.0, 3.0);
        for degrees in (-1000..1000).map(|step| f64::from(step) * 0.37) {
            let expected = DMat3::from_axis_angle(axis.normalize(), degrees.to_radians());
            assert!(rotation(degrees, axis).abs_diff_eq(expected, 2e-15), "{degrees}");
        }
        assert_eq!(rotation(-270.0, DVec3::Z) * DVec3::X, DVec3::Y);
    }
}
