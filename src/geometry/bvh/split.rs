//! Splits a group of boxes, by the surface area heuristic over bins.
//!
//! A large group is split where a sample of it would be, which makes a build cheaper and slows no
//! ray.

use arrayvec::ArrayVec;
use glam::{Vec3A, Vec4};

use super::{Box32, WIDTH};

const BINS: usize = 16;
/// A large group is split where a sample of at least this many of its items would be.
const SAMPLE: usize = 128;

/// A numbered box. Half of the number rides in each corner's w, so a corner is a single load.
#[derive(Clone, Copy)]
pub(super) struct Item {
    min: Vec4,
    max: Vec4,
}

impl Item {
    #[inline]
    pub fn new(number: u32, Box32 { min, max }: Box32) -> Self {
        Self { min: min.extend((number >> 16) as f32), max: max.extend((number & 0xffff) as f32) }
    }

    pub fn number(&self) -> u32 {
        (self.min.w as u32) << 16 | self.max.w as u32
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.min.x > self.max.x
    }

    #[inline]
    fn bounds(&self) -> Box32 {
        Box32 { min: Vec3A::from_vec4(self.min), max: Vec3A::from_vec4(self.max) }
    }

    /// Twice its centre, which orders items just as well.
    #[inline]
    fn centre(&self) -> Vec3A {
        Vec3A::from_vec4(self.min + self.max)
    }
}

pub(super) struct Group<'a> {
    pub items: &'a mut [Item],
    pub bounds: Box32,
    centres: Box32,
}

impl<'a> Group<'a> {
    pub fn of(items: &'a mut [Item]) -> Self {
        let (mut bounds, mut centres) = (Box32::EMPTY, Box32::EMPTY);
        for item in items.iter() {
            bounds = bounds.union(item.bounds());
            centres = centres.union(Box32 { min: item.centre(), max: item.centre() });
        }
        Self { items, bounds, centres }
    }

    /// The children of one node: the largest group is split until there are eight. Without the
    /// `heuristic`, groups are halved as they lie.
    pub fn divide(self, leaf_size: usize, heuristic: bool) -> ArrayVec<Self, WIDTH> {
        let mut groups: ArrayVec<Self, WIDTH> = ArrayVec::new();
        groups.extend(Some(self).filter(|group| !group.items.is_empty()));
        let size = |group: &Self| {
            if heuristic { group.bounds.half_area() } else { group.items.len() as f32 }
        };
        while !groups.is_full() {
            let splittable = (0..groups.len()).filter(|&at| groups[at].items.len() > leaf_size);
            let Some(largest) =
                splittable.max_by(|&a, &b| size(&groups[a]).total_cmp(&size(&groups[b])))
            else {
                break;
            };
            let mut group = groups.swap_remove(largest);
            let middle = heuristic.then(|| group.partition(leaf_size)).flatten();
            let (low, high) = group.items.split_at_mut(middle.unwrap_or(group.items.len() / 2));
            groups.push(Self::of(low));
            groups.push(Self::of(high));
        }
        groups
    }

    /// Puts the items below the cheapest plane first, and counts them. No plane parts items that
    /// all have one centre.
    fn partition(&mut self, leaf_size: usize) -> Option<usize> {
        let grid = Grid::over(self.centres, self.items.len().min(BINS));
        // An odd step keeps out of time with a mesh's pairs of triangles. The sample may all fall
        // in one bin, when a few items lie far from the rest.
        let step = (self.items.len() / SAMPLE).saturating_sub(1) | 1;
        let cheapest = |step: usize| grid.cheapest_plane(self.items, step, leaf_size);
        let Plane { axis, bins_below } = cheapest(step).or_else(|| cheapest(1))?;
        let mut middle = 0;
        for at in 0..self.items.len() {
            // Swapping every time spares a branch that cannot be predicted.
            let is_below = grid.bins_of(&self.items[at])[axis] < bins_below;
            self.items.swap(at, middle);
            middle += usize::from(is_below);
        }
        Some(middle)
    }
}

/// The same number of bins along each axis.
struct Grid {
    origin: Vec3A,
    scale: Vec3A,
    bins: usize,
}

struct Plane {
    axis: usize,
    bins_below: usize,
}

impl Grid {
    fn over(centres: Box32, bins: usize) -> Self {
        let size = centres.max - centres.min;
        let is_wide = size.cmpgt(Vec3A::splat(1e-30));
        let scale = Vec3A::select(is_wide, (bins as f32 - 0.02) / size, Vec3A::ZERO);
        Self { origin: centres.min, scale, bins }
    }

    #[inline]
    fn bins_of(&self, item: &Item) -> [usize; 3] {
        // From 2²³ on, floats are whole numbers that count in their low bits. A cast is far slower.
        const WHOLE: f32 = (3 << 22) as f32;
        let rounded = (item.centre() - self.origin) * self.scale - 0.49 + WHOLE;
        rounded.to_array().map(|bin| bin.to_bits() as usize % BINS)
    }

    /// The best plane with items on both sides, going by one item in each `step`.
    fn cheapest_plane(&self, items: &[Item], step: usize, leaf_size: usize) -> Option<Plane> {
        let mut bins = [[Bin::EMPTY; BINS]; 3];
        for item in items.iter().step_by(step) {
            for (bins, bin) in bins.iter_mut().zip(self.bins_of(item)) {
                bins[bin] = bins[bin].join(Bin { bounds: item.bounds(), items: step as u32 });
            }
        }
        let (mut least, mut best) = (f32::INFINITY, None);
        for (axis, bins) in bins.iter().enumerate() {
            let (mut above, mut below) = (Bin::EMPTY, Bin::EMPTY);
            let mut cost_above = [0.0f32; BINS];
            for plane in (1..self.bins).rev() {
                above = above.join(bins[plane]);
                cost_above[plane] = above.cost(leaf_size);
            }
            for plane in 1..self.bins {
                below = below.join(bins[plane - 1]);
                let cost = below.cost(leaf_size) + cost_above[plane];
                if cost < least {
                    (least, best) = (cost, Some(Plane { axis, bins_below: plane }));
                }
            }
        }
        best
    }
}

#[derive(Clone, Copy)]
struct Bin {
    bounds: Box32,
    items: u32,
}

impl Bin {
    const EMPTY: Self = Self { bounds: Box32::EMPTY, items: 0 };

    #[inline]
    fn join(self, other: Self) -> Self {
        Self { bounds: self.bounds.union(other.bounds), items: self.items + other.items }
    }

    /// A leaf is tested whole, so what costs is the number of leaves, not of items. An empty bin
    /// costs infinity times zero: NaN, which is never the least.
    #[inline]
    fn cost(self, leaf_size: usize) -> f32 {
        let leaves = (self.items + leaf_size as u32 - 1) >> leaf_size.ilog2();
        self.bounds.half_area() * leaves as f32
    }
}
