//! GL objects that cannot leak.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glow::HasContext;

use super::Guard;
use crate::{Error, Result};

/// Gives each kind of GL object a constructor on the guard, and a way to be deleted.
macro_rules! kinds {
    ($($kind:ident: $new:ident, $create:ident, $delete:ident;)*) => {
        #[derive(Clone, Copy, Debug)]
        enum AnyObject { $($kind(glow::$kind),)* }

        impl AnyObject {
            unsafe fn delete(self, gl: &glow::Context) {
                // SAFETY: as for `Garbage::collect`.
                unsafe { match self { $(Self::$kind(name) => gl.$delete(name),)* } }
            }
        }

        impl Guard<'_> {$(
            pub fn $new(&self) -> Result<Owned<glow::$kind>> {
                // SAFETY: the guard proves a current context.
                let name = unsafe { self.$create() }.map_err(Error::Driver)?;
                let garbage = self.context().garbage.clone();
                Ok(Owned { name, erased: AnyObject::$kind(name), garbage })
            }
        )*}
    };
}

kinds! {
    Framebuffer: new_framebuffer, create_framebuffer, delete_framebuffer;
    Program: new_program, create_program, delete_program;
    Renderbuffer: new_renderbuffer, create_renderbuffer, delete_renderbuffer;
    Texture: new_texture, create_texture, delete_texture;
    VertexArray: new_vertex_array, create_vertex_array, delete_vertex_array;
}

/// Objects that were dropped, and wait for their context to be current.
#[derive(Clone, Debug, Default)]
pub(super) struct Garbage(Arc<Mutex<Vec<AnyObject>>>);

impl Garbage {
    /// # Safety
    /// The objects' context must be current.
    pub unsafe fn collect(&self, gl: &glow::Context) {
        for object in self.objects().drain(..) {
            // SAFETY: passed on to the caller.
            unsafe { object.delete(gl) };
        }
    }

    fn objects(&self) -> MutexGuard<'_, Vec<AnyObject>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A GL object that is deleted some time after it is dropped.
#[derive(Debug)]
pub(crate) struct Owned<T> {
    name: T,
    erased: AnyObject,
    garbage: Garbage,
}

impl<T: Copy> Owned<T> {
    pub fn name(&self) -> T {
        self.name
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        self.garbage.objects().push(self.erased);
    }
}
