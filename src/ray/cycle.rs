//! Stepping through the hits under one cursor position.

use crate::WindowPoint;

/// How far the cursor may drift, in pixels, and still be in the same place.
const DRIFT: f64 = 3.0;

/// Steps through the hits under the cursor, as on repeated clicks, and remembers which hit is
/// chosen. It takes an ordered slice of hits from any picker.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cycle {
    /// Where the cycle began, and the number of the chosen hit.
    chosen: Option<(WindowPoint, usize)>,
}

impl Cycle {
    /// A cycle with nothing chosen.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the next hit, wrapping round. Chooses the first hit if none is chosen yet, or if the
    /// cursor is more than 3 pixels from where the cycle began.
    pub fn next<'h, T>(&mut self, cursor: WindowPoint, hits: &'h [T]) -> Option<&'h T> {
        self.step(cursor, hits, 1)
    }

    /// Chooses the previous hit, wrapping round. Starts again at the first hit whenever
    /// [`Self::next`] would.
    pub fn previous<'h, T>(&mut self, cursor: WindowPoint, hits: &'h [T]) -> Option<&'h T> {
        self.step(cursor, hits, hits.len().saturating_sub(1))
    }

    /// The index of the chosen hit.
    pub fn chosen(&self) -> Option<usize> {
        self.chosen.map(|(_, number)| number)
    }

    fn step<'h, T>(&mut self, cursor: WindowPoint, hits: &'h [T], by: usize) -> Option<&'h T> {
        self.chosen = match self.chosen {
            _ if hits.is_empty() => None,
            Some((start, number)) if start.0.distance(cursor.0) <= DRIFT => {
                Some((start, (number + by) % hits.len()))
            }
            _ => Some((cursor, 0)),
        };
        hits.get(self.chosen()?)
    }
}
