//! Which elements can be seen: the points that stand for each, and whether all are covered.
//!
//! Most elements are settled by one point, and those points go through the scene in bundles. Only
//! an element whose first point is covered has its others tried, a run of pixels at a time.

use arrayvec::ArrayVec;
use glam::{DMat3, DMat4, DVec2, DVec3, DVec4};

use super::gather::{Zone, centre_of_face, midpoint};
use super::occlusion::{Occlusion, OwnPrimitives, Shadow};
use super::screen_query::{ObjectRegion, ScreenQuery};
use super::{Element, Elements, Rule};
use crate::geometry::bundle::BUNDLE;
use crate::geometry::outline::edges;
use crate::geometry::sight::Spot;
use crate::geometry::threads::try_for_each_pooled;
use crate::ray::{Handle, Object};
use crate::{Geometry, Mesh, Result};

/// How many elements are one job for a thread.
const JOB: usize = 16 * BUNDLE;

/// Those of an object's elements that are visible, in no set order.
pub(super) fn keep_visible(
    screen: &ScreenQuery<'_>,
    occlusion: &Occlusion<'_>,
    (handle, object): (Handle, &Object),
    wanted: Elements,
    numbers: &[u32],
) -> Result<Vec<u32>> {
    let (mesh, placement) = object.placed_target();
    let mut kept: Vec<Vec<u32>> = vec![Vec::new(); numbers.len().div_ceil(JOB)];
    try_for_each_pooled(&mut kept, 1, |job, kept| -> Result<()> {
        let (region, shadow, spots) = (screen.region_of(object)?, Shadow::NONE, Vec::new());
        let geometry = mesh.into();
        let mut judge =
            Judge { occlusion, handle, mesh, geometry, placement, wanted, region, shadow, spots };
        let bundles = numbers[job * JOB..].chunks(BUNDLE).take(JOB / BUNDLE);
        bundles.for_each(|bundle| judge.add_visible(bundle, &mut kept[0]));
        Ok(())
    })?;
    Ok(kept.concat())
}

/// A point, segment or triangle of an element, in the mesh's space.
type Piece = ArrayVec<DVec4, 3>;

struct Judge<'a> {
    occlusion: &'a Occlusion<'a>,
    handle: Handle,
    mesh: &'a Mesh,
    geometry: Geometry<'a>,
    placement: &'a DMat4,
    wanted: Elements,
    region: ObjectRegion<'a>,
    shadow: Shadow,
    /// What the region's bounding box leaves of the current piece.
    spots: Vec<Spot>,
}

impl Judge<'_> {
    fn add_visible(&mut self, numbers: &[u32], visible: &mut Vec<u32>) {
        let (mut tried, mut points) =
            (ArrayVec::<u32, BUNDLE>::new(), ArrayVec::<_, BUNDLE>::new());
        if self.wanted.kind == Element::Face {
            let firsts = numbers.iter().map(|&face| self.mesh.primitives_of(face as usize).start);
            firsts.for_each(|primitive| self.geometry.warm_up(primitive));
        }
        for &number in numbers {
            let own = self.own(number as usize);
            match self.piece(number as usize, 0).and_then(|piece| self.middle_of(&piece)) {
                Some(point) => {
                    tried.push(number);
                    points.push((point, own));
                }
                None => {
                    visible.extend(self.shows_elsewhere(number as usize, &own).then_some(number))
                }
            }
        }
        if points.is_empty() {
            return;
        }
        let covered = self.occlusion.covered_of(&points);
        for (at, (number, (_, own))) in tried.into_iter().zip(&points).enumerate() {
            if !covered.contains(at) || self.shows_elsewhere(number as usize, own) {
                visible.push(number);
            }
        }
    }

    /// A face does not cover itself, though its centre may lie behind it if it is not flat.
    fn own(&self, number: usize) -> OwnPrimitives {
        let is_face = self.wanted.kind == Element::Face;
        OwnPrimitives {
            handle: self.handle,
            primitives: if is_face { self.mesh.primitives_of(number) } else { 0..0 },
        }
    }

    /// One of the pieces that stand for an element, unless it is culled. Only a face has more than
    /// one.
    fn piece(&self, number: usize, at: usize) -> Option<Piece> {
        let position = |vertex: usize| self.geometry.vertices.get(vertex);
        let point = |position: DVec4| Some(Piece::from_iter([position]));
        match (self.wanted.kind, self.wanted.rule) {
            (Element::Vertex, _) => point(position(number)),
            (Element::Edge, Rule::Centre) => {
                point(midpoint(self.mesh.edges().ends(number).map(position)))
            }
            (Element::Edge, _) => {
                Some(self.mesh.edges().ends(number).into_iter().map(position).collect())
            }
            (Element::Face, Rule::Centre) => point(centre_of_face(self.mesh, number)),
            (Element::Face, _) => {
                let primitive = self.mesh.primitives_of(number).start + at;
                let corners = self.geometry.positions(self.geometry.primitive(primitive));
                let piece = corners.into_iter().take(self.geometry.mode.corners()).collect();
                (!self.region.culls(corners)).then_some(piece)
            }
        }
    }

    /// A piece's centre, in the world. If that is outside the region, it is a point inside, if any
    /// is.
    fn middle_of(&mut self, piece: &Piece) -> Option<DVec3> {
        let sum: DVec4 = piece.iter().map(|corner| corner.project().extend(1.0)).sum();
        if piece.len() == 1 || self.region.touches(&[sum / sum.w]) {
            return Some((*self.placement * sum).project());
        }
        self.clip(piece);
        let polygon: Vec<DVec3> = self.spots.iter().map(|spot| spot.pixel.extend(0.0)).collect();
        let (mut first, mut total) = (None, DVec3::ZERO);
        let mut add = |point: DVec3| {
            first.get_or_insert(point.truncate());
            total += point.with_z(1.0);
        };
        match &self.region.sight.area.outline {
            Some(outline) => outline.for_each_extreme(&polygon, add),
            None => polygon.iter().copied().for_each(&mut add),
        }
        // The part inside a lasso may be concave, and not hold the mean of its corners.
        let pixel = Some(total.truncate() / total.z).filter(|&mean| self.is_inside(mean));
        let spot = Spot::nearest(&self.spots, pixel.unwrap_or(first?), 1.0)?;
        Some(self.in_world(piece, &spot).project())
    }

    /// Whether any point of an element is uncovered, other than the middle of its first piece.
    fn shows_elsewhere(&mut self, number: usize, own: &OwnPrimitives) -> bool {
        if self.wanted.kind == Element::Vertex || self.wanted.rule == Rule::Centre {
            return false;
        }
        (0..own.primitives.len().max(1)).any(|at| {
            let Some(piece) = self.piece(number, at) else { return false };
            let middle = if at > 0 { self.middle_of(&piece) } else { None };
            middle.is_some_and(|point| !self.occlusion.covers(point, own, &mut self.shadow))
                || match piece.len() {
                    1 => false,
                    2 => self.shows_along(&piece, own),
                    _ => self.shows_at_a_pixel(&piece, own),
                }
        })
    }

    fn shows_along(&mut self, segment: &Piece, own: &OwnPrimitives) -> bool {
        self.clip(segment);
        let (Some(&from), Some(&to)) = (self.spots.first(), self.spots.last()) else {
            return false;
        };
        let pixels = from.pixel.distance(to.pixel);
        pixels > 1.0 && self.shows_in_run(segment, own, [from, to], 0.5 / pixels, pixels)
    }

    fn shows_at_a_pixel(&mut self, triangle: &Piece, own: &OwnPrimitives) -> bool {
        let rough = self.region.sight.silhouette_of(triangle).bounds;
        if ((rough.min - 0.5).ceil().truncate()).cmpgt(rough.max.truncate() - 0.5).any() {
            return false;
        }
        self.clip(triangle);
        let heights = self.spots.iter().map(|spot| spot.pixel.y);
        let (low, high) =
            heights.fold((f64::MAX, f64::MIN), |(low, high), y| (low.min(y), high.max(y)));
        let first = (low - 0.5).ceil() + 0.5;
        let mut rows = (0..).map(|row: u32| first + f64::from(row)).take_while(|&y| y <= high);
        rows.any(|y| {
            let Some([left, right]) = span_at(&self.spots, y) else { return false };
            let (x, pixels) = ((left.pixel.x - 0.5).ceil() + 0.5, right.pixel.x - left.pixel.x);
            pixels > 0.0
                && self.shows_in_run(
                    triangle,
                    own,
                    [left, right],
                    (x - left.pixel.x) / pixels,
                    pixels,
                )
        })
    }

    /// Tries the points a pixel apart between two spots that are so many `pixels` apart, from the
    /// fraction `start` of the way on.
    fn shows_in_run(
        &mut self,
        piece: &Piece,
        own: &OwnPrimitives,
        ends: [Spot; 2],
        start: f64,
        pixels: f64,
    ) -> bool {
        let [from, to] = ends.map(|spot| self.in_world(piece, &spot));
        let (step, mut done) = ((to - from) / pixels, 0.0);
        loop {
            let along = start + done / pixels;
            if along > 1.0 {
                return false;
            }
            let point = from.lerp(to, along);
            let mut covered = self.shadow.run(point, step);
            if covered == 0.0 && self.is_inside(ends[0].pixel.lerp(ends[1].pixel, along)) {
                if !self.occlusion.covers(point.project(), own, &mut self.shadow) {
                    return true;
                }
                covered = self.shadow.run(point, step);
            }
            done += covered.max(1.0);
        }
    }

    fn clip(&mut self, piece: &Piece) {
        self.spots.clear();
        self.spots.extend(self.region.sight.clip_to_spots(piece));
    }

    fn is_inside(&self, pixel: DVec2) -> bool {
        pixel.is_finite()
            && self.region.sight.area.outline.as_ref().is_none_or(|it| it.contains(pixel))
    }

    /// A spot as a homogeneous point of the world, at the scale that is linear on the screen.
    fn in_world(&self, piece: &Piece, spot: &Spot) -> DVec4 {
        let corner = |at: usize| piece[at.min(piece.len() - 1)].project();
        let local = DMat3::from_cols(corner(0), corner(1), corner(2)) * spot.shares;
        *self.placement * local.extend(spot.shares.element_sum())
    }
}

/// The left and right ends of a convex polygon at a height.
fn span_at(polygon: &[Spot], y: f64) -> Option<[Spot; 2]> {
    let crossing = |(from, to): (Spot, Spot)| {
        let along = (y - from.pixel.y) / (to.pixel.y - from.pixel.y);
        (0.0..=1.0).contains(&along).then(|| [from.lerp(to, along); 2])
    };
    edges(polygon).filter_map(crossing).reduce(|[left, right], [spot, _]| {
        [
            if spot.pixel.x < left.pixel.x { spot } else { left },
            if spot.pixel.x > right.pixel.x { spot } else { right },
        ]
    })
}
