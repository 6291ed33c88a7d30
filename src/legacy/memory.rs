//! Growing a vector without aborting the process when memory runs out.

use crate::{Error, Result};

/// Appends `item`. Returns false, and changes nothing, if there is no memory for it.
#[inline(always)]
#[must_use]
pub(crate) fn try_push<T>(items: &mut Vec<T>, item: T) -> bool {
    // It is not given the item, which would then be stored piece by piece and loaded whole. That stalls
    // the processor, and doubles the cost of `glVertex`.
    #[cold]
    #[inline(never)]
    fn grow<T>(items: &mut Vec<T>) -> bool {
        items.try_reserve(1).is_ok()
    }
    if items.len() == items.capacity() && !grow(items) {
        return false;
    }
    items.push(item);
    true
}

/// Makes room for `more` items.
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    items.try_reserve(more).map_err(|_| Error::OutOfMemory)
}
