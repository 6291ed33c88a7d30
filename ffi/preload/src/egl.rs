//! The calls of EGL that make, bind and destroy contexts.

use std::ffi::c_int;

use crate::contexts::{Handle, System::Egl, created, destroyed, switch};

hooks! {
    fn eglCreateContext(
        display: Handle, config: Handle, share: Handle, attributes: *const c_int
    ) -> Handle = |call| created(Egl, display, share, call());

    fn eglMakeCurrent(display: Handle, draw: Handle, read: Handle, context: Handle) -> c_int
        = |call| switch(Egl, display, context, call);
    fn eglReleaseThread() -> c_int = |call| switch(Egl, Handle::NONE, Handle::NONE, call);

    fn eglDestroyContext(display: Handle, context: Handle) -> c_int = |call| {
        destroyed(Egl, |owner, candidate| (owner, candidate) == (display, context));
        call()
    };
    fn eglTerminate(display: Handle) -> c_int = |call| {
        destroyed(Egl, |owner, _| owner == display);
        call()
    };
}
