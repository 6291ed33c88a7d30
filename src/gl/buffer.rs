//! Reading buffers back, and knowing when that will not stall.

use bytemuck::Pod;
use glow::HasContext;

use super::object::Owned;
use super::{Guard, State};
use crate::{Error, Result};

/// A buffer for the GPU to fill and the CPU to read.
#[derive(Debug)]
pub(crate) struct Readback {
    buffer: Owned<glow::Buffer>,
    bytes: usize,
}

impl Readback {
    pub fn new(gl: &Guard<'_>, bytes: usize) -> Result<Self> {
        Error::check_limit("bytes in one readback", bytes, i32::MAX as usize)?;
        let buffer = gl.new_buffer()?;
        gl.bind_for_copying(buffer.name());
        // SAFETY: the guard proves a current context.
        unsafe { gl.buffer_data_size(glow::COPY_READ_BUFFER, bytes as i32, glow::STREAM_READ) };
        Ok(Self { buffer, bytes })
    }

    pub fn name(&self) -> glow::Buffer {
        self.buffer.name()
    }

    /// All of it. This waits if the GPU has not yet written it.
    pub fn read<T: Pod>(&self, gl: &Guard<'_>) -> Result<Vec<T>> {
        gl.read_buffer_range(self.name(), 0, self.bytes / size_of::<T>())
    }
}

impl Guard<'_> {
    /// Copies `count` items from a buffer, starting `offset` bytes in. ES has no
    /// `glGetBufferSubData`, so this maps it.
    pub fn read_buffer_range<T: Pod>(
        &self,
        buffer: glow::Buffer,
        offset: usize,
        count: usize,
    ) -> Result<Vec<T>> {
        let bytes = count.saturating_mul(size_of::<T>());
        Error::check_limit(
            "bytes in one readback",
            offset.saturating_add(bytes),
            i32::MAX as usize,
        )?;
        if bytes == 0 {
            return Ok(Vec::new());
        }
        self.bind_for_copying(buffer);
        // SAFETY: the guard proves a current context. A mapping is as long as was asked, and is
        // read only before it is unmapped.
        unsafe {
            let start = self.map_buffer_range(
                glow::COPY_READ_BUFFER,
                offset as i32,
                bytes as i32,
                glow::MAP_READ_BIT,
            );
            if start.is_null() {
                return Err(Error::Driver(format!("it cannot map {bytes} bytes of a buffer")));
            }
            let mut items: Vec<T> = vec![T::zeroed(); count];
            bytemuck::cast_slice_mut(&mut items)
                .copy_from_slice(std::slice::from_raw_parts(start, bytes));
            self.unmap_buffer(glow::COPY_READ_BUFFER);
            Ok(items)
        }
    }

    /// Binds a buffer to `GL_COPY_READ_BUFFER`, which no draw looks at.
    pub fn bind_for_copying(&self, buffer: glow::Buffer) {
        self.set(State::Buffer(
            glow::COPY_READ_BUFFER,
            glow::COPY_READ_BUFFER_BINDING,
            Some(buffer),
        ));
    }
}

/// A place in the stream of GL commands.
#[derive(Debug)]
pub(crate) struct Fence(Owned<glow::Fence>);

// SAFETY: a fence is an opaque name, and is used only under a guard.
unsafe impl Send for Fence {}

impl Fence {
    /// Marks the commands so far, and sends them on their way.
    pub fn new(gl: &Guard<'_>) -> Result<Self> {
        let fence = gl.new_fence()?;
        // SAFETY: the guard proves a current context.
        unsafe { gl.flush() };
        Ok(Self(fence))
    }

    /// Whether the GPU has got this far. This never waits.
    pub fn is_passed(&self, gl: &Guard<'_>) -> Result<bool> {
        // SAFETY: the guard proves a current context.
        match unsafe { gl.client_wait_sync(self.0.name(), 0, 0) } {
            glow::ALREADY_SIGNALED | glow::CONDITION_SATISFIED => Ok(true),
            glow::TIMEOUT_EXPIRED => Ok(false),
            _ => Err(Error::NoContext),
        }
    }
}
