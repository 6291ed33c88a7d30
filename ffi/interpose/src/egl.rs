//! The calls of EGL that make, bind and destroy contexts.

use std::ffi::{c_int, c_uint};

use crate::contexts::{Handle, System::Egl, created, destroyed, switch};
use crate::profile::{CORE_BIT, Keys, Profile, Request};

const KEYS: Keys =
    Keys { version: [0x3098, 0x30FB], profile_mask: 0x30FD, flags: 0x30FC, none: 0x3038 };
/// EGL 1.5 has this attribute beside the flag.
const FORWARD_COMPATIBLE: c_int = 0x31B1;
const OPENGL_ES_API: c_uint = 0x30A0;
const OPENGL_API: c_uint = 0x30A2;

/// Makes a context of the profile that the user wants, if the program asks for an old one.
///
/// # Safety
/// The arguments must be as `eglCreateContext` takes them.
unsafe fn replace(
    display: Handle,
    config: Handle,
    share: Handle,
    list: *const c_int,
) -> Option<Handle> {
    let profile = Profile::wanted()?;
    // SAFETY: the caller's promise, and each function has the type that it is given.
    unsafe {
        let request = Request::read(&KEYS, list);
        let is_old = request.is_old() && request.get(FORWARD_COMPATIBLE).unwrap_or(0) == 0;
        if !is_old || real!(eglQueryAPI: unsafe extern "C" fn() -> c_uint)() != OPENGL_API {
            return None;
        }
        let bind = real!(eglBindAPI: unsafe extern "C" fn(c_uint) -> c_uint);
        let create = real!(eglCreateContext: unsafe extern "C" fn(Handle, Handle, Handle, *const c_int) -> Handle);
        let (api, mask) = match profile {
            Profile::Core => (OPENGL_API, Some(CORE_BIT)),
            Profile::Es => (OPENGL_ES_API, None),
        };
        bind(api);
        let context = create(display, config, share, request.list_for(profile, mask).as_ptr());
        bind(OPENGL_API);
        Some(context)
    }
}

hooks! {
    fn eglCreateContext(
        display: Handle, config: Handle, share: Handle, attributes: *const c_int
    ) -> Handle = |call| {
        // SAFETY: the program's own arguments.
        created(Egl, display, share, unsafe { replace(display, config, share, attributes) }, call)
    };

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
