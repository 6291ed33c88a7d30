//! The raster position, and the calls that draw at it. glpick puts none of their pixels on screen.

use glam::{DMat4, DVec4};

use super::capability::Enables;
use super::context::Outcome;
use super::tokens::Vertex;
use super::vertex::padded;
use super::{Context, FeedbackToken, GlError, MatrixMode, RenderMode};
use crate::geometry::clip::Clipper;
use crate::geometry::draw_state::DrawState;
use crate::geometry::volume::Volume;
use crate::{Geometry, Mode};

/// The current raster position and its data.
#[derive(Clone, Copy, Debug)]
pub(super) struct Raster {
    /// In window coordinates, with the w of clip space.
    pub vertex: Vertex,
    /// From the eye.
    pub distance: f64,
    pub valid: bool,
    /// Those that applied to the vertex.
    enables: Enables,
}

impl Default for Raster {
    fn default() -> Self {
        let vertex = Vertex { position: DVec4::W, colour: DVec4::ONE, tex_coord: DVec4::W };
        Self { vertex, distance: 0.0, valid: true, enables: Enables::default() }
    }
}

impl Context {
    /// `glRasterPos`, with two to four coordinates. In selection it hits as a point does.
    pub fn raster_pos<const N: usize>(&mut self, position: [impl Into<f64>; N]) {
        let position = padded(position);
        self.command(move |gl| {
            let stage = gl.stage();
            let vertex =
                Vertex::new(position, &gl.state.current, &gl.get_matrix(MatrixMode::Texture));
            let Some(&vertex) = Clipper::default().clip(&stage.state.volume, &[vertex]).first()
            else {
                gl.state.raster.valid = false;
                return Ok(());
            };
            gl.state.raster = Raster {
                vertex: stage.in_window(vertex),
                distance: (gl.get_matrix(MatrixMode::Modelview) * position).truncate().length(),
                valid: true,
                enables: gl.state.enables,
            };
            gl.select_point(position, stage.state)
        });
    }

    /// `glWindowPos`, with two or three coordinates. In selection it always hits.
    pub fn window_pos<const N: usize>(&mut self, position: [impl Into<f64>; N]) {
        let [x, y, z, _] = padded(position).to_array();
        self.command(move |gl| {
            let (z, depth_range) = (z.clamp(0.0, 1.0), gl.state.viewport.depth_range);
            let position = DVec4::new(x, y, depth_range.apply(z), 1.0);
            let vertex = Vertex::new(position, &gl.state.current, &DMat4::IDENTITY);
            gl.state.raster = Raster { vertex, ..Raster::default() };
            let state = DrawState { depth_range, ..DrawState::new(Volume::new(DMat4::IDENTITY)) };
            gl.select_point(DVec4::new(0.0, 0.0, z, 1.0), state)
        });
    }

    /// `glBitmap`, less the bits and their origin, which neither selection nor feedback uses.
    pub fn bitmap(&mut self, width: i32, height: i32, x_move: f64, y_move: f64) {
        self.command(move |gl| {
            gl.pixel_rectangle(FeedbackToken::Bitmap, "glBitmap", width, height)?;
            if gl.state.raster.valid {
                gl.state.raster.vertex.position += DVec4::new(x_move, y_move, 0.0, 0.0);
            }
            Ok(())
        });
    }

    /// `glDrawPixels`, less the pixels.
    pub fn draw_pixels(&mut self, width: i32, height: i32) {
        self.command(move |gl| {
            gl.pixel_rectangle(FeedbackToken::DrawPixel, "glDrawPixels", width, height)
        });
    }

    /// `glCopyPixels`, less the source.
    pub fn copy_pixels(&mut self, width: i32, height: i32) {
        self.command(move |gl| {
            gl.pixel_rectangle(FeedbackToken::CopyPixel, "glCopyPixels", width, height)
        });
    }

    fn select_point(&mut self, position: DVec4, state: DrawState) -> Outcome {
        if self.mode == RenderMode::Select {
            let point = [position];
            let geometry = Geometry::new(Mode::Points, &point).map_err(|_| GlError::OutOfMemory)?;
            self.select_under(&geometry, &state);
        }
        Ok(())
    }

    fn pixel_rectangle(
        &mut self,
        token: FeedbackToken,
        call: &'static str,
        width: i32,
        height: i32,
    ) -> Outcome {
        if width < 0 || height < 0 {
            return Err(GlError::InvalidValue);
        }
        let Raster { vertex, valid, enables, .. } = self.state.raster;
        match self.mode {
            RenderMode::Feedback if valid => {
                self.report_missing_from_feedback(enables);
                self.feedback.tokens.write(token, std::iter::once(vertex));
            }
            RenderMode::Render if self.link.drives() && width > 0 && height > 0 => {
                self.report(call)
            }
            _ => {}
        }
        Ok(())
    }
}
