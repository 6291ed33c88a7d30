//! Follows a line through the hierarchy, nearest boxes first, eight at a time.

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};
use glam::DVec3;

use super::build::MAX_DEPTH;
use super::{Bvh, Child, Frame, LEAF, MARGIN, Node, WIDTH};
use crate::geometry::memory;

/// A ray, fattened by a box. With a direction of zero it is just that box.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub origin: DVec3,
    pub direction: DVec3,
    /// The half extents of the box.
    pub reach: DVec3,
}

/// A probe in a tree's frame.
struct Slabs {
    /// For each axis, the side of a box that the probe meets first.
    first_side: [usize; 3],
    inverse: [f32; 3],
    /// For each axis, what to take from a side times the inverse: on the way in and the way out.
    offsets: [[f32; 3]; 2],
    /// The probe's own parameter where this one is 0, and how fast this one grows with it.
    start: f64,
    rate: f64,
}

impl Slabs {
    /// `None` if the probe passes well clear of the frame.
    #[inline(always)]
    fn new(frame: &Frame, probe: &Probe) -> Option<Self> {
        let far_origin = (probe.origin - frame.centre) * frame.scale;
        let reach = (probe.reach * frame.scale).min(DVec3::splat(1e12));
        let main = probe.direction.abs().max_position();
        let speed = probe.direction[main].abs().max(f64::MIN_POSITIVE);
        let direction = probe.direction / speed;
        // Starting at the frame's edge keeps the origin small, and so exact enough in f32.
        let span = 1.0 + reach[main] + MARGIN;
        let run_up = (-far_origin[main] * direction[main] - span).max(0.0);
        let origin = far_origin + direction * run_up;
        let margin =
            MARGIN * (1.0 + origin.abs().max_element() + reach.max_element()) + run_up * 1e-15;
        if !(origin.abs() - reach).cmple(DVec3::splat(1.0 + 2.0 * span + margin)).all() {
            return None;
        }
        let inverse = 1.0 / direction.abs().max(DVec3::splat(1e-12)).copysign(direction);
        let (centre, lead) = (origin * inverse, (reach + margin) * inverse.abs());
        let rate = speed * frame.scale;
        Some(Self {
            first_side: [
                usize::from(inverse.x < 0.0),
                usize::from(inverse.y < 0.0),
                usize::from(inverse.z < 0.0),
            ],
            inverse: inverse.as_vec3().into(),
            offsets: [(centre + lead).as_vec3().into(), (centre - lead).as_vec3().into()],
            start: if run_up > 0.0 { run_up / rate } else { 0.0 },
            rate,
        })
    }

    #[inline(always)]
    fn limit(&self, parameter: f64) -> f32 {
        // A box that stands still has so small a rate that it needs its sign kept by hand.
        if parameter < self.start {
            -1.0
        } else {
            (((parameter - self.start) * self.rate) as f32).min(f32::MAX)
        }
    }

    /// Where the probe enters each of a node's boxes, and a bit for each that it does enter.
    #[inline(always)]
    fn enter<S: Simd>(&self, simd: S, node: &Node, limit: f32) -> ([f32; WIDTH], u64) {
        let (mut entry, mut exit) = (f32x8::splat(simd, 0.0), f32x8::splat(simd, limit));
        for axis in 0..3 {
            let first = f32x8::load_array_ref(simd, &node.sides[axis][self.first_side[axis] & 1]);
            let last = f32x8::load_array_ref(simd, &node.sides[axis][!self.first_side[axis] & 1]);
            entry = entry.max(first.mul_sub(self.inverse[axis], self.offsets[0][axis]));
            exit = exit.min(last.mul_sub(self.inverse[axis], self.offsets[1][axis]));
        }
        (entry.to_array(), entry.simd_le(exit).to_bitmask())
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
        let prefetch = |leaf| self.items(leaf).for_each(&prefetch);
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
        prefetch: impl Fn(usize),
        mut visit: impl FnMut(usize, &mut f64),
    ) {
        memory::prefetch(&self.nodes, 0);
        let Some(slabs) = Slabs::new(&self.frame, probe) else { return };
        let mut reach = slabs.limit(*limit);
        let mut waiting: ArrayVec<(Child, f32), { WIDTH * (MAX_DEPTH + 1) }> = ArrayVec::new();
        let mut child: Child = 0;
        loop {
            if child & LEAF == 0 {
                let node = &self.nodes[child as usize];
                let (entries, mut entered) = slabs.enter(simd, node, reach);
                if entered != 0 {
                    let floor = waiting.len();
                    let mut take = || {
                        let lane = entered.trailing_zeros() as usize % WIDTH;
                        entered &= entered - 1;
                        let child = node.children[lane];
                        match child & LEAF {
                            0 => memory::prefetch(&self.nodes, child as usize),
                            _ => prefetch((child ^ LEAF) as usize),
                        }
                        ((child, entries[lane]), entered != 0)
                    };
                    // The nearest is next, and the others wait with the farthest at the bottom.
                    let (mut nearest, mut more) = take();
                    while more {
                        let mut other;
                        (other, more) = take();
                        (nearest, other) = std::hint::select_unpredictable(
                            other.1 < nearest.1,
                            (other, nearest),
                            (nearest, other),
                        );
                        let mut at = waiting.len();
                        waiting.push(other);
                        while at > floor && waiting[at - 1].1 < other.1 {
                            waiting.swap(at - 1, at);
                            at -= 1;
                        }
                    }
                    child = nearest.0;
                    continue;
                }
            } else {
                visit((child ^ LEAF) as usize, limit);
                reach = slabs.limit(*limit);
            }
            child = loop {
                match waiting.pop() {
                    Some((child, entry)) if entry <= reach => break child,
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
