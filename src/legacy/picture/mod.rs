//! Draws the old calls on a core or ES context, where the driver no longer can.
//!
//! Geometry is gathered in a [`Batch`] under one state, and drawn by a shader that does what the
//! fixed-function pipeline did. Depth test, culling and blending are the driver's own.

mod batch;
mod features;
mod mixed;
pub(crate) mod pixels;
mod quads;
mod renderer;
mod shader;
mod shading;
mod stand_ins;
mod strokes;

use std::sync::OnceLock;

pub(crate) use batch::{Batch, Style};
pub(crate) use features::undrawn::undrawn;
pub(crate) use renderer::Retained;
pub(crate) use shading::FirstGiven;

use self::batch::Kinds;
use self::features::logic_op;
use self::renderer::Renderer;
use self::shading::Shading;
use self::stand_ins::StandIns;
use super::polygon_mode::PolygonModes;
use super::state::State;
use super::vertex::Draw;
use crate::gl::Guard;
use crate::{Gl, Result};

/// A batch is drawn once it has this many vertices, even while batching.
const LARGEST_BATCH: usize = 1 << 16;

#[derive(Debug, Default)]
pub(crate) struct Picture {
    /// Whether geometry may wait in the batch after the call that drew it has returned.
    pub is_batching: bool,
    /// What the drawing so far has left out, for the caller to take and report.
    pub undrawn: Vec<&'static str>,
    pub stand_ins: StandIns,
    /// Geometry that is waiting to be drawn, all under the present state.
    batch: Batch,
    /// Made at the first draw.
    renderer: Option<Renderer>,
    pixels: pixels::Pixels,
}

impl Picture {
    /// Whether geometry is waiting, and so must be [flushed](Self::flush) before the state changes.
    #[inline(always)]
    pub fn is_waiting(&self) -> bool {
        !self.batch.is_empty() | self.pixels.is_waiting()
    }

    /// `is_listed` tells whether the draw comes from a display list.
    pub fn draw(
        &mut self,
        gl: &Gl,
        state: &mut State,
        draw: &Draw<'_>,
        is_listed: bool,
    ) -> Result<()> {
        self.pixels.flush(gl, state)?;
        self.batch.add(draw, &style(state, draw, is_listed))?;
        let may_wait = self.is_batching && self.batch.vertices.len() < LARGEST_BATCH;
        if may_wait || !self.is_waiting() { Ok(()) } else { self.flush(gl, state) }
    }

    /// Draws the geometry that is waiting.
    pub fn flush(&mut self, gl: &Gl, state: &mut State) -> Result<()> {
        if self.pixels.is_waiting() {
            return self.pixels.flush(gl, state);
        }
        let mut batch = std::mem::take(&mut self.batch);
        let drawn = self.stream(gl, state, &batch, |_| {});
        batch.clear();
        self.batch = batch;
        drawn
    }

    /// Draws geometry that stays on the GPU in `retained`, where `gather` puts it the first time.
    ///
    /// Returns false, and draws nothing, if the buffers belong to another context, or if the CPU
    /// must see the geometry: under polygon mode, for stroked lines, and to check a logic operation.
    pub fn draw_retained(
        &mut self,
        gl: &Gl,
        state: &mut State,
        retained: &OnceLock<Box<Retained>>,
        first_given: FirstGiven,
        gather: impl FnOnce() -> Result<Batch>,
    ) -> Result<bool> {
        if state.polygon.modes != PolygonModes::FILL || logic_op::depends_on_colours(gl, state) {
            return Ok(false);
        }
        let Self { renderer, stand_ins, undrawn, .. } = self;
        render(renderer, gl, |gl, renderer| {
            let retained = match retained.get() {
                Some(retained) => retained,
                None => {
                    let uploaded = renderer.retain(gl, &gather()?)?;
                    retained.get_or_init(|| Box::new(uploaded))
                }
            };
            let mut shading = Shading::of(gl, state, retained.kinds(), stand_ins);
            let can_draw = renderer.owns(retained) && shading.pen.is_none();
            if can_draw {
                shading.set_first_given(first_given);
                undrawn.append(&mut shading.undrawn);
                renderer.draw(gl, retained, &shading)?;
            }
            Ok(can_draw)
        })
    }

    /// Draws a batch once, under the state as `adjust` leaves it.
    fn stream(
        &mut self,
        gl: &Gl,
        state: &mut State,
        batch: &Batch,
        adjust: impl FnOnce(&mut Shading),
    ) -> Result<()> {
        let Self { renderer, stand_ins, undrawn, .. } = self;
        render(renderer, gl, |gl, renderer| {
            let mut shading = Shading::of(gl, state, Kinds::of(&batch.runs), stand_ins);
            adjust(&mut shading);
            let first_extra = if batch.extras.is_empty() { i32::MAX } else { 0 };
            shading.set_first_given(std::array::from_fn(|at| if at < 3 { 0 } else { first_extra }));
            if logic_op::depends_on_colours(gl.context(), state) {
                logic_op::check(batch, &mut shading);
            }
            undrawn.append(&mut shading.undrawn);
            let stroked = shading.pen.map(|pen| pen.stroke(batch)).transpose()?;
            renderer.stream(gl, stroked.as_ref().unwrap_or(batch), &shading)
        })
    }
}

/// Runs `draw` under a guard, which puts the host's state back afterwards.
fn render<T>(
    renderer: &mut Option<Renderer>,
    gl: &Gl,
    draw: impl FnOnce(&Guard<'_>, &mut Renderer) -> Result<T>,
) -> Result<T> {
    gl.guarded_as_it_is(|gl| match renderer {
        Some(renderer) => draw(gl, renderer),
        empty => draw(gl, empty.insert(Renderer::new(gl)?)),
    })
}

fn style(state: &mut State, draw: &Draw<'_>, is_listed: bool) -> Style {
    let modes = state.polygon.modes;
    Style {
        unfilled: (modes != PolygonModes::FILL).then(|| (*state.draw_state(), modes)),
        extras: features::use_extras(state).then_some(state.extras),
        splits_at_first_corner: !is_listed && quads::split_at_first_corner(&draw.geometry, state),
    }
}
