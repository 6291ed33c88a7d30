//! The host's GL context, and what it can do.

use std::ffi::{CStr, c_void};
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use glow::HasContext;

use super::features::Features;
use super::indexed::IndexedExtensions;
use super::object::Registry;
use super::{Guard, platform};
use crate::error::panic_message;
use crate::{Error, Result};

/// A GL context that pickers can use: OpenGL 3.3 or OpenGL ES 3.0, or later.
///
/// Clones are cheap and share the context. The context must be current whenever a picker uses it.
#[derive(Clone)]
pub struct Gl {
    glow: Arc<glow::Context>,
    pub(crate) features: Features,
    pub(super) indexed: IndexedExtensions,
    /// `glLogicOp`, which glow lacks, if the context has it and there was a loader to ask.
    pub(crate) logic_op: Option<LogicOp>,
    pub(super) registry: Registry,
}

type LogicOp = unsafe extern "system" fn(operation: u32);

impl Gl {
    /// Wraps the host's own glow context.
    ///
    /// glow lacks the functions with which extensions of OpenGL ES set one draw buffer or one
    /// viewport. A host that uses those extensions should call [`Self::from_loader`] instead, or a
    /// pick will give every draw buffer or viewport the state of the first.
    ///
    /// # Safety
    /// The context must be current now. Whenever glpick uses it, no other context may be current,
    /// not even one that shares objects with it.
    pub unsafe fn from_glow(glow: impl Into<Arc<glow::Context>>) -> Result<Self> {
        let glow: Arc<glow::Context> = glow.into();
        let version = glow.version();
        let (es, number) = (version.is_embedded, (version.major, version.minor));
        if number < if es { (3, 0) } else { (3, 3) } {
            let api = if es { "OpenGL ES" } else { "OpenGL" };
            return Err(Error::ContextTooOld {
                version: format!("{api} {}.{}", number.0, number.1),
            });
        }
        // SAFETY: the caller promises a current context.
        let features = unsafe { Features::of(&glow) };
        let gl = Self {
            glow,
            features,
            indexed: IndexedExtensions::default(),
            logic_op: None,
            registry: Registry::default(),
        };
        gl.check_current()?;
        Ok(gl)
    }

    /// Loads GL through a function such as `eglGetProcAddress`, for hosts that use another version
    /// of glow or do not use glow.
    ///
    /// # Safety
    /// As for [`Self::from_glow`], and `loader` must give each function's address or null.
    pub unsafe fn from_loader(mut loader: impl FnMut(&CStr) -> *const c_void) -> Result<Self> {
        let mut loader = move |name: &CStr| platform::load(name, &mut loader);
        // SAFETY: the caller's promise.
        unsafe {
            platform::check_context(&mut loader)?;
            catching(|| {
                let gl = Self::from_glow(load_glow(&mut loader)?)?;
                let mut gl = Self { indexed: IndexedExtensions::load(&gl.glow, &mut loader), ..gl };
                gl.load_logic_op(loader);
                Ok(gl)
            })
        }
    }

    /// # Safety
    /// `loader` must give each function's address or null.
    pub(crate) unsafe fn load_logic_op(&mut self, mut loader: impl FnMut(&CStr) -> *const c_void) {
        let address = if self.features.es { std::ptr::null() } else { loader(c"glLogicOp") };
        // SAFETY: that is the function's type, and null becomes `None`.
        self.logic_op = unsafe { std::mem::transmute::<*const c_void, Option<LogicOp>>(address) };
    }

    /// The underlying glow context, for the host's own GL calls.
    pub fn glow(&self) -> &Arc<glow::Context> {
        &self.glow
    }

    /// Deletes the GL objects of pickers that have been dropped.
    ///
    /// Dropping a picker does not delete its objects, because the context may not be current then.
    /// They are deleted by this call, or by the next pick on this `Gl` or a clone of it.
    pub fn release_unused(&self) -> Result<()> {
        self.registry.collect(self)
    }

    /// For the C layer: whether `name` is one of glpick's own buffers, made through this `Gl` or a
    /// clone of it and not yet deleted. It makes no GL call.
    #[doc(hidden)]
    pub fn owns_buffer(&self, name: u32) -> bool {
        platform::named::buffer(name).is_some_and(|buffer| self.registry.has_buffer(buffer))
    }

    /// For the C layer: as [`Self::owns_buffer`], but for a texture.
    #[doc(hidden)]
    pub fn owns_texture(&self, name: u32) -> bool {
        platform::named::texture(name).is_some_and(|texture| self.registry.has_texture(texture))
    }

    pub(crate) fn check_current(&self) -> Result<()> {
        // SAFETY: with no context, or a lost one, a query does nothing and leaves glow's zero.
        let major = || unsafe { self.glow.get_parameter_i32(glow::MAJOR_VERSION) };
        if platform::calls_would_crash() || major() == 0 { Err(Error::NoContext) } else { Ok(()) }
    }

    /// Runs `work` in a neutral state, and then puts the host's state back. All of glpick's GL
    /// calls go through here.
    pub(crate) fn guarded<T>(&self, work: impl FnOnce(&Guard<'_>) -> Result<T>) -> Result<T> {
        self.guarded_as_it_is(|gl| {
            gl.neutralize();
            work(gl)
        })
    }

    /// The same in the state that the host has left, for drawing into its picture.
    pub(crate) fn guarded_as_it_is<T>(
        &self,
        work: impl FnOnce(&Guard<'_>) -> Result<T>,
    ) -> Result<T> {
        catching(|| {
            self.release_unused()?;
            self.check_program_survives()?;
            work(&Guard::new(self))
        })
    }

    /// A program that was deleted while in use goes for good when another is bound.
    fn check_program_survives(&self) -> Result<()> {
        // SAFETY: the context has been found current.
        let doomed = unsafe {
            let program = self.glow.get_parameter_program(glow::CURRENT_PROGRAM);
            program.is_some_and(|name| {
                self.glow.get_program_parameter_i32(name, glow::DELETE_STATUS) != 0
            })
        };
        if doomed { Err(Error::HostProgramDeleted) } else { Ok(()) }
    }
}

/// glow's table of functions is large, and is copied several times on its way to the heap. Inlined,
/// those copies would take up the caller's stack for as long as the caller runs.
///
/// # Safety
/// As for [`Gl::from_loader`].
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
#[inline(never)]
unsafe fn load_glow(loader: &mut dyn FnMut(&CStr) -> *const c_void) -> Result<Arc<glow::Context>> {
    // SAFETY: passed on to the caller.
    Ok(Arc::new(unsafe { glow::Context::from_loader_function_cstr(loader) }))
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
unsafe fn load_glow(_: &mut dyn FnMut(&CStr) -> *const c_void) -> Result<Arc<glow::Context>> {
    Err(Error::Unsupported("GL in a browser without Emscripten"))
}

/// glow panics when a function was not loaded. That must reach our caller as an error.
fn catching<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        Err(Error::Driver(panic_message(&*panic).unwrap_or("glow panicked").to_owned()))
    })
}

impl fmt::Debug for Gl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Gl").field(self.glow.version()).finish()
    }
}
