//! macOS, where a GL call with no current context crashes.

use std::ffi::{CStr, c_char, c_void};

type GetCurrentContext = Option<unsafe extern "C" fn() -> *const c_void>;

const RTLD_DEFAULT: *mut c_void = -2isize as *mut c_void;

unsafe extern "C" {
    fn dlsym(handle: *mut c_void, name: *const c_char) -> GetCurrentContext;
}

/// Whether the system's OpenGL is loaded, and neither it nor an EGL has a current context.
pub fn lacks_context() -> bool {
    // SAFETY: both functions have that type, and no conditions.
    let has_context =
        |name: &CStr| unsafe { dlsym(RTLD_DEFAULT, name.as_ptr()).map(|get| !get().is_null()) };
    has_context(c"CGLGetCurrentContext") == Some(false)
        && has_context(c"eglGetCurrentContext") != Some(true)
}
