//! What lies under `Selector`, `IdPicker` and `Pass`, and the `Hits` that they give.

use std::sync::{Mutex, TryLockError};

use glpick::{Culling, Gl, Hit, IdPicker, Pass, Selector, Winding, binding};
use numpy::PyArray1;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyTuple};

use crate::arguments::{Any, matrix, one_of, rows, whole};
use crate::context::{self, Headless};
use crate::errors::{Error, OrRaise};
use crate::mesh::Mesh;
use crate::region::Region;
use crate::results::{self, result};
use crate::scene::Scene;
use crate::view::View;

/// A selector or an ID picker, and the pass that it has begun.
#[pyclass(frozen, module = "glpick._native")]
pub struct Picker {
    picker: Mutex<binding::Picker>,
    uses_gl: bool,
    /// Its context, if that is made current for it.
    headless: Option<Py<Headless>>,
}

impl Picker {
    /// `context` is a `Headless`, or the loader of the context that is current.
    fn on(
        context: &Any<'_>,
        make: impl FnOnce(&Gl) -> glpick::Result<binding::Picker>,
    ) -> PyResult<Self> {
        let headless = context.cast::<Headless>().ok();
        let gl = headless.map_or_else(|| context::current(context), |it| it.get().gl())?;
        let (picker, headless) =
            (make(&gl).or_raise()?.into(), headless.cloned().map(Bound::unbind));
        Ok(Self { picker, uses_gl: true, headless })
    }

    fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut binding::Picker) -> glpick::Result<T> + Send,
    ) -> PyResult<T> {
        self.uses_gl.then(context::check_process).transpose()?;
        self.headless.as_ref().map(|headless| headless.get().gl()).transpose()?;
        py.detach(|| match self.picker.try_lock() {
            Ok(mut picker) => work(&mut picker).or_raise(),
            Err(TryLockError::Poisoned(picker)) => work(&mut picker.into_inner()).or_raise(),
            Err(TryLockError::WouldBlock) => {
                Err(Error::new_err("another thread is using the picker"))
            }
        })
    }

    fn with_pass(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Pass<'_>) -> glpick::Result<()> + Send,
    ) -> PyResult<()> {
        self.with(py, |picker| picker.with_pass(work))
    }
}

#[pymethods]
impl Picker {
    #[staticmethod]
    fn needs_gl(engine: &str) -> PyResult<bool> {
        engine.parse().and_then(binding::needs_gl).or_raise()
    }

    #[staticmethod]
    fn selector(engine: &str, context: Option<&Any<'_>>) -> PyResult<Self> {
        let make = |gl: Option<&Gl>| Ok(Selector::new(gl, engine.parse()?)?.into());
        match context {
            Some(context) => Self::on(context, |gl| make(Some(gl))),
            None => Ok(Self {
                picker: Mutex::new(make(None).or_raise()?),
                uses_gl: false,
                headless: None,
            }),
        }
    }

    #[staticmethod]
    fn id_picker(context: &Any<'_>, lists_faces: bool, last_drawn_wins: bool) -> PyResult<Self> {
        Self::on(context, |gl| {
            let mut picker = IdPicker::new(gl);
            picker.set_lists_faces(lists_faces);
            picker.set_last_drawn_wins(last_drawn_wins);
            Ok(picker.into())
        })
    }

    fn begin(&self, py: Python<'_>, view: &View, region: &Region) -> PyResult<()> {
        self.with(py, |picker| picker.begin(&view.0, region.region.clone()))
    }

    fn push_name(&self, name: &Any<'_>) -> PyResult<()> {
        let number = whole(name, "a name")?;
        self.with_pass(name.py(), |pass| pass.push_name(number))
    }

    fn pop_name(&self, py: Python<'_>) -> PyResult<()> {
        self.with_pass(py, |pass| pass.pop_name())
    }

    fn set_culling(&self, py: Python<'_>, culling: &str, front_is_clockwise: bool) -> PyResult<()> {
        use Culling::{All, Back, Front};
        let cullings = [("none", Culling::None), ("back", Back), ("front", Front), ("all", All)];
        let culling = one_of(&cullings, culling, "culling")?;
        let front = if front_is_clockwise { Winding::Clockwise } else { Winding::CounterClockwise };
        self.with_pass(py, |pass| {
            pass.set_culling(culling);
            pass.set_front_face(front);
            Ok(())
        })
    }

    fn set_clip_planes(&self, planes: &Any<'_>) -> PyResult<()> {
        let numbers = rows::<4>(planes, "planes")?;
        self.with_pass(planes.py(), |pass| pass.set_clip_planes(&numbers))
    }

    fn set_layer(&self, py: Python<'_>, layer: &Any<'_>) -> PyResult<()> {
        let layer = whole(layer, "layer")?;
        self.with_pass(py, |pass| {
            pass.set_layer(layer);
            Ok(())
        })
    }

    fn set_priority(&self, py: Python<'_>, priority: &Any<'_>) -> PyResult<()> {
        let priority = whole(priority, "priority")?;
        self.with_pass(py, |pass| {
            pass.set_priority(priority);
            Ok(())
        })
    }

    fn draw(&self, py: Python<'_>, mesh: &Mesh, placement: Option<&Any<'_>>) -> PyResult<()> {
        let placement = matrix(placement, "placement")?;
        self.with_pass(py, |pass| {
            pass.draw(&mesh.0, placement);
            Ok(())
        })
    }

    fn draw_scene(&self, py: Python<'_>, scene: &Scene) -> PyResult<()> {
        let scene = scene.snapshot();
        self.with_pass(py, |pass| scene.draw(pass))
    }

    fn finish(&self, py: Python<'_>) -> PyResult<Hits> {
        self.with(py, binding::Picker::finish).map(Hits)
    }

    fn submit(&self, py: Python<'_>) -> PyResult<u64> {
        self.with(py, binding::Picker::submit).map(u64::from)
    }

    fn answer(&self, py: Python<'_>, wait: bool) -> PyResult<Option<(u64, Hits)>> {
        let answer = self.with(py, |picker| picker.answer(wait))?;
        Ok(answer.map(|(request, hits)| (request.into(), Hits(hits))))
    }

    fn release(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, binding::Picker::release)
    }
}

/// The records of a pass, as a sequence of `Hit`: in draw order or, for a radius, the best first.
#[pyclass(frozen, sequence, module = "glpick")]
pub struct Hits(glpick::Hits);

fn convert<'py>(py: Python<'py>, hit: Hit<'_>) -> PyResult<Any<'py>> {
    let (pixels, face) = (hit.visible.map(|it| it.pixels), hit.visible.and_then(|it| it.face));
    let point = hit.visible.and_then(|it| it.point).map(|point| results::vector(py, point));
    let (names, faces) = (PyTuple::new(py, hit.names)?, results::indices(py, hit.faces.to_vec()));
    let (min, max) = (hit.min_depth.0, hit.max_depth.0);
    result(py, "Hit", (names, min, max, hit.distance, pixels, point, face, faces))
}

#[pymethods]
impl Hits {
    /// The best hit, or None: by layer, by priority, for a radius by distance, and then by depth.
    fn nearest<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        self.0.nearest().map(|hit| convert(py, hit)).transpose()
    }

    /// All the hits, the best first.
    fn sorted<'py>(&self, py: Python<'py>) -> PyResult<Vec<Any<'py>>> {
        self.0.sorted().into_iter().map(|hit| convert(py, hit)).collect()
    }

    /// The records as the words of a select buffer.
    fn words<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u32>> {
        PyArray1::from_iter(py, self.0.words())
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __getitem__<'py>(&self, py: Python<'py>, index: isize) -> PyResult<Any<'py>> {
        let at = usize::try_from(index).ok().or_else(|| self.0.len().checked_add_signed(index));
        let missing = || PyIndexError::new_err(format!("there is no hit {index}"));
        convert(py, at.and_then(|at| self.0.get(at)).ok_or_else(missing)?)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let hits: PyResult<Vec<Any<'py>>> = self.0.iter().map(|hit| convert(py, hit)).collect();
        PyList::new(py, hits?)?.try_iter()
    }

    fn __repr__(&self) -> String {
        const SHOWN: usize = 8;
        let names: Vec<&[u32]> = self.0.iter().take(SHOWN).map(|hit| hit.names).collect();
        let more =
            if self.0.len() > SHOWN { format!(" of {}", self.0.len()) } else { String::new() };
        format!("<glpick.Hits named {names:?}{more}>")
    }
}
