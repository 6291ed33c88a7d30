//! What a platform's loader lacks, so that the rest of glpick sees plain OpenGL or OpenGL ES.

#[cfg(target_os = "macos")]
mod cgl;
pub(crate) mod named;
#[cfg(target_os = "emscripten")]
mod webgl;
#[cfg(windows)]
mod wgl;

use std::ffi::{CStr, c_char, c_void};

use crate::{Error, Result};

/// Whether every context is WebGL's.
pub const IS_WEBGL: bool = cfg!(target_os = "emscripten");

/// The address of one of the current context's functions, or null. It is what `loader` gives,
/// unless the platform needs more.
pub fn load(name: &CStr, loader: impl FnOnce(&CStr) -> *const c_void) -> *const c_void {
    #[cfg(windows)]
    if let Some(address) = wgl::load(name) {
        return address;
    }
    #[cfg(target_os = "emscripten")]
    if let Some(address) = webgl::stand_in(name) {
        return address;
    }
    loader(name)
}

/// Whether a GL call would crash for want of a context. On most platforms it would do nothing.
#[inline]
pub fn calls_would_crash() -> bool {
    #[cfg(target_os = "macos")]
    return cgl::lacks_context();
    #[cfg(target_os = "emscripten")]
    return webgl::lacks_context();
    #[cfg(not(any(target_os = "macos", target_os = "emscripten")))]
    false
}

/// Fails where glow would panic: with no context current, and on the version string of OpenGL ES 1.
///
/// # Safety
/// `loader` must give each function's address or null.
pub unsafe fn check_context(mut loader: impl FnMut(&CStr) -> *const c_void) -> Result<()> {
    type GetString = Option<unsafe extern "system" fn(u32) -> *const c_char>;
    // SAFETY: that is the type of `glGetString`, which gives null or a terminated string.
    let version = unsafe {
        let get_string = std::mem::transmute::<*const c_void, GetString>(loader(c"glGetString"));
        let get_string = get_string.filter(|_| !calls_would_crash());
        let version = get_string.map(|get| get(glow::VERSION)).filter(|text| !text.is_null());
        CStr::from_ptr(version.ok_or(Error::NoContext)?).to_string_lossy()
    };
    if version.starts_with("OpenGL ES-C") {
        return Err(Error::ContextTooOld { version: version.into() });
    }
    Ok(())
}
