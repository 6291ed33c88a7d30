//! The usual matrices, for programs that have no renderer to take them from.

use glpick::glam::DMat4;
use glpick::glam::dcamera::rh::{proj::opengl, view::look_at_mat4};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;

use crate::arguments::{Any, numbers, reals, vector};
use crate::results::matrix;

/// A matrix in OpenGL's column-major order, as `glGetDoublev` returns it, turned for `M @ v`.
#[pyfunction]
pub fn from_gl<'py>(values: &Any<'py>) -> PyResult<Any<'py>> {
    let shape: &[usize] = if numbers(values, "values")?.ndim() == 1 { &[16] } else { &[4, 4] };
    matrix(values.py(), DMat4::from_cols_slice(&reals(values, "values", shape)?))
}

/// The projection of `gluPerspective`. `fov` is the vertical field of view, in degrees.
#[pyfunction]
pub fn perspective(
    py: Python<'_>,
    fov: f64,
    aspect: f64,
    near: f64,
    far: f64,
) -> PyResult<Any<'_>> {
    matrix(py, opengl::perspective(fov.to_radians(), aspect, near, far))
}

/// The projection of `glOrtho`.
#[pyfunction]
pub fn orthographic(
    py: Python<'_>,
    left: f64,
    right: f64,
    bottom: f64,
    top: f64,
    near: f64,
    far: f64,
) -> PyResult<Any<'_>> {
    matrix(py, opengl::orthographic(left, right, bottom, top, near, far))
}

/// The camera of `gluLookAt`.
#[pyfunction]
pub fn look_at<'py>(eye: &Any<'py>, target: &Any<'py>, up: &Any<'py>) -> PyResult<Any<'py>> {
    let up = vector(up, "up")?.normalize();
    matrix(eye.py(), look_at_mat4(vector(eye, "eye")?, vector(target, "target")?, up))
}
