//! Plain geometry for the brute force, which shares no code with glpick's.

use glpick::glam::{DVec2, DVec3, DVec4};
use glpick::{GlPoint, Region};

use crate::support::random::Random;

pub fn sides<T: Copy>(polygon: &[T]) -> impl Iterator<Item = (T, T)> {
    (0..polygon.len()).map(|at| (polygon[at], polygon[(at + 1) % polygon.len()]))
}

/// What some planes leave of a point, segment or convex polygon.
pub fn cut(polygon: &[DVec3], planes: &[DVec4]) -> Vec<DVec3> {
    planes.iter().fold(polygon.to_vec(), |polygon, plane| {
        let mut left = Vec::new();
        for (a, b) in sides(&polygon) {
            let [at_a, at_b] = [a, b].map(|point| plane.dot(point.extend(1.0)));
            left.extend((at_a >= 0.0).then_some(a));
            left.extend((at_a * at_b < 0.0).then(|| a.lerp(b, at_a / (at_a - at_b))));
        }
        left
    })
}

/// The distance from a point to a point, segment or convex polygon, which is infinite for none.
pub fn distance(point: DVec3, polygon: &[DVec3]) -> f64 {
    let to_side = |(a, b): (DVec3, DVec3)| {
        let along = if a == b { 0.0 } else { (point - a).dot(b - a) / a.distance_squared(b) };
        point.distance(a.lerp(b, along.clamp(0.0, 1.0)))
    };
    let normal: DVec3 = sides(polygon).map(|(a, b)| (a - polygon[0]).cross(b - polygon[0])).sum();
    let is_over = |(a, b): (DVec3, DVec3)| (b - a).cross(point - a).dot(normal) >= 0.0;
    match normal.length() > 1e-11 && sides(polygon).all(is_over) {
        true => (point - polygon[0]).dot(normal.normalize()).abs(),
        false => sides(polygon).map(to_side).fold(f64::INFINITY, f64::min),
    }
}

pub fn flat_distance(point: DVec2, polygon: &[DVec2]) -> f64 {
    distance(point.extend(0.0), &polygon.iter().map(|at| at.extend(0.0)).collect::<Vec<_>>())
}

fn cross((a, b): (DVec2, DVec2), (c, d): (DVec2, DVec2)) -> bool {
    let parts = |a: DVec2, b: DVec2, c: DVec2, d: DVec2| {
        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
    };
    parts(a, b, c, d) && parts(c, d, a, b)
}

/// A region, in GL coordinates.
#[derive(Clone, Debug)]
pub enum Shape {
    Box([DVec2; 2]),
    Lasso(Vec<DVec2>),
    Circle(DVec2, f64),
    Stroke([DVec2; 2], f64),
}

impl Shape {
    /// One that may reach past a window of this size.
    pub fn random(random: &mut Random, window: DVec2) -> Self {
        let (kind, radius, corners) =
            (random.below(4), random.between(0.01, 0.4) * window.y, 3 + random.below(9));
        let mut point = || window * (0.5 + random.point(0.55).truncate());
        match kind {
            0 => Self::Box([point(), point()]),
            1 => Self::Lasso((0..corners).map(|_| point()).collect()),
            2 => Self::Circle(point(), radius),
            _ => Self::Stroke([point(), point()], radius / 2.0),
        }
    }

    pub fn region(&self) -> Region {
        match *self {
            Self::Box([a, b]) => Region::between(GlPoint(a), GlPoint(b)),
            Self::Lasso(ref corners) => Region::lasso(corners.iter().copied().map(GlPoint)),
            Self::Circle(centre, radius) => Region::radius(GlPoint(centre), radius),
            Self::Stroke([a, b], radius) => Region::stroke(GlPoint(a), GlPoint(b), radius),
        }
    }

    pub fn contains(&self, point: DVec2) -> bool {
        match self {
            Self::Circle(centre, radius) => centre.distance(point) <= *radius,
            Self::Stroke(ends, radius) => flat_distance(point, ends) <= *radius,
            _ => {
                sides(&self.corners())
                    .filter(|&side| cross(side, (point, DVec2::new(1e5, 1234.5))))
                    .count()
                    % 2
                    == 1
            }
        }
    }

    pub fn touches(&self, polygon: &[DVec2]) -> bool {
        let (line, radius) = match self {
            Self::Circle(_, radius) | Self::Stroke(_, radius) => (self.corners(), *radius),
            _ => (self.corners(), 0.0),
        };
        polygon.iter().any(|&corner| self.contains(corner))
            || line.iter().any(|&corner| flat_distance(corner, polygon) <= radius)
            || self.crosses(polygon)
    }

    pub fn encloses(&self, polygon: &[DVec2]) -> bool {
        let is_convex = !matches!(self, Self::Lasso(_));
        polygon.iter().all(|&corner| self.contains(corner)) && (is_convex || !self.crosses(polygon))
    }

    fn crosses(&self, polygon: &[DVec2]) -> bool {
        sides(&self.corners()).any(|own| sides(polygon).any(|side| cross(own, side)))
    }

    fn corners(&self) -> Vec<DVec2> {
        match *self {
            Self::Box([a, b]) => vec![a, a.with_x(b.x), b, b.with_x(a.x)],
            Self::Lasso(ref corners) => corners.clone(),
            Self::Circle(centre, _) => vec![centre],
            Self::Stroke(ends, _) => ends.into(),
        }
    }
}
