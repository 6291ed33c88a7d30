//! `pictures.c`, built once for the driver's own fixed-function drawing and once for glpick.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::installed::{Build, run, scratch};

/// How far two pictures of a scene may be apart.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// A pixel differs if a channel is off by more than this, of 255.
    levels: u8,
    /// The share of the drawn pixels that may differ, as rounding moves an edge.
    share: f64,
}

pub const CLOSE: Tolerance = Tolerance { levels: 3, share: 0.005 };
pub const EXACT: Tolerance = Tolerance { levels: 0, share: 0.0 };

impl Tolerance {
    /// Says how the RGBA pictures differ, if it is by too much.
    pub fn breach(self, expected: &[u8], ours: &[u8]) -> Option<String> {
        assert_eq!(expected.len(), ours.len());
        let drawn = expected.chunks(4).filter(|pixel| pixel[..3] != [0; 3]).count();
        assert!(drawn > 200, "the driver drew only {drawn} pixels");
        let differs = |(a, b): &(&[u8], &[u8])| (0..4).any(|i| a[i].abs_diff(b[i]) > self.levels);
        let wrong = expected.chunks(4).zip(ours.chunks(4)).filter(differs).count();
        (wrong as f64 > self.share * drawn as f64).then(|| format!("{wrong} of {drawn} pixels"))
    }
}

pub type Pictures = BTreeMap<String, Vec<u8>>;

/// The pictures stay in the scratch folder `pictures-{label}`, to be looked at after a failure.
pub fn pictures(program: &Path, context: &str, label: &str) -> Pictures {
    let folder = scratch(&format!("pictures-{label}"));
    fs::create_dir(&folder).unwrap();
    let read =
        |scene: &str| (scene.into(), fs::read(folder.join(format!("{scene}.rgba"))).unwrap());
    run(Command::new(program).arg(context).arg(&folder)).lines().map(read).collect()
}

/// For a scene of short, slanted lines, of which the pixels at the ends are a large share.
pub const LINE_ENDS: Tolerance = Tolerance { share: 0.03, ..CLOSE };

static PORTED: LazyLock<PathBuf> =
    LazyLock::new(|| Build::ported("pictures.c").args(["-lEGL", "-lm"]).finish("draw-ported"));

static DRIVER: LazyLock<Pictures> = LazyLock::new(|| {
    let libraries = ["-lEGL", "-lGL", "-lGLU", "-lm"];
    let program = Build::plain("pictures.c").args(libraries).finish("draw-driver");
    pictures(&program, "compatibility", "driver")
});

fn assert_matches_driver(context: &str, tolerance: Tolerance) {
    let ours = pictures(&PORTED, context, context);
    let breach = |(scene, expected): (&String, &Vec<u8>)| {
        Some(format!("{scene}: {}", tolerance.breach(expected, &ours[scene])?))
    };
    let breaches: Vec<_> = DRIVER.iter().filter_map(breach).collect();
    assert!(breaches.is_empty(), "these differ from the driver's: {breaches:#?}");
}

#[test]
fn pictures_on_core_are_close_to_the_drivers() {
    assert_matches_driver("core", CLOSE);
}

#[test]
fn pictures_on_es_are_close_to_the_drivers() {
    assert_matches_driver("es", CLOSE);
}

#[test]
fn pictures_on_a_compatibility_context_are_exactly_the_drivers() {
    assert_matches_driver("compatibility", EXACT);
}

#[test]
fn one_missing_light_of_eight_exceeds_the_tolerance() {
    assert!(CLOSE.breach(&DRIVER["eight_lights"], &DRIVER["seven_lights"]).is_some());
}
