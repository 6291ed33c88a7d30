//! `glPushClientAttrib` and `glPopClientAttrib`. A compatibility driver keeps its own stack too.

use glpick::glow;
use glpick::legacy::GlError;

use crate::boundary::arguments::Outcome;
use crate::boundary::types::*;
use crate::calls::arrays::VertexArray;
use crate::images::pixels::PixelStore;

pub(crate) const MAX_CLIENT_DEPTH: usize = 64;

const BUFFER_TARGETS: [GLenum; 2] = [glow::ARRAY_BUFFER, glow::ELEMENT_ARRAY_BUFFER];

/// What one push saved.
pub(crate) struct Pushed {
    pixel_store: Option<PixelStore>,
    arrays: Option<PushedArrays>,
}

struct PushedArrays {
    /// The vertex array object that was bound, and what it held.
    object: GLuint,
    contents: VertexArray,
    texture_unit: GLuint,
    /// The driver's names of the buffers that were bound to [`BUFFER_TARGETS`].
    buffers: [GLuint; 2],
}

impl GlpickContext {
    pub(crate) fn push_client_attrib(&mut self, mask: GLbitfield) -> Outcome {
        const PIXEL_STORE: GLbitfield = 1;
        const VERTEX_ARRAY: GLbitfield = 2;
        if self.client.stack.len() == MAX_CLIENT_DEPTH {
            return Err(GlError::StackOverflow);
        }
        let saves_pixel_store = mask & PIXEL_STORE != 0 && self.emulates();
        let pushed = Pushed {
            pixel_store: saves_pixel_store.then(|| PixelStore::now(self)).flatten(),
            arrays: (mask & VERTEX_ARRAY != 0).then(|| PushedArrays {
                object: self.client.object,
                contents: self.client.bound.clone(),
                texture_unit: self.client.unit,
                buffers: BUFFER_TARGETS.map(|target| self.bound_buffer(target)),
            }),
        };
        self.client.stack.push(pushed);
        Ok(())
    }

    pub(crate) fn pop_client_attrib(&mut self) -> Outcome {
        let pushed = self.client.stack.pop().ok_or(GlError::StackUnderflow)?;
        pushed.pixel_store.inspect(|modes| self.restore_pixel_store(modes));
        // An object that has been deleted since cannot be bound again, and then nothing comes back.
        let Some(arrays) = pushed.arrays.filter(|arrays| self.client.has_object(arrays.object))
        else {
            return Ok(());
        };
        if let Some(bind) = self.driver.arrays.glBindVertexArray.filter(|_| self.emulates()) {
            // SAFETY: a call with no pointers.
            unsafe { bind(arrays.object) };
        }
        self.client.bind_object(arrays.object);
        (self.client.bound, self.client.unit) = (arrays.contents, arrays.texture_unit);
        if !self.mirrors() {
            BUFFER_TARGETS
                .into_iter()
                .zip(arrays.buffers)
                .for_each(|(target, name)| self.rebind(target, name));
        }
        Ok(())
    }

    /// Binds a buffer by the driver's name, or none if it has been deleted.
    fn rebind(&mut self, target: GLenum, name: GLuint) {
        match self.driver.arrays.glBindBuffer.zip(self.driver.arrays.glIsBuffer) {
            _ if self.bound_buffer(target) == name => {}
            // SAFETY: calls with no pointers.
            Some((bind, exists)) => unsafe {
                bind(target, if exists(name) == 0 { 0 } else { name })
            },
            None => self.buffers.bind(target, if self.buffers.contains(name) { name } else { 0 }),
        }
    }
}
