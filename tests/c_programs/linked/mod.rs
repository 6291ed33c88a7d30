//! Programs that are ported by linking `libglpick-gl`, or tried with `GLPICK_PROFILE`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::installed::{Build, pkg_config_of, prefix, run, scratch};
use crate::pictures::CLOSE;
use crate::preload::{hits, preloaded};
use crate::xvfb::Xvfb;

const CONTEXTS: [&str; 3] = ["compatibility", "core", "es"];

/// The standard output and error of a command that must succeed.
#[track_caller]
fn both_outputs(command: &mut Command) -> [String; 2] {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
}

/// What `windows.c` leaves.
struct Session {
    version: String,
    /// x, y, the name and both depths.
    records: Vec<Vec<i64>>,
    pictures: [Vec<u8>; 2],
    errors: String,
}

impl Session {
    fn of(command: &mut Command, label: &str) -> Self {
        let (xvfb, folder) = (Xvfb::start(), scratch(&format!("windows-{label}")));
        fs::create_dir(&folder).unwrap();
        let [output, errors] = both_outputs(xvfb.attach(command.arg(&folder)));
        let (version, records) = output.split_once('\n').unwrap();
        let record = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
        Self {
            version: version.into(),
            records: records.lines().map(record).collect(),
            pictures: ["teapot.rgba", "surface.rgba"]
                .map(|name| fs::read(folder.join(name)).unwrap()),
            errors,
        }
    }

    #[track_caller]
    fn assert_is_the_drivers(&self) {
        static DRIVER: LazyLock<Session> =
            LazyLock::new(|| Session::of(&mut Command::new(&*PLAIN), "driver"));
        assert!((1..=5).all(|name| DRIVER.records.iter().any(|record| record[2] == name)));
        assert_eq!(self.records.len(), DRIVER.records.len());
        for (ours, drivers) in self.records.iter().zip(&DRIVER.records) {
            let is_near = |end: usize| (ours[end] - drivers[end]).abs() < 1 << 16;
            assert!(ours[..3] == drivers[..3] && is_near(3) && is_near(4), "{ours:?} {drivers:?}");
        }
        for (ours, drivers) in self.pictures.iter().zip(&DRIVER.pictures) {
            assert_eq!(CLOSE.breach(drivers, ours), None);
        }
    }
}

const GLUT: [&str; 4] = ["-lglut", "-lGLU", "-lGL", "-lX11"];
static PLAIN: LazyLock<PathBuf> =
    LazyLock::new(|| Build::plain("linked/windows.c").args(GLUT).finish("windows-plain"));

#[test]
fn a_glut_program_with_two_windows_keeps_its_records_and_pictures_on_every_context() {
    let program = Build::linked("linked/windows.c").args(GLUT).finish("windows-linked");
    for (profile, version, errors) in [
        ("", "Compatibility Profile", ""),
        ("core", "Core Profile", "glpick: on core, everything was handled\n"),
        ("es", "OpenGL ES", "glpick: on ES, everything was handled\n"),
    ] {
        let (mut command, log) =
            (Command::new(&program), scratch(&format!("windows-{profile}.log")));
        command.env("GLPICK_PROFILE", profile).env("GLPICK_LOG", &log);
        let session = Session::of(&mut command, &format!("linked-{profile}"));
        assert!(session.version.contains(version), "{}", session.version);
        assert_eq!(session.errors, errors);
        session.assert_is_the_drivers();
        assert_eq!(hits(&log).iter().sum::<usize>(), session.records.len());
    }
}

#[test]
fn glpick_run_tries_the_same_program_with_no_rebuild() {
    for (profile, version) in [("core", "Core Profile"), ("es", "OpenGL ES")] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_glpick"));
        command.env("GLPICK_PRELOAD", prefix().join("lib/libglpick_preload.so"));
        command.args(["run", "--profile", profile, "--"]).arg(&*PLAIN);
        let session = Session::of(&mut command, &format!("run-{profile}"));
        assert!(session.version.contains(version), "{}", session.version);
        session.assert_is_the_drivers();
    }
}

#[test]
fn calls_that_go_around_glpick_keep_their_order_and_old_extensions_are_reported() {
    let program = Build::linked("linked/around.c").args(["-lEGL", "-lGL"]).finish("around");
    let report = "glpick: not handled: glActiveStencilFaceEXT\n";
    let on_es = format!("{report}glpick: not handled: a renderbuffer of no stated size\n");
    for (context, errors) in CONTEXTS.into_iter().zip(["", report, &on_es]) {
        assert_eq!(both_outputs(Command::new(&program).arg(context))[1], errors, "{context}");
    }
    let trial = both_outputs(Command::new(&program).arg(CONTEXTS[0]).env("GLPICK_PROFILE", "core"));
    let list = "glpick: on core, these were not handled:\n  glActiveStencilFaceEXT\n";
    assert_eq!(trial[1], format!("{report}{list}"));
}

#[test]
fn an_unknown_profile_is_named_and_changes_nothing() {
    let program = Build::linked("linked/around.c").args(["-lEGL", "-lGL"]).finish("around-unknown");
    let [_, errors] =
        both_outputs(Command::new(program).arg(CONTEXTS[0]).env("GLPICK_PROFILE", "3.3"));
    assert_eq!(errors, "glpick: GLPICK_PROFILE must be core or es, so \"3.3\" is ignored\n");
}

/// `mixed.c`, with these libraries ahead of OpenGL's.
fn mixed(libraries: &[String], name: &str) -> PathBuf {
    let half = Build::plain("linked/mixed.c").args(["-c"]).finish(&format!("{name}.o"));
    let build = Build::plain("linked/mixed.c").args(["-DGLPICK"]).args([half]).finds_libraries();
    build
        .args(pkg_config_of("glpick", &["--cflags"]))
        .args(libraries)
        .args(["-lEGL", "-lGLU", "-lGL"])
        .finish(name)
}

#[track_caller]
fn assert_halves_agree(command: impl Fn(&str) -> (Command, PathBuf)) {
    for context in CONTEXTS {
        let (mut command, log) = command(context);
        assert_eq!(both_outputs(command.arg(context).env("GLPICK_LOG", &log))[1], "");
        assert_eq!(hits(&log), [2, 2], "{context}");
    }
}

#[test]
fn files_with_and_without_the_header_draw_into_one_pick_also_under_the_preload_library() {
    // pkg-config puts the two in the right order.
    let program = mixed(&pkg_config_of("glpick-gl", &["--libs", "glpick"]), "mixed");
    assert_halves_agree(|context| {
        (Command::new(&program), scratch(&format!("mixed-{context}.log")))
    });
    assert_halves_agree(|context| preloaded(&program, &format!("mixed-{context}")));
}

#[test]
fn a_wrong_order_of_libraries_is_named() {
    let folder = format!("-L{}", prefix().join("lib").display());
    for (first, name) in [("-lglpick", "libglpick"), ("-lGL", "OpenGL")] {
        let libraries = [&folder, "-Wl,--no-as-needed", first, "-lglpick-gl"].map(String::from);
        let output =
            Command::new(mixed(&libraries, &format!("mixed-after-{name}"))).arg("core").output();
        let errors = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(errors.contains(&format!("since {name} is linked ahead of it")), "{errors}");
    }
}

#[test]
fn a_program_that_links_it_only_through_a_library_runs_and_is_warned() {
    let build = Build::linked("linked/shared_texture.c").args(["-Dmain=draw", "-shared", "-fPIC"]);
    let library = build.args(["-lEGL", "-lGL"]).finish("libviewer.so");
    let source = scratch("thin.c");
    fs::write(&source, "int draw(void);\nint main(void) { return draw(); }\n").unwrap();
    let program = Build::plain(source.to_str().unwrap()).args([library]).finish("thin");
    let [_, errors] = both_outputs(Command::new(program).env("GLPICK_PROFILE", "core"));
    assert!(
        errors.contains("link it to the executable too") && errors.contains("on core"),
        "{errors}"
    );
}

#[track_caller]
fn passes_on(profile: &str, command: &mut Command, log: &Path) -> Vec<usize> {
    let [_, errors] = both_outputs(command.env("GLPICK_PROFILE", profile).env("GLPICK_LOG", log));
    assert!(errors.ends_with("everything was handled\n"), "{errors}");
    hits(log)
}

#[test]
fn a_program_that_names_no_function_of_opengl_is_reached_by_every_route() {
    let program = Build::linked("preload/routes.c").args(["-lX11", "-ldl"]).finish("linked-loads");
    let xvfb = Xvfb::start();
    for route in ["dlsym", "glXGetProcAddress", "eglGetProcAddress"] {
        for profile in ["core", "es"] {
            let log = scratch(&format!("linked-{route}-{profile}.log"));
            assert_eq!(
                passes_on(profile, xvfb.attach(Command::new(&program).arg(route)), &log),
                [1]
            );
        }
    }
}

#[test]
fn share_groups_and_threads_are_followed_on_core_and_es() {
    let program = Build::linked("preload/contexts.c")
        .args(["-lEGL", "-lGL", "-pthread"])
        .finish("linked-contexts");
    let scenarios: [(&str, &[usize]); 3] =
        [("sharing", &[1, 0, 1, 0, 1]), ("destruction", &[1, 1, 1, 0]), ("threads", &[1; 151])];
    for (scenario, expected) in scenarios {
        for profile in ["core", "es"] {
            let log = scratch(&format!("linked-{scenario}-{profile}.log"));
            assert_eq!(passes_on(profile, Command::new(&program).arg(scenario), &log), expected);
        }
    }
}

#[test]
fn a_shared_texture_keeps_its_format_and_its_generated_mipmaps() {
    let build = Build::linked("linked/shared_texture.c").args(["-lEGL", "-lGL"]);
    let program = build.finish("shared-texture");
    for profile in ["", "core", "es"] {
        run(Command::new(&program).env("GLPICK_PROFILE", profile));
    }
}

#[test]
fn cmake_puts_the_library_ahead_of_opengl_wherever_it_is_named() {
    let (project, build) = (crate::installed::source("linked"), scratch("cmake-linked"));
    let prefix = format!("-DCMAKE_PREFIX_PATH={}", prefix().display());
    run(Command::new("cmake").arg(prefix).arg("-S").arg(project).arg("-B").arg(&build));
    run(Command::new("cmake").arg("--build").arg(&build));
    run(Command::new(build.join("around")).arg("core").env_remove("LD_LIBRARY_PATH"));
}

#[test]
fn a_buffer_is_read_no_more_until_it_changes_in_any_way_and_then_gives_the_new_answer() {
    let libraries = ["-lEGL", "-lGL", "-lm", "-ldl", "-pthread"];
    let plain = Build::plain("linked/buffers.c").args(libraries).finish("buffers-plain");
    let linked = Build::linked("linked/buffers.c").args(libraries).finish("buffers-linked");
    run(Command::new(&plain).arg(CONTEXTS[0]));
    let (mut command, log) = preloaded(&plain, "buffers");
    run(command.arg(CONTEXTS[0]));
    assert!(hits(&log).len() > 300);
    for (context, profile) in CONTEXTS.into_iter().zip(["", "core", "es"]) {
        let mut command = Command::new(&linked);
        command.arg(context).env("GLPICK_PROFILE", profile).env("GLPICK_ENGINE", "cpu");
        assert!(run(&mut command).ends_with("reads were counted\n"));
    }
}
