//! The records of a pass in the making.

use std::collections::HashSet;

use super::Backend;
use super::name_stack::NameStack;
use crate::depth::DepthSpan;
use crate::geometry::draw_state::DrawState;
use crate::hit::{Order, Rank, Record};
use crate::{Error, Geometry, Hits, Result, Stats};

/// A run of drawing between two name calls. Slots count up from zero in draw order.
pub(crate) type Slot = usize;

/// How far the run of drawing since the last name call has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Run {
    #[default]
    New,
    Numbered,
    /// It has a number, and the last record is its slot.
    Open,
}

/// The name stack, and a record for each slot that a backend has asked for.
///
/// A slot costs nothing until then, so a million names that miss take no memory.
#[derive(Debug, Default)]
pub(crate) struct Slots {
    stack: NameStack,
    run: Run,
    /// How many runs have been given a number.
    runs: u32,
    rank: Rank,
    hits: Hits,
    /// The name stacks under which something was drawn that the region does not enclose.
    not_enclosed: HashSet<Box<[u32]>>,
    /// The backend's first failure, which spoils the pass.
    failure: Option<Error>,
}

impl Slots {
    pub fn new(order: Order) -> Self {
        Self { hits: Hits { order, ..Hits::default() }, ..Self::default() }
    }

    pub fn names(&self) -> &[u32] {
        self.stack.names()
    }

    pub fn init_names(&mut self) {
        self.truncate_names(0);
    }

    pub fn truncate_names(&mut self, depth: usize) {
        self.stack.truncate(depth);
        self.run = Run::New;
    }

    pub fn push_name(&mut self, name: u32) -> Result<()> {
        self.stack.push(name).map(|()| self.run = Run::New)
    }

    #[inline]
    pub fn load_name(&mut self, name: u32) -> Result<()> {
        self.stack.load(name).map(|()| self.run = Run::New)
    }

    pub fn pop_name(&mut self) -> Result<()> {
        self.stack.pop().map(|()| self.run = Run::New)
    }

    pub fn order(&mut self) -> &mut Order {
        &mut self.hits.order
    }

    pub fn rank(&self) -> Rank {
        self.rank
    }

    /// A record has one rank, so a change of rank ends the slot as a name call does.
    pub fn set_rank(&mut self, rank: Rank) {
        if rank != self.rank {
            self.close();
        }
        self.rank = rank;
    }

    /// Ends the current slot, as a name call does.
    pub fn close(&mut self) {
        self.run = Run::New;
    }

    /// A number from 1 for the run that is being drawn, which its record will have if it gets one.
    /// Unlike a slot, it takes no memory.
    #[inline]
    pub fn run(&mut self) -> u32 {
        if self.run == Run::New {
            (self.run, self.runs) = (Run::Numbered, self.runs.wrapping_add(1));
        }
        self.runs
    }

    /// The slot that is being drawn.
    #[inline]
    pub fn current(&mut self) -> Slot {
        if self.run != Run::Open {
            let run = self.run();
            self.hits.open(self.stack.names().iter().copied(), self.rank).run = run;
            self.run = Run::Open;
        }
        self.hits.records.len() - 1
    }

    #[inline]
    pub fn record(&mut self, slot: Slot) -> &mut Record {
        &mut self.hits.records[slot]
    }

    /// Ends the current slot, and adds a record that was made elsewhere.
    pub fn append(&mut self, names: &[u32], depths: DepthSpan) {
        self.run = Run::New;
        self.hits.open(names.iter().copied(), self.rank).depths = depths;
    }

    /// The names and rank that a slot was drawn under, and the number of its run.
    pub fn label(&self, slot: Slot) -> (&[u32], Rank, u32) {
        let record = &self.hits.records[slot];
        (&self.hits.names[record.names.clone()], record.rank, record.run)
    }

    /// Bars the current name stack from the hits, in this slot and in any other.
    pub fn mark_not_enclosed(&mut self) {
        self.not_enclosed.insert(self.stack.names().into());
    }

    pub fn stats(&mut self) -> &mut Stats {
        &mut self.hits.stats
    }

    /// Counts a draw whose bounds miss.
    #[inline]
    pub fn reject(&mut self) {
        self.stats().draws += 1;
        self.stats().draws_rejected += 1;
    }

    /// Hands a draw to the backend, unless its bounds already show that it misses.
    pub fn draw(&mut self, backend: &mut dyn Backend, geometry: &Geometry<'_>, state: &DrawState) {
        if state.volume.excludes(&geometry.extent.bounds) || !state.volume.to_clip.is_finite() {
            self.reject();
        } else if self.failure.is_none() {
            self.stats().draws += 1;
            self.stats().primitives += geometry.primitive_count() as u64;
            self.failure = backend.draw(geometry, state, self).err();
        }
    }

    /// Notes a failure after which the hits could be wrong.
    pub fn spoil(&mut self, failure: &Error) {
        self.failure.get_or_insert_with(|| failure.clone());
    }

    /// The backend's first failure, if it had one.
    pub fn check(&self) -> Result<()> {
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// The hits of a backend that has given the slots their depths.
    pub fn into_hits(mut self) -> Hits {
        let hits = std::mem::take(&mut self.hits);
        self.filter_and_sort(hits)
    }

    /// Empty hits with this pass's order and statistics: for a backend that writes its own records.
    pub fn blank_hits(&self) -> Hits {
        Hits { order: self.hits.order, stats: self.hits.stats, ..Hits::default() }
    }

    /// Drops the records that missed or are not enclosed, and puts the rest in their final order.
    pub fn filter_and_sort(&self, mut hits: Hits) -> Hits {
        let Hits { names, records, order, .. } = &mut hits;
        records.retain(|record| {
            !record.depths.is_empty() && !self.not_enclosed.contains(&names[record.names.clone()])
        });
        if order.by_distance {
            records.sort_by(|a, b| order.compare(a, b));
        }
        hits
    }
}
