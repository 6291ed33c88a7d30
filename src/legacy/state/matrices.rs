//! The matrix stacks, in `f64`.

use std::hint::select_unpredictable;

use glam::{DMat3, DMat4, DVec3};

use super::State;
use crate::legacy::enums::Outcome;
use crate::legacy::{GlError, MAX_MATRIX_DEPTH, MatrixMode};
use crate::screen::Rect;

#[derive(Debug, Default)]
pub(crate) struct Stack {
    pub top: DMat4,
    below: Vec<DMat4>,
    /// How many of the lowest matrices were pushed before a mirrored driver was last read. Code
    /// that glpick does not see may have made the driver's copies of those differ.
    unverified: usize,
}

impl Stack {
    #[inline(always)]
    pub(super) fn depth(&self) -> usize {
        self.below.len() + 1
    }

    #[inline(always)]
    pub(super) fn push(&mut self) {
        self.below.push(self.top);
    }

    /// Returns whether the new top may differ from a mirrored driver's.
    #[inline(always)]
    fn pop(&mut self) -> Result<bool, GlError> {
        self.top = self.below.pop().ok_or(GlError::StackUnderflow)?;
        let is_unverified = self.below.len() < self.unverified;
        if is_unverified {
            self.unverified = self.below.len();
        }
        Ok(is_unverified)
    }
}

/// What a call multiplies the matrix on top of a stack by.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Transformation {
    Translate(DVec3),
    Scale(DVec3),
    /// By degrees, about an axis.
    Rotate(f64, DVec3),
    Multiply(DMat4),
}

impl Transformation {
    #[inline(always)]
    pub(super) fn apply(&self, top: &mut DMat4) {
        let (x, y, z) = (top.x_axis, top.y_axis, top.z_axis);
        let mixed = |by: DVec3| x * by.x + y * by.y + z * by.z;
        match *self {
            Self::Translate(by) => top.w_axis += mixed(by),
            Self::Scale(by) => {
                (top.x_axis, top.y_axis, top.z_axis) = (x * by.x, y * by.y, z * by.z)
            }
            Self::Rotate(degrees, axis) => {
                let turn = rotation(degrees, axis);
                (top.x_axis, top.y_axis, top.z_axis) =
                    (mixed(turn.x_axis), mixed(turn.y_axis), mixed(turn.z_axis));
            }
            Self::Multiply(ref by) => *top *= *by,
        }
    }
}

impl State {
    /// The matrix on top of a stack.
    #[inline(always)]
    pub fn matrix(&self, mode: MatrixMode) -> DMat4 {
        let top = self.stacks[mode as usize].top;
        let is_behind = mode == MatrixMode::Modelview && !self.postponed.is_empty();
        if is_behind { self.postponed.product(top) } else { top }
    }

    /// How many matrices a stack holds.
    #[inline(always)]
    pub fn stack_depth(&self, mode: MatrixMode) -> usize {
        let postponed = if mode == MatrixMode::Modelview { self.postponed.pushes() } else { 0 };
        self.stacks[mode as usize].depth() + postponed
    }

    /// A stack whose top is about to change.
    #[inline(always)]
    pub fn stack_mut(&mut self, mode: MatrixMode) -> &mut Stack {
        self.settle_modelview();
        let is_modelview = mode == MatrixMode::Modelview;
        self.postponed.note_change(if is_modelview {
            self.stacks[mode as usize].depth()
        } else {
            0
        });
        &mut self.invalidate().stacks[mode as usize]
    }

    /// Gives a stack the depth of a mirrored driver's, of which only the top can be read.
    pub fn match_stack_depth(&mut self, mode: MatrixMode, depth: usize) {
        self.postponed.note_change(0);
        let stack = self.stack_mut(mode);
        stack.below.resize(depth.clamp(1, MAX_MATRIX_DEPTH) - 1, stack.top);
        stack.unverified = stack.below.len();
    }

    /// Makes the calls that were [postponed](super::postponed).
    #[inline(always)]
    pub fn settle_modelview(&mut self) {
        self.postponed.settle(&mut self.stacks[MatrixMode::Modelview as usize]);
    }

    /// `glPushMatrix`. `may_wait` lets it and the transformations after it be postponed. The top stays
    /// as it is, and so does the draw state.
    #[inline(always)]
    pub fn push_matrix(&mut self, may_wait: bool) -> Outcome {
        let mode = self.transform.matrix_mode;
        if self.stack_depth(mode) == MAX_MATRIX_DEPTH {
            return Err(GlError::StackOverflow);
        }
        if !(may_wait && mode == MatrixMode::Modelview && self.postponed.push()) {
            self.settle_modelview();
            self.stacks[mode as usize].push();
        }
        Ok(())
    }

    /// `glPopMatrix`. Returns whether the new top may differ from a mirrored driver's.
    #[inline(always)]
    pub fn pop_matrix(&mut self) -> Result<bool, GlError> {
        self.invalidate();
        match self.transform.matrix_mode {
            MatrixMode::Modelview if self.postponed.pop() => Ok(false),
            mode => self.stack_mut(mode).pop(),
        }
    }

    /// Multiplies the matrix of the present mode.
    #[inline(always)]
    pub fn transform_matrix(&mut self, by: Transformation) {
        self.invalidate();
        match self.transform.matrix_mode {
            MatrixMode::Modelview if self.postponed.transform(by) => {}
            mode => {
                if let (MatrixMode::Projection, Transformation::Scale(scale)) = (mode, by) {
                    self.note_scaled_projection(scale);
                }
                by.apply(&mut self.stack_mut(mode).top);
            }
        }
    }

    /// The system's `gluPickMatrix`, and programs' own copies of it, translate and then scale in x
    /// and y.
    #[cold]
    fn note_scaled_projection(&mut self, scale: DVec3) {
        let top = self.matrix(MatrixMode::Projection);
        let (shift, scale_xy) = (top.w_axis.truncate().truncate(), scale.truncate());
        let pick = Rect { centre: -shift / scale_xy, size: 2.0 / scale_xy };
        if top == DMat4::from_translation(shift.extend(0.0)) && scale.z == 1.0 {
            self.note_pick(pick);
        }
    }

    /// Notes the box of a pick matrix, in normalized device coordinates, unless it is no proper box.
    pub fn note_pick(&mut self, pick: Rect) {
        if pick.centre.is_finite() && pick.size.is_finite() && pick.size.min_element() > 0.0 {
            self.pick = Some(pick);
        }
    }
}

/// The matrix of `glRotate`. An axis of zero gives the identity.
#[inline]
fn rotation(degrees: f64, axis: DVec3) -> DMat3 {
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
