//! Which drawing glpick cannot follow, and so hands over to the driver.

use glpick::glow::{self, HasContext};
use glpick::legacy::ListMode;

use super::exchange::Until;
use crate::boundary::types::*;
use crate::calls::arrays::Attribute;
use crate::calls::draws::{GENERIC_POSITIONS, NO_POSITIONS, USED};
use crate::table::DrawCall;

pub(super) const EXECUTED_LIST: &str = "a list that runs as it is compiled";

/// Capabilities under which glpick cannot follow drawing, and the extensions that have them.
const UNFOLLOWED: [(GLenum, &str); 2] =
    [(0x8620, "GL_ARB_vertex_program"), (glow::DEPTH_CLAMP, "GL_ARB_depth_clamp")];

impl GlpickContext {
    /// Runs before a call that starts or ends a draw, and hands the draw over if need be.
    #[inline]
    pub(crate) fn before_draw(&mut self, call: DrawCall) {
        if let DrawCall::Settled(is_needed) = call {
            if is_needed {
                self.settle_driver();
            }
            return;
        }
        let list_mode = self.gl.list_mode();
        // A list may be redefined before the open one is called, so those are looked at then.
        if list_mode.is_some() && !matches!(call, DrawCall::List(_) | DrawCall::Lists(..)) {
            self.unfollowable_call(call).inspect(|why| self.gl.leave_list_to_driver(why));
        }
        if self.rendering() || list_mode == Some(ListMode::Compile) {
            return;
        }
        if self.is_handed_over() {
            if call == DrawCall::Name && !self.gl.is_in_begin() {
                // An error that is there afterwards then shows that this call failed.
                self.gl.get_error();
            }
            return;
        }
        let (until, obstacle) = match call {
            DrawCall::End | DrawCall::EndList | DrawCall::Name | DrawCall::Generic(_) => return,
            DrawCall::NewList(mode) => {
                let executes = mode == ListMode::CompileAndExecute.to_gl() && self.can_hand_over();
                (Until::NameCall, executes.then_some(EXECUTED_LIST))
            }
            DrawCall::List(_) | DrawCall::Lists(..) => (Until::NameCall, self.obstacle(call)),
            _ => (Until::Drawn, self.obstacle(call)),
        };
        let Some(reason) = obstacle else { return };
        if !self.can_hand_over() || self.gl.is_in_begin() {
            return self.report_missed(reason);
        }
        self.begin_handover(reason, until);
        if let (DrawCall::Reported(_), Some(handover)) = (call, &mut self.sharing.handover) {
            handover.is_opaque = true;
        }
    }

    /// Runs after a call that starts or ends a draw, and ends a handover that is over.
    #[inline]
    pub(crate) fn after_draw(&mut self, call: DrawCall) {
        if self.rendering() || self.gl.is_in_begin() {
            return;
        }
        if matches!(call, DrawCall::NewList(_) | DrawCall::EndList) {
            self.settle_driver_mode();
        }
        let is_over = match self.sharing.handover.as_ref().map(|handover| handover.until) {
            Some(Until::Drawn) => true,
            Some(Until::NameCall) => {
                call == DrawCall::Name
                    && self.gl.list_mode().is_none()
                    && self.gl.get_error().is_none()
            }
            Some(Until::RenderMode) | None => false,
        };
        if is_over {
            self.end_handover(true);
        }
        self.resume_handover_for_good();
    }

    /// Deals with a call after which glpick's state may not be the driver's. A compatibility driver
    /// gets the rest of this pass, and all later ones.
    #[cold]
    pub(crate) fn lose_track(&mut self, what: &'static str) {
        if !self.mirrors() {
            return self.gl.report(what);
        }
        self.gl.leave_list_to_driver(what);
        self.sharing.lost_track.get_or_insert(what);
        if !self.rendering() && !self.is_handed_over() && self.gl.is_in_begin() {
            self.report_missed(what);
        }
        self.resume_handover_for_good();
    }

    /// Once track is lost, hands the pass over as soon as no primitive or list is open.
    #[inline]
    pub(super) fn resume_handover_for_good(&mut self) {
        let Some(reason) = self.sharing.lost_track.filter(|_| !self.rendering()) else { return };
        let can_hand_over = self.can_hand_over();
        match &mut self.sharing.handover {
            // A one-draw handover does not track the open record, so it must end before the
            // handover of the whole pass begins.
            Some(handover) if handover.until == Until::Drawn => {}
            Some(handover) => handover.until = Until::RenderMode,
            None if !can_hand_over => self.report_missed(reason),
            None if self.gl.is_in_begin() || self.gl.list_mode().is_some() => {}
            None => self.begin_handover(reason, Until::RenderMode),
        }
    }

    /// Whether no `glBegin` or name call can need the driver until some state changes.
    #[inline]
    pub(crate) fn follows_all_primitives(&self) -> bool {
        !(self.shaders.are_bound() || self.sharing.has_enabled_unfollowed)
            && self.sharing.lost_track.or(self.unfollowable_arrays()).is_none()
    }

    /// Notes that the program has enabled a capability.
    pub(crate) fn note_enabled(&mut self, capability: GLenum) {
        if let Some(&(_, what)) = UNFOLLOWED.iter().find(|row| row.0 == capability) {
            self.sharing.has_enabled_unfollowed = true;
            self.gl.leave_list_to_driver(what);
        }
    }

    /// Deals with an element from a buffer object, given while the driver is between begin and end
    /// and so cannot be read.
    pub(crate) fn miss_buffered_element(&mut self) {
        const WHAT: &str =
            "glArrayElement from a buffer object, in a list that runs as it is compiled";
        self.gl.leave_list_to_driver(WHAT);
        if !self.rendering() && !self.is_handed_over() {
            self.report_missed(WHAT);
        }
    }

    fn obstacle(&mut self, call: DrawCall) -> Option<&'static str> {
        // Between begin and end the state is as it was at `glBegin`, where it was looked at.
        let in_state = (!self.gl.is_in_begin()).then(|| self.unfollowable_state()).flatten();
        in_state.or_else(|| self.unfollowable_call(call))
    }

    /// Why glpick cannot follow this call, if it cannot.
    #[inline]
    fn unfollowable_call(&mut self, call: DrawCall) -> Option<&'static str> {
        let positions = &self.client.bound.pointers[Attribute::Vertex as usize];
        match call {
            DrawCall::Reported(name) => Some(name),
            DrawCall::Begin(glow::LINES_ADJACENCY..=glow::PATCHES)
            | DrawCall::Arrays(glow::LINES_ADJACENCY..=glow::PATCHES) => {
                Some("patches or adjacency")
            }
            // Code that does not go through glpick may have enabled the array.
            DrawCall::Arrays(_) if !positions.enabled => {
                self.unfollowable_arrays().or(Some(NO_POSITIONS))
            }
            DrawCall::Arrays(_) => self.unfollowable_arrays(),
            DrawCall::Begin(_) if self.sharing.checks && self.reads_buffers(&USED) => {
                Some("a buffer object that cannot be read between begin and end")
            }
            // A `glArrayElement` may follow, when it is too late to hand over.
            DrawCall::Begin(_) => self.unfollowable_arrays(),
            DrawCall::List(name) => self.unfollowable_list(name),
            DrawCall::Lists(n, kind, offsets) => {
                let base = self.gl.get_list_base();
                // SAFETY: the contract of the `glCallLists` that these are the arguments of.
                let mut offsets = unsafe { crate::calls::lists::offsets(n, kind, offsets) }.ok()?;
                offsets.find_map(|offset| self.unfollowable_list(base.wrapping_add(offset)))
            }
            _ => None,
        }
    }

    #[inline]
    fn unfollowable_list(&mut self, name: GLuint) -> Option<&'static str> {
        // A driver that draws may be between begin and end, where it cannot be asked.
        let may_ask =
            !(self.gl.is_in_begin() && (self.sharing.checks || self.gl.list_mode().is_some()));
        let is_list = self.driver.lists.glIsList.filter(|_| may_ask);
        self.gl.obstacle_in_list(name, |name| {
            // SAFETY: a call with no pointers.
            is_list.is_some_and(|is_list| unsafe { is_list(name) } != 0)
        })
    }

    #[inline]
    fn unfollowable_arrays(&self) -> Option<&'static str> {
        let positions = &self.client.bound.pointers[Attribute::Vertex as usize];
        if positions.enabled && positions.size == 0 {
            return Some("positions in half floats or packed integers");
        }
        self.client.bound.generic_positions.then_some(GENERIC_POSITIONS)
    }

    #[inline]
    fn unfollowable_state(&self) -> Option<&'static str> {
        match self.shaders.are_bound() {
            true if self.shaders.program != 0 => Some("a GLSL program"),
            true => Some("a program pipeline"),
            false if self.sharing.has_enabled_unfollowed => self.enabled_unfollowed(),
            false => None,
        }
    }

    /// The extension of a capability that is on and that glpick cannot follow.
    pub(super) fn enabled_unfollowed(&self) -> Option<&'static str> {
        let host = self.host.as_ref()?;
        let is_on = |&&(capability, extension): &&(GLenum, &str)| {
            // SAFETY: a call with no pointers, about something that this context has.
            host.supported_extensions().contains(extension)
                && unsafe { host.is_enabled(capability) }
        };
        UNFOLLOWED.iter().find(is_on).map(|&(_, extension)| extension)
    }
}
