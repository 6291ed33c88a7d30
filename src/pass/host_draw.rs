//! A host's own draw in a pass: rasterized if the picker can, and otherwise captured.

use super::{MAX_NAME_DEPTH, Pass};
use crate::geometry::draw_state::DrawState;
use crate::geometry::volume::Volume;
use crate::host::{Capture, HostDraw, InstanceNames};
use crate::{Error, Result};

impl Pass<'_> {
    /// Draws the host's own vertex array through the host's own shaders. The draw is issued at
    /// once, with the uniforms, textures and uniform buffers that are set now.
    /// [`glpick::host`](crate::host) has the contract.
    ///
    /// The pass's culling, layer and priority apply. The pass's clip planes cannot be applied, so
    /// the call fails if any are set. A draw that is refused leaves the pass as it was.
    pub fn draw_host(&mut self, draw: &HostDraw<'_>) -> Result<()> {
        draw.check()?;
        if !self.state.volume.cuts().is_empty() {
            return Err(Error::HostDraw(
                "the pass's clip planes cannot cut it: clear them, and call glpick_clip".into(),
            ));
        }
        if draw.names != InstanceNames::Shared && self.slots.names().len() == MAX_NAME_DEPTH {
            return Err(Error::NameStackOverflow { limit: MAX_NAME_DEPTH });
        }
        if self.frame.is_none() || draw.primitive_count() == 0 {
            return Ok(());
        }
        let state = DrawState { volume: Volume::new(self.from_host_clip), ..self.state };
        let needs_geometry = self.enclosure.is_some() || self.backend.rasterizer().is_none();
        let capture = needs_geometry.then(|| Capture::of(draw)).transpose()?;
        if let Some(rasterizer) = self.backend.rasterizer() {
            rasterizer.draw_host(draw, &state, &mut self.slots)?;
        }
        capture.map_or(Ok(()), |capture| self.draw_captured(draw, &capture, &state))
    }

    /// Tests each instance for enclosure, and draws it unless it has been rasterized.
    fn draw_captured(
        &mut self,
        draw: &HostDraw<'_>,
        capture: &Capture,
        state: &DrawState,
    ) -> Result<()> {
        if capture.is_empty() {
            return Ok(());
        }
        let rasterized = self.backend.rasterizer().is_some();
        for instance in 0..draw.instances {
            let submit = |pass: &mut Self| {
                capture.for_each_piece(instance, &state.volume, |geometry, &volume| {
                    pass.test_enclosure(geometry, &volume);
                    if !rasterized {
                        pass.slots.draw(pass.backend, geometry, &DrawState { volume, ..*state });
                    }
                })
            };
            match draw.names.of(instance) {
                Some(name) => self.with_name(name, submit)??,
                None => submit(self)?,
            }
        }
        Ok(())
    }
}
