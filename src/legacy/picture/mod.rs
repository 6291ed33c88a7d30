//! Draws the old calls on a core or ES context, where the driver no longer can.
//!
//! Geometry is gathered in a [`Batch`] under one state, and drawn by a shader that does what the
//! fixed-function pipeline did. Depth test, culling and blending are the driver's own.

mod batch;
mod channels;
mod mixed;
pub(crate) mod pixels;
mod renderer;
mod shading;
mod wide_lines;

use std::sync::OnceLock;

pub(crate) use batch::Batch;
pub(crate) use renderer::Retained;

use self::renderer::Renderer;
use self::shading::Shading;
use super::polygon_mode::PolygonModes;
use super::state::{Capability, State};
use super::vertex::Draw;
use crate::geometry::draw_state::DrawState;
use crate::gl::Guard;
use crate::{Gl, Result};

/// A batch is drawn once it has this many vertices, even while batching.
const LARGEST_BATCH: usize = 1 << 16;

#[derive(Debug, Default)]
pub(crate) struct Picture {
    /// Whether geometry may wait in the batch after the call that drew it has returned.
    pub is_batching: bool,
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

    pub fn draw(&mut self, gl: &Gl, state: &mut State, draw: &Draw<'_>) -> Result<()> {
        self.pixels.flush(gl, state)?;
        self.batch.add(draw, unfilled(state))?;
        let may_wait = self.is_batching && self.batch.vertices.len() < LARGEST_BATCH;
        if may_wait || !self.is_waiting() { Ok(()) } else { self.flush(gl, state) }
    }

    /// Draws the geometry that is waiting.
    pub fn flush(&mut self, gl: &Gl, state: &mut State) -> Result<()> {
        if self.pixels.is_waiting() {
            return self.pixels.flush(gl, state);
        }
        let (mut batch, shading) = (std::mem::take(&mut self.batch), Shading::of(state));
        let drawn = self.render(gl, |gl, renderer| renderer.stream(gl, &batch, &shading));
        batch.clear();
        self.batch = batch;
        drawn
    }

    /// Draws geometry that stays on the GPU in `retained`, where `gather` puts it the first time.
    /// Vertices before those numbered in `first_given` take the current attributes.
    ///
    /// Returns false, and draws nothing, if the buffers belong to another context, or if the
    /// triangles depend on the view, as they do under polygon mode and for wide lines.
    pub fn draw_retained(
        &mut self,
        gl: &Gl,
        state: &mut State,
        retained: &OnceLock<Box<Retained>>,
        first_given: [i32; 3],
        gather: impl FnOnce() -> Result<Batch>,
    ) -> Result<bool> {
        if state.polygon.modes != PolygonModes::FILL {
            return Ok(false);
        }
        let shading = Shading::of(state);
        self.render(gl, |gl, renderer| {
            let retained = match retained.get() {
                Some(retained) => retained,
                None => {
                    let uploaded = renderer.retain(gl, &gather()?)?;
                    retained.get_or_init(|| Box::new(uploaded))
                }
            };
            let can_draw =
                renderer.owns(retained) && !(state.line.is_emulated && retained.has_lines());
            if can_draw {
                renderer.draw(gl, retained, &shading, first_given)?;
            }
            Ok(can_draw)
        })
    }

    /// Runs `draw` under a guard, which puts the host's state back afterwards.
    fn render<T>(
        &mut self,
        gl: &Gl,
        draw: impl FnOnce(&Guard<'_>, &mut Renderer) -> Result<T>,
    ) -> Result<T> {
        gl.guarded_as_it_is(|gl| match &mut self.renderer {
            Some(renderer) => draw(gl, renderer),
            empty => draw(gl, empty.insert(Renderer::new(gl)?)),
        })
    }
}

/// The polygon modes and the state that applies them, unless all polygons are filled.
fn unfilled(state: &mut State) -> Option<(DrawState, PolygonModes)> {
    let modes = state.polygon.modes;
    (modes != PolygonModes::FILL).then(|| (*state.draw_state(), modes))
}

/// What to report if `capability` turns on something that the picture leaves out.
pub(crate) fn undrawn(capability: Capability) -> Option<&'static str> {
    Some(match capability.family()? {
        Capability::FOG => "glEnable(GL_FOG)",
        Capability::COLOR_SUM => "glEnable(GL_COLOR_SUM)",
        Capability::ALPHA_TEST => "glEnable(GL_ALPHA_TEST)",
        Capability::LINE_STIPPLE => "glEnable(GL_LINE_STIPPLE)",
        Capability::POLYGON_STIPPLE => "glEnable(GL_POLYGON_STIPPLE)",
        Capability::TEXTURE_GEN_S => "glEnable(GL_TEXTURE_GEN_S, T, R or Q)",
        Capability::TEXTURE_1D => "glEnable(GL_TEXTURE_1D)",
        Capability::TEXTURE_3D => "glEnable(GL_TEXTURE_3D)",
        Capability::TEXTURE_CUBE_MAP => "glEnable(GL_TEXTURE_CUBE_MAP)",
        Capability::TEXTURE_RECTANGLE => "glEnable(GL_TEXTURE_RECTANGLE)",
        _ => return None,
    })
}
