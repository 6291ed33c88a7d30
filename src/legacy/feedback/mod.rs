//! Feedback mode: transformed and clipped primitives, written to a buffer of floats.

mod format;
mod tokens;

pub use format::{FeedbackToken, FeedbackType};
pub(crate) use tokens::Stage;

use self::tokens::Tokens;
use super::polygon_mode::Flagged;
use super::reports::Reports;
use super::state::{Capability, Enables, MaterialChange, Raster, State, VertexStage};
use super::vertex::Draw;

/// The feedback pass in progress, and the values of the last one.
#[derive(Debug, Default)]
pub(crate) struct Feedback {
    has_buffer: bool,
    /// Whether the pass lacks drawing that was refused.
    is_spoilt: bool,
    tokens: Tokens,
    finished: Vec<f32>,
}

impl Feedback {
    pub fn set_buffer(&mut self, size: usize, kind: FeedbackType) {
        (self.has_buffer, self.tokens.size, self.tokens.kind) = (true, size, kind);
    }

    pub fn has_buffer(&self) -> bool {
        self.has_buffer
    }

    /// How many values the buffer holds.
    pub fn size(&self) -> usize {
        self.tokens.size
    }

    pub fn kind(&self) -> FeedbackType {
        self.tokens.kind
    }

    /// The values of the last pass.
    pub fn values(&self) -> &[f32] {
        &self.finished
    }

    pub fn pass_through(&mut self, value: f32) {
        self.tokens.write(FeedbackToken::PassThrough, std::iter::empty());
        self.tokens.value(value);
    }

    pub fn draw(
        &mut self,
        draw: &Draw<'_>,
        changes: &[MaterialChange],
        state: &mut State,
        viewport: [i32; 4],
        reports: &mut Reports,
    ) {
        self.report_missing(state.enables, reports);
        let stage = Stage::of(state, viewport);
        let vertices = VertexStage::new(state);
        self.tokens.draw(&draw.geometry, &stage, vertices.is_two_sided(), |index, is_back| {
            let (position, attributes) =
                (draw.geometry.vertices.get(index), (draw.attributes)(index));
            let materials = MaterialChange::materials_at(changes, index, &state.lighting.materials);
            let corner = vertices.vertex(position, &attributes, materials, is_back);
            Flagged { corner, edge: attributes.edge_flag }
        });
    }

    /// Writes the token of a bitmap or a pixel rectangle, if the raster position is valid.
    pub fn pixels(&mut self, token: FeedbackToken, raster: &Raster, reports: &mut Reports) {
        if raster.valid {
            self.report_missing(raster.enables, reports);
            self.tokens.write(token, std::iter::once(raster.vertex));
        }
    }

    /// Makes the pass give no values, because some of its drawing was refused.
    pub fn spoil(&mut self) {
        self.is_spoilt = true;
    }

    /// Ends the pass. Returns what `glRenderMode` does.
    pub fn finish(&mut self) -> i32 {
        self.finished = std::mem::take(&mut self.tokens.values);
        let overflowed = std::mem::take(&mut self.tokens.overflowed);
        if std::mem::take(&mut self.is_spoilt) {
            self.finished = Vec::new();
            return 0;
        }
        if overflowed { -1 } else { self.finished.len().try_into().unwrap_or(-1) }
    }

    /// Reports what the buffer's type asks for, and glpick leaves out, of a vertex made under `enables`.
    fn report_missing(&self, enables: Enables, reports: &mut Reports) {
        let [.., tex_coord] = self.tokens.kind.lengths();
        let generates = |axis: u32| enables.has(Capability(Capability::TEXTURE_GEN_S.0 + axis));
        if tex_coord > 0 && (0..4).any(generates) {
            reports.add("glTexGen in feedback");
        }
    }
}
