//! Draws the old calls on a core or ES context, where the driver no longer can.
//!
//! Geometry is gathered in a [`Batch`] under one state but many [`Placement`]s, and drawn by a shader
//! that does what the fixed-function pipeline did. Depth test, culling and blending are the driver's own.
//!
//! Without batching each `glEnd` is a draw call. To keep that cheap, the shader's variant and
//! uniforms are kept until a call changes the state, unless a feature that is on depends on the
//! driver's own state, as textures, points and stroked lines do, and as any draw on ES may.

mod batch;
mod features;
mod gather;
mod layout;
mod mixed;
pub(crate) mod pixels;
mod placement;
mod quads;
mod renderer;
mod shader;
mod shading;
mod stand_ins;
mod stream;
mod strokes;

use std::sync::OnceLock;

pub(crate) use batch::{Batch, Style};
pub(crate) use features::undrawn::undrawn;
pub(crate) use renderer::Retained;
pub(crate) use shading::FirstGiven;

use self::batch::Kinds;
use self::features::logic_op;
use self::placement::Placement;
use self::renderer::Renderer;
use self::shading::Shading;
use self::stand_ins::StandIns;
use super::polygon_mode::PolygonModes;
use super::state::State;
use crate::gl::Guard;
use crate::{Gl, Result};

#[derive(Debug, Default)]
pub(crate) struct Picture {
    /// Whether geometry may wait in the batch after the call that drew it has returned.
    pub is_batching: bool,
    /// What the drawing so far has left out, for the caller to take and report.
    pub undrawn: Vec<&'static str>,
    pub stand_ins: StandIns,
    /// Geometry that is waiting to be drawn. Apart from its placements, all is under the present state.
    batch: Batch,
    placements: Vec<Placement>,
    /// Whether the next draw can use the last of the placements.
    is_placed: bool,
    /// The shading of the last draw call, which the next may use again.
    shading: Shading,
    relies_on_state: bool,
    /// Made at the first draw.
    renderer: Option<Renderer>,
    pixels: pixels::Pixels,
}

impl Picture {
    /// Whether anything is waiting, or has been worked out from the state. If so, the picture must be
    /// [flushed](Self::flush) before the state changes.
    #[inline(always)]
    pub fn relies_on_state(&self) -> bool {
        self.relies_on_state
    }

    /// Draws what is waiting, and forgets what was worked out from the state.
    pub fn flush(&mut self, gl: &Gl, state: &mut State) -> Result<()> {
        (self.relies_on_state, self.is_placed) = (false, false);
        self.pixels.flush(gl, state)?;
        self.draw_batch(gl, state, |_| {})
    }

    /// Draws geometry that stays on the GPU in `retained`, where `gather` puts it the first time. The
    /// picture must have been flushed.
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
        let Self { renderer, shading, stand_ins, undrawn, .. } = self;
        render(renderer, gl, |gl, renderer| {
            let retained = match retained.get() {
                Some(retained) => retained,
                None => {
                    let uploaded = renderer.retain(gl, &gather()?)?;
                    retained.get_or_init(|| Box::new(uploaded))
                }
            };
            let placements = [Placement::of(state)];
            shading.derive(gl, state, &placements, retained.kinds(), stand_ins);
            let can_draw = renderer.owns(retained) && shading.pen.is_none();
            if can_draw {
                shading.inherit(state, first_given);
                undrawn.append(&mut shading.undrawn);
                renderer.draw(gl, retained, shading)?;
            }
            Ok(can_draw)
        })
    }

    /// Draws the batch under the state as `adjust` leaves it, and empties it.
    fn draw_batch(
        &mut self,
        gl: &Gl,
        state: &State,
        adjust: impl FnOnce(&mut Shading),
    ) -> Result<()> {
        if self.batch.is_empty() {
            return Ok(());
        }
        let Self { batch, placements, renderer, shading, stand_ins, undrawn, .. } = self;
        let drawn = render(renderer, gl, |gl, renderer| {
            let kinds = Kinds::of(&batch.runs);
            if !shading.holds_for(kinds) {
                shading.derive(gl, state, placements, kinds, stand_ins);
                shading.inherit_nothing();
            }
            adjust(shading);
            if logic_op::depends_on_colours(gl.context(), state) {
                logic_op::check(batch, shading);
            }
            undrawn.append(&mut shading.undrawn);
            match shading.pen {
                Some(pen) => renderer.stream(gl, &pen.stroke(batch, placements)?, shading),
                None => renderer.stream(gl, batch, shading),
            }
        });
        batch.clear();
        drawn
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
