//! The calls of GLX that make, bind and destroy contexts, and the one that makes display lists.

use std::ffi::{c_int, c_ulong, c_void};
use std::{ptr, slice};

use crate::contexts::{Handle, System::Glx, created, destroyed, switch};
use crate::profile::{CORE_BIT, Keys, Profile, Request};

const KEYS: Keys = Keys { version: [0x2091, 0x2092], profile_mask: 0x9126, flags: 0x2094, none: 0 };
const ES_BIT: c_int = 4;
const VISUAL_ID: c_int = 0x800B;

/// The start of an `XVisualInfo`.
#[repr(C)]
struct Visual {
    visual: Handle,
    id: c_ulong,
    screen: c_int,
}

/// Makes a context of the profile that the user wants, if the program asks for an old one.
///
/// # Safety
/// The arguments must be as `glXCreateContextAttribsARB` takes them.
unsafe fn replace(
    display: Handle,
    config: Handle,
    share: Handle,
    list: *const c_int,
) -> Option<Handle> {
    type Create = unsafe extern "C" fn(Handle, Handle, Handle, c_int, *const c_int) -> Handle;
    let profile = Profile::wanted()?;
    let mask = if profile == Profile::Core { CORE_BIT } else { ES_BIT };
    // SAFETY: the caller's promise, and the function has that type.
    unsafe {
        let list =
            Some(Request::read(&KEYS, list)).filter(Request::is_old)?.list_for(profile, Some(mask));
        Some(real!(glXCreateContextAttribsARB: Create)(display, config, share, 1, list.as_ptr()))
    }
}

/// As [`replace`], for the call of GLX 1.0, which knows a visual and not its configuration.
///
/// # Safety
/// The arguments must be as `glXCreateContext` takes them.
unsafe fn replace_for_visual(
    display: Handle,
    visual: *const Visual,
    share: Handle,
) -> Option<Handle> {
    type GetConfigs = unsafe extern "C" fn(Handle, c_int, *mut c_int) -> *mut Handle;
    type GetAttribute = unsafe extern "C" fn(Handle, Handle, c_int, *mut c_int) -> c_int;
    Profile::wanted()?;
    // SAFETY: the caller's promise, and each function has the type that it is given.
    unsafe {
        let (visual, mut count) = (visual.as_ref()?, 0);
        let configs = real!(glXGetFBConfigs: GetConfigs)(display, visual.screen, &mut count);
        let is_visuals = |&config: &Handle| {
            let mut id = 0;
            real!(glXGetFBConfigAttrib: GetAttribute)(display, config, VISUAL_ID, &mut id);
            id as c_ulong == visual.id
        };
        let all =
            configs.as_ref().map_or(&[][..], |_| slice::from_raw_parts(configs, count as usize));
        let config = all.iter().copied().find(is_visuals);
        // GLX's library has loaded Xlib, so `XFree` is found through it.
        real!(XFree: unsafe extern "C" fn(*mut c_void) -> c_int)(configs.cast());
        config.map_or(Some(Handle::NONE), |config| replace(display, config, share, ptr::null()))
    }
}

hooks! {
    fn glXCreateContext(display: Handle, visual: *const Visual, share: Handle, direct: c_int) -> Handle = |call| {
        // SAFETY: the program's own arguments.
        created(Glx, display, share, unsafe { replace_for_visual(display, visual, share) }, call)
    };
    fn glXCreateNewContext(
        display: Handle, config: Handle, kind: c_int, share: Handle, direct: c_int
    ) -> Handle = |call| {
        // SAFETY: the program's own arguments.
        created(Glx, display, share, unsafe { replace(display, config, share, ptr::null()) }, call)
    };
    fn glXCreateContextWithConfigSGIX(
        display: Handle, config: Handle, kind: c_int, share: Handle, direct: c_int
    ) -> Handle = |call| {
        // SAFETY: the program's own arguments.
        created(Glx, display, share, unsafe { replace(display, config, share, ptr::null()) }, call)
    };
    fn glXCreateContextAttribsARB(
        display: Handle, config: Handle, share: Handle, direct: c_int, attributes: *const c_int
    ) -> Handle = |call| {
        // SAFETY: the program's own arguments.
        created(Glx, display, share, unsafe { replace(display, config, share, attributes) }, call)
    };

    fn glXMakeCurrent(display: Handle, drawable: c_ulong, context: Handle) -> c_int
        = |call| switch(Glx, display, context, call);
    fn glXMakeContextCurrent(display: Handle, draw: c_ulong, read: c_ulong, context: Handle) -> c_int
        = |call| switch(Glx, display, context, call);
    fn glXMakeCurrentReadSGI(display: Handle, draw: c_ulong, read: c_ulong, context: Handle) -> c_int
        = |call| switch(Glx, display, context, call);

    fn glXUseXFont(font: c_ulong, first: c_int, count: c_int, list_base: c_int) = |call| {
        if !glpick_capi::interposed::emulates() {
            return call();
        }
        // SAFETY: an interposed context is current together with its GL context.
        unsafe { glpick_capi::use_x_font(font, first, count, list_base) }
    };

    fn glXDestroyContext(display: Handle, context: Handle) = |call| {
        destroyed(Glx, |_, candidate| candidate == context);
        call();
    };
}
