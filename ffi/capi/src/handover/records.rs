//! Hit records as a driver writes them.

use glpick::Hit;

/// One record of a select buffer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The name stack, from the bottom up.
    pub names: Vec<u32>,
    /// The least and the greatest depth, as words.
    pub depths: [u32; 2],
}

impl From<Hit<'_>> for Record {
    fn from(hit: Hit<'_>) -> Self {
        Self { names: hit.names.to_vec(), depths: [hit.min_depth.word(), hit.max_depth.word()] }
    }
}

/// The whole records at the start of a driver's buffer.
pub(super) fn parse(mut words: &[u32]) -> impl Iterator<Item = Record> {
    std::iter::from_fn(move || {
        let (&[length, min, max], rest) = words.split_first_chunk()?;
        let (names, rest) = rest.split_at_checked(length as usize)?;
        words = rest;
        // Mesa writes a depth of 1.0 as 0.
        let max = if max < min { u32::MAX } else { max };
        Some(Record { names: names.to_vec(), depths: [min, max] })
    })
}
