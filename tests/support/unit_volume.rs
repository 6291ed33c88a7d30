//! A pick whose answers can be worked out by hand: the matrices are the identity and the region is
//! the whole viewport, so the volume is the cube from −1 to 1 and a depth is (z + 1) / 2.

use glpick::glam::DMat4;
use glpick::{Geometry, GlPoint, Hits, Mesh, Mode, Pass, Region, Result, Selector, View, Viewport};

/// Counter-clockwise, wholly inside, at depths from 0.25 to 0.75.
pub const TRIANGLE: [[f32; 3]; 3] = [[-0.5, -0.5, -0.5], [0.5, -0.5, 0.0], [0.0, 0.5, 0.5]];

/// The viewport of [`view`].
pub fn viewport() -> Viewport {
    Viewport::new(0, 0, 100, 100)
}

/// The view with identity matrices.
pub fn view() -> View {
    View::new(DMat4::IDENTITY, DMat4::IDENTITY, viewport()).unwrap()
}

/// All of [`viewport`].
pub fn region() -> Region {
    Region::around(GlPoint::new(50.0, 50.0), 100.0)
}

/// Runs one pass over the cube.
pub fn select(
    selector: &mut Selector,
    calls: impl FnOnce(&mut Pass) -> Result<()>,
) -> Result<Hits> {
    let mut pass = selector.begin(&view(), region())?;
    calls(&mut pass)?;
    pass.finish()
}

/// Draws `vertices` where they are.
pub fn draw(pass: &mut Pass, mode: Mode, vertices: &[[f32; 3]]) -> Result<()> {
    pass.draw(Geometry::new(mode, vertices)?, DMat4::IDENTITY);
    Ok(())
}

/// Draws a point that hits, at `depth`.
pub fn hit_at(pass: &mut Pass, depth: f32) -> Result<()> {
    draw(pass, Mode::Points, &[[0.0, 0.0, 2.0 * depth - 1.0]])
}

/// The name stack of each record, in order.
pub fn names(hits: &Hits) -> Vec<Vec<u32>> {
    hits.iter().map(|hit| hit.names.to_vec()).collect()
}

/// Fails unless the records have these depth ranges, to the precision of a 32-bit float.
#[track_caller]
pub fn assert_depths(hits: &Hits, expected: &[[f64; 2]]) {
    let fraction = |depth: glpick::Depth| f64::from(depth.word()) / f64::from(u32::MAX);
    let ranges = hits.iter().map(|hit| [hit.min_depth, hit.max_depth]);
    let found: Vec<_> = ranges.map(|range| range.map(fraction)).collect();
    let mut pairs = found.as_flattened().iter().zip(expected.as_flattened());
    let same = found.len() == expected.len() && pairs.all(|(a, b)| (a - b).abs() < 5e-7);
    assert!(same, "found {found:?}, expected {expected:?}");
}

/// Fails unless `vertices`, drawn after `prepare`, span the `expected` depths or else miss, whether
/// they are borrowed or retained.
#[track_caller]
pub fn assert_range(
    selector: &mut Selector,
    prepare: impl Fn(&mut Pass) -> Result<()>,
    (mode, vertices): (Mode, &[[f32; 3]]),
    expected: Option<[f64; 2]>,
) {
    println!("{mode:?} {vertices:?}");
    let hits = select(selector, |pass| {
        prepare(pass)?;
        draw(pass, mode, vertices)?;
        pass.push_name(1)?;
        pass.draw(&Mesh::new(Geometry::new(mode, vertices)?), DMat4::IDENTITY);
        Ok(())
    });
    assert_depths(&hits.unwrap(), &expected.as_slice().repeat(2));
}
