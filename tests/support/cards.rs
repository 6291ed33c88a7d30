//! Flat things placed in whole pixels of the unit volume's viewport, whose images can be counted by
//! hand.

use glpick::glam::DMat4;
use glpick::{Geometry, GlPoint, Hits, Mode, Pass, Region, Result};

/// Draws under `name` these vertices: x and y in pixels, and a depth.
pub fn shape(pass: &mut Pass, name: u32, mode: Mode, vertices: &[[f32; 3]]) -> Result<()> {
    let place = |&[x, y, depth]: &[f32; 3]| [x / 50.0 - 1.0, y / 50.0 - 1.0, 2.0 * depth - 1.0];
    let vertices: Vec<_> = vertices.iter().map(place).collect();
    let geometry = Geometry::new(mode, &vertices)?;
    pass.with_name(name, |pass| pass.draw(geometry, DMat4::IDENTITY))
}

/// Draws under `name` the rectangle with this left, bottom, right and top.
pub fn card(pass: &mut Pass, name: u32, sides: [i16; 4], depth: f32) -> Result<()> {
    let [left, bottom, right, top] = sides.map(f32::from);
    let corners = [[left, bottom], [right, bottom], [right, top], [left, top]];
    shape(pass, name, Mode::TriangleFan, &corners.map(|[x, y]| [x, y, depth]))
}

/// The pixel in this column and row.
pub fn pixel(x: i32, y: i32) -> Region {
    Region::at(GlPoint::new(f64::from(x) + 0.5, f64::from(y) + 0.5))
}

/// The rectangle with this left, bottom, right and top.
pub fn rectangle(sides: [i16; 4]) -> Region {
    let [left, bottom, right, top] = sides.map(f64::from);
    Region::between(GlPoint::new(left, bottom), GlPoint::new(right, top))
}

/// The names on top of the records' stacks, each once and in ascending order.
pub fn top_names(hits: &Hits) -> Vec<u32> {
    let mut names: Vec<_> = hits.iter().map(|hit| hit.name().unwrap()).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// Each record's top name, with the number of pixels that it shows.
pub fn coverage(hits: &Hits) -> Vec<(u32, u64)> {
    hits.iter().map(|hit| (hit.name().unwrap(), hit.visible.unwrap().pixels)).collect()
}
