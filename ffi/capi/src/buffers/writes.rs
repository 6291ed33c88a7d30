//! Knowing that a buffer object has not changed, in a process where every call of OpenGL is seen.
//!
//! There is one table for all threads and share groups, indexed by the driver's name for a buffer.
//! Buffers that fall on the same entry count each other's writes, which only costs them speed.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::SeqCst};

use glpick::glow;

use crate::boundary::types::*;

/// The targets through which only the calls that we see can write.
const WATCHED_TARGETS: [GLenum; 5] = [
    glow::ARRAY_BUFFER,
    glow::ELEMENT_ARRAY_BUFFER,
    glow::UNIFORM_BUFFER,
    glow::COPY_READ_BUFFER,
    glow::COPY_WRITE_BUFFER,
];

struct Entry {
    writes: AtomicU64,
    /// The thread that last picked from the buffer, or 0.
    picker: AtomicUsize,
    is_exposed: AtomicBool,
}

static ENTRIES: [Entry; 4096] = [const {
    Entry {
        writes: AtomicU64::new(0),
        picker: AtomicUsize::new(0),
        is_exposed: AtomicBool::new(false),
    }
}; _];

/// Until some pick has asked for a version, the driver need not be asked which buffer is written.
static HAS_PICKED: AtomicBool = AtomicBool::new(false);
static ALL_ARE_EXPOSED: AtomicBool = AtomicBool::new(false);

fn entry(name: GLuint) -> &'static Entry {
    &ENTRIES[name as usize % ENTRIES.len()]
}

fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark).addr())
}

/// A number that changes whenever the buffer may have, or `None` if it can change unseen.
pub(crate) fn version(name: GLuint) -> Option<u64> {
    let entry = entry(name);
    if entry.picker.load(SeqCst) != this_thread() {
        entry.picker.store(this_thread(), SeqCst);
        HAS_PICKED.store(true, SeqCst);
    }
    (!entry.is_exposed.load(SeqCst) && !ALL_ARE_EXPOSED.load(SeqCst)).then(|| count(name))
}

/// How often the buffer has been written or deleted, as far as that was seen.
pub(crate) fn count(name: GLuint) -> u64 {
    entry(name).writes.load(SeqCst)
}

/// Notes a call that writes to a buffer, or maps it.
pub fn written(name: GLuint) {
    let entry = entry(name);
    entry.writes.fetch_add(1, SeqCst);
    // Another thread's write takes effect at some later time, and a pick may come in between.
    if ![0, this_thread()].contains(&entry.picker.load(SeqCst)) {
        expose(name);
    }
}

/// Notes that a buffer's name is free for another.
pub(crate) fn deleted(name: GLuint) {
    entry(name).picker.store(0, SeqCst);
    written(name);
}

/// Notes that a buffer is bound to a target, through which a shader or the driver may write to it.
pub fn bound(target: GLenum, name: GLuint) {
    if !WATCHED_TARGETS.contains(&target) {
        expose(name);
    }
}

/// Notes that a buffer can change unseen from now on.
pub fn expose(name: GLuint) {
    if name != 0 {
        entry(name).is_exposed.store(true, SeqCst);
    }
}

/// Notes that every buffer can change unseen from now on.
pub fn expose_all() {
    ALL_ARE_EXPOSED.store(true, SeqCst);
}

impl GlpickContext {
    /// Notes a call that writes to the buffer that is bound to a target.
    pub(crate) fn note_write(&self, target: GLenum) {
        // If the driver is between begin and end, the query raises the error that the call does.
        if WATCHED_TARGETS.contains(&target) && HAS_PICKED.load(SeqCst) {
            written(self.bound_buffer(target));
        }
    }
}
