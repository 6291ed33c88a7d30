//! Windows, where `wglGetProcAddress` gives no function of OpenGL 1.1, and `opengl32.dll` no other.

use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;

type GetCurrentContext = Option<unsafe extern "system" fn() -> *const c_void>;
type GetExtension = Option<unsafe extern "system" fn(*const c_char) -> *const c_void>;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetModuleHandleA(name: *const c_char) -> *mut c_void;
    fn GetProcAddress(module: *mut c_void, name: *const c_char) -> *const c_void;
}

/// A function of the current WGL context, or null if it has none of that name. `None` if no such
/// context is current, as under ANGLE.
///
/// The program's loader is not asked at all: on 32-bit Windows, GLFW's and SDL's have another
/// calling convention than WGL's and GLUT's.
pub fn load(name: &CStr) -> Option<*const c_void> {
    // SAFETY: the strings are terminated, and each function has the type that it is given.
    unsafe {
        let library =
            Some(GetModuleHandleA(c"opengl32.dll".as_ptr())).filter(|it| !it.is_null())?;
        let exported = |name: &CStr| GetProcAddress(library, name.as_ptr());
        let current =
            transmute::<*const c_void, GetCurrentContext>(exported(c"wglGetCurrentContext"))?;
        let extension = transmute::<*const c_void, GetExtension>(exported(c"wglGetProcAddress"))?;
        (!current().is_null()).then(|| match extension(name.as_ptr()) {
            // Drivers say that they lack a function with any of these.
            found if (-1..=3).contains(&(found as isize)) => exported(name),
            found => found,
        })
    }
}
