//! Telling whether the GL context that a glpick context was made over is still the current one.

use std::ffi::{CStr, c_void};

use libloading::Library;

use super::libraries::{MACOS_OPENGL, loaded};
use crate::boundary::failure;
use crate::context::GlpickContext;

type GetCurrent = unsafe extern "system" fn() -> *const c_void;

/// Each window system's library, and its function that gives the current context.
const SYSTEMS: [(&str, &CStr); 5] = [
    ("libEGL.so.1", c"eglGetCurrentContext"),
    ("libGLX.so.0", c"glXGetCurrentContext"),
    ("libGL.so.1", c"glXGetCurrentContext"),
    ("opengl32.dll", c"wglGetCurrentContext"),
    (MACOS_OPENGL, c"CGLGetCurrentContext"),
];

/// A window system's handle of a GL context.
pub(crate) struct GlContext {
    handle: *const c_void,
    get_current: GetCurrent,
    /// Keeps `get_current` loaded.
    _library: Library,
}

impl GlContext {
    /// The current context, if it belongs to a window system that is known here.
    pub fn current() -> Option<Self> {
        SYSTEMS.into_iter().find_map(|(file, function)| {
            let library = loaded(file)?;
            // SAFETY: each of these functions has this type, and no conditions.
            unsafe {
                let get_current: GetCurrent = *library.get(function.to_bytes_with_nul()).ok()?;
                let handle = Some(get_current()).filter(|handle| !handle.is_null())?;
                Some(Self { handle, get_current, _library: library })
            }
        })
    }
}

impl GlpickContext {
    /// Reports a program that has switched its GL context and not its glpick context. Its lists and
    /// state are then another context's. An interposed context is switched for it.
    pub(crate) fn check_gl_context(&mut self) {
        const WHAT: &str = "a GL context other than this glpick context's own is current; \
                            make a glpick context for each, and switch both together";
        let Some(own) = self.gl_context.as_ref().filter(|_| self.interposed.is_none()) else {
            return;
        };
        // SAFETY: the function has no conditions, and its library is kept loaded.
        if unsafe { (own.get_current)() } != own.handle {
            self.gl.report(WHAT);
            failure::remember(WHAT);
        }
    }
}
