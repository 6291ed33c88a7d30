//! The raster position, and the calls that draw at it. glpick puts none of their pixels on screen.

use glam::{DMat4, DVec4};

use crate::geometry::clip::Clipper;
use crate::geometry::draw_state::DrawState;
use crate::geometry::volume::Volume;
use crate::legacy::enums::Outcome;
use crate::legacy::feedback::Stage;
use crate::legacy::state::{Raster, VertexStage};
use crate::legacy::vertex::{OutputVertex, padded};
use crate::legacy::{Context, FeedbackToken, GlError, MatrixMode, RenderMode};
use crate::{Geometry, Mode};

impl Context {
    /// `glRasterPos`, with two to four coordinates. In selection it hits as a point does.
    pub fn raster_pos<const N: usize>(&mut self, position: [impl Into<f64>; N]) {
        let position = padded(position);
        self.command(move |gl| {
            let viewport = gl.get_viewport();
            let stage = Stage::of(&mut gl.state, viewport);
            let vertex = VertexStage::new(&gl.state).vertex(
                position,
                &gl.state.current,
                &gl.state.lighting.materials,
                false,
            );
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
            let current = &gl.state.current;
            let colour = current.colour.as_dvec4().clamp(DVec4::ZERO, DVec4::ONE);
            let vertex = OutputVertex { position, colour, tex_coord: current.tex_coord.as_dvec4() };
            gl.state.raster = Raster { vertex, ..Raster::default() };
            let state = DrawState { depth_range, ..DrawState::new(Volume::new(DMat4::IDENTITY)) };
            gl.select_point(DVec4::new(0.0, 0.0, z, 1.0), state)
        });
    }

    /// `glBitmap`, without the bits and their origin, which neither selection nor feedback uses.
    pub fn bitmap(&mut self, width: i32, height: i32, x_move: f64, y_move: f64) {
        self.command(move |gl| {
            gl.pixel_rectangle(FeedbackToken::Bitmap, "glBitmap", width, height)?;
            if gl.state.raster.valid {
                gl.state.raster.vertex.position += DVec4::new(x_move, y_move, 0.0, 0.0);
            }
            Ok(())
        });
    }

    /// `glDrawPixels`, without the pixels.
    pub fn draw_pixels(&mut self, width: i32, height: i32) {
        self.command(move |gl| {
            gl.pixel_rectangle(FeedbackToken::DrawPixel, "glDrawPixels", width, height)
        });
    }

    /// `glCopyPixels`, without the source position.
    pub fn copy_pixels(&mut self, width: i32, height: i32) {
        self.command(move |gl| {
            gl.pixel_rectangle(FeedbackToken::CopyPixel, "glCopyPixels", width, height)
        });
    }

    fn select_point(&mut self, position: DVec4, state: DrawState) -> Outcome {
        self.mirroring.raster_depths.include(self.state.raster.vertex.position.z);
        if self.mode == RenderMode::Select {
            let point = [position];
            let geometry = Geometry::new(Mode::Points, &point).map_err(|_| GlError::OutOfMemory)?;
            self.select_with(|selection, _| selection.draw(&geometry, &state));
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
        match self.mode {
            RenderMode::Feedback => {
                self.feedback.pixels(token, &self.state.raster, &mut self.reports)
            }
            RenderMode::Render if self.driver.is_driven() && width > 0 && height > 0 => {
                self.reports.add(call)
            }
            _ => {}
        }
        Ok(())
    }
}
