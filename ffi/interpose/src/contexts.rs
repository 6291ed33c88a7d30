//! A glpick context for each of the program's contexts that needs one, current whenever that is.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::c_int;
use std::ptr::{self, NonNull};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use glpick_capi::api::{glpickCreateContext, glpickShareLists};
use glpick_capi::interposed::{self, Options, Purpose};
use glpick_capi::types::GlpickContext;

use crate::real::GetProcAddress;
use crate::{journal, linker, order};

/// The libraries of CUDA, HIP and OpenCL, whose kernels can write to buffer objects.
const INTEROP: [&str; 3] = ["libcuda.so", "libamdhip64.so", "libOpenCL.so"];

/// One of the window system's pointers, which we only compare and pass on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Handle(usize);

impl Handle {
    pub const NONE: Self = Self(0);
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum System {
    Glx,
    Egl,
}

impl System {
    fn loader(self) -> GetProcAddress {
        // SAFETY: both have that type.
        unsafe {
            match self {
                Self::Glx => real!(glXGetProcAddressARB: GetProcAddress),
                Self::Egl => real!(eglGetProcAddress: GetProcAddress),
            }
        }
    }
}

/// Owns one of libglpick's contexts.
struct Owned(NonNull<GlpickContext>);

// SAFETY: the pointer goes only to libglpick's calls, which check which thread may use it.
unsafe impl Send for Owned {}
// SAFETY: as for `Send`.
unsafe impl Sync for Owned {}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: it came from libglpick, and this is its only owner.
        unsafe { interposed::destroy(self.0.as_ptr()) }
    }
}

/// A share group's display lists. They are kept by a glpick context that is never current, so any
/// thread can join the group at any time, whichever of its contexts are left.
type Group = Arc<OnceLock<Option<Owned>>>;

/// One of the program's contexts. It lives until it is destroyed and no thread has it current.
struct Context {
    system: System,
    display: Handle,
    purpose: Purpose,
    /// Made when the context is first current, if it needs one.
    glpick: OnceLock<Option<Owned>>,
    group: Group,
}

impl Context {
    fn new(system: System, display: Handle, purpose: Purpose, group: Group) -> Arc<Self> {
        Arc::new(Self { system, display, purpose, glpick: OnceLock::new(), group })
    }

    /// Sends this thread's calls to the glpick context. The driver must have its own current.
    fn bind(&self) {
        if let Some(glpick) = self.glpick.get_or_init(|| self.make_glpick()) {
            // SAFETY: the glpick context is alive.
            unsafe { interposed::bind(glpick.0.as_ptr()) };
        }
    }

    fn make_glpick(&self) -> Option<Owned> {
        if order::stands_aside() {
            return None;
        }
        let mut options = Options::new(self.purpose);
        (options.checks, options.observer) = (journal::checks(), journal::observer());
        // Only there are buffer swaps and the like passed through this library.
        options.batches = cfg!(target_arch = "x86_64");
        options.sees_all_writes = || cfg!(target_arch = "x86_64") && !linker::has_loaded(&INTEROP);
        // SAFETY: the loader is the window system's, its context is current, and both of glpick's live.
        unsafe {
            let glpick = interposed::create(Some(self.system.loader()), options);
            let glpick = Owned(NonNull::new(glpick)?);
            journal::note_context(self.purpose);
            let keeper = || NonNull::new(glpickCreateContext(None)).map(Owned);
            let keeper = self.group.get_or_init(keeper).as_ref()?;
            interposed::bind(glpick.0.as_ptr());
            glpickShareLists(keeper.0.as_ptr());
            Some(glpick)
        }
    }
}

/// Of a context that is of the kind that the program asked for.
const PURPOSE: Purpose = if cfg!(linked) { Purpose::Port } else { Purpose::Selection };

type Contexts = BTreeMap<(System, Handle), Arc<Context>>;

fn contexts() -> MutexGuard<'static, Contexts> {
    static CONTEXTS: Mutex<Contexts> = Mutex::new(BTreeMap::new());
    CONTEXTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The context behind a handle. One that was made behind our back shares with no older one.
fn find(system: System, display: Handle, context: Handle) -> Option<Arc<Context>> {
    let unseen = || Context::new(system, display, PURPOSE, Group::default());
    (context != Handle::NONE)
        .then(|| Arc::clone(contexts().entry((system, context)).or_insert_with(unseen)))
}

thread_local! {
    /// Keeps the thread's context alive. Exit handlers find it gone, and go by [`contexts`] alone.
    static CURRENT: Cell<Option<Arc<Context>>> = const { Cell::new(None) };
}

/// Notes and returns a new context: the `replacement` if one was asked for, or else the one that
/// the program's own `call` makes.
pub fn created(
    system: System,
    display: Handle,
    share: Handle,
    replacement: Option<Handle>,
    call: impl FnOnce() -> Handle,
) -> Handle {
    let purpose = if replacement.is_some() { Purpose::Trial } else { PURPOSE };
    let context = replacement.unwrap_or_else(call);
    if context != Handle::NONE {
        let group = find(system, display, share).map(|other| Arc::clone(&other.group));
        let fresh = Context::new(system, display, purpose, group.unwrap_or_default());
        contexts().insert((system, context), fresh);
    } else if replacement.is_some() {
        glpick_capi::interposed::say(
            "the driver has no context of the kind that GLPICK_PROFILE asks for",
        );
    }
    context
}

/// Forgets the contexts that `doomed(display, context)` names. This must come before the driver
/// destroys them, after which another thread may be given the same handle.
pub fn destroyed(system: System, doomed: impl Fn(Handle, Handle) -> bool) {
    contexts().retain(|&(of, handle), context| of != system || !doomed(context.display, handle));
}

/// Follows `call`, which makes `context` current unless it returns 0.
pub fn switch(
    system: System,
    display: Handle,
    context: Handle,
    call: impl FnOnce() -> c_int,
) -> c_int {
    let before = CURRENT.try_with(Cell::take).ok().flatten();
    // Another thread may take the old context as soon as the driver lets go of it.
    // SAFETY: null is no context.
    unsafe { interposed::bind(ptr::null_mut()) };
    let result = call();
    let now = match (result, context) {
        (0, _) => before,
        // Each window system releases only its own.
        (_, Handle::NONE) => before.filter(|before| before.system != system),
        _ => find(system, display, context),
    };
    if let Some(now) = &now {
        now.bind();
    }
    let _ = CURRENT.try_with(|current| current.set(now));
    result
}
