//! The calls of feedback mode.

use crate::legacy::{Context, FeedbackType, GlError, RenderMode};

impl Context {
    /// `glFeedbackBuffer`, with only a size in values. The values come from [`Self::feedback`].
    ///
    /// Colours are lit as they would be drawn. No texture coordinates are generated, and a pass that
    /// would have had them is [reported](Self::unhandled).
    pub fn feedback_buffer(&mut self, size: usize, kind: FeedbackType) {
        self.at_once(|gl| {
            if gl.mode == RenderMode::Feedback {
                return Err(GlError::InvalidOperation);
            }
            gl.feedback.set_buffer(size, kind);
            Ok(())
        });
    }

    /// The values that the last feedback pass wrote: all of them, or as many as fitted.
    pub fn feedback(&self) -> &[f32] {
        self.feedback.values()
    }

    /// `glPassThrough`: a marker in the feedback buffer. It does nothing in other modes.
    pub fn pass_through(&mut self, value: f32) {
        self.command(move |gl| {
            if gl.mode == RenderMode::Feedback {
                gl.feedback.pass_through(value);
            }
            Ok(())
        });
    }
}
