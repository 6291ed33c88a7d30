//! Hit records, typed and as legacy words.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;

use crate::depth::DepthSpan;
use crate::{Depth, Error, Result};

/// One hit record: something drawn under these names lies in the region.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<'a> {
    /// The name stack when it was drawn, bottom first.
    pub names: &'a [u32],
    /// The least window depth of its part inside the region.
    pub min_depth: Depth,
    /// The greatest window depth of its part inside the region.
    pub max_depth: Depth,
}

impl<'a> Hit<'a> {
    /// The name on top of the stack, if the stack was not empty.
    pub fn name(&self) -> Option<u32> {
        self.names.last().copied()
    }

    fn words(self) -> impl Iterator<Item = u32> + 'a {
        let head = [self.names.len() as u32, self.min_depth.word(), self.max_depth.word()];
        head.into_iter().chain(self.names.iter().copied())
    }
}

/// What a pass did, for finding out why it was slow or why it missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Draws that the pass was given.
    pub draws: u64,
    /// Those of them whose bounds missed the region, and which went no further.
    pub draws_rejected: u64,
    /// Points, segments and triangles in the other draws.
    pub primitives: u64,
    /// GL draw calls.
    pub draw_calls: u64,
    /// Transfers to the GPU.
    pub uploads: u64,
    /// Transfers from the GPU.
    pub readbacks: u64,
}

/// A run of drawing under one name stack, and the depths that it reached.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    /// Where its names lie in [`Hits::names`].
    pub names: Range<usize>,
    pub depths: DepthSpan,
}

/// The answer to a pick: hit records in the order in which they were drawn.
#[derive(Clone, Default)]
pub struct Hits {
    pub(crate) names: Vec<u32>,
    pub(crate) records: Vec<Record>,
    pub(crate) greater_is_nearer: bool,
    pub(crate) stats: Stats,
}

impl Hits {
    /// The number of records.
    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// Whether nothing was hit.
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// The records in draw order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Hit<'_>> + DoubleEndedIterator + Clone {
        self.records.iter().map(|record| Hit {
            names: &self.names[record.names.clone()],
            min_depth: Depth(record.depths.min),
            max_depth: Depth(record.depths.max),
        })
    }

    /// The record nearest the eye, under reversed depth too. The first drawn wins a tie.
    pub fn nearest(&self) -> Option<Hit<'_>> {
        self.iter().min_by(|a, b| self.by_depth(a, b))
    }

    /// The records, nearest the eye first. Ties keep their draw order.
    pub fn sorted(&self) -> Vec<Hit<'_>> {
        let mut hits: Vec<Hit<'_>> = self.iter().collect();
        hits.sort_by(|a, b| self.by_depth(a, b));
        hits
    }

    /// What the pass did.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// How many words [`Self::write_select_buffer`] needs.
    pub fn words_needed(&self) -> usize {
        self.records.iter().map(|record| 3 + record.names.len()).sum()
    }

    /// The words of a select buffer: for each record the number of names, the least depth, the
    /// greatest depth, and the names.
    pub fn words(&self) -> impl Iterator<Item = u32> {
        self.iter().flat_map(Hit::words)
    }

    /// Fills a buffer as `glRenderMode` does, and returns the number of records.
    ///
    /// Words past the last record stay as they were. A buffer that is too small gets the words
    /// that fit, and the error, OpenGL's −1, tells how many were needed.
    pub fn write_select_buffer(&self, buffer: &mut [u32]) -> Result<usize> {
        for (place, word) in buffer.iter_mut().zip(self.words()) {
            *place = word;
        }
        let (hits, needed, given) = (self.len(), self.words_needed(), buffer.len());
        if needed > given {
            return Err(Error::SelectBufferTooSmall { hits, needed, given });
        }
        Ok(hits)
    }

    fn by_depth(&self, a: &Hit<'_>, b: &Hit<'_>) -> Ordering {
        if self.greater_is_nearer {
            b.max_depth.word().cmp(&a.max_depth.word())
        } else {
            a.min_depth.word().cmp(&b.min_depth.word())
        }
    }
}

impl fmt::Debug for Hits {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
