//! Calls that the driver has and we do not, in their place among ours.

use super::driver::Link;
use super::{Context, RenderMode};

/// What a call of the driver's does, which decides when it may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// It sets state, as `glBlendFunc` does, and so runs in every render mode.
    State,
    /// It writes to the framebuffer, as `glClear` does, and so runs only when rendering.
    Picture,
}

impl Context {
    /// Makes a call of the driver's take its place among ours: it is compiled into an open display
    /// list, and it leaves the picture alone while selecting.
    pub fn driver_call(&mut self, effect: Effect, call: impl Fn() + Send + Sync + 'static) {
        self.vertex_command(move |gl| {
            let rendering = gl.mode == RenderMode::Render;
            let runs = match gl.link {
                // The driver has had the call, unless it is in a list that only we are running.
                Link::Mirrors(_) => {
                    let replays = gl.lists.is_replaying() && !gl.handover.driver_runs_lists();
                    effect == Effect::State && !rendering && replays
                }
                Link::None | Link::Drives(_) => {
                    gl.check_outside_begin()?;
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
}
