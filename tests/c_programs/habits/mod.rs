//! Legal habits of real programs, by every route. Each program checks itself, and runs on the driver
//! alone too, which shows that it expects the right values.

use std::process::Command;

use crate::installed::{Build, run};
use crate::preload::preloaded;

const LIBRARIES: [&str; 5] = ["-pthread", "-lEGL", "-lGL", "-lGLU", "-lm"];
const OLD_MESA: (&str, &str) = ("MESA_GL_VERSION_OVERRIDE", "2.1");
const GPU: (&str, &str) = ("GLPICK_ENGINE", "gpu");
const NOTHING: (&str, &str) = ("GLPICK_ENGINE", "cpu");

/// Runs `habits/NAME.c` on the driver, and through `compat.h` on each context with its variable.
/// If `preloads`, it runs under the preload library too, with and without the check.
fn holds(name: &str, preloads: bool, ports: &[(&str, (&str, &str))]) {
    let source = format!("habits/{name}.c");
    let plain = Build::plain(&source).args(LIBRARIES).finish(&format!("habits-{name}-plain"));
    let ported = Build::ported(&source).args(LIBRARIES).finish(&format!("habits-{name}"));
    run(Command::new(&plain).arg("compatibility"));
    for check in ["0", "1"].into_iter().filter(|_| preloads) {
        let (mut command, log) = preloaded(&plain, &format!("habits-{name}-{check}"));
        run(command.arg("compatibility").env("GLPICK_CHECK", check));
        assert!(log.exists(), "no pass reached the library");
    }
    for (context, (variable, value)) in ports {
        run(Command::new(&ported).arg(context).env(variable, value));
    }
}

#[test]
fn what_glpick_cannot_follow_is_handed_to_a_compatibility_driver_and_keeps_its_place() {
    holds("handover", true, &[NOTHING, OLD_MESA, GPU].map(|variable| ("compatibility", variable)));
}

#[test]
fn a_pick_leaves_the_state_that_the_drivers_own_would() {
    let others = ["compatibility", "core", "es"].map(|context| (context, NOTHING));
    holds(
        "state",
        true,
        &[&others[..], &[("compatibility", OLD_MESA), ("compatibility", GPU)]].concat(),
    );
}

#[test]
fn buffers_textures_and_vertex_arrays_live_as_the_specification_says() {
    let ports = ["compatibility", "core", "es"].map(|context| [(context, NOTHING), (context, GPU)]);
    holds("objects", true, ports.as_flattened());
}

#[test]
fn old_questions_get_old_answers() {
    holds("questions", false, &["compatibility", "core", "es"].map(|context| (context, NOTHING)));
}

#[test]
fn traps_small_stacks_and_a_forgotten_switch_of_context_do_no_harm() {
    holds(
        "hosts",
        true,
        &["compatibility", "core", "es", "none"].map(|context| (context, NOTHING)),
    );
}

#[test]
fn memory_that_runs_out_is_an_error_and_the_next_pick_is_right() {
    let program = Build::ported("habits/memory.c").args(LIBRARIES).finish("habits-memory");
    run(Command::new(program).arg("none"));
}
