//! WebGL cannot map a buffer. Here a mapping is a copy.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr;

unsafe extern "C" {
    fn glGetBufferParameteriv(target: u32, query: u32, answer: *mut i32);
    fn glGetBufferSubData(target: u32, offset: isize, length: isize, bytes: *mut c_void);
    fn glBufferSubData(target: u32, offset: isize, length: isize, bytes: *const c_void);
}

/// Each target, and the query for its binding.
const BINDINGS: [(u32, u32); 8] = [
    (glow::ARRAY_BUFFER, glow::ARRAY_BUFFER_BINDING),
    (glow::ELEMENT_ARRAY_BUFFER, glow::ELEMENT_ARRAY_BUFFER_BINDING),
    (glow::COPY_READ_BUFFER, glow::COPY_READ_BUFFER_BINDING),
    (glow::COPY_WRITE_BUFFER, glow::COPY_WRITE_BUFFER_BINDING),
    (glow::PIXEL_PACK_BUFFER, glow::PIXEL_PACK_BUFFER_BINDING),
    (glow::PIXEL_UNPACK_BUFFER, glow::PIXEL_UNPACK_BUFFER_BINDING),
    (glow::TRANSFORM_FEEDBACK_BUFFER, glow::TRANSFORM_FEEDBACK_BUFFER_BINDING),
    (glow::UNIFORM_BUFFER, glow::UNIFORM_BUFFER_BINDING),
];

struct Mapping {
    offset: isize,
    length: isize,
    /// Aligned for any number.
    copy: Vec<u64>,
    is_written: bool,
}

thread_local! {
    /// By the buffer's name.
    static MAPPINGS: RefCell<BTreeMap<i32, Mapping>> = const { RefCell::new(BTreeMap::new()) };
}

fn bound(target: u32) -> Option<i32> {
    super::bound(&BINDINGS, target).filter(|&name| name != 0)
}

pub extern "system" fn map(target: u32, offset: isize, length: isize, access: u32) -> *mut c_void {
    let make = || {
        let (name, mut size, mut copy) = (bound(target)?, 0, Vec::new());
        // SAFETY: the answer is one number.
        unsafe { glGetBufferParameteriv(target, glow::BUFFER_SIZE, &mut size) };
        let fits = offset >= 0 && length > 0 && length <= size as isize - offset;
        let words = fits.then(|| length.unsigned_abs().div_ceil(8))?;
        copy.try_reserve_exact(words).ok()?;
        copy.resize(words, 0);
        let (start, is_written) = (copy.as_mut_ptr().cast(), access & glow::MAP_WRITE_BIT != 0);
        MAPPINGS.with_borrow_mut(|mappings| {
            (!mappings.contains_key(&name))
                .then(|| mappings.insert(name, Mapping { offset, length, copy, is_written }))
        })?;
        // SAFETY: the copy has room for that many bytes.
        unsafe { glGetBufferSubData(target, offset, length, start) };
        Some(start)
    };
    make().unwrap_or(ptr::null_mut())
}

/// All of a mapping is sent when it ends.
pub extern "system" fn flush(_target: u32, _offset: isize, _length: isize) {}

pub extern "system" fn unmap(target: u32) -> u8 {
    let mapping = bound(target).and_then(|name| MAPPINGS.with_borrow_mut(|all| all.remove(&name)));
    if let Some(Mapping { offset, length, copy, is_written: true }) = &mapping {
        // SAFETY: the copy holds that many bytes.
        unsafe { glBufferSubData(target, *offset, *length, copy.as_ptr().cast()) };
    }
    mapping.is_some().into()
}

pub unsafe extern "system" fn parameter(target: u32, query: u32, answer: *mut i32) {
    let is_mapped = |name: i32| MAPPINGS.with_borrow(|mappings| mappings.contains_key(&name));
    // SAFETY: the caller gives room for one number.
    unsafe {
        match query {
            glow::BUFFER_MAPPED => *answer = bound(target).is_some_and(is_mapped).into(),
            glow::BUFFER_ACCESS_FLAGS => *answer = 0,
            _ => glGetBufferParameteriv(target, query, answer),
        }
    }
}
