//! The grid of a comparison's picks, and a picture of how each cell fared.

use std::fs;
use std::path::Path;

use glpick::Hits;
use glpick::compare::{Comparison, Picker, Reason, Verdict};
use glpick::glam::{DVec2, UVec2};

use crate::Result;

/// The colour of a cell for which there was no time.
pub const NOT_PICKED: [u8; 3] = [35; 3];

/// The window, cut into cells that are about square.
pub struct Grid {
    window: UVec2,
    count: UVec2,
}

impl Grid {
    /// About `cells` of them, none smaller than a pixel.
    pub fn new(window: UVec2, cells: u32) -> Self {
        let side = (window.as_dvec2().element_product() / f64::from(cells)).sqrt();
        let count = (window.as_dvec2() / side).round().as_uvec2().clamp(UVec2::ONE, window);
        Self { window, count }
    }

    pub fn len(&self) -> usize {
        self.count.element_product() as usize
    }

    /// The top left and bottom right corners of a cell. They are numbered row by row.
    pub fn cell(&self, number: usize) -> [UVec2; 2] {
        let cell = UVec2::new(number as u32 % self.count.x, number as u32 / self.count.x);
        [cell, cell + 1].map(|corner| corner * self.window / self.count)
    }

    /// The numbers of all the cells, in an order whose every start is spread over the window.
    pub fn scattered(&self) -> impl Iterator<Item = usize> {
        let (cells, bits) = (self.len(), self.len().next_power_of_two().ilog2());
        // An odd step visits every number below a power of two, and the golden ratio spreads them best.
        let step = (0.618_034 * f64::from(1 << bits)) as usize | 1;
        (0..1usize << bits)
            .map(move |turn| turn.wrapping_mul(step) % (1 << bits))
            .filter(move |&it| it < cells)
    }

    /// Saves a PNG of the window's size, with a colour for each cell.
    pub fn save(&self, path: &Path, colours: &[[u8; 3]]) -> Result<()> {
        let mut pixels: Vec<[u8; 3]> = vec![[0; 3]; self.window.element_product() as usize];
        for ([min, max], &colour) in (0..).map(|number| self.cell(number)).zip(colours) {
            for row in (min.y..max.y).map(|y| y * self.window.x) {
                pixels[(row + min.x) as usize..(row + max.x) as usize].fill(colour);
            }
        }
        let mut bytes: Vec<u8> = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.window.x, self.window.y);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels.as_flattened())?;
        writer.finish()?;
        Ok(fs::write(path, bytes)
            .map_err(|why| format!("cannot write {}: {why}", path.display()))?)
    }
}

/// The middle of a cell's middle pixel.
pub fn middle([min, max]: [UVec2; 2]) -> DVec2 {
    ((min + max) / 2).as_dvec2() + 0.5
}

/// The colour of a pick's most remarkable difference.
pub fn colour(comparison: &Comparison) -> [u8; 3] {
    if comparison.wrong().next().is_some() {
        return [255, 0, 0];
    }
    let reasons = comparison.differences().filter_map(|difference| match difference.verdict {
        Verdict::Expected(reason) => Some(reason),
        Verdict::Wrong(_) => None,
    });
    match reasons.max() {
        Some(Reason::Hidden) => [70, 110, 200],
        Some(Reason::Silhouette) => [240, 200, 60],
        Some(Reason::BeyondFarPlane) => [160, 90, 200],
        Some(_) => [70, 200, 130],
        None if comparison.hits(Picker::Cpu).is_some_and(Hits::is_empty) => [0; 3],
        None => [110; 3],
    }
}
