//! Growing a vector without aborting the process when memory runs out.

use crate::{Error, Result};

/// Appends `item`. Returns false, and changes nothing, if there is no memory for it.
#[inline(always)]
#[must_use]
pub(crate) fn try_push<T>(items: &mut Vec<T>, item: T) -> bool {
    #[cold]
    #[inline(never)]
    fn grow_and_push<T>(items: &mut Vec<T>, item: T) -> bool {
        items.try_reserve(1).map(|()| items.push(item)).is_ok()
    }
    if items.len() == items.capacity() {
        return grow_and_push(items, item);
    }
    items.push(item);
    true
}

/// Makes room for `more` items.
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    items.try_reserve(more).map_err(|_| Error::OutOfMemory)
}
