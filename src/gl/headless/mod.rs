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
    /// OpenGL 3.3, compatibility profile, which includes the driver's own `GL_SELECT`.
    Compatibility,
}

/// A GL context with no window, for tests and tools. It has no default framebuffer, so draw into a
/// framebuffer object of your own.
///
/// It needs an EGL library that lists devices, as Mesa's does. Without such a library, as on macOS
/// and on most Windows machines, opening a context fails with
/// [`Error::Headless`](crate::Error::Headless).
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

    /// Opens a [`Profile::Core`] context if possible, and otherwise a [`Profile::Es`] context.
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

    /// Makes this context current on this thread again, after another context has been made
    /// current.
    pub fn make_current(&self) -> Result<()> {
        self.context.make_current()
    }

    /// The address of a GL function. EGL returns an address for any name, so a non-null result does
    /// not prove that the function is supported.
    pub fn proc_address(&self, name: &CStr) -> *const c_void {
        self.context.proc_address(name)
    }

    fn load(context: egl::Context) -> Result<Self> {
        // SAFETY: the context is current, and EGL's loader gives right addresses.
        let gl = unsafe { Gl::from_loader(|name| context.proc_address(name)) }?;
        Ok(Self { gl, context })
    }
}
