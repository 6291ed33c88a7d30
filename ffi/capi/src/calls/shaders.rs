//! The host's own shaders, which may move a vertex anywhere.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use glpick::glow::{self, HasContext};
use glpick::legacy::ListMode;

use crate::boundary::types::*;
use crate::calls::arrays::Attribute;
use crate::driver::{Host, Profile};

/// The names of what the host has bound, or 0.
pub(crate) struct Shaders {
    pub program: GLuint,
    pub pipeline: GLuint,
    has_pipelines: bool,
}

impl Shaders {
    pub fn new(host: Option<&Host>) -> Self {
        let has_pipelines = host.is_some_and(|host| {
            let version = host.version();
            (version.major, version.minor) >= if version.is_embedded { (3, 1) } else { (4, 1) }
                || host.supported_extensions().contains("GL_ARB_separate_shader_objects")
        });
        Self { program: 0, pipeline: 0, has_pipelines }
    }

    #[inline(always)]
    pub fn are_bound(&self) -> bool {
        self.program | self.pipeline != 0
    }
}

impl GlpickContext {
    /// When a list will run is not known, so one that binds a shader is dealt with at once.
    pub(crate) fn use_program(&mut self, program: GLuint) {
        const IN_LIST: &str = "glUseProgram in a display list";
        if self.mirrors() {
            self.gl.leave_list_to_driver(IN_LIST);
        } else if program != 0 && self.gl.list_mode().is_some() {
            self.gl.report(IN_LIST);
        }
        if self.gl.list_mode() != Some(ListMode::Compile) {
            self.shaders.program = program;
        }
    }

    /// Code that is not routed to us may have bound something too.
    pub(crate) fn adopt_shaders(&mut self) {
        let Some(host) = self.host.as_ref().filter(|host| host.version().major >= 2) else {
            return;
        };
        // SAFETY: queries of one number, that this context has.
        let bound = |binding| unsafe { host.get_parameter_i32(binding) } as GLuint;
        self.shaders.program = bound(glow::CURRENT_PROGRAM);
        if self.shaders.has_pipelines {
            self.shaders.pipeline = bound(glow::PROGRAM_PIPELINE_BINDING);
        }
    }

    /// Whether a draw made now is the host's own, through its shader, and so none of our business.
    pub(crate) fn is_hosts_draw(&self) -> bool {
        self.shaders.are_bound() && self.rendering() && self.gl.list_mode().is_none()
    }

    /// Reports a draw that the legacy layer makes in spite of a shader, since no core driver could.
    #[inline]
    pub(crate) fn note_old_draw(&mut self, name: &'static str) {
        if self.shaders.are_bound()
            && !self.mirrors()
            && (!self.rendering() || self.is_hosts_draw())
        {
            self.report_shaded(name);
        }
    }

    /// Whether the legacy layer is to follow a draw that may be the host's own.
    #[inline]
    pub(crate) fn takes_draw(&mut self, name: &'static str) -> bool {
        !self.shaders.are_bound() || self.takes_shaded_draw(name)
    }

    #[cold]
    fn takes_shaded_draw(&mut self, name: &'static str) -> bool {
        if !self.rendering() && !self.mirrors() {
            self.report_shaded(name);
        } else if self.emulates() && self.is_hosts_draw() {
            let arrays = &self.client.bound;
            if arrays.pointers[Attribute::Vertex as usize].enabled && !arrays.generic_positions {
                self.gl.report("glVertexPointer with the program's own shader bound");
            } else if self.profile == Profile::Core
                && self.driver_integer(glow::VERTEX_ARRAY_BINDING) == 0
            {
                self.gl.report("a shader's draw with no vertex array object, which core needs");
            }
        }
        !self.is_hosts_draw()
    }

    #[cold]
    fn report_shaded(&mut self, name: &'static str) {
        // Reports are kept for good, so each is made once for the process.
        static TEXTS: Mutex<BTreeMap<&str, &str>> = Mutex::new(BTreeMap::new());
        let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
        let text = || &*format!("{name} with the program's own shader bound").leak();
        self.gl.report(texts.entry(name).or_insert_with(text));
    }
}
