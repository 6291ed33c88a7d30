//! The pick that tests a driver for the GPU engine. It takes the first slots of the engine's first
//! batch, and so needs no draw call or readback of its own.
//!
//! Neighbouring cases take different branches of the shader, as the primitives of a real pick do.

use glam::{DMat4, DVec3, DVec4, dvec3};

use crate::depth::DepthSpan;
use crate::geometry::draw_state::DrawState;
use crate::geometry::volume::Volume;
use crate::gl::{Label, Pool};
use crate::{Culling, Geometry, Mode, Result};

/// Ten times the error in a depth that the GPU engine allows itself.
const TOLERANCE: f64 = 1e-4;
/// More vertices than a driver is likely to shade in one go.
const MANY: usize = 3000;

/// One draw, in a volume where x and y run from −1 to 1 and the depth is z.
struct Case {
    what: &'static str,
    mode: Mode,
    /// The first of them is given `repeats` times.
    vertices: &'static [DVec3],
    repeats: usize,
    cuts: &'static [DVec4],
    culling: Culling,
    depths: Option<[f64; 2]>,
}

/// Counter-clockwise, over all of the volume, in the plane z = 1/2 + x/8.
const COVER: Case = Case {
    what: "a triangle that covers the region",
    mode: Mode::Triangles,
    vertices: &[dvec3(-4.0, -2.0, 0.0), dvec3(4.0, -2.0, 1.0), dvec3(0.0, 6.0, 0.5)],
    repeats: 1,
    cuts: &[],
    culling: Culling::None,
    depths: Some([0.375, 0.625]),
};

const CASES: [Case; 10] = [
    Case {
        what: "the last points of a long draw",
        mode: Mode::Points,
        vertices: &[dvec3(2.0, 0.0, 0.5), dvec3(0.0, 0.0, 0.75), dvec3(0.5, 0.5, 0.25)],
        repeats: MANY,
        depths: Some([0.25, 0.75]),
        ..COVER
    },
    Case {
        what: "a segment that passes a corner",
        mode: Mode::Lines,
        vertices: &[dvec3(0.5, 2.0, 0.5), dvec3(2.0, 0.5, 0.5)],
        depths: None,
        ..COVER
    },
    Case {
        what: "a segment that crosses the region",
        mode: Mode::Lines,
        vertices: &[dvec3(0.0, -2.0, 0.0), dvec3(0.0, 2.0, 1.0)],
        depths: Some([0.25, 0.75]),
        ..COVER
    },
    Case { what: "a culled triangle", culling: Culling::Front, depths: None, ..COVER },
    COVER,
    Case {
        what: "a triangle inside the region",
        vertices: &[dvec3(-0.5, -0.5, 0.5), dvec3(0.5, -0.5, 0.125), dvec3(0.0, 0.5, 0.875)],
        depths: Some([0.125, 0.875]),
        ..COVER
    },
    Case {
        what: "a triangle between two clip planes",
        cuts: &[DVec4::new(1.0, 0.0, 0.0, 0.5), DVec4::NEG_X],
        depths: Some([0.4375, 0.5]),
        ..COVER
    },
    Case {
        what: "a triangle through the near and far planes",
        vertices: &[dvec3(-0.5, -0.5, -1.0), dvec3(0.5, -0.5, 2.0), dvec3(0.0, 0.5, 0.5)],
        depths: Some([0.0, 1.0]),
        ..COVER
    },
    Case {
        what: "a strip whose nearest and farthest triangles are neither first nor last",
        mode: Mode::TriangleStrip,
        vertices: &[
            dvec3(-0.75, 0.0, 0.5),
            dvec3(-0.75, 0.5, 0.5),
            dvec3(-0.25, 0.0, 0.5),
            dvec3(-0.25, 0.5, 0.25),
            dvec3(0.25, 0.0, 0.625),
            dvec3(0.25, 0.5, 0.5),
            dvec3(0.75, 0.0, 0.5),
            dvec3(0.75, 0.5, 0.5),
        ],
        depths: Some([0.25, 0.625]),
        ..COVER
    },
    Case { what: "a triangle that culling spares", culling: Culling::Back, ..COVER },
];

/// How many slots the known pick takes.
pub(super) const SLOTS: usize = CASES.len();

/// Adds the draws to an empty pool, with tags from 1.
pub(super) fn add_to(pool: &mut Pool) -> Result<()> {
    for (tag, case) in (1..).zip(&CASES) {
        let mut vertices: Vec<DVec3> = vec![case.vertices[0]; case.repeats - 1];
        vertices.extend(case.vertices);
        let mut state = DrawState::new(Volume::new(DMat4::IDENTITY));
        state.culling = case.culling;
        state.volume.set_cuts(case.cuts)?;
        let label = Label { group: 0, tag, first_number: 0 };
        pool.add_small(&Geometry::of_few(case.mode, &vertices), &state, label)?;
    }
    Ok(())
}

/// The first case that came out wrong, given the depths of each slot. A record that could not be
/// read is wrong too.
pub(super) fn first_wrong(
    found: impl Iterator<Item = Result<Option<DepthSpan>>>,
) -> Option<&'static str> {
    let is_near = |a: f64, b: f64| (a - b).abs() < TOLERANCE;
    CASES.iter().zip(found).find_map(|(case, found)| match (case.depths, found) {
        (None, Ok(None)) => None,
        (Some([min, max]), Ok(Some(span))) if is_near(span.min, min) && is_near(span.max, max) => {
            None
        }
        _ => Some(case.what),
    })
}
