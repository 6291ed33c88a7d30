//! An eight-wide bounding volume hierarchy: over a mesh's primitives, or over a scene's objects.
//!
//! Boxes are `f32`, in a frame where the whole fits from −1 to 1. That bounds their rounding, so a
//! small margin makes every test conservative, and exact tests are left to the caller, in `f64`.
//!
//! A lone ray spends most of its time waiting for memory, so a node names the leaves under each of
//! its children, and the two are fetched together.

mod build;
mod cast;
mod cast_bundle;
mod refit;
mod slabs;
mod split;
mod stack;
mod walk;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use glam::{DVec3, Vec3A};

pub use slabs::Probe;
pub use walk::{Collector, Minimizer, Visitor};

use super::bounds::Bounds;
use super::memory;

const WIDTH: usize = 8;
/// Covers the rounding of a coordinate in the frame, and of a few operations on it.
const MARGIN: f64 = 1e-6;

/// The numbers of up to four items, and then [`NO_ITEM`].
pub type Leaf = [u32; 4];
pub const NO_ITEM: u32 = u32::MAX;

/// A node's number, or a leaf's with [`LEAF`] set.
type Child = u32;
const LEAF: Child = 1 << 31;
const NO_CHILD: Child = u32::MAX;

#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
struct Node {
    /// For each axis, the low and the high side of each child's box.
    sides: [[[f32; WIDTH]; 2]; 3],
    children: [Child; WIDTH],
    /// For each child that is a node, those of its own children that are leaves. Prefetching them
    /// along with that node makes one wait for memory out of two.
    leaves_of_children: [LeafRun; WIDTH],
}

impl Node {
    const EMPTY: Self = Self {
        sides: [[[f32::INFINITY; WIDTH], [f32::NEG_INFINITY; WIDTH]]; 3],
        children: [NO_CHILD; WIDTH],
        leaves_of_children: [LeafRun::NONE; WIDTH],
    };

    fn get(&self, lane: usize) -> Box32 {
        let corner =
            |side: usize| Vec3A::from_array(self.sides.each_ref().map(|axis| axis[side][lane]));
        Box32 { min: corner(0), max: corner(1) }
    }

    fn set(&mut self, lane: usize, bounds: Box32) {
        for (axis, [low, high]) in self.sides.iter_mut().enumerate() {
            (low[lane], high[lane]) = (bounds.min[axis], bounds.max[axis]);
        }
    }

    fn whole(&self) -> Box32 {
        (0..WIDTH).map(|lane| self.get(lane)).fold(Box32::EMPTY, Box32::union)
    }

    fn lanes(&self) -> impl Iterator<Item = (usize, Child)> + use<> {
        self.children.into_iter().take_while(|&child| child != NO_CHILD).enumerate()
    }
}

/// Up to 15 consecutive leaves, with the count in the low four bits. It is only a hint, so it does
/// no harm that numbers wrap at 2²⁸.
#[derive(Clone, Copy, Debug)]
struct LeafRun(u32);

impl LeafRun {
    const NONE: Self = Self(0);

    fn new(first: u32, count: usize) -> Self {
        Self(first << 4 | count as u32)
    }

    fn shifted(self, by: usize) -> Self {
        Self(self.0.wrapping_add((by as u32) << 4))
    }

    #[inline(always)]
    fn range(self) -> Range<usize> {
        let (first, count) = (self.0 as usize >> 4, self.0 as usize % 16);
        first..first + count
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Box32 {
    min: Vec3A,
    max: Vec3A,
}

impl Box32 {
    const EMPTY: Self = Self { min: Vec3A::INFINITY, max: Vec3A::NEG_INFINITY };

    #[inline]
    fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline]
    fn half_area(self) -> f32 {
        let size = self.max - self.min;
        size.x * size.y + size.y * size.z + size.z * size.x
    }
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    centre: DVec3,
    scale: f64,
}

impl Frame {
    fn around(whole: &Bounds) -> Self {
        let scale = 2.0 / whole.size().max_element();
        let centre = if whole.is_empty() { DVec3::ZERO } else { whole.centre() };
        Self { centre, scale: if scale.is_normal() { scale } else { 1.0 } }
    }

    #[inline]
    fn enter(&self, bounds: &Bounds) -> Box32 {
        let enter = |corner: DVec3| ((corner - self.centre) * self.scale).as_vec3a();
        Box32 { min: enter(bounds.min), max: enter(bounds.max) }
    }

    #[inline]
    fn leave(&self, bounds: Box32) -> Bounds {
        let unit = self.scale.recip();
        let leave = |corner: Vec3A, margin: f64| (corner.as_dvec3() + margin) * unit + self.centre;
        Bounds { min: leave(bounds.min, -MARGIN), max: leave(bounds.max, MARGIN) }
    }
}

#[derive(Clone, Debug)]
pub struct Bvh {
    /// The root first, and every node before its children.
    nodes: Vec<Node>,
    leaves: Arc<[Leaf]>,
    frame: Frame,
    /// Made when the first few items move.
    parents: OnceLock<Arc<refit::Parents>>,
}

impl Bvh {
    pub fn leaves(&self) -> &[Leaf] {
        &self.leaves
    }

    /// The items of a leaf.
    pub fn items(&self, leaf: usize) -> impl Iterator<Item = usize> + use<> {
        self.leaves[leaf].into_iter().take_while(|&item| item != NO_ITEM).map(|item| item as usize)
    }

    /// Starts to fetch what a walk needs once it goes into one child of a node.
    #[inline(always)]
    fn prefetch_child(&self, node: &Node, lane: usize, prefetch: &impl Fn(PrefetchHint)) {
        let child = node.children[lane];
        if child & LEAF == 0 {
            memory::prefetch(&self.nodes, child as usize);
            prefetch(PrefetchHint::LeavesOfNode(node.leaves_of_children[lane].range()));
        } else {
            prefetch(PrefetchHint::Leaf((child ^ LEAF) as usize));
        }
    }
}

/// Leaves that a cast is likely to visit soon, so that their data is worth prefetching.
pub enum PrefetchHint {
    /// A leaf whose box the ray has entered.
    Leaf(usize),
    /// Those of a node whose box it has entered. This comes a wait for memory earlier, and is less
    /// sure. The range is only a hint, and may be empty.
    LeavesOfNode(Range<usize>),
}
