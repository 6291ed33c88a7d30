//! Rays.

use glam::DVec3;

use crate::{Error, Result};

/// A half-line in world space: an origin and a direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    origin: DVec3,
    direction: DVec3,
}

impl Ray {
    /// Makes a ray. The direction is not normalized, and may have any length from 10⁻⁷⁰ to 10⁷⁰.
    /// Fails if its length is outside that range, or if a number is not finite.
    #[inline]
    pub fn new(origin: impl Into<DVec3>, direction: impl Into<DVec3>) -> Result<Self> {
        let (origin, direction) = (origin.into(), direction.into());
        Error::check_finite("the ray's origin", origin.is_finite())?;
        Error::check_finite("the ray's direction", direction.is_finite())?;
        if direction == DVec3::ZERO {
            return Err(Error::ZeroDirection);
        }
        // Intersections multiply four lengths together, which must stay within `f64`.
        if !(1e-70..=1e70).contains(&direction.length()) {
            return Err(Error::Unsupported(
                "a ray direction shorter than 1e-70 or longer than 1e70",
            ));
        }
        Ok(Self { origin, direction })
    }

    /// The point where the ray starts.
    pub fn origin(&self) -> DVec3 {
        self.origin
    }

    /// The direction, with the length that it was given.
    pub fn direction(&self) -> DVec3 {
        self.direction
    }

    /// The point `origin + parameter * direction`.
    pub fn at(&self, parameter: f64) -> DVec3 {
        self.origin + self.direction * parameter
    }
}
