//! The matrix stacks, in `f64`.

use std::hint::select_unpredictable;

use glam::{DMat3, DMat4, DVec3};

use super::{Context, GlError, MAX_MATRIX_DEPTH, MatrixMode};
use crate::Matrix;

#[derive(Debug, Default)]
pub(super) struct Stack {
    pub top: DMat4,
    below: Vec<DMat4>,
}

impl Stack {
    pub fn depth(&self) -> usize {
        self.below.len() + 1
    }
}

/// A stack for each [`MatrixMode`].
#[derive(Debug, Default)]
pub(super) struct Matrices([Stack; 4]);

impl std::ops::Index<MatrixMode> for Matrices {
    type Output = Stack;

    fn index(&self, mode: MatrixMode) -> &Stack {
        &self.0[mode as usize]
    }
}

impl Context {
    /// `glMatrixMode`.
    pub fn matrix_mode(&mut self, mode: MatrixMode) {
        self.command(move |gl| {
            gl.state.transform.matrix_mode = mode;
            Ok(())
        });
    }

    /// `glGet` with `GL_MODELVIEW_MATRIX` or its like: the matrix on top of a stack.
    pub fn get_matrix(&self, mode: MatrixMode) -> DMat4 {
        self.matrices[mode].top
    }

    /// `glPushMatrix`.
    #[inline]
    pub fn push_matrix(&mut self) {
        self.command(|gl| {
            let stack = &mut gl.matrices.0[gl.state.transform.matrix_mode as usize];
            if stack.depth() == MAX_MATRIX_DEPTH {
                return Err(GlError::StackOverflow);
            }
            stack.below.push(stack.top);
            Ok(())
        });
    }

    /// `glPopMatrix`.
    #[inline]
    pub fn pop_matrix(&mut self) {
        self.command(|gl| {
            let stack = gl.stack_to_change(gl.state.transform.matrix_mode);
            stack.top = stack.below.pop().ok_or(GlError::StackUnderflow)?;
            Ok(())
        });
    }

    /// `glLoadIdentity`.
    pub fn load_identity(&mut self) {
        self.change_matrix(|top| *top = DMat4::IDENTITY);
    }

    /// `glLoadMatrix`.
    pub fn load_matrix(&mut self, matrix: impl Matrix) {
        let matrix = matrix.to_dmat4();
        self.change_matrix(move |top| *top = matrix);
    }

    /// `glMultMatrix`.
    #[inline]
    pub fn mult_matrix(&mut self, matrix: impl Matrix) {
        let matrix = matrix.to_dmat4();
        self.change_matrix(move |top| *top *= matrix);
    }

    /// `glTranslate`.
    #[inline]
    pub fn translate(&mut self, x: f64, y: f64, z: f64) {
        self.change_matrix(move |top| {
            top.w_axis += top.x_axis * x + top.y_axis * y + top.z_axis * z
        });
    }

    /// `glScale`.
    #[inline]
    pub fn scale(&mut self, x: f64, y: f64, z: f64) {
        self.change_matrix(move |top| {
            (top.x_axis, top.y_axis, top.z_axis) = (top.x_axis * x, top.y_axis * y, top.z_axis * z);
        });
    }

    /// `glRotate`, in degrees. An axis of zero turns nothing.
    #[inline]
    pub fn rotate(&mut self, degrees: f64, x: f64, y: f64, z: f64) {
        let turn = rotation(degrees, DVec3::new(x, y, z));
        self.change_matrix(
            #[inline(always)]
            move |top| {
                let turned = |by: DVec3| top.x_axis * by.x + top.y_axis * by.y + top.z_axis * by.z;
                (top.x_axis, top.y_axis, top.z_axis) =
                    (turned(turn.x_axis), turned(turn.y_axis), turned(turn.z_axis));
            },
        );
    }

    /// `glFrustum`.
    pub fn frustum(&mut self, left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) {
        if near <= 0.0 || far <= 0.0 || left == right || bottom == top || near == far {
            return self.command(|_| Err(GlError::InvalidValue));
        }
        let (width, height, depth) = (right - left, top - bottom, far - near);
        self.mult_matrix([
            [2.0 * near / width, 0.0, 0.0, 0.0],
            [0.0, 2.0 * near / height, 0.0, 0.0],
            [(right + left) / width, (top + bottom) / height, -(far + near) / depth, -1.0],
            [0.0, 0.0, -2.0 * far * near / depth, 0.0],
        ]);
    }

    /// `glOrtho`.
    pub fn ortho(&mut self, left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) {
        if left == right || bottom == top || near == far {
            return self.command(|_| Err(GlError::InvalidValue));
        }
        let (low, high) = (DVec3::new(left, bottom, near), DVec3::new(right, top, far));
        let scale = DVec3::new(2.0, 2.0, -2.0) / (high - low);
        self.mult_matrix(
            DMat4::from_translation(-(high + low) / (high - low)) * DMat4::from_scale(scale),
        );
    }

    #[inline(always)]
    pub(super) fn stack_to_change(&mut self, mode: MatrixMode) -> &mut Stack {
        self.draw_state.invalidate();
        &mut self.matrices.0[mode as usize]
    }

    #[inline(always)]
    fn change_matrix(&mut self, change: impl Fn(&mut DMat4) + Send + Sync + 'static) {
        self.command(
            #[inline(always)]
            move |gl| {
                change(&mut gl.stack_to_change(gl.state.transform.matrix_mode).top);
                Ok(())
            },
        );
    }
}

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
