//! Ear clipping: cuts corners off an outline until one triangle is left.
//!
//! A cut can make ears of its two neighbours only, so each corner is tested a few times at most.
//! An outline that crosses itself may run out of ears, and then loses its flattest corner.
//!
//! The earcutr crate can take time by the cube of the corners, and drops a face that it cannot cut.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec2, DVec3};

use crate::geometry::bounds::Bounds;
use crate::geometry::bvh::{Bvh, Visitor};

/// A corner's number, between those of its neighbours.
pub type Ear = [usize; 3];

/// Cuts an outline that runs counter-clockwise into two triangles fewer than it has corners.
pub fn clip(outline: &[DVec2]) -> Vec<Ear> {
    let mut ring = Ring::new(outline);
    let mut waiting: BinaryHeap<_> =
        (0..outline.len()).filter_map(|at| ring.candidate(at)).collect();
    let mut ears: Vec<Ear> = Vec::new();
    while ears.len() + 2 < outline.len()
        && let Some(Reverse(candidate @ Candidate { ear: ear @ [before, corner, after], .. })) =
            waiting.pop()
    {
        if ring.ears[corner] != Some(ear) {
            continue;
        }
        if candidate.is_refused || ring.can_cut(ear) {
            ring.cut(ear);
            ears.push(ear);
            waiting.extend([before, after].into_iter().filter_map(|at| ring.candidate(at)));
        } else {
            let cost = twice_signed_area(outline, ear).abs().to_bits();
            waiting.push(Reverse(Candidate { is_refused: true, cost, ear }));
        }
    }
    ears
}

/// Twice a triangle's area, which is negative if it runs clockwise.
pub fn twice_signed_area(outline: &[DVec2], [a, b, c]: Ear) -> f64 {
    (outline[b] - outline[a]).perp_dot(outline[c] - outline[a])
}

/// A corner to cut. The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    is_refused: bool,
    /// The bits of a number that is not negative, which sort as it does.
    cost: u64,
    ear: Ear,
}

/// What is left of an outline.
struct Ring<'a> {
    outline: &'a [DVec2],
    /// For each corner, until it is cut.
    ears: Vec<Option<Ear>>,
    /// Over the ranks of the corners. Its boxes are rounded by the size of the whole, so over their
    /// coordinates one distant corner would blur all the others together.
    corners: Bvh,
    /// The x and the y of the corners, each in rising order.
    sorted: [Vec<f64>; 2],
}

impl<'a> Ring<'a> {
    fn new(outline: &'a [DVec2]) -> Self {
        let count = outline.len();
        let ears = (0..count).map(|at| Some([(at + count - 1) % count, at, (at + 1) % count]));
        let sorted = [0, 1].map(|axis| {
            let mut coordinates: Vec<f64> = outline.iter().map(|point| point[axis]).collect();
            coordinates.sort_unstable_by(f64::total_cmp);
            coordinates
        });
        let ranks = Bounds { min: DVec3::ZERO, max: DVec2::splat(count as f64).extend(0.0) };
        let corners = Bvh::build(&ranks, 4, count, |corner| {
            let rank = |axis: usize| sorted[axis].partition_point(|&at| at < outline[corner][axis]);
            (corner, Bounds::of([DVec3::new(rank(0) as f64, rank(1) as f64, 0.0)]))
        });
        Self { outline, ears: ears.collect(), corners, sorted }
    }

    /// The point that has these ranks, once the tree's margin is rounded off them.
    fn ranked(&self, ranks: DVec3) -> DVec2 {
        DVec2::from_array([0, 1].map(|axis| self.sorted[axis][(ranks[axis] + 0.5) as usize]))
    }

    /// Flat corners go first, since they would stand in the way of others; then short cuts.
    fn candidate(&self, corner: usize) -> Option<Reverse<Candidate>> {
        let ear @ [before, _, after] = self.ears[corner]?;
        let length = self.outline[before].distance_squared(self.outline[after]);
        let cost = if twice_signed_area(self.outline, ear) == 0.0 { 0 } else { length.to_bits() };
        Some(Reverse(Candidate { is_refused: false, cost, ear }))
    }

    fn can_cut(&self, ear: Ear) -> bool {
        let area = twice_signed_area(self.outline, ear);
        if area <= 0.0 {
            return area == 0.0;
        }
        let triangle = ear.map(|corner| self.outline[corner]);
        let mut search = Search { ring: self, triangle, is_blocked: false };
        self.corners.visit(&mut search);
        !search.is_blocked
    }

    fn cut(&mut self, [before, corner, after]: Ear) {
        self.ears[corner] = None;
        self.ears[before] = self.ears[before].map(|[first, ..]| [first, before, after]);
        self.ears[after] = self.ears[after].map(|[.., last]| [before, after, last]);
    }
}

/// Looks in a triangle for a corner that turns inwards, as one must if the outline enters it.
struct Search<'a> {
    ring: &'a Ring<'a>,
    triangle: [DVec2; 3],
    is_blocked: bool,
}

impl Search<'_> {
    fn touches(&self, min: DVec2, max: DVec2) -> bool {
        let [a, b, c] = self.triangle;
        let reaches_inside = |(from, to): (DVec2, DVec2)| {
            let inward = (to - from).perp();
            (DVec2::select(inward.cmpgt(DVec2::ZERO), max, min) - from).dot(inward) >= 0.0
        };
        min.cmple(a.max(b).max(c)).all()
            && max.cmpge(a.min(b).min(c)).all()
            && [(a, b), (b, c), (c, a)].into_iter().all(reaches_inside)
    }
}

impl Visitor for Search<'_> {
    fn wants(&self, bounds: &Bounds) -> bool {
        !self.is_blocked && self.touches(self.ring.ranked(bounds.min), self.ring.ranked(bounds.max))
    }

    fn take(&mut self, corner: usize) {
        let Ring { outline, ears, .. } = self.ring;
        let point = outline[corner];
        // An outline passes twice through the ends of a bridge to a hole.
        self.is_blocked |= !self.triangle.contains(&point)
            && self.touches(point, point)
            && ears[corner].is_some_and(|ear| twice_signed_area(outline, ear) <= 0.0);
    }
}
