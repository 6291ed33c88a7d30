//! The raster position, and the calls that draw at it.

use glam::{DMat4, DVec4};

use crate::geometry::clip::Clipper;
use crate::geometry::draw_state::DrawState;
use crate::geometry::volume::Volume;
use crate::legacy::context::Command;
use crate::legacy::enums::Outcome;
use crate::legacy::feedback::Stage;
use crate::legacy::picture::Picture;
use crate::legacy::picture::pixels::{self, Bitmap};
use crate::legacy::selection::Space;
use crate::legacy::state::{Raster, State, VertexStage};
use crate::legacy::vertex::{OutputVertex, padded};
use crate::legacy::{Context, FeedbackToken, GlError, MatrixMode, RenderMode};
use crate::{Geometry, Gl, Mode, Result};

impl Context {
    /// `glRasterPos`, with two to four coordinates. In selection it hits as a point does.
    pub fn raster_pos<const N: usize>(&mut self, position: [impl Into<f64>; N]) {
        let position = padded(position);
        self.raster_command(move |gl| {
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
            gl.select_point(position, Space::Object, stage.state)
        });
    }

    /// `glWindowPos`, with two or three coordinates. In selection it always hits.
    pub fn window_pos<const N: usize>(&mut self, position: [impl Into<f64>; N]) {
        let [x, y, z, _] = padded(position).to_array();
        self.raster_command(move |gl| {
            let (z, depth_range) = (z.clamp(0.0, 1.0), gl.state.viewport.depth_range);
            let position = DVec4::new(x, y, depth_range.apply(z), 1.0);
            let current = &gl.state.current;
            let colour = current.colour.as_dvec4().clamp(DVec4::ZERO, DVec4::ONE);
            let vertex = OutputVertex { position, colour, tex_coord: current.tex_coord.as_dvec4() };
            gl.state.raster = Raster { vertex, ..Raster::default() };
            let state = DrawState { depth_range, ..DrawState::new(Volume::new(DMat4::IDENTITY)) };
            gl.select_point(DVec4::new(0.0, 0.0, z, 1.0), Space::Device, state)
        });
    }

    /// `glBitmap`, without the bits and their origin, which neither selection nor feedback uses.
    pub fn bitmap(&mut self, width: i32, height: i32, x_move: f64, y_move: f64) {
        self.bitmap_command([width, height], [x_move, y_move], None);
    }

    /// `glDrawPixels`, without the pixels.
    pub fn draw_pixels(&mut self, width: i32, height: i32) {
        self.undrawn_rectangle(FeedbackToken::DrawPixel, [width, height], "glDrawPixels");
    }

    /// `glCopyPixels`, without the source position.
    pub fn copy_pixels(&mut self, width: i32, height: i32) {
        self.undrawn_rectangle(FeedbackToken::CopyPixel, [width, height], "glCopyPixels");
    }

    /// `glBitmap`. One that has no bits here is reported where it would be drawn.
    pub(super) fn bitmap_command(&mut self, size: [i32; 2], step: [f64; 2], bits: Option<Bitmap>) {
        self.raster_command(move |gl| {
            match (gl.pixel_rectangle(FeedbackToken::Bitmap, size)?, &bits) {
                (true, None) => gl.reports.add("glBitmap"),
                (true, Some(bitmap)) if !bitmap.is_blank() => {
                    gl.paint_pixels(|picture, gl, state| picture.draw_bitmap(gl, state, bitmap));
                }
                _ => {}
            }
            if gl.state.raster.valid {
                gl.state.raster.vertex.position += DVec4::new(step[0], step[1], 0.0, 0.0);
            }
            Ok(())
        });
    }

    /// `glDrawPixels` or `glCopyPixels`, whose pixels `draw` gives to the picture.
    pub(super) fn image_command(
        &mut self,
        token: FeedbackToken,
        size: [i32; 2],
        draw: impl Fn(&mut Picture, &Gl, &State) -> Result<()> + Send + Sync + 'static,
    ) {
        self.command(move |gl| {
            if gl.pixel_rectangle(token, size)? {
                if pixels::has_colour_matrix(&gl.state) {
                    gl.reports.add("the GL_COLOR matrix");
                }
                gl.paint_pixels(|picture, gl, state| draw(picture, gl, state));
            }
            Ok(())
        });
    }

    /// `glDrawPixels` or `glCopyPixels`, reported as `what` where it would be drawn.
    pub(super) fn undrawn_rectangle(
        &mut self,
        token: FeedbackToken,
        size: [i32; 2],
        what: &'static str,
    ) {
        self.command(move |gl| {
            if gl.pixel_rectangle(token, size)? {
                gl.reports.add(what);
            }
            Ok(())
        });
    }

    /// As [`Self::command`], for a call that changes nothing about drawing that is waiting. So text
    /// at many positions can be one batch.
    fn raster_command(&mut self, work: impl Command) {
        self.vertex_command(move |gl| {
            gl.primitive.check_closed()?;
            work(gl)
        });
    }

    fn select_point(&mut self, position: DVec4, space: Space, drawn: DrawState) -> Outcome {
        self.mirroring.raster_depths.include(self.state.raster.vertex.position.z);
        if self.mode == RenderMode::Select {
            let point = [position];
            let geometry = Geometry::new(Mode::Points, &point).map_err(|_| GlError::OutOfMemory)?;
            self.select_with(|selection, state| {
                selection.draw(&geometry, &drawn);
                selection.record((&geometry, space), &drawn, state);
            });
        }
        Ok(())
    }

    /// Checks the size of a bitmap or an image, and feeds it back. Returns whether it is for glpick
    /// to draw.
    fn pixel_rectangle(
        &mut self,
        token: FeedbackToken,
        [width, height]: [i32; 2],
    ) -> std::result::Result<bool, GlError> {
        if width < 0 || height < 0 {
            return Err(GlError::InvalidValue);
        }
        if self.mode == RenderMode::Feedback {
            self.feedback.pixels(token, &self.state.raster, &mut self.reports);
        }
        Ok(self.mode == RenderMode::Render && self.driver.is_driven() && width > 0 && height > 0)
    }

    /// Lets `draw` add to the picture at the raster position, if that is valid.
    fn paint_pixels(&mut self, draw: impl FnOnce(&mut Picture, &Gl, &mut State) -> Result<()>) {
        if let Some(gl) = self.driver.driven().filter(|_| self.state.raster.valid) {
            pixels::undrawn(gl, &self.state).for_each(|what| self.reports.add(what));
            self.paint_with(draw);
        }
    }
}
