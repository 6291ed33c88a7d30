//! What a `GlpickContext *` points to.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::CString;

use glpick::Gl;
use glpick::glow::HasContext;
use glpick::legacy::{Context, RenderMode};

use crate::boundary::arguments::Outcome;
use crate::boundary::current::Answer;
use crate::boundary::types::{GLenum, GLint};
use crate::buffers::Buffers;
use crate::buffers::copies::Copies;
use crate::calls::arrays::Client;
use crate::calls::modes::Results;
use crate::calls::names::Names;
use crate::calls::shaders::Shaders;
use crate::driver::route::Shortcuts;
use crate::driver::window_system::GlContext;
use crate::driver::{Host, Opened, Profile, Source};
use crate::handover::Sharing;
use crate::images::texture_notes::Textures;
use crate::interposed::Interposed;
use crate::table::Driver;

/// A legacy context, and the pointers that C gives it to keep.
pub struct GlpickContext {
    pub(crate) gl: Context,
    pub(crate) shortcuts: Shortcuts,
    pub(crate) driver: Box<Driver>,
    pub(crate) profile: Profile,
    pub(crate) host: Option<Host>,
    pub(crate) gl_context: Option<GlContext>,
    pub(crate) shaders: Shaders,
    pub(crate) client: Client,
    pub(crate) buffers: Buffers,
    pub(crate) copies: Copies,
    /// How often a buffer object has been read back from the driver.
    pub(crate) buffer_reads: Cell<usize>,
    pub(crate) textures: Textures,
    /// The storage modes for the order of bytes and bits, where the driver is ES and lacks them.
    pub(crate) pixel_orders: [bool; 4],
    pub(crate) names: Names,
    pub(crate) results: Results,
    pub(crate) sharing: Sharing,
    /// Present if the program reaches this context under OpenGL's own names.
    pub(crate) interposed: Option<Interposed>,
    /// The legacy context's reports as C strings, made when they are first asked for.
    pub(crate) unhandled: Vec<CString>,
    /// The answers of `glGetString` that are glpick's, made when they are first asked for.
    pub(crate) strings: BTreeMap<GLenum, CString>,
    pickers_gl: Option<Gl>,
}

impl GlpickContext {
    /// # Safety
    /// The context that was opened must still be current.
    #[inline(never)]
    pub(crate) unsafe fn new(
        Opened { loader, profile, host, gl }: Opened,
        interposed: Option<Interposed>,
    ) -> glpick::Result<Box<Self>> {
        let driver = Driver::load(&Source { loader, profile, is_interposed: interposed.is_some() });
        let link = if profile == Profile::Compatibility { Context::mirror } else { Context::new };
        let mut this = Box::new(Self {
            gl: link(gl.as_ref())?,
            shortcuts: Shortcuts::default(),
            driver,
            profile,
            shaders: Shaders::new(host.as_ref()),
            gl_context: host.as_ref().and_then(|_| GlContext::current()),
            host,
            client: Client::default(),
            buffers: Buffers::default(),
            copies: Copies::default(),
            buffer_reads: Cell::new(0),
            textures: Textures::default(),
            pixel_orders: [false; 4],
            names: Names::new(gl.as_ref(), profile),
            results: Results::default(),
            sharing: Sharing::default(),
            interposed,
            unhandled: Vec::new(),
            strings: BTreeMap::new(),
            pickers_gl: gl,
        });
        // SAFETY: the caller's promise. A GL context is current whenever its glpick context is.
        unsafe { this.gl.load_old_gl(|name| crate::driver::address(loader, name)) };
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

    /// The major and minor version of the GL context, or zeros if there is none.
    pub(crate) fn version(&self) -> (u32, u32) {
        self.host.as_ref().map_or((0, 0), |host| (host.version().major, host.version().minor))
    }

    /// The driver's answer to a query of one number, or 0 if there is no GL.
    pub(crate) fn driver_integer(&self, query: GLenum) -> GLint {
        // SAFETY: the GL context is current whenever its glpick context is.
        self.host.as_ref().map_or(0, |host| unsafe { host.get_parameter_i32(query) })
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
