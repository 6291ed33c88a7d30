//! `glpick.Model` and its parts.

use std::path::PathBuf;

use pyo3::exceptions::{PyIndexError, PyUserWarning};
use pyo3::prelude::*;

use crate::arguments::{Any, index};
use crate::errors::OrRaise;
use crate::mesh::Mesh;
use crate::results;

/// The geometry of an OBJ, STL, PLY, glTF or GLB file. What had to be left out is warned of.
#[pyclass(frozen, module = "glpick")]
pub struct Model(pub glpick::model::Model);

#[pymethods]
impl Model {
    #[new]
    fn new(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        Self::warning(py, py.detach(|| glpick::model::Model::load(path)))
    }

    /// Reads the bytes of a file that has this name.
    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: &[u8], file_name: PathBuf) -> PyResult<Self> {
        Self::warning(py, py.detach(|| glpick::model::Model::from_bytes(data, file_name)))
    }

    /// The parts, in the file's order.
    #[getter]
    fn parts(&self) -> Vec<Part> {
        self.0.parts().iter().cloned().map(Part).collect()
    }

    fn __repr__(&self) -> String {
        format!("<glpick.Model of {} parts>", self.0.parts().len())
    }
}

impl Model {
    fn warning(py: Python<'_>, model: glpick::Result<glpick::model::Model>) -> PyResult<Self> {
        let model = model.or_raise()?;
        for warning in model.warnings() {
            py.import("warnings")?
                .call_method1("warn", (warning, py.get_type::<PyUserWarning>()))?;
        }
        Ok(Self(model))
    }
}

/// The faces, the lines or the points of one of a file's groups, solids or nodes.
#[pyclass(frozen, module = "glpick")]
pub struct Part(glpick::model::Part);

#[pymethods]
impl Part {
    /// Its name in the file, control characters and all.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// Its geometry, with the file's polygons for faces.
    #[getter]
    fn mesh(&self) -> Mesh {
        Mesh(self.0.polygons().clone())
    }

    /// From the mesh's own space to the model's.
    #[getter]
    fn placement<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        results::matrix(py, self.0.placement())
    }

    /// The file's own number for a face of the mesh, from 0.
    fn file_face(&self, face: &Any<'_>) -> PyResult<u32> {
        let missing = || PyIndexError::new_err(format!("there is no face {face}"));
        self.0.file_polygon(index(face, "face")?).ok_or_else(missing)
    }

    /// The file's own number for a vertex of the mesh, from 0.
    fn file_vertex(&self, vertex: &Any<'_>) -> PyResult<u32> {
        let missing = || PyIndexError::new_err(format!("there is no vertex {vertex}"));
        self.0.file_vertex(index(vertex, "vertex")?).ok_or_else(missing)
    }

    fn __repr__(&self) -> String {
        format!("<glpick.Part {:?} of {} faces>", self.0.name(), self.0.polygons().face_count())
    }
}
