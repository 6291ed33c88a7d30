//! Circles, strokes and lassos on the screen, and how convex polygons overlap them.
//!
//! Depth is linear over a polygon on the screen. So over the part inside an outline it is least
//! and greatest at a corner of either shape, where their edges cross, or where a circle runs level.

use std::ops::RangeInclusive;

use glam::{DVec2, DVec3};

use super::bounds::Overlap;
use crate::depth::DepthSpan;

/// The boundary of a region that is not a rectangle.
#[derive(Clone, Debug)]
pub enum Outline {
    Circle {
        centre: DVec2,
        radius: f64,
    },
    /// A disc swept from one end to the other.
    Stroke {
        ends: [DVec2; 2],
        radius: f64,
    },
    Lasso(Lasso),
}

impl Outline {
    pub fn contains(&self, point: DVec2) -> bool {
        match self {
            Self::Circle { centre, radius } => point.distance_squared(*centre) <= radius * radius,
            Self::Stroke { ends, radius } => distance_to_segment(point, *ends) <= *radius,
            Self::Lasso(lasso) => lasso.contains(point),
        }
    }

    /// How much of the rectangle between two corners lies inside.
    #[inline]
    pub fn meets(&self, min: DVec2, max: DVec2) -> Overlap {
        let (middle, half) = (min.midpoint(max), (max - min) / 2.0);
        match self {
            Self::Circle { centre, radius } => {
                let offset = (middle - centre).abs();
                let [least, most] = [(offset - half).max(DVec2::ZERO), offset + half]
                    .map(|way| way.length_squared() - radius * radius);
                Overlap::of(least > 0.0, most < 0.0)
            }
            Self::Stroke { ends, radius } => {
                let (beyond, reach) = (distance_to_segment(middle, *ends) - radius, half.length());
                Overlap::of(beyond > reach, beyond < -reach)
            }
            Self::Lasso(lasso) if lasso.enters(min, max) => Overlap::Part,
            Self::Lasso(lasso) => Overlap::of(!lasso.contains(middle), true),
        }
    }

    /// Whether a point, segment or convex polygon lies wholly inside.
    pub fn encloses(&self, polygon: &[DVec2]) -> bool {
        let inside = polygon.iter().all(|&corner| self.contains(corner));
        match self {
            // The lasso is one closed line, so if it enters the polygon it crosses an edge: it
            // cannot lie all within a polygon whose corners it surrounds.
            Self::Lasso(lasso) if inside => edges(polygon).all(|(from, to)| {
                let mut clear = true;
                lasso.crossings(from, to, |along| clear &= along <= 0.0 || along >= 1.0);
                clear
            }),
            _ => inside,
        }
    }

    /// The span of z over the part of a point, segment or convex polygon that lies inside.
    pub fn overlap(&self, polygon: &[DVec3]) -> DepthSpan {
        let mut span = DepthSpan::EMPTY;
        self.for_each_extreme(polygon, |point| span.include(point.z));
        span
    }

    /// Gives the points of a polygon's part inside at which z can be least or greatest. There are
    /// none if it has no such part.
    pub fn for_each_extreme(&self, polygon: &[DVec3], mut found: impl FnMut(DVec3)) {
        for (from, to) in edges(polygon) {
            if self.contains(from.truncate()) {
                found(from);
            }
            self.crossings(from.truncate(), to.truncate(), |along| {
                found(from + (to - from) * along);
            });
        }
        for triangle in fan(polygon) {
            let mut try_at = |point: DVec2| {
                height_at(triangle, point).into_iter().for_each(|z| found(point.extend(z)));
            };
            let (centres, radius) = match self {
                Self::Circle { centre, radius } => (std::slice::from_ref(centre), radius),
                Self::Stroke { ends, radius } => (&ends[..], radius),
                Self::Lasso(lasso) => {
                    let [a, b, c] = triangle.map(|corner| corner.y);
                    let near = lasso.edges_between(a.min(b).min(c), a.max(b).max(c));
                    near.for_each(|&[corner, _]| try_at(corner));
                    continue;
                }
            };
            let [a, b, c] = triangle;
            let uphill = (b - a).cross(c - a).truncate().normalize_or(DVec2::X);
            for centre in centres {
                try_at(centre + uphill * radius);
                try_at(centre - uphill * radius);
            }
        }
    }

    /// Gives each fraction of a segment at which it meets the outline. For a stroke it may also give
    /// some that lie inside.
    fn crossings(&self, from: DVec2, to: DVec2, found: impl FnMut(f64)) {
        match *self {
            Self::Circle { centre, radius } => {
                circle_crossings(centre, radius, from, to).for_each(found);
            }
            Self::Stroke { ends, radius } => stroke_crossings(ends, radius, [from, to], found),
            Self::Lasso(ref lasso) => lasso.crossings(from, to, found),
        }
    }
}

/// Inlined, its test of the stroke's length is hoisted above the match on the kind of outline. For a
/// circle that reads padding, which valgrind reports to the program's author.
#[inline(never)]
fn stroke_crossings(
    [start, end]: [DVec2; 2],
    radius: f64,
    [from, to]: [DVec2; 2],
    mut found: impl FnMut(f64),
) {
    let side = (end - start).perp().normalize_or_zero() * radius;
    for (centre, side) in [(start, side), (end, -side)] {
        circle_crossings(centre, radius, from, to).for_each(&mut found);
        crossing([start + side, end + side], from, to).into_iter().for_each(&mut found);
    }
}

fn circle_crossings(
    centre: DVec2,
    radius: f64,
    from: DVec2,
    to: DVec2,
) -> impl Iterator<Item = f64> {
    let step = to - from;
    let closest = (centre - from).dot(step) / step.length_squared();
    let miss = (from + step * closest).distance_squared(centre);
    let half = ((radius * radius - miss) / step.length_squared()).sqrt();
    [closest - half, closest + half].into_iter().filter(|at| UNIT.contains(at))
}

/// The fraction of the way from `from` to `to` at which an edge is crossed.
#[inline]
fn crossing([start, end]: [DVec2; 2], from: DVec2, to: DVec2) -> Option<f64> {
    let step = to - from;
    let turn = step.perp_dot(end - start);
    let along = (start - from).perp_dot(end - start) / turn;
    (UNIT.contains(&along) && UNIT.contains(&((start - from).perp_dot(step) / turn)))
        .then_some(along)
}

const UNIT: RangeInclusive<f64> = 0.0..=1.0;

/// A closed line, concave or crossing itself, whose inside goes by the even-odd rule.
#[derive(Clone, Debug)]
pub struct Lasso {
    /// The edges that reach into each of some level bands, so that a test meets only a few.
    bands: Vec<Vec<[DVec2; 2]>>,
    bottom: f64,
    band_height: f64,
}

impl Lasso {
    /// The corners must reach from `bottom` up to `top`, which differ.
    pub fn new(corners: &[DVec2], bottom: f64, top: f64) -> Self {
        let count = corners.len().div_ceil(4).min(128);
        let mut lasso = Self {
            bands: vec![Vec::new(); count],
            bottom,
            band_height: (top - bottom) / count as f64,
        };
        for (from, to) in edges(corners) {
            for band in lasso.band(from.y.min(to.y))..=lasso.band(from.y.max(to.y)) {
                lasso.bands[band].push([from, to]);
            }
        }
        lasso
    }

    fn band(&self, y: f64) -> usize {
        (((y - self.bottom) / self.band_height) as usize).min(self.bands.len() - 1)
    }

    /// At least the edges that reach between two heights, some of them more than once.
    fn edges_between(&self, low: f64, high: f64) -> impl Iterator<Item = &[DVec2; 2]> {
        self.bands[self.band(low)..=self.band(high)].iter().flatten()
    }

    fn contains(&self, point: DVec2) -> bool {
        let to_the_right = self.edges_between(point.y, point.y).filter(|&&[from, to]| {
            (from.y > point.y) != (to.y > point.y)
                && ((to - from).perp_dot(point - from) > 0.0) == (to.y > from.y)
        });
        to_the_right.count() % 2 == 1
    }

    /// Whether the line itself touches the rectangle between two corners.
    fn enters(&self, min: DVec2, max: DVec2) -> bool {
        let (middle, half) = (min.midpoint(max), (max - min) / 2.0);
        self.edges_between(min.y, max.y).any(|&[from, to]| {
            let across = (to - from).perp();
            from.min(to).cmple(max).all()
                && from.max(to).cmpge(min).all()
                && across.dot(middle - from).abs() <= across.abs().dot(half)
        })
    }

    fn crossings(&self, from: DVec2, to: DVec2, found: impl FnMut(f64)) {
        let near = self.edges_between(from.y.min(to.y), from.y.max(to.y));
        near.filter_map(|&edge| crossing(edge, from, to)).for_each(found);
    }
}

/// How far a point is from a point, segment or convex polygon, z aside.
pub fn distance_to(point: DVec2, polygon: &[DVec3]) -> f64 {
    if fan(polygon).any(|triangle| height_at(triangle, point).is_some()) {
        return 0.0;
    }
    let from_edge =
        |(from, to): (DVec3, DVec3)| distance_to_segment(point, [from.truncate(), to.truncate()]);
    edges(polygon).map(from_edge).fold(f64::INFINITY, f64::min)
}

#[inline]
fn distance_to_segment(point: DVec2, [from, to]: [DVec2; 2]) -> f64 {
    (point - from).distance((to - from) * nearest_fraction(point, [from, to]))
}

/// The fraction of the way along a segment at which it is nearest a point.
#[inline]
pub fn nearest_fraction(point: DVec2, [from, to]: [DVec2; 2]) -> f64 {
    let step = to - from;
    ((point - from).dot(step) / step.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
}

/// The sides of a closed polygon.
pub fn edges<P: Copy>(polygon: &[P]) -> impl Iterator<Item = (P, P)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// The triangles of a convex polygon.
pub fn fan<P: Copy>(polygon: &[P]) -> impl Iterator<Item = [P; 3]> {
    (2..polygon.len()).map(|last| [polygon[0], polygon[last - 1], polygon[last]])
}

/// The z of a triangle above a point, if the point is in it.
fn height_at(triangle: [DVec3; 3], point: DVec2) -> Option<f64> {
    let heights = DVec3::from_array(triangle.map(|corner| corner.z));
    Some(weights_at(triangle.map(DVec3::truncate), point)?.dot(heights))
}

/// The barycentric weights of a triangle's corners at a point, if the point is in it.
pub fn weights_at(triangle: [DVec2; 3], point: DVec2) -> Option<DVec3> {
    let [a, b, c] = triangle.map(|corner| corner - point);
    let weights = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
    let weights = weights / weights.element_sum();
    // A triangle with next to no area has weights that are all rounding, so bound it as well.
    let near = a.min(b).min(c).max_element() <= 0.0 && a.max(b).max(c).min_element() >= 0.0;
    (near && weights.cmpge(DVec3::ZERO).all()).then_some(weights)
}
