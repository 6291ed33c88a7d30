//! The upper level of a scene's hierarchy, kept up as objects change.
//!
//! A change rebuilds nothing. The object is struck from the main tree and joins a small second one,
//! built at the next query. The main tree is renewed only when those small builds have together
//! cost about as much as that does.

use std::sync::OnceLock;

use super::Bounds;
use crate::geometry::bvh::{Bvh, Probe};

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    /// For each place in the scene. Those of missing objects are empty.
    bounds: Vec<Bounds>,
    main: OnceLock<Bvh>,
    /// The places that have changed since the main tree was built, as flags and as a list.
    is_changed: Vec<bool>,
    changed: Vec<usize>,
    recent: OnceLock<Bvh>,
    /// The objects in all the second trees so far.
    spent: usize,
}

impl Index {
    pub fn set(&mut self, place: usize, bounds: Bounds) {
        if place == self.bounds.len() {
            self.bounds.push(bounds);
            self.is_changed.push(false);
        }
        self.bounds[place] = bounds;
        if self.main.get().is_none() {
            return;
        }
        self.spent += self.recent.take().map_or(0, |_| self.changed.len());
        if !std::mem::replace(&mut self.is_changed[place], true) {
            self.changed.push(place);
        }
        if self.spent + self.changed.len() > self.bounds.len() {
            self.changed.drain(..).for_each(|place| self.is_changed[place] = false);
            (self.main, self.spent) = (OnceLock::new(), 0);
        }
    }

    pub fn whole(&self) -> Bounds {
        self.bounds.iter().fold(Bounds::EMPTY, |whole, bounds| whole.union(bounds))
    }

    /// As [`Bvh::candidates`], with places for items.
    #[inline]
    pub fn candidates(
        &self,
        probe: &Probe,
        limit: &mut f64,
        expect: impl Fn(usize),
        mut visit: impl FnMut(usize, &mut f64),
    ) {
        if let [only] = self.bounds[..] {
            // A tree would only repeat the object's own first test.
            return if !only.is_empty() {
                visit(0, limit)
            };
        }
        let recent = (!self.changed.is_empty())
            .then(|| self.recent.get_or_init(|| self.build(self.changed.iter().copied())));
        for (tree, is_recent) in [(Some(self.main()), false), (recent, true)] {
            tree.inspect(|tree| {
                tree.candidates(probe, limit, &expect, |place, limit| {
                    if self.is_changed[place] == is_recent {
                        visit(place, limit);
                    }
                })
            });
        }
    }

    /// The main tree, built now if need be.
    #[inline]
    pub fn main(&self) -> &Bvh {
        self.main.get_or_init(|| self.build(0..self.bounds.len()))
    }

    fn build(&self, places: impl Iterator<Item = usize> + Clone) -> Bvh {
        let whole =
            places.clone().fold(Bounds::EMPTY, |whole, place| whole.union(&self.bounds[place]));
        Bvh::build(&whole, 1, places.map(|place| (place, self.bounds[place])))
    }
}
