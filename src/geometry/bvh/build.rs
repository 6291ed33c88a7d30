//! Builds the hierarchy from the top down.

use super::split::{Group, Item};
use super::{Bvh, Child, Frame, LEAF, Leaf, NO_ITEM, Node};
use crate::geometry::bounds::Bounds;
use crate::geometry::threads::{for_each_parallel, tabulate};

/// Below this depth groups are simply halved, so that no input can make the tree much deeper.
const HEURISTIC_DEPTH: usize = 20;
/// Halving three times a level, 2³¹ items take eleven more.
pub(super) const MAX_DEPTH: usize = HEURISTIC_DEPTH + 11;
/// A tree of this many items has the subtrees of its root built separately, so that threads can
/// share them.
const WORTH_GRAFTING: usize = 1 << 14;

#[derive(Default)]
struct Subtree {
    nodes: Vec<Node>,
    leaves: Vec<Leaf>,
}

/// A group that is yet to become the child in one lane of a node.
struct Branch<'a> {
    group: Group<'a>,
    depth: usize,
    parent: usize,
    lane: usize,
}

impl Bvh {
    /// A tree over `count` numbered boxes that lie within `whole`, with up to 1, 2 or 4 to a leaf.
    /// Empty boxes are left out.
    pub fn build(
        whole: &Bounds,
        leaf_size: usize,
        count: usize,
        numbered_box: impl Fn(usize) -> (usize, Bounds) + Sync,
    ) -> Self {
        let frame = Frame::around(whole);
        let mut items: Vec<Item> = tabulate(count, |at| {
            let (number, bounds) = numbered_box(at);
            Item::new(number as u32, frame.enter(&bounds))
        });
        items.retain(|item| !item.is_empty());
        let tree = Subtree::of_root(Group::of(&mut items), leaf_size);
        let nodes = tabulate(tree.nodes.len(), |number| tree.nodes[number]);
        Self { nodes, leaves: tree.leaves.into(), frame }
    }
}

impl Subtree {
    /// Builds a whole tree, whose root is a node even if it has few items or none.
    fn of_root(group: Group<'_>, leaf_size: usize) -> Self {
        let (mut tree, items) = (Self::default(), group.items.len());
        let mut waiting: Vec<Branch<'_>> = Vec::new();
        tree.add_node(group, leaf_size, 0, &mut waiting);
        if items < WORTH_GRAFTING {
            tree.add_branches(waiting, leaf_size);
            return tree;
        }
        let mut built: Vec<(Self, Child)> = waiting.iter().map(|_| Default::default()).collect();
        let jobs = waiting.into_iter().rev().zip(&mut built);
        for_each_parallel(items, jobs, |(branch, (subtree, root))| {
            let mut waiting: Vec<Branch<'_>> = Vec::new();
            *root = subtree.add(branch.group, leaf_size, branch.depth, &mut waiting);
            subtree.add_branches(waiting, leaf_size);
        });
        for (lane, (subtree, root)) in built.into_iter().enumerate() {
            tree.nodes[0].children[lane] = tree.graft(subtree, root);
        }
        tree
    }

    /// Builds all that is waiting, depth first. Recursion would take over 2 KiB of stack a level,
    /// which is too much for a deep tree on a small thread.
    fn add_branches(&mut self, mut waiting: Vec<Branch<'_>>, leaf_size: usize) {
        while let Some(Branch { group, depth, parent, lane }) = waiting.pop() {
            self.nodes[parent].children[lane] = self.add(group, leaf_size, depth, &mut waiting);
        }
    }

    /// Adds a leaf if the group fits in one, and otherwise a node.
    #[inline]
    fn add<'a>(
        &mut self,
        group: Group<'a>,
        leaf_size: usize,
        depth: usize,
        waiting: &mut Vec<Branch<'a>>,
    ) -> Child {
        if group.items.len() > leaf_size {
            return self.add_node(group, leaf_size, depth, waiting);
        }
        self.leaves
            .push(std::array::from_fn(|at| group.items.get(at).map_or(NO_ITEM, Item::number)));
        LEAF | (self.leaves.len() - 1) as Child
    }

    /// Adds one node, and leaves its children `waiting` with the first on top.
    fn add_node<'a>(
        &mut self,
        group: Group<'a>,
        leaf_size: usize,
        depth: usize,
        waiting: &mut Vec<Branch<'a>>,
    ) -> Child {
        let (parent, mut node) = (self.nodes.len(), Node::EMPTY);
        let groups = group.divide(leaf_size, depth < HEURISTIC_DEPTH);
        for (lane, group) in groups.into_iter().enumerate().rev() {
            node.set(lane, group.bounds);
            waiting.push(Branch { group, depth: depth + 1, parent, lane });
        }
        self.nodes.push(node);
        parent as Child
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
