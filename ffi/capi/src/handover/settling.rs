//! Standing in for the geometry that a pass keeps from the driver.
//!
//! Mesa keeps new materials and current values aside until something is drawn. Until then the
//! attribute stack and colour material miss them, or are undone by them. So such calls, and handovers,
//! come after an empty primitive.

use glpick::glow;
use glpick::legacy::Capability;

use crate::boundary::types::*;

pub(crate) const COLOR_MATERIAL: GLenum = Capability::COLOR_MATERIAL.0;

impl GlpickContext {
    /// What gives a compatibility driver an empty primitive.
    pub(crate) fn empty_draw(&self) -> impl Fn() + use<> {
        let calls = self.driver.vertices.glBegin.zip(self.driver.vertices.glEnd);
        move || {
            if let Some((begin, end)) = calls {
                // SAFETY: calls with no pointers.
                unsafe { (begin(glow::POINTS), end()) };
            }
        }
    }

    /// In a pass, gives the driver the current values and an empty primitive, unless it has had every
    /// call already, or that would end a primitive or join a list.
    pub(super) fn settle_driver(&mut self) {
        let is_behind = !self.rendering() && !self.sharing.driver_draws();
        if is_behind && !self.gl.is_in_begin() && self.gl.list_mode().is_none() {
            self.gl.send_current_attributes();
            self.empty_draw()();
        }
    }
}
