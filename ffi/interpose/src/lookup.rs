//! Giving our functions to a program that asks for OpenGL's by name.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{self, NonNull};

use glpick_capi::interposed;

use crate::linker::{self, Address, Dlsym};
use crate::{order, real};

/// Our function in place of OpenGL's `name`. Any other name is turned away without a call to the
/// linker or the allocator, since allocators themselves start up with `dlsym`.
///
/// # Safety
/// `name` must be null or terminated.
unsafe fn replacement(name: *const c_char) -> Option<Address> {
    // SAFETY: the caller's promise.
    let name = unsafe { CStr::from_ptr(NonNull::new(name.cast_mut())?.as_ptr()) };
    match name.to_bytes() {
        _ if order::is_dormant() => None,
        [b'g', b'l', b'A'..=b'Z', ..] | [b'e', b'g', b'l', b'A'..=b'Z', ..] => linker::ours(name),
        _ => None,
    }
}

/// What a loader returns for `name`, for which the real one gave `found`.
fn loaded(name: *const c_char, found: *mut c_void) -> *mut c_void {
    // SAFETY: the real loader has just read the name.
    let ours = NonNull::new(found).and_then(|_| unsafe { replacement(name) });
    ours.filter(|_| !interposed::wants_drivers_functions()).map_or(found, NonNull::as_ptr)
}

hooks! {
    fn glXGetProcAddress(name: *const c_char) -> *mut c_void = |call| loaded(name, call());
    fn glXGetProcAddressARB(name: *const c_char) -> *mut c_void = |call| loaded(name, call());
    fn eglGetProcAddress(name: *const c_char) -> *mut c_void = |call| loaded(name, call());
}

/// `dlsym` for a name that we export.
unsafe extern "C" fn gl_dlsym(handle: *mut c_void, name: *const c_char) -> *mut c_void {
    // SAFETY: the caller keeps the contract of `dlsym`, and `choose` has seen the name.
    unsafe {
        let Some(found) = NonNull::new(linker::dlsym()(handle, name)) else {
            return ptr::null_mut();
        };
        let (ours, real) = (replacement(name), real::exported(CStr::from_ptr(name)));
        if ours == Some(found) && real.is_none() {
            // Only we have it. This search fails, and leaves the error that the caller expects.
            // Were it a tail call, the search would start from the caller.
            return std::hint::black_box(linker::dlsym()(libc::RTLD_NEXT, name));
        }
        ours.filter(|_| real::is_systems(CStr::from_ptr(name), found)).unwrap_or(found).as_ptr()
    }
}

/// The function that is to answer a call of `dlsym`.
unsafe extern "C" fn choose(handle: *mut c_void, name: *const c_char) -> Dlsym {
    #[cfg(imported)]
    crate::imported::follow_new_libraries();
    // SAFETY: the caller keeps the contract of `dlsym`.
    let is_ours = handle != libc::RTLD_NEXT && unsafe { replacement(name) }.is_some();
    if is_ours { gl_dlsym } else { linker::dlsym() }
}

/// Jumps to the function that [`choose`] gives. The linker finds the scope of `RTLD_NEXT` and
/// `RTLD_DEFAULT` from the return address, so that must stay the caller's.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[unsafe(naked)]
#[unsafe(no_mangle)]
unsafe extern "C" fn dlsym(handle: *mut c_void, name: *const c_char) -> *mut c_void {
    #[cfg(target_arch = "x86_64")]
    std::arch::naked_asm!(
        "push rdi",
        "push rsi",
        "sub rsp, 8",
        "call {choose}",
        "add rsp, 8",
        "pop rsi",
        "pop rdi",
        "jmp rax",
        choose = sym choose,
    );
    #[cfg(target_arch = "aarch64")]
    std::arch::naked_asm!(
        "stp x29, x30, [sp, #-32]!",
        "stp x0, x1, [sp, #16]",
        "bl {choose}",
        "mov x16, x0",
        "ldp x0, x1, [sp, #16]",
        "ldp x29, x30, [sp], #32",
        "br x16",
        choose = sym choose,
    );
}
