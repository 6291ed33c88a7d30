//! The texture units, and which of them the texture calls act on.

use glam::DMat4;

use super::{Capability, Enables, State, StoredKey, TexEnvMode};
use crate::legacy::MatrixMode;

/// How many units the picture draws with.
pub(crate) const TEXTURE_UNITS: usize = 4;

/// One more slot takes the state of all the later units, which a host's own shaders may use.
pub(super) const SLOTS: usize = TEXTURE_UNITS + 1;

/// The state of each unit, other than its matrices and what is [stored](in_unit).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Units {
    active: usize,
    pub modes: [TexEnvMode; SLOTS],
    /// On ES, the driver's name for each unit's 1D texture.
    pub bindings_1d: [u32; SLOTS],
    /// The switches of the units after the first, whose own are among the context's.
    later_enables: [Enables; SLOTS - 1],
}

impl Default for Units {
    fn default() -> Self {
        Self {
            active: 0,
            modes: [TexEnvMode::Modulate; SLOTS],
            bindings_1d: [0; SLOTS],
            later_enables: Default::default(),
        }
    }
}

impl Units {
    /// The active unit, or [`TEXTURE_UNITS`] for any that is not drawn with.
    pub fn active(&self) -> usize {
        self.active
    }
}

/// The key under which one unit's value of a parameter is stored.
pub(crate) fn in_unit([owner, name]: StoredKey, unit: usize) -> StoredKey {
    [owner | (unit as u32) << 16, name]
}

impl State {
    /// `glActiveTexture`. The unit's matrices move to where the matrix calls find them.
    pub fn activate_unit(&mut self, unit: usize) {
        let unit = unit.min(TEXTURE_UNITS);
        for parked in [self.units.active, unit] {
            let in_use = &mut self.stacks[MatrixMode::Texture as usize];
            std::mem::swap(in_use, &mut self.parked_stacks[parked]);
        }
        self.units.active = unit;
    }

    pub fn texture_matrix(&self, unit: usize) -> DMat4 {
        if unit == self.units.active {
            self.matrix(MatrixMode::Texture)
        } else {
            self.parked_stacks[unit].top
        }
    }

    /// The switches among which a unit has its own.
    pub fn enables_of(&self, unit: usize) -> &Enables {
        unit.checked_sub(1).map_or(&self.enables, |later| &self.units.later_enables[later])
    }

    /// Whether a capability is on, in the active unit if each has its own.
    pub fn is_enabled(&self, capability: Capability) -> bool {
        self.enables_of(self.unit_for(capability)).has(capability)
    }

    pub(super) fn enables_for(&mut self, capability: Capability) -> &mut Enables {
        let later = self.unit_for(capability).checked_sub(1);
        later.map_or(&mut self.enables, |later| &mut self.units.later_enables[later])
    }

    fn unit_for(&self, capability: Capability) -> usize {
        if self.units.active > 0 && capability.is_per_unit() { self.units.active } else { 0 }
    }

    /// Puts back every unit's switches. Those of the first are in `enables`.
    pub(super) fn restore_unit_enables(&mut self, enables: Enables, units: &Units) {
        Capability::per_unit().for_each(|switch| self.enables.set(switch, enables.has(switch)));
        self.units.later_enables = units.later_enables;
    }

    pub(super) fn restore_units(&mut self, units: &Units) {
        self.activate_unit(units.active);
        self.units = *units;
    }
}
