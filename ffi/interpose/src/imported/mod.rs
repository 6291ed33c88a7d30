//! Interposing from a module that is loaded after the program has started.
//!
//! Once the module is in the global scope, libraries that are loaded later link to its exports ahead
//! of OpenGL's. The C library is there already, so its `dlsym` would win; see [`rebind`] for that.

mod rebind;

use std::sync::atomic::{AtomicBool, Ordering};

use crate::{linker, real};

const OPENGL: [&str; 5] = ["libGL.so", "libGLX.so", "libOpenGL.so", "libEGL.so", "libGLESv2.so"];

static IS_ACTIVE: AtomicBool = AtomicBool::new(false);

/// Until it is, the exports only pass calls on.
pub fn is_active() -> bool {
    IS_ACTIVE.load(Ordering::Acquire)
}

/// Sends the OpenGL calls of every library that is loaded from now on through glpick. It does nothing
/// if another copy of glpick does so already, and fails if OpenGL has been loaded without one.
pub fn activate() -> Result<(), &'static str> {
    let has_glpick = linker::has_loaded(&["libglpick_preload.so", "libglpick-gl.so"]);
    if is_active() || has_glpick {
        return Ok(());
    }
    if linker::has_loaded(&OPENGL) || real::exported(c"glRenderMode").is_some() {
        return Err(
            "glpick.opengl comes too late, since OpenGL has been loaded: import it before \
                    OpenGL.GL and any window toolkit, or run the script with `python -m glpick`",
        );
    }
    linker::make_global().ok_or("glpick's module cannot join the linker's global scope")?;
    glpick_capi::interposed::use_systems_glu();
    IS_ACTIVE.store(true, Ordering::Release);
    follow_new_libraries();
    Ok(())
}

/// Gives our `dlsym` to the libraries that lack it. Whoever loads a library calls `dlsym` before it
/// can run any of it, so doing this at each `dlsym` reaches them all.
pub fn follow_new_libraries() {
    static DLSYM: linker::Cached = linker::Cached::new();
    if is_active()
        && let Some(ours) = DLSYM.get(|| linker::ours(c"dlsym"))
    {
        rebind::in_new_libraries(c"dlsym", ours);
    }
}
