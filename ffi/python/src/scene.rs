//! `glpick.Scene`. `queries.rs` has the work of its questions.

use std::sync::{Arc, Mutex, PoisonError};

use glpick::ray::{self, Handle, Object};
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{Any, Points, indices, matrix, names, vector, whole};
use crate::errors::OrRaise;
use crate::mesh::Mesh;
use crate::model::Model;
use crate::queries::{Question, elements_wanted, snapping};
use crate::region::Region;
use crate::view::View;

/// Placed and named meshes and shapes, to ask with no OpenGL.
///
/// Each question takes the keywords `categories`, `within`, `clip_planes` and `cull_back_faces`,
/// and releases the GIL. It sees the scene as it was when it began, whatever other threads do.
#[pyclass(frozen, module = "glpick")]
#[derive(Default)]
pub struct Scene(Mutex<Arc<ray::Scene>>);

impl Scene {
    pub fn snapshot(&self) -> Arc<ray::Scene> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The scene is copied only if a question is under way. No Python code runs under the lock.
    fn change<T>(&self, change: impl FnOnce(&mut ray::Scene) -> glpick::Result<T>) -> PyResult<T> {
        let mut scene = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        change(Arc::make_mut(&mut scene)).or_raise()
    }

    fn change_object(
        &self,
        handle: &Any<'_>,
        change: impl FnOnce(&mut ray::Scene, Handle) -> glpick::Result<()>,
    ) -> PyResult<()> {
        let handle = whole(handle, "the handle")?;
        self.change(|scene| change(scene, scene.handle(handle)?))
    }

    fn insert(
        &self,
        object: Object,
        placement: Option<&Any<'_>>,
        name: Option<&Any<'_>>,
    ) -> PyResult<u64> {
        let object = object.placed(matrix(placement, "placement")?).named(names(name)?);
        self.change(|scene| scene.add(object)).map(u64::from)
    }

    fn question(&self, filter: Option<&Bound<'_, PyDict>>) -> PyResult<Question> {
        Question::new(self.snapshot(), filter)
    }
}

#[pymethods]
impl Scene {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Adds an instance of a mesh, and returns its handle. `name` is one number, or a name stack
    /// with its bottom first. A ray meets lines and points within `pick_radius`, in world units.
    #[pyo3(signature = (mesh, placement=None, *, name=None, categories=None, pick_radius=0.0))]
    fn add(
        &self,
        mesh: &Mesh,
        placement: Option<&Any<'_>>,
        name: Option<&Any<'_>>,
        categories: Option<&Any<'_>>,
        pick_radius: f64,
    ) -> PyResult<u64> {
        let categories = categories.map_or(Ok(u32::MAX), |bits| whole(bits, "categories"))?;
        let object = Object::mesh(&mesh.0).in_categories(categories).with_pick_radius(pick_radius);
        self.insert(object, placement, name)
    }

    /// Adds a sphere about its own origin, and returns its handle.
    #[pyo3(signature = (radius, placement=None, *, name=None))]
    fn add_sphere(
        &self,
        radius: f64,
        placement: Option<&Any<'_>>,
        name: Option<&Any<'_>>,
    ) -> PyResult<u64> {
        self.insert(Object::sphere(radius), placement, name)
    }

    /// Adds a box about its own origin, and returns its handle.
    #[pyo3(signature = (half_extents, placement=None, *, name=None))]
    fn add_cuboid(
        &self,
        half_extents: &Any<'_>,
        placement: Option<&Any<'_>>,
        name: Option<&Any<'_>>,
    ) -> PyResult<u64> {
        self.insert(Object::cuboid(vector(half_extents, "half_extents")?), placement, name)
    }

    /// Adds all points within `radius` of the segment from −`half_height` to `half_height` along y,
    /// and returns its handle.
    #[pyo3(signature = (half_height, radius, placement=None, *, name=None))]
    fn add_capsule(
        &self,
        half_height: f64,
        radius: f64,
        placement: Option<&Any<'_>>,
        name: Option<&Any<'_>>,
    ) -> PyResult<u64> {
        self.insert(Object::capsule(half_height, radius), placement, name)
    }

    /// Adds each part of a model, and returns their handles. A part is named by its place from 0,
    /// unless the file is a captured pass, which has its own names.
    fn add_model(&self, model: &Model) -> PyResult<Vec<u64>> {
        self.change(|scene| {
            let mut added: Vec<Handle> = Vec::new();
            let outcome =
                model.0.objects().try_for_each(|it| scene.add(it).map(|it| added.push(it)));
            if outcome.is_err() {
                added.iter().try_for_each(|&handle| scene.remove(handle).map(drop))?;
            }
            outcome.map(|()| added.into_iter().map(u64::from).collect())
        })
    }

    /// Takes an object out. Its handle is an error from then on.
    fn remove(&self, handle: &Any<'_>) -> PyResult<()> {
        self.change_object(handle, |scene, handle| scene.remove(handle).map(drop))
    }

    /// Sets an object's model matrix.
    fn place(&self, handle: &Any<'_>, placement: &Any<'_>) -> PyResult<()> {
        let placement = matrix(Some(placement), "placement")?;
        self.change_object(handle, |scene, handle| scene.place(handle, placement))
    }

    /// Replaces an object's shape with a mesh.
    fn set_mesh(&self, handle: &Any<'_>, mesh: &Mesh) -> PyResult<()> {
        self.change_object(handle, |scene, handle| scene.set_mesh(handle, &mesh.0))
    }

    /// Hides an object from all questions and passes, or shows it again.
    fn set_hidden(&self, handle: &Any<'_>, hidden: bool) -> PyResult<()> {
        self.change_object(handle, |scene, handle| scene.set_hidden(handle, hidden))
    }

    /// Replaces an object's name stack.
    fn set_names(&self, handle: &Any<'_>, names: &Any<'_>) -> PyResult<()> {
        let names = self::names(Some(names))?;
        self.change_object(handle, |scene, handle| scene.set_names(handle, &names))
    }

    /// Sets the bits that a question's `categories` test. A new object has them all.
    fn set_categories(&self, handle: &Any<'_>, categories: &Any<'_>) -> PyResult<()> {
        let categories = whole(categories, "categories")?;
        self.change_object(handle, |scene, handle| scene.set_categories(handle, categories))
    }

    /// Sets how near a ray must pass to an object's lines or points, in world units.
    fn set_pick_radius(&self, handle: &Any<'_>, pick_radius: f64) -> PyResult<()> {
        self.change_object(handle, |scene, handle| scene.set_pick_radius(handle, pick_radius))
    }

    /// Gives some vertices of an object new positions, in its own space. The first edit copies the
    /// mesh, and later ones cost in step with their size.
    fn move_vertices(
        &self,
        handle: &Any<'_>,
        numbers: &Any<'_>,
        positions: &Any<'_>,
    ) -> PyResult<()> {
        let (numbers, points) =
            (indices(numbers, "numbers")?.0, Points::list(positions, "positions")?);
        let positions = points.slice()?.vertices();
        self.change_object(handle, |scene, handle| scene.move_vertices(handle, &numbers, positions))
    }

    /// An object's name stack, bottom first.
    fn names(&self, handle: &Any<'_>) -> PyResult<Vec<u32>> {
        let (handle, scene) = (whole(handle, "the handle")?, self.snapshot());
        scene.handle(handle).and_then(|it| Ok(scene.get(it)?.names().to_vec())).or_raise()
    }

    /// The least and the greatest corner of all that it holds, as two rows.
    #[getter]
    fn bounds<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let bounds = self.snapshot().bounds();
        let corners = [bounds.min.to_array(), bounds.max.to_array()];
        Ok(numpy::PyArray1::from_slice(py, corners.as_flattened()).reshape([2, 3])?.into_any())
    }

    /// Builds, on all cores, the trees that the first questions would.
    fn prepare(&self, py: Python<'_>) {
        let scene = self.snapshot();
        py.detach(|| scene.prepare());
    }

    /// The first hit of each ray, found on all cores. The arrays have the shape (..., 3), and are
    /// broadcast together. It is quickest if neighbouring rays run close together.
    #[pyo3(signature = (origins, directions, **filter))]
    fn cast_rays<'py>(
        &self,
        origins: &Any<'py>,
        directions: &Any<'py>,
        filter: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Any<'py>> {
        self.question(filter)?.cast_rays(origins, directions)
    }

    /// Every hit of one ray, nearest first.
    #[pyo3(signature = (origin, direction, **filter))]
    fn all_hits<'py>(
        &self,
        origin: &Any<'py>,
        direction: &Any<'py>,
        filter: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Any<'py>> {
        self.question(filter)?.all_hits(origin, direction)
    }

    /// The scene's closest point to each of some points of the shape (..., 3), found on all cores.
    #[pyo3(signature = (points, **filter))]
    fn closest_points<'py>(
        &self,
        points: &Any<'py>,
        filter: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Any<'py>> {
        self.question(filter)?.closest_points(points)
    }

    /// The "faces", "edges" or "vertices" in a region, for each object that has any. They are all
    /// that touch it or, by the `rule`, those that are "enclosed", or inside "by_centres".
    /// `visible` leaves out those that a surface covers.
    #[pyo3(signature = (view, region, kind="faces", *, rule="touching", visible=false, **filter))]
    fn elements<'py>(
        &self,
        view: &Bound<'py, View>,
        region: &Region,
        kind: &str,
        rule: &str,
        visible: bool,
        filter: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Vec<Any<'py>>> {
        let (wanted, seen) = (elements_wanted(kind, rule, visible)?, &view.get().0);
        let region = region.region.clone();
        self.question(filter)?.select(view.py(), |query| query.elements(seen, region, wanted))
    }

    /// As `elements`, for a sphere in the world.
    #[pyo3(signature = (centre, radius, kind="faces", *, rule="touching", **filter))]
    fn elements_in_sphere<'py>(
        &self,
        centre: &Any<'py>,
        radius: f64,
        kind: &str,
        rule: &str,
        filter: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Vec<Any<'py>>> {
        let (wanted, point) = (elements_wanted(kind, rule, false)?, vector(centre, "centre")?);
        let question = self.question(filter)?;
        question.select(centre.py(), |query| query.elements_in_sphere(point, radius, wanted))
    }

    /// The point that a cursor snaps to within `radius` pixels, or None. `to` lists "vertex",
    /// "midpoint", "edge" or "face" in order of preference; by default all but the midpoint.
    #[pyo3(signature = (view, cursor, radius=10.0, *, to=None, through_surfaces=false, **filter))]
    fn snap<'py>(
        &self,
        view: &View,
        cursor: &Any<'py>,
        radius: f64,
        to: Option<Vec<String>>,
        through_surfaces: bool,
        filter: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Option<Any<'py>>> {
        self.question(filter)?.snap(&view.0, cursor, &snapping(radius, to, through_surfaces)?)
    }

    fn __len__(&self) -> usize {
        self.snapshot().len()
    }

    fn __repr__(&self) -> String {
        format!("<glpick.Scene of {} objects>", self.__len__())
    }
}
