//! Axis-aligned boxes.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use glam::{BVec3, DMat4, DVec3, DVec4, Vec4Swizzles};

/// An axis-aligned box. Points on its faces count as inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The corner where every coordinate is least.
    pub min: DVec3,
    /// The corner where every coordinate is greatest.
    pub max: DVec3,
}

/// How much of a box or a primitive lies in some region. The lesser of two is what holds for the
/// intersection of their regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Overlap {
    None,
    /// Some of it, or any amount if the test cannot tell.
    Part,
    Whole,
}

impl Overlap {
    #[inline(always)]
    pub fn of(is_outside: bool, is_inside: bool) -> Self {
        match (is_outside, is_inside) {
            (true, _) => Self::None,
            (false, true) => Self::Whole,
            (false, false) => Self::Part,
        }
    }
}

impl Bounds {
    /// The box that holds nothing.
    pub const EMPTY: Self = Self { min: DVec3::INFINITY, max: DVec3::NEG_INFINITY };
    pub(crate) const EVERYTHING: Self = Self { min: DVec3::NEG_INFINITY, max: DVec3::INFINITY };

    /// The smallest box that holds all of the points.
    #[inline]
    pub fn of(points: impl IntoIterator<Item = DVec3>) -> Self {
        points
            .into_iter()
            .fold(Self::EMPTY, |bounds, point| bounds.union(&Self { min: point, max: point }))
    }

    /// Whether the box holds no points.
    pub fn is_empty(&self) -> bool {
        self.min.x > self.max.x
    }

    /// The centre of the box.
    pub fn centre(&self) -> DVec3 {
        self.min.midpoint(self.max)
    }

    /// The length of the box along each axis.
    pub fn size(&self) -> DVec3 {
        self.max - self.min
    }

    /// The eight corners. Bits 0, 1 and 2 of a corner's index are set where its x, y and z come
    /// from `max`.
    pub fn corners(&self) -> [DVec3; 8] {
        std::array::from_fn(|n| {
            DVec3::select(BVec3::new(n & 1 != 0, n & 2 != 0, n & 4 != 0), self.max, self.min)
        })
    }

    /// The smallest box that holds both boxes.
    #[inline]
    pub fn union(&self, other: &Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Whether two boxes share a point.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    pub(crate) fn is_finite(&self) -> bool {
        self.size().is_finite()
    }

    /// The distance from a point to the box, which is zero within it.
    #[inline]
    pub(crate) fn distance_to(&self, point: DVec3) -> f64 {
        (self.min - point).max(point - self.max).max(DVec3::ZERO).length()
    }

    /// How much of the box lies on the side of a plane that it keeps.
    #[inline]
    pub(crate) fn kept_by(&self, plane: DVec4) -> Overlap {
        let (centre, half) = (self.centre().extend(1.0), (self.size() / 2.0).extend(0.0));
        let middle = plane.dot(centre);
        let reach = plane.abs().dot(half + (centre.abs() + half) * super::volume::SLACK);
        Overlap::of(middle < -reach, middle > reach)
    }

    pub(crate) fn grown(&self, by: f64) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// The least box that holds this one under a matrix.
    pub(crate) fn transformed(&self, matrix: &DMat4) -> Self {
        let mut bounds = Self::EMPTY;
        if !self.is_empty() {
            self.corners()
                .into_iter()
                .for_each(|corner| bounds.include(*matrix * corner.extend(1.0)));
        }
        bounds
    }

    /// Grows to hold a finite homogeneous point. With a w of zero or less, the primitives that
    /// use the point pass through infinity, and no box holds them.
    pub(crate) fn include(&mut self, point: DVec4) {
        *self = if point.w > 0.0 {
            let point = if point.w == 1.0 { point.xyz() } else { point.xyz() / point.w };
            Self { min: self.min.min(point), max: self.max.max(point) }
        } else {
            Self::EVERYTHING
        };
    }

    /// The bounds of packed x, y, z coordinates, or `None` if one of them may not be finite.
    pub(crate) fn of_packed(level: Level, coordinates: &[f32]) -> Option<Self> {
        dispatch!(level, simd => packed_bounds(simd, coordinates))
    }
}

/// Bounds in the making, with no branch for each point, of points that are finite and have a w of 1.
pub(crate) struct PlainBounds {
    bounds: Bounds,
    /// Not finite if some coordinate is not.
    sum: DVec3,
    /// The bits in which some w differs from 1.
    odd_bits: u64,
}

impl PlainBounds {
    pub const NONE: Self = Self { bounds: Bounds::EMPTY, sum: DVec3::ZERO, odd_bits: 0 };

    #[inline(always)]
    pub fn include(&mut self, point: DVec4) {
        self.bounds = self.bounds.union(&Bounds { min: point.xyz(), max: point.xyz() });
        self.sum += point.xyz();
        self.odd_bits |= point.w.to_bits() ^ 1f64.to_bits();
    }

    /// `None` if some point may be non-finite, or has a w other than 1.
    #[inline(always)]
    pub fn bounds(&self) -> Option<Bounds> {
        (self.odd_bits == 0 && self.sum.is_finite()).then_some(self.bounds)
    }
}

/// Three vectors hold a whole number of points, so each lane meets one axis only, and the
/// coordinates need no shuffling until the end.
#[inline(always)]
fn packed_bounds<S: Simd>(simd: S, coordinates: &[f32]) -> Option<Bounds> {
    let lanes = S::f32s::LEN;
    // The last block may overlap the one before it; seeing a point twice does no harm.
    let last = coordinates.len().checked_sub(3 * lanes)?;
    let mut min = [S::f32s::splat(simd, f32::INFINITY); 3];
    let mut max = [S::f32s::splat(simd, f32::NEG_INFINITY); 3];
    let mut sum = [S::f32s::splat(simd, 0.0); 3];
    let mut start = 0;
    while start < coordinates.len() {
        let block = &coordinates[start.min(last)..][..3 * lanes];
        for part in 0..3 {
            let values = S::f32s::from_slice(simd, &block[part * lanes..][..lanes]);
            min[part] = min[part].min(values);
            max[part] = max[part].max(values);
            sum[part] += values;
        }
        start += 3 * lanes;
    }
    if !(sum[0] + sum[1] + sum[2]).reduce_sum().is_finite() {
        return None;
    }
    let mut bounds = Bounds::EMPTY;
    for axis in 0..3 {
        let (mut low, mut high) = (min[0], max[0]);
        for part in 0..3 {
            let axes = S::f32s::from_fn(simd, |lane| ((part * lanes + lane) % 3) as f32);
            let wanted = axes.simd_eq(axis as f32);
            low = wanted.select(min[part], low);
            high = wanted.select(max[part], high);
        }
        bounds.min[axis] = low.reduce_min().into();
        bounds.max[axis] = high.reduce_max().into();
    }
    Some(bounds)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::simd_levels;

    #[test]
    fn packed_bounds_equal_their_scalar_twin_at_every_level() {
        let mut random = fastrand::Rng::with_seed(1);
        for points in 16..100 {
            let mut packed: Vec<f32> =
                (0..3 * points).map(|at| random.f32() + (at % 3) as f32 * 5.0).collect();
            let mut expected = Bounds::EMPTY;
            for point in packed.chunks(3) {
                expected.include(glam::Vec3::from_slice(point).as_dvec3().extend(1.0));
            }
            for level in simd_levels() {
                assert_eq!(Bounds::of_packed(level, &packed), Some(expected), "{level:?}");
            }
            packed[random.usize(..3 * points)] = f32::NAN;
            for level in simd_levels() {
                assert_eq!(Bounds::of_packed(level, &packed), None, "{level:?}");
            }
        }
    }
}
