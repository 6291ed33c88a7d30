//! Which list names are in use.

use std::collections::BTreeMap;
use std::ops::Range;

/// Runs of names, each as its first and its end, so that a billion names cost as little as one.
/// No two runs touch.
#[derive(Debug, Default)]
pub(super) struct Names(BTreeMap<u64, u64>);

/// `count` names in a row. The end may lie past the last `u32`.
pub(super) fn run(first: u32, count: u32) -> Range<u64> {
    u64::from(first)..u64::from(first) + u64::from(count)
}

impl Names {
    pub fn contains(&self, name: u32) -> bool {
        self.last_before(u64::from(name) + 1).is_some_and(|run| run.contains(&name.into()))
    }

    /// The first of `count` unused names in a row: past all the others, or else in a gap.
    pub fn unused(&self, count: u32) -> Option<u32> {
        let fits = |gap: &Range<u64>| gap.end - gap.start >= count.into();
        let after_all = self.0.last_key_value().map_or(1, |(_, &end)| end)..1 << u32::BITS;
        let starts = std::iter::once(&1).chain(self.0.values());
        let gaps = starts.zip(self.0.keys()).map(|(&start, &end)| start..end);
        std::iter::once(after_all).chain(gaps).find(fits).map(|gap| gap.start as u32)
    }

    pub fn insert(&mut self, mut names: Range<u64>) {
        while let Some(run) = self.last_before(names.end + 1).filter(|run| run.end >= names.start) {
            self.0.remove(&run.start);
            names = names.start.min(run.start)..names.end.max(run.end);
        }
        self.0.insert(names.start, names.end);
    }

    /// `names` must not be empty.
    pub fn remove(&mut self, names: Range<u64>) {
        while let Some(run) = self.last_before(names.end).filter(|run| run.end > names.start) {
            self.0.remove(&run.start);
            let rests = [(run.start, names.start), (names.end, run.end)];
            self.0.extend(rests.into_iter().filter(|(start, end)| start < end));
        }
    }

    fn last_before(&self, name: u64) -> Option<Range<u64>> {
        self.0.range(..name).next_back().map(|(&start, &end)| start..end)
    }
}
