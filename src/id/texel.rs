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

    /// Whether this lies in front of another or on it. An edge and its face are sampled at
    /// slightly different places, so "on" allows for a pixel's worth of slope.
    pub fn reaches(&self, other: &Self) -> bool {
        let rounding = other.closeness * 16.0 * f32::EPSILON;
        // Seen nearly edge on, a sliver's slope says nothing of how deep the sliver is.
        let slope = self.slope.max(other.slope).max(0.0).min(other.closeness / 32.0);
        self.closeness + slope + rounding >= other.closeness
    }
}

/// Converts a window depth to a closeness, or a closeness to a window depth.
pub(super) fn flip_depth(value: f64, greater_is_nearer: bool) -> f64 {
    if greater_is_nearer { value } else { 1.0 - value }
}
