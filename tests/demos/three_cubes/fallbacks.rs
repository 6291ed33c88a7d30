//! The bare command on machines that lack something.

use super::*;
use crate::example::{GL_LIBRARIES, Picture, run, scratch, without};
use crate::xvfb::Xvfb;

/// Checks that the demo says what it `lacks`, and then picks its five points on `engine`.
#[track_caller]
fn assert_tours(command: &mut Command, lacks: &[&str], engine: &str) {
    let finished = run(command).success();
    for lack in lacks {
        assert!(finished.stderr.contains(lack), "{finished:#?}");
    }
    let picks: Vec<_> = finished.stdout.split("pick at ").skip(1).collect();
    assert_eq!(picks.len(), CLICKS.len(), "{finished:#?}");
    for (pick, ([x, y], expected)) in picks.into_iter().zip(CLICKS) {
        assert!(pick.starts_with(&format!("{x},{y} on the {engine} engine")), "{pick}");
        assert_eq!(names(&printed_records(pick.lines())), expected);
        assert!(pick.contains("they agree"), "{pick}");
        let visible = match (engine, expected.first()) {
            ("cpu", _) => "visible: unknown, since the ID picker needs OpenGL".into(),
            (_, Some(nearest)) => format!("visible: [{nearest}] "),
            (_, None) => "visible: nothing".into(),
        };
        assert!(pick.contains(&visible), "{pick}");
    }
}

#[test]
fn with_no_display_it_says_so_and_picks_a_few_points() {
    assert_tours(&mut demo(&[]), &["no display"], "gpu");
}

#[test]
fn with_no_gl_it_says_so_and_uses_the_cpu_engine() {
    assert_tours(without(GL_LIBRARIES, &mut demo(&[])), &["no display", "no OpenGL"], "cpu");
}

#[test]
fn with_egl_but_no_driver_it_uses_the_cpu_engine() {
    let mut command = demo(&[]);
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", scratch("absent.json"));
    assert_tours(&mut command, &["no OpenGL"], "cpu");
}

#[test]
fn with_a_display_but_no_gl_it_uses_the_cpu_engine() {
    let xvfb = Xvfb::start();
    assert_tours(xvfb.attach(without(GL_LIBRARIES, &mut demo(&[]))), &["no OpenGL window"], "cpu");
}

#[test]
fn with_no_keyboard_library_it_names_it_and_picks_a_few_points() {
    let xvfb = Xvfb::start();
    let libraries = ["libxkbcommon-x11.so.0", "libxkbcommon-x11.so"];
    assert_tours(xvfb.attach(without(&libraries, &mut demo(&[]))), &["libxkbcommon-x11"], "gpu");
}

#[test]
fn where_desktop_gl_is_too_old_it_picks_and_draws_on_es() {
    assert_tours(demo(&[]).envs(ONLY_ES), &["no display"], "gpu");
    let picture = Picture::take(demo(&[]).envs(ONLY_ES), "three_cubes_es.png");
    assert!(is_mostly(0, picture.pixel(175, 200)));
}

#[test]
fn the_notice_of_a_fallback_stays_out_of_the_json() {
    let mut command = demo(&["--click", "10,10", "--json"]);
    let printed = run(without(GL_LIBRARIES, &mut command)).success().stdout;
    assert_eq!(printed.trim(), r#"{"engine":"cpu","select":[],"ray":[],"visible":null}"#);
}

#[test]
fn what_was_asked_for_and_needs_gl_is_an_error_without_it() {
    let fails =
        |command: &mut Command, cause| run(without(GL_LIBRARIES, command)).failed_over(cause);
    fails(&mut demo(&["--engine", "gpu"]), "the gpu engine needs OpenGL");
    fails(demo(&["--click", "1,1"]).env("GLPICK_ENGINE", "gpu"), "the gpu engine needs OpenGL");
    fails(demo(&["--screenshot"]).arg(scratch("no_gl.png")), "a screenshot needs OpenGL");
}
