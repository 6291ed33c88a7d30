//! The vertices that gather between `glBegin` and `glEnd`.

use glam::DVec4;

use super::GlError;
use super::enums::Outcome;
use super::state::{Material, MaterialChange};
use super::vertex::Attributes;
use crate::Mode;

/// The open primitive. Its buffers are kept from one primitive to the next.
#[derive(Debug, Default)]
pub(crate) struct Primitive {
    /// `None` outside begin and end.
    pub mode: Option<Mode>,
    pub positions: Vec<DVec4>,
    /// One for each position if `keeps_attributes`, and otherwise empty.
    pub attributes: Vec<Attributes>,
    pub keeps_attributes: bool,
    pub material_changes: Vec<MaterialChange>,
}

impl Primitive {
    #[inline(always)]
    pub fn is_open(&self) -> bool {
        self.mode.is_some()
    }

    /// The error of a call that is not allowed between begin and end.
    #[inline(always)]
    pub fn check_closed(&self) -> Outcome {
        if self.is_open() { Err(GlError::InvalidOperation) } else { Ok(()) }
    }

    /// OpenGL leaves a vertex outside begin and end undefined. It is ignored.
    #[inline(always)]
    pub fn add(&mut self, position: DVec4, current: &Attributes) {
        if self.is_open() {
            self.positions.push(position);
            if self.keeps_attributes {
                self.attributes.push(*current);
            }
        }
    }

    /// Records the materials of the vertices so far, because the materials are about to change.
    pub fn keep_materials(&mut self, materials: [Material; 2]) {
        let recorded = self.material_changes.last().map_or(0, |change| change.at);
        if self.attributes.len() > recorded {
            self.material_changes
                .push(MaterialChange { at: self.attributes.len(), before: materials });
        }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.positions.clear();
        self.attributes.clear();
        self.material_changes.clear();
    }
}
