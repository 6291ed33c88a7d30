//! Rays, and where they cross triangles.

use glam::DVec3;

use crate::{Error, Result};

/// A half-line in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    origin: DVec3,
    direction: DVec3,
}

impl Ray {
    /// Fails if a number is not finite or the direction is zero. The direction may be of any length.
    pub fn new(origin: impl Into<DVec3>, direction: impl Into<DVec3>) -> Result<Self> {
        let (origin, direction) = (origin.into(), direction.into());
        Error::check_finite("the ray's origin", origin.is_finite())?;
        Error::check_finite("the ray's direction", direction.is_finite())?;
        if direction == DVec3::ZERO {
            return Err(Error::ZeroDirection);
        }
        Ok(Self { origin, direction })
    }

    /// Where it starts.
    pub fn origin(&self) -> DVec3 {
        self.origin
    }

    /// Where it points, with the length that it was given.
    pub fn direction(&self) -> DVec3 {
        self.direction
    }

    /// The point `parameter` directions from the origin.
    pub fn at(&self, parameter: f64) -> DVec3 {
        self.origin + self.direction * parameter
    }

    /// The parameter at which the ray meets a triangle, from either side, edges included.
    ///
    /// This is the watertight test of Woop, Benthin and Wald: after a shear that turns the ray
    /// into an axis, two triangles compute the same number for the edge that they share.
    pub(crate) fn crossing(&self, triangle: [DVec3; 3]) -> Option<f64> {
        let along = self.direction.abs().max_position();
        let turn = |v: DVec3| DVec3::new(v[(along + 1) % 3], v[(along + 2) % 3], v[along]);
        let direction = turn(self.direction);
        let corners = triangle.map(|corner| turn(corner - self.origin));
        let shear = direction.truncate() / direction.z;
        let [a, b, c] = corners.map(|corner| corner.truncate() - shear * corner.z);
        // Seen edge on, a triangle's weights are all rounding, wherever the ray passes.
        if a.min(b).min(c).max_element() > 0.0 || a.max(b).max(c).min_element() < 0.0 {
            return None;
        }
        let weights = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        if weights.min_element() < 0.0 && weights.max_element() > 0.0 {
            return None;
        }
        let heights = DVec3::from_array(corners.map(|corner| corner.z));
        let parameter = weights.dot(heights) / (weights.element_sum() * direction.z);
        (parameter >= 0.0 && parameter.is_finite()).then_some(parameter)
    }
}
