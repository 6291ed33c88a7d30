//! State that glpick keeps only so that it can be read back, such as the fog's colour.
//!
//! The C layer knows the parameters and their initial values. Only those that were set are here.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::AttribMask;

/// Two `GLenum`s: what the parameter belongs to, or 0, and the parameter.
pub(crate) type StoredKey = [u32; 2];

/// Each value, with the attribute group that saves it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stored(BTreeMap<StoredKey, (AttribMask, Arc<[f64]>)>);

impl Stored {
    pub fn get(&self, key: StoredKey) -> Option<&[f64]> {
        self.0.get(&key).map(|(_, value)| &**value)
    }

    pub fn set(&mut self, key: StoredKey, group: AttribMask, value: Arc<[f64]>) {
        self.0.insert(key, (group, value));
    }

    /// Puts the groups in `mask` back as they are in `saved`.
    pub fn restore(&mut self, saved: &Self, mask: AttribMask) {
        self.0.retain(|_, (group, _)| !mask.meets(*group));
        let restored = saved.0.iter().filter(|(_, (group, _))| mask.meets(*group));
        self.0.extend(restored.map(|(key, entry)| (*key, entry.clone())));
    }
}
