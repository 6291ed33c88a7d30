//! A limit on how much geometry a glTF file may expand into.
//!
//! Primitives can share accessors, sparse accessors need no data, and compressed data has no set
//! size. So without this limit a small file could take any amount of memory.

use std::cell::Cell;

/// The corners and vertices allowed to any file, and for each of its bytes. A file that shares no
/// accessors has about one for every five bytes.
const LEAST: usize = 1 << 20;
const PER_BYTE: usize = 8;
/// Those allowed besides for each byte that is compressed.
const PER_COMPRESSED_BYTE: usize = 24;
const MOST: usize = 300_000_000;

/// A part counts as this many vertices, whose memory it takes.
pub const PART: usize = 16;

/// How many corners and vertices a file may have, and how many have been counted so far.
pub struct Budget {
    limit: Cell<usize>,
    spent: Cell<usize>,
}

impl Budget {
    pub fn new() -> Self {
        Self { limit: Cell::new(LEAST), spent: Cell::new(0) }
    }

    /// Raises the limit for bytes that have been read, of the file or of a buffer.
    pub fn earn(&self, bytes: usize) {
        self.raise(bytes.saturating_mul(PER_BYTE));
    }

    pub fn earn_compressed(&self, bytes: usize) {
        self.raise(bytes.saturating_mul(PER_COMPRESSED_BYTE));
    }

    #[cfg(feature = "compressed")]
    pub fn left(&self) -> usize {
        self.limit.get().saturating_sub(self.spent.get())
    }

    pub fn spend(&self, count: usize) -> Result<(), String> {
        self.spent.set(self.spent.get().saturating_add(count));
        if self.spent > self.limit {
            let limit = self.limit.get();
            return Err(format!(
                "too many corners and vertices: the limit for a file of this size is {limit}"
            ));
        }
        Ok(())
    }

    fn raise(&self, by: usize) {
        self.limit.set(self.limit.get().saturating_add(by).min(MOST));
    }
}
