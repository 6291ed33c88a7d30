//! What a pixel of an ID image holds.

use bytemuck::{Pod, Zeroable};

/// One pixel, as `shaders/id.frag.glsl` writes it.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct IdTexel {
    /// Which draw and instance, by the [`Legend`](super::legend::Legend). Zero is the background,
    /// so no name is taken for it.
    pub id: u32,
    /// The window depth, turned so that greater is nearer. Most of a scene then lies near zero,
    /// where a float has the most digits.
    pub closeness: f32,
    /// Which point, segment or triangle of the draw, or all ones if that is not known.
    pub primitive: u32,
    /// How much the closeness changes from here to the next pixel.
    pub slope: f32,
}

impl IdTexel {
    pub fn is_background(&self) -> bool {
        self.id == 0
    }

    /// Whether this lies in front of another or on it. A line or a point fills a pixel from up to
    /// half a pixel away, so "on" allows for that much of the other's slope. Its own slope does not
    /// count: that would let a line which runs away from the eye show through what covers it.
    pub fn reaches(&self, other: &Self) -> bool {
        /// Half a pixel, and the rasterizer's rounding.
        const REACH: f32 = 0.5 + 1.0 / 16.0;
        let rounding = other.closeness * 16.0 * f32::EPSILON;
        // Seen nearly edge on, a sliver's slope says nothing of how deep the sliver is.
        let slope = (other.slope * REACH).max(0.0).min(other.closeness / 32.0);
        self.closeness + slope + rounding >= other.closeness
    }

    /// This texel in place of one that it [reaches](Self::reaches). It keeps the greater slope, so
    /// that a vertex shows on an edge wherever it would on the edge's face.
    pub fn upon(self, other: &Self) -> Self {
        Self { slope: self.slope.max(other.slope), ..self }
    }
}

/// Converts a window depth to a closeness, or a closeness to a window depth.
pub(super) fn flip_depth(value: f64, greater_is_nearer: bool) -> f64 {
    if greater_is_nearer { value } else { 1.0 - value }
}
