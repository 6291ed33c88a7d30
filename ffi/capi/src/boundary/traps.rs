//! Floating-point traps, which Pascal and Fortran programs turn on and Rust code assumes are off.

/// Keeps every floating-point exception masked on this thread until it is dropped.
pub(crate) struct MaskedTraps {
    /// The program's control word, if that had a trap on.
    programs: Option<u32>,
}

impl MaskedTraps {
    #[inline(always)]
    pub fn new() -> Self {
        let programs = Some(control::read()).filter(|word| word & control::MASKS != control::MASKS);
        programs.inspect(|word| control::write(word | control::MASKS));
        Self { programs }
    }

    /// Whether the program has a trap on.
    pub fn were_on(&self) -> bool {
        self.programs.is_some()
    }
}

impl Drop for MaskedTraps {
    /// This also clears the exception flags that were raised meanwhile.
    #[inline(always)]
    fn drop(&mut self) {
        self.programs.inspect(|&word| control::write(word));
    }
}

/// The SSE control and status register.
#[cfg(target_arch = "x86_64")]
mod control {
    use std::arch::asm;

    pub const MASKS: u32 = 0x1F80;

    #[inline(always)]
    pub fn read() -> u32 {
        let mut word = 0;
        // SAFETY: it writes the four bytes of `word`.
        unsafe { asm!("stmxcsr [{}]", in(reg) &mut word, options(nostack, preserves_flags)) };
        word
    }

    #[inline(always)]
    pub fn write(word: u32) {
        // SAFETY: the word was read from the register, and at most has more exceptions masked.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &word, options(nostack)) };
    }
}

/// Other processors' traps are left as they are. Most ARM processors have none.
#[cfg(not(target_arch = "x86_64"))]
mod control {
    pub const MASKS: u32 = 0;

    pub fn read() -> u32 {
        0
    }

    pub fn write(_: u32) {}
}
