//! The calls of GLX that make, bind and destroy contexts.

use std::ffi::{c_int, c_ulong};

use crate::contexts::{Handle, System::Glx, created, destroyed, switch};

hooks! {
    fn glXCreateContext(display: Handle, visual: Handle, share: Handle, direct: c_int) -> Handle
        = |call| created(Glx, display, share, call());
    fn glXCreateNewContext(
        display: Handle, config: Handle, kind: c_int, share: Handle, direct: c_int
    ) -> Handle = |call| created(Glx, display, share, call());
    fn glXCreateContextWithConfigSGIX(
        display: Handle, config: Handle, kind: c_int, share: Handle, direct: c_int
    ) -> Handle = |call| created(Glx, display, share, call());
    fn glXCreateContextAttribsARB(
        display: Handle, config: Handle, share: Handle, direct: c_int, attributes: *const c_int
    ) -> Handle = |call| created(Glx, display, share, call());

    fn glXMakeCurrent(display: Handle, drawable: c_ulong, context: Handle) -> c_int
        = |call| switch(Glx, display, context, call);
    fn glXMakeContextCurrent(display: Handle, draw: c_ulong, read: c_ulong, context: Handle) -> c_int
        = |call| switch(Glx, display, context, call);
    fn glXMakeCurrentReadSGI(display: Handle, draw: c_ulong, read: c_ulong, context: Handle) -> c_int
        = |call| switch(Glx, display, context, call);

    fn glXDestroyContext(display: Handle, context: Handle) = |call| {
        destroyed(Glx, |_, candidate| candidate == context);
        call();
    };
}
