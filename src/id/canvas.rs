//! The framebuffers of one pick.
//!
//! Each layer and priority gets a *sheet* of its own, and the sheets are laid over one another on
//! the CPU. So a draw can come at any time, and no bits of depth go to keeping ranks apart.

use glam::{DVec2, UVec2};

use super::grid::Grid;
use crate::gl::{Guard, State, Target};
use crate::hit::Rank;
use crate::screen::Rect;
use crate::{Error, Result};

/// The viewport reaches this many pixels past a tile. GL drops a whole point when its centre is
/// clipped, and shortens a line that ends at the edge.
const GUARD_BAND: u32 = 64;
const MAX_SHEETS: usize = 64;

/// One tile of one sheet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub rank: Rank,
    pub tile: Grid,
}

/// What the user has chosen, which outlasts the framebuffers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Options {
    pub tile_size: u32,
    pub last_drawn_wins: bool,
}

#[derive(Debug)]
pub(super) struct Canvas {
    pub grid: Grid,
    pub options: Options,
    /// The rank of each sheet.
    sheets: Vec<Rank>,
    /// The patches that have been drawn on, each in the target of the same number.
    patches: Vec<Patch>,
    /// Kept from pick to pick.
    targets: Vec<Target>,
}

impl Canvas {
    pub fn new(options: Options) -> Self {
        Self {
            grid: Grid::default(),
            options,
            sheets: Vec::new(),
            patches: Vec::new(),
            targets: Vec::new(),
        }
    }

    pub fn begin(&mut self, grid: Grid) {
        self.grid = grid;
        self.sheets.clear();
        self.patches.clear();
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
        Error::check_limit("pairs of layer and priority", self.sheets.len() + 1, MAX_SHEETS)?;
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
        let side = self
            .options
            .tile_size
            .min(Target::greatest_side(gl).saturating_sub(2 * GUARD_BAND))
            .max(1);
        let flip = DVec2::new(1.0, if gl.flips_y() { -1.0 } else { 1.0 });
        gl.set(State::DepthFunc(if self.options.last_drawn_wins {
            glow::GEQUAL
        } else {
            glow::GREATER
        }));
        for tile in self.grid.tiles(side) {
            self.bind(gl, Patch { rank, tile })?;
            let size: UVec2 = tile.size + 2 * GUARD_BAND;
            let corner = -(GUARD_BAND as i32);
            gl.set(State::Viewport([corner, corner, size.x as i32, size.y as i32]));
            let viewport = Rect { centre: tile.rect().centre, size: size.as_dvec2() };
            let (scale, shift) =
                (frame.size / viewport.size * flip, viewport.normalize(frame.centre) * flip);
            draw([scale.x, scale.y, shift.x, shift.y].map(|number| number as f32))?;
        }
        Ok(())
    }

    /// The patches that have been drawn on, with their targets.
    pub fn painted(&self) -> impl Iterator<Item = (Patch, &Target)> {
        self.patches.iter().copied().zip(&self.targets)
    }

    fn bind(&mut self, gl: &Guard<'_>, patch: Patch) -> Result<()> {
        let same = |known: &Patch| known.rank == patch.rank && known.tile == patch.tile;
        if let Some(number) = self.patches.iter().position(same) {
            self.targets[number].resume(gl);
            return Ok(());
        }
        if self.targets.len() == self.patches.len() {
            self.targets.push(Target::default());
        }
        self.targets[self.patches.len()].start(gl, patch.tile.size.to_array(), 0.0)?;
        self.patches.push(patch);
        Ok(())
    }
}
