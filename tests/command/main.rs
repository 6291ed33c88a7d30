//! The `glpick` command, run as a user would.

mod bad_input;
mod compare;
mod elements;
mod picks;
mod run;
mod scans;
mod view;
#[path = "../support/xvfb.rs"]
pub mod xvfb;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

/// Squares from −1 to 1 at z = 1 and from −2 to 2 at z = −1, both facing +z.
const CARDS: &str = "o near\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\nf 1 2 3 4\n\
                     o far\nv -2 -2 -1\nv 2 -2 -1\nv 2 2 -1\nv -2 2 -1\nf 5 6 7 8\n";

/// From here the squares are 4 and 6 away, and a unit at z = 0 is 20 pixels.
const FACING: &str =
    "--eye 0,0,5 --target 0,0,0 --fov 90 --ortho --near 1 --far 9 --window 200,200";

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("command-{name}"))
}

/// Writes a model. Tests run at once, so each needs a name of its own.
fn file(name: &str, text: &str) -> PathBuf {
    fs::write(scratch(name), text).unwrap();
    scratch(name)
}

/// The command with these words, and then the model if there is one.
fn glpick<'a>(words: &str, model: impl Into<Option<&'a PathBuf>>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glpick"));
    command.args(words.split(' ')).args(model.into()).env_remove("GLPICK_ENGINE");
    command
}

fn without_gl(mut command: Command) -> Command {
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", scratch("absent.json"));
    command
}

#[track_caller]
fn printed(mut command: Command) -> String {
    let output: Output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(0), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn answer(mut command: Command) -> Value {
    command.arg("--json");
    serde_json::from_str(&printed(command)).unwrap()
}

fn column(answer: &Value, key: &str) -> Value {
    answer["hits"].as_array().unwrap().iter().map(|hit| hit[key].clone()).collect()
}

#[test]
fn the_commands_in_the_manual_run_as_they_are_written() {
    fs::create_dir_all(scratch("manual")).unwrap();
    fs::write(scratch("manual").join("part.obj"), CARDS).unwrap();
    let manual = include_str!("../../docs/command.md");
    let shown: Vec<&str> = manual.lines().filter_map(|line| line.strip_prefix("glpick ")).collect();
    assert!(shown.len() >= 5, "{shown:?}");
    for words in shown {
        let mut command = glpick(words, None);
        if words.starts_with("view") {
            command.args(["--screenshot", "view.png"]);
        }
        command.current_dir(scratch("manual"));
        printed(command);
    }
}
