//! GL objects that cannot leak.
//!
//! A dropped object waits in its `Gl` until the context is known to be current, and is deleted
//! then. Every context hands out the same names, so a marker buffer tells ours from another that
//! may be current instead.

use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glow::HasContext;
use rustc_hash::FxHashSet;

use super::{Gl, Guard, platform};
use crate::{Error, Result};

/// Gives each kind of GL object a constructor on the guard, and a way to be deleted.
macro_rules! kinds {
    ($($kind:ident: $new:ident, $create:ident, $delete:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        enum AnyObject { $($kind(glow::$kind),)* }

        impl AnyObject {
            unsafe fn delete(self, gl: &glow::Context) {
                // SAFETY: as for `Registry::collect`.
                unsafe { match self { $(Self::$kind(name) => gl.$delete(name),)* } }
            }
        }

        impl Guard<'_> {$(
            pub fn $new(&self) -> Result<Owned<glow::$kind>> {
                // SAFETY: the guard proves a current context.
                let name = unsafe { self.$create() }.map_err(Error::Driver)?;
                self.context().registry.register(self, name, AnyObject::$kind(name))
            }
        )*}
    };
}

kinds! {
    Buffer: new_buffer, create_buffer, delete_buffer;
    Fence: new_fence, create_fence, delete_sync;
    Framebuffer: new_framebuffer, create_framebuffer, delete_framebuffer;
    Program: new_program, create_program, delete_program;
    Renderbuffer: new_renderbuffer, create_renderbuffer, delete_renderbuffer;
    Texture: new_texture, create_texture, delete_texture;
    TransformFeedback: new_feedback, create_transform_feedback, delete_transform_feedback;
    VertexArray: new_vertex_array, create_vertex_array, delete_vertex_array;
}

impl Guard<'_> {
    /// Gives a fence the shape of the other constructors.
    unsafe fn create_fence(&self) -> Result<glow::Fence, String> {
        // SAFETY: the guard proves a current context.
        unsafe { self.fence_sync(glow::SYNC_GPU_COMMANDS_COMPLETE, 0) }
    }
}

// SAFETY: a fence is a pointer only in type. It is an opaque name, valid on whichever thread its
// context is current.
unsafe impl Send for AnyObject {}
// SAFETY: as for `Send`.
unsafe impl Sync for AnyObject {}

/// Tracks the GL objects of one context, and deletes the dropped ones.
#[derive(Clone, Debug, Default)]
pub(super) struct Registry(Arc<Mutex<Entries>>);

#[derive(Debug, Default)]
struct Entries {
    /// Objects that have been made and not yet deleted.
    alive: FxHashSet<AnyObject>,
    /// Those that were dropped, and wait for their context to be current.
    dropped: Vec<AnyObject>,
    /// There for as long as any object is alive.
    marker: Option<Marker>,
}

/// Every context hands out the same names, so ours would mean other objects in another. A buffer
/// of an odd size of our own tells our context from the rest.
#[derive(Clone, Copy, Debug)]
struct Marker {
    buffer: glow::Buffer,
    size: i32,
}

impl Marker {
    fn new(gl: &Guard<'_>) -> Result<Self> {
        static COUNT: AtomicU8 = AtomicU8::new(0);
        let size = 1001 + 2 * i32::from(COUNT.fetch_add(1, Ordering::Relaxed));
        // SAFETY: the guard proves a current context.
        unsafe {
            let buffer = gl.create_buffer().map_err(Error::Driver)?;
            gl.bind_for_copying(buffer);
            gl.buffer_data_size(glow::COPY_READ_BUFFER, size, glow::STATIC_DRAW);
            Ok(Self { buffer, size })
        }
    }

    fn is_in(self, gl: &glow::Context) -> bool {
        // SAFETY: with no context, or a lost one, these calls do nothing and the size stays zero.
        unsafe {
            gl.is_buffer(self.buffer) && {
                let bound = gl.get_parameter_buffer(glow::COPY_READ_BUFFER_BINDING);
                gl.bind_buffer(glow::COPY_READ_BUFFER, Some(self.buffer));
                let size = gl.get_buffer_parameter_i32(glow::COPY_READ_BUFFER, glow::BUFFER_SIZE);
                gl.bind_buffer(glow::COPY_READ_BUFFER, bound);
                size == self.size
            }
        }
    }
}

impl Registry {
    /// Checks that a context is current and is the objects' own, and deletes those that were dropped.
    pub fn collect(&self, context: &Gl) -> Result<()> {
        let (gl, entries) = (context.glow(), &mut *self.entries());
        let Some(marker) = entries.marker else { return context.check_current() };
        // SAFETY: once the marker has been found, the objects' context is current.
        unsafe {
            if platform::calls_would_crash() || !marker.is_in(gl) {
                return Err(Error::NoContext);
            }
            for object in entries.dropped.drain(..) {
                // A host may have left a `HostProgram` in use, and GL would then keep it.
                if let AnyObject::Program(name) = object
                    && gl.get_parameter_program(glow::CURRENT_PROGRAM) == Some(name)
                {
                    gl.use_program(None);
                }
                object.delete(gl);
                entries.alive.remove(&object);
            }
            if entries.alive.is_empty() {
                gl.delete_buffer(marker.buffer);
                entries.marker = None;
            }
        }
        Ok(())
    }

    /// Whether a buffer has been made here and not yet deleted. The marker counts too.
    pub fn has_buffer(&self, buffer: glow::Buffer) -> bool {
        let entries = self.entries();
        entries.marker.is_some_and(|marker| marker.buffer == buffer)
            || entries.alive.contains(&AnyObject::Buffer(buffer))
    }

    /// Whether a texture has been made here and not yet deleted.
    pub fn has_texture(&self, texture: glow::Texture) -> bool {
        self.entries().alive.contains(&AnyObject::Texture(texture))
    }

    fn register<T>(&self, gl: &Guard<'_>, name: T, erased: AnyObject) -> Result<Owned<T>> {
        let mut entries = self.entries();
        if entries.marker.is_none() {
            entries.marker = Some(Marker::new(gl)?);
        }
        entries.alive.insert(erased);
        Ok(Owned { name, erased, registry: self.clone() })
    }

    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A GL object that is deleted some time after it is dropped.
#[derive(Debug)]
pub(crate) struct Owned<T> {
    name: T,
    erased: AnyObject,
    registry: Registry,
}

impl<T: Copy> Owned<T> {
    pub fn name(&self) -> T {
        self.name
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        self.registry.entries().dropped.push(self.erased);
    }
}
