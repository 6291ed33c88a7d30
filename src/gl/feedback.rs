//! Transform feedback: what a vertex shader makes of some vertices, read back.

use std::ops::Range;

use glow::{HasContext, TRANSFORM_FEEDBACK_BUFFER, TRANSFORM_FEEDBACK_BUFFER_BINDING};

use super::object::Owned;
use super::{Guard, Readback, State, platform};
use crate::{Error, Result};

/// Draws `vertices` as points with the bound program and vertex array, and gives the `vectors`
/// outputs that the program records of each, instance by instance. This waits for the GPU.
pub(crate) fn capture_points(
    gl: &Guard<'_>,
    vertices: Range<u32>,
    instances: u32,
    vectors: usize,
) -> Result<Vec<[f32; 4]>> {
    // A NaN that no arithmetic gives. It shows a draw that GL refused, which we cannot ask about.
    const UNWRITTEN: [u32; 4] = [0x7FD1_CE5A; 4];
    let bytes = vertices.len() * instances as usize * vectors * size_of_val(&UNWRITTEN);
    let Some(last) = bytes.checked_sub(size_of_val(&UNWRITTEN)) else { return Ok(Vec::new()) };
    let _framebuffer = draw_nowhere(gl)?;
    // While it records, the buffer may be bound nowhere else, so each step undoes its bindings.
    let buffer = gl.scoped(|| {
        let mark = bytemuck::bytes_of(&UNWRITTEN);
        // SAFETY: the guard proves a current context, and a new buffer is left bound for copying.
        Readback::new(gl, bytes).inspect(|_| unsafe {
            gl.buffer_sub_data_u8_slice(glow::COPY_READ_BUFFER, last as i32, mark)
        })
    })?;
    let (first, count) = (vertices.start as i32, vertices.len() as i32);
    // SAFETY: the guard proves a current context, and attributes come from buffers.
    let draw = || unsafe { gl.draw_arrays_instanced(glow::POINTS, first, count, instances as i32) };
    gl.scoped(|| record(gl, buffer.name(), draw))?;
    let captured: Vec<[f32; 4]> = buffer.read(gl)?;
    if captured.last().map(|vector| vector.map(f32::to_bits)) == Some(UNWRITTEN) {
        return Err(Error::Driver("it refused the host's draw; glGetError has the cause".into()));
    }
    Ok(captured)
}

/// Some bytes of a buffer of the host's, by way of a copy, since its own may forbid mapping.
pub(crate) fn read_copy(
    gl: &Guard<'_>,
    buffer: glow::Buffer,
    range: Range<usize>,
) -> Result<Vec<u8>> {
    // WebGL copies indices only to another buffer of indices, and forbids no reading.
    if platform::IS_WEBGL {
        return gl.read_buffer_range(buffer, range.start, range.len());
    }
    let copy = Readback::new(gl, range.len())?;
    gl.set(State::Buffer(
        glow::COPY_WRITE_BUFFER,
        glow::COPY_WRITE_BUFFER_BINDING,
        Some(copy.name()),
    ));
    gl.bind_for_copying(buffer);
    let (start, length) = (range.start as i32, range.len() as i32);
    // SAFETY: the guard proves a current context.
    unsafe {
        gl.copy_buffer_sub_data(glow::COPY_READ_BUFFER, glow::COPY_WRITE_BUFFER, start, 0, length);
    }
    copy.read(gl)
}

/// Turns rasterizing off. A draw needs a complete framebuffer even so, and the host may have none.
fn draw_nowhere(gl: &Guard<'_>) -> Result<(Owned<glow::Framebuffer>, Owned<glow::Renderbuffer>)> {
    use glow::*;
    let (framebuffer, pixel) = (gl.new_framebuffer()?, gl.new_renderbuffer()?);
    gl.set(State::Enabled(RASTERIZER_DISCARD, true));
    gl.set(State::DrawFramebuffer(Some(framebuffer.name())));
    gl.set(State::Renderbuffer(Some(pixel.name())));
    // SAFETY: the guard proves a current context.
    unsafe {
        gl.renderbuffer_storage(RENDERBUFFER, RGBA32UI, 1, 1);
        let pixel = Some(pixel.name());
        gl.framebuffer_renderbuffer(DRAW_FRAMEBUFFER, COLOR_ATTACHMENT0, RENDERBUFFER, pixel);
    }
    Ok((framebuffer, pixel))
}

/// Binds a new feedback object in place of the host's, which may be in mid-capture. A context with
/// no such objects gives `None`.
pub(super) fn set_aside(gl: &Guard<'_>) -> Result<Option<Owned<glow::TransformFeedback>>> {
    gl.remember(State::Buffer(TRANSFORM_FEEDBACK_BUFFER, TRANSFORM_FEEDBACK_BUFFER_BINDING, None));
    let ours = gl.context().features.feedback_objects.then(|| gl.new_feedback()).transpose()?;
    Ok(ours.inspect(|ours| gl.set(State::Feedback(Some(ours.name())))))
}

/// Records the points of `draw` in `buffer`, and leaves the host's feedback bindings as they were.
fn record(gl: &Guard<'_>, buffer: glow::Buffer, draw: impl FnOnce()) -> Result<()> {
    use glow::*;
    let _ours = set_aside(gl)?;
    // SAFETY: the guard proves a current context.
    unsafe {
        // Where there are no feedback objects, this binding is the host's.
        let [name, start, size] = [
            TRANSFORM_FEEDBACK_BUFFER_BINDING,
            TRANSFORM_FEEDBACK_BUFFER_START,
            TRANSFORM_FEEDBACK_BUFFER_SIZE,
        ]
        .map(|query| gl.get_parameter_indexed_i32(query, 0));
        let found = platform::named::buffer(name as u32);
        gl.bind_buffer_base(TRANSFORM_FEEDBACK_BUFFER, 0, Some(buffer));
        gl.begin_transform_feedback(POINTS);
        draw();
        gl.end_transform_feedback();
        if found.is_some() && size > 0 {
            gl.bind_buffer_range(TRANSFORM_FEEDBACK_BUFFER, 0, found, start, size);
        } else {
            gl.bind_buffer_base(TRANSFORM_FEEDBACK_BUFFER, 0, found);
        }
    }
    Ok(())
}
