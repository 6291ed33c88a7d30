//! How a batch lies in GL buffers: its vertex attributes, and where a draw call finds its corners.

use std::mem::offset_of;

use glow::HasContext;

use super::batch::{Run, Vertex};
use super::strokes::Stroke;
use crate::gl::{Guard, separate_mode};
use crate::legacy::state::Extras;

/// The size and the offset of each attribute in a [`Vertex`], in [`Extras`] and in a [`Stroke`].
/// Their locations in the shader follow this order.
const ATTRIBUTES: [&[(i32, usize)]; 3] = [
    &[
        (4, offset_of!(Vertex, position)),
        (1, offset_of!(Vertex, placement)),
        (4, offset_of!(Vertex, colour)),
        (3, offset_of!(Vertex, normal)),
        (4, offset_of!(Vertex, tex_coord)),
    ],
    &[(4, 0), (4, 16), (4, 32), (4, 48), (4, 64)],
    &[(4, offset_of!(Stroke, ends)), (3, offset_of!(Stroke, shift))],
];
const STRIDES: [usize; 3] = [size_of::<Vertex>(), size_of::<Extras>(), size_of::<Stroke>()];

/// Where in a buffer the vertices, the extras and the strokes start, if it has them.
pub(super) type Starts = [Option<usize>; 3];

/// Points the attributes of the bound vertex array into the bound array buffer. Those whose start is
/// the same as `before` are left alone.
pub(super) fn point_attributes(gl: &Guard<'_>, starts: Starts, before: Starts) {
    let attributes = (0..3).flat_map(|part| ATTRIBUTES[part].iter().map(move |it| (part, it)));
    for (location, (part, &(size, offset))) in (0..).zip(attributes) {
        // SAFETY: the guard proves a current context, and the offsets are into a bound buffer.
        unsafe {
            match starts[part] {
                same if same == before[part] => {}
                Some(start) => {
                    let (stride, at) = (STRIDES[part] as i32, (start + offset) as i32);
                    gl.vertex_attrib_pointer_f32(location, size, glow::FLOAT, false, stride, at);
                    gl.enable_vertex_attrib_array(location);
                }
                None => gl.disable_vertex_attrib_array(location),
            }
        }
    }
}

/// Where the corners of a batch's primitives are, in the bound vertex array.
#[derive(Clone, Copy, Debug)]
pub(super) enum Corners {
    /// They are the vertices themselves, from this one on.
    InOrder(usize),
    /// They are indices, from this byte of the element buffer on.
    Indexed(usize),
}

impl Corners {
    /// # Safety
    /// The run must be of the batch that these are the corners of.
    pub unsafe fn draw(self, gl: &Guard<'_>, run: &Run) {
        let (mode, count) = (separate_mode(run.corners), run.indices.len() as i32);
        // SAFETY: the guard proves a current context, and the caller that the buffers hold the run.
        unsafe {
            match self {
                Self::InOrder(first) => {
                    gl.draw_arrays(mode, (first + run.indices.start) as i32, count);
                }
                Self::Indexed(first) => {
                    let offset = first + run.indices.start * size_of::<u32>();
                    gl.draw_elements(mode, count, glow::UNSIGNED_INT, offset as i32);
                }
            }
        }
    }
}
