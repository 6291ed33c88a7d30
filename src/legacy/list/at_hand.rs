//! The display lists that one context has run since they last changed.
//!
//! Running one again takes no lock and no reference count. They lie in the order of their first
//! calls, which programs tend to repeat, so that a frame reads them straight through.

use rustc_hash::FxHashMap;

use super::block::Gist;
use super::table::List;

#[derive(Default)]
pub(super) struct AtHand {
    held: Vec<Held>,
    places: FxHashMap<u32, usize>,
    /// The place after the last one found, where the next is looked for first.
    next: usize,
}

pub(super) struct Held {
    pub name: u32,
    /// It is out while it runs.
    pub list: Option<List>,
    pub gist: Option<Gist>,
}

impl AtHand {
    #[inline]
    pub fn find(&mut self, name: u32) -> Option<usize> {
        let place = match self.held.get(self.next) {
            Some(held) if held.name == name => self.next,
            _ => *self.places.get(&name)?,
        };
        self.next = place + 1;
        Some(place)
    }

    /// The place for a list that is about to run, which is made if it has none.
    pub fn admit(&mut self, name: u32, gist: Option<Gist>) -> usize {
        *self.places.entry(name).or_insert_with(|| {
            self.held.push(Held { name, list: None, gist });
            self.held.len() - 1
        })
    }

    #[inline]
    pub fn at(&mut self, place: usize) -> &mut Held {
        &mut self.held[place]
    }
}
