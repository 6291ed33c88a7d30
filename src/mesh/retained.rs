//! Geometry that glpick keeps.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::geometry::Extent;
use super::vertices::Format;
use super::{Geometry, Indices, Mode, Vertices};

/// A copy of some [`Geometry`], kept from pick to pick with what speeds them up.
///
/// It needs no GL, any picker on any thread can use it, and clones share the data.
#[derive(Clone, Debug)]
pub struct Mesh(Arc<Stored>);

#[derive(Debug)]
struct Stored {
    id: u64,
    mode: Mode,
    positions: Vec<u32>,
    format: Format,
    stride: usize,
    count: usize,
    indices: Option<Vec<u32>>,
    extent: Extent,
}

impl Mesh {
    /// Copies the indices, and the range of positions that they use, at its own precision.
    pub fn new(geometry: Geometry<'_>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let used = geometry.used();
        let (positions, stride) = geometry.vertices.pack(used.clone());
        Self(Arc::new(Stored {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            mode: geometry.mode,
            positions,
            format: geometry.vertices.format,
            stride,
            count: used.len(),
            indices: geometry.indices.map(|indices| indices.counted_from(used.start as u32)),
            extent: Extent {
                all_drawn: geometry.draws_all(),
                first_used: 0,
                end_used: used.len(),
                ..geometry.extent
            },
        }))
    }

    /// A number that no other mesh has had or will have.
    pub(crate) fn id(&self) -> u64 {
        self.0.id
    }
}

impl<'a> From<&'a Mesh> for Geometry<'a> {
    #[inline]
    fn from(mesh: &'a Mesh) -> Self {
        let Stored { mode, format, stride, count, extent, .. } = *mesh.0;
        let bytes = bytemuck::cast_slice(&mesh.0.positions);
        Self {
            mode,
            vertices: Vertices { bytes, stride, count, format },
            indices: mesh.0.indices.as_deref().map(Indices::U32),
            extent,
            mesh: Some(mesh),
        }
    }
}
