//! Going in and out of selection and feedback.

use super::{Context, GlError, RenderMode};

impl Context {
    /// `glRenderMode`. Returns the number of records or feedback values of the mode that it leaves,
    /// or −1 if they did not fit their buffer. A pass that [has failed](Self::hits) has none.
    pub fn render_mode(&mut self, mode: RenderMode) -> i32 {
        let change = |gl: &mut Self| {
            let has_buffer = match mode {
                RenderMode::Render => true,
                RenderMode::Select => gl.selection.capacity.is_some(),
                RenderMode::Feedback => gl.feedback.has_buffer,
            };
            if !has_buffer {
                return Err(GlError::InvalidOperation);
            }
            let count = match gl.mode {
                RenderMode::Render => 0,
                RenderMode::Feedback => gl.feedback.finish(),
                RenderMode::Select => gl.finish_selection(),
            };
            gl.mode = mode;
            if mode != RenderMode::Render {
                gl.adopt_driver_state();
            }
            Ok(count)
        };
        self.at_once(change).unwrap_or(0)
    }

    /// `glGet` with `GL_RENDER_MODE`.
    #[inline(always)]
    pub fn get_render_mode(&self) -> RenderMode {
        self.mode
    }
}
