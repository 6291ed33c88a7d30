//! Several rays laid out for SIMD, a lane to each.

use fearless_simd::mask32x16;
use fearless_simd::prelude::*;
use glam::{DAffine3, DVec3};

/// The most rays that a bundle holds.
pub const BUNDLE: usize = 16;

/// A value for each ray of a bundle.
pub type PerRay<T> = [T; BUNDLE];

/// Some of a bundle's rays, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaySet(pub u32);

impl RaySet {
    /// The rays for which a condition holds.
    #[inline(always)]
    pub fn of(holds: impl Fn(usize) -> bool) -> Self {
        Self((0..BUNDLE).fold(0, |set, ray| set | u32::from(holds(ray)) << ray))
    }

    #[inline(always)]
    pub fn of_mask<S: Simd>(mask: mask32x16<S>) -> Self {
        Self(mask.to_bitmask() as u32)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn contains(self, ray: usize) -> bool {
        self.0 >> ray & 1 != 0
    }

    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize % BUNDLE)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..BUNDLE).filter(move |&ray| self.contains(ray))
    }
}

impl std::ops::BitAnd for RaySet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::Not for RaySet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0 ^ ((1 << BUNDLE) - 1))
    }
}

/// The origins and directions of some rays, by axis.
#[derive(Clone, Debug, Default)]
#[repr(C, align(64))]
pub struct Bundle {
    pub origins: [PerRay<f64>; 3],
    pub directions: [PerRay<f64>; 3],
}

impl Bundle {
    /// Gathers the origin and direction of each ray.
    #[inline(always)]
    pub fn from_fn(ray_at: impl Fn(usize) -> (DVec3, DVec3)) -> Self {
        let mut bundle = Self::default();
        for ray in 0..BUNDLE {
            let (origin, direction) = ray_at(ray);
            for axis in 0..3 {
                bundle.origins[axis][ray] = origin[axis];
                bundle.directions[axis][ray] = direction[axis];
            }
        }
        bundle
    }

    /// The same rays in another space.
    #[inline(always)]
    pub fn transformed(&self, matrix: &DAffine3) -> Self {
        Self::from_fn(
            #[inline(always)]
            |ray| {
                let (origin, direction) = self.get(ray);
                (matrix.transform_point3(origin), matrix.transform_vector3(direction))
            },
        )
    }

    /// The origin and direction of one ray.
    #[inline(always)]
    pub fn get(&self, ray: usize) -> (DVec3, DVec3) {
        let vector = |[x, y, z]: &[PerRay<f64>; 3]| DVec3::new(x[ray], y[ray], z[ray]);
        (vector(&self.origins), vector(&self.directions))
    }
}
