//! Fog, stipple, texture units and the other features of the picture, held against the driver's own
//! fixed-function drawing.

use std::process::Command;

use crate::installed::{Build, run};
use crate::pictures::{CLOSE, EXACT, LINE_ENDS, pictures};

/// The scenes in which a driver has some freedom over the last pixel of each line or dash.
const SLANTED: [&str; 2] = ["slanted_stipple", "smooth_lines"];

const FORWARD_COMPATIBLE: &str = "FORWARD_COMPATIBLE";

/// Draws the scenes of one program with the driver, and with glpick on each of `contexts`. For
/// glpick, the macro `option` is 1.
fn assert_matches_driver(name: &str, option: Option<&str>, contexts: &[&str]) {
    let source = format!("shading/{name}.c");
    let label = format!("shading-{name}-{}", option.unwrap_or("plain"));
    let libraries = ["-lEGL", "-lGL", "-lGLU", "-lm"];
    let plain = Build::plain(&source).args(libraries).finish(&format!("{label}-driver"));
    let flag = option.map(|option| format!("-D{option}=1"));
    let ported = Build::ported(&source).args(flag).args(["-lEGL", "-lm"]).finish(&label);
    let drivers = pictures(&plain, "compatibility", &format!("{label}-driver"));
    let mut breaches = Vec::new();
    for &context in contexts {
        let ours = pictures(&ported, context, &format!("{label}-{context}"));
        for (scene, expected) in &drivers {
            let tolerance = match scene.as_str() {
                _ if context == "compatibility" => EXACT,
                "wide_lines" if option == Some(FORWARD_COMPATIBLE) => LINE_ENDS,
                scene if SLANTED.contains(&scene) => LINE_ENDS,
                _ => CLOSE,
            };
            let breach = tolerance.breach(expected, &ours[scene]);
            breaches.extend(breach.map(|breach| format!("{scene} on {context}: {breach}")));
        }
    }
    assert!(breaches.is_empty(), "these differ from the driver's: {breaches:#?}");
}

const EVERYWHERE: [&str; 3] = ["core", "es", "compatibility"];

#[test]
fn fragments_are_coloured_and_dropped_as_by_the_driver() {
    assert_matches_driver("fragments", None, &EVERYWHERE);
}

#[test]
fn points_lines_and_quads_cover_the_drivers_pixels() {
    assert_matches_driver("primitives", None, &EVERYWHERE);
}

#[test]
fn wide_lines_match_on_a_context_that_has_none() {
    assert_matches_driver("primitives", Some(FORWARD_COMPATIBLE), &["core"]);
}

#[test]
fn textures_are_applied_as_by_the_driver() {
    assert_matches_driver("textures", None, &EVERYWHERE);
}

#[test]
fn small_objects_are_drawn_as_by_the_driver_one_by_one() {
    assert_matches_driver("placements", None, &["core", "es"]);
}

#[test]
fn small_objects_are_drawn_as_by_the_driver_in_batches() {
    assert_matches_driver("placements", Some("BATCHES"), &["core", "es"]);
}

#[test]
fn what_is_left_out_is_reported_and_bad_values_are_refused() {
    let build = Build::ported("shading/reports.c").args(["-lEGL", "-lGL", "-lGLU", "-lm"]);
    let program = build.finish("shading-reports");
    for context in EVERYWHERE {
        run(Command::new(&program).arg(context));
    }
}
