//! The rules that only C can put to the test: pointers, enums, callbacks and threads.

use std::process::Command;

use crate::installed::{Build, run};

/// Runs a self-checking program on each kind of context, and under valgrind with none.
fn holds_everywhere(name: &str) {
    let program = Build::ported(&format!("rules/{name}.c"))
        .args(["-pthread", "-lEGL", "-lGL", "-lGLU", "-lm"])
        .finish(&format!("rules_{name}"));
    for context in ["core", "es", "compatibility"] {
        run(Command::new(&program).arg(context));
    }
    run(Command::new("valgrind")
        .args(["--quiet", "--error-exitcode=2", "--leak-check=full", "--read-inline-info=no"])
        .arg(&program)
        .arg("none"));
}

#[test]
fn records_and_errors_follow_the_specification() {
    holds_everywhere("records");
}

#[test]
fn every_way_to_give_vertices_hits_alike() {
    holds_everywhere("geometry");
}

#[test]
fn selection_lives_with_the_hosts_picture_shaders_and_threads() {
    holds_everywhere("host");
}

#[test]
fn a_port_keeps_its_textures_its_pushed_state_and_its_own_draws() {
    holds_everywhere("drawing");
}

#[test]
fn the_pickers_answer_and_name_each_bad_argument() {
    holds_everywhere("pickers");
}
