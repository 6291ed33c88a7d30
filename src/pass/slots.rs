//! The records of a pass in the making.

use super::name_stack::NameStack;
use super::{Backend, DrawState};
use crate::depth::DepthSpan;
use crate::hit::Record;
use crate::{Error, Geometry, Hits, Result, Stats};

/// A run of drawing between two name calls. Slots count up from zero in draw order.
pub(crate) type Slot = usize;

/// The name stack, and a record for each slot that a backend has asked for.
///
/// A slot costs nothing until then, so a million names that miss take no memory.
#[derive(Debug, Default)]
pub(crate) struct Slots {
    stack: NameStack,
    /// Whether the last record is the current slot's.
    open: bool,
    hits: Hits,
    /// The backend's first failure, which spoils the pass.
    failure: Option<Error>,
}

impl Slots {
    pub fn new(greater_is_nearer: bool) -> Self {
        Self { hits: Hits { greater_is_nearer, ..Hits::default() }, ..Self::default() }
    }

    pub fn names(&self) -> &[u32] {
        self.stack.names()
    }

    pub fn init_names(&mut self) {
        self.truncate_names(0);
    }

    pub fn truncate_names(&mut self, depth: usize) {
        self.stack.truncate(depth);
        self.open = false;
    }

    pub fn push_name(&mut self, name: u32) -> Result<()> {
        self.stack.push(name).map(|()| self.open = false)
    }

    #[inline]
    pub fn load_name(&mut self, name: u32) -> Result<()> {
        self.stack.load(name).map(|()| self.open = false)
    }

    pub fn pop_name(&mut self) -> Result<()> {
        self.stack.pop().map(|()| self.open = false)
    }

    /// The slot that is being drawn.
    pub fn current(&mut self) -> Slot {
        let Hits { names, records, .. } = &mut self.hits;
        if !self.open {
            let start = names.len();
            names.extend_from_slice(self.stack.names());
            records.push(Record { names: start..names.len(), depths: DepthSpan::EMPTY });
            self.open = true;
        }
        records.len() - 1
    }

    /// Counts window depths towards a slot.
    pub fn include(&mut self, slot: Slot, depths: DepthSpan) {
        self.hits.records[slot].depths.merge(depths);
    }

    pub fn stats(&mut self) -> &mut Stats {
        &mut self.hits.stats
    }

    /// Hands a draw to the backend, unless its bounds already show that it misses.
    pub fn draw(&mut self, backend: &mut dyn Backend, geometry: &Geometry<'_>, state: &DrawState) {
        self.stats().draws += 1;
        if state.volume.excludes(&geometry.extent.bounds) || !state.volume.to_clip.is_finite() {
            self.stats().draws_rejected += 1;
        } else if self.failure.is_none() {
            self.stats().primitives += geometry.primitive_count() as u64;
            self.failure = backend.draw(geometry, state, self).err();
        }
    }

    pub fn finish(mut self, backend: &mut dyn Backend) -> Result<Hits> {
        if let Some(failure) = self.failure {
            return Err(failure);
        }
        backend.finish(&mut self)?;
        self.hits.records.retain(|record| !record.depths.is_empty());
        Ok(self.hits)
    }
}
