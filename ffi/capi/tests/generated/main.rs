//! The committed headers and the table of calls are what the table of entry points yields.
//!
//! `make headers` runs this with `GLPICK_REGENERATE=1`, which rewrites them.

mod headers;
mod manual;

use std::collections::HashSet;
use std::path::Path;

use glpick::table::{Row, TOPICS};

fn rows() -> impl Iterator<Item = &'static Row> {
    TOPICS.iter().flat_map(|topic| topic.rows)
}

fn names(row: &Row) -> impl Iterator<Item = &'static str> {
    [row.name].into_iter().chain(row.aliases.iter().copied())
}

fn assert_current(file: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(file);
    if std::env::var_os("GLPICK_REGENERATE").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "{file} is stale: run `make headers`");
}

#[test]
fn glpick_h_is_current() {
    assert_current("include/glpick/glpick.h", &headers::glpick_h());
}

#[test]
fn compat_h_is_current() {
    assert_current("include/glpick/compat.h", &headers::compat_h());
}

#[test]
fn the_table_of_calls_is_current() {
    assert_current("docs/calls.md", &manual::calls_md());
}

#[test]
fn no_name_has_two_rows() {
    let mut seen = HashSet::new();
    for name in rows().flat_map(names) {
        assert!(seen.insert(name), "{name}");
    }
}
