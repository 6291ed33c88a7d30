//! Leaving some draws of a selection to a compatibility driver.

use crate::Depth;
use crate::depth::DepthSpan;
use crate::legacy::{Context, RenderMode};
use crate::pass::Slot;

/// What a mirrored driver is doing for the selection in progress.
#[derive(Debug, Default)]
pub(in crate::legacy) struct Handover {
    /// While draws are the driver's, each slot that they have passed through.
    slots: Option<Vec<Slot>>,
    driver_runs_lists: bool,
}

impl Handover {
    #[inline]
    pub fn is_open(&self) -> bool {
        self.slots.is_some()
    }

    /// Its slots end with their selection.
    pub fn close(&mut self) {
        self.slots = None;
    }

    pub fn driver_runs_lists(&self) -> bool {
        self.driver_runs_lists || self.is_open()
    }
}

#[doc(hidden)]
impl Context {
    /// Tells a [mirror](Self::mirror) that the driver runs its own lists even while selecting, so
    /// that their [`driver_call`](Self::driver_call)s are not made twice.
    pub fn set_driver_runs_lists(&mut self, runs: bool) {
        self.handover.driver_runs_lists = runs;
    }

    /// Leaves drawing to the driver's own selection until [`Self::take_back`]. Names and state are
    /// still followed. Outside selection it does nothing.
    pub fn hand_over(&mut self) {
        if self.mode == RenderMode::Select {
            self.handover.slots = Some(vec![self.selection.slots.current()]);
        }
    }

    /// Merges in the driver's records since [`Self::hand_over`], each as its names and its least
    /// and greatest depth, in the order in which they were written.
    pub fn take_back<'a>(&mut self, records: impl IntoIterator<Item = (&'a [u32], [Depth; 2])>) {
        let Some(passed) = self.handover.slots.take() else { return };
        let (slots, mut passed) = (&mut self.selection.slots, passed.into_iter());
        for (names, [Depth(min), Depth(max)]) in records {
            match passed.find(|&slot| slots.label(slot).0 == names) {
                Some(slot) => slots.record(slot).depths.merge(DepthSpan { min, max }),
                None => slots.spoil(&crate::Error::Driver("it hit names never given".into())),
            }
        }
    }

    #[cold]
    pub(in crate::legacy) fn pass_handed_slot(&mut self) {
        if let Some(passed) = &mut self.handover.slots {
            passed.push(self.selection.slots.current());
        }
    }
}
