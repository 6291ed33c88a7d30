//! The point of a primitive that is nearest a point in space.

use fearless_simd::f64x4;
use fearless_simd::prelude::*;
use glam::DVec3;

use super::outline::{edges, fan};
use super::triangle::Packet;

/// The point of a point, segment or convex polygon that is nearest `point`. `None` if there are no
/// corners.
#[inline]
pub fn nearest_point(polygon: &[DVec3], point: DVec3) -> Option<DVec3> {
    // Every candidate lies on the polygon, so a sliver's rounded normal cannot mislead.
    let within = fan(polygon).filter_map(|triangle| foot_in(triangle, point));
    let candidates =
        within.chain(edges(polygon).map(|(from, to)| nearest_on_segment(from, to, point)));
    candidates
        .reduce(|a, b| if b.distance_squared(point) < a.distance_squared(point) { b } else { a })
}

/// The point of a segment that is nearest `point`.
#[inline]
pub fn nearest_on_segment(from: DVec3, to: DVec3, point: DVec3) -> DVec3 {
    let step = to - from;
    let along = (point - from).dot(step) / step.length_squared().max(f64::MIN_POSITIVE);
    if along >= 1.0 { to } else { from + step * along.max(0.0) }
}

/// The foot of the perpendicular from a point, if it is within the triangle.
#[inline]
fn foot_in([a, b, c]: [DVec3; 3], point: DVec3) -> Option<DVec3> {
    let (ab, ac, offset) = (b - a, c - a, point - a);
    let normal = ab.cross(ac);
    let normal = normal / normal.length_squared();
    let (u, v) = (offset.cross(ac).dot(normal), ab.cross(offset).dot(normal));
    (u >= 0.0 && v >= 0.0 && u + v <= 1.0).then(|| a + ab * u + ac * v)
}

type Vectors<S> = [f64x4<S>; 3];

/// The squares of the distances from a point to four triangles. Those of missing ones are NaN.
#[inline(always)]
pub fn squared_distances<S: Simd, T: Copy + Into<f64>>(
    simd: S,
    packet: &Packet<T>,
    point: DVec3,
) -> [f64; 4] {
    let zero = f64x4::splat(simd, 0.0);
    let mut corners: [Vectors<S>; 3] = [[zero; 3]; 3];
    for (corner, offsets) in corners.iter_mut().enumerate() {
        for (axis, offset) in offsets.iter_mut().enumerate() {
            let [a, b, c, d] = packet[axis][corner];
            *offset =
                f64x4::simd_from(simd, [a.into(), b.into(), c.into(), d.into()]) - point[axis];
        }
    }
    let [a, b, c] = corners;
    let (ab, bc, ca) = (difference(b, a), difference(c, b), difference(a, c));
    let to_edges = to_edge(a, ab).min(to_edge(b, bc)).min(to_edge(c, ca));
    let normal = cross(ab, bc);
    let turns = dot(cross(a, ab), normal).min(dot(cross(b, bc), normal));
    let is_over = turns.min(dot(cross(c, ca), normal)).simd_gt(0.0);
    let height = dot(a, normal);
    is_over.select(height / dot(normal, normal) * height, to_edges).to_array()
}

/// The squared distance from the origin to a segment.
#[inline(always)]
fn to_edge<S: Simd>(from: Vectors<S>, step: Vectors<S>) -> f64x4<S> {
    let along = (-dot(from, step) / (dot(step, step) + f64::MIN_POSITIVE)).max(0.0).min(1.0);
    let nearest = [from[0] + step[0] * along, from[1] + step[1] * along, from[2] + step[2] * along];
    dot(nearest, nearest)
}

#[inline(always)]
fn difference<S: Simd>(a: Vectors<S>, b: Vectors<S>) -> Vectors<S> {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

#[inline(always)]
fn dot<S: Simd>(a: Vectors<S>, b: Vectors<S>) -> f64x4<S> {
    a[0].mul_add(b[0], a[1].mul_add(b[1], a[2] * b[2]))
}

#[inline(always)]
fn cross<S: Simd>(a: Vectors<S>, b: Vectors<S>) -> Vectors<S> {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::geometry::simd_levels;

    #[test]
    fn the_distances_equal_their_scalar_twin_at_every_level() {
        let mut random = fastrand::Rng::with_seed(6);
        let mut point = || DVec3::from_array([(); 3].map(|()| random.f64() * 2.0 - 1.0));
        for _ in 0..500 {
            let ([a, b, c], from) = ([(); 3].map(|()| point()), point());
            let shapes = [[a, b, c], [a, b, b], [c, c, c], [a, a.midpoint(b), b]];
            let packet: Packet<f64> =
                [0, 1, 2].map(|axis| [0, 1, 2].map(|corner| shapes.map(|it| it[corner][axis])));
            let expected =
                shapes.map(|it| nearest_point(&it, from).unwrap().distance_squared(from));
            for level in simd_levels() {
                let found = dispatch!(level, simd => squared_distances(simd, &packet, from));
                for lane in 0..4 {
                    assert!(
                        (found[lane] - expected[lane]).abs() < 1e-13,
                        "{found:?}, {expected:?}"
                    );
                }
            }
        }
    }
}
