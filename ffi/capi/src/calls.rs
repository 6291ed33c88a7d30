//! Handlers that are too long for a row, and belong to no larger subject.

use picking::glow;
use picking::legacy::ListMode;
use picking::{ClipDepth, Mode};

use crate::arguments::{Outcome, known};
use crate::driver::Profile;
use crate::layer::Layer;
use crate::table::Class;
use crate::types::*;

impl Layer {
    #[inline(always)]
    pub(crate) fn begin(&mut self, mode: Mode) {
        self.check_shader("glBegin");
        self.gl.begin(mode);
    }

    #[inline(always)]
    pub(crate) fn call_list(&mut self, list: GLuint) {
        self.check_shader("glCallList");
        self.gl.call_list(list);
    }

    /// Generic attribute 0 is the position, so to set it is to give a vertex.
    pub(crate) fn attribute<const N: usize, T: Into<f64>>(&mut self, index: GLuint, given: [T; N]) {
        if index == 0 {
            let mut position = [0.0, 0.0, 0.0, 1.0];
            position.iter_mut().zip(given).for_each(|(to, from)| *to = from.into());
            self.gl.vertex(position);
        }
    }

    pub(crate) fn rect<T: Into<f64>>(&mut self, [x1, y1]: [T; 2], [x2, y2]: [T; 2]) {
        self.check_shader("glRect");
        self.gl.rect(x1.into(), y1.into(), x2.into(), y2.into());
    }

    /// When a list will run is not known, so one that binds a shader is reported at once.
    pub(crate) fn use_program(&mut self, program: GLuint) {
        if (program != 0 || self.guest.is_some()) && self.gl.list_mode().is_some() {
            self.gl.report("glUseProgram in a display list");
        }
        if self.gl.list_mode() != Some(ListMode::Compile) {
            self.program = program;
        }
    }

    /// An upper-left origin turns the picture and its winding over together, so no hit changes.
    pub(crate) fn clip_control(&mut self, origin: GLenum, depth: GLenum) -> Outcome {
        known([glow::LOWER_LEFT, glow::UPPER_LEFT].contains(&origin).then_some(()))?;
        self.gl.clip_depth(known(ClipDepth::from_gl(depth))?);
        Ok(())
    }

    pub(crate) fn check_read(&mut self, format: GLenum) {
        if self.profile == Profile::Es && format == glow::DEPTH_COMPONENT {
            self.gl.report("glReadPixels of GL_DEPTH_COMPONENT, which OpenGL ES cannot read");
        }
    }

    /// GLU declares the viewport writable, which a row's extent cannot copy.
    pub(crate) fn pick_matrix(&mut self, [x, y, width, height]: [f64; 4], viewport: [GLint; 4]) {
        if let Some(systems) = self.driver.toolkits.gluPickMatrix {
            // SAFETY: it reads the four numbers.
            let call = move || unsafe { systems(x, y, width, height, { viewport }.as_mut_ptr()) };
            call();
            if self.route(Class::State).later {
                self.record(Class::State, Box::new(call));
            }
        }
        self.gl.pick_matrix(x, y, width, height, viewport);
    }
}
