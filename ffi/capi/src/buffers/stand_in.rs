//! Buffer objects where there is no GL.

use std::collections::{BTreeMap, HashMap};

use glpick::glow;
use glpick::legacy::GlError;

use crate::boundary::arguments::{Outcome, count, items, items_mut, write};
use crate::boundary::types::*;

/// The buffer objects of a context with no GL.
#[derive(Default)]
pub(crate) struct Buffers {
    pub(super) stores: BTreeMap<GLuint, Vec<u8>>,
    pub(super) bound: HashMap<GLenum, GLuint>,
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

    pub(super) fn delete(&mut self, name: GLuint) {
        self.stores.remove(&name);
        self.bound.retain(|_, bound| *bound != name);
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
