//! What a pass asks of a picker.

use super::Slots;
use crate::geometry::draw_state::DrawState;
use crate::host::HostDraw;
use crate::region::Area;
use crate::screen::Rect;
use crate::{Geometry, Hits, Result, View};

/// Finds the depths of slots, at once or by the end of the pass.
pub(crate) trait Backend {
    /// Starts a pass, forgetting any that was abandoned. Returns the rectangle that the volume of
    /// its draws is to span, or `None` if nothing can be hit.
    fn begin(&mut self, _view: &View, area: &Area) -> Result<Option<Rect>> {
        Ok(area.frame())
    }

    /// Learns the view of the draws that follow.
    fn set_view(&mut self, _view: &View) {}

    /// Takes a draw of the current slot, whose bounds may meet the volume.
    fn draw(&mut self, geometry: &Geometry<'_>, state: &DrawState, slots: &mut Slots)
    -> Result<()>;

    /// Itself, if it can draw with a host's shaders. If not, it gets their output as geometry.
    fn rasterizer(&mut self) -> Option<&mut dyn Rasterizer> {
        None
    }

    /// Gives the slots the depths of the draws so far, if it has put that work off.
    fn resolve(&mut self, _slots: &mut Slots) -> Result<()> {
        Ok(())
    }

    /// Does the work that it has put off, and gives the hits.
    fn finish(&mut self, slots: Slots) -> Result<Hits> {
        Ok(slots.into_hits())
    }
}

/// A backend that makes pixels.
pub(crate) trait Rasterizer {
    /// Takes a checked draw that is not empty. The state's volume is in the host's clip space.
    fn draw_host(
        &mut self,
        draw: &HostDraw<'_>,
        state: &DrawState,
        slots: &mut Slots,
    ) -> Result<()>;
}
