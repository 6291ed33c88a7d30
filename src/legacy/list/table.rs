//! The finished display lists of a share group, by name.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::at_hand::AtHand;
use super::block::Gist;
use super::census::{self, Cue, Doubts};
use super::names::{Names, run};
use crate::legacy::context::Command;

/// What it takes to run a list.
#[derive(Clone)]
pub(super) struct List {
    pub commands: Arc<[Box<dyn Command>]>,
    /// Its own, without that of the lists that it calls.
    pub size: u64,
}

/// All that is kept of a list.
pub(super) struct Compiled {
    pub list: List,
    pub cues: Vec<Cue>,
    /// Only a list that is one block may have it.
    pub gist: Option<Box<Gist>>,
}

/// One context's way to the lists.
#[derive(Default)]
pub(in crate::legacy) struct Table {
    shared: Arc<Shared>,
    at_hand: AtHand,
    /// The version of the lists at hand.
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
    /// Those of the lists, and those that were generated and are not yet defined.
    names: Names,
    lists: BTreeMap<u32, Compiled>,
    /// The first thing that was reported while each list was compiled, if anything was.
    unhandled: BTreeMap<u32, &'static str>,
}

/// A list that is out to be run.
pub(super) struct Loan {
    pub list: List,
    /// Whether it may call others, and has yet to run since the lists last changed.
    pub is_untried_nest: bool,
    place: usize,
    version: u64,
}

impl Table {
    /// Another way to the same lists.
    pub(super) fn share(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), ..Self::default() }
    }

    /// Takes `count` unused names in a row, and gives the first.
    pub(super) fn generate(&mut self, count: u32) -> Option<u32> {
        let names = &mut self.entries().names;
        names.unused(count).inspect(|&first| names.insert(run(first, count)))
    }

    pub(super) fn define(&mut self, name: u32, list: Compiled, unhandled: Option<&'static str>) {
        self.change(|entries| {
            entries.names.insert(run(name, 1));
            entries.lists.insert(name, list);
            match unhandled {
                Some(what) => entries.unhandled.insert(name, what),
                None => entries.unhandled.remove(&name),
            };
        });
    }

    pub(super) fn delete(&mut self, first: u32, count: u32) {
        let Some(more) = count.checked_sub(1) else { return };
        let names = first..=first.saturating_add(more);
        self.change(|entries| {
            entries.names.remove(run(first, count));
            remove_range(&mut entries.lists, &names);
            remove_range(&mut entries.unhandled, &names);
        });
    }

    pub(super) fn contains(&self, name: u32) -> bool {
        self.entries().names.contains(name)
    }

    /// A list that calls others is taken to be able to reach them all.
    pub fn unhandled(&self, name: Option<u32>) -> Option<&'static str> {
        let entries = self.entries();
        let any = *entries.unhandled.values().next()?;
        let Some(name) = name else { return Some(any) };
        let cues = &entries.lists.get(&name)?.cues;
        let calls_lists = cues.iter().any(|cue| matches!(cue, Cue::List(_) | Cue::Offsets(_)));
        entries.unhandled.get(&name).copied().or(calls_lists.then_some(any))
    }

    /// The least that a list comes to with those that it calls, under this list base.
    pub(super) fn nest_size(&self, name: u32, base: u32, doubts: Doubts) -> u64 {
        let lists = &self.entries().lists;
        census::size(name, base, doubts, |name| {
            lists.get(&name).map(|Compiled { list, cues, .. }| (list.size, &**cues))
        })
    }

    #[inline]
    pub(super) fn lend(&mut self, name: u32) -> Option<Loan> {
        let version = self.shared.version.load(Ordering::Acquire);
        if version != self.seen {
            (self.at_hand, self.seen) = (AtHand::default(), version);
        }
        if let Some(place) = self.at_hand.find(name)
            && let Some(list) = self.at_hand.at(place).list.take()
        {
            return Some(Loan { list, is_untried_nest: false, place, version });
        }
        self.fetch(name)
    }

    #[inline(never)]
    fn fetch(&mut self, name: u32) -> Option<Loan> {
        let (list, is_untried_nest, gist) = {
            let entries = self.entries();
            let Compiled { list, cues, gist } = entries.lists.get(&name)?;
            (list.clone(), !cues.is_empty(), gist.as_deref().copied())
        };
        let place = self.at_hand.admit(name, gist);
        Some(Loan { list, is_untried_nest, place, version: self.seen })
    }

    /// The gist of a list that has just been lent.
    #[inline]
    pub(super) fn gist(&mut self, loan: &Loan) -> Option<&Gist> {
        self.at_hand.at(loan.place).gist.as_ref()
    }

    #[inline(always)]
    pub(super) fn take_back(&mut self, loan: Loan) {
        if loan.version == self.seen {
            self.at_hand.at(loan.place).list = Some(loan.list);
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Entries)) {
        change(&mut self.entries());
        let version = self.shared.version.fetch_add(1, Ordering::Release) + 1;
        (self.at_hand, self.seen) = (AtHand::default(), version);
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
