//! Calls that are not in libglpick's table and go to the driver as they are, but not unseen.
//!
//! Their signatures do not matter, so each is a few instructions that jump to the real function.
//!
//! A batch must be drawn before a call changes the framebuffer or shows it, and a write to a buffer
//! object must be noted.

mod buffers;
mod names;

use std::arch::naked_asm;

use crate::linker::{Address, Cached};
use crate::real;

/// One such call.
struct Passed {
    /// With a NUL at its end.
    name: &'static str,
    real: Cached,
    /// Is given the name and the first six integer arguments before each call. The upper half of one
    /// that has 32 bits is undefined.
    before: fn(&'static str, [usize; 6]),
}

/// Exports each name, and has `$before` precede its calls.
macro_rules! pass_on {
    ($before:expr; $($name:ident)*) => {$(
        #[unsafe(naked)]
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name() {
            static PASSED: $crate::passed::Passed = $crate::passed::Passed {
                name: concat!(stringify!($name), "\0"),
                real: $crate::linker::Cached::new(),
                before: $before,
            };
            std::arch::naked_asm!("lea r11, [rip + {}]", "jmp {}", sym PASSED, sym $crate::passed::pass);
        }
    )*};
}
use pass_on;

extern "C" fn prepare(call: &'static Passed, arguments: &[usize; 6]) -> Option<Address> {
    (call.before)(call.name.trim_end_matches('\0'), *arguments);
    call.real.get(|| Some(real::require(call.name)))
}

/// Runs [`prepare`] on the call in `r11`, and jumps to its answer with every argument in place.
#[unsafe(naked)]
unsafe extern "C" fn pass() {
    naked_asm!(
        ".irp register, r9, r8, rcx, rdx, rsi, rdi; push \\register; .endr",
        "mov rsi, rsp",
        "sub rsp, 72",
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7; movsd [rsp + 8 * \\n], xmm\\n; .endr",
        "mov rdi, r11",
        "call {prepare}",
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7; movsd xmm\\n, [rsp + 8 * \\n]; .endr",
        "add rsp, 72",
        ".irp register, rdi, rsi, rdx, rcx, r8, r9; pop \\register; .endr",
        "jmp rax",
        prepare = sym prepare,
    );
}
