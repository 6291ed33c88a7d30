//! Draws bitmaps and pixel rectangles, as rectangles in window coordinates.
//!
//! A bitmap needs no texture: its bits travel as vertex attributes, so that a run of text is one
//! draw call. An image is converted on the CPU, and drawn from a texture at once.

mod bitmap;
mod copy;
mod format;
mod image;
mod painter;
mod transfer;

pub(crate) use bitmap::Bitmap;
pub(crate) use format::Format;
pub(crate) use image::Image;

use self::painter::{Painter, Rectangle, Source};
use super::Picture;
use crate::gl::Guard;
use crate::legacy::state::{State, TEXTURE_UNITS};
use crate::legacy::{Capability, MatrixMode};
use crate::{Gl, Result};

/// Bitmaps are drawn once they have this many tiles, even while batching.
const MOST_TILES: usize = 1 << 14;

#[derive(Debug, Default)]
pub(super) struct Pixels {
    /// Tiles of bitmaps that are waiting to be drawn. Geometry and tiles never both wait.
    tiles: Vec<Rectangle>,
    /// Made at the first draw.
    painter: Option<Painter>,
}

impl Pixels {
    #[inline(always)]
    pub fn is_waiting(&self) -> bool {
        !self.tiles.is_empty()
    }

    /// Draws the bitmaps that are waiting, if there are any.
    pub fn flush(&mut self, gl: &Gl, state: &State) -> Result<()> {
        if !self.is_waiting() {
            return Ok(());
        }
        let mut tiles = std::mem::take(&mut self.tiles);
        let drawn = self.paint(gl, |gl, painter| painter.draw(gl, state, Source::Bits, &tiles));
        tiles.clear();
        self.tiles = tiles;
        drawn
    }

    /// Runs `draw` under a guard, which puts the host's state back afterwards.
    fn paint(
        &mut self,
        gl: &Gl,
        draw: impl FnOnce(&Guard<'_>, &mut Painter) -> Result<()>,
    ) -> Result<()> {
        gl.guarded_as_it_is(|gl| match &mut self.painter {
            Some(painter) => draw(gl, painter),
            empty => draw(gl, empty.insert(Painter::new(gl)?)),
        })
    }
}

/// Each of these draws at the raster position, which must be valid.
impl Picture {
    pub fn draw_bitmap(&mut self, gl: &Gl, state: &mut State, bitmap: &Bitmap) -> Result<()> {
        if !self.pixels.is_waiting() {
            self.flush(gl, state)?;
        }
        self.relies_on_state = true;
        bitmap.place(&state.raster, &mut self.pixels.tiles)?;
        let may_wait = self.is_batching && self.pixels.tiles.len() < MOST_TILES;
        if may_wait { Ok(()) } else { self.pixels.flush(gl, state) }
    }

    /// Nothing may be waiting.
    pub fn draw_image(&mut self, gl: &Gl, state: &State, image: &Image) -> Result<()> {
        self.pixels.paint(gl, |gl, painter| image.draw(gl, painter, state))
    }

    /// Draws the pixels of a rectangle of the read buffer. Nothing may be waiting.
    pub fn copy_image(
        &mut self,
        gl: &Gl,
        state: &State,
        rectangle: [i32; 4],
        format: Format,
    ) -> Result<()> {
        self.pixels
            .paint(gl, |gl, painter| copy::read(gl, rectangle, format)?.draw(gl, painter, state))
    }
}

/// What to report of the state under which a bitmap or an image is drawn.
pub(crate) fn undrawn(gl: &Gl, state: &State) -> impl Iterator<Item = &'static str> {
    let on = |capability: Capability| state.enables.has(capability);
    let targets = [
        Capability::TEXTURE_1D,
        Capability::TEXTURE_2D,
        Capability::TEXTURE_3D,
        Capability::TEXTURE_CUBE_MAP,
        Capability::TEXTURE_RECTANGLE,
    ];
    let is_textured = |unit: usize| targets.iter().any(|&it| state.enables_of(unit).has(it));
    let lacks_logic = gl.features.es && on(Capability::COLOR_LOGIC_OP);
    [
        ((0..TEXTURE_UNITS).any(is_textured), "texturing of a bitmap or a pixel rectangle"),
        (on(Capability::FOG), "GL_FOG on a bitmap or a pixel rectangle"),
        (on(Capability::COLOR_SUM), "GL_COLOR_SUM on a bitmap or a pixel rectangle"),
        (lacks_logic, "glLogicOp on a bitmap or a pixel rectangle, which OpenGL ES lacks"),
    ]
    .into_iter()
    .filter_map(|(applies, what)| applies.then_some(what))
}

/// Whether the colour matrix, which no image goes through here, would change one.
pub(crate) fn has_colour_matrix(state: &State) -> bool {
    state.matrix(MatrixMode::Color) != glam::DMat4::IDENTITY
}

/// Whether pixel transfer would change a colour.
pub(crate) fn transfers_colours(state: &State) -> bool {
    transfer::Transfer::of(state).changes_colours()
}
