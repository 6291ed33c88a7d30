//! The driver beneath a context: finding its functions, and passing calls on to them.

pub(crate) mod kept;
pub(crate) mod libraries;
pub(crate) mod route;
pub(crate) mod window_system;

use std::ffi::{CStr, CString, c_void};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use glpick::Gl;
use glpick::binding::platform;
use glpick::glow::{self, HasContext};

use self::libraries::{GLU, GLUT};
use crate::boundary::types::GlpickLoader;
use crate::table::Reach;

/// The kind of context underneath.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Profile {
    NoGl,
    Es,
    Core,
    Compatibility,
}

/// For the queries that this crate makes itself. Unlike a [`Gl`], it may be of any age.
pub(crate) type Host = Arc<glow::Context>;

/// The GL context that is current, as far as glpick can use it.
pub(crate) struct Opened {
    pub loader: GlpickLoader,
    pub profile: Profile,
    pub host: Option<Host>,
    /// An old compatibility context has none, and is still good for the CPU engine.
    pub gl: Option<Gl>,
}

/// The address of a GL function, or null.
///
/// # Safety
/// `loader` must give each function's address or null.
pub(crate) unsafe fn address(loader: GlpickLoader, name: &CStr) -> *const c_void {
    let Some(load) = loader else { return std::ptr::null() };
    // SAFETY: the caller's promise.
    let ask = |name: &CStr| unsafe { load(name.as_ptr()) };
    platform::load(name, ask)
}

/// Finds out what the current GL context is.
///
/// # Safety
/// `loader` must give each function's address or null.
pub(crate) unsafe fn open(loader: GlpickLoader) -> glpick::Result<Opened> {
    if loader.is_none() {
        return Ok(Opened { loader, profile: Profile::NoGl, host: None, gl: None });
    }
    // SAFETY: the caller's promise, and `load_host` finds a context current.
    unsafe {
        let host = load_host(|name| address(loader, name))?;
        let version = host.version();
        let profile_mask = || host.get_parameter_i32(glow::CONTEXT_PROFILE_MASK) as u32;
        let is_compatibility = match (version.major, version.minor) {
            (..=2, _) | (3, 0) => true,
            (3, 1) => host.supported_extensions().contains("GL_ARB_compatibility"),
            _ => {
                !version.is_embedded
                    && profile_mask() & glow::CONTEXT_COMPATIBILITY_PROFILE_BIT != 0
            }
        };
        let profile = match (version.is_embedded, is_compatibility) {
            (true, _) => Profile::Es,
            (false, true) => Profile::Compatibility,
            (false, false) => Profile::Core,
        };
        let gl = Gl::from_glow(host.clone());
        let gl = if profile == Profile::Compatibility { gl.ok() } else { Some(gl?) };
        Ok(Opened { loader, profile, host: Some(host), gl })
    }
}

#[inline(never)]
unsafe fn load_host(load: impl Fn(&CStr) -> *const c_void) -> glpick::Result<Host> {
    // SAFETY: the caller's promise.
    unsafe {
        platform::check_context(&load)?;
        Ok(glow::Context::from_loader_function_cstr(load).into())
    }
}

/// A context's loader, and what it may be asked for.
pub(crate) struct Source {
    pub loader: GlpickLoader,
    pub profile: Profile,
    /// Whether GLU draws through glpick, and so is of use on any profile.
    pub is_interposed: bool,
}

/// Whether all that the system's GLU draws comes back to glpick, whatever context is current.
pub(crate) static GLU_CALLS_BACK: AtomicBool = AtomicBool::new(false);

/// The system's function that is to take a call of GLU whole. Its quadrics can then pass between files
/// with and without `compat.h`.
///
/// # Safety
/// `F` must be the type of a pointer to the function called `name`.
pub(crate) unsafe fn whole_glu<F: Copy>(name: &str) -> Option<F> {
    let library = GLU_CALLS_BACK.load(Relaxed).then(|| GLU.as_ref())??;
    // SAFETY: the caller vouches for the type, and the library is never closed.
    unsafe { library.get(name.as_bytes()).ok().map(|symbol| *symbol) }
}

impl Source {
    /// # Safety
    /// `F` must be the type of a pointer to the function called `name`.
    pub unsafe fn function<F: Copy>(&self, name: &str, reach: Reach) -> Option<F> {
        const { assert!(size_of::<Option<F>>() == size_of::<*const c_void>()) };
        // SAFETY: the caller vouches for the type, and null becomes `None`.
        unsafe { std::mem::transmute_copy(&self.address(name, reach).unwrap_or_default()) }
    }

    fn address(&self, name: &str, reach: Reach) -> Option<*const c_void> {
        use Profile::{Compatibility, Core, Es};
        let name = CString::new(name).ok()?;
        let library = match (reach, self.profile) {
            (Reach::Old, Compatibility)
            | (Reach::Desktop, Compatibility | Core)
            | (Reach::All, Compatibility | Core | Es) => {
                // SAFETY: `glpickCreateContext` was promised a loader.
                return Some(unsafe { address(self.loader, &name) });
            }
            (Reach::Glu, profile) if profile == Compatibility || self.is_interposed => {
                GLU.as_ref()?
            }
            (Reach::Glut, Compatibility | Core | Es) => GLUT.as_ref()?,
            _ => return None,
        };
        // SAFETY: the symbol is taken as a bare address, and its library is never closed.
        unsafe { library.get(name.as_bytes_with_nul()).ok().map(|symbol| *symbol) }
    }
}
