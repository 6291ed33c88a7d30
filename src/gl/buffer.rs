//! Writing buffers in place, reading them back, and knowing when that will not stall.

use std::ops::Range;
use std::ptr::NonNull;

use bytemuck::Pod;
use glow::HasContext;

use super::object::Owned;
use super::{Guard, State};
use crate::{Error, Result};

/// A buffer for the CPU to fill, which stays mapped while the GPU draws from it.
#[derive(Debug)]
pub(crate) struct Mapped {
    buffer: Owned<glow::Buffer>,
    memory: NonNull<[u8]>,
}

// SAFETY: a mapping belongs to its context and to no thread, and is used only under a guard.
unsafe impl Send for Mapped {}

impl Mapped {
    /// Returns `None` if the driver does not map it. The context must have
    /// [buffer storage](super::features::Features::buffer_storage).
    pub fn new(gl: &Guard<'_>, bytes: usize) -> Result<Option<Self>> {
        const ACCESS: u32 = glow::MAP_WRITE_BIT | glow::MAP_PERSISTENT_BIT | glow::MAP_COHERENT_BIT;
        Error::check_limit("bytes in one mapping", bytes, i32::MAX as usize)?;
        let buffer = gl.new_buffer()?;
        gl.bind_vertices(buffer.name());
        // SAFETY: the guard proves a current context.
        let start = unsafe {
            gl.buffer_storage(glow::ARRAY_BUFFER, bytes as i32, None, ACCESS);
            gl.map_buffer_range(glow::ARRAY_BUFFER, 0, bytes as i32, ACCESS)
        };
        let memory = NonNull::new(start).map(|start| NonNull::slice_from_raw_parts(start, bytes));
        Ok(memory.map(|memory| Self { buffer, memory }))
    }

    pub fn name(&self) -> glow::Buffer {
        self.buffer.name()
    }

    /// False if the host has deleted it, so that it cannot be bound.
    pub fn exists(&self, gl: &Guard<'_>) -> bool {
        // SAFETY: the guard proves a current context.
        unsafe { gl.is_buffer(self.name()) }
    }

    /// A part of the buffer, to write to. Returns `None` if the mapping is gone, as it is when the
    /// host has deleted a name that was not its own.
    ///
    /// # Safety
    /// The buffer must have been bound to `target`, and no draw may read that part meanwhile.
    pub unsafe fn bytes<'a>(
        &'a mut self,
        gl: &'a Guard<'_>,
        target: u32,
        part: Range<usize>,
    ) -> Option<&'a mut [u8]> {
        assert!(part.start <= part.end && part.end <= self.memory.len());
        // SAFETY: the guard proves a current context. The part lies in a mapping that still holds.
        unsafe {
            (gl.get_buffer_parameter_i32(target, glow::BUFFER_MAPPED) != 0).then(|| {
                let start = self.memory.cast::<u8>().add(part.start);
                std::slice::from_raw_parts_mut(start.as_ptr(), part.len())
            })
        }
    }
}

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

    /// Binds a buffer to `GL_ARRAY_BUFFER`.
    pub fn bind_vertices(&self, buffer: glow::Buffer) {
        self.set(State::Buffer(glow::ARRAY_BUFFER, glow::ARRAY_BUFFER_BINDING, Some(buffer)));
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
        let fence = Self::unsent(gl)?;
        // SAFETY: the guard proves a current context.
        unsafe { gl.flush() };
        Ok(fence)
    }

    /// Marks the commands so far, and leaves it to the driver when to start on them.
    pub fn unsent(gl: &Guard<'_>) -> Result<Self> {
        gl.new_fence().map(Self)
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
