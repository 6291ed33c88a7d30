//! Buffer objects: reading the driver's, and standing in for them where there is no GL.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU32;
use std::ops::Range;

use glpick::glow::{self, HasContext};
use glpick::legacy::GlError;

use crate::boundary::arguments::{Outcome, count, items, items_mut, write};
use crate::boundary::types::*;
use crate::driver::{Host, Profile};

/// The buffer objects of a context with no GL.
#[derive(Default)]
pub(crate) struct Buffers {
    stores: BTreeMap<GLuint, Vec<u8>>,
    bound: HashMap<GLenum, GLuint>,
}

impl Buffers {
    pub unsafe fn generate(&mut self, n: GLsizei, names: *mut GLuint) -> Outcome {
        let last = self.stores.last_key_value().map_or(0, |(&name, _)| name);
        let mut unused = (last..=GLuint::MAX).skip(1).chain(1..last);
        // SAFETY: OpenGL's contract.
        for name in unsafe { items_mut(names, count(n)?)? } {
            *name = unused.find(|name| !self.contains(*name)).ok_or(GlError::OutOfMemory)?;
            self.stores.insert(*name, Vec::new());
        }
        Ok(())
    }

    pub unsafe fn delete(&mut self, n: GLsizei, names: *const GLuint) -> Outcome {
        // SAFETY: OpenGL's contract.
        for name in unsafe { items(names, count(n)?)? } {
            self.stores.remove(name);
            self.bound.retain(|_, bound| bound != name);
        }
        Ok(())
    }

    pub fn contains(&self, name: GLuint) -> bool {
        self.stores.contains_key(&name)
    }

    pub fn bind(&mut self, target: GLenum, name: GLuint) {
        self.bound.insert(target, name);
        if name != 0 {
            self.stores.entry(name).or_default();
        }
    }

    pub fn store(&mut self, target: GLenum) -> Outcome<&mut Vec<u8>> {
        let name = self.bound.get(&target).ok_or(GlError::InvalidOperation)?;
        self.stores.get_mut(name).ok_or(GlError::InvalidOperation)
    }

    pub fn part(&mut self, target: GLenum, offset: isize, size: isize) -> Outcome<&mut [u8]> {
        let (offset, size) = (count(offset)?, count(size)?);
        self.store(target)?.get_mut(offset..offset + size).ok_or(GlError::InvalidValue)
    }

    pub unsafe fn allocate(&mut self, target: GLenum, size: isize, data: *const c_void) -> Outcome {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(count(size)?).map_err(|_| GlError::OutOfMemory)?;
        bytes.resize(count(size)?, 0);
        *self.store(target)? = bytes;
        // SAFETY: OpenGL's contract.
        if data.is_null() { Ok(()) } else { unsafe { self.write(target, 0, size, data) } }
    }

    pub unsafe fn write(
        &mut self,
        target: GLenum,
        at: isize,
        size: isize,
        data: *const c_void,
    ) -> Outcome {
        let part = self.part(target, at, size)?;
        // SAFETY: OpenGL's contract.
        part.copy_from_slice(unsafe { items(data.cast(), part.len())? });
        Ok(())
    }

    pub unsafe fn parameter(&mut self, target: GLenum, name: GLenum, value: *mut GLint) -> Outcome {
        let size = self.store(target)?.len() as GLint;
        // SAFETY: OpenGL's contract.
        unsafe {
            write(value, [(name == glow::BUFFER_SIZE).then_some(size).ok_or(GlError::InvalidEnum)?])
        }
    }
}

impl GlpickContext {
    /// `glMapBuffer`, which ES has only for ranges.
    pub(crate) fn map_buffer(&mut self, target: GLenum, access: GLenum) -> Outcome<*mut c_void> {
        let access = match access {
            glow::READ_ONLY => glow::MAP_READ_BIT,
            glow::WRITE_ONLY => glow::MAP_WRITE_BIT,
            glow::READ_WRITE => glow::MAP_READ_BIT | glow::MAP_WRITE_BIT,
            _ => return Err(GlError::InvalidEnum),
        };
        let Some(gl) = self.host.as_ref() else {
            return Ok(self.buffers.store(target)?.as_mut_ptr().cast());
        };
        // SAFETY: as in `bound_buffer`.
        unsafe {
            let size = gl.get_buffer_parameter_i32(target, glow::BUFFER_SIZE);
            Ok(gl.map_buffer_range(target, 0, size, access).cast())
        }
    }

    /// `glGetBufferSubData`, which ES lacks.
    pub(crate) unsafe fn read_buffer(
        &mut self,
        target: GLenum,
        at: isize,
        size: isize,
        data: *mut c_void,
    ) -> Outcome {
        let buffer = NonZeroU32::new(self.bound_buffer(target)).ok_or(GlError::InvalidOperation)?;
        let (at, size) = (count(at)?, count(size)?);
        // SAFETY: a buffer is named, and `data` is under OpenGL's contract.
        unsafe {
            let bytes = self.bytes(buffer.get(), std::ptr::null(), at..at + size);
            items_mut(data.cast(), size)?.copy_from_slice(&bytes.ok_or(GlError::InvalidValue)?);
        }
        Ok(())
    }

    /// The driver is asked, since vertex array objects and other libraries change its bindings.
    pub(crate) fn bound_buffer(&self, target: GLenum) -> GLuint {
        let Some(gl) = &self.host else {
            return self.buffers.bound.get(&target).copied().unwrap_or(0);
        };
        let binding = match target {
            glow::ARRAY_BUFFER => glow::ARRAY_BUFFER_BINDING,
            glow::ELEMENT_ARRAY_BUFFER => glow::ELEMENT_ARRAY_BUFFER_BINDING,
            glow::PIXEL_PACK_BUFFER => glow::PIXEL_PACK_BUFFER_BINDING,
            glow::PIXEL_UNPACK_BUFFER => glow::PIXEL_UNPACK_BUFFER_BINDING,
            glow::UNIFORM_BUFFER => glow::UNIFORM_BUFFER_BINDING,
            glow::TRANSFORM_FEEDBACK_BUFFER => glow::TRANSFORM_FEEDBACK_BUFFER_BINDING,
            // The copy targets are their own queries.
            other => other,
        };
        // SAFETY: the GL context is current whenever its glpick context is.
        unsafe { gl.get_parameter_i32(binding) as GLuint }
    }

    /// The bytes at `range` from `pointer`, which is an offset into `buffer` unless that is 0.
    /// Gives nothing for a null pointer, or a range that leaves the buffer.
    ///
    /// # Safety
    /// With no buffer, the range must be readable for as long as the result is kept.
    pub(crate) unsafe fn bytes<'a>(
        &self,
        buffer: GLuint,
        pointer: *const c_void,
        range: Range<usize>,
    ) -> Option<Cow<'a, [u8]>> {
        if buffer == 0 {
            // SAFETY: the caller's promise.
            let all = unsafe { items(pointer.cast::<u8>(), range.end).ok()? };
            return (!pointer.is_null()).then(|| Cow::Borrowed(&all[range]));
        }
        let range =
            pointer.addr().checked_add(range.start)?..pointer.addr().checked_add(range.end)?;
        match &self.host {
            // SAFETY: as in `bound_buffer`.
            Some(gl) => unsafe { download(gl, self.profile, buffer, range) },
            None => self.buffers.stores.get(&buffer)?.get(range).map(<[u8]>::to_vec),
        }
        .map(Cow::Owned)
    }
}

/// A copy, because one buffer may hold several arrays and can be mapped only once.
unsafe fn download(
    gl: &Host,
    profile: Profile,
    name: GLuint,
    range: Range<usize>,
) -> Option<Vec<u8>> {
    const TARGET: u32 = glow::ARRAY_BUFFER;
    let buffer = glow::NativeBuffer(NonZeroU32::new(name)?);
    // SAFETY: the context is current, and the range is checked against the buffer's size.
    unsafe {
        if !gl.is_buffer(buffer) {
            return None;
        }
        let before = gl.get_parameter_buffer(glow::ARRAY_BUFFER_BINDING);
        gl.bind_buffer(TARGET, Some(buffer));
        let size = gl.get_buffer_parameter_i32(TARGET, glow::BUFFER_SIZE);
        let access = || gl.get_buffer_parameter_i32(TARGET, glow::BUFFER_ACCESS_FLAGS) as u32;
        let locked = gl.get_buffer_parameter_i32(TARGET, glow::BUFFER_MAPPED) != 0
            && access() & glow::MAP_PERSISTENT_BIT == 0;
        let bytes = if locked || range.end > size as usize {
            None
        } else if profile == Profile::Es && !range.is_empty() {
            let (offset, length) = (range.start as i32, range.len() as i32);
            let mapped = gl.map_buffer_range(TARGET, offset, length, glow::MAP_READ_BIT);
            let bytes = items(mapped.cast_const(), range.len()).map(<[u8]>::to_vec).ok();
            bytes.inspect(|_| gl.unmap_buffer(TARGET))
        } else {
            let mut bytes = vec![0; range.len()];
            if !bytes.is_empty() {
                gl.get_buffer_sub_data(TARGET, range.start as i32, &mut bytes);
            }
            Some(bytes)
        };
        gl.bind_buffer(TARGET, before);
        bytes
    }
}
