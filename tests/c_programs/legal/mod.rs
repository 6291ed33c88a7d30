//! Random legal programs must give the driver's records, errors and state through every route.
//!
//! `main.c` says how to run one seed, and how to print its calls.
//!
//! On about one seed in a hundred Mesa 22.3 departs from the specification, so a long run fails: it
//! culls after clipping, joins primitives wrongly in display lists, and loses current values,
//! materials and the active texture matrix across `glPopAttrib`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::installed::{Build, source};
use crate::preload::preloaded;
use crate::random::scaled;

const SEEDS: u64 = 30;
const PICKS_PER_SEED: usize = 6;

/// For depths, on a scale of 0 to 1, and for other floats. It is relative for values above 1.
const TOLERANCE: f64 = 2e-4;

/// The features of the two kinds of program that a compatibility context can run.
const BOTH_MODES: [&str; 2] = ["compatibility", "handover"];

const VERSION_OVERRIDE: &str = "MESA_GL_VERSION_OVERRIDE";

fn build(start: fn(&str) -> Build, name: &str) -> PathBuf {
    let parts = "arrays geometry handover lists model random report stacks state trace";
    let sources = parts.split(' ').map(|part| source(&format!("legal/{part}.c")));
    start("legal/main.c").args(sources).args(["-lEGL", "-lGL", "-lGLU"]).finish(name)
}

static PLAIN: LazyLock<PathBuf> = LazyLock::new(|| build(Build::plain, "legal-plain"));
static PORTED: LazyLock<PathBuf> = LazyLock::new(|| build(Build::ported, "legal-ported"));

/// What a run printed. If it failed, a last line says how.
fn lines(command: &mut Command, context: &str, features: &str, seeds: &[u64]) -> Vec<String> {
    command.args([context, features]).args(seeds.iter().map(u64::to_string));
    let output = command.env_remove("LEGAL_TRACE").output().unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let mut lines: Vec<_> = stdout.lines().map(String::from).collect();
    if !output.status.success() {
        lines.push(format!("{}\n{}", output.status, String::from_utf8_lossy(&output.stderr)));
    }
    lines
}

/// The number of hits in each pick.
fn hits(lines: &[String]) -> Vec<usize> {
    let count = |line: &String| line.split_once(" hits=")?.1.split(' ').next()?.parse().ok();
    lines.iter().filter_map(count).collect()
}

/// The seeds that the driver can run, and its own lines for them, which must show both hits and misses.
///
/// Mesa 22.3 crashes on some legal display lists, or raises an error after them. It is no judge of those.
fn drivers_lines(features: &str, version: Option<&str>) -> (Vec<u64>, Vec<String>) {
    let alone = |seed: u64| {
        let mut command = Command::new(&*PLAIN);
        command.envs(version.map(|version| (VERSION_OVERRIDE, version)));
        let lines = lines(&mut command, "compatibility", features, &[seed]);
        let is_sound = |line: &String| line.starts_with("seed ") && !line.contains("glGetError=0x");
        lines.iter().all(is_sound).then_some((seed, lines))
    };
    let (seeds, lines): (Vec<_>, Vec<_>) = (0..scaled(SEEDS)).filter_map(alone).unzip();
    assert!(seeds.len() as u64 > scaled(SEEDS) * 4 / 5, "the driver ran only {seeds:?}");
    let lines = lines.concat();
    let (hits, picks) = (hits(&lines), seeds.len() * PICKS_PER_SEED);
    assert_eq!(hits.len(), picks);
    let (total, misses) = (hits.iter().sum::<usize>(), hits.iter().filter(|&&n| n == 0).count());
    assert!(total > picks, "only {total} hits in {picks} picks");
    assert!(0 < misses && misses < picks / 2, "{misses} of {picks} picks hit nothing");
    (seeds, lines)
}

/// Compares fields of the form `name=value,value`. Only floats have a decimal point.
fn fields_agree(drivers: &str, ours: &str) -> bool {
    let float = |text: &str| text.parse::<f64>().ok().filter(|_| text.contains('.'));
    let agree = |(a, b): (&str, &str)| match (float(a), float(b)) {
        (Some(a), Some(b)) => (a - b).abs() <= TOLERANCE * a.abs().max(1.0),
        _ => a == b,
    };
    let [drivers, ours] = [drivers, ours].map(|field| field.split(['=', ',']));
    drivers.clone().count() == ours.clone().count() && drivers.zip(ours).all(agree)
}

/// The first field in which two lines differ.
fn difference<'a>(drivers: &'a str, ours: &'a str) -> Option<(&'a str, &'a str)> {
    let fields = |line: &'a str| line.split(' ').chain(["the end of the line"]);
    fields(drivers).zip(fields(ours)).find(|(a, b)| !fields_agree(a, b))
}

/// Runs `route` and the driver, at the same version of OpenGL. Returns the hits in each pick.
fn assert_agrees(route: &mut Command, context: &str, features: &str) -> Vec<usize> {
    let version = route.get_envs().find(|(name, _)| *name == VERSION_OVERRIDE);
    let (seeds, drivers) = drivers_lines(features, version.and_then(|(_, value)| value?.to_str()));
    let ours = lines(route, context, features, &seeds);
    for (drivers, ours) in drivers.iter().zip(&ours) {
        if let Some((expected, found)) = difference(drivers, ours) {
            let place = drivers.split(':').next().unwrap();
            panic!(
                "{place}: the driver has {expected}, and glpick {found}\n\
                 route: {route:?}\ndriver: {drivers}\nglpick: {ours}"
            );
        }
    }
    assert_eq!(ours.len(), drivers.len(), "{route:?} ended with {:?}", ours.last());
    hits(&ours)
}

fn assert_preload_agrees(check: &str) {
    for features in BOTH_MODES {
        let (mut route, log) = preloaded(&PLAIN, &format!("legal-{features}-{check}"));
        let hits = assert_agrees(route.env("GLPICK_CHECK", check), "compatibility", features);
        let log = fs::read_to_string(log).expect("no pass reached the library");
        let passes: Vec<_> = log.lines().map(String::from).collect();
        assert_eq!(self::hits(&passes), hits, "the log should have every pass");
        let unaided = passes.iter().filter(|pass| pass.contains(" driver=0 ")).count();
        assert!(unaided > passes.len() / 20, "glpick answered only {unaided} passes alone");
        if features == "handover" {
            let shaded = passes.iter().filter(|pass| pass.contains("a GLSL program")).count();
            assert!(shaded > passes.len() / 10, "only {shaded} passes handed a shader's draw over");
        }
    }
}

fn ported(engine: &str) -> Command {
    let mut command = Command::new(&*PORTED);
    command.env("GLPICK_ENGINE", engine);
    command
}

#[test]
fn the_preload_library_agrees_with_the_driver() {
    assert_preload_agrees("0");
}

#[test]
fn the_preload_library_agrees_with_the_driver_while_checking() {
    assert_preload_agrees("1");
}

#[test]
fn a_port_on_a_compatibility_context_agrees_with_the_driver() {
    for features in BOTH_MODES {
        assert_agrees(&mut ported("cpu"), "compatibility", features);
    }
}

#[test]
fn a_port_on_opengl_2_1_agrees_with_the_driver() {
    for features in BOTH_MODES {
        assert_agrees(ported("cpu").env(VERSION_OVERRIDE, "2.1"), "compatibility", features);
    }
}

#[test]
fn a_port_with_the_gpu_engine_agrees_with_the_driver() {
    for features in BOTH_MODES {
        assert_agrees(&mut ported("gpu"), "compatibility", features);
    }
}

#[test]
fn a_port_on_core_agrees_with_the_driver() {
    assert_agrees(&mut ported("cpu"), "core", "gl");
}

#[test]
fn a_port_on_es_agrees_with_the_driver() {
    assert_agrees(&mut ported("cpu"), "es", "gl");
}

#[test]
fn a_linked_port_on_core_agrees_with_the_driver() {
    assert_agrees(&mut Command::new(build(Build::linked, "legal-linked")), "core", "gl");
}

#[test]
fn a_port_with_no_gl_agrees_with_the_driver() {
    assert_agrees(&mut ported("cpu"), "none", "none");
}
