//! Builds the hierarchy from the top down.

use super::split::{Group, Item};
use super::{Bvh, Child, Frame, LEAF, Leaf, LeafRun, NO_CHILD, NO_ITEM, Node};
use crate::geometry::bounds::Bounds;
use crate::geometry::threads::{for_each_parallel, tabulate};

/// Below this depth groups are simply halved, so that no input can make the tree much deeper.
const HEURISTIC_DEPTH: usize = 20;
/// Halving three times a level, 2³¹ items take eleven more.
pub(super) const MAX_DEPTH: usize = HEURISTIC_DEPTH + 11;
/// A tree of this many items has the subtrees of its root built separately, so that threads can
/// share them.
const WORTH_GRAFTING: usize = 1 << 14;

/// Nodes and leaves, each numbered from 0. The first node is the root.
#[derive(Default)]
struct Subtree {
    nodes: Vec<Node>,
    leaves: Vec<Leaf>,
}

/// A group that is yet to become the node in one lane of its parent.
struct Branch<'a> {
    group: Group<'a>,
    depth: usize,
    parent: usize,
    lane: usize,
}

impl Bvh {
    /// A tree over `count` numbered boxes that lie within `whole`, with up to 1, 2 or 4 to a leaf.
    /// Empty boxes are left out. The root is a node even if there are few boxes or none.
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
        let subtrees = Subtree::all(Group::of(&mut items), leaf_size);
        drop(items);
        Self::grafted(subtrees, frame)
    }

    /// Joins subtrees into one tree, in their order. Each comes with its lane in the root, which is
    /// the first one's.
    fn grafted(mut subtrees: Vec<(usize, Subtree)>, frame: Frame) -> Self {
        let mut leaves: Vec<Leaf> = std::mem::take(&mut subtrees[0].1.leaves);
        let (mut count, mut starts) = (subtrees[0].1.nodes.len(), vec![(0, 0)]);
        let ((_, top), grafts) = subtrees.split_first_mut().expect("a tree has a root");
        for (lane, graft) in grafts {
            let own_leaves = graft.nodes[0].own_leaves().shifted(leaves.len());
            top.nodes[0].adopt(*lane, count as Child, own_leaves);
            starts.push((count, leaves.len()));
            count += graft.nodes.len();
            leaves.append(&mut graft.leaves);
        }
        let nodes = tabulate(count, |number| {
            let at = starts.partition_point(|&(first_node, _)| first_node <= number) - 1;
            let (first_node, first_leaf) = starts[at];
            subtrees[at].1.nodes[number - first_node].renumbered(first_node, first_leaf)
        });
        Self { nodes, leaves: leaves.into(), frame, parents: Default::default() }
    }
}

impl Subtree {
    /// The top of a tree, and then what is to be grafted on each lane of its root.
    fn all(group: Group<'_>, leaf_size: usize) -> Vec<(usize, Self)> {
        let (mut top, items) = (Self::default(), group.items.len());
        let mut waiting: Vec<Branch<'_>> = Vec::new();
        top.add_node(group, leaf_size, 0, &mut waiting);
        if items < WORTH_GRAFTING {
            top.add_branches(waiting, leaf_size);
            return vec![(0, top)];
        }
        // The largest go first, so that the threads finish at about the same time.
        waiting.sort_by_key(|branch| std::cmp::Reverse(branch.group.items.len()));
        let mut subtrees = vec![(0, top)];
        subtrees.extend(waiting.iter().map(|branch| (branch.lane, Self::default())));
        let jobs = waiting.into_iter().zip(&mut subtrees[1..]);
        for_each_parallel(items, jobs, |(branch, (_, subtree))| {
            let mut waiting: Vec<Branch<'_>> = Vec::new();
            subtree.add_node(branch.group, leaf_size, branch.depth, &mut waiting);
            subtree.add_branches(waiting, leaf_size);
        });
        subtrees
    }

    /// Builds all that is waiting, depth first. Recursion would take over 2 KiB of stack a level,
    /// which is too much for a deep tree on a small thread.
    fn add_branches(&mut self, mut waiting: Vec<Branch<'_>>, leaf_size: usize) {
        while let Some(Branch { group, depth, parent, lane }) = waiting.pop() {
            let child = self.add_node(group, leaf_size, depth, &mut waiting);
            let own_leaves = self.nodes[child].own_leaves();
            self.nodes[parent].adopt(lane, child as Child, own_leaves);
        }
    }

    /// Adds one node and its own leaves, and gives its number. Its other children are left
    /// `waiting`.
    fn add_node<'a>(
        &mut self,
        group: Group<'a>,
        leaf_size: usize,
        depth: usize,
        waiting: &mut Vec<Branch<'a>>,
    ) -> usize {
        let (parent, mut node) = (self.nodes.len(), Node::EMPTY);
        let groups = group.divide(leaf_size, depth < HEURISTIC_DEPTH);
        for (lane, group) in groups.into_iter().enumerate() {
            node.set(lane, group.bounds);
            if group.items.len() > leaf_size {
                waiting.push(Branch { group, depth: depth + 1, parent, lane });
            } else {
                node.children[lane] = LEAF | self.leaves.len() as Child;
                let number = |at: usize| group.items.get(at).map_or(NO_ITEM, Item::number);
                self.leaves.push(std::array::from_fn(number));
            }
        }
        self.nodes.push(node);
        parent
    }
}

impl Node {
    fn adopt(&mut self, lane: usize, child: Child, its_leaves: LeafRun) {
        (self.children[lane], self.leaves_of_children[lane]) = (child, its_leaves);
    }

    /// Those of its children that are leaves, whose numbers follow one another.
    fn own_leaves(&self) -> LeafRun {
        let mut leaves = self.children.iter().filter(|&child| (LEAF..NO_CHILD).contains(child));
        leaves.next().map_or(LeafRun::NONE, |first| LeafRun::new(first ^ LEAF, 1 + leaves.count()))
    }

    /// The same node in a tree where its subtree starts at this node and this leaf.
    fn renumbered(mut self, first_node: usize, first_leaf: usize) -> Self {
        for (lane, child) in self.lanes() {
            let first = if child & LEAF == 0 { first_node } else { first_leaf };
            self.adopt(
                lane,
                child + first as Child,
                self.leaves_of_children[lane].shifted(first_leaf),
            );
        }
        self
    }
}
