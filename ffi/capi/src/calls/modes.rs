//! Changes of render mode, and the caller's buffers that results go to.

use glpick::legacy::{FeedbackType, GlError, RenderMode};

use crate::boundary::arguments::{Outcome, count, known, write};
use crate::boundary::failure;
use crate::boundary::types::*;

/// Where selection and feedback are to be written.
#[derive(Default)]
pub(crate) struct Results {
    pub selection: *mut GLuint,
    pub selection_size: usize,
    pub feedback: *mut GLfloat,
}

impl GlpickContext {
    pub(crate) fn select_buffer(&mut self, size: GLsizei, buffer: *mut GLuint) -> Outcome {
        if let Some(give) = self.driver.selection.glSelectBuffer.filter(|_| self.driver_answers()) {
            // SAFETY: the program's own call.
            unsafe { give(size, buffer) };
        }
        self.check_buffer_may_change(RenderMode::Select)?;
        self.gl.select_buffer(count(size)?);
        (self.results.selection, self.results.selection_size) = (buffer, count(size)?);
        Ok(())
    }

    pub(crate) fn feedback_buffer(
        &mut self,
        size: GLsizei,
        kind: GLenum,
        buffer: *mut GLfloat,
    ) -> Outcome {
        if let Some(give) = self.driver.selection.glFeedbackBuffer.filter(|_| self.is_transparent())
        {
            // SAFETY: the program's own call.
            unsafe { give(size, kind, buffer) };
        }
        self.check_buffer_may_change(RenderMode::Feedback)?;
        self.gl.feedback_buffer(count(size)?, known(FeedbackType::from_gl(kind))?);
        self.results.feedback = buffer;
        Ok(())
    }

    fn check_buffer_may_change(&self, mode: RenderMode) -> Outcome {
        let in_use = self.gl.get_render_mode() == mode || self.gl.is_in_begin();
        if in_use { Err(GlError::InvalidOperation) } else { Ok(()) }
    }

    /// # Safety
    /// The buffers must still have the room that they were said to have.
    pub(crate) unsafe fn render_mode(&mut self, mode: GLenum) -> Outcome<GLint> {
        // SAFETY: the caller's promise.
        unsafe {
            match self.is_transparent() {
                true => self.transparent_render_mode(mode),
                false => self.change_mode(known(RenderMode::from_gl(mode))?),
            }
        }
    }

    /// # Safety
    /// As for [`Self::render_mode`].
    pub(crate) unsafe fn change_mode(&mut self, mode: RenderMode) -> Outcome<GLint> {
        if !self.gl.may_enter(mode) {
            return Err(GlError::InvalidOperation);
        }
        // Asking costs a system call, and so is done once for each pass.
        if mode != RenderMode::Render {
            self.check_gl_context();
        }
        let left = self.gl.get_render_mode();
        if self.mirrors() && left != RenderMode::Render {
            self.end_drivers_pass();
        }
        let count = self.gl.render_mode(mode);
        // SAFETY: the caller's promise. A null buffer is allowed, for programs that only count.
        let _ = unsafe {
            match left {
                _ if count == 0 => Ok(()),
                RenderMode::Select => {
                    write(self.results.selection, self.gl.selection().iter().copied())
                }
                _ => write(self.results.feedback, self.gl.feedback().iter().copied()),
            }
        };
        if left == RenderMode::Select {
            self.copies.end_pass();
            self.explain_selection(count);
            self.show_pass(count);
        }
        if !self.rendering() {
            self.start_clock();
            self.adopt_shaders();
            if self.mirrors() {
                self.begin_drivers_pass();
            }
        }
        Ok(count)
    }

    fn explain_selection(&self, count: GLint) {
        match self.gl.hits() {
            Err(error) => failure::remember(format_args!("glRenderMode: {error}")),
            Ok(hits) if count < 0 => failure::remember(format_args!(
                "glRenderMode: select buffer too small: {} hits need {} words, {} given",
                hits.len(),
                hits.words_needed(),
                self.gl.selection().len(),
            )),
            Ok(_) => {}
        }
    }
}
