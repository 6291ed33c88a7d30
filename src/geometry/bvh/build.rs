//! Builds the hierarchy from the top down, by the surface area heuristic over bins.

use std::sync::{Mutex, PoisonError};

use arrayvec::ArrayVec;
use glam::{Vec3, Vec3A};

use super::{Box32, Bvh, Child, Frame, LEAF, Leaf, NO_ITEM, Node, WIDTH};
use crate::geometry::bounds::Bounds;

const BINS: usize = 16;
/// Below this depth groups are simply halved, so that no input can make the tree much deeper.
const HEURISTIC_DEPTH: usize = 20;
/// Halving three times a level, 2³¹ items take eleven more.
pub(super) const MAX_DEPTH: usize = HEURISTIC_DEPTH + 11;
/// A group of this many items has its subtrees built on several threads.
const WORTH_THREADS: usize = 1 << 15;

#[derive(Clone, Copy)]
struct Item {
    min: Vec3,
    number: u32,
    max: Vec3,
}

impl Item {
    #[inline]
    fn bounds(&self) -> Box32 {
        Box32 { min: self.min.into(), max: self.max.into() }
    }

    /// Twice its centre, which orders items just as well.
    #[inline]
    fn centre(&self) -> Vec3A {
        Vec3A::from(self.min) + Vec3A::from(self.max)
    }
}

struct Group<'a> {
    items: &'a mut [Item],
    bounds: Box32,
    centres: Box32,
}

#[derive(Default)]
struct Subtree {
    nodes: Vec<Node>,
    leaves: Vec<Leaf>,
}

impl Bvh {
    /// A tree over numbered boxes that lie within `whole`, with one to four to a leaf.
    pub fn build(
        whole: &Bounds,
        leaf_size: usize,
        boxes: impl Iterator<Item = (usize, Bounds)>,
    ) -> Self {
        let frame = Frame::around(whole);
        let mut items: Vec<Item> = Vec::with_capacity(boxes.size_hint().1.unwrap_or(0));
        items.extend(boxes.filter(|(_, bounds)| !bounds.is_empty()).map(|(number, bounds)| {
            let Box32 { min, max } = frame.enter(&bounds);
            Item { min: min.into(), number: number as u32, max: max.into() }
        }));
        let mut tree = Subtree::default();
        tree.add_node(Group::of(&mut items), leaf_size, 0);
        Self::of(&tree.nodes, &tree.leaves, frame)
    }
}

impl Subtree {
    fn add(&mut self, group: Group<'_>, leaf_size: usize, depth: usize) -> Child {
        if group.items.len() > leaf_size {
            return self.add_node(group, leaf_size, depth);
        }
        self.leaves.push(std::array::from_fn(|at| {
            group.items.get(at).map_or(NO_ITEM, |item| item.number)
        }));
        LEAF | (self.leaves.len() - 1) as Child
    }

    fn add_node(&mut self, group: Group<'_>, leaf_size: usize, depth: usize) -> Child {
        let threaded = depth == 0 && group.items.len() >= WORTH_THREADS;
        let groups = group.divide(leaf_size, depth < HEURISTIC_DEPTH);
        let (number, mut node) = (self.nodes.len(), Node::EMPTY);
        groups.iter().enumerate().for_each(|(lane, group)| node.set(lane, group.bounds));
        self.nodes.push(Node::EMPTY);
        if threaded {
            for (lane, (subtree, root)) in
                build_on_threads(groups, leaf_size).into_iter().enumerate()
            {
                node.children[lane] = self.graft(subtree, root);
            }
        } else {
            for (lane, group) in groups.into_iter().enumerate() {
                node.children[lane] = self.add(group, leaf_size, depth + 1);
            }
        }
        self.nodes[number] = node;
        number as Child
    }

    fn graft(&mut self, mut subtree: Self, root: Child) -> Child {
        let (nodes, leaves) = (self.nodes.len() as Child, self.leaves.len() as Child);
        let renumbered = |child: Child| child + if child & LEAF == 0 { nodes } else { leaves };
        for node in &mut subtree.nodes {
            node.lanes().for_each(|(lane, child)| node.children[lane] = renumbered(child));
        }
        self.nodes.append(&mut subtree.nodes);
        self.leaves.append(&mut subtree.leaves);
        renumbered(root)
    }
}

/// These are threads of our own. Trees are built lazily under a lock, and a shared pool whose
/// workers were all waiting for that lock would never get to this work.
fn build_on_threads(groups: ArrayVec<Group<'_>, WIDTH>, leaf_size: usize) -> Vec<(Subtree, Child)> {
    let mut built: Vec<(Subtree, Child)> = groups.iter().map(|_| Default::default()).collect();
    let queue = Mutex::new(groups.into_iter().zip(&mut built));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || {
        while let Some((group, (subtree, root))) = next() {
            *root = subtree.add(group, leaf_size, 1);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..std::thread::available_parallelism().map_or(1, usize::from).min(WIDTH) {
            // If no thread can be had, this one does it all.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    drop(queue);
    built
}

impl<'a> Group<'a> {
    fn of(items: &'a mut [Item]) -> Self {
        let (mut bounds, mut centres) = (Box32::EMPTY, Box32::EMPTY);
        for item in items.iter() {
            bounds = bounds.union(item.bounds());
            centres = centres.union(Box32 { min: item.centre(), max: item.centre() });
        }
        Self { items, bounds, centres }
    }

    /// The children of one node: the largest group is split until there are eight.
    fn divide(self, leaf_size: usize, heuristic: bool) -> ArrayVec<Self, WIDTH> {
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
            groups.extend([Self::of(low), Self::of(high)]);
        }
        groups
    }

    /// Puts the items below the cheapest plane first, and counts them. No plane parts items that
    /// all have one centre.
    fn partition(&mut self, leaf_size: usize) -> Option<usize> {
        let count = self.items.len().min(BINS);
        let size = self.centres.max - self.centres.min;
        let scale = Vec3A::select(
            size.cmpgt(Vec3A::splat(1e-30)),
            (count as f32 - 0.01) / size,
            Vec3A::ZERO,
        );
        let origin = self.centres.min;
        let bin_of = |item: &Item| {
            ((item.centre() - origin) * scale).as_uvec3().to_array().map(|bin| bin as usize % BINS)
        };

        let mut bins = [[(Box32::EMPTY, 0usize); BINS]; 3];
        for item in self.items.iter() {
            for (bins, bin) in bins.iter_mut().zip(bin_of(item)) {
                bins[bin] = (bins[bin].0.union(item.bounds()), bins[bin].1 + 1);
            }
        }
        // A leaf is tested whole, so what costs is the number of leaves, not of items.
        let cost = |(bounds, items): (Box32, usize)| match items {
            0 => f32::INFINITY,
            _ => bounds.half_area() * ((items + leaf_size - 1) >> leaf_size.ilog2()) as f32,
        };
        let join = |a: (Box32, usize), b: (Box32, usize)| (a.0.union(b.0), a.1 + b.1);
        let mut best = (f32::INFINITY, 0, 0);
        for (axis, bins) in bins.iter().enumerate() {
            let (mut above, mut below) = ((Box32::EMPTY, 0), (Box32::EMPTY, 0));
            let mut cost_above = [0.0f32; BINS];
            for plane in (1..count).rev() {
                above = join(above, bins[plane]);
                cost_above[plane] = cost(above);
            }
            for plane in 1..count {
                below = join(below, bins[plane - 1]);
                let total = cost(below) + cost_above[plane];
                best = if total < best.0 { (total, axis, plane) } else { best };
            }
        }
        let (_, axis, plane) = Some(best).filter(|best| best.0.is_finite())?;
        let mut middle = 0;
        for at in 0..self.items.len() {
            // Swapping every time spares a branch that cannot be predicted.
            let is_below = bin_of(&self.items[at])[axis] < plane;
            self.items.swap(at, middle);
            middle += usize::from(is_below);
        }
        Some(middle)
    }
}
