//! Generates the C headers and `docs/calls.md`, from the table of entry points and the pickers' source:
//! `make headers`.

mod headers;
mod manual;
mod pickers;

use std::path::{Path, PathBuf};

use glpick_capi::table::{Row, TOPICS};

fn rows() -> impl Iterator<Item = &'static Row> {
    TOPICS.iter().flat_map(|topic| topic.rows)
}

fn names(row: &Row) -> impl Iterator<Item = &'static str> {
    [row.name].into_iter().chain(row.aliases.iter().copied())
}

/// The path and the text of each generated file.
fn files() -> [(PathBuf, String); 4] {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    [
        (top.join("include/glpick/glpick.h"), headers::glpick_h()),
        (top.join("include/glpick/compat.h"), headers::compat_h()),
        (top.join("include/glpick/pickers.h"), pickers::pickers_h()),
        (top.join("docs/calls.md"), manual::calls_md()),
    ]
}

fn main() -> std::io::Result<()> {
    files().into_iter().try_for_each(|(path, text)| std::fs::write(path, text))
}

#[test]
fn the_committed_files_are_current() {
    for (path, text) in files() {
        assert!(
            std::fs::read_to_string(&path).unwrap() == text,
            "{path:?} is stale: run `make headers`"
        );
    }
}

#[test]
fn no_name_has_two_rows() {
    let mut seen = std::collections::HashSet::new();
    for name in rows().flat_map(names) {
        assert!(seen.insert(name), "{name}");
    }
}
