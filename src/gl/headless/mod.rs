//! A GL context with no window and no display server.

#[cfg_attr(target_vendor = "apple", path = "no_egl.rs")]
mod egl;

use std::ffi::{CStr, c_void};

use crate::{Gl, Result};

/// The kind of context to open. The driver may give a later version than the one named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Profile {
    /// OpenGL 3.3, core profile.
    Core,
    /// OpenGL ES 3.0.
    Es,
    /// OpenGL 3.3 with all that was removed from core, the driver's own `GL_SELECT` included.
    Compatibility,
}

/// A context for tests and tools. It has no default framebuffer, so draw into one of your own.
///
/// It needs an EGL library that lists devices, as Mesa's does. Where there is none, as on macOS and
/// on most Windows machines, opening one fails with [`Error::Headless`](crate::Error::Headless).
#[derive(Debug)]
pub struct Headless {
    gl: Gl,
    context: egl::Context,
}

impl Headless {
    /// Opens a context on the first device that works, and makes it current on this thread.
    pub fn open(profile: Profile) -> Result<Self> {
        egl::Context::open(profile, false).and_then(Self::load)
    }

    /// Opens [`Profile::Core`] where there is one, and otherwise [`Profile::Es`].
    pub fn open_any() -> Result<Self> {
        Self::open(Profile::Core).or_else(|error| Self::open(Profile::Es).map_err(|_| error))
    }

    /// As [`open`](Self::open), but asks for a debug context, for use with `GL_KHR_debug`.
    pub fn open_debug(profile: Profile) -> Result<Self> {
        egl::Context::open(profile, true).and_then(Self::load)
    }

    /// The context, for making pickers and for drawing.
    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// Makes this context current again, after another has been.
    pub fn make_current(&self) -> Result<()> {
        self.context.make_current()
    }

    /// The address of a GL function. EGL has one for any name, so it proves nothing of support.
    pub fn proc_address(&self, name: &CStr) -> *const c_void {
        self.context.proc_address(name)
    }

    fn load(context: egl::Context) -> Result<Self> {
        // SAFETY: the context is current, and EGL's loader gives right addresses.
        let gl = unsafe { Gl::from_loader(|name| context.proc_address(name)) }?;
        Ok(Self { gl, context })
    }
}
