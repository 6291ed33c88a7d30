//! What a pass asks of an engine.

use glam::{DMat4, DVec4};

use super::Slots;
use crate::depth::DepthRange;
use crate::geometry::volume::Volume;
use crate::{Culling, Geometry, Result, Winding};

/// Finds the depths of slots, at once or by the end of the pass.
pub(crate) trait Backend {
    /// Starts a pass, forgetting any that was abandoned.
    fn begin(&mut self) -> Result<()> {
        Ok(())
    }

    /// Takes a draw of the current slot, whose bounds may meet the volume.
    fn draw(&mut self, geometry: &Geometry<'_>, state: &DrawState, slots: &mut Slots)
    -> Result<()>;

    /// Gives the slots all the depths that it still owes them.
    fn finish(&mut self, _slots: &mut Slots) -> Result<()> {
        Ok(())
    }
}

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

    /// Whether face culling removes a triangle.
    #[inline]
    pub fn culls(&self, triangle: [DVec4; 3]) -> bool {
        self.culling != Culling::None
            && self.culling.removes(self.front_face.is_front(&self.volume.to_clip, triangle))
    }
}
