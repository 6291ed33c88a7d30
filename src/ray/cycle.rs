//! Stepping through the hits under one cursor position.

use crate::WindowPoint;

/// How far the cursor may drift, in pixels, and still be in the same place.
const DRIFT: f64 = 3.0;

/// Remembers which of the hits under the cursor is chosen. It works with any picker's, in order.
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

    /// The hit after the chosen one, wrapping round, or the first if the cursor has moved.
    pub fn next<'h, T>(&mut self, cursor: WindowPoint, hits: &'h [T]) -> Option<&'h T> {
        self.step(cursor, hits, 1)
    }

    /// The hit before the chosen one, wrapping round, or the first if the cursor has moved.
    pub fn previous<'h, T>(&mut self, cursor: WindowPoint, hits: &'h [T]) -> Option<&'h T> {
        self.step(cursor, hits, hits.len().saturating_sub(1))
    }

    /// The number of the chosen hit.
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
