//! Goes through the hierarchy along a line or out from a point: nearest boxes first, eight at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};
use glam::DVec3;

use super::slabs::{Probe, Slabs};
use super::stack::Room;
use super::{Bvh, Child, LEAF, MARGIN, Node, PrefetchHint, WIDTH};
use crate::geometry::memory;

/// A child, in the low half, and the parameter at which its box is entered. That is never negative,
/// so its bits order these by distance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entered(u64);

impl Entered {
    #[inline(always)]
    fn new(child: Child, entry: f32) -> Self {
        Self(u64::from(entry.to_bits()) << 32 | u64::from(child))
    }

    #[inline(always)]
    fn child(self) -> Child {
        self.0 as Child
    }

    #[inline(always)]
    fn entry(self) -> f32 {
        f32::from_bits((self.0 >> 32) as u32)
    }
}

impl Bvh {
    /// Gives `visit` every item whose box the probe may meet with a parameter up to `limit`, which
    /// `visit` may lower. A negative limit ends the walk.
    ///
    /// `prefetch` is called early for each likely item, so that the caller can bring the item's
    /// data into the cache. Not all of those items are then visited.
    pub fn candidates(
        &self,
        probe: &Probe,
        limit: &mut f64,
        prefetch: impl Fn(usize),
        mut visit: impl FnMut(usize, &mut f64),
    ) {
        let prefetch = |coming| {
            if let PrefetchHint::Leaf(leaf) = coming {
                self.items(leaf).for_each(&prefetch);
            }
        };
        dispatch!(Level::new(), simd => self.cast(simd, probe, limit, prefetch, |leaf, limit| {
            self.items(leaf).for_each(|item| if *limit >= 0.0 { visit(item, limit) });
        }));
    }

    /// As [`Self::candidates`], but the callbacks get leaves instead of items. It is for a caller
    /// that is SIMD code itself.
    #[inline(always)]
    pub fn cast<S: Simd>(
        &self,
        simd: S,
        probe: &Probe,
        limit: &mut f64,
        prefetch: impl Fn(PrefetchHint),
        visit: impl FnMut(usize, &mut f64),
    ) {
        memory::prefetch(&self.nodes, 0);
        let slabs = Slabs::new(&self.frame, probe);
        if slabs.is_near {
            self.descend(
                #[inline(always)]
                |node, reach| slabs.enter(simd, node, reach),
                #[inline(always)]
                |limit| slabs.scale.reach(limit),
                limit,
                prefetch,
                visit,
            );
        }
    }

    /// As [`Self::cast`], for the leaves whose boxes may be within a distance `limit` of a point.
    #[inline(always)]
    pub fn search_around<S: Simd>(
        &self,
        simd: S,
        point: DVec3,
        limit: &mut f64,
        prefetch: impl Fn(PrefetchHint),
        visit: impl FnMut(usize, &mut f64),
    ) {
        // A point that is moved towards the frame is nearer every box, and its squares fit in `f32`.
        let farthest = DVec3::splat(1e18);
        let point = ((point - self.frame.centre) * self.frame.scale).clamp(-farthest, farthest);
        let (margin, point) = (MARGIN * (2.0 + point.abs().max_element()), point.as_vec3());
        self.descend(
            #[inline(always)]
            |node, reach| {
                let mut squares = f32x8::splat(simd, 0.0);
                for (axis, [low, high]) in node.sides.iter().enumerate() {
                    let below = f32x8::load_array_ref(simd, low) - point[axis];
                    let above = f32x8::splat(simd, point[axis]) - f32x8::load_array_ref(simd, high);
                    let gap = below.max(above).max(0.0);
                    squares = gap.mul_add(gap, squares);
                }
                (squares.to_array(), squares.simd_le(reach).to_bitmask() as u32)
            },
            #[inline(always)]
            |limit| ((limit * self.frame.scale + margin).powi(2) as f32).min(f32::MAX),
            limit,
            prefetch,
            visit,
        );
    }

    /// `enter` gives a key for each of a node's boxes, which is never negative, and a bit for each
    /// whose key is within a reach. `reach_of` turns the limit into that reach.
    #[inline(always)]
    fn descend(
        &self,
        enter: impl Fn(&Node, f32) -> ([f32; WIDTH], u32),
        reach_of: impl Fn(f64) -> f32,
        limit: &mut f64,
        prefetch: impl Fn(PrefetchHint),
        mut visit: impl FnMut(usize, &mut f64),
    ) {
        let (mut reach, mut room) = (reach_of(*limit), Room::<Entered>::new());
        let mut waiting = room.stack();
        let mut child: Child = 0;
        loop {
            if child & LEAF == 0 {
                let node = &self.nodes[child as usize];
                let (entries, mut lanes) = enter(node, reach);
                if lanes != 0 {
                    let mut take = || {
                        let lane = lanes.trailing_zeros() as usize % WIDTH;
                        lanes &= lanes - 1;
                        self.prefetch_child(node, lane, &prefetch);
                        (node.children[lane], entries[lane], lanes != 0)
                    };
                    let (first, entry, mut more) = take();
                    child = first;
                    // The nearest is next, and the others wait with the farthest at the bottom.
                    let (floor, mut nearest) = (waiting.len(), Entered::new(first, entry));
                    while more {
                        let (other, entry);
                        (other, entry, more) = take();
                        let other = waiting.exchange_for_least(floor, Entered::new(other, entry));
                        waiting.push(other.max(nearest));
                        nearest = other.min(nearest);
                        child = nearest.child();
                    }
                    continue;
                }
            } else {
                visit((child ^ LEAF) as usize, limit);
                reach = reach_of(*limit);
            }
            child = loop {
                match waiting.pop() {
                    Some(next) if next.entry() <= reach => break next.child(),
                    Some(_) => {}
                    None => return,
                }
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::bounds::Bounds;
    use crate::geometry::simd_levels;

    /// Whether a probe meets a box that has grown by `slack`, in plain `f64`.
    fn scalar_twin(probe: &Probe, bounds: &Bounds, slack: f64) -> bool {
        let reach = probe.reach + slack;
        let [a, b] = [bounds.min - reach, bounds.max + reach]
            .map(|side| (side - probe.origin) / probe.direction);
        a.min(b).max_element().max(0.0) <= a.max(b).min_element()
    }

    #[test]
    fn a_cast_finds_the_boxes_of_its_scalar_twin_at_every_level() {
        let mut random = fastrand::Rng::with_seed(4);
        let mut point = || DVec3::from_array([(); 3].map(|()| random.f64() * 2.0 - 1.0));
        let boxes: Vec<Bounds> =
            (0..500).map(|_| point() * 9.0).map(|min| Bounds { min, max: min + 1.0 }).collect();
        let whole = boxes.iter().fold(Bounds::EMPTY, |whole, bounds| whole.union(bounds));
        let tree = Bvh::build(&whole, 1, boxes.len(), |number| (number, boxes[number]));
        for round in 0..300 {
            let origin = point() * 10f64.powi(round % 6);
            let probe = Probe {
                origin,
                direction: point() * 9.0 - origin,
                reach: point().abs() * f64::from(round % 2),
            };
            for level in simd_levels() {
                let (mut found, mut limit) = (vec![false; boxes.len()], f64::INFINITY);
                dispatch!(level, simd => tree.cast(simd, &probe, &mut limit, |_| {}, |leaf, _| found[tree.leaves[leaf][0] as usize] = true));
                for (bounds, found) in boxes.iter().zip(found) {
                    assert!(found || !scalar_twin(&probe, bounds, 0.0), "{level:?} missed a box");
                    assert!(!found || scalar_twin(&probe, bounds, 1e-3), "{level:?} strayed");
                }
            }
        }
    }
}
