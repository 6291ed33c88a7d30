//! The frozen C program and symbols of each release, from `tests/released`.

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use crate::installed::{Build, prefix, run, source};

const FROZEN: &str = "../released/v0_1/c";

#[test]
fn a_program_written_against_0_1_keeps_working() {
    let program = Build::ported(&format!("{FROZEN}/program.c"))
        .args([source(&format!("{FROZEN}/prototypes.c"))])
        .args(["-lEGL", "-lm"])
        .finish("released_0_1");
    for context in ["none", "core", "es", "compatibility"] {
        run(Command::new(&program).arg(context));
    }
}

#[test]
fn every_symbol_of_0_1_is_still_exported() {
    // These are the names under which a program that was built then asks for the libraries.
    for (library, file) in
        [("libglpick", "libglpick.so.0"), ("libglpick_preload", "libglpick_preload.so")]
    {
        let listing = run(Command::new("nm")
            .args(["--dynamic", "--defined-only", "--format=just-symbols"])
            .arg(prefix().join("lib").join(file)));
        let exported: HashSet<&str> = listing.lines().collect();

        let list = fs::read_to_string(source(&format!("{FROZEN}/{library}.symbols"))).unwrap();
        let released: Vec<&str> = list.lines().filter(|line| !line.starts_with('#')).collect();
        assert!(!released.is_empty());
        let lost: Vec<_> = released.iter().filter(|symbol| !exported.contains(*symbol)).collect();
        assert!(lost.is_empty(), "{file} no longer exports {lost:?}");
    }
}
