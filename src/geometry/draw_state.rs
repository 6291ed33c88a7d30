//! The state under which something is drawn.

use glam::{DMat4, DVec4};

use super::clip::Clipper;
use super::facing::{Culling, Winding};
use super::volume::Volume;
use crate::depth::DepthRange;

/// All the state that decides whether a primitive hits, and at what depth.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DrawState {
    pub volume: Volume,
    pub depth_range: DepthRange,
    pub culling: Culling,
    pub front_face: Winding,
}

impl DrawState {
    pub fn new(volume: Volume) -> Self {
        Self {
            volume,
            depth_range: DepthRange::FULL,
            culling: Culling::default(),
            front_face: Winding::default(),
        }
    }

    /// The same state in the space of an object that `model` places.
    #[inline]
    pub fn seen_from(&self, model: &DMat4) -> Self {
        Self { volume: self.volume.seen_from(model), ..*self }
    }

    /// What culling and clipping leave of a primitive with `count` corners, in clip space.
    #[inline(always)]
    pub fn cull_and_clip<'c>(
        &self,
        clipper: &'c mut Clipper,
        corners: [DVec4; 3],
        count: usize,
    ) -> &'c [DVec4] {
        if self.culls_primitive(corners, count) {
            &[]
        } else {
            clipper.clip_for_pick(&self.volume, &corners[..count])
        }
    }

    /// Whether face culling removes a primitive with `count` corners.
    #[inline]
    pub fn culls_primitive(&self, corners: [DVec4; 3], count: usize) -> bool {
        count == 3 && self.culls(corners)
    }

    /// Whether face culling removes a triangle.
    #[inline]
    pub fn culls(&self, triangle: [DVec4; 3]) -> bool {
        self.culling != Culling::None
            && self.culling.removes(self.front_face.is_front(&self.volume.to_clip, triangle))
    }
}
