//! The watertight ray–triangle test of Woop, Benthin and Wald, in `f64`.
//!
//! After a shear that turns the ray into an axis, two triangles compute the same number for the
//! edge that they share, so no ray passes between them.

use std::hint::select_unpredictable;

use fearless_simd::f64x4;
use fearless_simd::prelude::*;
use glam::DVec3;

use super::bundle::{BUNDLE, Bundle, PerRay, RaySet};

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
    axes: [Axis; 3],
    origin: DVec3,
    /// The direction's first two coordinates over its last, and one over its last.
    slopes: DVec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Axis {
    X,
    Y,
    Z,
}

impl Axis {
    /// The first of those along which a direction is longest.
    #[inline(always)]
    fn main(direction: DVec3) -> Self {
        let DVec3 { x, y, z } = direction.abs();
        let x_or_y = select_unpredictable(y > x, Self::Y, Self::X);
        select_unpredictable((z > x) & (z > y), Self::Z, x_or_y)
    }
}

impl Shear {
    #[inline(always)]
    pub fn new(origin: DVec3, direction: DVec3) -> Self {
        let main = Axis::main(direction);
        let direction = DVec3::from_array(turn(main, direction.into()));
        Self {
            axes: turn(main, [Axis::X, Axis::Y, Axis::Z]),
            origin: turn(main, origin.into()).into(),
            slopes: direction.with_z(1.0) / direction.z,
        }
    }

    /// A bit for each triangle of a packet that the ray's line may cross: the first half of
    /// [`Self::cross`], with the very same arithmetic.
    #[inline(always)]
    pub fn may_cross<S: Simd, T: Copy + Into<f64>>(&self, simd: S, packet: &Packet<T>) -> u64 {
        surround_origin(
            self.shear_corner(simd, packet, 0),
            self.shear_corner(simd, packet, 1),
            self.shear_corner(simd, packet, 2),
        )
    }

    #[inline(always)]
    fn shear_corner<S: Simd, T: Copy + Into<f64>>(
        &self,
        simd: S,
        packet: &Packet<T>,
        corner: usize,
    ) -> [f64x4<S>; 2] {
        let [x, y, z] = self.axes;
        let z = widen(simd, packet[z as usize][corner]) - self.origin.z;
        [
            widen(simd, packet[x as usize][corner]) - self.origin.x - z * self.slopes.x,
            widen(simd, packet[y as usize][corner]) - self.origin.y - z * self.slopes.y,
        ]
    }

    /// Where the ray's line crosses one triangle of a packet, from either side, edges included.
    #[inline(always)]
    pub fn cross<T: Copy + Into<f64>>(&self, packet: &Packet<T>, lane: usize) -> Option<Contact> {
        let corner = |corner: usize| {
            let along = |axis: usize| packet[self.axes[axis] as usize][corner][lane].into();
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

/// The [`Shear`]s of those rays of a bundle that have one main axis, field by field.
#[repr(C, align(64))]
pub struct Shears {
    origins: [PerRay<f64>; 3],
    slopes: [PerRay<f64>; 3],
    axes: [Axis; 3],
}

impl Shears {
    /// Takes from `rays` the first, and all the others that have its main axis.
    #[inline(always)]
    pub fn take(bundle: &Bundle, rays: &mut RaySet) -> Option<(Self, RaySet)> {
        let main_of = |ray: usize| Axis::main(bundle.get(ray).1);
        let main = main_of(rays.first()?);
        let alike = *rays & RaySet::of(|ray| main_of(ray) == main);
        *rays = *rays & !alike;
        let axes = turn(main, [Axis::X, Axis::Y, Axis::Z]);
        let [x, y, z] = axes.map(|axis| axis as usize);
        let (origins, directions) = (&bundle.origins, &bundle.directions);
        let mut slopes = [directions[x], directions[y], [1.0; BUNDLE]];
        for slopes in &mut slopes {
            for ray in 0..BUNDLE {
                slopes[ray] /= directions[z][ray];
            }
        }
        Some((Self { origins: [origins[x], origins[y], origins[z]], slopes, axes }, alike))
    }

    #[inline(always)]
    pub fn get(&self, ray: usize) -> Shear {
        let vector = |[x, y, z]: &[PerRay<f64>; 3]| DVec3::new(x[ray], y[ray], z[ray]);
        Shear { axes: self.axes, origin: vector(&self.origins), slopes: vector(&self.slopes) }
    }

    /// As [`Shear::may_cross`], with a lane for each ray instead of each triangle. The answer has
    /// [`BUNDLE`] bits for each triangle.
    #[inline(always)]
    pub fn may_cross<S: Simd, T: Copy + Into<f64>>(
        &self,
        simd: S,
        packet: &Packet<T>,
        rays: RaySet,
    ) -> u64 {
        let mut turned: Packet<f64> = Packet::default();
        for (turned, axis) in turned.iter_mut().zip(self.axes) {
            for corner in 0..3 {
                turned[corner] = widen(simd, packet[axis as usize][corner]).to_array();
            }
        }
        // Broadcasting a coordinate from memory is free, and from a register it takes a shuffle.
        let turned = std::hint::black_box(&turned);
        let (lanes, mut left, mut pairs) = (S::f64s::LEN, rays, 0);
        while let Some(ray) = left.first() {
            let first = ray / lanes * lanes;
            left.0 &= u32::MAX << (first + lanes);
            for triangle in 0..4 {
                let crossing = surround_origin(
                    self.shear_corner(simd, first, turned, 0, triangle),
                    self.shear_corner(simd, first, turned, 1, triangle),
                    self.shear_corner(simd, first, turned, 2, triangle),
                );
                pairs |= (crossing << first & u64::from(rays.0)) << (BUNDLE * triangle);
            }
        }
        pairs
    }

    /// One corner of one triangle, as the rays from `first` on see it.
    #[inline(always)]
    fn shear_corner<S: Simd>(
        &self,
        simd: S,
        first: usize,
        [x, y, z]: &Packet<f64>,
        corner: usize,
        triangle: usize,
    ) -> [S::f64s; 2] {
        let z = S::f64s::splat(simd, z[corner][triangle]) - load(simd, &self.origins[2], first);
        let x = S::f64s::splat(simd, x[corner][triangle]) - load(simd, &self.origins[0], first);
        let y = S::f64s::splat(simd, y[corner][triangle]) - load(simd, &self.origins[1], first);
        [x - z * load(simd, &self.slopes[0], first), y - z * load(simd, &self.slopes[1], first)]
    }
}

/// A bit for each lane whose sheared triangle has the origin on the same side of all its edges.
#[inline(always)]
fn surround_origin<S: Simd, V: SimdFloat<S, Element = f64>>(
    [ax, ay]: [V; 2],
    [bx, by]: [V; 2],
    [cx, cy]: [V; 2],
) -> u64 {
    let (u, v, w) = (bx * cy - by * cx, cx * ay - cy * ax, ax * by - ay * bx);
    (u.min(v).min(w).simd_ge(0.0) | u.max(v).max(w).simd_le(0.0)).to_bitmask()
}

#[inline(always)]
fn load<S: Simd>(simd: S, values: &PerRay<f64>, first: usize) -> S::f64s {
    S::f64s::from_slice(simd, &values[first..][..S::f64s::LEN])
}

/// Rotates a value for each axis so that the main one's comes last.
#[inline(always)]
fn turn<T: Copy>(main: Axis, [x, y, z]: [T; 3]) -> [T; 3] {
    let choose = |if_x, if_y, if_z| {
        let x_or_y = select_unpredictable(main == Axis::Y, if_y, if_x);
        select_unpredictable(main == Axis::Z, if_z, x_or_y)
    };
    [choose(y, z, x), choose(z, x, y), choose(x, y, z)]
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
