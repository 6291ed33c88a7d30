// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! A program that uses the documented Rust API of glpick 0.1.0.
//!
//! Most of it looks through identity matrices at a window of 100 by 100 pixels. There the point
//! (x, y, z) is drawn at (50 + 50x, 50 + 50y), with a depth of (z + 1) / 2.

mod comparing;
mod errors;
mod host_draws;
mod legacy_drawing;
mod legacy_numbers;
mod legacy_state;
mod models;
mod pointers;
mod rays;
mod selection;
mod traits;
mod views;
mod visible;

use std::path::{Path, PathBuf};

use glpick::glam::{DVec3, Mat4};
use glpick::glow::{self, HasContext};
use glpick::{Geometry, GlPoint, Headless, Hits, Mesh, Mode, Profile, Result, View, Viewport};

const CENTRE: GlPoint = GlPoint::new(50.0, 50.0);

/// Counter-clockwise, and over the pixels from 25 to 75.
const SQUARE: [[f32; 3]; 4] =
    [[-0.5, -0.5, 0.0], [0.5, -0.5, 0.0], [0.5, 0.5, 0.0], [-0.5, 0.5, 0.0]];

fn square() -> Mesh {
    Mesh::new(Geometry::new(Mode::Quads, &SQUARE).unwrap())
}

fn view() -> View {
    View::new(Mat4::IDENTITY, Mat4::IDENTITY, Viewport::sized(100, 100)).unwrap()
}

fn moved(x: f32, y: f32, z: f32) -> Mat4 {
    Mat4::from_translation([x, y, z].into())
}

fn names(hits: &Hits) -> Vec<Vec<u32>> {
    hits.iter().map(|hit| hit.names.to_vec()).collect()
}

/// A path for a file that a test writes.
fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("released_0_1_{name}"))
}

/// Allows what the manual allows a depth on the GPU engine.
#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-5, "{found} is not {expected}");
}

#[track_caller]
fn assert_at(found: DVec3, expected: [f64; 3]) {
    assert!(found.abs_diff_eq(expected.into(), 1e-5), "{found} is not {expected:?}");
}

/// Runs `check` on a core and on an ES context, where it must leave no GL error.
fn on_core_and_es(check: impl Fn(&Headless) -> Result<()>) -> Result<()> {
    for profile in [Profile::Core, Profile::Es] {
        println!("on {profile:?}");
        let context = Headless::open(profile)?;
        check(&context)?;
        // SAFETY: the context is current.
        assert_eq!(unsafe { context.gl().glow().get_error() }, glow::NO_ERROR);
    }
    Ok(())
}
