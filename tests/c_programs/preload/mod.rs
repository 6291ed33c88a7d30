//! Programs that know nothing of glpick, under `libglpick_preload.so`.
//!
//! The driver gives the same answers, so only the log shows that the library was reached.

mod handover;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::installed::{Build, prefix, run, scratch};
use crate::xvfb::Xvfb;

/// `program` under the library, and the log that is called `name`.
pub fn preloaded(program: &Path, name: &str) -> (Command, PathBuf) {
    let (mut command, log) = (Command::new(program), scratch(&format!("preload-{name}.log")));
    command.env("LD_PRELOAD", prefix().join("lib/libglpick_preload.so")).env("GLPICK_LOG", &log);
    (command, log)
}

/// The number of hits in each pass, all of which must have been glpick's alone.
#[track_caller]
pub fn hits(log: &Path) -> Vec<usize> {
    let count = |line: &str| {
        line.strip_prefix("select hits=")?.split_once(" driver=0 ")?.0.parse::<usize>().ok()
    };
    let text = fs::read_to_string(log).expect("no pass reached the library");
    text.lines().map(|line| count(line).expect(line)).collect()
}

#[track_caller]
fn assert_reached(program: &Path, routes: &[&str]) {
    let xvfb = Xvfb::start();
    for route in routes {
        let (mut command, log) = preloaded(program, route);
        run(xvfb.attach(command.arg(route)));
        assert_eq!(hits(&log), [1], "{route}");
    }
}

#[test]
fn a_program_that_links_opengl_is_reached() {
    let libraries = ["-DLINKED", "-lX11", "-lGL", "-lEGL", "-ldl"];
    let program = Build::plain("preload/routes.c").args(libraries).finish("preload-linked");
    assert_reached(&program, &["glx", "egl"]);
}

#[test]
fn a_program_that_loads_opengl_in_a_local_scope_is_reached_by_every_route() {
    let program = Build::plain("preload/routes.c").args(["-lX11", "-ldl"]).finish("preload-loads");
    let routes = ["dlsym", "glXGetProcAddress", "glXGetProcAddressARB", "eglGetProcAddress"];
    assert_reached(&program, &routes);
}

#[test]
fn a_program_without_opengl_and_its_children_see_no_change_even_through_rtld_next() {
    let build = || Build::plain("preload/no_gl.c").args(["-ldl"]);
    let wrapper = build().args(["-DWRAPPER", "-shared", "-fPIC"]).finish("preload-wrapper.so");
    let (mut command, log) = preloaded(&build().args([wrapper]).finish("preload-no-gl"), "no-gl");
    let output = command.output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert_eq!(output.stdout, b"child\n");
    assert!(!log.exists());
}

#[test]
fn a_bundled_egl_and_contexts_with_no_selection_are_left_alone_in_silence() {
    let build = || Build::plain("preload/bystanders.c");
    let bundled = build().args(["-DLIBRARY", "-shared", "-fPIC"]).finish("libEGL.so");
    let program = build().args(["-lEGL", "-ldl"]).finish("preload-bystanders");
    for arguments in [&[][..], &[bundled]] {
        let output = preloaded(&program, "bystanders").0.args(arguments).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn the_library_exports_only_opengl_and_dlsym() {
    let library = prefix().join("lib/libglpick_preload.so");
    let symbols = run(Command::new("nm").args(["--dynamic", "--defined-only"]).arg(library));
    let is_opengl = |name: &str| {
        let rest = name.strip_prefix("gl").or(name.strip_prefix("egl"));
        rest.is_some_and(|rest| rest.starts_with(char::is_uppercase))
    };
    let names = symbols.lines().filter_map(|line| line.rsplit(' ').next());
    assert_eq!(names.filter(|name| !is_opengl(name)).collect::<Vec<_>>(), ["dlsym"]);
}

fn hits_in_scenario(name: &str) -> Vec<usize> {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        let build = Build::plain("preload/contexts.c").args(["-lEGL", "-lGL", "-pthread"]);
        build.finish("preload-contexts")
    });
    // The program checks itself, so this shows that it expects what the driver does.
    run(Command::new(&*PROGRAM).arg(name));
    let (mut command, log) = preloaded(&PROGRAM, name);
    run(command.arg(name));
    hits(&log)
}

#[test]
fn contexts_keep_their_own_state_and_share_lists_only_in_a_group() {
    assert_eq!(hits_in_scenario("sharing"), [1, 0, 1, 0, 1]);
}

#[test]
fn lists_outlast_a_failed_switch_and_their_context_but_not_their_group() {
    assert_eq!(hits_in_scenario("destruction"), [1, 1, 1, 0]);
}

#[test]
fn a_core_context_is_left_to_the_driver() {
    assert_eq!(hits_in_scenario("core"), [1]);
}

#[test]
fn threads_pick_at_once_and_hand_contexts_on() {
    assert_eq!(hits_in_scenario("threads"), [1; 3 * 25 * 2 + 1]);
}

#[test]
fn a_glut_program_draws_and_picks_in_a_real_window() {
    let build = Build::plain("preload/window.c").args(["-lglut", "-lGLU", "-lGL"]);
    let (mut command, log) = preloaded(&build.finish("preload-window"), "window");
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut command, "two shapes");
    window.wait_for_pixel(100, 100, |colour| colour == [255, 0, 0]);
    window.wait_for_pixel(300, 100, |colour| colour == [0, 255, 0]);
    for (x, name) in [(100, 1), (200, 0), (300, 2)] {
        window.click(x, 100);
        assert_eq!(window.read_until(|_| true), [format!("picked {name}")]);
    }
    assert_eq!(hits(&log), [1, 0, 1]);
}
