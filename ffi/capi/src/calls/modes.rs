//! Changes of render mode, and the caller's buffers that results go to.

use glpick::legacy::{FeedbackType, GlError, RenderMode};

use crate::boundary::arguments::{Outcome, count, known, write};
use crate::boundary::failure;
use crate::boundary::types::*;

/// Where selection and feedback are to be written. The legacy layer knows how much fits.
#[derive(Default)]
pub(crate) struct Results {
    pub selection: *mut GLuint,
    pub feedback: *mut GLfloat,
}

impl GlpickContext {
    pub(crate) fn select_buffer(&mut self, size: GLsizei, buffer: *mut GLuint) -> Outcome {
        match self.interposed {
            Some(_) => self.interposed_select_buffer(size, buffer),
            None => self.keep_select_buffer(size, buffer),
        }
    }

    pub(crate) fn keep_select_buffer(&mut self, size: GLsizei, buffer: *mut GLuint) -> Outcome {
        self.check_buffer_may_change(RenderMode::Select)?;
        self.gl.select_buffer(count(size)?);
        self.results.selection = buffer;
        Ok(())
    }

    pub(crate) fn feedback_buffer(
        &mut self,
        size: GLsizei,
        kind: GLenum,
        buffer: *mut GLfloat,
    ) -> Outcome {
        if let (Some(_), Some(give)) = (&self.interposed, self.driver.selection.glFeedbackBuffer) {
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
            match self.interposed {
                Some(_) => self.interposed_render_mode(mode),
                None => Ok(self.change_mode(known(RenderMode::from_gl(mode))?)),
            }
        }
    }

    /// # Safety
    /// As for [`Self::render_mode`].
    pub(crate) unsafe fn change_mode(&mut self, mode: RenderMode) -> GLint {
        let left = self.gl.get_render_mode();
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
            self.explain_selection(count);
        }
        if !self.rendering() {
            self.adopt_shaders();
        } else if left != RenderMode::Render {
            self.send_current_attributes();
        }
        count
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

    /// Gives a compatibility driver the current attributes, which it was not sent while selecting.
    pub(crate) fn send_current_attributes(&mut self) {
        const COLOR: GLenum = 0x0B00;
        const NORMAL: GLenum = 0x0B02;
        const TEXTURE_COORDS: GLenum = 0x0B03;
        const EDGE_FLAG: GLenum = 0x0B43;
        if !self.mirrors() || self.gl.list_mode().is_some() {
            return;
        }
        let driver = &self.driver.attributes;
        let calls = [
            (COLOR, driver.glColor4dv),
            (NORMAL, driver.glNormal3dv),
            (TEXTURE_COORDS, driver.glTexCoord4dv),
        ];
        // SAFETY: each value has as many numbers as its call reads.
        unsafe {
            for (parameter, send) in calls {
                if let Some((send, value)) = send.zip(self.gl.get(parameter)) {
                    send(value.as_ptr());
                }
            }
            if let Some((send, value)) = driver.glEdgeFlag.zip(self.gl.get(EDGE_FLAG)) {
                send(value[0] as GLboolean);
            }
        }
    }
}
