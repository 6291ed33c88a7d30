//! What a `GlpickContext *` points to.

use std::ffi::CString;

use picking::Gl;
use picking::legacy::{Context, RenderMode};

use crate::arguments::Outcome;
use crate::arrays::Client;
use crate::buffers::Buffers;
use crate::current::Answer;
use crate::driver::{self, Host, Profile, Source};
use crate::guest::Guest;
use crate::modes::Results;
use crate::shaders::Shaders;
use crate::table::Driver;
use crate::textures::Textures;
use crate::types::GlpickLoader;

/// A legacy context, and the pointers that C gives it to keep.
pub struct Layer {
    pub(crate) gl: Context,
    pub(crate) driver: Driver,
    pub(crate) profile: Profile,
    pub(crate) host: Option<Host>,
    pub(crate) shaders: Shaders,
    pub(crate) client: Client,
    pub(crate) buffers: Buffers,
    pub(crate) textures: Textures,
    pub(crate) results: Results,
    /// The legacy layer's reports, as far as C has asked for them.
    pub(crate) unhandled: Vec<CString>,
    /// There if the layer is preloaded.
    pub(crate) guest: Option<Box<Guest>>,
    pickers_gl: Option<Gl>,
}

impl Layer {
    /// # Safety
    /// `loader` must give each function's address or null.
    pub(crate) unsafe fn new(loader: GlpickLoader) -> picking::Result<Self> {
        // SAFETY: the caller's promise.
        let (profile, host, gl) = unsafe { driver::open(loader)? };
        let link = if profile == Profile::Compatibility { Context::mirror } else { Context::new };
        let mut layer = Self {
            gl: link(gl.as_ref())?,
            driver: Driver::load(&Source { loader, profile }),
            profile,
            shaders: Shaders::new(host.as_ref()),
            host,
            client: Client::default(),
            buffers: Buffers::default(),
            textures: Textures::default(),
            results: Results::default(),
            unhandled: Vec::new(),
            guest: None,
            pickers_gl: gl,
        };
        layer.adopt_shaders();
        Ok(layer)
    }

    /// Drops the layer and deletes its GL objects, for which its GL context must be current.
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

    /// Whether the driver is core or ES, so that the old calls are ours to carry out.
    #[inline]
    pub(crate) fn stands_in(&self) -> bool {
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
