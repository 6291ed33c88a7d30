//! Numbers of about 106 bits, each the sum of two `f64`, for judging what `f64` has computed.

use std::ops::{Add, Mul, Neg, Sub};

/// A leading part, and what rounding it has left over.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wide(f64, f64);

impl Wide {
    /// The nearest `f64`.
    pub fn rounded(self) -> f64 {
        self.0
    }

    /// Exactly `a + b`.
    fn sum(a: f64, b: f64) -> Self {
        let sum = a + b;
        let b_taken = sum - a;
        Self(sum, (a - (sum - b_taken)) + (b - b_taken))
    }
}

impl From<f64> for Wide {
    fn from(number: f64) -> Self {
        Self(number, 0.0)
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let Self(sum, rest) = Self::sum(self.0, other.0);
        Self::sum(sum, rest + (self.1 + other.1))
    }
}

impl Neg for Wide {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl Sub for Wide {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(-other)
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let product = self.0 * other.0;
        let rest = self.0.mul_add(other.0, -product);
        Self::sum(product, rest + (self.0 * other.1 + self.1 * other.0))
    }
}

/// The dot product.
pub fn dot<const N: usize>(a: [Wide; N], b: [Wide; N]) -> Wide {
    (0..N).fold(Wide::default(), |sum, at| sum + a[at] * b[at])
}

/// The cross product.
pub fn cross(a: [Wide; 3], b: [Wide; 3]) -> [Wide; 3] {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
}
