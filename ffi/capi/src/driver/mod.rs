//! The driver beneath a context: finding its functions, and passing calls on to them.

pub(crate) mod kept;
mod route;

use std::ffi::{CStr, CString, c_void};
use std::sync::{Arc, LazyLock};

use glpick::glow::{self, HasContext};
use glpick::{Error, Gl};
use libloading::Library;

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

/// Finds out what the current GL context is. An old compatibility context has no [`Gl`], and is
/// still good for the CPU engine.
///
/// # Safety
/// `loader` must give each function's address or null.
pub(crate) unsafe fn open(
    loader: GlpickLoader,
) -> glpick::Result<(Profile, Option<Host>, Option<Gl>)> {
    let Some(loader) = loader else { return Ok((Profile::NoGl, None, None)) };
    // SAFETY: the caller's promise. Either of the first two arms has found a context current.
    unsafe {
        let load = |name: &CStr| loader(name.as_ptr());
        let (host, gl) = match Gl::from_loader(load) {
            Ok(gl) => (gl.glow().clone(), Ok(gl)),
            Err(error @ Error::ContextTooOld { .. }) => {
                (glow::Context::from_loader_function_cstr(load).into(), Err(error))
            }
            Err(error) => return Err(error),
        };
        let version = host.version();
        let profile_mask = || host.get_parameter_i32(glow::CONTEXT_PROFILE_MASK) as u32;
        let profile = match (version.major, version.minor) {
            _ if version.is_embedded => Profile::Es,
            (..=2, _) | (3, 0) => Profile::Compatibility,
            (3, 1) if host.supported_extensions().contains("GL_ARB_compatibility") => {
                Profile::Compatibility
            }
            (3, 1) => Profile::Core,
            _ if profile_mask() & glow::CONTEXT_COMPATIBILITY_PROFILE_BIT != 0 => {
                Profile::Compatibility
            }
            _ => Profile::Core,
        };
        let gl = if profile == Profile::Compatibility { gl.ok() } else { Some(gl?) };
        Ok((profile, Some(host), gl))
    }
}

/// A context's loader, and what it may be asked for.
pub(crate) struct Source {
    pub loader: GlpickLoader,
    pub profile: Profile,
}

/// Opened only for a compatibility context. A linker drops GLU from a program whose GLU calls all
/// come to us, so it may not be loaded yet.
static GLU: LazyLock<Option<Library>> = LazyLock::new(|| {
    // SAFETY: GLU's initializers have no conditions.
    let open = |name| unsafe { Library::new(name) }.ok();
    ["libGLU.so.1", "glu32.dll"].into_iter().find_map(open)
});

/// GLUT draws only after `glutInit`, so a copy that the program has not loaded is of no use.
static PROGRAM: LazyLock<Option<Library>> = LazyLock::new(|| {
    #[cfg(unix)]
    let program = Some(libloading::os::unix::Library::this());
    #[cfg(windows)]
    let program = libloading::os::windows::Library::open_already_loaded("freeglut.dll").ok();
    program.map(Library::from)
});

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
                return Some(unsafe { self.loader?(name.as_ptr()) });
            }
            (Reach::Glu, Compatibility) => GLU.as_ref()?,
            (Reach::Glut, Compatibility | Core | Es) => PROGRAM.as_ref()?,
            _ => return None,
        };
        // SAFETY: the symbol is taken as a bare address, and its library is never closed.
        unsafe { library.get(name.as_bytes_with_nul()).ok().map(|symbol| *symbol) }
    }
}
