//! The pick that tests a driver for the ID picker: a row of pixels, each with a draw of its own.
//!
//! It is drawn after a real pick and read back in the same way, so it makes no request wait.
//!
//! It costs three draw calls, two uploads and a readback of 16 texels, which `Stats` leaves out,
//! and follows each pick until one has been answered.

use glam::{DMat4, DVec3, DVec4, dvec3};

use super::canvas::Canvas;
use super::grid::Grid;
use super::sheet_tile::SheetTile;
use super::texel::IdTexel;
use crate::geometry::draw_state::DrawState;
use crate::geometry::volume::Volume;
use crate::gl::{Label, Pool, Texel};
use crate::hit::Rank;
use crate::{Culling, Geometry, Mode, Result};

const TOLERANCE: f32 = 1e-4;
/// More vertices than a driver is likely to shade in one go, and a whole number of triangles.
const MANY: usize = 6000;

/// One draw. Its pixel's centre is at x = y = 0, and z is the closeness.
struct Case {
    what: &'static str,
    mode: Mode,
    /// How many vertices come first that are all at one place, and so draw nothing.
    padding: usize,
    vertices: &'static [[DVec3; 3]],
    cuts: &'static [DVec4],
    culling: Culling,
    /// The primitive that shows, and its closeness.
    seen: Option<(u32, f32)>,
}

/// A counter-clockwise triangle within the pixel, whose closeness at the centre is `z`.
const fn triangle(z: f64) -> [DVec3; 3] {
    [dvec3(-0.375, -0.375, z), dvec3(0.375, -0.375, z), dvec3(0.0, 0.375, z)]
}

const PLAIN: Case = Case {
    what: "a triangle",
    mode: Mode::Triangles,
    padding: 0,
    vertices: &[triangle(0.5)],
    cuts: &[],
    culling: Culling::None,
    seen: Some((0, 0.5)),
};

const CASES: [Case; 8] = [
    Case {
        what: "three points",
        mode: Mode::Points,
        vertices: &[[dvec3(0.0, 0.0, 0.25), dvec3(0.0, 0.0, 0.75), dvec3(0.0, 0.0, 0.5)]],
        seen: Some((1, 0.75)),
        ..PLAIN
    },
    Case {
        what: "a segment",
        mode: Mode::Lines,
        vertices: &[[dvec3(0.0, -0.875, 0.5), dvec3(0.0, 0.875, 0.5), DVec3::ZERO]],
        ..PLAIN
    },
    PLAIN,
    Case {
        what: "a triangle that the fifth clip plane removes",
        cuts: &[DVec4::W, DVec4::W, DVec4::W, DVec4::W, DVec4::new(1.0, 0.0, 0.0, -0.25)],
        seen: None,
        ..PLAIN
    },
    Case {
        what: "a triangle that a clip plane and culling spare",
        cuts: &[DVec4::new(1.0, 0.0, 0.0, 0.25)],
        culling: Culling::Back,
        ..PLAIN
    },
    Case { what: "a culled triangle", culling: Culling::Front, seen: None, ..PLAIN },
    Case {
        what: "triangles that hide one another",
        vertices: &[triangle(0.25), triangle(0.75), triangle(0.5)],
        seen: Some((1, 0.75)),
        ..PLAIN
    },
    Case {
        what: "the last triangle of a long draw",
        padding: MANY,
        seen: Some((MANY as u32 / 3, 0.5)),
        ..PLAIN
    },
];

/// Begins the canvas, and adds the draws to an empty pool with IDs from 1.
pub(super) fn add_to(pool: &mut Pool, canvas: &mut Canvas) -> Result<()> {
    canvas.begin(Grid::row(CASES.len() as u32))?;
    let (group, frame) = (canvas.sheet(Rank::default())?, canvas.frame());
    let to_clip = DMat4::from_scale((2.0 / frame.size).extend(1.0));
    for (column, case) in (0..).zip(&CASES) {
        let mut vertices: Vec<DVec3> = vec![DVec3::ZERO; case.padding];
        vertices.extend(case.vertices.as_flattened());
        let to_pixel = DMat4::from_translation(DVec3::X * (f64::from(column) - frame.centre.x));
        let mut state = DrawState::new(Volume::new(to_clip * to_pixel));
        state.culling = case.culling;
        state.volume.set_cuts(case.cuts)?;
        let label = Label { group, tag: column + 1, first_number: 0 };
        pool.add_small(&Geometry::of_few(case.mode, &vertices), &state, label)?;
    }
    Ok(())
}

/// The first case that came out wrong, given the tiles from left to right. Fails if GL skipped the
/// drawing.
pub(super) fn first_wrong(tiles: &[(SheetTile, Vec<Texel>)]) -> Result<Option<&'static str>> {
    let mut row: Vec<IdTexel> = Vec::new();
    for (sheet_tile, texels) in tiles {
        row.extend(sheet_tile.rows(texels)?.flatten());
    }
    Ok((1..).zip(&CASES).zip(row).find_map(|((id, case), texel)| {
        let is_right = case.seen.map_or(texel.is_background(), |(primitive, closeness)| {
            (texel.id, texel.primitive) == (id, primitive)
                && (texel.closeness - closeness).abs() < TOLERANCE
        });
        (!is_right).then_some(case.what)
    }))
}
