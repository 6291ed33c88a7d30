//! The size of a display list with all the lists that it calls, counted without running them.
//!
//! Sixty lists that each call the last twice would run for ever, but take sixty steps to count.

use rustc_hash::FxHashMap;

use crate::legacy::{MAX_LIST_CALLS, MAX_LIST_NESTING};

/// The size of one call. A vertex that is processed has the size 1.
pub(super) const CALL: u64 = 64;
pub(super) const MAX_SIZE: u64 = MAX_LIST_CALLS as u64 * CALL;

/// A call in a list that decides which other lists run.
#[derive(Debug)]
pub(crate) enum FlowCall {
    List(u32),
    Offsets(Vec<u32>),
    Base(u32),
    /// `glPopAttrib`, which may bring back an earlier base.
    PopAttrib,
    /// A primitive may be open from here on.
    Primitive,
}

/// What can keep the list base from being known ahead. Once set, a flag stays set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct BaseUncertainty {
    /// OpenGL ignores a new base inside a primitive.
    pub in_primitive: bool,
    /// The attribute stack may hold a base other than the present one.
    pub other_base: bool,
}

/// A size, and the list base that is left behind if that can be known ahead.
type Count = (u64, Option<u32>);

/// The size of a list with all that it calls. It may be too low: offsets from an unknown base
/// add nothing, and counting stops past [`MAX_SIZE`]. `find` gives a list's own size and flow calls.
pub(super) fn size<'a>(
    name: u32,
    base: u32,
    uncertainty: BaseUncertainty,
    find: impl Fn(u32) -> Option<(u64, &'a [FlowCall])>,
) -> u64 {
    Counter { find, uncertainty, known: FxHashMap::default() }.count(name, 0, Some(base)).0
}

struct Counter<F> {
    find: F,
    uncertainty: BaseUncertainty,
    /// By name, nesting, list base and uncertainty.
    known: FxHashMap<(u32, usize, Option<u32>, BaseUncertainty), Count>,
}

impl<'a, F: Fn(u32) -> Option<(u64, &'a [FlowCall])>> Counter<F> {
    fn count(&mut self, name: u32, nesting: usize, base: Option<u32>) -> Count {
        let list = (self.find)(name).filter(|_| nesting < MAX_LIST_NESTING);
        let (own, flow) = list.unwrap_or_default();
        if flow.is_empty() {
            return (own, base);
        }
        let key = (name, nesting, base, self.uncertainty);
        if let Some(&count) = self.known.get(&key) {
            return count;
        }
        let mut count = (own, base);
        for call in flow {
            match (call, count.1) {
                (&FlowCall::List(name), _) => self.add(&mut count, name, nesting),
                (FlowCall::Offsets(offsets), Some(base)) => {
                    for &offset in offsets {
                        self.add(&mut count, base.wrapping_add(offset), nesting);
                    }
                }
                (&FlowCall::Base(new), old) => {
                    self.uncertainty.other_base |= old != Some(new);
                    count.1 = Some(new).filter(|_| !self.uncertainty.in_primitive);
                }
                (FlowCall::PopAttrib, _) if self.uncertainty.other_base => count.1 = None,
                (FlowCall::Primitive, _) => self.uncertainty.in_primitive = true,
                (FlowCall::Offsets(_) | FlowCall::PopAttrib, _) => {}
            }
        }
        self.known.insert(key, count);
        count
    }

    /// Adds a list that is called by one at `nesting`.
    fn add(&mut self, (size, base): &mut Count, name: u32, nesting: usize) {
        if *size <= MAX_SIZE {
            let (more, left) = self.count(name, nesting + 1, *base);
            (*size, *base) = (*size + more, left);
        }
    }
}
