//! `GLPICK_COMPARE` and `GLPICK_CAPTURE`, in programs that know nothing of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::against_driver::PORTED;
use crate::installed::{Build, built, run, scratch};
use crate::preload::preloaded;

/// The top name and the least depth of each of the sample's records.
const RECORDS: &str = "7 0.325\n4294967295 0.525\n7 0.600\n";

static SAMPLE: LazyLock<PathBuf> =
    LazyLock::new(|| Build::ported("recording/sample.c").args(["-lEGL"]).finish("sample"));

/// Runs the sample, whose records must be right, and gives its standard error.
#[track_caller]
fn said(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), RECORDS, "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn captured(name: &str, passes: &str) -> Vec<PathBuf> {
    let folder = scratch(name).join("new");
    let stderr = said(Command::new(&*SAMPLE).args(["none", passes]).env("GLPICK_CAPTURE", &folder));
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    let last = files.last().unwrap().display();
    assert_eq!(stderr, format!("glpick: the last pass that was captured is {last}\n"));
    files
}

fn answer(words: &str, file: &Path) -> Value {
    let mut command = Command::new(built().join("glpick"));
    serde_json::from_str(&run(command.args(words.split(' ')).arg(file).arg("--json"))).unwrap()
}

#[test]
fn seeded_scenes_are_compared_on_both_engines_and_none_is_wrong() {
    for (context, engine) in [("none", "cpu"), ("es", "gpu")] {
        let mut command = Command::new(&*PORTED);
        command
            .args([context, "200", "0"])
            .envs([("GLPICK_ENGINE", engine), ("GLPICK_COMPARE", "1")]);
        let stderr = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert_eq!(stderr, "glpick: 200 passes compared, 0 wrong\n");
    }
}

#[test]
fn an_unchanged_program_is_compared_on_each_route() {
    let libraries = ["-lEGL", "-lGL", "-lGLU"];
    let plain = Build::plain("recording/sample.c").args(libraries).finish("sample-plain");
    let linked = Build::linked("recording/sample.c").args(libraries).finish("sample-linked");
    let mut by_command = Command::new(built().join("glpick"));
    by_command.args(["run", "--compare", "--"]).arg(&plain);
    let (mut by_preload, mut by_link) = (preloaded(&plain, "sample").0, Command::new(linked));
    for command in
        [by_preload.env("GLPICK_COMPARE", "1"), by_link.env("GLPICK_COMPARE", "1"), &mut by_command]
    {
        let stderr = said(command.args(["compatibility", "2"]));
        assert_eq!(stderr, "glpick: 2 passes compared, 0 wrong\n");
    }
}

#[test]
fn passes_with_handed_over_draws_are_counted_apart() {
    let program = Build::plain("preload/handover.c").args(["-lEGL", "-lGL"]).finish("apart");
    let output = preloaded(&program, "apart").0.env("GLPICK_COMPARE", "1").output().unwrap();
    assert_eq!(output.stdout, run(&mut Command::new(program)).as_bytes());
    let stderr = String::from_utf8(output.stderr).unwrap();
    let lines: Vec<&str> = stderr.lines().collect();
    assert!(lines[0].starts_with("glpick: 9 passes not compared: "), "{stderr}");
    assert_eq!(lines[1..], ["glpick: 5 passes compared, 0 wrong"]);
}

#[test]
fn a_capture_that_lacks_handed_over_draws_says_so() {
    let program = Build::plain("preload/handover.c").args(["-lEGL", "-lGL"]).finish("lacking");
    let folder = scratch("lacking-passes");
    run(preloaded(&program, "lacking").0.env("GLPICK_CAPTURE", &folder));
    let files = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let warns = |file: &PathBuf| {
        let output = Command::new(built().join("glpick")).arg("select").arg(file).output().unwrap();
        String::from_utf8_lossy(&output.stderr).contains("lacks the draws")
    };
    let (lacking, whole): (Vec<_>, Vec<_>) = files.partition(warns);
    assert_eq!((lacking.len(), whole.len()), (9, 5));
}

#[test]
fn the_command_takes_the_camera_the_region_and_the_names_from_a_capture() {
    let [file] = &captured("capture", "1")[..] else { panic!("not one file") };
    let column = |answer: &Value, key: &str| -> Value {
        answer["hits"].as_array().unwrap().iter().map(|hit| hit[key].clone()).collect()
    };
    let records = answer("select", file);
    assert_eq!(column(&records, "names"), json!([[7], [7, u32::MAX], [7]]));
    for (at, depth) in [0.325, 0.525, 0.6].into_iter().enumerate() {
        let word = records["hits"][at]["min_depth"].as_f64().unwrap();
        assert!((word / f64::from(u32::MAX) - depth).abs() < 1e-6, "{records}");
    }
    assert_eq!(column(&answer("ray", file), "distance")[0], 1.5);
    // What the pass missed is there too, 24 pixels to the right.
    assert_eq!(column(&answer("select --at 66,32", file), "names"), json!([[8]]));
    // That cube ends at 70, which only a box as wide as the captured one reaches from here.
    assert_eq!(column(&answer("select --at 71.5,32", file), "names"), json!([[8]]));
    assert_eq!(answer("select --at 71.5,32 --size 1,1", file)["hits"], json!([]));
    assert_eq!(answer("compare --picks 20", file)["wrong"], 0);
}

#[test]
fn only_the_latest_hundred_files_are_kept() {
    let files = captured("bounded", "103");
    let ends = [&files[0], &files[99]].map(|it| it.to_str().unwrap().rsplit('-').next().unwrap());
    assert_eq!((files.len(), ends), (100, ["000004.glb", "000103.glb"]));
}

#[test]
fn a_folder_that_cannot_be_written_is_told_once_and_costs_no_pick() {
    let folder = SAMPLE.join("captures");
    let stderr = said(Command::new(&*SAMPLE).args(["none", "3"]).env("GLPICK_CAPTURE", &folder));
    let start = format!("glpick: pass 1 is not captured: cannot write {}: ", folder.display());
    assert!(stderr.starts_with(&start) && stderr.lines().count() == 1, "{stderr}");
}

#[test]
fn a_pass_with_more_projections_than_the_files_that_are_kept_is_reported() {
    let program = r#"#include "context.h"
        int main(void) {
            GLuint words[4];
            open_context("none", 8, 8);
            glSelectBuffer(4, words);
            glRenderMode(GL_SELECT);
            glMatrixMode(GL_PROJECTION);
            for (int n = 0; n < 101; n++) glScalef(1.01f, 1, 1), glRecti(0, 0, 1, 1);
            return glRenderMode(GL_RENDER) != 1;
        }"#;
    let file = scratch("projections.c");
    fs::write(&file, program).unwrap();
    let built = Build::ported(file.to_str().unwrap()).args(["-lEGL"]).finish("projections");
    let output = Command::new(built).env("GLPICK_CAPTURE", scratch("unmade")).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && said.contains("projections in a capture: 101"),
        "{output:?}"
    );
    assert!(!scratch("unmade").exists());
}
