//! Passing a core or ES context the state that it shares with the legacy context.
//!
//! A mirrored context has had the program's own call. It lacks only the current attributes.

use glow::HasContext;

use super::{Driver, has_capability};
use crate::legacy::state::{Capability, State};

impl Driver {
    pub fn send_viewport(&self, state: &State) {
        let [x, y, width, height] = state.viewport.rect;
        // SAFETY: a call with no pointers.
        self.send(|gl| unsafe { gl.viewport(x, y, width, height) });
    }

    pub fn send_depth_range(&self, state: &State) {
        let range = state.viewport.depth_range;
        // SAFETY: a call with no pointers.
        self.send(|gl| unsafe { gl.depth_range(range.start, range.end) });
    }

    pub fn send_cull_face(&self, state: &State) {
        // SAFETY: a call with no pointers.
        self.send(|gl| unsafe { gl.cull_face(state.polygon.cull_face.to_gl()) });
    }

    pub fn send_front_face(&self, state: &State) {
        // SAFETY: a call with no pointers.
        self.send(|gl| unsafe { gl.front_face(state.polygon.front_face.to_gl()) });
    }

    /// Only the host's own draws use this. Core has one mode for both faces, and gets the front's.
    pub fn send_polygon_mode(&self, state: &State) {
        if self.driven().is_some_and(|gl| !gl.features.es) {
            let mode = state.polygon.modes.0[0].to_gl();
            // SAFETY: a call with no pointers.
            self.send(|gl| unsafe { gl.polygon_mode(glow::FRONT_AND_BACK, mode) });
        }
    }

    pub fn send_enabled(&self, capability: Capability, on: bool) {
        if self.driven().is_some_and(|gl| has_capability(gl, capability)) {
            // SAFETY: calls with no pointers.
            self.send(|gl| unsafe {
                if on { gl.enable(capability.0) } else { gl.disable(capability.0) }
            });
        }
    }

    /// Gives a driven context as much of the line width as it takes. Returns whether that is all.
    /// A forward-compatible context takes no more than 1.
    pub fn send_line_width(&self, width: f32) -> bool {
        let Some(gl) = self.driven() else { return true };
        let (driver, mut range) = (gl.glow(), [1.0; 2]);
        // SAFETY: the slice is as long as its query's answer, and the setter takes no pointers.
        unsafe {
            let flags = || driver.get_parameter_i32(glow::CONTEXT_FLAGS) as u32;
            if width > 1.0
                && (gl.features.es || flags() & glow::CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT == 0)
            {
                driver.get_parameter_f32_slice(glow::ALIASED_LINE_WIDTH_RANGE, &mut range);
            }
            driver.line_width(width.min(range[1]));
        }
        width <= range[1]
    }

    /// Gives a mirrored driver the current attributes that were set without it.
    #[inline]
    pub fn send_current(&self, state: &mut State) {
        if let Some(calls) = self.old_gl()
            && let Some(unsent) = state.take_unsent()
        {
            calls.give(unsent);
        }
    }

    pub(super) fn send(&self, call: impl FnOnce(&glow::Context)) {
        if let Some(gl) = self.driven() {
            call(gl.glow());
        }
    }
}
