//! Follows a bundle of rays through the hierarchy together, testing each box against all of them.
//!
//! Neighbouring rays meet nearly the same boxes, so they share the branches and the waits for
//! memory that take most of a lone ray's time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, f32x16, i32x8};

use super::slabs::{Probe, Scale, Slabs};
use super::stack::Room;
use super::{Bvh, Child, Frame, LEAF, Node, PrefetchHint, WIDTH};
use crate::geometry::bundle::{BUNDLE, Bundle, PerRay, RaySet};

/// The [`Slabs`] of each ray of a bundle, field by field.
#[repr(C, align(64))]
struct BundleSlabs {
    inverse: [PerRay<f32>; 3],
    offsets: [[PerRay<f32>; 3]; 2],
    run_up: PerRay<f64>,
    rate: PerRay<f64>,
    /// It is negative for a ray that can meet nothing.
    reach: PerRay<f32>,
}

/// Some rays of a bundle whose directions have the same signs.
struct Octant {
    rays: RaySet,
    /// For each axis, the side of a box that they meet first.
    first_side: [usize; 3],
    /// The direction of one of them.
    heading: [f32; 3],
}

impl BundleSlabs {
    #[inline(always)]
    fn new(frame: &Frame, bundle: &Bundle, limits: &PerRay<f64>) -> Self {
        let (singles, doubles) = ([0.0; BUNDLE], [0.0; BUNDLE]);
        let mut all = Self {
            inverse: [singles; 3],
            offsets: [[singles; 3]; 2],
            run_up: doubles,
            rate: doubles,
            reach: singles,
        };
        for (ray, &limit) in limits.iter().enumerate() {
            let (origin, direction) = bundle.get(ray);
            let Slabs { inverse, offsets, scale, is_near } =
                Slabs::new(frame, &Probe::ray(origin, direction));
            for axis in 0..3 {
                all.inverse[axis][ray] = inverse[axis];
                all.offsets[0][axis][ray] = offsets[0][axis];
                all.offsets[1][axis][ray] = offsets[1][axis];
            }
            (all.run_up[ray], all.rate[ray]) = (scale.run_up, scale.rate);
            all.reach[ray] = if is_near { scale.reach(limit) } else { -1.0 };
        }
        all
    }

    /// Ends each ray at its limit.
    #[inline(always)]
    fn shorten(&mut self, limits: &PerRay<f64>) {
        for (ray, &limit) in limits.iter().enumerate() {
            self.reach[ray] = Scale { run_up: self.run_up[ray], rate: self.rate[ray] }.reach(limit);
        }
    }

    /// Takes from `rays` the first, and all the others in its octant.
    #[inline(always)]
    fn take_octant<S: Simd>(&self, simd: S, rays: &mut RaySet) -> Option<Octant> {
        let first = rays.first()?;
        let mut octant = Octant { rays: *rays, first_side: [0; 3], heading: [0.0; 3] };
        for (axis, inverse) in self.inverse.iter().enumerate() {
            let falling = RaySet::of_mask(f32x16::load_array_ref(simd, inverse).simd_lt(0.0));
            octant.rays = octant.rays & if falling.contains(first) { falling } else { !falling };
            octant.first_side[axis] = usize::from(falling.contains(first));
            octant.heading[axis] = 1.0 / inverse[first];
        }
        *rays = *rays & !octant.rays;
        Some(octant)
    }

    /// The rays that enter one of a node's boxes. It is right only for those in the octant.
    #[inline(always)]
    fn entering<S: Simd>(&self, simd: S, octant: &Octant, node: &Node, lane: usize) -> RaySet {
        let mut entry = f32x16::splat(simd, 0.0);
        let mut exit = f32x16::load_array_ref(simd, &self.reach);
        for axis in 0..3 {
            let inverse = f32x16::load_array_ref(simd, &self.inverse[axis]);
            let way_in = f32x16::load_array_ref(simd, &self.offsets[0][axis]);
            let way_out = f32x16::load_array_ref(simd, &self.offsets[1][axis]);
            let (sides, first) = (&node.sides[axis], octant.first_side[axis]);
            entry = entry.max(inverse.mul_sub(sides[first & 1][lane], way_in));
            exit = exit.min(inverse.mul_sub(sides[!first & 1][lane], way_out));
        }
        RaySet::of_mask(entry.simd_le(exit))
    }
}

impl Octant {
    /// For each of a node's boxes, a number that grows with the distance of its first corner along
    /// the heading. No two are equal.
    #[inline(always)]
    fn remoteness<S: Simd>(&self, simd: S, node: &Node) -> i32x8<S> {
        // No corner in the frame lies as far back as this, and positive floats order as their bits.
        let mut distances = f32x8::splat(simd, 4.0);
        for axis in 0..3 {
            let sides = &node.sides[axis][self.first_side[axis] & 1];
            distances = f32x8::load_array_ref(simd, sides).mul_add(self.heading[axis], distances);
        }
        distances.bitcast::<i32x8<S>>() & !7 | i32x8::from_fn(simd, |lane| lane as i32)
    }
}

impl Bvh {
    /// As [`Self::candidates`], for some `rays` of a bundle, each with a limit of its own. `visit`
    /// gets an item with the rays that may meet its box, and may get it again with others.
    pub fn candidates_of_bundle(
        &self,
        bundle: &Bundle,
        rays: RaySet,
        limits: &mut PerRay<f64>,
        mut visit: impl FnMut(usize, RaySet, &mut PerRay<f64>),
    ) {
        let visit = |leaf, rays, limits: &mut PerRay<f64>| {
            self.items(leaf).for_each(|item| visit(item, rays, limits));
        };
        dispatch!(Level::new(), simd => self.cast_bundle(simd, bundle, rays, limits, |_| {}, visit));
    }

    /// As [`Self::candidates_of_bundle`], but the callbacks get leaves, as those of [`Self::cast`]
    /// do.
    #[inline(always)]
    pub fn cast_bundle<S: Simd>(
        &self,
        simd: S,
        bundle: &Bundle,
        rays: RaySet,
        limits: &mut PerRay<f64>,
        prefetch: impl Fn(PrefetchHint),
        mut visit: impl FnMut(usize, RaySet, &mut PerRay<f64>),
    ) {
        let mut slabs = BundleSlabs::new(&self.frame, bundle, limits);
        let near = RaySet::of_mask(f32x16::load_array_ref(simd, &slabs.reach).simd_ge(0.0));
        let (mut rays, mut room) = (rays & near, Room::<(Child, RaySet)>::new());
        let mut waiting = room.stack();
        while let Some(octant) = slabs.take_octant(simd, &mut rays) {
            waiting.push((0, octant.rays));
            let mut has_visited = false;
            while let Some((child, rays)) = waiting.pop() {
                if child & LEAF != 0 {
                    visit((child ^ LEAF) as usize, rays, limits);
                    has_visited = true;
                    continue;
                }
                // Doing this after each leaf would make the next leaf wait for the last one's hits.
                if std::mem::take(&mut has_visited) {
                    slabs.shorten(limits);
                }
                let node = &self.nodes[child as usize];
                let remoteness = octant.remoteness(simd, node);
                let (mut entering, mut entered) = ([rays; WIDTH], 0u32);
                for (lane, rays) in entering.iter_mut().enumerate() {
                    *rays = *rays & slabs.entering(simd, &octant, node, lane);
                    entered |= u32::from(!rays.is_empty()) << lane;
                }
                let mut ordered = [(0, rays); WIDTH];
                let mut lanes = entered;
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize % WIDTH;
                    lanes &= lanes - 1;
                    self.prefetch_child(node, lane, &prefetch);
                    let farther = remoteness.simd_gt(remoteness[lane]).to_bitmask() as u32;
                    ordered[(farther & entered).count_ones() as usize % WIDTH] =
                        (node.children[lane], entering[lane]);
                }
                waiting.extend(ordered, entered.count_ones() as usize);
            }
        }
    }
}
