//! `glpick.Mesh`.

use glpick::binding::{count_edges, new_mesh};
use glpick::{Geometry, Mode, Vertices};
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::PySequence;

use crate::arguments::{Any, Points, index, indices, one_of, wrong_shape};
use crate::errors::OrRaise;
use crate::results;

const MODES: [(&str, Mode); 10] = [
    ("points", Mode::Points),
    ("lines", Mode::Lines),
    ("line_loop", Mode::LineLoop),
    ("line_strip", Mode::LineStrip),
    ("triangles", Mode::Triangles),
    ("triangle_strip", Mode::TriangleStrip),
    ("triangle_fan", Mode::TriangleFan),
    ("quads", Mode::Quads),
    ("quad_strip", Mode::QuadStrip),
    ("polygon", Mode::Polygon),
];

/// A copy of some geometry, which any picker takes.
///
/// `vertices` has the shape (n, 3). Each row of `faces` has the vertex numbers of a point, a
/// segment or a polygon, concave or not; in a list, polygons may differ in length. With no faces
/// the vertices are a point cloud. With a `mode`, such as "line_strip", they are grouped as OpenGL
/// would, in the order of `faces` if that is given.
#[pyclass(frozen, module = "glpick")]
pub struct Mesh(pub glpick::Mesh);

#[pymethods]
impl Mesh {
    #[new]
    #[pyo3(signature = (vertices, faces=None, *, mode=None))]
    fn new(vertices: &Any<'_>, faces: Option<&Any<'_>>, mode: Option<&str>) -> PyResult<Self> {
        let points = Points::list(vertices, "vertices")?;
        let vertices = points.slice()?.vertices();
        let mode = mode.map(|word| one_of(&MODES, word, "mode")).transpose()?;
        let mesh = match (faces, mode) {
            (None, _) => Geometry::new(mode.unwrap_or(Mode::Points), vertices).and_then(new_mesh),
            (Some(faces), Some(mode)) => indexed(mode, vertices, &in_drawing_order(faces, mode)?),
            (Some(faces), None) => {
                let (corners, lengths) = polygons(faces)?;
                match lengths.first().filter(|first| lengths.iter().all(|it| it == *first)) {
                    Some(1) => indexed(Mode::Points, vertices, &corners),
                    Some(2) => indexed(Mode::Lines, vertices, &corners),
                    Some(3) => indexed(Mode::Triangles, vertices, &corners),
                    _ => glpick::Mesh::from_polygons(vertices, &corners, &lengths),
                }
            }
        };
        mesh.map(Self).or_raise()
    }

    /// The number of vertices that it was made from.
    #[getter]
    fn vertex_count(&self) -> usize {
        self.0.vertex_count()
    }

    /// The number of points, segments or polygons.
    #[getter]
    fn face_count(&self) -> usize {
        self.0.face_count()
    }

    /// The two vertices of each edge, the lesser first, in the order of the edges' numbers.
    fn edges<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let edges = (0..count_edges(&self.0).or_raise()? as u32).map(|number| self.0.edge(number));
        let edges: Vec<[u32; 2]> = edges.collect::<glpick::Result<_>>().or_raise()?;
        Ok(results::indices(py, edges.concat()).reshape([edges.len(), 2])?.into_any())
    }

    /// The numbers of the vertices round a face.
    fn face(&self, number: &Any<'_>) -> PyResult<Vec<u32>> {
        self.0.face(index(number, "face")?).or_raise()
    }

    /// A vertex's position, in the mesh's own space.
    fn vertex<'py>(&self, number: &Any<'py>) -> PyResult<Any<'py>> {
        Ok(results::vector(number.py(), self.0.vertex(index(number, "vertex")?).or_raise()?))
    }

    fn __repr__(&self) -> String {
        format!("<glpick.Mesh of {} vertices and {} faces>", self.vertex_count(), self.face_count())
    }
}

fn indexed(mode: Mode, vertices: Vertices<'_>, corners: &[u32]) -> glpick::Result<glpick::Mesh> {
    Geometry::indexed(mode, vertices, corners).and_then(new_mesh)
}

/// The indices for a mode. Rows that the mode would regroup or join are refused.
fn in_drawing_order(faces: &Any<'_>, mode: Mode) -> PyResult<Vec<u32>> {
    let (corners, array) = indices(faces, "faces")?;
    match (mode, array.shape()) {
        (_, [_] | [1, _])
        | (Mode::Points, [_, 1])
        | (Mode::Lines, [_, 2])
        | (Mode::Triangles, [_, 3])
        | (Mode::Quads, [_, 4]) => Ok(corners),
        _ => Err(wrong_shape(&array, "faces", "(n,), or a row for each whole face of the mode")),
    }
}

/// The corners of all the faces, end to end, and how many each has.
fn polygons(faces: &Any<'_>) -> PyResult<(Vec<u32>, Vec<u32>)> {
    let lengths = |list: &Bound<'_, PySequence>| -> PyResult<Vec<u32>> {
        list.try_iter()?.map(|face| Ok(face?.len()? as u32)).collect()
    };
    // NumPy makes no array of rows that differ in length.
    let ragged = faces.cast::<PySequence>().ok().and_then(|list| lengths(list).ok());
    if let Some(lengths) = ragged.filter(|all| all.iter().any(|&length| length != all[0])) {
        let corners = crate::arguments::numpy(faces.py())?.call_method1("concatenate", (faces,))?;
        return Ok((indices(&corners, "faces")?.0, lengths));
    }
    let (corners, array) = indices(faces, "faces")?;
    match *array.shape() {
        [count, length] => Ok((corners, vec![length as u32; count])),
        [0] => Ok((corners, Vec::new())),
        _ => Err(wrong_shape(&array, "faces", "(n, corners)")),
    }
}
