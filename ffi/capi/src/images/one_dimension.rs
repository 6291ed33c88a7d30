//! Calls on 1D textures. ES has none, so there they go to a 2D texture that stands in.

use glpick::glow;

use crate::boundary::types::*;
use crate::driver::Profile;

impl GlpickContext {
    pub(super) fn needs_stand_in(&self, target: GLenum) -> bool {
        target == glow::TEXTURE_1D && self.profile == Profile::Es
    }

    /// Makes, or compiles, the calls of `work` on the target that the driver has for `target`.
    pub(crate) fn on_target<T>(
        &mut self,
        target: GLenum,
        work: impl FnOnce(&mut Self, GLenum) -> T,
    ) -> T {
        if !self.needs_stand_in(target) {
            return work(self, target);
        }
        self.gl.bind_stand_in(true);
        let result = work(self, glow::TEXTURE_2D);
        self.gl.bind_stand_in(false);
        result
    }

    /// The same for a query, which is never compiled.
    pub(super) fn ask_target<T>(
        &mut self,
        target: GLenum,
        ask: impl FnOnce(&Self, GLenum) -> T,
    ) -> T {
        if !self.needs_stand_in(target) {
            return ask(self, target);
        }
        self.gl.bind_stand_in_now(true);
        let answer = ask(self, glow::TEXTURE_2D);
        self.gl.bind_stand_in_now(false);
        answer
    }
}
