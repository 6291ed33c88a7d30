//! Meshes and vertices, for callers that must get an error where Rust would abort.

use glam::DVec3;

use crate::{Error, Geometry, Mesh, Result, Vertices};

/// As [`Mesh::new`], and fails if there is no memory for the copy.
pub fn new_mesh(geometry: Geometry<'_>) -> Result<Mesh> {
    Mesh::try_new(geometry).ok_or(Error::OutOfMemory)
}

/// As [`Mesh::edge_count`], and fails if there is no memory to number the edges.
pub fn count_edges(mesh: &Mesh) -> Result<usize> {
    mesh.check_room_for_edges().map(|()| mesh.edge_count())
}

/// One of the vertices, divided by its w. `at` must be less than their number.
pub fn point_of(vertices: &Vertices<'_>, at: usize) -> DVec3 {
    vertices.get(at).project()
}
