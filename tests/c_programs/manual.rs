//! The manual's snippets for C programs, taken from the pages themselves.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use glpick::Mode;
use glpick::legacy::{Context, RenderMode};

use crate::installed::{Build, built, prefix, run, scratch, source};
use crate::package::assert_picks;

const PAGE: &str = include_str!("../../docs/porting.md");
const README: &str = include_str!("../../README.md");

/// All of a page's blocks in this language. One more than a test expects would go untried.
fn snippets_of<const N: usize>(page: &'static str, language: &str) -> [&'static str; N] {
    let blocks = page.split("```").skip(1).step_by(2);
    let ours = blocks.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    ours.collect::<Vec<_>>().try_into().unwrap()
}

fn snippets<const N: usize>(language: &str) -> [&'static str; N] {
    snippets_of(PAGE, language)
}

#[test]
fn the_manuals_diff_is_the_whole_port_of_the_cubes() {
    let mut diff = String::new();
    let mut sign = ' ';
    for line in include_str!("../../examples/c/three_cubes.c").lines() {
        match line {
            "#ifdef GLPICK" => sign = '+',
            "#if defined GLPICK /* the ray */" => sign = '?',
            "#endif" => sign = ' ',
            _ if sign == '?' => {}
            _ => diff += &format!("{sign}{line}\n"),
        }
    }
    let [shown] = snippets("diff");
    let [shortened] = snippets_of(README, "diff");

    for hunk in shown.split("@@\n").chain(shortened.split("@@\n")) {
        assert!(diff.contains(hunk), "the source does not have\n{hunk}");
    }
    let added = |text: &str| text.lines().filter(|line| line.starts_with('+')).count();
    assert_eq!(added(shown), added(&diff));
}

/// Runs shell lines in a new home that has `viewer.c`, and gives that folder and all that they print.
fn in_new_home(name: &str, lines: &str) -> (PathBuf, String) {
    let home = scratch(name);
    fs::create_dir(&home).unwrap();
    fs::write(home.join("viewer.c"), include_str!("../../examples/c/three_cubes.c")).unwrap();
    // Only the script has a new home, and `make` runs in the checkout with what is built already.
    let setting = r#"make() {
        command make -C "$CHECKOUT" --assume-old=library --assume-old=command BUILT="$BUILT" "$@"
    }"#;
    let printed = run(Command::new("sh")
        .args(["-ec", &format!("{setting}\nexec 2>&1\n{lines}")])
        .current_dir(&home)
        .env("HOME", &home)
        .env("CHECKOUT", env!("CARGO_MANIFEST_DIR"))
        .env("BUILT", built()));
    (home, printed)
}

#[test]
fn the_shell_lines_install_the_library_and_link_both_kinds_of_port() {
    let ([install, linked, included], port) =
        (snippets("sh"), "sed -i '1i #define GLPICK' viewer.c");
    let (home, libraries) = in_new_home(
        "home",
        &format!("{install}{linked}ldd -r viewer\n{port}\n{included}ldd -r viewer"),
    );
    for library in ["libglpick-gl", "libglpick"] {
        let wanted = format!("=> {}/.local/lib/{library}.so.0 ", home.display());
        assert!(libraries.contains(&wanted) && !libraries.contains("undefined"), "{libraries}");
    }
}

#[test]
fn the_shell_lines_try_check_compare_and_capture_a_program() {
    let [_, trying] = snippets_of(README, "sh");
    let [checking] = snippets_of(include_str!("../../docs/preload.md"), "sh");
    let [comparing, capturing] = snippets_of(include_str!("../../docs/comparing.md"), "sh");
    // Programs that pick twice with no window and exit stand in for the user's.
    let source = "recording/sample.c";
    let plain = Build::plain(source).args(["-lEGL", "-lGL", "-lGLU"]).finish("manual-plain");
    let ported = Build::ported(source).args(["-lEGL"]).finish("manual-ported");
    let script = |name: &str, program: &Path, context: &str| {
        let program = program.display();
        format!("printf '#!/bin/sh\\nexec \"{program}\" {context} 2' > {name}; chmod +x {name}\n")
    };
    let (viewer, ported) =
        (script("viewer", &plain, "compatibility"), script("ported", &ported, "core"));
    // A file is named for the process that made it.
    let capturing = capturing.replace("-4711-", "-*-");
    let no_window =
        r#"glpick() { [ $1 != view ] || set -- "$@" --screenshot view.png; command glpick "$@"; }"#;
    let lines =
        format!("{viewer}{trying}{viewer}{ported}{no_window}\n{checking}{comparing}{capturing}");
    let (home, printed) = in_new_home("home-of-runs", &lines);
    for (line, times) in [
        ("on core, everything was handled", 1),
        ("2 passes checked, 0 differed", 1),
        ("2 passes compared, 0 wrong", 2),
        ("4294967295 0.525", 7),
    ] {
        assert_eq!(printed.matches(line).count(), times, "{line}, in:\n{printed}");
    }
    assert!(home.join("view.png").exists());
}

#[test]
fn the_cmake_lines_find_both_libraries() {
    let ([lines], file, build) =
        (snippets("cmake"), scratch("lines.cmake"), scratch("cmake-build"));
    fs::write(&file, lines).unwrap();
    run(Command::new("cmake")
        .arg(format!("-DCMAKE_PREFIX_PATH={}", prefix().display()))
        .arg(format!("-DSNIPPET={}", file.display()))
        .args([Path::new("-S"), &source("cmake_project"), Path::new("-B"), &build]));
    run(Command::new("cmake").arg("--build").arg(&build));
    assert_picks(&build.join("viewer"), true);
    assert_picks(&build.join("static"), false);
}

#[test]
fn the_c_lines_recover_from_an_overflow_and_list_what_was_unhandled() {
    let [overflow, unhandled] = snippets("c");
    let program = format!(
        r#"#include "context.h"
        int main(void) {{
            GLuint small[2], *words = small;
            open_context("none", 8, 8);
            glSelectBuffer(2, words);
            glRenderMode(GL_SELECT);
            glPushName(7);
            glRecti(0, 0, 1, 1);
            glutSolidTeapot(1);
            {overflow}
            printf("%d hit, named %u\n", hits, words[3]);
            {unhandled}
        }}"#
    );
    let file = scratch("snippets.c");
    fs::write(&file, program).unwrap();
    let build = Build::ported(file.to_str().unwrap()).args(["-lEGL"]);
    assert_eq!(
        run(&mut Command::new(build.finish("snippets"))),
        "1 hit, named 7\nglutSolidTeapot\n"
    );
}

#[test]
fn the_rust_in_the_table_is_this_pick() -> glpick::Result<()> {
    let (x, y, z, viewport) = (4.0, 4.0, 0.0, [0, 0, 8, 8]);
    let positions = [[-1.0f32, -1.0, 0.0], [1.0, -1.0, 0.0], [0.0, 1.0, 0.0]];
    let mut gl = Context::new(None)?;
    gl.select_buffer(64);
    gl.render_mode(RenderMode::Select);
    gl.pick_matrix(x, y, 5.0, 5.0, viewport);
    gl.push_name(0);
    gl.load_name(7);
    gl.vertex([x, y, z]);
    gl.draw_arrays(Mode::Triangles, &positions);
    gl.render_mode(RenderMode::Render);
    assert!(gl.selection()[3] == 7 && gl.unhandled().is_empty());

    let (_, table) = PAGE.split_once("| C | Rust |\n|---|---|\n").unwrap();
    for row in table.lines().take_while(|row| row.starts_with('|')) {
        for code in row.split('|').nth(2).unwrap().split('`').skip(1).step_by(2) {
            assert!(include_str!("manual.rs").contains(code), "{code} is not tried");
        }
    }
    Ok(())
}

#[test]
fn the_cmake_lines_for_other_platforms_build_both_libraries_from_the_source() {
    let [lines] = snippets_of(include_str!("../../docs/platforms.md"), "cmake");
    let (file, build) = (scratch("fetch.cmake"), scratch("fetch-build"));
    fs::write(&file, lines).unwrap();
    // `true` stands in for Cargo, which has built the libraries already. The tests for Windows run it.
    run(Command::new("cmake")
        .args(["-DGLPICK_CARGO_PROFILE=dev", "-DGLPICK_CARGO=/bin/true"])
        .arg(format!("-DGLPICK_CHECKOUT={}", env!("CARGO_MANIFEST_DIR")))
        .arg(format!("-DGLPICK_TARGET_DIR={}", built().parent().unwrap().display()))
        .arg(format!("-DSNIPPET={}", file.display()))
        .args([Path::new("-S"), &source("cmake_project"), Path::new("-B"), &build]));
    run(Command::new("cmake").arg("--build").arg(&build));
    assert_picks(&build.join("viewer"), true);
    assert_picks(&build.join("static"), false);
}
