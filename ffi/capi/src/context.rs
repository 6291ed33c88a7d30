//! What a `GlpickContext *` points to.

use std::ffi::CString;

use glpick::Gl;
use glpick::legacy::{Context, RenderMode};

use crate::boundary::arguments::Outcome;
use crate::boundary::current::Answer;
use crate::boundary::types::GlpickLoader;
use crate::calls::arrays::Client;
use crate::calls::buffers::Buffers;
use crate::calls::modes::Results;
use crate::calls::shaders::Shaders;
use crate::calls::textures::Textures;
use crate::driver::{self, Host, Profile, Source};
use crate::handover::Interposed;
use crate::table::Driver;

/// A legacy context, and the pointers that C gives it to keep.
pub struct GlpickContext {
    pub(crate) gl: Context,
    pub(crate) driver: Driver,
    pub(crate) profile: Profile,
    pub(crate) host: Option<Host>,
    pub(crate) shaders: Shaders,
    pub(crate) client: Client,
    pub(crate) buffers: Buffers,
    pub(crate) textures: Textures,
    pub(crate) results: Results,
    /// Whether glpick turned rasterizer discard on for the open display list.
    pub(crate) discards_for_list: bool,
    /// The legacy context's reports as C strings, made when they are first asked for.
    pub(crate) unhandled: Vec<CString>,
    /// Present if the program reaches this context through the preload library.
    pub(crate) interposed: Option<Box<Interposed>>,
    pickers_gl: Option<Gl>,
}

impl GlpickContext {
    /// # Safety
    /// `loader` must give each function's address or null.
    pub(crate) unsafe fn new(loader: GlpickLoader) -> glpick::Result<Self> {
        // SAFETY: the caller's promise.
        let (profile, host, gl) = unsafe { driver::open(loader)? };
        let link = if profile == Profile::Compatibility { Context::mirror } else { Context::new };
        let mut this = Self {
            gl: link(gl.as_ref())?,
            driver: Driver::load(&Source { loader, profile }),
            profile,
            shaders: Shaders::new(host.as_ref()),
            host,
            client: Client::default(),
            buffers: Buffers::default(),
            textures: Textures::default(),
            results: Results::default(),
            discards_for_list: false,
            unhandled: Vec::new(),
            interposed: None,
            pickers_gl: gl,
        };
        this.adopt_shaders();
        Ok(this)
    }

    /// Drops the context and deletes its GL objects, for which its GL context must be current.
    pub(crate) fn release(mut self: Box<Self>) {
        let gl = self.pickers_gl.take();
        drop(self);
        // If the GL context has gone already, so have the objects.
        let _ = gl.map(|gl| gl.release_unused());
    }

    /// Whether the driver has all of OpenGL 1.x itself, so that the legacy layer only follows.
    #[inline]
    pub(crate) fn mirrors(&self) -> bool {
        self.profile == Profile::Compatibility
    }

    /// Whether the driver is core or ES, so that glpick must emulate the old calls.
    #[inline]
    pub(crate) fn emulates(&self) -> bool {
        matches!(self.profile, Profile::Core | Profile::Es)
    }

    #[inline]
    pub(crate) fn rendering(&self) -> bool {
        self.gl.get_render_mode() == RenderMode::Render
    }

    /// Runs a row's handler, and keeps its error for `glGetError`.
    #[inline(always)]
    pub(crate) fn handle<R: Answer>(&mut self, handler: impl FnOnce(&mut Self) -> Outcome<R>) -> R {
        handler(self).unwrap_or_else(|error| {
            self.gl.set_error(error);
            R::NONE
        })
    }
}
