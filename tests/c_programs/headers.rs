//! `compat.h` beside the headers that old programs include.

use std::process::Command;

use crate::installed::{Build, pkg_config, run};

/// Compiles `headers.c` with `compat.h` first and last, as C89 and as C++.
fn assert_routes_beside(label: &str, flags: &[&str], headers: &[&str]) {
    let compat = ["glpick/compat.h"].as_slice();
    for (order, headers) in [("first", [compat, headers]), ("last", [headers, compat])] {
        for (compiler, standard) in [("gcc", "-std=c89"), ("g++", "-std=c++11")] {
            let object = Build::with(compiler, "headers.c")
                .args([standard, "-pedantic", "-c"].iter().chain(flags))
                .args(pkg_config(&["--cflags"]))
                .args(headers.concat().iter().flat_map(|header| ["-include", header]))
                .finish(&format!("headers-{label}-{order}-{compiler}.o"));
            let symbols = run(Command::new("nm").args(["--undefined-only", "-j"]).arg(&object));
            let mut calls: Vec<_> = symbols.lines().filter(|name| name.contains("gl")).collect();
            calls.sort_unstable();
            let routed = ["glBegin", "glBindBuffer", "gluNewQuadric", "gluSphere", "glutSolidCube"];
            assert_eq!(calls, routed.map(|call| format!("glpick_{call}")), "{object:?}");
        }
    }
}

#[test]
fn calls_are_routed_before_and_after_gl_h() {
    assert_routes_beside("gl", &["-DGL_GLEXT_PROTOTYPES"], &["GL/gl.h", "GL/glu.h"]);
}

#[test]
fn calls_are_routed_before_and_after_glew() {
    assert_routes_beside("glew", &[], &["GL/glew.h", "GL/freeglut.h"]);
}

#[test]
fn calls_are_routed_before_and_after_freeglut() {
    assert_routes_beside("freeglut", &[], &["GL/freeglut.h"]);
}

#[test]
fn the_pickers_header_stands_alone_and_beside_the_others_in_c_and_cpp() {
    for (compiler, standard) in [("gcc", "-std=c99"), ("g++", "-std=c++11")] {
        let headers = ["glpick/pickers.h", "GL/glew.h", "GL/freeglut.h", "glpick/compat.h"];
        let object = Build::with(compiler, "headers.c")
            .args([standard, "-pedantic", "-c"])
            .args(pkg_config(&["--cflags"]))
            .args(headers.iter().flat_map(|header| ["-include", header]))
            .finish(&format!("headers-pickers-{compiler}.o"));
        assert!(run(Command::new("nm").arg(object)).contains("U glpick_glBegin"));
    }
}
