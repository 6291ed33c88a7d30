//! The display lists that one context has run since each last changed.
//!
//! Running a list again takes no lock and no reference count. The lists lie in the order of their first
//! calls, which programs tend to repeat, so that a frame reads them straight through.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::chunks::Summary;
use super::table::List;

#[derive(Default)]
pub(super) struct ListCache {
    cached: Vec<Cached>,
    places: FxHashMap<u32, usize>,
    /// The place after the last one found, where the next is looked for first.
    next: usize,
    /// How many lists have been forgotten. Each keeps its place, for a new list of that name.
    forgotten: usize,
}

pub(super) struct Cached {
    pub name: u32,
    /// Whether the list calls no other, and holds nothing that was reported.
    pub is_plain: bool,
    /// For a list that may call others, the version of the lists under which it last ran.
    pub counted: Option<u64>,
    /// `None` while the list is checked out to run, and once it has changed.
    pub list: Option<List>,
    pub summary: Option<Summary>,
}

impl Cached {
    /// Whether the list may call others, and is to run under this version for the first time.
    #[inline]
    pub fn needs_count(&mut self, version: u64) -> bool {
        self.counted.as_mut().is_some_and(|counted| std::mem::replace(counted, version) != version)
    }
}

impl ListCache {
    #[inline]
    pub fn find(&mut self, name: u32) -> Option<usize> {
        self.place(name).inspect(|place| self.next = place + 1)
    }

    /// A list that may be about to run.
    #[inline]
    pub fn peek(&self, name: u32) -> Option<&Cached> {
        self.cached.get(self.place(name)?)
    }

    #[inline]
    fn place(&self, name: u32) -> Option<usize> {
        match self.cached.get(self.next) {
            Some(cached) if cached.name == name => Some(self.next),
            _ => self.places.get(&name).copied(),
        }
    }

    /// Gives a list that is about to run the place of its name, or a new one.
    pub fn admit(&mut self, list: Cached) -> usize {
        let place = *self.places.entry(list.name).or_insert(self.cached.len());
        match self.cached.get_mut(place) {
            Some(cached) => *cached = list,
            None => self.cached.push(list),
        }
        place
    }

    /// Forgets what is known of some lists. It starts afresh once many places may be idle.
    pub fn forget(&mut self, names: RangeInclusive<u32>) {
        let count = (names.end() - names.start()) as usize;
        if self.forgotten.saturating_add(count) >= self.cached.len() {
            return *self = Self::default();
        }
        for &place in names.filter_map(|name| self.places.get(&name)) {
            let cached = &mut self.cached[place];
            (cached.is_plain, cached.list, cached.summary) = (false, None, None);
            self.forgotten += 1;
        }
    }

    #[inline]
    pub fn at(&mut self, place: usize) -> &mut Cached {
        &mut self.cached[place]
    }
}
