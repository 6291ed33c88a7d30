//! Hit records as a driver writes them.

use glpick::{Depth, Hit};

/// How far a driver's depth words may be from glpick's. Mesa clips in 32-bit floats, under a pick
/// matrix that magnifies their rounding.
pub const DEPTH_TOLERANCE: u32 = 1 << 16;

/// One record of a select buffer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The name stack, from the bottom up.
    pub names: Vec<u32>,
    /// The least and the greatest depth, as words.
    pub depths: [u32; 2],
}

impl Record {
    /// The least and the greatest depth, from 0 to 1.
    pub(super) fn range(&self) -> [f64; 2] {
        self.depths.map(|word| Depth::from_word(word).0)
    }

    /// Whether both depths lie in a range, but for rounding.
    pub(super) fn lies_within(&self, [min, max]: [f64; 2]) -> bool {
        let slack = Depth::from_word(DEPTH_TOLERANCE).0;
        let is_within = |depth: f64| (min - slack..=max + slack).contains(&depth);
        // Mesa writes a depth of 1.0 as 0.
        self.range().into_iter().all(|depth| is_within(depth) || depth == 0.0 && is_within(1.0))
    }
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
