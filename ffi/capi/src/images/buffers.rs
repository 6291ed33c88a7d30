//! Which colour buffer is drawn to and read. To ES a window has one, which it calls the back buffer.

use glpick::glow::{self, HasContext};

use crate::boundary::arguments::Outcome;
use crate::boundary::types::*;
use crate::driver::Profile;

const FRONTS: [GLenum; 2] = [glow::FRONT, glow::FRONT_LEFT];
const BACKS: [GLenum; 2] = [glow::BACK, glow::BACK_LEFT];

/// Whether this is one of a window's buffers, by a name that ES lacks.
pub(crate) fn is_old_buffer(buffer: GLenum) -> bool {
    buffer != glow::BACK && (glow::FRONT_LEFT..=0x040C).contains(&buffer)
}

impl GlpickContext {
    /// `glDrawBuffer` where the driver lacks it.
    pub(crate) fn draw_buffer(&mut self, buffer: GLenum) -> Outcome {
        let is_main = FRONTS.contains(&buffer) || BACKS.contains(&buffer);
        if is_old_buffer(buffer) && !is_main {
            self.report_undrawn("glDrawBuffer of a buffer that OpenGL ES lacks");
        }
        // Each attachment has a place of its own in ES's list.
        let place = buffer.checked_sub(glow::COLOR_ATTACHMENT0).filter(|&place| place < 32);
        if place.is_some_and(|place| place > 0) {
            self.report_undrawn(
                "glDrawBuffer of an attachment after the first, which OpenGL ES lacks",
            );
        } else {
            let modern = if is_old_buffer(buffer) { glow::BACK } else { buffer };
            // SAFETY: the list is as long as is said.
            self.driver_state_call(move |gl| unsafe { gl.draw_buffers(&[modern]) });
        }
        self.watching_front(|this| this.store(glow::DRAW_BUFFER, [buffer]))
    }

    /// The buffer that the program believes that it draws to, on ES.
    fn drawn_buffer(&self) -> Option<GLenum> {
        let stored = (self.profile == Profile::Es).then(|| self.stored(glow::DRAW_BUFFER));
        stored.flatten().map(|(values, _)| values[0] as GLenum)
    }

    /// Runs a call that may change the draw buffer. ES does not tell whether a window has two
    /// buffers, but one has whose program goes from the front to the back.
    pub(crate) fn watching_front<T>(&mut self, call: impl FnOnce(&mut Self) -> T) -> T {
        let was_front = self.drawn_buffer().is_some_and(|buffer| FRONTS.contains(&buffer));
        let result = call(self);
        if was_front && self.drawn_buffer().is_some_and(|buffer| BACKS.contains(&buffer)) {
            self.report_undrawn("glDrawBuffer(GL_FRONT) with two buffers, which OpenGL ES lacks");
        }
        result
    }

    /// `glReadBuffer`, after the driver has had any name that it takes.
    pub(crate) fn choose_read_buffer(&mut self, buffer: GLenum) {
        if self.profile == Profile::Es && is_old_buffer(buffer) {
            if buffer != glow::BACK_LEFT && self.drawn_buffer() != Some(buffer) {
                self.report_undrawn("glReadBuffer of a buffer that OpenGL ES lacks");
            }
            // SAFETY: a call with no pointers.
            self.driver_state_call(|gl| unsafe { gl.read_buffer(glow::BACK) });
        }
    }
}
