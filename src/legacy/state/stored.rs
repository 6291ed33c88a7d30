//! State that no hit depends on, such as the fog's colour. It is read back, and the picture uses some.
//!
//! The C layer knows the parameters and their initial values. Only those that were set are here.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec4;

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

    /// A value of one number, or `initial` if it was never set.
    pub fn number(&self, key: StoredKey, initial: f32) -> f32 {
        self.vector(key, Vec4::splat(initial)).x
    }

    /// The same for a `GLenum` or a pattern of bits.
    pub fn word(&self, key: StoredKey, initial: u32) -> u32 {
        self.get(key).and_then(<[f64]>::first).map_or(initial, |&value| value as u32)
    }

    /// `initial`, with the numbers of a value in place of its first.
    pub fn vector(&self, key: StoredKey, initial: Vec4) -> Vec4 {
        let value = self.get(key).unwrap_or_default();
        Vec4::from_array(std::array::from_fn(|at| {
            value.get(at).map_or(initial[at], |&it| it as f32)
        }))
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
