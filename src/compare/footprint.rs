//! What lies near a point of the screen, by brute force and a plain clipper.
//!
//! All is in *pixel space*, which is homogeneous: x and y count pixels from the point, and z runs
//! from 0 at the near plane to 1 at the far one. A *reach* is half the side of a square there.

use std::collections::HashMap;

use glam::{DMat4, DVec2, DVec3, DVec4, Vec4Swizzles};

use crate::Geometry;
use crate::depth::DepthSpan;
use crate::ray::Object;

/// No question reaches farther than this.
const NEIGHBOURHOOD: f64 = 1.5;

/// The primitives under one name stack that come near the point.
#[derive(Default)]
pub(super) struct Footprint(Vec<Primitive>);

/// A point, a segment or a triangle.
pub(super) struct Primitive(Vec<DVec4>);

impl Footprint {
    pub fn add(&mut self, object: &Object, pixel_from_world: &DMat4) {
        let to_pixel = *pixel_from_world * object.placement();
        let geometry = Geometry::from(object.surface());
        let bounds = geometry.extent.bounds;
        let corner = |bits: usize| {
            let end = |axis: usize| [bounds.min, bounds.max][bits >> axis & 1][axis];
            to_pixel * DVec4::new(end(0), end(1), end(2), 1.0)
        };
        if is_far_off(&std::array::from_fn::<_, 8, _>(corner)) {
            return;
        }
        geometry.for_each_primitive(|_, corners| {
            let corners = geometry.positions(corners).map(|corner| to_pixel * corner);
            if !is_far_off(&corners) {
                self.0.push(Primitive(corners[..geometry.mode.corners()].to_vec()));
            }
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn primitives(&self) -> impl Iterator<Item = &Primitive> {
        self.0.iter()
    }

    /// The depths of each primitive's part within `reach` and no nearer than `near`.
    pub fn spans(&self, reach: f64, near: f64) -> impl Iterator<Item = DepthSpan> {
        self.0.iter().filter_map(move |primitive| primitive.span(reach, near))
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
        let parts: Vec<(&Primitive, DepthSpan)> = (self.0.iter())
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

/// Sutherland and Hodgman's clipper. Points and segments pass for polygons with no area.
fn clip(corners: &[DVec4], reach: f64, near: f64) -> Vec<DVec4> {
    let planes = walls(reach).into_iter().chain([DVec4::Z.with_w(-near)]);
    planes.fold(corners.to_vec(), |polygon, plane| {
        let mut kept: Vec<DVec4> = Vec::new();
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let (here, there) = (plane.dot(from), plane.dot(to));
            if here >= 0.0 {
                kept.push(from);
            }
            if (here >= 0.0) != (there >= 0.0) {
                kept.push(from.lerp(to, here / (here - there)));
            }
        }
        kept
    })
}
