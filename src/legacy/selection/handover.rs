//! Leaving some draws of a selection to a compatibility driver, and merging its records with ours.

use super::Selection;
use crate::depth::DepthSpan;
use crate::pass::Slot;
use crate::{Depth, Error};

/// While the driver has the draws, the slots that they may fall in, in order.
#[derive(Debug, Default)]
pub(super) struct Handover(Option<Vec<Slot>>);

impl Selection {
    /// Whether draws are the driver's, so that only name calls are followed here.
    #[inline]
    pub fn is_handed_over(&self) -> bool {
        self.handover.0.is_some()
    }

    pub fn hand_over(&mut self) {
        self.handover.0 = Some(vec![self.slots.current()]);
    }

    /// Ends the handover, and merges in the driver's records: the names and depth range of each.
    pub fn take_back<'a>(&mut self, records: impl IntoIterator<Item = (&'a [u32], [Depth; 2])>) {
        let Some(passed) = self.handover.0.take() else { return };
        let (slots, mut passed) = (&mut self.slots, passed.into_iter());
        for (names, [Depth(min), Depth(max)]) in records {
            match passed.find(|&slot| slots.label(slot).0 == names) {
                Some(slot) => slots.record(slot).depths.merge(DepthSpan { min, max }),
                None => slots.spoil(&Error::Driver("it hit names never given".into())),
            }
        }
    }

    /// Notes the slot that a name call has just begun.
    #[cold]
    pub(super) fn note_handed_slot(&mut self) {
        if let Some(passed) = &mut self.handover.0 {
            passed.push(self.slots.current());
        }
    }
}
