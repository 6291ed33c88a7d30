//! One pointer for each thread, reached as quickly as the platform allows.
//!
//! On x86-64 Linux with glibc it lies in static thread-local storage. A program that loads the
//! library with `dlopen` gives some 200 bytes of glibc's reserve to that.

pub(crate) use imp::{get, set};

/// In a shared library, Rust reaches a thread-local through a call to `__tls_get_addr`, which costs
/// as much as the rest of `glVertex`. This is the "initial exec" model, which libGL uses for the same
/// reason, and which stable Rust has no attribute for.
#[cfg(all(
    target_arch = "x86_64",
    target_os = "linux",
    target_env = "gnu",
    target_pointer_width = "64"
))]
mod imp {
    use std::arch::{asm, global_asm};

    global_asm!(
        ".pushsection .tbss.glpick_current, \"awT\", @nobits",
        ".balign 8",
        ".globl glpick_current",
        ".hidden glpick_current",
        ".type glpick_current, @tls_object",
        "glpick_current: .zero 8",
        ".popsection",
    );

    #[inline(always)]
    pub(crate) fn get() -> *mut () {
        let pointer: *mut ();
        // SAFETY: reads this thread's copy of the variable above.
        unsafe {
            asm!(
                "mov {0}, [rip + glpick_current@gottpoff]",
                "mov {0}, fs:[{0}]",
                out(reg) pointer,
                options(nostack, preserves_flags, pure, readonly),
            );
        }
        pointer
    }

    pub(crate) fn set(pointer: *mut ()) {
        // SAFETY: writes this thread's copy of the variable above.
        unsafe {
            asm!(
                "mov {offset}, [rip + glpick_current@gottpoff]",
                "mov fs:[{offset}], {pointer}",
                offset = out(reg) _,
                pointer = in(reg) pointer,
                options(nostack, preserves_flags),
            );
        }
    }
}

#[cfg(not(all(
    target_arch = "x86_64",
    target_os = "linux",
    target_env = "gnu",
    target_pointer_width = "64"
)))]
mod imp {
    use std::cell::Cell;

    thread_local! {
        static POINTER: Cell<*mut ()> = const { Cell::new(std::ptr::null_mut()) };
    }

    #[inline(always)]
    pub(crate) fn get() -> *mut () {
        POINTER.get()
    }

    pub(crate) fn set(pointer: *mut ()) {
        POINTER.set(pointer);
    }
}
