//! A bitmap, cut into tiles that are small enough to be vertex attributes.

use glam::Vec2;

use super::painter::Rectangle;
use crate::legacy::memory::{reserve, try_push};
use crate::legacy::state::Raster;
use crate::{Error, Result};

/// The width and height of a tile. Most glyphs fit in one.
const SIDE: usize = 16;

/// Mesa adds this before it rounds a bitmap's corner down, so that a raster position that was meant
/// to be a whole number is not taken for the one below.
const NUDGE: f32 = 1e-4;

#[derive(Debug)]
pub(crate) struct Bitmap {
    /// The point of the bitmap that lies at the raster position.
    origin: Vec2,
    /// Only those that have a bit set.
    tiles: Vec<Tile>,
}

#[derive(Debug)]
struct Tile {
    /// Its lower left corner, from the bitmap's.
    offset: Vec2,
    /// How much of it lies within the bitmap.
    size: Vec2,
    /// As [`Rectangle::bits`].
    bits: [u32; 8],
}

impl Bitmap {
    /// `rows` go from the bottom up. Each starts a byte, with its leftmost bit the highest.
    pub fn new(width: usize, origin: Vec2, rows: &[u8]) -> Result<Self> {
        let (row_length, mut tiles) = (width.div_ceil(8).max(1), Vec::new());
        for (band, rows) in rows.chunks(SIDE * row_length).enumerate() {
            for left in (0..width).step_by(SIDE) {
                let (columns, mut bits) = (SIDE.min(width - left), [0; 8]);
                for (y, row) in rows.chunks_exact(row_length).enumerate() {
                    let bytes = [0, 1].map(|at| row.get(left / 8 + at).copied().unwrap_or(0));
                    bits[y / 2] |= u32::from(u16::from_be_bytes(bytes)) << (16 * (y % 2));
                }
                let offset = Vec2::new(left as f32, (band * SIDE) as f32);
                let size = Vec2::new(columns as f32, (rows.len() / row_length) as f32);
                if bits != [0; 8] && !try_push(&mut tiles, Tile { offset, size, bits }) {
                    return Err(Error::OutOfMemory);
                }
            }
        }
        Ok(Self { origin, tiles })
    }

    pub fn is_blank(&self) -> bool {
        self.tiles.is_empty()
    }

    /// Adds the tiles, at the raster position, to `rectangles`.
    pub(super) fn place(&self, raster: &Raster, rectangles: &mut Vec<Rectangle>) -> Result<()> {
        let position = raster.vertex.position.as_vec4();
        let corner = (Vec2::new(position.x, position.y) + NUDGE - self.origin).floor();
        if corner.is_finite() {
            reserve(rectangles, self.tiles.len())?;
            rectangles.extend(self.tiles.iter().map(|tile| {
                let low = corner + tile.offset;
                Rectangle { bits: tile.bits, ..Rectangle::new(low, low + tile.size, raster) }
            }));
        }
        Ok(())
    }
}
