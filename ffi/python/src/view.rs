//! `glpick.View`.

use glpick::glam::DVec3;
use glpick::{ClipDepth, Depth, Viewport, WindowPoint};
use numpy::PyUntypedArrayMethods;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments::{self, Any, Points, numbers, whole, wrong_shape};
use crate::errors::OrRaise;
use crate::results::{self, table};

/// A projection, a camera and a viewport.
///
/// Matrices are as they are written for `M @ v`; `from_gl` turns OpenGL's. The viewport is a width
/// and a height, or the four arguments of `glViewport`. Positions in the window count pixels from
/// its top left, so a viewport that does not end at the top needs `window_height`.
#[pyclass(frozen, module = "glpick")]
pub struct View(pub glpick::View);

#[pymethods]
impl View {
    #[new]
    #[pyo3(signature = (projection, camera, viewport, *, window_height=None, depth_range=(0.0, 1.0), zero_to_one=false, reversed_depth=false))]
    fn new(
        projection: &Any<'_>,
        camera: Option<&Any<'_>>,
        viewport: &Any<'_>,
        window_height: Option<&Any<'_>>,
        depth_range: (f64, f64),
        zero_to_one: bool,
        reversed_depth: bool,
    ) -> PyResult<Self> {
        let sizes = viewport.try_iter()?.map(|number| whole(&number?, "the viewport"));
        let (x, y, width, height) = match sizes.collect::<PyResult<Vec<i32>>>()?[..] {
            [width, height] => (0, 0, width, height),
            [x, y, width, height] => (x, y, width, height),
            _ => return Err(PyValueError::new_err("the viewport must have 2 or 4 numbers")),
        };
        let mut viewport = Viewport::new(x, y, width.max(0) as u32, height.max(0) as u32);
        match window_height {
            Some(height) => viewport = viewport.in_window(whole(height, "window_height")?),
            None if y == 0 => viewport = viewport.in_window(viewport.height),
            None => {}
        }
        let projection = arguments::matrix(Some(projection), "projection")?;
        let view = glpick::View::new(projection, arguments::matrix(camera, "camera")?, viewport);
        let view =
            view.and_then(|it| it.with_depth_range(depth_range.0, depth_range.1)).or_raise()?;
        let view = if zero_to_one { view.with_clip_depth(ClipDepth::ZeroToOne) } else { view };
        Ok(Self(if reversed_depth { view.with_reversed_depth() } else { view }))
    }

    /// From eye space to clip space.
    #[getter]
    fn projection<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        results::matrix(py, self.0.projection())
    }

    /// From the world to eye space.
    #[getter]
    fn camera<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        results::matrix(py, self.0.camera())
    }

    /// The four arguments of `glViewport`.
    #[getter]
    fn viewport(&self) -> (i32, i32, u32, u32) {
        let Viewport { x, y, width, height, .. } = self.0.viewport();
        (x, y, width, height)
    }

    /// Where points of the world are drawn: x, y and the window depth. It is NaN for a point that
    /// is behind the eye.
    fn project<'py>(&self, points: &Any<'py>) -> PyResult<Any<'py>> {
        map_points(points, |point| {
            let seen = match self.0.project(point) {
                Ok(seen) if !seen.behind => seen,
                Ok(_) | Err(glpick::Error::ZeroW) => return Ok(DVec3::NAN),
                Err(error) => return Err(error),
            };
            Ok(self.0.viewport().to_window(seen.point)?.0.extend(seen.depth.0))
        })
    }

    /// The points of the world that are drawn at each x, y and window depth.
    fn unproject<'py>(&self, points: &Any<'py>) -> PyResult<Any<'py>> {
        map_points(points, |at| self.0.unproject(WindowPoint(at.truncate()), Depth(at.z)))
    }

    /// The origins and the directions of the rays under cursors of the shape (..., 2). Each starts
    /// on the near plane, and its direction has length 1.
    fn rays<'py>(&self, cursors: &Any<'py>) -> PyResult<(Any<'py>, Any<'py>)> {
        let (py, array) = (cursors.py(), numbers(cursors, "cursors")?);
        let [shape @ .., 2] = array.shape() else {
            return Err(wrong_shape(&array, "cursors", "(..., 2)"));
        };
        let cursors = arguments::rows::<2>(&array.call_method1("reshape", (-1, 2))?, "cursors")?;
        let both = table(py, shape, |rows: &mut [[DVec3; 2]]| {
            rows.iter_mut().zip(cursors).try_for_each(|(row, [x, y])| {
                let ray = self.0.ray(WindowPoint::new(x, y)).or_raise()?;
                *row = [ray.origin(), ray.direction()];
                Ok(())
            })
        })?;
        let [origins, directions] =
            arguments::numpy(py)?.call_method1("split", (both, 2, -1))?.extract()?;
        Ok((origins, directions))
    }

    fn __repr__(&self) -> String {
        format!("<glpick.View of the viewport {:?}>", self.viewport())
    }
}

fn map_points<'py>(
    points: &Any<'py>,
    map: impl Fn(DVec3) -> glpick::Result<DVec3> + Send,
) -> PyResult<Any<'py>> {
    let array = Points::array(points, "points")?;
    let points = Points::of(&array)?;
    let points = points.slice()?;
    table(array.py(), &array.shape()[..array.ndim() - 1], move |rows: &mut [DVec3]| {
        (0..).zip(rows).try_for_each(|(at, row)| map(points.get(at)).map(|it| *row = it)).or_raise()
    })
}
