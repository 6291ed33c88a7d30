//! When the driver sees a call.
//!
//! On core and ES the legacy layer owns the display lists, so a call that the driver still has is
//! made now or compiled for later, and never both. On a compatibility context the driver has lists
//! of its own, which must be whole, and the legacy layer's copies run in their place while selecting.
//!
//! Vertices, and in an ordinary pass all geometry, take a shortcut to their handlers. Every other
//! call ends by working out whether the shortcuts still hold.

use glpick::glow;
use glpick::legacy::Effect;

use crate::context::GlpickContext;
use crate::table::{Class, DrawCall};

/// What to do with one call that the driver has.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    /// Make it.
    pub now: bool,
    /// Give it to [`GlpickContext::record`].
    pub later: bool,
}

/// Which calls can go straight to their handlers. Every other call ends by working these out again.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shortcuts {
    /// The driver gets no vertices.
    vertices: bool,
    /// A selection is under way in which the driver gets no geometry, none can need handing over,
    /// and the program has no floating-point traps on.
    pass: bool,
}

impl GlpickContext {
    /// Whether a call needs nothing but its handler.
    #[inline(always)]
    pub(crate) fn has_shortcut(&self, class: Class, draw: Option<DrawCall>) -> bool {
        match (class, draw) {
            (Class::Vertex, _) => self.shortcuts.vertices,
            // On core and ES a begin only notes its mode, so no trap can fire in it.
            (Class::Geometry, Some(DrawCall::Begin(mode))) => {
                (self.shortcuts.pass && mode < glow::LINES_ADJACENCY) || self.emulates()
            }
            (Class::State, _) | (_, Some(DrawCall::List(_) | DrawCall::Lists(..))) => {
                self.shortcuts.pass && !self.mirrors()
            }
            _ => self.shortcuts.pass,
        }
    }

    #[inline]
    pub(crate) fn find_shortcuts(&mut self, has_traps: bool) {
        let vertices = !self.mirrors() || !self.driver_gets_geometry();
        let may_hand_over = self.mirrors() && !self.follows_all_primitives();
        let pass = vertices && !(self.rendering() || may_hand_over || has_traps);
        self.shortcuts = Shortcuts { vertices, pass };
    }

    #[inline]
    pub(crate) fn route(&self, class: Class) -> Route {
        let (compiling, rendering) = (self.gl.list_mode().is_some(), self.rendering());
        let (now, later) = match (class, self.mirrors()) {
            (Class::Now | Class::Own | Class::Free, _) => (true, false),
            (Class::Unfollowed, _) if !self.gl.is_in_begin() => (true, false),
            (Class::State | Class::Generic, true) => (true, compiling),
            // A driver that is selecting paints nothing, but still moves the raster position.
            (Class::Picture, true) if rendering || compiling || self.sharing.driver_selects() => {
                (true, compiling)
            }
            (Class::Picture, true) => (false, true),
            (_, true) => (self.driver_gets_geometry(), false),
            // The legacy layer raises the error, which the driver would not know to.
            (Class::State | Class::Picture, false) if self.gl.is_in_begin() => (false, true),
            (Class::State | Class::Generic, false) => (!compiling, compiling),
            (Class::Picture, false) => (rendering && !compiling, compiling),
            (Class::Draw | Class::Reported, false) => (self.is_hosts_draw(), false),
            (Class::Vertex | Class::Geometry | Class::Unfollowed, false) => (false, false),
        };
        Route { now, later }
    }

    /// Of a compatibility driver.
    #[inline]
    fn driver_gets_geometry(&self) -> bool {
        self.rendering() || self.gl.list_mode().is_some() || self.sharing.driver_draws()
    }

    /// Gives the driver what it has yet to get of earlier calls: batched geometry on core and ES, and
    /// on a compatibility context the current attributes that a pass has set.
    #[inline]
    pub(crate) fn before_driver_call(&mut self) {
        self.gl.flush();
        if !self.driver_gets_geometry() {
            self.gl.send_current_attributes();
        }
    }

    /// Compiles a call to the driver into the list that is being made.
    pub(crate) fn record(&mut self, class: Class, draw: Option<DrawCall>, call: Box<dyn Fn()>) {
        let call = Recorded(match draw {
            Some(DrawCall::Settled(true)) if self.mirrors() => {
                let draw = self.empty_draw();
                Box::new(move || {
                    draw();
                    call();
                })
            }
            _ => call,
        });
        match (class, draw) {
            (_, Some(DrawCall::Generic(index))) => {
                self.gl.generic_attribute_call(index, move || call.run())
            }
            (Class::Picture, _) => self.gl.driver_call(Effect::Picture, move || call.run()),
            _ => self.gl.driver_call(Effect::State, move || call.run()),
        }
    }

    /// Routes a call to the driver as a row of the class `State` is routed.
    pub(crate) fn state_call(&mut self, call: impl Fn() + 'static) {
        let route = self.route(Class::State);
        if route.now {
            self.before_driver_call();
            call();
        }
        if route.later {
            self.record(Class::State, None, Box::new(call));
        }
    }

    /// As [`Self::state_call`], through glow. With no GL it does nothing.
    pub(crate) fn driver_state_call(&mut self, call: impl Fn(&glow::Context) + 'static) {
        if let Some(host) = self.host.clone() {
            self.state_call(move || call(&host));
        }
    }

    /// Reports a draw that glpick cannot follow, unless the driver has drawn it or will be handed it.
    pub(crate) fn report_draw(&mut self, name: &'static str) {
        if !self.mirrors() && !self.is_hosts_draw() {
            self.gl.report(name);
        }
    }

    /// Reports something that only a compatibility driver would have put in the picture.
    pub(crate) fn report_undrawn(&mut self, what: &'static str) {
        if self.emulates() && self.rendering() {
            self.gl.report(what);
        }
    }

    /// Deals with a call of GLU or GLUT whose library cannot be reached, as when it is linked
    /// statically. glpick draws the shapes that it has with a compatibility driver itself.
    #[cold]
    pub(crate) fn miss_toolkit_call(&mut self, name: &'static str, draw: Option<DrawCall>) {
        match draw {
            _ if !self.mirrors() => {}
            Some(DrawCall::Shape) => self.gl.set_driver_draws_shapes(self.driver_gets_geometry()),
            _ => self.gl.report(name),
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
