//! Handles. Each is a number in the form of a pointer, which is never used twice and never
//! followed. So one that has been destroyed gives an error, and not a crash.

use std::any::Any;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::outcome::{Failure, GlpickResult, Out, Outcome, call, needed};

static ALIVE: RwLock<BTreeMap<usize, Arc<dyn Any + Send + Sync>>> = RwLock::new(BTreeMap::new());

/// What a handle can stand for.
pub(super) trait Kind: Send + Sync + 'static {
    /// What a message calls it.
    fn noun() -> &'static str;
}

pub(super) fn find<T: Kind>(handle: *const T) -> Outcome<Arc<T>> {
    let refuse = |cause: &str| {
        Failure(GlpickResult::GLPICK_BAD_HANDLE, format!("the {} {cause}", T::noun()))
    };
    match read(&ALIVE).get(&handle.addr()) {
        _ if handle.is_null() => Err(refuse("is NULL")),
        Some(found) => found.clone().downcast().map_err(|_| refuse("is a handle of another kind")),
        None => Err(refuse("has been destroyed, or is no handle")),
    }
}

pub(super) fn register<T: Kind>(value: T) -> *mut T {
    static LAST: AtomicUsize = AtomicUsize::new(0);
    let number = LAST.fetch_add(1, Ordering::Relaxed) + 1;
    write(&ALIVE).insert(number, Arc::new(value));
    ptr::without_provenance_mut(number)
}

/// Runs the call `name`, which makes something and writes its handle, or NULL if it fails.
pub(super) fn create<T: Kind>(
    name: &'static str,
    handle: Out<'_, *mut T>,
    make: impl FnOnce() -> Outcome<T>,
) -> GlpickResult {
    call(name, || {
        let handle = needed(handle, "the place for the new handle")?.write(ptr::null_mut());
        *handle = register(make()?);
        Ok(())
    })
}

pub(super) fn read<T>(lock: &RwLock<T>) -> RwLockReadGuard<'_, T> {
    lock.read().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn write<T>(lock: &RwLock<T>) -> RwLockWriteGuard<'_, T> {
    lock.write().unwrap_or_else(PoisonError::into_inner)
}

/// Frees a handle of any kind. NULL does nothing. Scenes keep the meshes that they have been given.
/// A picker's GL objects are deleted if its context is current, and otherwise go with that context.
#[unsafe(no_mangle)]
pub extern "C" fn glpickDestroy(handle: *const c_void) -> GlpickResult {
    call("glpickDestroy", || {
        let removed = write(&ALIVE).remove(&handle.addr());
        if removed.is_none() && !handle.is_null() {
            let cause = "the handle has been destroyed already, or is none";
            return Err(Failure(GlpickResult::GLPICK_BAD_HANDLE, cause.into()));
        }
        Ok(())
    })
}
