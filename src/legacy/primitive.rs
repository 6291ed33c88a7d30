//! The vertices that gather between `glBegin` and `glEnd`.

use glam::DVec4;

use super::GlError;
use super::enums::Outcome;
use super::memory::try_push;
use super::state::{Extras, GivenExtras, Material, MaterialChange};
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
    /// Whether the primitive is open, and `glVertex` has nothing to do but add a position to it.
    pub takes_bare_positions: bool,
    pub material_changes: Vec<MaterialChange>,
    /// For each change of the extras, the first vertex after it, and their values before it.
    pub extra_changes: Vec<(usize, Extras)>,
    /// Whether a vertex was dropped for want of memory.
    pub is_incomplete: bool,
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
        if self.is_open()
            && !(try_push(&mut self.positions, position)
                && (!self.keeps_attributes || try_push(&mut self.attributes, *current)))
        {
            self.drop_vertices();
        }
    }

    /// The quick way of [`Self::add`]. Returns false, having done nothing, if there is more to do.
    #[inline(always)]
    pub fn add_bare(&mut self, position: DVec4) -> bool {
        let is_quick =
            self.takes_bare_positions && self.positions.len() < self.positions.capacity();
        if is_quick {
            self.positions.push(position);
        }
        is_quick
    }

    /// Frees the memory of a primitive that cannot be completed.
    #[cold]
    fn drop_vertices(&mut self) {
        *self = Self { mode: self.mode, is_incomplete: true, ..Self::default() };
    }

    /// Records the materials of the vertices so far, because the materials are about to change.
    pub fn keep_materials(&mut self, materials: [Material; 2]) {
        let recorded = self.material_changes.last().map_or(0, |change| change.at);
        let change = MaterialChange { at: self.attributes.len(), before: materials };
        if change.at > recorded && !try_push(&mut self.material_changes, change) {
            self.drop_vertices();
        }
    }

    /// The same for the extras.
    pub fn keep_extras(&mut self, extras: Extras) {
        let (at, recorded) =
            (self.attributes.len(), self.extra_changes.last().map_or(0, |it| it.0));
        if at > recorded && !try_push(&mut self.extra_changes, (at, extras)) {
            self.drop_vertices();
        }
    }

    /// The extras of a vertex, unless they are the current ones.
    pub fn extras(&self, vertex: usize) -> GivenExtras {
        let next = self.extra_changes.partition_point(|&(at, _)| at <= vertex);
        self.extra_changes.get(next).map_or([None; _], |(_, before)| before.map(Some))
    }

    #[inline]
    pub fn clear(&mut self) {
        self.positions.clear();
        self.attributes.clear();
        self.material_changes.clear();
        self.extra_changes.clear();
    }
}
