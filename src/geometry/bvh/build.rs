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
        let mut tree = Subtree::default();
        tree.add_node(Group::of(&mut items), leaf_size, 0);
        let nodes = tabulate(tree.nodes.len(), |number| tree.nodes[number]);
        Self { nodes, leaves: tree.leaves.into(), frame }
    }
}

impl Subtree {
    fn add(&mut self, group: Group<'_>, leaf_size: usize, depth: usize) -> Child {
        if group.items.len() > leaf_size {
            return self.add_node(group, leaf_size, depth);
        }
        self.leaves
            .push(std::array::from_fn(|at| group.items.get(at).map_or(NO_ITEM, Item::number)));
        LEAF | (self.leaves.len() - 1) as Child
    }

    fn add_node(&mut self, group: Group<'_>, leaf_size: usize, depth: usize) -> Child {
        let items = group.items.len();
        let groups = group.divide(leaf_size, depth < HEURISTIC_DEPTH);
        let (number, mut node) = (self.nodes.len(), Node::EMPTY);
        groups.iter().enumerate().for_each(|(lane, group)| node.set(lane, group.bounds));
        self.nodes.push(Node::EMPTY);
        if depth == 0 && items >= WORTH_GRAFTING {
            let mut built: Vec<(Self, Child)> = groups.iter().map(|_| Default::default()).collect();
            for_each_parallel(
                items,
                groups.into_iter().zip(&mut built),
                |(group, (subtree, root))| {
                    *root = subtree.add(group, leaf_size, 1);
                },
            );
            for (lane, (subtree, root)) in built.into_iter().enumerate() {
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
