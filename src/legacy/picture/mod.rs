//! Draws the old calls on a core or ES context, where nothing else will.
//!
//! Selection knows nothing of this. Geometry is gathered in a [`Batch`] under one state, and drawn
//! by a shader that does what the fixed-function pipeline did. Depth test, culling and blending
//! are the driver's own.

mod batch;
mod channels;
mod mixed;
mod renderer;
mod shading;

pub(super) use mixed::Replaced;
pub(super) use renderer::Retained;

use super::list::{Block, Step};
use super::polygon_mode::PolygonModes;
use super::vertex::{Attributes, Draw};
use super::{Context, PolygonMode};
use crate::geometry::draw_state::DrawState;
use crate::gl::Guard;
use crate::{Error, Result};
use batch::Batch;
use renderer::Renderer;
use shading::Shading;

/// A batch that is being held back is drawn anyway once it has this many vertices.
const LARGEST_BATCH: usize = 1 << 16;

#[derive(Debug, Default)]
pub(super) struct Picture {
    /// Geometry that is waiting, all under the present state.
    batch: Batch,
    /// Whether a batch may outlast the call that drew it.
    holds: bool,
    renderer: Option<Renderer>,
}

impl Context {
    /// Lets geometry wait until the state changes, so that a run of begins and ends is one GL draw
    /// call. The program must then [`flush`](Self::flush) before it swaps buffers or uses GL itself.
    ///
    /// It starts off, since glpick cannot see a toolkit swap: each end, array draw or run of
    /// geometry in a display list is then drawn before its call returns.
    pub fn set_batching(&mut self, on: bool) {
        self.flush();
        self.picture.holds = on;
    }

    /// Gives the driver any geometry that [batching](Self::set_batching) has held back.
    #[inline(always)]
    pub fn flush(&mut self) {
        if !self.picture.batch.is_empty() {
            self.draw_batch();
        }
    }

    pub(super) fn paint(&mut self, draw: &Draw<'_>) {
        if !self.link.drives() {
            return;
        }
        let unfilled = self.unfilled();
        self.picture.batch.add(draw, unfilled);
        if !self.picture.holds || self.picture.batch.vertices.len() >= LARGEST_BATCH {
            self.flush();
        }
    }

    /// Draws a display list's geometry, which stays on the GPU from then on.
    pub(super) fn paint_block(&mut self, block: &Block) {
        if !self.link.drives() {
            return;
        }
        self.flush();
        // What polygon mode makes of a polygon depends on which way it faces this time.
        if self.is_unfilled() || !self.draw_retained(block) {
            let held = std::mem::replace(&mut self.picture.holds, true);
            block.run_all(self);
            self.set_batching(held);
        }
    }

    fn unfilled(&mut self) -> Option<(DrawState, PolygonModes)> {
        self.is_unfilled().then(|| (*self.draw_state(), PolygonModes(self.state.polygon.modes)))
    }

    fn is_unfilled(&self) -> bool {
        self.state.polygon.modes != [PolygonMode::Fill; 2]
    }

    /// Returns false if the block's buffers are another context's.
    fn draw_retained(&mut self, block: &Block) -> bool {
        let mut ours = true;
        self.render(|gl, renderer, shading| {
            let retained = match block.retained.get() {
                Some(retained) => retained,
                None => {
                    let retained = renderer.retain(gl, &gather(block)?)?;
                    block.retained.get_or_init(|| Box::new(retained))
                }
            };
            ours = renderer.owns(retained);
            if ours {
                renderer.draw(gl, retained, shading, block.store.first_given())
            } else {
                Ok(())
            }
        });
        ours
    }

    #[inline(never)]
    fn draw_batch(&mut self) {
        let mut batch = std::mem::take(&mut self.picture.batch);
        self.render(|gl, renderer, shading| renderer.stream(gl, &batch, shading));
        batch.clear();
        self.picture.batch = batch;
    }

    fn render(&mut self, draw: impl FnOnce(&Guard<'_>, &mut Renderer, &Shading) -> Result<()>) {
        let shading = self.shading();
        self.render_as(&shading, draw);
    }

    /// Runs `draw` under a guard. A picture that fails is reported, and changes no record.
    fn render_as(
        &mut self,
        shading: &Shading,
        draw: impl FnOnce(&Guard<'_>, &mut Renderer, &Shading) -> Result<()>,
    ) {
        let (Some(gl), renderer) = (self.link.gl(), &mut self.picture.renderer) else { return };
        let outcome = gl.guarded_as_it_is(|gl| {
            let renderer = match renderer {
                Some(renderer) => renderer,
                None => renderer.insert(Renderer::new(gl)?),
            };
            draw(gl, renderer, shading)
        });
        outcome.unwrap_or_else(|failure| self.report_failure(&failure));
    }

    #[cold]
    fn report_failure(&mut self, failure: &Error) {
        const FAILED: &str = "drawing that the driver refused";
        if !self.unhandled().contains(&FAILED) {
            log::error!("cannot draw: {failure}");
        }
        self.report(FAILED);
    }
}

/// All the geometry of a block. Its vertices keep their numbers, which tell the shader those that
/// come before the block's first colour, normal or texture coordinates.
fn gather(block: &Block) -> Result<Batch> {
    let mut batch = Batch::default();
    for step in &block.steps {
        if let Step::Draw(piece) = step {
            let first = piece.vertices.start as usize;
            let attributes =
                |vertex: usize| block.store.given(first + vertex).over(Attributes::default());
            batch.add(&Draw { geometry: block.geometry(piece)?, attributes: &attributes }, None);
        }
    }
    Ok(batch)
}
