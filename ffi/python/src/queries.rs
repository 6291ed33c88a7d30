//! A question to a scene: its filter, and the way from arrays to its answers.

use std::sync::Arc;

use glpick::View;
use glpick::binding::{closest_of_each_into, nearest_of_each_into};
use glpick::ray::{Element, Elements, Query, Ray, Scene, Selected, SnapTo, Snapping};
use numpy::PyUntypedArrayMethods;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{self, Any, Array, Points, numpy, one_of, rows, vector, whole};
use crate::errors::{OrRaise, in_batch};
use crate::results::{self, PointRow, RayRow, result, table, top_name};

const KINDS: [(&str, Element); 3] =
    [("faces", Element::Face), ("edges", Element::Edge), ("vertices", Element::Vertex)];

const SNAP_KINDS: [(&str, SnapTo); 4] = [
    ("vertex", SnapTo::Vertex),
    ("midpoint", SnapTo::Midpoint),
    ("edge", SnapTo::Edge),
    ("face", SnapTo::Face),
];

pub fn elements_wanted(kind: &str, rule: &str, visible: bool) -> PyResult<Elements> {
    let all = Elements::of(one_of(&KINDS, kind, "kind")?);
    let rules = [("touching", all), ("enclosed", all.enclosed()), ("by_centres", all.by_centres())];
    one_of(&rules, rule, "rule").map(|wanted| if visible { wanted.visible() } else { wanted })
}

pub fn snapping(radius: f64, to: Option<Vec<String>>, through: bool) -> PyResult<Snapping> {
    let mut snapping = Snapping::within(radius);
    if let Some(words) = to {
        let kinds = words.iter().map(|word| one_of(&SNAP_KINDS, word, "each of `to`"));
        snapping = snapping.to(kinds.collect::<PyResult<Vec<SnapTo>>>()?);
    }
    Ok(if through { snapping.through_surfaces() } else { snapping })
}

pub struct Question {
    scene: Arc<Scene>,
    categories: Option<u32>,
    within: f64,
    clip_planes: Vec<[f64; 4]>,
    cull_back_faces: bool,
}

impl Question {
    pub fn new(scene: Arc<Scene>, filter: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let (within, clip_planes) = (f64::INFINITY, Vec::new());
        let mut this =
            Self { scene, categories: None, within, clip_planes, cull_back_faces: false };
        for (key, value) in filter.into_iter().flatten() {
            match key.extract()? {
                "categories" => this.categories = Some(whole(&value, "categories")?),
                "within" => this.within = value.extract()?,
                "clip_planes" => this.clip_planes = rows(&value, "clip_planes")?,
                "cull_back_faces" => this.cull_back_faces = value.is_truthy()?,
                _ => {
                    return Err(PyTypeError::new_err(format!(
                        "unexpected keyword argument {key:?}"
                    )));
                }
            }
        }
        Ok(this)
    }

    fn query(&self) -> glpick::Result<Query<'_, '_>> {
        let query = self.scene.query().within(self.within)?.clip_planes(&self.clip_planes)?;
        let query = if self.cull_back_faces { query.cull_back_faces() } else { query };
        Ok(self.categories.into_iter().fold(query, Query::categories))
    }

    pub fn cast_rays<'py>(&self, origins: &Any<'py>, directions: &Any<'py>) -> PyResult<Any<'py>> {
        let py = origins.py();
        let arrays = [Points::array(origins, "origins")?, Points::array(directions, "directions")?];
        let shapes = (arrays[0].shape(), arrays[1].shape());
        let shape: Vec<usize> = numpy(py)?.call_method1("broadcast_shapes", shapes)?.extract()?;
        let spread = |array: &Array<'py>| match array.len() {
            3 => Points::of(array),
            _ => {
                Points::of(&numpy(py)?.call_method1("broadcast_to", (array, &shape))?.cast_into()?)
            }
        };
        let (origins, directions) = (spread(&arrays[0])?, spread(&arrays[1])?);
        let (origins, directions) = (origins.slice()?, directions.slice()?);
        let ray = |at: usize| Ray::new(origins.get(at), directions.get(at));
        let rows = table(py, &shape[..shape.len() - 1], |rows| {
            in_batch("ray", nearest_of_each_into(&self.query().or_raise()?, ray, rows, RayRow::of))
        })?;
        result(py, "RayHits", (rows,))
    }

    pub fn all_hits<'py>(&self, origin: &Any<'py>, direction: &Any<'py>) -> PyResult<Any<'py>> {
        let py = origin.py();
        let ray =
            Ray::new(vector(origin, "origin")?, vector(direction, "direction")?).or_raise()?;
        let hits = py.detach(|| self.query().map(|query| query.all(&ray))).or_raise()?;
        let rows = table(py, &[hits.len()], |rows| {
            rows.iter_mut().zip(&hits).for_each(|(row, hit)| *row = RayRow::of(Some(hit)));
            Ok(())
        })?;
        result(py, "RayHits", (rows,))
    }

    pub fn closest_points<'py>(&self, points: &Any<'py>) -> PyResult<Any<'py>> {
        let array = Points::array(points, "points")?;
        let points = Points::of(&array)?;
        let points = points.slice()?;
        let rows = table(array.py(), &array.shape()[..array.ndim() - 1], |rows| {
            let (query, row) = (self.query().or_raise()?, |found| PointRow::of(&self.scene, found));
            in_batch("point", closest_of_each_into(&query, |at| points.get(at), rows, row))
        })?;
        result(array.py(), "ClosestPoints", (rows,))
    }

    pub fn select<'py>(
        &self,
        py: Python<'py>,
        ask: impl FnOnce(&Query<'_, '_>) -> glpick::Result<Vec<Selected>> + Send,
    ) -> PyResult<Vec<Any<'py>>> {
        let convert = |Selected { handle, numbers, .. }| {
            let name = top_name(&self.scene, handle);
            result(py, "Selected", (u64::from(handle), name, results::indices(py, numbers)))
        };
        py.detach(|| ask(&self.query()?)).or_raise()?.into_iter().map(convert).collect()
    }

    pub fn snap<'py>(
        &self,
        view: &View,
        cursor: &Any<'py>,
        snapping: &Snapping,
    ) -> PyResult<Option<Any<'py>>> {
        let (py, cursor) = (cursor.py(), arguments::cursor(cursor, "cursor")?);
        let Some(snap) = py.detach(|| self.query()?.snap(view, cursor, snapping)).or_raise()?
        else {
            return Ok(None);
        };
        let kind = SNAP_KINDS.iter().find(|kind| kind.1 == snap.kind).map(|kind| kind.0);
        let (name, point) = (top_name(&self.scene, snap.handle), results::vector(py, snap.point));
        let fields = (u64::from(snap.handle), name, kind, snap.element, point, snap.pixels);
        result(py, "Snap", fields).map(Some)
    }
}
