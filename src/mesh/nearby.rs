//! The primitives of a draw that may lie in a region, found by whatever its mesh has kept.

use glam::DVec4;

use super::tree::Tree;
use super::{Faces, Geometry, Mesh, Mode};
use crate::Result;
use crate::geometry::bounds::{Bounds, Overlap};
use crate::geometry::bvh::Collector;
use crate::geometry::volume::Volume;

/// Testing a primitive by itself, or drawing it, costs about this many times as much as the CPU
/// engine's scan.
const COST_OF_ONE_BY_ONE: usize = 4;

/// The most primitives that are worth copying out of a mesh, which may be on the GPU already, and
/// the greatest share of it.
const MOST_IN_EXCERPT: usize = 1 << 15;
const GREATEST_SHARE: usize = 8;

impl<'a> Geometry<'a> {
    /// The tree of the draw's mesh, if it is built or scanning has cost enough to justify it.
    /// Otherwise the caller is taken to go through all the primitives one by one, and that counts
    /// towards building it.
    pub(crate) fn tree_or_count(&self) -> Option<&'a Tree> {
        let mesh = self.mesh?;
        let tree = mesh.tree_for_selection();
        if tree.is_none() {
            mesh.note_scanned(self.len() * COST_OF_ONE_BY_ONE);
        }
        tree
    }

    /// Gives `collector` each primitive that may lie in its region.
    pub(crate) fn collect(&self, collector: &mut impl Collector) {
        match self.tree_or_count() {
            Some(tree) => tree.collect(collector),
            None => self.collect_without_tree(collector),
        }
    }

    pub(crate) fn collect_without_tree(&self, collector: &mut impl Collector) {
        let Some(mesh) = self.mesh.filter(|_| self.primitive_count() >= Mesh::WORTH_A_TREE) else {
            return self.for_each_primitive(|number, _| collector.take(number, false));
        };
        for (range, &extent) in self.pieces().zip(mesh.piece_extents()) {
            let (overlap, first) =
                (collector.meets(&extent.bounds), self.primitives_before(range.start));
            if overlap != Overlap::None {
                self.piece(range, Some(extent)).for_each_primitive(|number, _| {
                    collector.take(first + number, overlap == Overlap::Whole);
                });
            }
        }
    }

    /// A copy of the primitives that may lie in a volume, if a tree shows that they are few.
    pub(crate) fn excerpt(&self, volume: &Volume) -> Option<Excerpt> {
        let most = (self.primitive_count() / GREATEST_SHARE).min(MOST_IN_EXCERPT);
        let mut near = Near { volume, most, primitives: Vec::new() };
        self.tree_or_count()?.collect(&mut near);
        if near.primitives.len() > most {
            return None;
        }
        // Their order settles ties in depth.
        near.primitives.sort_unstable();
        let (count, faces) = (self.mode.corners(), self.faces());
        let corners =
            |&number: &usize| self.positions(self.primitive(number)).into_iter().take(count);
        Some(Excerpt {
            mode: [Mode::Points, Mode::Lines, Mode::Triangles][count - 1],
            corners: near.primitives.iter().flat_map(corners).collect(),
            faces: Faces::Listed(near.primitives.iter().map(|&it| faces.of(it) as u32).collect()),
        })
    }
}

/// Some primitives of a mesh, as a draw of their own.
pub(crate) struct Excerpt {
    mode: Mode,
    corners: Vec<DVec4>,
    /// The mesh's face for each of them.
    pub faces: Faces,
}

impl Excerpt {
    /// `None` if it has no primitives.
    pub fn geometry(&self) -> Result<Option<Geometry<'_>>> {
        (!self.corners.is_empty()).then(|| Geometry::new(self.mode, &self.corners)).transpose()
    }
}

/// Gathers primitives until it has more than the `most`.
struct Near<'a> {
    volume: &'a Volume,
    most: usize,
    primitives: Vec<usize>,
}

impl Collector for Near<'_> {
    fn meets(&self, bounds: &Bounds) -> Overlap {
        Overlap::of(self.primitives.len() > self.most || self.volume.excludes(bounds), false)
    }

    fn take(&mut self, primitive: usize, _: bool) {
        self.primitives.push(primitive);
    }
}
