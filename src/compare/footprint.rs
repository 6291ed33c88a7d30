//! What lies near a point of the screen, by brute force and a plain clipper.
//!
//! All is in *pixel space*, which is homogeneous: x and y count pixels from the point, or widths and
//! heights of a larger region, and z runs from 0 at the near plane to 1 at the far one. A *reach* is
//! half the side of a square there.

use std::collections::HashMap;

use glam::{DMat4, DVec2, DVec3, DVec4, Vec3Swizzles, Vec4Swizzles};

use crate::depth::DepthSpan;
use crate::geometry::bounds::Bounds;
use crate::ray::Object;
use crate::{Culling, Geometry, Mesh, Winding};

/// No question reaches farther than this.
const NEIGHBOURHOOD: f64 = 1.5;

/// The share of its terms by which a clip plane's value, or a triangle's signed area, may be off in
/// `f32`.
const DOUBT: f64 = 1e-6;

/// The primitives under one name stack that come near the point.
#[derive(Default)]
pub(super) struct Footprint(Vec<Primitive>);

/// A point, a segment or a triangle, and the bound that it counts for if not for both.
pub(super) struct Primitive(Vec<DVec4>, Option<Bound>);

/// Rounding decides what is left of a primitive that grazes a clip plane, or is culled or not while
/// it is seen edge on. So the truth has two bounds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    /// What is surely there.
    Least,
    /// What may be there.
    Most,
}

impl Footprint {
    /// `view_mirrors` is as [`View::mirrors`](crate::View::mirrors) says.
    pub fn add(&mut self, object: &Object, pixel_from_world: &DMat4, view_mirrors: bool) {
        let to_pixel = *pixel_from_world * object.placement();
        let is_near = |bounds: &Bounds| {
            !is_far_off(&bounds.corners().map(|corner| to_pixel * corner.extend(1.0)))
        };
        let (whole, (culling, winding)) = (Geometry::from(object.surface()), object.culling());
        let front = winding.turned_if(object.mirrors() != view_mirrors);
        let mut add = |geometry: Geometry<'_>| {
            geometry.for_each_primitive(|_, corners| {
                let local = geometry.positions(corners);
                let corners = &local.map(|corner| to_pixel * corner)[..geometry.mode.corners()];
                if !is_far_off(corners) {
                    let placed = local.map(|corner| object.placement() * corner);
                    self.add_trimmed(corners, &placed, (culling, front), object.clip_planes());
                }
            });
        };
        match whole.primitive_count() {
            _ if !is_near(&whole.extent.bounds) => {}
            ..Mesh::WORTH_A_TREE => add(whole),
            _ => (whole.pieces().zip(object.surface().piece_extents()))
                .filter(|(_, extent)| is_near(&extent.bounds))
                .for_each(|(range, &extent)| add(whole.piece(range, Some(extent)))),
        }
    }

    /// Adds what culling and clip planes leave of a primitive, whose corners are `placed` in the world.
    fn add_trimmed(
        &mut self,
        corners: &[DVec4],
        placed: &[DVec4; 3],
        (culling, front): (Culling, Winding),
        planes: &[DVec4],
    ) {
        let is_kept = |bound: Bound| {
            let &[a, b, c] = corners else { return true };
            let [a, ab, ac] = [a, b - a, c - a].map(DVec4::xyw);
            let terms = |u: DVec3, v: DVec3| (u.yzx() * v.zxy()).abs() + (u.zxy() * v.yzx()).abs();
            let (area, doubt) = (a.dot(ab.cross(ac)), DOUBT * a.abs().dot(terms(ab, ac)));
            let area = if front == Winding::CounterClockwise { area } else { -area };
            let kept = [area > doubt, area >= -doubt].map(|is_front| !culling.removes(is_front));
            if bound == Bound::Least { kept == [true; 2] } else { kept != [false; 2] }
        };
        if planes.is_empty() && is_kept(Bound::Least) {
            return self.0.push(Primitive(corners.to_vec(), None));
        }
        for (bound, sign) in [(Bound::Least, -1.0), (Bound::Most, 1.0)] {
            let both: Vec<[DVec4; 2]> = corners.iter().zip(placed).map(|(&a, &b)| [a, b]).collect();
            let left = planes.iter().fold(both, |polygon, plane| {
                let height = |&[_, at]: &[DVec4; 2]| {
                    plane.dot(at) + sign * DOUBT * plane.abs().dot(at.abs())
                };
                cut(&polygon, height, |from, to, t| [0, 1].map(|at| from[at].lerp(to[at], t)))
            });
            let left: Vec<DVec4> = left.into_iter().map(|[corner, _]| corner).collect();
            let pieces: Vec<Vec<DVec4>> = match corners.len() {
                _ if left.is_empty() || !is_kept(bound) => continue,
                1 => vec![left],
                2 => left.windows(2).map(<[DVec4]>::to_vec).collect(),
                _ => {
                    (2..left.len()).map(|last| vec![left[0], left[last - 1], left[last]]).collect()
                }
            };
            self.0.extend(pieces.into_iter().map(|piece| Primitive(piece, Some(bound))));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn primitives(&self, bound: Bound) -> impl Iterator<Item = &Primitive> {
        self.0.iter().filter(move |primitive| primitive.1.is_none_or(|only| only == bound))
    }

    /// The depths of each primitive's part within `reach` and no nearer than `near`.
    pub fn spans(&self, bound: Bound, reach: f64, near: f64) -> impl Iterator<Item = DepthSpan> {
        self.primitives(bound).filter_map(move |primitive| primitive.span(reach, near))
    }

    /// Whether it has no area, or is less than a pixel across.
    pub fn is_thin(&self) -> bool {
        let parts = self.0.iter().filter(|primitive| primitive.corners() == 3);
        let corners = parts.flat_map(|triangle| clip(&triangle.0, NEIGHBOURHOOD, 0.0));
        let (min, max) = corners.fold((DVec2::INFINITY, DVec2::NEG_INFINITY), |(min, max), at| {
            (min.min(at.xy() / at.w), max.max(at.xy() / at.w))
        });
        (max - min).min_element() < 1.0
    }

    /// The depths by which a sample anywhere within `reach` has surely met a surface: coming from
    /// the eye, and coming from behind. Only surfaces beyond `near` count.
    pub fn cover(&self, reach: f64, near: f64) -> Option<DepthSpan> {
        let parts: Vec<(&Primitive, DepthSpan)> = (self.primitives(Bound::Least))
            .filter(|primitive| primitive.corners() == 3 && primitive.facing() != 0)
            .filter_map(|triangle| Some((triangle, triangle.span(reach, 0.0)?)))
            .filter(|(_, span)| span.min > near)
            .collect();
        let front = covering_depth(parts.iter().map(|(part, span)| (*part, span.max)), reach)?;
        let back = -covering_depth(parts.iter().map(|(part, span)| (*part, -span.min)), reach)?;
        Some(DepthSpan { min: front, max: back })
    }
}

/// The least level up to which the triangles leave no gap in the square. They leave none if each
/// edge in it has a triangle on both sides, which holds under any rounding of the corners.
fn covering_depth<'a>(
    parts: impl Iterator<Item = (&'a Primitive, f64)>,
    reach: f64,
) -> Option<f64> {
    let mut parts: Vec<(&Primitive, f64)> = parts.collect();
    parts.sort_by(|a, b| a.1.total_cmp(&b.1));
    // The edges with more triangles on one side than on the other, and how many more.
    let mut open: HashMap<[[u64; 4]; 2], i32> = HashMap::new();
    for (triangle, level) in parts {
        let mut is_whole = true;
        for corner in 0..3 {
            let edge = [triangle.0[corner], triangle.0[(corner + 1) % 3]];
            if !clip(&edge, reach, 0.0).is_empty() {
                let [a, b] = edge.map(|end| (end + 0.0).to_array().map(f64::to_bits));
                let side = if a < b { triangle.facing() } else { -triangle.facing() };
                let ends = [a.min(b), a.max(b)];
                let balance = open.remove(&ends).unwrap_or(0) + side;
                open.extend((balance != 0).then_some((ends, balance)));
                is_whole = false;
            }
        }
        if is_whole || open.is_empty() {
            return Some(level);
        }
    }
    None
}

impl Primitive {
    pub fn corners(&self) -> usize {
        self.0.len()
    }

    pub fn span(&self, reach: f64, near: f64) -> Option<DepthSpan> {
        let mut span = DepthSpan::EMPTY;
        clip(&self.0, reach, near).iter().for_each(|corner| span.include(corner.z / corner.w));
        (!span.is_empty()).then_some(span)
    }

    /// Which way round a triangle runs on the screen, or 0 if it is seen edge on.
    fn facing(&self) -> i32 {
        let [a, b, c]: [DVec3; 3] = std::array::from_fn(|corner| self.0[corner].xyw());
        let area = a.dot((b - a).cross(c - a));
        i32::from(area > 0.0) - i32::from(area < 0.0)
    }
}

fn walls(reach: f64) -> [DVec4; 4] {
    [DVec4::X, DVec4::NEG_X, DVec4::Y, DVec4::NEG_Y].map(|inward| inward.with_w(reach))
}

fn is_far_off(corners: &[DVec4]) -> bool {
    walls(NEIGHBOURHOOD).iter().any(|wall| corners.iter().all(|corner| wall.dot(*corner) < 0.0))
}

/// What is left of a primitive within `reach`, and no nearer than `near`.
fn clip(corners: &[DVec4], reach: f64, near: f64) -> Vec<DVec4> {
    let planes = walls(reach).into_iter().chain([DVec4::Z.with_w(-near)]);
    planes.fold(corners.to_vec(), |polygon, plane| cut(&polygon, |&at| plane.dot(at), DVec4::lerp))
}

/// Sutherland and Hodgman's clipper. Points and segments pass for polygons with no area.
fn cut<C: Copy>(
    polygon: &[C],
    height: impl Fn(&C) -> f64,
    lerp: impl Fn(C, C, f64) -> C,
) -> Vec<C> {
    let mut kept: Vec<C> = Vec::new();
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        // Stepping from the inside out gives neighbours the same point on their edge.
        match (height(&from), height(&to)) {
            (here @ 0.0.., there @ ..0.0) => {
                kept.extend([from, lerp(from, to, here / (here - there))])
            }
            (0.0.., _) => kept.push(from),
            (here, there @ 0.0..) => kept.push(lerp(to, from, there / (there - here))),
            _ => {}
        }
    }
    kept
}
