//! Feedback mode: the calls, and the way from old draws to the buffer.

use glam::{DVec4, Vec4};

use super::capability::Enables;
use super::enums::gl_enums;
use super::polygon_mode::{Flagged, PolygonModes};
use super::tokens::{Stage, Tokens, Vertex};
use super::vertex::{Attributes, Draw};
use super::{Capability, Context, GlError, MatrixMode, RenderMode, ShadeModel};

gl_enums! {
    /// What feedback tells of each vertex. x, y and z are window coordinates.
    #[derive(Default)]
    FeedbackType {
        /// `GL_2D`: x and y.
        #[default]
        Xy = 0x0600,
        /// `GL_3D`: x, y and z.
        Xyz = 0x0601,
        /// `GL_3D_COLOR`: x, y, z and RGBA.
        XyzColor = 0x0602,
        /// `GL_3D_COLOR_TEXTURE`: x, y, z, RGBA and four texture coordinates.
        XyzColorTexture = 0x0603,
        /// `GL_4D_COLOR_TEXTURE`: x, y, z, the w of clip space, RGBA and four texture coordinates.
        XyzwColorTexture = 0x0604,
    }

    /// The value that starts each entry of a feedback buffer, and what follows it.
    FeedbackToken {
        /// The value given to [`Context::pass_through`].
        PassThrough = 0x0700,
        /// One vertex.
        Point = 0x0701,
        /// Two vertices.
        Line = 0x0702,
        /// A count of three or more, and that many vertices.
        Polygon = 0x0703,
        /// The raster position.
        Bitmap = 0x0704,
        /// The raster position.
        DrawPixel = 0x0705,
        /// The raster position.
        CopyPixel = 0x0706,
        /// Two vertices, with which the line stipple starts afresh.
        LineReset = 0x0707,
    }
}

impl FeedbackType {
    /// How many values of the position, the colour and the texture coordinates it holds.
    pub(super) fn lengths(self) -> [usize; 3] {
        match self {
            Self::Xy => [2, 0, 0],
            Self::Xyz => [3, 0, 0],
            Self::XyzColor => [3, 4, 0],
            Self::XyzColorTexture => [3, 4, 4],
            Self::XyzwColorTexture => [4, 4, 4],
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Feedback {
    pub has_buffer: bool,
    /// Whether the pass lacks drawing that was refused.
    pub is_spoilt: bool,
    pub tokens: Tokens,
    finished: Vec<f32>,
}

impl Feedback {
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
}

impl Context {
    /// `glFeedbackBuffer`, with only a size in values. The values come from [`Self::feedback`].
    ///
    /// Colours are unlit and no texture coordinates are generated. A pass that would have had
    /// either is [reported](Self::unhandled).
    pub fn feedback_buffer(&mut self, size: usize, kind: FeedbackType) {
        self.at_once(|gl| {
            if gl.mode == RenderMode::Feedback {
                return Err(GlError::InvalidOperation);
            }
            let feedback = &mut gl.feedback;
            (feedback.has_buffer, feedback.tokens.size, feedback.tokens.kind) = (true, size, kind);
            Ok(())
        });
    }

    /// The values that the last feedback pass wrote: all of them, or as many as fitted.
    pub fn feedback(&self) -> &[f32] {
        &self.feedback.finished
    }

    /// `glPassThrough`: a marker in the feedback buffer. It does nothing in other modes.
    pub fn pass_through(&mut self, value: f32) {
        self.command(move |gl| {
            if gl.mode == RenderMode::Feedback {
                gl.feedback.tokens.write(FeedbackToken::PassThrough, std::iter::empty());
                gl.feedback.tokens.value(value);
            }
            Ok(())
        });
    }

    pub(super) fn feed_back(&mut self, draw: &Draw<'_>) {
        self.report_missing_from_feedback(self.state.enables);
        let (stage, texture) = (self.stage(), self.get_matrix(MatrixMode::Texture));
        self.feedback.tokens.draw(&draw.geometry, &stage, |index| {
            let attributes = (draw.attributes)(index);
            let corner = Vertex::new(draw.geometry.vertices.get(index), &attributes, &texture);
            Flagged { corner, edge: attributes.edge_flag }
        });
    }

    pub(super) fn stage(&mut self) -> Stage {
        Stage {
            state: *self.draw_state(),
            viewport: DVec4::from(self.get_viewport().map(f64::from)),
            modes: PolygonModes(self.state.polygon.modes),
            flat: self.state.shade_model == ShadeModel::Flat,
        }
    }

    /// Reports what the buffer's type asks for, and glpick leaves out, of a vertex made under `enables`.
    pub(super) fn report_missing_from_feedback(&mut self, enables: Enables) {
        let [_, colour, tex_coord] = self.feedback.tokens.kind.lengths();
        if colour > 0 && enables.has(Capability::LIGHTING) {
            self.report("GL_LIGHTING in feedback");
        }
        let generates = |axis: u32| enables.has(Capability(Capability::TEXTURE_GEN_S.0 + axis));
        if tex_coord > 0 && (0..4).any(generates) {
            self.report("glTexGen in feedback");
        }
    }
}

impl Vertex {
    /// Colours are clamped, and texture coordinates transformed, before any clipping.
    pub(super) fn new(position: DVec4, attributes: &Attributes, texture: &glam::DMat4) -> Self {
        Self {
            position,
            colour: attributes.colour.clamp(Vec4::ZERO, Vec4::ONE).as_dvec4(),
            tex_coord: *texture * attributes.tex_coord.as_dvec4(),
        }
    }
}
