//! Leaving some draws of a selection to a compatibility driver, and merging its records with ours.

use super::Selection;
use crate::depth::DepthSpan;
use crate::pass::Slot;

#[derive(Debug, Default)]
pub(super) struct Handover {
    /// While the driver has the draws, the slot that was being drawn when it got them.
    pub slot: Option<Slot>,
    /// Whether it has had any in this pass.
    pub has_happened: bool,
}

impl Selection {
    /// Whether draws are the driver's, so that only name calls are followed here.
    #[inline]
    pub fn is_handed_over(&self) -> bool {
        self.handover.slot.is_some()
    }

    /// The least depth in the slot that is being drawn, if anything in it has hit.
    pub fn open_record_depth(&mut self) -> Option<f64> {
        if let Err(failure) = self.selector.backend().resolve(&mut self.slots) {
            self.spoil(&failure);
        }
        let slot = self.slots.current();
        Some(self.slots.record(slot).depths).filter(|depths| !depths.is_empty()).map(|it| it.min)
    }

    pub fn hand_over(&mut self) {
        self.handover = Handover { slot: Some(self.slots.current()), has_happened: true };
    }

    /// Ends the handover. `continued` joins the slot in which it began, and `records` follow that.
    pub fn take_back<'a>(
        &mut self,
        continued: Option<[f64; 2]>,
        records: impl IntoIterator<Item = (&'a [u32], [f64; 2])>,
    ) {
        let Some(slot) = self.handover.slot.take() else { return };
        if let Some([min, max]) = continued {
            self.slots.record(slot).depths.merge(DepthSpan { min, max });
        }
        for (names, [min, max]) in records {
            self.slots.append(names, DepthSpan { min, max });
        }
    }

    pub fn set_names(&mut self, names: &[u32]) {
        self.slots.init_names();
        if let Err(failure) = names.iter().try_for_each(|&name| self.slots.push_name(name)) {
            self.spoil(&failure);
        }
    }
}
