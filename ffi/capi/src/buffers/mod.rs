//! Buffer objects, and reading them back from the driver.

pub(crate) mod copies;
mod stand_in;
pub mod writes;

use std::borrow::Cow;
use std::iter;
use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::OnceLock;

use glpick::binding::ask_for_huge_pages;
use glpick::glow::{self, HasContext};
use glpick::legacy::GlError;

pub(crate) use self::stand_in::Buffers;
use crate::boundary::arguments::{Outcome, count, items, items_mut};
use crate::boundary::types::*;
use crate::calls::names::Object;
use crate::driver::{Host, Profile};

/// A buffer object that some vertex array lies in.
pub(crate) struct Attached {
    /// The driver's name.
    pub name: GLuint,
    /// What the buffer held when its name was deleted.
    pub after_deletion: OnceLock<Vec<u8>>,
}

/// What the pointer of a call points into.
#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    Client,
    /// The pointer is an offset into the buffer that is bound to this target.
    Bound(GLenum),
    /// The pointer is an offset into this buffer.
    Buffer(&'a Attached),
}

/// Where the bytes of a buffer are.
enum Contents<'a> {
    Here(&'a [u8]),
    /// In the buffer that is bound to this target.
    Driver(&'a Host, GLenum),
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
        let Place::Bound(target) = self.place_for(target) else {
            return Err(GlError::InvalidOperation);
        };
        let (at, size) = (count(at)?, count(size)?);
        let bytes = self.read_ranges(Place::Bound(target), iter::once(at..at + size))?;
        // SAFETY: `data` is under OpenGL's contract.
        unsafe { items_mut(data.cast(), size)?.copy_from_slice(&bytes) };
        Ok(())
    }

    /// `glDeleteBuffers`. A buffer lives on for the arrays of vertex array objects that are not bound,
    /// and for those on the client's stack. The driver would not show it any more, so it is copied.
    ///
    /// # Safety
    /// `names` must be null, or hold `n` names.
    pub(crate) unsafe fn delete_buffers(&mut self, n: GLsizei, names: *const GLuint) -> Outcome {
        // SAFETY: the caller's promise.
        let released = unsafe { self.release_names(Object::Buffer, n, names) };
        for &name in released.iter().flatten() {
            if let Some(attached) = self.client.detach(name) {
                let size =
                    self.with_buffer(Place::Buffer(&attached), |_, size| Ok(size)).unwrap_or(0);
                let contents = self.read_ranges(Place::Buffer(&attached), iter::once(0..size));
                attached.after_deletion.get_or_init(|| contents.unwrap_or_default());
            }
            self.buffers.delete(name);
            writes::deleted(name);
        }
        if let Some(delete) = self.driver.arrays.glDeleteBuffers {
            // SAFETY: the caller's promise. A driver refuses what was refused here.
            unsafe { delete(n, released.as_ref().map_or(names, Vec::as_ptr)) };
        }
        released.map(drop)
    }

    /// Where the pointer of a call lies that reads from the buffer bound to `target`, if one is.
    pub(crate) fn place_for(&self, target: GLenum) -> Place<'static> {
        if self.bound_buffer(target) == 0 { Place::Client } else { Place::Bound(target) }
    }

    /// The driver is asked, since vertex array objects and other libraries change its bindings.
    pub(crate) fn bound_buffer(&self, target: GLenum) -> GLuint {
        // A driver older than OpenGL 1.5, or 2.1 for pixels, has no such binding to ask for.
        let is_for_pixels = [glow::PIXEL_PACK_BUFFER, glow::PIXEL_UNPACK_BUFFER].contains(&target);
        let Some(gl) = self
            .host
            .as_ref()
            .filter(|_| self.version() >= if is_for_pixels { (2, 1) } else { (1, 5) })
        else {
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

    /// The bytes at `range` from `pointer`. Gives nothing for a null pointer, or a range that leaves
    /// the buffer.
    ///
    /// # Safety
    /// In the client's memory, the range must be readable for as long as the result is kept.
    pub(crate) unsafe fn bytes<'a>(
        &self,
        place: Place<'_>,
        pointer: *const c_void,
        range: Range<usize>,
    ) -> Option<Cow<'a, [u8]>> {
        if let Place::Client = place {
            // SAFETY: the caller's promise.
            let all = unsafe { items(pointer.cast::<u8>(), range.end).ok()? };
            return (!pointer.is_null()).then(|| Cow::Borrowed(&all[range]));
        }
        let range =
            pointer.addr().checked_add(range.start)?..pointer.addr().checked_add(range.end)?;
        self.read_ranges(place, iter::once(range)).ok().map(Cow::Owned)
    }

    /// Copies some ranges of a buffer, end to end. One buffer may hold several arrays and can be
    /// mapped only once, so none is borrowed.
    pub(crate) fn read_ranges(
        &self,
        place: Place<'_>,
        ranges: impl Iterator<Item = Range<usize>> + Clone,
    ) -> Outcome<Vec<u8>> {
        self.with_buffer(place, |contents, size| {
            let mut bytes = Vec::new();
            let Some(span) = ranges.clone().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
            else {
                return Ok(bytes);
            };
            if span.end > size {
                return Err(GlError::InvalidOperation);
            }
            bytes
                .try_reserve_exact(ranges.clone().map(|range| range.len()).sum())
                .map_err(|_| GlError::OutOfMemory)?;
            // A large copy gets new memory for each pick, and small pages would triple its time.
            ask_for_huge_pages(bytes.spare_capacity_mut());
            let ranges = ranges.filter(|range| !range.is_empty());
            match contents {
                Contents::Here(all) => ranges.for_each(|range| bytes.extend(&all[range])),
                Contents::Driver(..) if span.is_empty() => {}
                // SAFETY: the buffer is bound and not mapped, and the ranges lie within it.
                Contents::Driver(gl, target) if self.profile == Profile::Es => unsafe {
                    self.buffer_reads.update(|reads| reads + 1);
                    let mapped = gl.map_buffer_range(
                        target,
                        span.start as i32,
                        span.len() as i32,
                        glow::MAP_READ_BIT,
                    );
                    let mapped =
                        items(mapped.cast_const(), span.len()).map_err(|_| GlError::OutOfMemory)?;
                    ranges.for_each(|range| {
                        bytes.extend(&mapped[range.start - span.start..range.end - span.start])
                    });
                    gl.unmap_buffer(target);
                },
                Contents::Driver(gl, target) => ranges.for_each(|range| {
                    self.buffer_reads.update(|reads| reads + 1);
                    let start = bytes.len();
                    bytes.resize(start + range.len(), 0);
                    // SAFETY: as above.
                    unsafe {
                        gl.get_buffer_sub_data(target, range.start as i32, &mut bytes[start..])
                    };
                }),
            }
            Ok(bytes)
        })
    }

    /// Whether a buffer is mapped, or cannot be reached.
    fn is_mapped(&self, place: Place<'_>) -> bool {
        let ask = |contents: Contents<'_>, _| match contents {
            Contents::Driver(gl, target) => {
                // SAFETY: a query of one number, about a buffer that is bound.
                Ok(unsafe { gl.get_buffer_parameter_i32(target, glow::BUFFER_MAPPED) } != 0)
            }
            Contents::Here(_) => Ok(false),
        };
        self.with_buffer(place, ask).unwrap_or(true)
    }

    /// Gives `read` a buffer that can be read, and its size in bytes.
    ///
    /// `glIsBuffer` is never called. Mesa refuses it after a draw in a list that runs as it is compiled.
    fn with_buffer<T>(
        &self,
        place: Place<'_>,
        read: impl FnOnce(Contents<'_>, usize) -> Outcome<T>,
    ) -> Outcome<T> {
        let (name, target) = match place {
            Place::Client => return Err(GlError::InvalidOperation),
            Place::Bound(target) => (self.bound_buffer(target), target),
            Place::Buffer(attached) => match attached.after_deletion.get() {
                Some(contents) => return read(Contents::Here(contents), contents.len()),
                None => (attached.name, glow::ARRAY_BUFFER),
            },
        };
        let Some(gl) = &self.host else {
            let contents = self.buffers.stores.get(&name).ok_or(GlError::InvalidOperation)?;
            return read(Contents::Here(contents), contents.len());
        };
        let before = self.bound_buffer(target);
        // SAFETY: the context is current, and each query is of one number.
        unsafe {
            let bind = |name| gl.bind_buffer(target, NonZeroU32::new(name).map(glow::NativeBuffer));
            let number = |query| gl.get_buffer_parameter_i32(target, query) as u32;
            let borrows_binding = before != name;
            if borrows_binding {
                bind(name);
            }
            // Another context may have deleted the buffer, and core then refuses its name.
            let is_bound = !borrows_binding || self.bound_buffer(target) == name;
            let is_locked = || {
                number(glow::BUFFER_MAPPED) != 0
                    && number(glow::BUFFER_ACCESS_FLAGS) & glow::MAP_PERSISTENT_BIT == 0
            };
            let result = match is_bound && !is_locked() {
                true => read(Contents::Driver(gl, target), number(glow::BUFFER_SIZE) as usize),
                false => Err(GlError::InvalidOperation),
            };
            if borrows_binding {
                bind(before);
            }
            result
        }
    }
}
