//! Which draws are left to the driver's own selection, and how their hits come back.

use glpick::Depth;
use glpick::glow::{self, HasContext};
use glpick::legacy::{GlError, ListMode, RenderMode};

use crate::boundary::types::*;
use crate::calls::arrays::Attribute;
use crate::calls::draws::GENERIC_POSITIONS;
use crate::calls::queries::UNFOLLOWED;
use crate::table::DrawCall;

/// A draw that the driver is making.
pub(super) struct Handover {
    until: Until,
    /// glpick's unread error from before the draw. The driver raises those of the draw itself.
    error: Option<GlError>,
}

/// When a handover is over.
#[derive(Clone, Copy, PartialEq)]
enum Until {
    /// When the call that began it returns, or at the `glEnd` of a primitive that it left open.
    Drawn,
    EndList,
    RenderMode,
}

impl GlpickContext {
    /// Runs before a call that starts or ends a draw, and hands the draw over if need be.
    #[inline]
    pub(crate) fn before_draw(&mut self, call: DrawCall) {
        let compiling = self.gl.list_mode().is_some();
        if self.rendering() && !compiling {
            return;
        }
        let own = self.unfollowable_call(call);
        if compiling {
            return own.into_iter().for_each(|reason| self.gl.report(reason));
        }
        let until = match call {
            DrawCall::End | DrawCall::EndList => return,
            DrawCall::NewList(_) if own.is_none() => return,
            DrawCall::NewList(_) => Until::EndList,
            _ => Until::Drawn,
        };
        if let Some(reason) = self.unfollowable_state().or(own) {
            self.begin_handover(reason, until);
        }
    }

    /// Leaves the rest of this pass to the driver, and all later ones, if glpick is interposed.
    #[cold]
    pub(crate) fn hand_over_for_good(&mut self, reason: &'static str) {
        let selecting = !self.rendering();
        let Some(interposed) = &mut self.interposed else { return };
        interposed.lost_track.get_or_insert(reason);
        if let Some(handover) = &mut interposed.handover {
            handover.until = Until::RenderMode;
        } else if selecting && self.gl.is_in_begin() {
            log::error!("this pick may be wrong: {reason}");
        } else if selecting && self.gl.list_mode().is_none() {
            self.begin_handover(reason, Until::RenderMode);
        }
    }

    pub(crate) fn is_handed_over(&self) -> bool {
        self.interposed.as_ref().is_some_and(|interposed| interposed.handover.is_some())
    }

    /// Runs after a call that starts or ends a draw, and ends a handover that is over.
    #[inline]
    pub(crate) fn after_draw(&mut self, call: DrawCall) {
        let Some(interposed) = &self.interposed else { return };
        let is_over = match interposed.handover.as_ref().map(|handover| handover.until) {
            Some(Until::Drawn) => true,
            Some(Until::EndList) => self.gl.list_mode().is_none(),
            Some(Until::RenderMode) => false,
            None => {
                // Track may have been lost in a primitive or a list, where no handover can begin.
                if let (Some(reason), DrawCall::End | DrawCall::EndList) =
                    (interposed.lost_track, call)
                {
                    self.hand_over_for_good(reason);
                }
                false
            }
        };
        // A list may begin a primitive and leave it to the program to end.
        if is_over && !self.gl.is_in_begin() {
            self.end_handover();
        }
    }

    /// Why glpick cannot follow this call, if it cannot.
    #[inline]
    fn unfollowable_call(&self, call: DrawCall) -> Option<&'static str> {
        match call {
            DrawCall::Reported(name) => Some(name),
            DrawCall::Begin(glow::LINES_ADJACENCY..=glow::PATCHES)
            | DrawCall::Arrays(glow::LINES_ADJACENCY..=glow::PATCHES) => {
                Some("patches or adjacency")
            }
            DrawCall::Arrays(_) => self.unfollowable_arrays(),
            DrawCall::Begin(_) if self.may_begin_elements() => self.unfollowable_arrays(),
            DrawCall::List(name) => self.gl.unhandled_in_list(Some(name)),
            DrawCall::Lists => self.gl.unhandled_in_list(None),
            DrawCall::NewList(mode) if mode == ListMode::CompileAndExecute.to_gl() => {
                Some("a list that runs as it is compiled")
            }
            _ => None,
        }
    }

    /// Asking about the arrays at every `glBegin` would slow the programs that never use them there.
    #[inline]
    fn may_begin_elements(&self) -> bool {
        self.interposed.as_ref().is_some_and(|interposed| interposed.uses_elements)
            && !self.gl.is_in_begin()
    }

    /// Runs ahead of each `glArrayElement`. The very first comes too late to be handed over.
    #[inline]
    pub(crate) fn before_element(&mut self) {
        let Some(interposed) =
            self.interposed.as_mut().filter(|interposed| !interposed.uses_elements)
        else {
            return;
        };
        interposed.uses_elements = true;
        let driver_is_idle = !interposed.driver_draws() && !self.rendering();
        match self.gl.list_mode() {
            Some(ListMode::Compile) => {
                self.unfollowable_arrays().into_iter().for_each(|reason| self.gl.report(reason))
            }
            None if driver_is_idle => {
                if let Some(reason) = self.unfollowable_arrays() {
                    log::error!("this pick may be wrong: glArrayElement with {reason}");
                }
            }
            _ => {}
        }
    }

    fn unfollowable_arrays(&self) -> Option<&'static str> {
        let positions = &self.client.bound.pointers[Attribute::Vertex as usize];
        if positions.enabled && positions.size == 0 {
            return Some("positions in half floats or packed integers");
        }
        self.client.bound.generic_positions.then_some(GENERIC_POSITIONS)
    }

    #[inline]
    fn unfollowable_state(&self) -> Option<&'static str> {
        if self.shaders.are_bound() {
            return Some(if self.shaders.program != 0 {
                "a GLSL program"
            } else {
                "a program pipeline"
            });
        }
        let asks = self.interposed.as_ref()?.has_enabled_unfollowed && !self.gl.is_in_begin();
        let host = self.host.as_ref().filter(|_| asks)?;
        let is_on = |&&(capability, extension): &&(GLenum, &str)| {
            // SAFETY: a call with no pointers, about something that this context has.
            host.supported_extensions().contains(extension)
                && unsafe { host.is_enabled(capability) }
        };
        UNFOLLOWED.iter().find(is_on).map(|&(_, extension)| extension)
    }

    #[cold]
    fn begin_handover(&mut self, reason: &'static str, until: Until) {
        if self.gl.is_in_begin() || self.is_handed_over() {
            return;
        }
        let earlier = self.take_driver_records(RenderMode::Select);
        self.send_names();
        self.send_current_attributes();
        self.gl.hand_over();
        let Some(interposed) = &mut self.interposed else { return };
        interposed.drivers.extend(earlier);
        interposed.handover = Some(Handover { until, error: self.gl.get_error() });
        *interposed.handed.entry(reason).or_default() += 1;
    }

    pub(super) fn end_handover(&mut self) {
        let Some(handover) =
            self.interposed.as_mut().and_then(|interposed| interposed.handover.take())
        else {
            return;
        };
        let records = self.take_driver_records(RenderMode::Select);
        self.gl.get_error();
        handover.error.into_iter().for_each(|error| self.gl.set_error(error));
        self.gl.take_back(
            records.iter().map(|record| (&record.names[..], record.depths.map(Depth::from_word))),
        );
        self.adopt_shaders();
        if let Some(interposed) = self.interposed.as_mut().filter(|interposed| interposed.checks) {
            interposed.drivers.extend(records);
            self.send_names();
        }
    }

    fn send_names(&self) {
        if let Some(push) = self.driver.selection.glPushName {
            // SAFETY: a call with no pointers.
            self.gl.names().iter().for_each(|&name| unsafe { push(name) });
        }
    }
}
