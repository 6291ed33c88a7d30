//! The name stack and its three ways to fail.

use crate::{Error, Result};

/// The greatest number of names that the name stack can hold. OpenGL promises only 64.
pub const MAX_NAME_DEPTH: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct NameStack(Vec<u32>);

impl NameStack {
    /// Bottom first.
    pub fn names(&self) -> &[u32] {
        &self.0
    }

    pub fn push(&mut self, name: u32) -> Result<()> {
        if self.0.len() == MAX_NAME_DEPTH {
            return Err(Error::NameStackOverflow { limit: MAX_NAME_DEPTH });
        }
        self.0.push(name);
        Ok(())
    }

    #[inline]
    pub fn load(&mut self, name: u32) -> Result<()> {
        let Some(top) = self.0.last_mut() else { return Err(Error::NameStackEmpty) };
        *top = name;
        Ok(())
    }

    pub fn pop(&mut self) -> Result<()> {
        self.0.pop().map(drop).ok_or(Error::NameStackUnderflow)
    }

    pub fn truncate(&mut self, depth: usize) {
        self.0.truncate(depth);
    }
}
