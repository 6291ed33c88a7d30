//! Contexts that `ffi/interpose` puts under a program which need know nothing of glpick.

mod passes;

use std::cell::Cell;
use std::ptr;
use std::time::Instant;

use glpick::legacy::GlError;
use glpick::{Engine, Error};

pub use self::passes::Pass;
use crate::api::glpickMakeCurrent;
use crate::boundary::traps::MaskedTraps;
use crate::boundary::types::*;
use crate::boundary::{current, failure};
pub use crate::buffers::writes;
use crate::driver::{self, Profile};
pub use crate::handover::{DEPTH_TOLERANCE, Record};
use crate::table::Class;
pub use glpick::binding::say;

/// Why glpick is put over a GL context.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To answer its selections, if it is a compatibility context.
    Selection,
    /// To give it the old calls, whatever kind it is.
    Port,
    /// To stand in for the compatibility context that the program asked for and was not given.
    Trial,
}

/// How an interposed context is to behave.
#[non_exhaustive]
pub struct Options {
    purpose: Purpose,
    /// Whether a compatibility driver answers each pass too, for the observer to compare.
    pub checks: bool,
    /// Whether drawing may be held back until [`flush`].
    pub batches: bool,
    /// Is asked once in each pass whether [`writes`] is told of all that can change a buffer object.
    pub sees_all_writes: fn() -> bool,
    /// Is shown each pass.
    pub observer: Option<fn(&Pass<'_>)>,
}

impl Options {
    /// With everything else off.
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, checks: false, batches: false, sees_all_writes: || false, observer: None }
    }
}

pub(crate) struct Interposed {
    pub options: Options,
    /// An error of the last pass that the program has yet to ask for.
    error: Option<GlError>,
    began: Instant,
}

thread_local! {
    /// The interposed context of the thread's GL context. The program may bind one of its own instead.
    static CURRENT: Cell<*mut GlpickContext> = const { Cell::new(ptr::null_mut()) };
    static WANTS_DRIVERS_FUNCTIONS: Cell<bool> = const { Cell::new(false) };
}

/// Makes an interposed context over the current GL context. It is null, and nothing is printed, if
/// that kind of context has no use for one.
///
/// # Safety
/// `loader` must give the address of each of the driver's own functions, or null.
pub unsafe fn create(loader: GlpickLoader, options: Options) -> *mut GlpickContext {
    failure::log_to_stderr();
    let Options { purpose, checks, batches, .. } = options;
    let make = || -> glpick::Result<Option<Box<GlpickContext>>> {
        // SAFETY: the caller's promise.
        let opened = match unsafe { driver::open(loader) } {
            Ok(it) if it.profile == Profile::Compatibility || purpose != Purpose::Selection => it,
            Ok(_) | Err(Error::ContextTooOld { .. } | Error::NoContext) => return Ok(None),
            Err(error) => return Err(error),
        };
        let interposed = Interposed { options, error: None, began: Instant::now() };
        // SAFETY: as above.
        let mut context = unsafe { GlpickContext::new(opened, Some(interposed))? };
        if context.mirrors() {
            // The GPU engine would make GL objects, whose names the program may want for its own.
            context.gl.set_engine(Engine::Cpu)?;
            context.gl.set_driver_runs_lists(checks);
            context.sharing.checks = checks;
        }
        if purpose == Purpose::Selection {
            // Unhandled calls deserve no warning here, since the driver draws the picture.
            log::set_max_level(log::LevelFilter::Error);
        }
        context.gl.set_polygon_mode_selects(true);
        context.gl.set_batching(batches);
        context.gl.announce_errors();
        // Any quadrics that glpick itself makes mean nothing to the system's GLU, so glpick draws them.
        let glu = &mut context.driver.toolkits;
        (glu.gluSphere, glu.gluCylinder, glu.gluDisk, glu.gluPartialDisk) =
            (None, None, None, None);
        Ok(Some(context))
    };
    current::barrier("glpickCreateContext", || {
        let _traps = MaskedTraps::new();
        let made = make().inspect_err(|error| failure::fail("glpickCreateContext", error));
        made.ok().flatten().map_or(ptr::null_mut(), crate::api::register)
    })
}

/// Frees a context, interposed or not.
///
/// # Safety
/// As for `glpickDestroyContext`.
pub unsafe fn destroy(context: *mut GlpickContext) {
    if current() == context {
        CURRENT.set(ptr::null_mut());
    }
    // SAFETY: the caller's promise.
    current::barrier("glpickDestroyContext", || unsafe { crate::api::destroy(context, |_| true) });
}

/// Draws what is held back, and then sends this thread's calls to `context`, or for null to the driver.
///
/// # Safety
/// The GL context of the one that was bound, if any, must still be current.
pub unsafe fn bind(context: *mut GlpickContext) {
    flush();
    CURRENT.set(context);
    // SAFETY: it checks the pointer.
    unsafe { glpickMakeCurrent(context) };
}

/// The context that was last given to [`bind`] on this thread.
pub(crate) fn current() -> *mut GlpickContext {
    CURRENT.get()
}

/// Runs `call` on this thread's context, if glpick draws its picture.
#[inline]
fn if_emulating(name: &'static str, call: impl FnOnce(&mut GlpickContext)) {
    // SAFETY: a current context is alive, and this thread's alone.
    if let Some(this) = unsafe { current::get().as_mut() }.filter(|this| this.emulates()) {
        let _traps = MaskedTraps::new();
        current::barrier(name, || call(this));
    }
}

/// Leaves the calls of GLU that `compat.h` routes to the system's library, in the whole process.
/// That library must draw through OpenGL's interposed names.
pub fn use_systems_glu() {
    driver::GLU_CALLS_BACK.store(true, std::sync::atomic::Ordering::Relaxed);
}

/// Whether glpick draws the picture of this thread's context.
pub fn emulates() -> bool {
    // SAFETY: a current context is alive, and this thread's alone.
    unsafe { current::get().as_ref() }.is_some_and(GlpickContext::emulates)
}

/// Draws what this thread's context has held back.
pub fn flush() {
    if_emulating("glFlush", |this| this.gl.flush());
}

/// Notes a call that writes to the buffer object that is bound to a target.
pub fn written_through(target: GLenum) {
    // SAFETY: a current context is alive, and this thread's alone.
    match unsafe { current::get().as_ref() } {
        Some(this) => current::barrier("glBufferSubData", || this.note_write(target)),
        None => writes::expose_all(),
    }
}

/// Reports a call that only a compatibility driver acts on, unless the context has one.
pub fn report_old_call(name: &'static str) {
    if_emulating(name, |this| this.gl.report(name));
}

/// Reports something that ES refuses, if that is what the context is.
pub fn report_on_es(what: &'static str) {
    if_emulating(what, |this| {
        if this.profile == Profile::Es {
            this.gl.report(what);
        }
    });
}

/// What any context of the process has reported as not handled.
pub fn unhandled() -> Vec<String> {
    failure::printed_after("not handled: ")
}

/// Whether this thread has a context that needs a call of this class. If not, the call can go
/// straight to the driver, whose current attributes a pass starts by reading.
#[inline(always)]
pub fn needs(class: Class) -> bool {
    // SAFETY: a current context is alive, and this thread's alone.
    unsafe { current::get().as_ref() }.is_some_and(|this| {
        !(class == Class::Vertex && this.driver_answers() && this.gl.list_mode().is_none())
    })
}

/// Whether a loader is being called by glpick itself, which must not be given its own functions.
pub fn wants_drivers_functions() -> bool {
    WANTS_DRIVERS_FUNCTIONS.get()
}

/// Runs `load`, in which the window system's loaders give the driver's own functions.
pub fn with_drivers_functions<T>(load: impl FnOnce() -> T) -> T {
    let before = WANTS_DRIVERS_FUNCTIONS.replace(true);
    let loaded = load();
    WANTS_DRIVERS_FUNCTIONS.set(before);
    loaded
}

impl GlpickContext {
    /// Whether the program's toolkit asked for ES, and may check the version that it was given.
    pub(crate) fn is_es_on_purpose(&self) -> bool {
        self.interposed.as_ref().is_some_and(|it| it.options.purpose == Purpose::Port)
    }
}
