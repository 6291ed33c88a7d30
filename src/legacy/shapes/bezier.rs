//! Bézier curves and patches, as evaluator maps hold them.

use glam::{DVec3, DVec4, Vec4Swizzles};

use crate::legacy::MAX_EVAL_ORDER;

type Weights = [f64; MAX_EVAL_ORDER];

/// One parameter of a patch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    pub domain: [f64; 2],
    pub order: usize,
}

impl Axis {
    /// The parameter of a patch that does not depend on it.
    pub const CONSTANT: Self = Self { domain: [0.0, 1.0], order: 1 };

    /// The Bernstein polynomials of some order at `at`.
    fn basis(&self, order: usize, at: f64) -> Weights {
        let [start, end] = self.domain;
        let t = (at - start) / (end - start);
        let mut weights = [0.0; MAX_EVAL_ORDER];
        weights[0] = if order > 0 { 1.0 } else { 0.0 };
        for degree in 1..order {
            for i in (1..=degree).rev() {
                weights[i] = weights[i] * (1.0 - t) + weights[i - 1] * t;
            }
            weights[0] *= 1.0 - t;
        }
        weights
    }

    fn weights(&self, at: f64) -> Weights {
        self.basis(self.order, at)
    }

    /// The derivatives of the weights.
    fn slopes(&self, at: f64) -> Weights {
        let lower = self.basis(self.order - 1, at);
        let scale = (self.order - 1) as f64 / (self.domain[1] - self.domain[0]);
        std::array::from_fn(|i| scale * (i.checked_sub(1).map_or(0.0, |i| lower[i]) - lower[i]))
    }
}

/// A patch over u and v. A curve is one that is constant in v.
#[derive(Clone, Debug)]
pub(crate) struct Patch {
    pub axes: [Axis; 2],
    /// The control points, with v running fastest.
    pub points: Vec<DVec4>,
}

impl Patch {
    pub fn constant(value: DVec4) -> Self {
        Self { axes: [Axis::CONSTANT; 2], points: vec![value] }
    }

    pub fn at(&self, [u, v]: [f64; 2]) -> DVec4 {
        self.blend(&self.axes[0].weights(u), &self.axes[1].weights(v))
    }

    /// The unit normal of the surface of homogeneous points, or zero where it has none.
    pub fn normal(&self, [u, v]: [f64; 2]) -> DVec3 {
        let (along_u, along_v) = (self.axes[0].weights(u), self.axes[1].weights(v));
        let point = self.blend(&along_u, &along_v);
        // The quotient rule, less the division by w², which changes no direction.
        let tangent = |slope: DVec4| slope.xyz() * point.w - point.xyz() * slope.w;
        tangent(self.blend(&self.axes[0].slopes(u), &along_v))
            .cross(tangent(self.blend(&along_u, &self.axes[1].slopes(v))))
            .normalize_or_zero()
    }

    fn blend(&self, along_u: &Weights, along_v: &Weights) -> DVec4 {
        let blend_row =
            |row: &[DVec4]| row.iter().zip(along_v).map(|(p, w)| *p * *w).sum::<DVec4>();
        let rows = self.points.chunks_exact(self.axes[1].order);
        rows.zip(along_u).map(|(row, weight)| blend_row(row) * *weight).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_normal_of_a_rational_cylinder_points_away_from_its_axis() {
        let weight = std::f64::consts::FRAC_1_SQRT_2;
        let arc = [(1.0, 0.0, 1.0), (1.0, 1.0, weight), (0.0, 1.0, 1.0)];
        let points = arc.map(|(x, y, w)| [0.0, 3.0].map(|z| DVec4::new(x, y, z, 1.0) * w));
        let axes = [Axis { domain: [2.0, 4.0], order: 3 }, Axis { domain: [0.0, 1.0], order: 2 }];
        let cylinder = Patch { axes, points: points.concat() };
        for at in [[2.0, 0.0], [2.7, 0.4], [4.0, 1.0]] {
            let point = cylinder.at(at);
            let outward = (point.xy() / point.w).extend(0.0);
            assert!(cylinder.normal(at).abs_diff_eq(outward, 1e-12), "at {at:?}");
        }
    }
}
