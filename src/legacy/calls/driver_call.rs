//! Ordering glpick's drawing with the program's own calls to the driver.

use crate::legacy::driver::Driver;
use crate::legacy::picture::Picture;
use crate::legacy::{Context, MatrixMode, RenderMode};

/// What a [call to the driver](Context::driver_call) does, which decides when it may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// The call sets state, as `glBlendFunc` does, and so runs in every render mode.
    State,
    /// The call writes to the framebuffer, as `glClear` does, and so runs only when rendering.
    Picture,
}

impl Context {
    /// Makes a GL call that this context has no method for, such as `glBindTexture`, as OpenGL 1.x
    /// would: it is compiled into an open display list, and does not draw while selecting.
    pub fn driver_call(&mut self, effect: Effect, call: impl Fn() + Send + Sync + 'static) {
        self.vertex_command(move |gl| {
            if !matches!(gl.driver, Driver::Mirrored { .. }) {
                gl.primitive.check_closed()?;
            }
            gl.run_driver_call(effect, &call);
            Ok(())
        });
    }

    pub(super) fn run_driver_call(&mut self, effect: Effect, call: &impl Fn()) {
        if !matches!(self.driver, Driver::Mirrored { .. }) {
            if effect == Effect::State || self.mode == RenderMode::Render {
                self.flush();
                call();
            }
        // A mirrored driver has had the call if a list is open, or if it runs the list itself.
        } else if self.driver_is_in_step() && self.lists.open.is_none() {
            self.driver.send_current(&mut self.state);
            match (effect, self.driver.old_gl()) {
                (Effect::State, _) => call(),
                (Effect::Picture, Some(driver)) => driver.without_drawing(call),
                (Effect::Picture, None) => {}
            }
        }
    }

    /// Lets geometry wait, so that small draws share a GL draw call while only their attributes and
    /// their modelview and projection matrices change. The program must then [`flush`](Self::flush)
    /// before it swaps buffers or uses GL itself.
    ///
    /// Batching is off in a new context, since glpick cannot see a toolkit swap buffers. Each end,
    /// array draw or run of geometry in a display list is then drawn before its call returns.
    pub fn set_batching(&mut self, on: bool) {
        self.flush();
        self.picture.is_batching = on;
    }

    /// Gives the driver any geometry that [batching](Self::set_batching) has held back.
    #[inline(always)]
    pub fn flush(&mut self) {
        if self.picture.relies_on_state() {
            self.draw_waiting();
        }
    }

    /// Waiting geometry has its own copy of the matrices that place it, but of no other.
    #[inline(never)]
    pub(crate) fn before_matrix_change(&mut self) {
        match self.state.transform.matrix_mode {
            MatrixMode::Modelview | MatrixMode::Projection => self.picture.note_move(),
            _ => self.draw_waiting(),
        }
    }

    #[inline(never)]
    fn draw_waiting(&mut self) {
        self.paint_with(Picture::flush);
    }
}
