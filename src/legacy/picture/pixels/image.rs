//! An image for `glDrawPixels`: where it lands under the zoom, and the texels that it becomes.

use std::ops::Range;

use glam::{Vec2, Vec4};

use super::format::{Content, Format};
use super::painter::{Painter, Rectangle, Source};
use super::transfer::Transfer;
use crate::Result;
use crate::gl::Guard;
use crate::legacy::memory::reserve;
use crate::legacy::state::State;

/// An image is drawn in parts of at most this width and height, which every context has textures of.
const PART: usize = 2048;

/// Pixels before pixel transfer, which a display list applies only when it runs.
#[derive(Debug)]
pub(crate) struct Image {
    pub width: usize,
    pub format: Format,
    /// Rows from the bottom up, with nothing between them, in this machine's byte order.
    pub bytes: Vec<u8>,
}

impl Image {
    pub(super) fn draw(&self, gl: &Guard<'_>, painter: &mut Painter, state: &State) -> Result<()> {
        let (transfer, row_length) = (Transfer::of(state), self.format.row_length(self.width));
        let (zoom, position) = (Vec2::from(transfer.zoom), state.raster.vertex.position);
        // Mesa starts an image at the nearest corner of a pixel.
        let origin = Vec2::new(position.x as f32, position.y as f32).round();
        let greatest = Vec2::splat(gl.context().features.target_side as f32);
        // The first pixel whose centre is not before an edge.
        let snap = |edge: Vec2| (edge - 0.5).ceil().clamp(Vec2::ZERO, greatest);
        let (converter, mut texels) = (Converter::new(self.format, &transfer), Vec::new());
        for (band, rows) in self.bytes.chunks(PART.saturating_mul(row_length.max(1))).enumerate() {
            for left in (0..self.width).step_by(PART) {
                let size = [PART.min(self.width - left), rows.len() / row_length];
                let start = origin + zoom * Vec2::new(left as f32, (band * PART) as f32);
                let end = start + zoom * Vec2::from(size.map(|side| side as f32));
                if !(start.is_finite() && end.is_finite()) {
                    continue;
                }
                let (low, high) = (snap(start.min(end)), snap(start.max(end)));
                if low.cmpeq(high).any() {
                    continue;
                }
                texels.clear();
                reserve(&mut texels, size[0] * size[1])?;
                for row in rows.chunks_exact(row_length) {
                    converter.convert(row, left..left + size[0], &mut texels);
                }
                let is_depths = self.format.content == Content::Depths;
                let source = Source::Image { texels: &texels, size, is_depths, start, zoom };
                let area = [Rectangle::new(low, high, &state.raster)];
                gl.scoped(|| painter.draw(gl, state, source, &area))?;
            }
        }
        Ok(())
    }
}

/// Turns pixels into texels of four bytes: a colour, or a depth as a float.
struct Converter<'a> {
    format: Format,
    transfer: &'a Transfer<'a>,
    /// What each byte becomes in each channel, if pixel transfer changes colours.
    table: Option<[[u8; 4]; 256]>,
}

impl<'a> Converter<'a> {
    fn new(format: Format, transfer: &'a Transfer<'a>) -> Self {
        let entry = |byte: usize| transfer.colour(Vec4::splat(byte as f32 / 255.0));
        let table = transfer.changes_colours().then(|| std::array::from_fn(entry));
        Self { format, transfer, table }
    }

    fn convert(&self, row: &[u8], columns: Range<usize>, texels: &mut Vec<[u8; 4]>) {
        let Self { format, transfer, .. } = *self;
        if let Some(fills) = format.byte_fills() {
            let bytes = &row[columns.start * fills.len()..columns.end * fills.len()];
            return self.convert_bytes(fills, bytes, texels);
        }
        texels.extend(columns.map(|x| match format.content {
            Content::Colours(fills) => transfer.colour(format.colour(fills, row, x)),
            Content::Indices => transfer.index(format.component(row, x, 0)),
            Content::Depths => transfer.depth(format.component(row, x, 0)).to_ne_bytes(),
        }));
    }

    /// The common case, with no arithmetic.
    fn convert_bytes(&self, fills: &[&[usize]], bytes: &[u8], texels: &mut Vec<[u8; 4]>) {
        let first = texels.len();
        match fills {
            [[0], [1], [2], [3]] => texels.extend_from_slice(bytes.as_chunks().0),
            [[0], [1], [2]] => {
                texels.extend(bytes.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, u8::MAX]));
            }
            _ => {
                let sources = [0, 1, 2, 3].map(|at| fills.iter().position(|it| it.contains(&at)));
                texels.extend(bytes.chunks_exact(fills.len()).map(|pixel| {
                    std::array::from_fn(|at| sources[at].map_or([0, 0, 0, 255][at], |it| pixel[it]))
                }));
            }
        }
        if let Some(table) = &self.table {
            for texel in &mut texels[first..] {
                *texel = std::array::from_fn(|at| table[usize::from(texel[at])][at]);
            }
        }
    }
}
