//! The finished display lists of a share group, by name.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::cache::{Cached, ListCache};
use super::chunks::Summary;
use super::names::{Names, run};
use super::nest::{self, BaseUncertainty, FlowCall};
use super::reach;
use crate::legacy::context::Command;

/// A context that has missed more changes than this starts its cache afresh.
const CHANGES_KEPT: usize = 1024;

/// What it takes to run a list.
#[derive(Clone)]
pub(super) struct List {
    pub commands: Arc<[Box<dyn Command>]>,
    /// The size of this list alone, without the lists that it calls.
    pub size: u64,
}

/// All that is kept of a list.
pub(crate) struct Compiled {
    pub(super) list: List,
    pub(super) flow: Vec<FlowCall>,
    /// Only a list that is a single block has one.
    pub(super) summary: Option<Box<Summary>>,
}

/// One context's handle on the shared lists, with its own cache.
#[derive(Default)]
pub(crate) struct Table {
    shared: Arc<Shared>,
    cache: ListCache,
    /// The version of the lists that the cache holds.
    seen: u64,
}

#[derive(Default)]
struct Shared {
    entries: Mutex<Entries>,
    /// Counts the times that lists were defined or deleted.
    version: AtomicU64,
}

#[derive(Default)]
struct Entries {
    /// The names of the lists, and the names that were generated and are not yet defined.
    names: Names,
    lists: BTreeMap<u32, Compiled>,
    /// The first thing that was reported while each list was compiled, if anything was.
    unhandled: BTreeMap<u32, &'static str>,
    /// The names that each of the latest versions changed, the newest first.
    changes: VecDeque<RangeInclusive<u32>>,
}

/// A list that has been taken out of the cache to be run.
pub(super) struct CheckedOut {
    pub list: List,
    /// Whether the list may call others, and has yet to run since the lists last changed.
    pub is_uncounted_nest: bool,
    place: usize,
    version: u64,
}

impl Table {
    /// Another handle on the same lists.
    pub fn share(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), ..Self::default() }
    }

    /// Takes `count` unused names in a row, and gives the first.
    pub fn generate(&mut self, count: u32) -> Option<u32> {
        let names = &mut self.entries().names;
        names.unused(count).inspect(|&first| names.insert(run(first, count)))
    }

    pub fn define(&mut self, name: u32, list: Compiled, unhandled: Option<&'static str>) {
        self.change(name..=name, |entries| {
            entries.names.insert(run(name, 1));
            entries.lists.insert(name, list);
            match unhandled {
                Some(what) => entries.unhandled.insert(name, what),
                None => entries.unhandled.remove(&name),
            };
        });
    }

    pub fn delete(&mut self, first: u32, count: u32) {
        let Some(more) = count.checked_sub(1) else { return };
        let names = first..=first.saturating_add(more);
        self.change(names.clone(), |entries| {
            entries.names.remove(run(first, count));
            remove_range(&mut entries.lists, &names);
            remove_range(&mut entries.unhandled, &names);
        });
    }

    pub fn contains(&self, name: u32) -> bool {
        self.entries().names.contains(name)
    }

    /// Why a mirrored driver must run a list in glpick's place, if it must: the list, or one that it
    /// calls under this list base, holds something that was reported or is known only to the driver.
    pub fn obstacle(
        &mut self,
        name: u32,
        base: u32,
        driver_has: impl Fn(u32) -> bool,
    ) -> Option<&'static str> {
        self.refresh_cache();
        if self.cache.peek(name).is_some_and(|cached| cached.is_plain) {
            return None;
        }
        let entries = self.entries();
        let find = |name: u32| match entries.lists.get(&name) {
            Some(list) => entries.unhandled.get(&name).map_or(Ok(&*list.flow), |&what| Err(what)),
            None if driver_has(name) => Err("a display list that was made without glpick"),
            None => Ok(&[][..]),
        };
        reach::first_obstacle(name, base, find)
    }

    /// A lower bound on the size of a list with those that it calls, under this list base.
    pub(super) fn nest_size(&self, name: u32, base: u32, uncertainty: BaseUncertainty) -> u64 {
        let lists = &self.entries().lists;
        nest::size(name, base, uncertainty, |name| {
            lists.get(&name).map(|Compiled { list, flow, .. }| (list.size, &**flow))
        })
    }

    #[inline]
    pub(super) fn check_out(&mut self, name: u32) -> Option<CheckedOut> {
        self.refresh_cache();
        if let Some(place) = self.cache.find(name)
            && let Some(list) = self.cache.at(place).list.take()
        {
            let is_uncounted_nest = self.cache.at(place).needs_count(self.seen);
            return Some(CheckedOut { list, is_uncounted_nest, place, version: self.seen });
        }
        self.fetch(name)
    }

    /// Takes the lists that any context has changed out of the cache.
    #[inline]
    fn refresh_cache(&mut self) {
        if self.shared.version.load(Ordering::Acquire) != self.seen {
            self.forget_changed();
        }
    }

    #[cold]
    fn forget_changed(&mut self) {
        let entries = self.shared.entries.lock().unwrap_or_else(PoisonError::into_inner);
        let version = self.shared.version.load(Ordering::Acquire);
        match usize::try_from(version - self.seen) {
            Ok(missed) if missed <= entries.changes.len() => {
                entries.changes.range(..missed).for_each(|names| self.cache.forget(names.clone()));
            }
            _ => self.cache = ListCache::default(),
        }
        self.seen = version;
    }

    #[inline(never)]
    fn fetch(&mut self, name: u32) -> Option<CheckedOut> {
        let (list, is_uncounted_nest, is_plain, summary) = {
            let entries = self.entries();
            let Compiled { list, flow, summary } = entries.lists.get(&name)?;
            let is_plain = flow.is_empty() && !entries.unhandled.contains_key(&name);
            (list.clone(), !flow.is_empty(), is_plain, summary.as_deref().copied())
        };
        let counted = is_uncounted_nest.then_some(self.seen);
        let place = self.cache.admit(Cached { name, is_plain, counted, list: None, summary });
        Some(CheckedOut { list, is_uncounted_nest, place, version: self.seen })
    }

    /// The summary of a list that has just been checked out.
    #[inline]
    pub(super) fn summary(&mut self, out: &CheckedOut) -> Option<&Summary> {
        self.cache.at(out.place).summary.as_ref()
    }

    #[inline(always)]
    pub(super) fn check_in(&mut self, out: CheckedOut) {
        if out.version == self.seen {
            self.cache.at(out.place).list = Some(out.list);
        }
    }

    fn change(&mut self, names: RangeInclusive<u32>, change: impl FnOnce(&mut Entries)) {
        let mut entries = self.entries();
        change(&mut entries);
        // The change log gets its full length at once, so that its memory never grows.
        entries.changes.resize(CHANGES_KEPT, names.clone());
        entries.changes.pop_back();
        entries.changes.push_front(names);
        self.shared.version.fetch_add(1, Ordering::Release);
        drop(entries);
        self.forget_changed();
    }

    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.shared.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn remove_range<T>(map: &mut BTreeMap<u32, T>, names: &RangeInclusive<u32>) {
    while let Some((&name, _)) = map.range(names.clone()).next() {
        map.remove(&name);
    }
}
