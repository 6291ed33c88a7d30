//! Ordering glpick's drawing with the program's own calls to the driver.

use crate::legacy::driver::Driver;
use crate::legacy::picture::Picture;
use crate::legacy::{Context, RenderMode};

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
            let rendering = gl.mode == RenderMode::Render;
            let runs = match gl.driver {
                // The driver has had the call, unless it is in a list that only we are running.
                Driver::Mirrored(_) => {
                    let driver_replays =
                        gl.lists.run_by_driver_too || gl.selection.is_handed_over();
                    let replays = gl.lists.is_replaying() && !driver_replays;
                    effect == Effect::State && !rendering && replays
                }
                Driver::Absent | Driver::Driven(_) => {
                    gl.primitive.check_closed()?;
                    effect == Effect::State || rendering
                }
            };
            if runs {
                gl.flush();
                call();
            }
            Ok(())
        });
    }

    /// Lets geometry wait until the state changes, so that a run of begins and ends is one GL draw
    /// call. The program must then [`flush`](Self::flush) before it swaps buffers or uses GL itself.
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
        if self.picture.is_waiting() {
            self.draw_waiting();
        }
    }

    #[inline(never)]
    fn draw_waiting(&mut self) {
        self.paint_with(Picture::flush);
    }
}
