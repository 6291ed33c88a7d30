//! When the driver sees a call.
//!
//! On core and ES the legacy layer owns the display lists, so a call that the driver still has is
//! made now or compiled for later, and never both. On a compatibility context the driver has lists
//! of its own, which must be whole, and the legacy layer's copies run in their place while selecting.

use glpick::glow::{self, HasContext};
use glpick::legacy::Effect;

use crate::context::GlpickContext;
use crate::table::Class;

/// What to do with one call that the driver has.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    /// Make it.
    pub now: bool,
    /// Give it to [`GlpickContext::record`].
    pub later: bool,
}

impl GlpickContext {
    pub(crate) fn route(&self, class: Class) -> Route {
        let (compiling, rendering) = (self.gl.list_mode().is_some(), self.rendering());
        let (now, later) = match (class, self.mirrors()) {
            (Class::Now | Class::Own | Class::Free, _) => (true, false),
            (Class::Unfollowed, _) if !self.gl.is_in_begin() => (true, false),
            (Class::State, true) => (true, compiling),
            // When interposed, the driver is selecting too, so it paints nothing, but moves the raster position.
            (Class::Picture, true) if self.interposed.is_some() => (true, compiling),
            (_, true) => (rendering || compiling || self.driver_draws(), false),
            // The legacy layer raises the error, which the driver would not know to.
            (Class::State | Class::Picture, false) if self.gl.is_in_begin() => (false, true),
            (Class::State, false) => (!compiling, compiling),
            (Class::Picture, false) => (rendering && !compiling, compiling),
            (Class::Draw | Class::Reported, false) => (self.is_hosts_draw(), false),
            (Class::Vertex | Class::Geometry | Class::Unfollowed, false) => (false, false),
        };
        Route { now, later }
    }

    #[inline]
    fn driver_draws(&self) -> bool {
        self.interposed.as_ref().is_some_and(|interposed| interposed.driver_draws())
    }

    /// Compiles a call to the driver into the list that is being made.
    pub(crate) fn record(&mut self, class: Class, call: Box<dyn Fn()>) {
        let paints = class == Class::Picture && self.interposed.is_none();
        let effect = if paints { Effect::Picture } else { Effect::State };
        let call = Recorded(call);
        self.gl.driver_call(effect, move || call.run());
    }

    /// Makes, or compiles into the open list, a call to the driver that sets state.
    pub(crate) fn driver_state_call(&mut self, call: impl Fn(&glow::Context) + 'static) {
        if let Some(host) = self.host.clone() {
            self.record(Class::State, Box::new(move || call(&host)));
        }
    }

    /// `glClearDepth`, which ES has only for floats.
    pub(crate) fn clear_depth(&mut self, depth: f64) {
        // SAFETY: a call with no pointers.
        self.driver_state_call(move |host| unsafe { host.clear_depth_f32(depth as f32) });
    }

    /// Reports a draw that we cannot follow, unless it has only gone to the driver's picture.
    pub(crate) fn report_draw(&mut self, name: &'static str) {
        let drawn = self.mirrors() || self.shaders.are_bound();
        if !(drawn && self.rendering() && self.gl.list_mode().is_none()) {
            self.gl.report(name);
        }
    }

    /// Reports a call after which our state may not be the driver's.
    #[cold]
    pub(crate) fn lose_track(&mut self, what: &'static str) {
        self.gl.report(what);
        self.hand_over_for_good(what);
    }

    /// Reports something that only a compatibility driver would have put in the picture.
    pub(crate) fn report_undrawn(&mut self, what: &'static str) {
        if self.emulates() && self.rendering() {
            self.gl.report(what);
        }
    }

    #[inline]
    pub(crate) fn report_missing_glu(&mut self) {
        if self.mirrors() {
            self.gl.report("GLU calls in the driver's picture, since libGLU cannot be loaded");
        }
    }
}

/// A call whose pointers are to copies that it owns.
struct Recorded(Box<dyn Fn()>);

// SAFETY: the copies are never written again, and the rest are numbers and function addresses.
unsafe impl Send for Recorded {}
// SAFETY: as for `Send`.
unsafe impl Sync for Recorded {}

impl Recorded {
    fn run(&self) {
        (self.0)();
    }
}
