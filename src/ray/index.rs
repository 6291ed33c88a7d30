//! The upper level of a scene's hierarchy, kept up as objects change.
//!
//! A change rebuilds nothing. The object is struck from its tree and joins the newest of a row of
//! ever smaller ones, which is built at the next query. A tree that grows to a quarter of the one
//! before it merges with that, so there are few, and an object is in few builds.

use std::mem::{replace, take};
use std::sync::OnceLock;

use super::Bounds;
use crate::geometry::bounds::Overlap;
use crate::geometry::bundle::{Bundle, PerRay, RaySet};
use crate::geometry::bvh::{Bvh, Collector, Minimizer, Probe};

/// Each tier is more than this many times the size of the next.
const RATIO: usize = 4;
const NO_TIER: u8 = u8::MAX;

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    /// For each place in the scene. Those of missing objects are empty.
    bounds: Vec<Bounds>,
    /// For each place, the one tier in which it counts.
    tier_of: Vec<u8>,
    /// Oldest and largest first.
    tiers: Vec<Tier>,
}

#[derive(Clone, Debug, Default)]
struct Tier {
    /// Some may have left for a newer tier.
    places: Vec<usize>,
    tree: OnceLock<Bvh>,
}

impl Index {
    pub fn set(&mut self, place: usize, bounds: Bounds) {
        if place == self.bounds.len() {
            self.bounds.push(bounds);
            self.tier_of.push(NO_TIER);
        }
        self.bounds[place] = bounds;
        if self.tiers.last().is_none_or(|newest| newest.tree.get().is_some()) {
            self.tiers.push(Tier::default());
        }
        self.join_newest(place);
        while let [.., older, newest] = &mut self.tiers[..]
            && older.places.len() <= RATIO * newest.places.len()
        {
            older.tree = OnceLock::new();
            let (stayed, moved) = (take(&mut older.places), take(&mut newest.places));
            self.tiers.pop();
            let number = self.tiers.len() - 1;
            let is_in_tier = |&place: &usize| usize::from(self.tier_of[place]) == number;
            self.tiers[number].places = stayed.into_iter().filter(is_in_tier).collect();
            moved.into_iter().for_each(|place| self.join_newest(place));
        }
    }

    pub fn whole(&self) -> Bounds {
        self.bounds.iter().fold(Bounds::EMPTY, |whole, bounds| whole.union(bounds))
    }

    /// A box that holds every place, found without going through them all.
    pub fn rough_bounds(&self) -> Bounds {
        let filled =
            self.tiers.iter().map(|tier| self.tree(tier).bounds()).filter(|it| !it.is_empty());
        filled.fold(Bounds::EMPTY, |whole, bounds| whole.union(&bounds))
    }

    /// Builds the trees that the next query would.
    pub fn prepare(&self) {
        self.tiers.iter().for_each(|tier| _ = self.tree(tier));
    }

    /// As [`Bvh::candidates`], with places for items.
    #[inline]
    pub fn candidates(
        &self,
        probe: &Probe,
        limit: &mut f64,
        prefetch: impl Fn(usize),
        mut visit: impl FnMut(usize, &mut f64),
    ) {
        if let [only] = self.bounds[..] {
            // A tree would only repeat the object's own first test.
            return if !only.is_empty() {
                visit(0, limit)
            };
        }
        for (number, tier) in self.tiers.iter().enumerate() {
            self.tree(tier).candidates(probe, limit, &prefetch, |place, limit| {
                if usize::from(self.tier_of[place]) == number {
                    visit(place, limit);
                }
            });
        }
    }

    /// As [`Bvh::candidates_of_bundle`], with places for items.
    #[inline]
    pub fn candidates_of_bundle(
        &self,
        bundle: &Bundle,
        rays: RaySet,
        limits: &mut PerRay<f64>,
        mut visit: impl FnMut(usize, RaySet, &mut PerRay<f64>),
    ) {
        if let [only] = self.bounds[..] {
            return if !only.is_empty() {
                visit(0, rays, limits)
            };
        }
        for (number, tier) in self.tiers.iter().enumerate() {
            self.tree(tier).candidates_of_bundle(bundle, rays, limits, |place, rays, limits| {
                if usize::from(self.tier_of[place]) == number {
                    visit(place, rays, limits);
                }
            });
        }
    }

    /// The places whose bounds may lie in a region, in rising order.
    pub fn collect(&self, meets: impl Fn(&Bounds) -> Overlap) -> Vec<usize> {
        struct Places<F>(F, Vec<usize>);
        impl<F: Fn(&Bounds) -> Overlap> Collector for Places<F> {
            fn meets(&self, bounds: &Bounds) -> Overlap {
                self.0(bounds)
            }

            fn take(&mut self, place: usize, _: bool) {
                self.1.push(place);
            }
        }
        let mut places = Places(meets, Vec::new());
        self.tiers.iter().for_each(|tier| self.tree(tier).collect(&mut places));
        places.1.sort_unstable();
        places.1.dedup();
        places.1
    }

    /// As [`Bvh::minimize`], with places for items. One that has changed may come twice, or be vacant.
    #[inline]
    pub fn minimize(&self, minimizer: &mut impl Minimizer) {
        match self.bounds.len() {
            1 => minimizer.take(0),
            _ => self.tiers.iter().for_each(|tier| self.tree(tier).minimize(minimizer)),
        }
    }

    fn join_newest(&mut self, place: usize) {
        let number = self.tiers.len() - 1;
        if usize::from(replace(&mut self.tier_of[place], number as u8)) != number {
            self.tiers[number].places.push(place);
        }
    }

    #[inline]
    fn tree<'a>(&self, tier: &'a Tier) -> &'a Bvh {
        tier.tree.get_or_init(|| {
            let own = tier.places.iter().map(|&place| &self.bounds[place]);
            let whole = own.fold(Bounds::EMPTY, |whole, own| whole.union(own));
            Bvh::build(&whole, 1, tier.places.len(), |at| {
                (tier.places[at], self.bounds[tier.places[at]])
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec3;

    use super::*;

    /// The boxes that are built into trees if a query follows each of these changes.
    fn work(index: &mut Index, places: impl Iterator<Item = usize>) -> usize {
        let change = |place| {
            index.set(place, Bounds::of([DVec3::X * place as f64]));
            let unbuilt = index.tiers.iter().filter(|tier| tier.tree.get().is_none());
            let boxes: usize = unbuilt.map(|tier| tier.places.len()).sum();
            index.prepare();
            boxes
        };
        places.map(change).sum()
    }

    #[test]
    fn ten_times_the_changes_cost_under_twenty_times_the_building() {
        let [few, many] = [500, 5000].map(|count| {
            let scattered = (0..count).map(|n| n * 7919 % count);
            work(&mut Index::default(), (0..count).chain(scattered))
        });
        assert!(many < 20 * few, "{few} and {many}");
    }

    #[test]
    fn dragging_one_object_leaves_the_others_alone() {
        let mut index = Index::default();
        (0..1000).for_each(|place| index.set(place, Bounds::of([DVec3::ZERO])));
        index.prepare();
        assert_eq!(work(&mut index, std::iter::repeat_n(7, 2000)), 2000);
    }
}
