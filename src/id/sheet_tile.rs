//! One tile of one sheet (the image for one layer and priority), with a check that GL drew it.
//!
//! Conditional rendering drops clears and draws, and no query tells that it is on. So each tile has
//! a spare row on top. One clear writes a stamp to that row before the drawing and another after
//! it, and the readback must show both.

use std::sync::atomic::{AtomicU32, Ordering};

use glow::HasContext;

use super::grid::Grid;
use super::texel::IdTexel;
use crate::gl::{Guard, State, Target, Texel};
use crate::hit::Rank;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug)]
pub(super) struct SheetTile {
    pub rank: Rank,
    pub tile: Grid,
    /// A value that differs from any that an earlier pick has left in the same memory.
    stamp: u32,
}

impl SheetTile {
    /// Clears `target` for a new tile, writes the first stamp, and directs drawing to the tile.
    pub fn start(gl: &Guard<'_>, target: &mut Target, rank: Rank, tile: Grid) -> Result<Self> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        // The bits of an ordinary float survive a driver that clears by way of floats.
        let stamp = 1f32.to_bits() + COUNT.fetch_add(1, Ordering::Relaxed) % (1 << 24);
        target.start(gl, [tile.size.x, tile.size.y + 1], [0, 0, stamp, 0], 0.0)?;
        let sheet_tile = Self { rank, tile, stamp };
        sheet_tile.resume(gl, target);
        Ok(sheet_tile)
    }

    /// Directs drawing to the tile again, without clearing it.
    pub fn resume(&self, gl: &Guard<'_>, target: &Target) {
        let size = self.tile.size.as_ivec2();
        target.resume(gl);
        gl.set(State::Scissor([0, 0, size.x, size.y]));
    }

    /// Writes the second stamp, which marks the end of the drawing.
    pub fn finish(&self, gl: &Guard<'_>, target: &Target) {
        target.resume(gl);
        gl.scoped(|| {
            gl.set(State::Scissor([0, self.tile.size.y as i32, 1, 1]));
            gl.set(State::ColorMask([false, false, false, true]));
            // SAFETY: the guard proves a current context.
            unsafe { gl.clear_buffer_u32_slice(glow::COLOR, 0, &[self.stamp; 4]) };
        });
    }

    /// The tile's rows within `texels`, the readback of its target, bottom row first. Fails if a
    /// stamp is missing, which means that GL skipped the drawing.
    pub fn rows<'a>(&self, texels: &'a [Texel]) -> Result<impl Iterator<Item = &'a [IdTexel]>> {
        let (pixels, spare) = texels.split_at(self.tile.len());
        if spare[0] != [0, 0, self.stamp, self.stamp] {
            return Err(Error::DrawSkipped);
        }
        Ok(bytemuck::cast_slice(pixels).chunks(self.tile.size.x as usize))
    }
}
