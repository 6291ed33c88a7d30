//! Adding draws to the batch, and deciding when it can wait no longer.

use glam::DVec4;

use super::batch::Style;
use super::placement::Placement;
use super::{Picture, features, quads};
use crate::legacy::polygon_mode::PolygonModes;
use crate::legacy::primitive::Primitive;
use crate::legacy::state::State;
use crate::legacy::vertex::Draw;
use crate::{Gl, Mode, Result};

/// A batch is drawn once it has this many vertices, even while batching. So few stay in the
/// processor's cache on their way to the driver.
const LARGEST_BATCH: usize = 1 << 11;

/// Objects share a draw call if they have no more vertices than this on average. For larger ones, a
/// call each costs less than looking up the placement of every vertex.
const SMALL_OBJECT: usize = 128;

impl Picture {
    /// Notes a change of the modelview or the projection matrix, which needs no flush.
    #[inline(always)]
    pub fn note_move(&mut self) {
        self.is_placed = false;
    }

    /// `is_listed` tells whether the draw comes from a display list.
    pub fn draw(
        &mut self,
        gl: &Gl,
        state: &mut State,
        draw: &Draw<'_>,
        is_listed: bool,
    ) -> Result<()> {
        let placement = self.place(gl, state, draw.geometry.len())?;
        self.batch.add(draw, &style(state, draw, placement, is_listed))?;
        self.flush_if_due(gl, state)
    }

    /// A quicker [`Self::draw`] for a begin and end, which most frames are made of. Returns false,
    /// and draws nothing, unless the primitive is finite, filled, and has only the usual attributes.
    #[inline(always)]
    pub fn draw_plain(
        &mut self,
        gl: &Gl,
        state: &mut State,
        mode: Mode,
        primitive: &Primitive,
        is_listed: bool,
    ) -> Result<bool> {
        let Primitive { positions, attributes, material_changes, .. } = primitive;
        let is_plain = material_changes.is_empty()
            && state.polygon.modes == PolygonModes::FILL
            && !features::use_extras(state)
            && positions.len() <= LARGEST_BATCH
            && positions.iter().sum::<DVec4>().is_finite();
        if is_plain {
            let style = Style {
                placement: self.place(gl, state, positions.len())?,
                splits_at_first_corner: !is_listed && quads::split_given(mode, positions, state),
                ..Style::default()
            };
            self.batch.add_plain(mode, positions, attributes, &style)?;
            self.flush_if_due(gl, state)?;
        }
        Ok(is_plain)
    }

    /// Makes way in the batch for a draw of so many vertices, and returns the number of its placement.
    #[inline(always)]
    pub(super) fn place(&mut self, gl: &Gl, state: &mut State, vertices: usize) -> Result<u16> {
        if !self.is_placed {
            self.add_placement(gl, state, vertices)?;
        }
        Ok(self.placements.len() as u16 - 1)
    }

    fn add_placement(&mut self, gl: &Gl, state: &mut State, vertices: usize) -> Result<()> {
        let objects = self.placements.len() + 1;
        let joins = !self.batch.is_empty()
            && objects <= Placement::room(gl)
            && self.batch.vertices.len() + vertices <= SMALL_OBJECT * objects;
        if !joins {
            self.flush(gl, state)?;
            self.placements.clear();
        }
        self.placements.push(Placement::of(state));
        self.shading.expire();
        (self.relies_on_state, self.is_placed) = (true, true);
        Ok(())
    }

    #[inline(always)]
    fn flush_if_due(&mut self, gl: &Gl, state: &State) -> Result<()> {
        if self.is_batching && self.batch.vertices.len() < LARGEST_BATCH {
            return Ok(());
        }
        // The next batch starts with one placement, and can share the shading if this one has no more.
        self.is_placed = self.placements.len() == 1;
        self.draw_batch(gl, state, |_| {})
    }
}

pub(super) fn style(state: &mut State, draw: &Draw<'_>, placement: u16, is_listed: bool) -> Style {
    let modes = state.polygon.modes;
    Style {
        placement,
        unfilled: (modes != PolygonModes::FILL).then(|| (*state.draw_state(), modes)),
        extras: features::use_extras(state).then_some(state.extras),
        splits_at_first_corner: !is_listed && quads::split_at_first_corner(&draw.geometry, state),
    }
}
