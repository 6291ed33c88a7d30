//! `glpick run`. The library itself is tested with the C programs.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{file, glpick, printed, scratch};

/// Installs the command in a folder of its own, with an empty stand-in for the library at `place`.
fn installed(folder: &str, place: &str) -> Command {
    let prefix = scratch(folder);
    _ = fs::remove_dir_all(&prefix);
    for inner in ["bin", "lib"] {
        fs::create_dir_all(prefix.join(inner)).unwrap();
    }
    fs::hard_link(env!("CARGO_BIN_EXE_glpick"), prefix.join("bin/glpick")).unwrap();
    fs::write(prefix.join(place).join("libglpick_preload.so"), "").unwrap();
    let mut command = Command::new(prefix.join("bin/glpick"));
    command.arg("run").env_remove("GLPICK_PRELOAD").env_remove("LD_PRELOAD");
    command
}

#[track_caller]
fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), &*output.stdout), (Some(2), &[][..]), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_library_is_found_beside_the_command_or_in_lib() {
    for place in ["bin", "lib"] {
        let mut command = installed("prefix", place);
        command.args(["--", "printenv", "LD_PRELOAD"]);
        let library = scratch("prefix").join(place).join("libglpick_preload.so");
        assert_eq!(Path::new(printed(command).trim()), library.canonicalize().unwrap());
    }
}

#[test]
fn the_program_keeps_its_arguments_other_libraries_and_exit_status() {
    let library = file("stand-in.so", "");
    let output = glpick("run --check -- sh -c", None)
        .args(["echo $LD_PRELOAD $GLPICK_CHECK $0; exit 42", "--help"])
        .env("GLPICK_PRELOAD", &library)
        .env("LD_PRELOAD", "libm.so.6")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(42));
    assert_eq!(output.stdout, format!("libm.so.6:{} 1 --help\n", library.display()).as_bytes());
}

#[test]
fn without_the_library_it_says_how_to_get_it_and_runs_nothing() {
    let text = complaint(installed("bare", "").args(["--", "echo", "ran"]));
    assert!(text.contains("make install") && text.contains("lib/libglpick_preload.so"), "{text}");
}

#[test]
fn a_library_path_that_the_linker_would_split_is_refused() {
    let text = complaint(installed("two words", "lib").args(["--", "echo", "ran"]));
    assert!(text.contains("no space or colon"), "{text}");
}

#[test]
fn a_missing_program_is_named() {
    let text = complaint(installed("no-program", "lib").args(["--", "./absent"]));
    assert!(text.contains("cannot run ./absent"), "{text}");
}
