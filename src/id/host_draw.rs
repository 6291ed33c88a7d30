//! A host's own draw in an ID image: one run of IDs, and one draw call for each tile.
//!
//! The draw is issued at once, since the host's uniforms will change.

use super::painter::Painter;
use crate::geometry::draw_state::DrawState;
use crate::host::{HostDraw, InstanceNames};
use crate::mesh::Faces;
use crate::pass::{Rasterizer, Slots};
use crate::{Error, Result};

impl Rasterizer for Painter {
    fn draw_host(
        &mut self,
        draw: &HostDraw<'_>,
        state: &DrawState,
        slots: &mut Slots,
    ) -> Result<()> {
        // What was drawn first wins a tie, so what is pooled cannot wait.
        self.flush(slots.stats()).inspect_err(|failure| slots.spoil(failure))?;
        let sheet = self.canvas.sheet(slots.rank())?;
        let state = DrawState { depth_range: self.closeness(state.depth_range), ..*state };
        let entry = self.legend.add(slots.current(), draw.instances, Faces::Even(1))?;
        entry.names = draw.names.clone();
        let drawn = self.gl.guarded(|gl| {
            draw.prepare(gl, &state, entry.first_id)?;
            self.canvas.paint(gl, sheet, |tile| {
                draw.rasterize(gl, &state, tile).map(|()| slots.stats().draw_calls += 1)
            })
        });
        // A refusal comes before the first tile. Anything else may leave half a draw in the image.
        drawn.inspect_err(|failure| {
            if !matches!(failure, Error::HostDraw(_)) {
                slots.spoil(failure);
            }
        })?;
        slots.stats().draws += 1;
        slots.stats().primitives += draw.primitive_count();
        if draw.names != InstanceNames::Shared {
            slots.close();
        }
        Ok(())
    }
}
