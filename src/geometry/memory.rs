//! Finding out whether memory can be had, and hints that shorten the wait for it, which is most of
//! a walk through a large tree.

use std::ops::Range;

use crate::{Error, Result};

const CACHE_LINE: usize = 64;

/// Whether this many bytes can be allocated now. It goes ahead of work whose allocations would
/// abort the process if they failed. Nothing stays reserved, so another thread may take the room.
pub fn has_room(bytes: usize) -> bool {
    // An allocator asks the system for more than it needs, by up to about this much.
    const SLACK: usize = 1 << 20;
    let mut probe: Vec<u8> = Vec::new();
    let found = probe.try_reserve_exact(bytes.saturating_add(SLACK)).is_ok();
    // The optimizer may remove an allocation that is never used, and assume that it succeeded.
    std::hint::black_box(&mut probe);
    found
}

/// Fails unless there is [room](has_room) for these bytes. A small amount is not worth a probe.
pub fn check_room(bytes: usize) -> Result<()> {
    const WORTH_A_PROBE: usize = 1 << 20;
    if bytes < WORTH_A_PROBE || has_room(bytes) { Ok(()) } else { Err(Error::OutOfMemory) }
}

/// Puts a large table in huge pages if the system has any, which spares most reads a walk through
/// the page tables.
#[cfg(target_os = "linux")]
pub fn ask_for_huge_pages<T>(room: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let (bytes, start) = (size_of_val(room), room.as_mut_ptr().cast::<u8>());
    let skipped = start.align_offset(HUGE_PAGE);
    let length = bytes.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `room`, and this advice, taken or not, changes no byte.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

/// Other systems are not asked.
#[cfg(not(target_os = "linux"))]
pub fn ask_for_huge_pages<T>(_: &mut [T]) {}

/// Starts to bring `slice[index]` into the cache. It is only a hint, so any index will do.
#[inline(always)]
pub fn prefetch<T>(slice: &[T], index: usize) {
    let first: *const u8 = slice.as_ptr().wrapping_add(index).cast();
    let lines = size_of::<T>().div_ceil(CACHE_LINE);
    for line in 0..lines {
        prefetch_line(first.wrapping_add(line * CACHE_LINE));
    }
    // A value that starts part of the way through a line may end in one more.
    if CACHE_LINE.saturating_sub(align_of::<T>()) + size_of::<T>() > lines * CACHE_LINE {
        prefetch_line(first.wrapping_add(size_of::<T>() - 1));
    }
}

/// As [`prefetch`], for a range of indices.
#[inline(always)]
pub fn prefetch_range<T>(slice: &[T], range: Range<usize>) {
    let mut line: *const u8 = slice.as_ptr().wrapping_add(range.start).cast();
    let end: *const u8 = slice.as_ptr().wrapping_add(range.end).cast();
    while line < end {
        prefetch_line(line);
        line = line.map_addr(|address| (address | (CACHE_LINE - 1)) + 1);
    }
}

/// Starts to bring the front of a slice into the cache, which the processor would fetch line by line
/// until it saw the pattern.
#[inline]
pub fn prefetch_front<T>(slice: &[T]) {
    const MOST_BYTES: usize = 16 << 10;
    prefetch_range(slice, 0..slice.len().min(MOST_BYTES / size_of::<T>()));
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn prefetch_line(address: *const u8) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: every x86-64 has the instruction, and it faults at no address.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
}

#[cfg(not(target_arch = "x86_64"))]
fn prefetch_line(_: *const u8) {}
