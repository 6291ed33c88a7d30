//! `scenes.c`, built once for the driver's own `GL_SELECT` and once for glpick.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::installed::{Build, run};

const SCENES: usize = 400;

/// The driver works in `f32`, so a pick is judged only if its names survive this many pixels.
const SLACK: f64 = 0.02;

#[derive(Debug)]
struct Record {
    depths: [i64; 2],
    names: Vec<i64>,
}

type Pick = Vec<Record>;

fn picks(program: &Path, context: &str, engine: &str, slack: f64) -> Vec<Pick> {
    let record = |text: &str| {
        let words: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        Record { depths: [words[0], words[1]], names: words[2..].to_vec() }
    };
    let output = run(Command::new(program)
        .args([context, &SCENES.to_string(), &slack.to_string()])
        .env("GLPICK_ENGINE", engine));
    assert_eq!(output.lines().count(), SCENES);
    output.lines().map(|line| line.split('|').skip(1).map(record).collect()).collect()
}

fn same_names(one: &Pick, other: &Pick) -> bool {
    one.iter().map(|record| &record.names).eq(other.iter().map(|record| &record.names))
}

pub static PORTED: LazyLock<PathBuf> =
    LazyLock::new(|| Build::ported("scenes.c").args(["-lEGL", "-lm"]).finish("scenes-ported"));

static DRIVER: LazyLock<[Vec<Pick>; 3]> = LazyLock::new(|| {
    let libraries = ["-lEGL", "-lGL", "-lGLU", "-lm"];
    let program = Build::plain("scenes.c").args(libraries).finish("scenes-driver");
    [0.0, -SLACK, SLACK].map(|slack| picks(&program, "compatibility", "", slack))
});

/// Depths may be `margin`, of 2³², outside the driver's own spread.
fn assert_agrees(context: &str, engine: &str, margin: i64) {
    let (mut judged, mut hits) = (0, 0);
    for (scene, ours) in picks(&PORTED, context, engine, 0.0).iter().enumerate() {
        let answers = DRIVER.each_ref().map(|picks| &picks[scene]);
        if !answers.iter().all(|answer| same_names(answer, answers[0])) {
            continue;
        }
        let story = format!("scene {scene}\ndriver {:?}\nglpick {ours:?}", answers[0]);
        assert!(same_names(ours, answers[0]), "{story}");
        for (index, record) in ours.iter().enumerate() {
            for end in 0..2 {
                let mut seen = answers.map(|answer| answer[index].depths[end]);
                seen.sort_unstable();
                let allowed = seen[0] - margin..=seen[2] + margin;
                assert!(allowed.contains(&record.depths[end]), "{story}");
            }
        }
        judged += 1;
        hits += ours.len();
    }
    assert!(judged > SCENES * 9 / 10 && hits > SCENES, "only {judged} picks and {hits} hits");
}

#[test]
fn gpu_engine_on_core_gives_the_drivers_records() {
    assert_agrees("core", "gpu", 1 << 16);
}

#[test]
fn gpu_engine_on_es_gives_the_drivers_records() {
    assert_agrees("es", "gpu", 1 << 16);
}

#[test]
fn cpu_engine_with_no_gl_gives_the_drivers_records() {
    assert_agrees("none", "cpu", 1 << 14);
}

#[test]
fn both_engines_on_a_compatibility_context_give_the_drivers_records() {
    assert_agrees("compatibility", "cpu", 1 << 14);
    assert_agrees("compatibility", "gpu", 1 << 16);
}

#[test]
fn picking_with_no_gl_is_clean_under_valgrind() {
    let output = run(Command::new("valgrind")
        .args(["--quiet", "--error-exitcode=1", "--leak-check=full"])
        .args(["--errors-for-leak-kinds=definite,indirect"])
        .arg(&*PORTED)
        .args(["none", "30", "0"])
        .env("GLPICK_ENGINE", "cpu"));
    assert!(output.contains('|'), "nothing was hit");
}
