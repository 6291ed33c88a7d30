//! The matrix calls.

use glam::{DMat4, DVec3};

use crate::Matrix;
use crate::legacy::state::Transformation;
use crate::legacy::{Context, GlError, MatrixMode, RenderMode};

impl Context {
    /// `glMatrixMode`.
    pub fn matrix_mode(&mut self, mode: MatrixMode) {
        self.matrix_command(move |gl| {
            gl.state.transform.matrix_mode = mode;
            Ok(())
        });
    }

    /// `glGet` with `GL_MODELVIEW_MATRIX` or another matrix: the matrix on top of a stack.
    pub fn get_matrix(&self, mode: MatrixMode) -> DMat4 {
        self.state.matrix(mode)
    }

    /// `glPushMatrix`.
    #[inline]
    pub fn push_matrix(&mut self) {
        self.matrix_command(|gl| gl.state.push_matrix(gl.mode == RenderMode::Select));
    }

    /// `glPopMatrix`.
    #[inline]
    pub fn pop_matrix(&mut self) {
        self.matrix_command(|gl| {
            if gl.state.pop_matrix()? {
                gl.read_popped_matrix();
            }
            Ok(())
        });
    }

    /// `glLoadIdentity`.
    pub fn load_identity(&mut self) {
        self.load_matrix(DMat4::IDENTITY);
    }

    /// `glLoadMatrix`.
    pub fn load_matrix(&mut self, matrix: impl Matrix) {
        let matrix = matrix.to_dmat4();
        self.matrix_command(move |gl| {
            gl.state.stack_mut(gl.state.transform.matrix_mode).top = matrix;
            Ok(())
        });
    }

    /// `glMultMatrix`.
    #[inline]
    pub fn mult_matrix(&mut self, matrix: impl Matrix) {
        let matrix = matrix.to_dmat4();
        self.transform(move || Transformation::Multiply(matrix));
    }

    /// `glTranslate`.
    #[inline]
    pub fn translate(&mut self, x: f64, y: f64, z: f64) {
        self.transform(move || Transformation::Translate(DVec3::new(x, y, z)));
    }

    /// `glScale`.
    #[inline]
    pub fn scale(&mut self, x: f64, y: f64, z: f64) {
        self.transform(move || Transformation::Scale(DVec3::new(x, y, z)));
    }

    /// `glRotate`, in degrees. An axis of zero leaves the matrix as it is.
    #[inline]
    pub fn rotate(&mut self, degrees: f64, x: f64, y: f64, z: f64) {
        self.transform(move || Transformation::Rotate(degrees, DVec3::new(x, y, z)));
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

    #[cold]
    fn read_popped_matrix(&mut self) {
        if let Some(driver) = self.driver.old_gl().filter(|_| self.driver_is_in_step()) {
            let mode = self.state.transform.matrix_mode;
            driver.read_matrix(&mut self.state, mode);
        }
    }

    /// `by` is a closure, so that each call is compiled for its own kind, and a list keeps no more
    /// than the call's arguments.
    #[inline(always)]
    fn transform(&mut self, by: impl Fn() -> Transformation + Send + Sync + 'static) {
        self.matrix_command(
            #[inline(always)]
            move |gl| {
                gl.state.transform_matrix(by());
                Ok(())
            },
        );
    }
}
