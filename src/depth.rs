//! Window depths, and the conventions that lead to them.

use glam::{DMat4, DVec4};

/// A window depth: what the depth buffer would hold, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Depth(pub f64);

impl Depth {
    /// The depth as a hit record holds it: times 2³² − 1, rounded to nearest.
    pub fn word(self) -> u32 {
        // A depth of one half, where all flat drawings lie, falls exactly between two words.
        // The nudge keeps the last bit of an f64 from deciding, so equal depths give equal words.
        const NUDGE: f64 = 1.0 / 4096.0;
        (self.0 * f64::from(u32::MAX) + (0.5 + NUDGE)) as u32
    }

    /// The depth that a hit record's word stands for.
    pub fn from_word(word: u32) -> Self {
        Self(f64::from(word) / f64::from(u32::MAX))
    }
}

/// The range of clip-space z/w between a projection's near and far planes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClipDepth {
    /// From −1 to 1: OpenGL's default.
    #[default]
    NegativeOneToOne,
    /// From 0 to 1: `glClipControl` with `GL_ZERO_TO_ONE`.
    ZeroToOne,
}

impl ClipDepth {
    /// Makes a projection of this kind keep z/w from 0 to 1, as all of glpick's clipping does.
    pub(crate) fn normalize(self, projection: DMat4) -> DMat4 {
        let halve = |column: DVec4| column.with_z((column.z + column.w) / 2.0);
        match self {
            Self::ZeroToOne => projection,
            Self::NegativeOneToOne => DMat4::from_cols(
                halve(projection.x_axis),
                halve(projection.y_axis),
                halve(projection.z_axis),
                halve(projection.w_axis),
            ),
        }
    }

    /// The inverse of [`Self::normalize`].
    pub(crate) fn denormalize(self, projection: DMat4) -> DMat4 {
        let double = |column: DVec4| column.with_z(2.0 * column.z - column.w);
        match self {
            Self::ZeroToOne => projection,
            Self::NegativeOneToOne => DMat4::from_cols(
                double(projection.x_axis),
                double(projection.y_axis),
                double(projection.z_axis),
                double(projection.w_axis),
            ),
        }
    }
}

/// The arguments of `glDepthRange`: the window depths of z/w = 0 and of z/w = 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DepthRange {
    pub start: f64,
    pub end: f64,
}

impl DepthRange {
    pub const FULL: Self = Self { start: 0.0, end: 1.0 };

    pub fn clamped(start: f64, end: f64) -> Self {
        Self { start: start.clamp(0.0, 1.0), end: end.clamp(0.0, 1.0) }
    }

    pub fn apply(&self, z: f64) -> f64 {
        self.start + z * (self.end - self.start)
    }
}

/// The least and the greatest of some depths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DepthSpan {
    pub min: f64,
    pub max: f64,
}

impl Default for DepthSpan {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl DepthSpan {
    pub const EMPTY: Self = Self { min: f64::INFINITY, max: f64::NEG_INFINITY };

    pub fn is_empty(&self) -> bool {
        self.min > self.max
    }

    /// Widens the span to hold `depth`. A NaN changes nothing.
    #[inline]
    pub fn include(&mut self, depth: f64) {
        self.merge(Self { min: depth, max: depth });
    }

    #[inline]
    pub fn merge(&mut self, other: Self) {
        self.min = if other.min < self.min { other.min } else { self.min };
        self.max = if other.max > self.max { other.max } else { self.max };
    }

    /// The window depths of a span of z/w.
    pub fn in_window(self, range: DepthRange) -> Self {
        let mut window = Self::EMPTY;
        if !self.is_empty() {
            window.include(range.apply(self.min.clamp(0.0, 1.0)));
            window.include(range.apply(self.max.clamp(0.0, 1.0)));
        }
        window
    }
}
