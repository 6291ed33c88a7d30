//! A limit on how much geometry a glTF file may expand into.
//!
//! Primitives can share accessors, and sparse accessors need no data, so without this limit a small
//! file could take any amount of memory.

/// The corners and vertices allowed for each byte. A file that shares no accessors has about one
/// for every five bytes.
const PER_BYTE: usize = 8;
const MOST: usize = 300_000_000;

/// How many corners and vertices a file may have, and how many have been counted so far.
pub struct Budget {
    limit: usize,
    spent: usize,
}

impl Budget {
    /// The budget of a file whose size, buffers included, is `bytes`.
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
