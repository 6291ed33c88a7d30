//! Fits a tree to items that have moved, all or a few, and keeps its shape.

use std::sync::Arc;

use super::{Bvh, Frame, LEAF, Node, WIDTH};
use crate::geometry::bounds::Bounds;
use crate::geometry::threads::tabulate;

/// A tree is fitted to a new frame once it fills less than this share of its own, in which its
/// boxes would blur together.
const LEAST_FILL: f64 = 1.0 / 64.0;

/// Where each leaf and each node hangs: its parent's number times [`WIDTH`], plus its lane.
#[derive(Debug)]
pub(super) struct Parents {
    of_leaf: Vec<u32>,
    of_node: Vec<u32>,
}

impl Bvh {
    /// A tree of the same shape, fitted to items that have moved.
    pub fn refitted(
        &self,
        whole: &Bounds,
        bounds_of_leaf: impl Fn(usize) -> Bounds + Sync,
    ) -> Self {
        let frame = Frame::around(whole);
        let mut nodes: Vec<Node> = tabulate(self.nodes.len(), |number| {
            let mut node = self.nodes[number];
            for (lane, leaf) in node.lanes().filter(|(_, child)| child & LEAF != 0) {
                node.set(lane, frame.enter(&bounds_of_leaf((leaf ^ LEAF) as usize)));
            }
            node
        });
        for number in (0..nodes.len()).rev() {
            for (lane, child) in nodes[number].lanes().filter(|(_, child)| child & LEAF == 0) {
                let bounds = nodes[child as usize].whole();
                nodes[number].set(lane, bounds);
            }
        }
        Self { nodes, leaves: self.leaves.clone(), frame, parents: self.parents.clone() }
    }

    /// Whether the frame suits items that lie within these bounds.
    pub fn frames(&self, whole: &Bounds) -> bool {
        let entered = self.frame.enter(whole);
        entered.min.min_element() >= -1.0
            && entered.max.max_element() <= 1.0
            && whole.size().max_element() * self.frame.scale >= 2.0 * LEAST_FILL
    }

    /// A box that holds every item.
    pub fn bounds(&self) -> Bounds {
        self.frame.leave(self.nodes[0].whole())
    }

    /// Gives one leaf new bounds, which must lie within the frame, and fits the nodes above it.
    pub fn refit_leaf(&mut self, leaf: usize, bounds: &Bounds) {
        let Self { nodes, leaves, frame, parents } = self;
        let parents = parents.get_or_init(|| Arc::new(Parents::of(nodes, leaves.len())));
        let (mut place, mut bounds) = (parents.of_leaf[leaf] as usize, frame.enter(bounds));
        loop {
            let (number, lane) = (place / WIDTH, place % WIDTH);
            if nodes[number].get(lane) == bounds {
                return;
            }
            nodes[number].set(lane, bounds);
            if number == 0 {
                return;
            }
            (place, bounds) = (parents.of_node[number] as usize, nodes[number].whole());
        }
    }
}

impl Parents {
    fn of(nodes: &[Node], leaves: usize) -> Self {
        let mut parents = Self { of_leaf: vec![0; leaves], of_node: vec![0; nodes.len()] };
        for (number, node) in nodes.iter().enumerate() {
            for (lane, child) in node.lanes() {
                let table =
                    if child & LEAF == 0 { &mut parents.of_node } else { &mut parents.of_leaf };
                table[(child & !LEAF) as usize] = (number * WIDTH + lane) as u32;
            }
        }
        parents
    }
}
