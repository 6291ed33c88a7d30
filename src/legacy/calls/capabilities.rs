//! `glEnable`, `glDisable` and `glIsEnabled`.

use crate::legacy::enums::Outcome;
use crate::legacy::{Capability, Context, GlError, picture};

impl Context {
    /// `glEnable`.
    pub fn enable(&mut self, capability: Capability) {
        self.command(move |gl| gl.switch(capability, true));
    }

    /// `glDisable`.
    pub fn disable(&mut self, capability: Capability) {
        self.command(move |gl| gl.switch(capability, false));
    }

    /// `glIsEnabled`.
    pub fn is_enabled(&mut self, capability: Capability) -> bool {
        self.at_once(|gl| gl.driver.is_enabled(capability, &gl.state).ok_or(GlError::InvalidEnum))
            .unwrap_or(false)
    }

    pub(super) fn switch(&mut self, capability: Capability, on: bool) -> Outcome {
        if !capability.is_known() && self.driver.is_absent() {
            return Err(GlError::InvalidEnum);
        }
        if on
            && self.driver.is_driven()
            && let Some(what) = picture::undrawn(capability, &self.state)
        {
            self.reports.add(what);
        }
        self.state.set_enabled(capability, on);
        self.driver.send_enabled(capability, on);
        Ok(())
    }
}
