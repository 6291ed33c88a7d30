//! Buffers that stay mapped, in which small batches are written one after another.
//!
//! An upload through GL costs a driver more than a small draw does. Nothing here waits for the GPU: a
//! full buffer is used again only if its draws are done, and otherwise another is made.

use std::collections::VecDeque;

use bytemuck::{cast_slice, cast_slice_mut};
use glow::HasContext;

use super::batch::{Batch, Vertex};
use super::layout::{Corners, point_attributes};
use crate::Result;
use crate::gl::{Fence, Guard, Mapped, Owned, State};

const BYTES: usize = 1 << 19;

/// How many full buffers are kept to be used again. GL frees any other once its draws are done.
const MOST_KEPT: usize = 16;

/// Each batch starts at a multiple of three vertices, since the shader may find a corner's materials
/// by its number modulo 3.
const ALIGNMENT: usize = 3 * size_of::<Vertex>();

#[derive(Debug)]
pub(super) struct Stream {
    array: Owned<glow::VertexArray>,
    /// Both the vertices and the elements of `array`. It is made for the first batch.
    buffer: Option<Mapped>,
    /// The first byte that no batch has.
    free: usize,
    /// Oldest first, each with a fence after its last draw.
    full: VecDeque<(Mapped, Fence)>,
}

impl Stream {
    /// `None` if the driver cannot draw from a buffer while it is mapped.
    pub fn new(gl: &Guard<'_>) -> Result<Option<Self>> {
        let array = gl.context().features.buffer_storage.then(|| gl.new_vertex_array());
        Ok(array.transpose()?.map(|array| Self {
            array,
            buffer: None,
            free: 0,
            full: VecDeque::new(),
        }))
    }

    /// Writes a batch and binds its vertex array. Returns `None` for a batch that is large or has
    /// more than plain vertices, and if the driver maps nothing.
    pub fn write(&mut self, gl: &Guard<'_>, batch: &Batch) -> Result<Option<Corners>> {
        let vertices: &[u8] = cast_slice(&batch.vertices);
        let is_small = vertices.len() + size_of_val(&batch.indices[..]) <= BYTES / 2;
        if !(is_small && batch.extras.is_empty() && batch.strokes.is_empty()) {
            return Ok(None);
        }
        let indices = if batch.is_in_order() { &[][..] } else { &batch.indices };
        let size = vertices.len() + size_of_val(indices);
        gl.set(State::VertexArray(Some(self.array.name())));
        if self.free + size > BYTES || self.buffer.is_none() {
            self.renew(gl)?;
        }
        let (start, first) = (self.free, self.free / size_of::<Vertex>());
        // SAFETY: the buffer is the bound array's element buffer, and no draw now uses these bytes.
        let room = self.buffer.as_mut().and_then(|buffer| unsafe {
            buffer.bytes(gl, glow::ELEMENT_ARRAY_BUFFER, start..start + size)
        });
        let Some(room) = room else {
            self.buffer = None;
            return Ok(None);
        };
        let (for_vertices, for_indices) = room.split_at_mut(vertices.len());
        for_vertices.copy_from_slice(vertices);
        for (to, index) in cast_slice_mut::<u8, [u8; 4]>(for_indices).iter_mut().zip(indices) {
            *to = (first as u32 + index).to_ne_bytes();
        }
        self.free = (start + size).next_multiple_of(ALIGNMENT);
        Ok(Some(match indices {
            [] => Corners::InOrder(first),
            _ => Corners::Indexed(start + vertices.len()),
        }))
    }

    /// Gives the vertex array, which must be bound, an empty buffer.
    #[cold]
    fn renew(&mut self, gl: &Guard<'_>) -> Result<()> {
        if let Some(buffer) = self.buffer.take() {
            self.full.push_back((buffer, Fence::unsent(gl)?));
        }
        let is_done = self.full.front().map_or(Ok(false), |(_, fence)| fence.is_passed(gl))?;
        let oldest = (is_done || self.full.len() > MOST_KEPT).then(|| self.full.pop_front());
        self.buffer = match oldest.flatten() {
            Some((buffer, _)) if is_done && buffer.exists(gl) => Some(buffer),
            _ => Mapped::new(gl, BYTES)?,
        };
        self.free = 0;
        if let Some(buffer) = &self.buffer {
            gl.bind_vertices(buffer.name());
            point_attributes(gl, [Some(0), None, None], [None; 3]);
            // SAFETY: the guard proves a current context.
            unsafe { gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(buffer.name())) };
        }
        Ok(())
    }
}
