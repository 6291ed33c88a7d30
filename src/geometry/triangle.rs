//! The watertight ray–triangle test of Woop, Benthin and Wald, in `f64`.
//!
//! After a shear that turns the ray into an axis, two triangles compute the same number for the
//! edge that they share, so no ray passes between them.

use fearless_simd::f64x4;
use fearless_simd::prelude::*;
use glam::DVec3;

/// Four triangles, by axis, corner and triangle. Missing ones are NaN.
pub type Packet<T> = [[[T; 4]; 3]; 3];

/// Where a ray meets a primitive.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub parameter: f64,
    /// Of the primitive's corners.
    pub weights: DVec3,
    pub front: bool,
    /// Whether a neighbour may be met at the same point.
    pub on_boundary: bool,
}

/// A ray, ready for the test. Its coordinates are in the order of `axes`, its main one last.
#[derive(Clone, Copy, Debug)]
pub struct Shear {
    axes: [usize; 3],
    origin: DVec3,
    /// The direction's first two coordinates over its last, and one over its last.
    slopes: DVec3,
}

impl Shear {
    #[inline(always)]
    pub fn new(origin: DVec3, direction: DVec3) -> Self {
        let main = direction.abs().max_position();
        let axes = [[1, 2, 0], [2, 0, 1], [0, 1, 2]][main];
        let turn = |v: [f64; 3]| DVec3::new(v[axes[0]], v[axes[1]], v[axes[2]]);
        let direction = turn(direction.into());
        Self { axes, origin: turn(origin.into()), slopes: direction.with_z(1.0) / direction.z }
    }

    /// A bit for each triangle of a packet that the ray's line may cross: the first half of
    /// [`Self::cross`], with the very same arithmetic.
    #[inline(always)]
    pub fn may_cross<S: Simd, T: Copy + Into<f64>>(&self, simd: S, packet: &Packet<T>) -> u64 {
        let [ax, ay] = self.shear_corner(simd, packet, 0);
        let [bx, by] = self.shear_corner(simd, packet, 1);
        let [cx, cy] = self.shear_corner(simd, packet, 2);
        let (u, v, w) = (bx * cy - by * cx, cx * ay - cy * ax, ax * by - ay * bx);
        (u.min(v).min(w).simd_ge(0.0) | u.max(v).max(w).simd_le(0.0)).to_bitmask()
    }

    #[inline(always)]
    fn shear_corner<S: Simd, T: Copy + Into<f64>>(
        &self,
        simd: S,
        packet: &Packet<T>,
        corner: usize,
    ) -> [f64x4<S>; 2] {
        let [x, y, z] = self.axes;
        let z = widen(simd, packet[z][corner]) - self.origin.z;
        [
            widen(simd, packet[x][corner]) - self.origin.x - z * self.slopes.x,
            widen(simd, packet[y][corner]) - self.origin.y - z * self.slopes.y,
        ]
    }

    /// Where the ray's line crosses one triangle of a packet, from either side, edges included.
    #[inline(always)]
    pub fn cross<T: Copy + Into<f64>>(&self, packet: &Packet<T>, lane: usize) -> Option<Contact> {
        let corner = |corner: usize| {
            let along = |axis: usize| packet[self.axes[axis]][corner][lane].into();
            let point = DVec3::new(along(0), along(1), along(2)) - self.origin;
            (point.truncate() - self.slopes.truncate() * point.z, point.z)
        };
        let ((a, a_height), (b, b_height), (c, c_height)) = (corner(0), corner(1), corner(2));
        let areas = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        let (area, on_boundary) = (areas.element_sum(), areas.cmpeq(DVec3::ZERO).any());
        let inside = areas.cmpge(DVec3::ZERO).all() || areas.cmple(DVec3::ZERO).all();
        // Seen edge on, a triangle's areas are all rounding, wherever the ray passes.
        let near = || a.min(b).min(c).max_element() <= 0.0 && a.max(b).max(c).min_element() >= 0.0;
        if !inside || area == 0.0 || on_boundary && !near() {
            return None;
        }
        let weights = areas / area;
        let parameter = weights.dot(DVec3::new(a_height, b_height, c_height)) * self.slopes.z;
        Some(Contact {
            parameter,
            weights,
            front: (area < 0.0) == (self.slopes.z > 0.0),
            on_boundary,
        })
    }
}

#[inline(always)]
fn widen<S: Simd, T: Copy + Into<f64>>(simd: S, [a, b, c, d]: [T; 4]) -> f64x4<S> {
    f64x4::load_array(simd, [a.into(), b.into(), c.into(), d.into()])
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::geometry::simd_levels;

    #[test]
    fn sifting_keeps_just_what_its_scalar_twin_crosses_at_every_level() {
        let mut random = fastrand::Rng::with_seed(5);
        let mut number = || random.f64() * 2.0 - 1.0;
        for _ in 0..2000 {
            let packet: Packet<f64> =
                [(); 3].map(|()| [(); 3].map(|()| [number(), number(), number(), f64::NAN]));
            let [origin, direction] = [(); 2].map(|()| DVec3::new(number(), number(), number()));
            let shear = Shear::new(origin / 4.0, direction);
            let expected: u64 =
                (0..4).map(|lane| u64::from(shear.cross(&packet, lane).is_some()) << lane).sum();
            for level in simd_levels() {
                assert_eq!(
                    dispatch!(level, simd => shear.may_cross(simd, &packet)),
                    expected,
                    "{level:?}"
                );
            }
        }
    }
}
