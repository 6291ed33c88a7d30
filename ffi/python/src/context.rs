//! GL contexts: `glpick.Headless`, and the one that is current.

use std::ffi::c_void;
use std::process;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread::{self, ThreadId};

use glpick::{Gl, Profile};
use glpick_capi::interposed::with_drivers_functions;
use pyo3::prelude::*;

use crate::arguments::{Any, one_of};
use crate::errors::{Error, OrRaise};

/// The context that is current. `loader` gives the address of each function by its name.
pub fn current(loader: &Any<'_>) -> PyResult<Gl> {
    check_process()?;
    let load = |name: &std::ffi::CStr| {
        let address = loader.call1((name.to_bytes(),)).and_then(|it| it.extract::<Option<usize>>());
        address.ok().flatten().unwrap_or(0) as *const c_void
    };
    // SAFETY: the package passes the window system's own loader.
    with_drivers_functions(|| unsafe { Gl::from_loader(load) }).or_raise()
}

/// Fails in the child of a fork whose parent has used OpenGL. A driver's threads do not survive a fork,
/// so even a new context would hang there.
pub fn check_process() -> PyResult<()> {
    static FIRST: OnceLock<u32> = OnceLock::new();
    let refusal =
        "OpenGL cannot be used after a fork: start the process with multiprocessing's `spawn`";
    if *FIRST.get_or_init(process::id) == process::id() {
        Ok(())
    } else {
        Err(Error::new_err(refusal))
    }
}

/// An OpenGL context with no window, which is current on this thread once it is made.
///
/// The profile is "core", "es" or "compatibility"; by default core, or else ES. It needs an EGL
/// that lists devices, as Mesa's does. Only the thread that made it may use it.
#[pyclass(frozen, module = "glpick")]
pub struct Headless {
    context: Mutex<Option<Confined>>,
    thread: ThreadId,
}

struct Confined(glpick::Headless);

// SAFETY: `Headless` uses and drops it only on the thread that made it.
unsafe impl Send for Confined {}

impl Headless {
    fn with<T>(&self, work: impl FnOnce(&mut Option<Confined>) -> T) -> PyResult<T> {
        check_process()?;
        if thread::current().id() != self.thread {
            return Err(Error::new_err("only the thread that made a Headless may use it"));
        }
        Ok(work(&mut self.context.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Makes it current.
    pub fn gl(&self) -> PyResult<Gl> {
        let bind = |Confined(it): &Confined| it.make_current().map(|()| it.gl().clone());
        let bound = self.with(|context| context.as_ref().map(bind))?;
        bound.ok_or_else(|| Error::new_err("the Headless has been closed"))?.or_raise()
    }
}

#[pymethods]
impl Headless {
    #[new]
    #[pyo3(signature = (profile=None))]
    fn new(profile: Option<&str>) -> PyResult<Self> {
        let profiles = [
            ("core", Profile::Core),
            ("es", Profile::Es),
            ("compatibility", Profile::Compatibility),
        ];
        let profile = profile.map(|word| one_of(&profiles, word, "profile")).transpose()?;
        check_process()?;
        let open = || profile.map_or_else(glpick::Headless::open_any, glpick::Headless::open);
        let context = Mutex::new(Some(Confined(with_drivers_functions(open).or_raise()?)));
        Ok(Self { context, thread: thread::current().id() })
    }

    /// Makes it current again, after another context has been.
    fn make_current(&self) -> PyResult<()> {
        self.gl().map(drop)
    }

    /// Destroys it, with all that was made in it.
    fn close(&self) -> PyResult<()> {
        self.with(|context| *context = None)
    }

    fn __enter__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(&self, _exception: &Any<'_>) -> PyResult<()> {
        self.close()
    }

    fn __repr__(&self) -> &'static str {
        match self.with(|context| context.is_some()) {
            Ok(false) => "<glpick.Headless, closed>",
            _ => "<glpick.Headless>",
        }
    }
}

impl Drop for Headless {
    /// Python may collect it on any thread, or in a child process. There it is left to the driver.
    fn drop(&mut self) {
        if self.close().is_err() {
            std::mem::forget(self.context.get_mut().map(Option::take));
        }
    }
}
