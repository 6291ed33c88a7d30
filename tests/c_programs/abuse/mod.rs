//! Attempts to break the library from C: bad calls, long runs, threads and late loading.
//!
//! Random calls are not made on compatibility contexts, where they go on to the driver and crash
//! it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::installed::{Build, pkg_config, prefix, run, scratch};

const LIBRARIES: [&str; 4] = ["-pthread", "-lEGL", "-lGL", "-lm"];

/// A count as an argument, times `GLPICK_TEST_SCALE`.
fn scaled(count: u64) -> String {
    crate::random::scaled(count).to_string()
}

/// The function of `stream.c` that makes up an argument for this parameter.
fn maker(parameter: &str) -> String {
    let (kind, name) = parameter.split_at(parameter.rfind([' ', '*']).unwrap() + 1);
    let maker = match kind.trim() {
        "unsigned" => "unsigned",
        "float" | "double" => "double",
        "const float *" => "floats",
        "const double *" => "doubles",
        "const void *" => "bytes",
        "const void *const *" => "pointers",
        pointer if pointer.starts_with("const") => "integers",
        pointer if pointer.ends_with('*') => "room",
        _ => "int",
    };
    format!("any_{maker}({name:?})")
}

/// `stream.c`, with a call for each declaration in the header, so that a new one is tried too.
static STREAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let header = include_str!("../../../include/glpick/glpick.h");
    let declarations = header.lines().filter_map(|line| {
        line.split_once("GLPICK_CALL glpick_")?.1.strip_suffix(");")?.split_once('(')
    });
    // The stream keeps one quadric for itself.
    let kept_out = ["gluNewQuadric", "gluDeleteQuadric", "gluQuadricCallback"];
    let calls: Vec<_> = (declarations.filter(|(name, _)| !kept_out.contains(name)).enumerate())
        .map(|(number, (name, parameters))| {
            let arguments: Vec<_> =
                parameters.split(", ").filter(|&it| it != "void").map(maker).collect();
            format!("CALL({number}, glpick_{name}, ({}))\n", arguments.join(", "))
        })
        .collect();
    assert!(calls.len() > 600, "only {} calls", calls.len());
    let folder = scratch("stream-calls");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("calls.h"), calls.concat()).unwrap();
    let flags = [format!("-I{}", folder.display()), format!("-DCALL_COUNT={}", calls.len())];
    Build::ported("abuse/stream.c").args(flags).args(LIBRARIES).finish("stream")
});

/// The stream checks that the context still picks. A panic that the barrier caught is on stderr.
fn assert_survives(context: &str, runs: u64) {
    let output = Command::new(&*STREAM).args([context, &scaled(runs), "0"]).output().unwrap();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success() && !stderr.contains("panicked"), "{context}: {stdout}{stderr}");
}

#[test]
fn random_calls_with_no_gl_or_no_context_do_no_harm() {
    assert_survives("none", 400);
    assert_survives("unbound", 20);
}

#[test]
fn random_calls_on_core_and_es_do_no_harm() {
    assert_survives("core", 20);
    assert_survives("es", 20);
}

#[test]
fn picks_and_contexts_leak_no_memory_and_no_gl_object() {
    let program = Build::ported("abuse/leaks.c").args(LIBRARIES).finish("leaks");
    for (context, engine, picks, cycles) in
        [("none", "cpu", 100_000, 1000), ("core", "gpu", 1000, 3)]
    {
        let arguments = [context, &scaled(picks), &scaled(cycles)];
        // glibc counts the freed blocks in a thread's cache as in use.
        let mut command = Command::new(&program);
        command.env("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0").env("GLPICK_ENGINE", engine);
        println!("{}", run(command.args(arguments)));
    }
}

#[test]
fn threads_with_gl_contexts_of_their_own_do_not_interfere() {
    let program = Build::ported("abuse/threads.c").args(LIBRARIES).finish("threads");
    run(Command::new(program).arg(scaled(100)));
}

#[test]
fn the_library_can_be_loaded_late_and_used_from_older_and_younger_threads() {
    let build = Build::plain("abuse/late.c").args(pkg_config(&["--cflags"])).args(LIBRARIES);
    run(Command::new(build.args(["-ldl"]).finish("late")).arg(prefix().join("lib/libglpick.so")));
}
