//! A primitive with changes of material between its vertices, so that one triangle may have three.

use super::Picture;
use super::batch::Batch;
use super::features::lighting::set_corner_materials;
use super::gather::style;
use crate::legacy::state::{MaterialChange, State};
use crate::legacy::vertex::Draw;
use crate::{Gl, Result};

impl Picture {
    /// Draws at once, and nothing may be waiting. The vertices after the last of `changes` have the
    /// materials in `state`.
    pub fn draw_mixed(
        &mut self,
        gl: &Gl,
        state: &mut State,
        draw: &Draw<'_>,
        changes: &[MaterialChange],
    ) -> Result<()> {
        let (mut whole, placement) =
            (Batch::default(), self.place(gl, state, draw.geometry.len())?);
        whole.add(draw, &style(state, draw, placement, false))?;
        let present = state.lighting.materials;
        let materials_at = |corners: &[u32]| {
            [0, 1, 2].map(|at| {
                let vertex = corners[at % corners.len()] as usize;
                changes.partition_point(|change| change.at <= vertex)
            })
        };
        let primitives: Vec<_> = whole.primitives().collect();
        primitives.chunk_by(|a, b| materials_at(a) == materials_at(b)).try_for_each(|alike| {
            alike.iter().for_each(|corners| self.batch.add_apart(&whole, corners));
            let materials = |at: usize| changes.get(at).map_or(present, |change| change.before);
            let materials = materials_at(alike[0]).map(materials);
            self.draw_batch(gl, state, |shading| set_corner_materials(materials, shading))
        })
    }
}
