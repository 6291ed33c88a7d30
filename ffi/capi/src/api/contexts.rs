//! Which contexts exist, and which thread has each current.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::boundary::current;
use crate::boundary::failure::fail;
use crate::context::GlpickContext;
use crate::interposed;

/// The address of every context, and whether some thread has it current.
pub(super) fn contexts() -> MutexGuard<'static, BTreeMap<usize, bool>> {
    static CONTEXTS: Mutex<BTreeMap<usize, bool>> = Mutex::new(BTreeMap::new());
    CONTEXTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes a new context known, and gives the pointer that C knows it by.
pub(crate) fn register(context: Box<GlpickContext>) -> *mut GlpickContext {
    let context = Box::into_raw(context);
    contexts().insert(context.addr(), false);
    context
}

/// Frees a context that this thread may use, if it is the caller's to free.
///
/// # Safety
/// If it is current, so must its GL context be.
pub(crate) unsafe fn destroy(context: *mut GlpickContext, is_callers: fn(&GlpickContext) -> bool) {
    let mut contexts = contexts();
    // SAFETY: a known context came from `register`, and the lock keeps other threads from binding it.
    unsafe {
        if !context.is_null()
            && is_usable(&contexts, context, "glpickDestroyContext")
            && is_callers(&*context)
        {
            contexts.remove(&context.addr());
            let this = Box::from_raw(context);
            if context == current::get() {
                bind(&mut contexts, interposed::current());
                this.release();
            }
        }
    }
}

/// Whether this thread may use `context`. If not, `call` has failed.
pub(super) fn is_usable(
    contexts: &BTreeMap<usize, bool>,
    context: *mut GlpickContext,
    call: &str,
) -> bool {
    match contexts.get(&context.addr()) {
        None => fail(call, "not a glpick context, or one that has been destroyed"),
        Some(true) if context != current::get() => {
            fail(call, "the context is current on another thread")
        }
        Some(_) => return true,
    }
    false
}

pub(super) fn bind(contexts: &mut BTreeMap<usize, bool>, context: *mut GlpickContext) {
    let _ = UNBIND.try_with(|_| {});
    for (context, bound) in [(current::replace(context), false), (context, true)] {
        contexts.entry(context.addr()).and_modify(|state| *state = bound);
    }
}

/// Frees a thread's context for other threads when the thread ends.
struct Unbind;

impl Drop for Unbind {
    fn drop(&mut self) {
        // It stays current, since the main thread's exit handlers run after this and may use it.
        contexts().entry(current::get().addr()).and_modify(|bound| *bound = false);
    }
}

thread_local!(static UNBIND: Unbind = const { Unbind });
