//! Programs written against each release, which every later one must keep working.
//!
//! A release's folder is never edited: a failure here is a break in the library. Its C program and
//! its lists of symbols are checked from `tests/c_programs/released.rs`.

// The files cannot follow a later formatter, lint or deprecation.
#[rustfmt::skip]
#[allow(deprecated, unused, clippy::all)]
mod v0_1;

use std::path::Path;
use std::process::Command;

#[test]
fn no_frozen_file_has_been_edited() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/v0_1");
    let mut check = Command::new("sha256sum");
    check.args(["--check", "--strict", "--quiet", "SHA256SUMS"]).current_dir(folder);
    let output = check.output().expect("this test needs sha256sum");
    assert!(output.status.success(), "{output:?}");
}
