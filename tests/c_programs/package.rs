//! What `make install` leaves, and the ways in which a build finds it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::installed::{Build, make_install, pkg_config, prefix, run, scratch};

const VIEWER: &str = "cmake_project/viewer.cpp";

fn dynamic_section(file: &Path) -> String {
    run(Command::new("readelf").arg("--dynamic").arg(file))
}

pub fn assert_picks(viewer: &Path, shared: bool) {
    assert_eq!(run(Command::new(viewer).env_remove("LD_LIBRARY_PATH")), "2\n");
    assert_eq!(dynamic_section(viewer).contains("[libglpick.so.0]"), shared);
}

#[test]
fn pkg_config_names_all_that_a_static_link_needs() {
    let flags = pkg_config(&["--static", "--cflags", "--libs"]);
    let flags = flags.iter().map(|flag| flag.replace("-lglpick", "-l:libglpick.a"));
    assert_picks(&Build::plain(VIEWER).args(flags).finish("viewer-static"), false);
}

#[test]
fn the_library_links_neither_gl_nor_glu() {
    let section = dynamic_section(&prefix().join("lib/libglpick.so"));
    assert!(section.contains("libc.so") && !section.contains("GL"), "{section}");
}

#[test]
fn the_library_has_its_soname_and_exports_what_the_headers_declare_and_no_more() {
    let library = prefix().join("lib/libglpick.so");
    assert!(dynamic_section(&library).contains("Library soname: [libglpick.so.0]"));
    let symbols = run(Command::new("nm").args(["--dynamic", "--defined-only", "-j"]).arg(library));
    let header = fs::read_to_string(prefix().join("include/glpick/glpick.h")).unwrap();
    let pickers = fs::read_to_string(prefix().join("include/glpick/pickers.h")).unwrap();
    let declared = header.split("GLPICK_CALL ").chain(pickers.split("\nGlpickResult "));
    let declared = declared.filter(|rest| rest.starts_with("glpick"));
    let declared: BTreeSet<_> = declared.map(|rest| rest.split('(').next().unwrap()).collect();
    assert_eq!(symbols.lines().collect::<BTreeSet<_>>(), declared);
}

#[test]
fn destdir_stages_the_files_and_is_written_in_none() {
    let (stage, destination) = (scratch("stage"), scratch("destination"));
    run(make_install()
        .arg(format!("DESTDIR={}", stage.display()))
        .arg(format!("PREFIX={}", destination.display())));
    assert!(!destination.exists());

    let lib = stage.join(destination.strip_prefix("/").unwrap()).join("lib");
    let description = fs::read_to_string(lib.join("pkgconfig/glpick.pc")).unwrap();
    assert!(description.starts_with(&format!("prefix={}\n", destination.display())));
    for link in ["libglpick.so", "libglpick.so.0"].map(|name| lib.join(name)) {
        assert!(link.is_file() && link.read_link().unwrap().is_relative(), "{link:?}");
    }
}
