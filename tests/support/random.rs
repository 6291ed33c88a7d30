//! Seeded random numbers and vectors.

use glpick::glam::{DQuat, DVec3};

/// The same seed gives the same sequence everywhere.
pub struct Random(fastrand::Rng);

impl Random {
    /// Starts the sequence for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.f64()
    }

    /// A whole number less than `limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.u32(..limit)
    }

    /// True once in `times`.
    pub fn one_in(&mut self, times: u32) -> bool {
        self.below(times) == 0
    }

    /// One of `choices`.
    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// A point of the cube that extends `reach` each way from the origin.
    pub fn point(&mut self, reach: f64) -> DVec3 {
        DVec3::from_array(std::array::from_fn(|_| self.between(-reach, reach)))
    }

    /// A turn about some axis.
    pub fn rotation(&mut self) -> DQuat {
        DQuat::from_scaled_axis(self.point(std::f64::consts::PI))
    }
}

/// How many cases a seeded test runs: `count`, times `GLPICK_TEST_SCALE` for a long run by hand.
pub fn scaled(count: u64) -> u64 {
    let scale = std::env::var("GLPICK_TEST_SCALE");
    count * scale.map_or(1, |scale| scale.parse().expect("GLPICK_TEST_SCALE is a whole number"))
}
