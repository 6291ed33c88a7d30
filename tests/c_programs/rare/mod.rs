//! `ways.c` beside the driver's own `GL_SELECT`: each way is followed, reported or left to it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::installed::{Build, run};
use crate::preload::preloaded;

static PLAIN: LazyLock<PathBuf> =
    LazyLock::new(|| Build::plain("rare/ways.c").args(["-lEGL", "-lGL"]).finish("ways-plain"));
static PORTED: LazyLock<PathBuf> =
    LazyLock::new(|| Build::ported("rare/ways.c").args(["-lEGL", "-lGL"]).finish("ways-ported"));

fn drivers(ways: &str) -> String {
    run(Command::new(&*PLAIN).args(["compatibility", ways]))
}

/// Standard output, standard error and the log.
fn under_the_library(ways: &str) -> [String; 3] {
    let (mut command, log) = preloaded(&PLAIN, ways);
    let output = command.args(["compatibility", ways]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr, fs::read(log).unwrap()]
        .map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn packed_positions_half_floats_and_named_matrices_give_the_drivers_records() {
    let drivers = drivers("followed");
    assert!(drivers.lines().all(|line| line.ends_with(", error 0")), "{drivers}");
    for context in ["none", "core", "es", "compatibility"] {
        assert_eq!(run(Command::new(&*PORTED).args([context, "followed"])), drivers, "{context}");
    }
    let [stdout, stderr, log] = under_the_library("followed");
    assert_eq!((stdout, &*stderr), (drivers, ""));
    assert_eq!(log.matches(" driver=0 ").count(), 7, "{log}");
}

#[test]
fn a_port_on_a_compatibility_context_leaves_to_the_driver_what_it_cannot_follow() {
    assert_eq!(
        run(Command::new(&*PORTED).args(["compatibility", "unfollowed"])),
        drivers("unfollowed")
    );
}

#[test]
fn a_port_with_no_driver_to_leave_it_to_reports_by_name_what_it_cannot_follow() {
    let output = run(Command::new(&*PORTED).args(["core", "unfollowed"]));
    let reports = [
        "integer_attribute: glVertexAttribI on attribute 0",
        "long_attribute: glVertexAttribL on attribute 0",
        "generic_array_beside_the_old: positions in generic attribute 0",
        "generic_array_by_element: positions in generic attribute 0",
        "program_pipeline: glBegin with the program's own shader bound",
        "program_matrix: glMatrixMode(GL_MATRIXi_ARB)",
        "pointer_of_a_named_object: glVertexArrayVertexOffsetEXT",
        "indexed_depth_range: glDepthRangeIndexed while selecting, or in a list",
        "restart_between_vertices: glPrimitiveRestartNV",
    ];
    assert_eq!(output.lines().collect::<Vec<_>>(), reports);
}

#[test]
fn the_preload_library_leaves_to_the_driver_what_it_cannot_follow() {
    let [stdout, stderr, log] = under_the_library("unfollowed");
    assert_eq!((stdout, &*stderr), (drivers("unfollowed"), ""));
    assert_eq!(log.matches(" driver=1 ").count(), 9, "{log}");
}

#[test]
fn a_call_first_met_in_a_pick_is_handed_over_unless_it_is_in_a_primitive_and_then_is_named() {
    let [stdout, stderr, _] = under_the_library("unannounced");
    assert_eq!(stdout.lines().next(), drivers("unannounced").lines().next());
    assert_eq!(stderr, "glpick: this pick may be wrong: glVertexAttribI on attribute 0\n");
}
