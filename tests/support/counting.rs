//! Counts the draws and readbacks that reach the driver, whatever glpick's own statistics say.

use std::cell::Cell;
use std::ffi::{CStr, c_void};
use std::sync::OnceLock;

use glpick::{Gl, Headless};

/// How often the driver was called on this thread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Calls {
    /// Draw calls of any kind.
    pub draws: u32,
    /// Calls of `glReadPixels`.
    pub readbacks: u32,
}

thread_local!(static CALLS: Cell<Calls> = Cell::default());

/// The calls that `work` makes through a [`counted`] context.
pub fn count_calls(work: impl FnOnce()) -> Calls {
    CALLS.take();
    work();
    CALLS.take()
}

macro_rules! intercept {
    ($($counter:ident: $symbol:ident($($argument:ident: $type:ty),*);)*) => {
        fn intercept(symbol: &CStr, address: *const c_void) -> *const c_void {
            $(if symbol.to_bytes() == stringify!($symbol).as_bytes() {
                type Function = unsafe extern "system" fn($($type),*);
                static DRIVER: OnceLock<Function> = OnceLock::new();
                unsafe extern "system" fn count($($argument: $type),*) {
                    let mut calls = CALLS.get();
                    calls.$counter += 1;
                    CALLS.set(calls);
                    // SAFETY: the arguments are the caller's, unchanged.
                    unsafe { DRIVER.wait()($($argument),*) }
                }
                // SAFETY: this is the symbol's signature, and EGL's addresses suit every context.
                DRIVER.get_or_init(|| unsafe { std::mem::transmute::<*const c_void, Function>(address) });
                return count as *const c_void;
            })*
            address
        }
    };
}

intercept! {
    draws: glDrawArrays(mode: u32, first: i32, size: i32);
    draws: glDrawArraysInstanced(mode: u32, first: i32, size: i32, instances: i32);
    draws: glDrawElements(mode: u32, size: i32, kind: u32, offset: usize);
    draws: glDrawElementsInstanced(mode: u32, size: i32, kind: u32, offset: usize, instances: i32);
    readbacks: glReadPixels(x: i32, y: i32, w: i32, h: i32, format: u32, kind: u32, to: *mut c_void);
}

/// The same context, with its calls counted.
pub fn counted(context: &Headless) -> Gl {
    // SAFETY: the context is current, and each address is the driver's or passes on to it.
    unsafe { Gl::from_loader(|symbol| intercept(symbol, context.proc_address(symbol))) }.unwrap()
}
