//! The finished display lists of a share group, by name.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::legacy::context::Command;

type Commands = Arc<[Box<dyn Command>]>;

/// One context's way to the lists.
#[derive(Default)]
pub(super) struct Table {
    shared: Arc<Shared>,
    /// The lists that this context has run since `seen`. Running one again takes no lock and no
    /// reference count, which together cost as much as all else in a list that misses.
    at_hand: FxHashMap<u32, Option<Commands>>,
    seen: u64,
}

#[derive(Default)]
struct Shared {
    entries: Mutex<Entries>,
    /// Counts the times that lists were replaced or deleted.
    version: AtomicU64,
}

#[derive(Default)]
struct Entries {
    /// A name that was generated and not yet defined has `None`.
    lists: FxHashMap<u32, Option<Commands>>,
    greatest_name: u32,
    /// The first thing that was reported while each list was compiled, if anything was.
    unhandled: FxHashMap<u32, &'static str>,
    /// The lists that call lists.
    callers: FxHashSet<u32>,
}

/// What was noticed while a list was compiled.
#[derive(Clone, Copy, Default)]
pub(super) struct Notes {
    pub unhandled: Option<&'static str>,
    pub calls_lists: bool,
}

/// A list that is out to be run.
pub(super) struct Loan {
    pub commands: Commands,
    name: u32,
    version: u64,
}

impl Table {
    /// Another way to the same lists.
    pub fn share(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), ..Self::default() }
    }

    /// Takes `count` unused names in a row, and gives the first.
    pub fn generate(&mut self, count: u32) -> Option<u32> {
        let mut entries = self.entries();
        let first = entries.unused(count)?;
        (0..count).for_each(|offset| drop(entries.insert(first + offset, None)));
        Some(first)
    }

    pub fn define(&mut self, name: u32, commands: Vec<Box<dyn Command>>, notes: Notes) {
        let mut entries = self.entries();
        let replaced = entries.insert(name, Some(commands.into()));
        match notes.unhandled {
            Some(what) => entries.unhandled.insert(name, what),
            None => entries.unhandled.remove(&name),
        };
        if notes.calls_lists {
            entries.callers.insert(name);
        } else {
            entries.callers.remove(&name);
        }
        drop(entries);
        if replaced.is_some() {
            self.outdate();
        }
    }

    pub fn delete(&mut self, first: u32, count: u32) {
        let mut entries = self.entries();
        let names = u64::from(first)..u64::from(first) + u64::from(count);
        entries.unhandled.retain(|&name, _| !names.contains(&name.into()));
        if count as usize > entries.lists.len() {
            entries.lists.retain(|&name, _| !names.contains(&name.into()));
        } else {
            for name in names.filter_map(|name| u32::try_from(name).ok()) {
                entries.lists.remove(&name);
            }
        }
        drop(entries);
        self.outdate();
    }

    pub fn contains(&self, name: u32) -> bool {
        self.entries().lists.contains_key(&name)
    }

    /// A list that calls others is taken to be able to reach them all.
    pub fn unhandled(&self, name: Option<u32>) -> Option<&'static str> {
        let entries = self.entries();
        let any = *entries.unhandled.values().next()?;
        let Some(name) = name else { return Some(any) };
        entries.unhandled.get(&name).copied().or(entries.callers.contains(&name).then_some(any))
    }

    #[inline]
    pub fn lend(&mut self, name: u32) -> Option<Loan> {
        let version = self.shared.version.load(Ordering::Acquire);
        if version != self.seen {
            (self.at_hand, self.seen) = (FxHashMap::default(), version);
        }
        let at_hand = self.at_hand.get_mut(&name).and_then(Option::take);
        let commands = at_hand.or_else(|| self.entries().lists.get(&name)?.clone())?;
        Some(Loan { commands, name, version })
    }

    #[inline]
    pub fn take_back(&mut self, loan: Loan) {
        if loan.version == self.seen {
            *self.at_hand.entry(loan.name).or_default() = Some(loan.commands);
        }
    }

    fn outdate(&mut self) {
        self.shared.version.fetch_add(1, Ordering::Release);
        self.at_hand = FxHashMap::default();
    }

    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.shared.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Entries {
    /// The first of `count` unused names in a row.
    fn unused(&self, count: u32) -> Option<u32> {
        if self.greatest_name.checked_add(count.max(1)).is_some() {
            return Some(self.greatest_name + 1);
        }
        let mut names: Vec<u32> = self.lists.keys().copied().chain([0, u32::MAX]).collect();
        names.sort_unstable();
        names.windows(2).find(|pair| pair[1] - pair[0] > count).map(|pair| pair[0] + 1)
    }

    /// Gives back the list that had the name.
    fn insert(&mut self, name: u32, list: Option<Commands>) -> Option<Commands> {
        self.greatest_name = self.greatest_name.max(name);
        self.lists.insert(name, list).flatten()
    }
}
