//! `glpick.Region`.

use glpick::WindowPoint;
use pyo3::prelude::*;

use crate::arguments::{Any, cursor, rows};

/// The part of the window that a pick asks about. A point is an x and a y, in pixels from the
/// window's top left. A region is checked when it is used.
#[pyclass(frozen, module = "glpick")]
pub struct Region {
    pub region: glpick::Region,
    /// The call that made it.
    text: String,
}

fn show(point: WindowPoint) -> String {
    format!("({}, {})", point.0.x, point.0.y)
}

#[pymethods]
impl Region {
    /// A square of one pixel, centred on a point.
    #[staticmethod]
    fn at(point: &Any<'_>) -> PyResult<Self> {
        Self::around(point, 1.0, None)
    }

    /// The box of `gluPickMatrix`, centred on a point. It is square unless it has a height.
    #[staticmethod]
    #[pyo3(signature = (point, width=1.0, height=None))]
    fn around(point: &Any<'_>, width: f64, height: Option<f64>) -> PyResult<Self> {
        let (point, height) = (cursor(point, "point")?, height.unwrap_or(width));
        let text = format!("around({}, {width}, {height})", show(point));
        Ok(Self { region: glpick::Region::sized(point, width, height), text })
    }

    /// The box between two opposite corners.
    #[staticmethod]
    fn between(start: &Any<'_>, end: &Any<'_>) -> PyResult<Self> {
        let (start, end) = (cursor(start, "start")?, cursor(end, "end")?);
        let text = format!("between({}, {})", show(start), show(end));
        Ok(Self { region: glpick::Region::between(start, end), text })
    }

    /// A circle, whose hits come with the best first.
    #[staticmethod]
    fn radius(point: &Any<'_>, radius: f64) -> PyResult<Self> {
        let point = cursor(point, "point")?;
        let text = format!("radius({}, {radius})", show(point));
        Ok(Self { region: glpick::Region::radius(point, radius), text })
    }

    /// All that a disc covers as it moves from one point to another.
    #[staticmethod]
    fn stroke(start: &Any<'_>, end: &Any<'_>, radius: f64) -> PyResult<Self> {
        let (start, end) = (cursor(start, "start")?, cursor(end, "end")?);
        let text = format!("stroke({}, {}, {radius})", show(start), show(end));
        Ok(Self { region: glpick::Region::stroke(start, end, radius), text })
    }

    /// The inside of the polygon through three or more points, by the even-odd rule.
    #[staticmethod]
    fn lasso(points: &Any<'_>) -> PyResult<Self> {
        let points = rows::<2>(points, "points")?;
        let text = format!("lasso(<{} points>)", points.len());
        let points = points.into_iter().map(|[x, y]| WindowPoint::new(x, y));
        Ok(Self { region: glpick::Region::lasso(points), text })
    }

    /// The same region, which hits only what lies wholly inside it.
    fn enclosed(&self) -> Self {
        Self { region: self.region.clone().enclosed(), text: format!("{}.enclosed()", self.text) }
    }

    fn __repr__(&self) -> String {
        format!("Region.{}", self.text)
    }
}
