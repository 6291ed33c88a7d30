//! Searching the lists that a list calls for one that glpick cannot run.

use rustc_hash::FxHashMap;

use super::nest::FlowCall;
use crate::legacy::MAX_LIST_NESTING;

/// What keeps glpick from running a list.
type Obstacle = &'static str;

/// The first obstacle that calling a list would meet under this list base. `find` gives a list's
/// flow calls, or the obstacle that it is itself.
pub(super) fn first_obstacle<'a>(
    name: u32,
    base: u32,
    find: impl Fn(u32) -> Result<&'a [FlowCall], Obstacle>,
) -> Option<Obstacle> {
    let mut search = Search { find, left: FxHashMap::default(), has_rebased: false };
    search.visit(name, Some(base), 0).err()
}

struct Search<F> {
    find: F,
    /// The list base that each list leaves, by its name and the base that it was called under. A
    /// base is `None` if it cannot be known ahead.
    left: FxHashMap<(u32, Option<u32>), Option<u32>>,
    /// Whether a list has set the base, so that `glPopAttrib` may change it.
    has_rebased: bool,
}

impl<'a, F: Fn(u32) -> Result<&'a [FlowCall], Obstacle>> Search<F> {
    /// Returns the list base that the list leaves.
    fn visit(
        &mut self,
        name: u32,
        entered: Option<u32>,
        nesting: usize,
    ) -> Result<Option<u32>, Obstacle> {
        let flow = (self.find)(name)?;
        if flow.is_empty() || nesting == MAX_LIST_NESTING {
            return Ok(entered);
        }
        if let Some(&left) = self.left.get(&(name, entered)) {
            return Ok(left);
        }
        // This entry ends the search of a list that calls itself.
        self.left.insert((name, entered), None);
        let mut base = entered;
        for call in flow {
            match call {
                &FlowCall::List(name) => base = self.visit(name, base, nesting + 1)?,
                FlowCall::Offsets(offsets) => {
                    let first =
                        base.ok_or("glCallLists under a list base that cannot be known ahead")?;
                    for &offset in offsets {
                        base = self.visit(first.wrapping_add(offset), base, nesting + 1)?;
                    }
                }
                &FlowCall::Base(new) => (base, self.has_rebased) = (Some(new), true),
                FlowCall::PopAttrib if self.has_rebased => base = None,
                FlowCall::PopAttrib | FlowCall::Primitive => {}
            }
        }
        self.left.insert((name, entered), base);
        Ok(base)
    }
}
