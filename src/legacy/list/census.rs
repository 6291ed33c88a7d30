//! How much a nest of lists comes to, found without running it.
//!
//! Sixty lists that each call the last twice would run for ever, but take sixty steps to count.

use rustc_hash::FxHashMap;

use crate::legacy::{MAX_LIST_CALLS, MAX_LIST_NESTING};

/// The size of one call. A vertex in a block has the size 1.
pub(super) const CALL: u64 = 64;
pub(super) const MAX_SIZE: u64 = MAX_LIST_CALLS as u64 * CALL;

/// A call in a list that decides which other lists run.
#[derive(Debug)]
pub(in crate::legacy) enum Cue {
    List(u32),
    Offsets(Vec<u32>),
    /// `None` is a base that cannot be foreseen, as after `glPopAttrib`.
    Base(Option<u32>),
}

/// A size, and the list base that is left behind.
type Count = (u64, Option<u32>);

/// The size of a list with all that it calls. It may be too low: offsets from an unforeseen base
/// add nothing, and counting stops past [`MAX_SIZE`]. `find` gives a list's own size and its cues.
pub(super) fn size<'a>(
    name: u32,
    base: u32,
    find: impl Fn(u32) -> Option<(u64, &'a [Cue])>,
) -> u64 {
    Census { find, known: FxHashMap::default() }.count(name, 0, Some(base)).0
}

struct Census<F> {
    find: F,
    /// By name, nesting and list base.
    known: FxHashMap<(u32, usize, Option<u32>), Count>,
}

impl<'a, F: Fn(u32) -> Option<(u64, &'a [Cue])>> Census<F> {
    fn count(&mut self, name: u32, nesting: usize, base: Option<u32>) -> Count {
        let list = (self.find)(name).filter(|_| nesting < MAX_LIST_NESTING);
        let (own, cues) = list.unwrap_or_default();
        if cues.is_empty() {
            return (own, base);
        }
        if let Some(&count) = self.known.get(&(name, nesting, base)) {
            return count;
        }
        let mut call = |(size, base): Count, name: u32| {
            if size > MAX_SIZE {
                return (size, base);
            }
            let (more, base) = self.count(name, nesting + 1, base);
            (size + more, base)
        };
        let count = cues.iter().fold((own, base), |count, cue| match (cue, count.1) {
            (&Cue::List(name), _) => call(count, name),
            (Cue::Offsets(offsets), Some(base)) => {
                offsets.iter().map(|offset| base.wrapping_add(*offset)).fold(count, &mut call)
            }
            (Cue::Offsets(_), None) => count,
            (&Cue::Base(base), _) => (count.0, base),
        });
        self.known.insert((name, nesting, base), count);
        count
    }
}
