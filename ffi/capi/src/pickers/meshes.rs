//! Meshes.

use std::mem::MaybeUninit;
use std::sync::RwLock;

use glpick::Mesh;
use glpick::binding::{count_edges, new_mesh};
use glpick::ray::Element;

use super::arrays::{GlpickIndices, GlpickVertices, fill, fill_whole, geometry, items, vertices};
use super::handles::{Kind, create, find, read, write};
use super::outcome::{GlpickResult, Outcome, call, needed, one_of};

/// The kinds of element. A face is a point, segment or polygon as it was given. A midpoint is only
/// for snapping.
pub const GLPICK_FACE: u32 = 0;
pub const GLPICK_EDGE: u32 = 1;
pub const GLPICK_VERTEX: u32 = 2;
pub const GLPICK_MIDPOINT: u32 = 3;

/// Geometry that glpick keeps, with its bounding volume hierarchy. It needs no GL.
pub struct GlpickMesh(pub(super) RwLock<Mesh>);

impl Kind for GlpickMesh {
    fn noun() -> &'static str {
        "mesh"
    }
}

/// A clone, which shares the geometry.
pub(super) fn mesh_of(handle: *const GlpickMesh) -> Outcome<Mesh> {
    Ok(read(&find(handle)?.0).clone())
}

pub(super) fn element(kind: u32) -> Outcome<Element> {
    let kinds = [
        (GLPICK_FACE, Element::Face),
        (GLPICK_EDGE, Element::Edge),
        (GLPICK_VERTEX, Element::Vertex),
    ];
    one_of(kinds, kind, "kind of element")
}

/// Makes a mesh of what glDrawElements would draw or, if `indices` is NULL, glDrawArrays. The
/// arrays are copied. The caller destroys the mesh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickCreateMesh(
    mode: u32,
    vertices: Option<&GlpickVertices>,
    indices: Option<&GlpickIndices>,
    mesh: Option<&mut MaybeUninit<*mut GlpickMesh>>,
) -> GlpickResult {
    create("glpickCreateMesh", mesh, || {
        // SAFETY: the caller's arrays are what it says.
        Ok(GlpickMesh(new_mesh(unsafe { geometry(mode, vertices, indices)? })?.into()))
    })
}

/// Makes a mesh of polygons, convex or not. `lengths` has the number of corners of each, and
/// `corners` their vertices' indices, end to end. The arrays are copied. The caller destroys the
/// mesh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickCreatePolygonMesh(
    positions: Option<&GlpickVertices>,
    corners: *const u32,
    corner_count: usize,
    lengths: *const u32,
    polygon_count: usize,
    mesh: Option<&mut MaybeUninit<*mut GlpickMesh>>,
) -> GlpickResult {
    create("glpickCreatePolygonMesh", mesh, || {
        // SAFETY: the caller's arrays are what it says.
        let (positions, corners, lengths) = unsafe {
            (
                vertices(positions)?,
                items(corners, corner_count, "corners")?,
                items(lengths, polygon_count, "lengths")?,
            )
        };
        Ok(GlpickMesh(Mesh::from_polygons(positions, corners, lengths)?.into()))
    })
}

/// Moves the vertices with these numbers, one for each position. Scenes that have the mesh keep it
/// as it was: see glpickMoveObjectVertices. The arrays are only read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickMoveMeshVertices(
    mesh: *mut GlpickMesh,
    numbers: *const u32,
    positions: Option<&GlpickVertices>,
) -> GlpickResult {
    call("glpickMoveMeshVertices", || {
        // SAFETY: the caller's arrays are what it says.
        let positions = unsafe { vertices(positions)? };
        // SAFETY: as above.
        let numbers = unsafe { items(numbers, positions.len(), "numbers")? };
        Ok(write(&find(mesh)?.0).move_vertices(numbers, positions)?)
    })
}

/// Writes how many faces, edges or vertices a mesh has. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickCountElements(
    mesh: *const GlpickMesh,
    kind: u32,
    count: Option<&mut MaybeUninit<usize>>,
) -> GlpickResult {
    call("glpickCountElements", || {
        let mesh = mesh_of(mesh)?;
        needed(count, "count")?.write(match element(kind)? {
            Element::Face => mesh.face_count(),
            Element::Edge => count_edges(&mesh)?,
            _ => mesh.vertex_count(),
        });
        Ok(())
    })
}

/// Writes a vertex's x, y and z, in the mesh's own space, to the caller's array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickGetVertex(
    mesh: *const GlpickMesh,
    number: u32,
    position: *mut f64,
) -> GlpickResult {
    call("glpickGetVertex", || {
        // SAFETY: the caller's arrays are what it says.
        unsafe { fill(position, 3, mesh_of(mesh)?.vertex(number)?.to_array(), "position") }
    })
}

/// Writes the numbers of the vertices round a face, or of an edge's two, to the caller's array.
/// `count` gets how many there are, even if they do not fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickGetElementVertices(
    mesh: *const GlpickMesh,
    kind: u32,
    number: u32,
    vertices: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> GlpickResult {
    call("glpickGetElementVertices", || {
        let mesh = mesh_of(mesh)?;
        let found: Vec<u32> = match element(kind)? {
            Element::Face => mesh.face(number)?,
            Element::Edge => mesh.edge(number)?.into(),
            _ => mesh.vertex(number).map(|_| vec![number])?,
        };
        needed(count, "count")?.write(found.len());
        // SAFETY: the caller's arrays are what it says.
        unsafe { fill_whole(vertices, capacity, &found) }
    })
}
