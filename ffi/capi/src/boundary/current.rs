//! The way in from C: the calling thread's context, and the panic barrier.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use super::tls;
use crate::boundary::failure::fail;
use crate::context::GlpickContext;

#[inline(always)]
pub(crate) fn get() -> *mut GlpickContext {
    tls::get().cast()
}

pub(crate) fn replace(this: *mut GlpickContext) -> *mut GlpickContext {
    let before = get();
    tls::set(this.cast());
    before
}

/// A type that is returned to C.
pub(crate) trait Answer {
    /// What a call returns when it could not be made.
    const NONE: Self;
}

macro_rules! answers {
    ($($type:ty = $none:expr),*) => { $(impl Answer for $type { const NONE: Self = $none; })* };
}

answers!(() = (), u8 = 0, i32 = 0, u32 = 0, usize = 0);

impl<T> Answer for *const T {
    const NONE: Self = ptr::null();
}

impl<T> Answer for *mut T {
    const NONE: Self = ptr::null_mut();
}

/// Runs the call `name` on this thread's context, which is never null.
#[inline(always)]
pub(crate) fn enter<R: Answer>(
    name: &'static str,
    call: impl FnOnce(*mut GlpickContext) -> R,
) -> R {
    barrier(name, move || {
        let this = get();
        if this.is_null() {
            no_context(name);
            return R::NONE;
        }
        call(this)
    })
}

/// Keeps a panic from unwinding into C. It costs nothing until there is one.
#[inline(always)]
pub(crate) fn barrier<R: Answer>(name: &'static str, call: impl FnOnce() -> R) -> R {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        panicked(name, panic);
        R::NONE
    })
}

#[cold]
fn no_context(name: &str) {
    fail(name, "no glpick context is current on this thread; call glpickMakeCurrent first");
}

#[cold]
fn panicked(name: &str, panic: Box<dyn Any + Send>) {
    let message = panic.downcast_ref::<String>().map(String::as_str);
    let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
    fail(name, format_args!("internal error: {message}"));
    // SAFETY: the call that borrowed the context has unwound.
    if let Some(this) = unsafe { get().as_mut() } {
        this.gl.set_error(glpick::legacy::GlError::InvalidOperation);
    }
}
