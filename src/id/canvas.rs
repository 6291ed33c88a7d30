//! The framebuffers of one pick.
//!
//! Each layer and priority gets a *sheet* of its own, and the sheets are laid over one another on
//! the CPU. So a draw can come at any time, and no bits of depth go to keeping ranks apart.
//!
//! A surface's slope lets an edge show on its own face there without a polygon offset, which would
//! also move faces against each other. The viewport reaches 64 pixels past each tile, since GL
//! drops a whole point whose centre is clipped.

use glam::{DVec2, UVec2};

use super::grid::Grid;
use super::sheet_tile::SheetTile;
use crate::gl::{Guard, State, Target};
use crate::hit::Rank;
use crate::screen::Rect;
use crate::{Error, Result};

/// The viewport reaches this many pixels past a tile. GL drops a whole point when its centre is
/// clipped, and shortens a line that ends at the edge.
const GUARD_BAND: u32 = 64;
const MAX_SHEETS: usize = 64;
/// In all sheets together. At 16 bytes each, two gigabytes: four times an 8K screen.
const MAX_PIXELS: usize = 1 << 27;

#[derive(Debug, Default)]
pub(super) struct Canvas {
    pub grid: Grid,
    pub last_drawn_wins: bool,
    /// The rank of each sheet.
    sheets: Vec<Rank>,
    /// The tiles that have been drawn on, each in the target of the same number.
    sheet_tiles: Vec<SheetTile>,
    /// Kept from pick to pick.
    targets: Vec<Target>,
}

impl Canvas {
    pub fn begin(&mut self, grid: Grid) -> Result<()> {
        Error::check_limit("pixels in an ID image", grid.len(), MAX_PIXELS)?;
        self.grid = grid;
        self.sheets.clear();
        self.sheet_tiles.clear();
        Ok(())
    }

    /// What the volume of the draws spans: a little more than the grid, so that rounding cannot
    /// reject a line or point that reaches a sample.
    pub fn frame(&self) -> Rect {
        let rect = self.grid.rect();
        Rect { size: rect.size + 1.0, ..rect }
    }

    /// The number of a rank's sheet.
    pub fn sheet(&mut self, rank: Rank) -> Result<usize> {
        if let Some(sheet) = self.sheets.iter().position(|&known| known == rank) {
            return Ok(sheet);
        }
        let sheets = self.sheets.len() + 1;
        Error::check_limit("pairs of layer and priority", sheets, MAX_SHEETS)?;
        let pixels = sheets.saturating_mul(self.grid.len());
        Error::check_limit("pixels in all layers and priorities", pixels, MAX_PIXELS)?;
        self.sheets.push(rank);
        Ok(self.sheets.len() - 1)
    }

    /// Calls `draw` for each tile of a sheet, with that tile bound. It is given the scale and the
    /// shift that take x and y from the frame's clip space to the tile's.
    pub fn paint(
        &mut self,
        gl: &Guard<'_>,
        sheet: usize,
        mut draw: impl FnMut([f32; 4]) -> Result<()>,
    ) -> Result<()> {
        let (rank, frame) = (self.sheets[sheet], self.frame());
        let side = gl.context().features.target_side.saturating_sub(2 * GUARD_BAND).max(1);
        let flip = DVec2::new(1.0, if gl.flips_y() { -1.0 } else { 1.0 });
        gl.set(State::DepthFunc(if self.last_drawn_wins { glow::GEQUAL } else { glow::GREATER }));
        for tile in self.grid.tiles(side) {
            self.bind(gl, rank, tile)?;
            let size: UVec2 = tile.size + 2 * GUARD_BAND;
            let corner = -(GUARD_BAND as f32);
            gl.set(State::Viewport([corner, corner, size.x as f32, size.y as f32]));
            let viewport = Rect { centre: tile.rect().centre, size: size.as_dvec2() };
            let (scale, shift) =
                (frame.size / viewport.size * flip, viewport.normalize(frame.centre) * flip);
            draw([scale.x, scale.y, shift.x, shift.y].map(|number| number as f32))?;
        }
        Ok(())
    }

    /// The tiles that have been drawn on, with their targets.
    pub fn painted(&self) -> impl Iterator<Item = (SheetTile, &Target)> {
        self.sheet_tiles.iter().copied().zip(&self.targets)
    }

    fn bind(&mut self, gl: &Guard<'_>, rank: Rank, tile: Grid) -> Result<()> {
        let known = self
            .painted()
            .find(|(sheet_tile, _)| sheet_tile.rank == rank && sheet_tile.tile == tile);
        if let Some((sheet_tile, target)) = known {
            sheet_tile.resume(gl, target);
            return Ok(());
        }
        let number = self.sheet_tiles.len();
        if self.targets.len() == number {
            self.targets.push(Target::default());
        }
        self.sheet_tiles.push(SheetTile::start(gl, &mut self.targets[number], rank, tile)?);
        Ok(())
    }
}
