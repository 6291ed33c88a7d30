//! Headless contexts, lowered to the least that glpick promises to run on.

use std::ops::Deref;
use std::sync::Once;

use glpick::glow::{self, HasContext};
use glpick::{Engine, Headless, Profile, Selector};

use super::debug_output::{assert_silent, listen};

/// A debug context. When it is dropped, any message from the driver fails the test.
pub struct Watched(Headless);

impl Deref for Watched {
    type Target = Headless;

    fn deref(&self) -> &Headless {
        &self.0
    }
}

impl std::borrow::Borrow<Headless> for Watched {
    fn borrow(&self) -> &Headless {
        self
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_silent();
        }
    }
}

/// Opens a context and makes it current: GL 3.3 or ES 3.0, and no more.
pub fn open(profile: Profile) -> Watched {
    static LOWER: Once = Once::new();
    // SAFETY: Rust's own readers of the environment take its lock. The only other reader is the
    // driver, which no test loads without passing through here first.
    LOWER.call_once(|| unsafe {
        std::env::set_var("MESA_GL_VERSION_OVERRIDE", "3.3");
        std::env::set_var("MESA_GLES_VERSION_OVERRIDE", "3.0");
    });

    let context =
        Headless::open_debug(profile).expect("these tests need Mesa's EGL; run `make test`");
    // SAFETY: the context is current.
    let version = unsafe { context.gl().glow().get_parameter_string(glow::VERSION) };
    let wanted = match profile {
        Profile::Core => "3.3 (Core Profile)",
        Profile::Es => "OpenGL ES 3.0 ",
        _ => "3.3 (Compatibility Profile)",
    };
    assert!(version.starts_with(wanted), "got {version}, not {wanted}");
    listen(&context);
    Watched(context)
}

/// Runs `check` on GL 3.3 core and on ES 3.0, and fails if it leaves a GL error behind.
pub fn on_core_and_es(mut check: impl FnMut(&Headless)) {
    for profile in [Profile::Core, Profile::Es] {
        println!("on {profile:?}");
        let context = open(profile);
        check(&context);
        // SAFETY: the context is current.
        assert_eq!(unsafe { context.gl().glow().get_error() }, glow::NO_ERROR);
    }
}

/// Runs `check` on the CPU engine with no GL, then on the GPU engine on both profiles.
pub fn on_every_engine(mut check: impl FnMut(&mut Selector) -> glpick::Result<()>) {
    let mut run = |gl: Option<&glpick::Gl>, engine| {
        check(&mut Selector::new(gl, engine).unwrap()).unwrap();
    };
    println!("on the CPU");
    run(None, Engine::Cpu);
    on_core_and_es(|context| run(Some(context.gl()), Engine::Gpu));
}
