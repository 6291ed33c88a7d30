//! How much geometry a glTF file may unfold into.
//!
//! Primitives can share accessors, and sparse ones need no data, so nothing else ties the memory
//! that a file takes to its size.

/// A file that shares nothing has a corner or a vertex for every five bytes or so.
const PER_BYTE: usize = 8;
const MOST: usize = 300_000_000;

/// A number of corners and vertices.
pub struct Allowance {
    limit: usize,
    spent: usize,
}

impl Allowance {
    /// That of a file which has this many bytes, with its buffers.
    pub fn new(bytes: usize) -> Self {
        Self { limit: bytes.saturating_mul(PER_BYTE).min(MOST), spent: 0 }
    }

    pub fn spend(&mut self, count: usize) -> Result<(), String> {
        self.spent = self.spent.saturating_add(count);
        if self.spent > self.limit {
            return Err(format!(
                "too many corners and vertices: the limit for a file of this size is {}",
                self.limit
            ));
        }
        Ok(())
    }
}
