//! From glpick's answers to arrays, and to the classes of `glpick/_results.py`.

use bytemuck::{Pod, Zeroable};
use glpick::glam::{DMat4, DVec3};
use glpick::ray::{Closest, Handle, RayHit, Scene};
use numpy::prelude::*;
use numpy::{PyArray1, PyArrayDyn};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;

use crate::arguments::{Any, numpy};

/// An instance of one of those classes.
pub fn result<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Any<'py>> {
    py.import(pyo3::intern!(py, "glpick._results"))?.call_method1(class, fields)
}

pub fn vector(py: Python<'_>, vector: DVec3) -> Any<'_> {
    PyArray1::from_slice(py, &vector.to_array()).into_any()
}

/// As it is written for `M @ v`.
pub fn matrix(py: Python<'_>, matrix: DMat4) -> PyResult<Any<'_>> {
    Ok(PyArray1::from_slice(py, &matrix.transpose().to_cols_array()).reshape([4, 4])?.into_any())
}

/// Signed, as NumPy's own indices are.
pub fn indices(py: Python<'_>, numbers: impl IntoIterator<Item = u32>) -> Bound<'_, PyArray1<i64>> {
    PyArray1::from_iter(py, numbers.into_iter().map(i64::from))
}

/// An array of this shape and one more axis, in which `fill` writes a `Row` to each place. It runs
/// with the interpreter released.
pub fn table<'py, Row: Pod + Send>(
    py: Python<'py>,
    shape: &[usize],
    fill: impl FnOnce(&mut [Row]) -> PyResult<()> + Send,
) -> PyResult<Any<'py>> {
    let shape = [shape, &[size_of::<Row>() / size_of::<f64>()]].concat();
    // NumPy raises MemoryError where Rust would abort.
    let array = numpy(py)?.call_method1("zeros", (shape,))?.cast_into::<PyArrayDyn<f64>>()?;
    let mut numbers = array.try_readwrite()?;
    let rows: &mut [Row] = bytemuck::cast_slice_mut(numbers.as_slice_mut()?);
    py.detach(|| fill(rows))?;
    Ok(array.into_any())
}

/// What `ClosestPoints` holds of one point.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct PointRow {
    distance: f64,
    point: [f64; 3],
    face: i64,
    name: i64,
    handle: u64,
}

/// What `RayHits` holds of one ray.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct RayRow {
    place: PointRow,
    normal: [f64; 3],
}

impl PointRow {
    const MISS: Self =
        Self { distance: f64::INFINITY, point: [f64::NAN; 3], face: -1, name: -1, handle: 0 };

    #[inline]
    fn new(distance: f64, point: DVec3, [face, name]: [Option<u32>; 2], handle: Handle) -> Self {
        let [face, name] = [face, name].map(|number| number.map_or(-1, i64::from));
        Self { distance, point: point.into(), face, name, handle: handle.into() }
    }

    pub fn of(scene: &Scene, closest: Option<Closest>) -> Self {
        closest.map_or(Self::MISS, |Closest { handle, point, distance, face, .. }| {
            Self::new(distance, point, [face, top_name(scene, handle)], handle)
        })
    }
}

impl RayRow {
    #[inline]
    pub fn of(hit: Option<&RayHit<'_>>) -> Self {
        hit.map_or(Self { place: PointRow::MISS, normal: [f64::NAN; 3] }, |hit| Self {
            place: PointRow::new(
                hit.distance(),
                hit.point(),
                [hit.face(), hit.name()],
                hit.handle(),
            ),
            normal: hit.normal().into(),
        })
    }
}

pub fn top_name(scene: &Scene, handle: Handle) -> Option<u32> {
    scene.get(handle).ok()?.names().last().copied()
}
