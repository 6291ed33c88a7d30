//! Where an ID image is sampled, and how it is cut into tiles.

use glam::{DVec2, UVec2};

use crate::region::Area;
use crate::screen::Rect;

/// Samples one pixel apart. They need not fall on the window's own pixel centres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Grid {
    /// The bottom left sample, in GL coordinates.
    first: DVec2,
    pub size: UVec2,
}

impl Grid {
    /// The samples of an area that lie in the viewport. Those of a box or a circle are centred on
    /// it, so that a pick happens exactly where it is asked. A lasso or a stroke has no centre that
    /// the user aimed at, and samples the window's own pixels.
    pub fn of(area: &Area, viewport: Rect) -> Self {
        let Some(inside) = area.rect.intersection(&viewport) else { return Self::default() };
        // A circle gets an odd number, and so a sample on the cursor.
        let count = match area.is_radius() {
            true => (area.rect.size / 2.0).floor() * 2.0 + 1.0,
            false => (area.rect.size - 1e-9).ceil().max(DVec2::ONE),
        };
        let phase = match area.outline.is_some() && !area.is_radius() {
            true => DVec2::splat(0.5),
            false => (area.rect.centre - (count - 1.0) / 2.0 % 1.0).fract_gl(),
        };
        // A sample on the viewport's bottom or right edge belongs to a pixel outside it.
        let low = (inside.min() - 1e-9).max(viewport.min() + DVec2::new(-1e-9, 1e-9));
        let high = (inside.max() + 1e-9).min(viewport.max() + DVec2::new(-1e-9, 1e-9));
        let first = (low - phase).ceil() + phase;
        let size = (high - first).floor() + 1.0;
        // A sliver of a region at the viewport's edge may fall between samples.
        let first = DVec2::select(size.cmplt(DVec2::ONE), inside.centre, first);
        Self { first, size: size.max(DVec2::ONE).as_uvec2() }
    }

    /// A row of samples along the x axis, from the origin on.
    pub fn row(length: u32) -> Self {
        Self { first: DVec2::ZERO, size: UVec2::new(length, 1) }
    }

    pub fn len(&self) -> usize {
        self.size.x as usize * self.size.y as usize
    }

    /// The pixels around the samples.
    pub fn rect(&self) -> Rect {
        let size = self.size.as_dvec2();
        Rect { centre: self.first + (size - 1.0) / 2.0, size }
    }

    pub fn position(&self, cell: UVec2) -> DVec2 {
        self.first + cell.as_dvec2()
    }

    /// Where a cell lies in an image that is stored bottom row first.
    pub fn offset(&self, cell: UVec2) -> usize {
        cell.y as usize * self.size.x as usize + cell.x as usize
    }

    /// The cell whose pixel holds another grid's first sample. A point on the corner of four pixels
    /// belongs to the one below and to the right, as in window systems.
    pub fn cell_of(&self, other: &Self) -> UVec2 {
        let offset = other.first - self.first + 0.5;
        let cell = DVec2::new(offset.x.floor(), offset.y.ceil() - 1.0);
        cell.as_uvec2().min(self.size.saturating_sub(UVec2::ONE))
    }

    /// Parts of at most `side` by `side` samples that cover the grid.
    pub fn tiles(self, side: u32) -> impl Iterator<Item = Self> {
        let starts = move |length: u32| (0..length).step_by(side as usize);
        starts(self.size.y)
            .flat_map(move |y| starts(self.size.x).map(move |x| UVec2::new(x, y)))
            .map(move |cell| Self {
                first: self.position(cell),
                size: (self.size - cell).min(UVec2::splat(side)),
            })
    }
}
