//! The display lists that one context has run since they last changed.
//!
//! Running a list again takes no lock and no reference count. The lists lie in the order of their first
//! calls, which programs tend to repeat, so that a frame reads them straight through.

use rustc_hash::FxHashMap;

use super::chunks::Summary;
use super::table::List;

#[derive(Default)]
pub(super) struct ListCache {
    cached: Vec<Cached>,
    places: FxHashMap<u32, usize>,
    /// The place after the last one found, where the next is looked for first.
    next: usize,
}

pub(super) struct Cached {
    pub name: u32,
    /// Whether the list calls no other, and holds nothing that was reported.
    pub is_plain: bool,
    /// `None` while the list is checked out to run.
    pub list: Option<List>,
    pub summary: Option<Summary>,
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

    /// The place for a list that is about to run, which is made if it has none.
    pub fn admit(&mut self, name: u32, is_plain: bool, summary: Option<Summary>) -> usize {
        *self.places.entry(name).or_insert_with(|| {
            self.cached.push(Cached { name, is_plain, list: None, summary });
            self.cached.len() - 1
        })
    }

    #[inline]
    pub fn at(&mut self, place: usize) -> &mut Cached {
        &mut self.cached[place]
    }
}
