//! What the library leaves to the driver, and what it says of each pass.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use super::preloaded;
use crate::installed::{Build, run};

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    Build::plain("preload/handover.c").args(["-lEGL", "-lGL"]).finish("preload-handover")
});

/// The program's standard output, standard error and log under the library.
fn outputs(name: &str, check: &str, arguments: &[&str]) -> [String; 3] {
    let (mut command, log) = preloaded(&PROGRAM, name);
    let output = command.env("GLPICK_CHECK", check).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr, fs::read(log).unwrap()]
        .map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn picks_feedback_state_and_errors_are_the_drivers_and_only_a_check_prints() {
    let drivers = run(&mut Command::new(&*PROGRAM));
    for (check, said) in [("0", ""), ("1", "glpick: check: 14 passes checked, 0 differed\n")] {
        let [stdout, stderr, _] = outputs(&format!("handover-{check}"), check, &[]);
        assert_eq!((&*stdout, &*stderr), (&*drivers, said), "GLPICK_CHECK={check}");
    }
}

#[test]
fn the_log_counts_only_the_draws_that_cannot_be_followed_and_says_why() {
    let [.., log] = outputs("handover-log", "0", &[]);
    let handed: Vec<_> = log.lines().map(|line| line.split(' ').nth(2).unwrap()).collect();
    assert_eq!(handed, [0, 3, 1, 2, 1, 2, 1, 1, 1, 0, 0, 3, 0, 0].map(|n| format!("driver={n}")));
    let shaded = log.lines().nth(1).unwrap();
    assert!(shaded.starts_with("select hits=2 driver=3 micros="), "{shaded}");
    assert!(shaded.ends_with(" [3: a GLSL program]"), "{shaded}");
}

#[test]
fn the_end_of_a_handover_does_not_make_the_driver_crash_in_a_raster_position() {
    let [stdout, ..] = outputs("handover-raster", "0", &["raster"]);
    assert_eq!(stdout, run(Command::new(&*PROGRAM).arg("raster")));
}

#[test]
fn a_pass_leaves_each_texture_unit_its_own_coordinates() {
    for check in ["0", "1"] {
        let [stdout, ..] = outputs(&format!("handover-units-{check}"), check, &["units"]);
        assert!(stdout.ends_with("coordinates: 0.25 0.5\n"), "GLPICK_CHECK={check}: {stdout}");
    }
}

#[test]
fn a_hit_from_a_call_that_is_not_intercepted_is_not_lost_in_silence() {
    let [_, stderr, _] = outputs("handover-unseen", "0", &["unseen"]);
    assert!(stderr.contains("a call that glpick does not know drew while selecting"), "{stderr}");
}

#[test]
fn the_check_reports_a_pass_on_which_the_driver_differs() {
    let [_, stderr, _] = outputs("handover-differs", "1", &["unseen"]);
    assert!(stderr.contains("pass 1 differs: at record 0 glpick has 0 hits"), "{stderr}");
    assert!(stderr.contains("names [1] at depths 0.2500000 to 0.6250000"), "{stderr}");
    assert!(stderr.ends_with("glpick: check: 1 passes checked, 1 differed\n"), "{stderr}");
}

#[test]
fn the_check_allows_for_the_polygon_offset_that_mesa_adds() {
    let [_, stderr, _] = outputs("handover-offset", "1", &["offset"]);
    assert!(
        stderr.starts_with("glpick: check: 1 passes checked, 0 differed; in 1, polygon offset"),
        "{stderr}"
    );
}

#[test]
fn the_check_gives_its_counts_for_a_program_that_never_picks() {
    let (mut command, _) = preloaded("true".as_ref(), "handover-none");
    let stderr = command.env("GLPICK_CHECK", "1").output().unwrap().stderr;
    assert_eq!(stderr, b"glpick: check: 0 passes checked, 0 differed\n");
}
