//! Circles and lassos on the screen, and how convex polygons overlap them.
//!
//! Depth is linear over a polygon on the screen. So over the part inside an outline it is least
//! and greatest at a corner of either shape, where their edges cross, or where a circle runs level.

use std::ops::RangeInclusive;

use glam::{DVec2, DVec3};

use crate::depth::DepthSpan;

/// The boundary of a region that is not a rectangle.
#[derive(Clone, Debug)]
pub enum Outline {
    Circle { centre: DVec2, radius: f64 },
    Lasso(Lasso),
}

impl Outline {
    pub fn contains(&self, point: DVec2) -> bool {
        match self {
            Self::Circle { centre, radius } => point.distance_squared(*centre) <= radius * radius,
            Self::Lasso(lasso) => lasso.contains(point),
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
        for (from, to) in edges(polygon) {
            if self.contains(from.truncate()) {
                span.include(from.z);
            }
            self.crossings(from.truncate(), to.truncate(), |along| {
                span.include(from.z + (to.z - from.z) * along);
            });
        }
        for triangle in fan(polygon) {
            let mut include =
                |point: DVec2| span.include(height_at(triangle, point).unwrap_or(f64::NAN));
            match self {
                Self::Circle { centre, radius } => {
                    let [a, b, c] = triangle;
                    let uphill = (b - a).cross(c - a).truncate().normalize_or(DVec2::X);
                    include(centre + uphill * radius);
                    include(centre - uphill * radius);
                }
                Self::Lasso(lasso) => {
                    let [a, b, c] = triangle.map(|corner| corner.y);
                    let near = lasso.edges_between(a.min(b).min(c), a.max(b).max(c));
                    near.for_each(|&[corner, _]| include(corner));
                }
            }
        }
        span
    }

    /// Gives each fraction of a segment at which it meets the outline.
    fn crossings(&self, from: DVec2, to: DVec2, mut found: impl FnMut(f64)) {
        match self {
            Self::Circle { centre, radius } => {
                let step = to - from;
                let closest = (centre - from).dot(step) / step.length_squared();
                let miss = (from + step * closest).distance_squared(*centre);
                let half = ((radius * radius - miss) / step.length_squared()).sqrt();
                [closest - half, closest + half]
                    .into_iter()
                    .filter(|at| UNIT.contains(at))
                    .for_each(&mut found);
            }
            Self::Lasso(lasso) => lasso.crossings(from, to, found),
        }
    }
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

    fn crossings(&self, from: DVec2, to: DVec2, mut found: impl FnMut(f64)) {
        let step = to - from;
        for &[start, end] in self.edges_between(from.y.min(to.y), from.y.max(to.y)) {
            let turn = step.perp_dot(end - start);
            let along = (start - from).perp_dot(end - start) / turn;
            if UNIT.contains(&along) && UNIT.contains(&((start - from).perp_dot(step) / turn)) {
                found(along);
            }
        }
    }
}

/// How far a point is from a point, segment or convex polygon, z aside.
pub fn distance_to(point: DVec2, polygon: &[DVec3]) -> f64 {
    if fan(polygon).any(|triangle| height_at(triangle, point).is_some()) {
        return 0.0;
    }
    let from_edge = |(from, to): (DVec3, DVec3)| {
        let (offset, step) = (point - from.truncate(), (to - from).truncate());
        let along = offset.dot(step) / step.length_squared().max(f64::MIN_POSITIVE);
        offset.distance(step * along.clamp(0.0, 1.0))
    };
    edges(polygon).map(from_edge).fold(f64::INFINITY, f64::min)
}

fn edges<P: Copy>(polygon: &[P]) -> impl Iterator<Item = (P, P)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

fn fan(polygon: &[DVec3]) -> impl Iterator<Item = [DVec3; 3]> {
    (2..polygon.len()).map(|last| [polygon[0], polygon[last - 1], polygon[last]])
}

/// The z of a triangle above a point, if the point is in it.
fn height_at(triangle: [DVec3; 3], point: DVec2) -> Option<f64> {
    let [a, b, c] = triangle.map(|corner| corner.truncate() - point);
    let weights = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
    let weights = weights / weights.element_sum();
    // A triangle with next to no area has weights that are all rounding, so bound it as well.
    let near = a.min(b).min(c).max_element() <= 0.0 && a.max(b).max(c).min_element() >= 0.0;
    let heights = DVec3::from_array(triangle.map(|corner| corner.z));
    (near && weights.cmpge(DVec3::ZERO).all()).then(|| weights.dot(heights))
}
