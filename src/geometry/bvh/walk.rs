//! Walks that are not along a line: the caller judges each box, in `f64`.

use arrayvec::ArrayVec;

use super::{Bvh, Child, LEAF, Node, PrefetchHint, WIDTH};
use crate::geometry::bounds::{Bounds, Overlap};
use crate::geometry::memory;

/// A query whose interest in a box depends on what it has found so far.
pub trait Visitor {
    /// Whether anything in this box could still change the answer.
    fn wants(&self, bounds: &Bounds) -> bool;
    fn take(&mut self, item: usize);
}

/// A query for all that lies in a region.
pub trait Collector {
    /// How much of this box lies in the region.
    fn meets(&self, bounds: &Bounds) -> Overlap;
    /// `is_inside` tells that the item's box lies wholly in the region.
    fn take(&mut self, item: usize, is_inside: bool);
}

/// A query for the item with the least cost.
pub trait Minimizer {
    /// No item in this box costs less. It is infinite for a box that cannot hold the answer.
    fn least_cost(&self, bounds: &Bounds) -> f64;
    /// An item that costs more than this is of no use.
    fn limit(&self) -> f64;
    fn take(&mut self, item: usize);
}

impl Bvh {
    /// Walks down into every box that `visitor` wants, and gives it the items that it reaches.
    pub fn visit(&self, visitor: &mut impl Visitor) {
        self.visit_node(&self.nodes[0], visitor);
    }

    fn visit_node(&self, node: &Node, visitor: &mut impl Visitor) {
        for (lane, child) in node.lanes() {
            if !visitor.wants(&self.frame.leave(node.get(lane))) {
                continue;
            }
            match child & LEAF {
                0 => self.visit_node(&self.nodes[child as usize], visitor),
                _ => self.items((child ^ LEAF) as usize).for_each(|item| visitor.take(item)),
            }
        }
    }

    /// Gives `collector` every item whose box may meet its region. Nothing is tested below a box
    /// that lies wholly inside.
    pub fn collect(&self, collector: &mut impl Collector) {
        self.collect_node(&self.nodes[0], collector);
    }

    fn collect_node(&self, node: &Node, collector: &mut impl Collector) {
        let mut met: ArrayVec<(Overlap, Child), WIDTH> = ArrayVec::new();
        for (lane, child) in node.lanes() {
            let overlap = collector.meets(&self.frame.leave(node.get(lane)));
            if overlap != Overlap::None {
                self.prefetch_with_items(node, lane);
                met.push((overlap, child));
            }
        }
        for (overlap, child) in met {
            match (overlap, child & LEAF) {
                (Overlap::Whole, _) => self.collect_all(child, collector),
                (_, 0) => self.collect_node(&self.nodes[child as usize], collector),
                _ => self.items((child ^ LEAF) as usize).for_each(|it| collector.take(it, false)),
            }
        }
    }

    #[inline(always)]
    fn prefetch_with_items(&self, node: &Node, lane: usize) {
        self.prefetch_child(node, lane, &|coming| match coming {
            PrefetchHint::Leaf(leaf) => memory::prefetch(&self.leaves, leaf),
            PrefetchHint::LeavesOfNode(leaves) => memory::prefetch_range(&self.leaves, leaves),
        });
    }

    fn collect_all(&self, child: Child, collector: &mut impl Collector) {
        let take_leaf = |leaf: Child, collector: &mut _| {
            self.items((leaf ^ LEAF) as usize).for_each(|it| Collector::take(collector, it, true));
        };
        if child & LEAF != 0 {
            return take_leaf(child, collector);
        }
        let node = &self.nodes[child as usize];
        node.lanes().for_each(|(lane, _)| self.prefetch_with_items(node, lane));
        for (_, child) in node.lanes() {
            match child & LEAF {
                0 => self.collect_all(child, collector),
                _ => take_leaf(child, collector),
            }
        }
    }

    /// Goes into the cheapest boxes first, and into none that costs more than the limit.
    pub fn minimize(&self, minimizer: &mut impl Minimizer) {
        self.minimize_node(&self.nodes[0], minimizer);
    }

    fn minimize_node(&self, node: &Node, minimizer: &mut impl Minimizer) {
        let cost_of = |lane: usize| minimizer.least_cost(&self.frame.leave(node.get(lane)));
        let mut children: ArrayVec<(f64, Child), WIDTH> = (node.lanes())
            .map(|(lane, child)| (cost_of(lane), child))
            .filter(|&(cost, _)| cost < f64::INFINITY)
            .collect();
        children.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for (cost, child) in children {
            match child & LEAF {
                _ if cost > minimizer.limit() => return,
                0 => self.minimize_node(&self.nodes[child as usize], minimizer),
                _ => self.items((child ^ LEAF) as usize).for_each(|item| minimizer.take(item)),
            }
        }
    }
}
