//! What the IDs of an image stand for. Pixels hold IDs, not names, so name stacks of any depth and
//! all 32-bit names survive.

use crate::host::InstanceNames;
use crate::mesh::Faces;
use crate::pass::Slot;
use crate::{Error, Result, View};

/// One draw, and its run of IDs: one for each instance.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub first_id: u32,
    pub slot: Slot,
    /// Which of the legend's views it was drawn with.
    view: usize,
    pub faces: Faces,
    pub names: InstanceNames,
}

/// Tells records apart and sorts them in draw order: a slot, and the instance if it has its own.
pub(super) type RecordKey = (Slot, Option<u32>);

impl Entry {
    /// The face of a primitive in the image, unless the shader could not tell the primitive.
    pub fn face(&self, primitive: u32) -> Option<u32> {
        self.faces.get(primitive).filter(|_| primitive != u32::MAX)
    }

    /// The record that one of the draw's IDs counts towards.
    pub fn record_of(&self, id: u32) -> RecordKey {
        (self.slot, (self.names != InstanceNames::Shared).then(|| id - self.first_id))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Legend {
    entries: Vec<Entry>,
    views: Vec<View>,
    last_id: u32,
}

impl Legend {
    pub fn set_view(&mut self, view: &View) {
        self.views.push(*view);
    }

    /// Hands out a run of IDs.
    pub fn add(&mut self, slot: Slot, instances: u32, faces: Faces) -> Result<&mut Entry> {
        let last_id = (self.last_id as usize).saturating_add(instances as usize);
        Error::check_limit("draws and instances in one pick", last_id, u32::MAX as usize - 1)?;
        let (first_id, view, last) = (self.last_id + 1, self.views.len() - 1, self.entries.len());
        self.last_id = last_id as u32;
        self.entries.push(Entry { first_id, slot, view, faces, names: InstanceNames::Shared });
        Ok(&mut self.entries[last])
    }

    /// The draw that an ID belongs to, and the view that it was drawn with.
    pub fn find(&self, id: u32) -> Result<(&Entry, &View)> {
        if id == 0 || id > self.last_id {
            return Err(Error::Driver(format!("the ID image holds {id}, which was never drawn")));
        }
        let entry = &self.entries[self.entries.partition_point(|entry| entry.first_id <= id) - 1];
        Ok((entry, &self.views[entry.view]))
    }
}
