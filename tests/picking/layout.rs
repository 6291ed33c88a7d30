//! The rules of `docs/architecture.md` that the compiler cannot enforce.

use std::fs;
use std::path::{Path, PathBuf};

/// The Rust files of `folder` and of each folder below it, a list to a folder.
fn sources(folder: impl AsRef<Path>) -> Vec<Vec<PathBuf>> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let (folders, mut files): (Vec<_>, Vec<_>) =
        entries.map(|entry| entry.unwrap().path()).partition(|path| path.is_dir());
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    folders.into_iter().flat_map(sources).chain([files]).collect()
}

#[test]
fn no_folder_has_more_than_18_source_files() {
    for files in ["src", "ffi"].into_iter().flat_map(sources) {
        assert!(files.len() <= 18, "{files:?}");
    }
}

#[test]
fn the_lower_floors_of_the_legacy_layer_do_not_name_the_context() {
    let upper = ["calls", "list", "context.rs", "mod.rs"].map(|name| format!("src/legacy/{name}"));
    for file in sources("src/legacy").concat() {
        let path = file.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap();
        if upper.iter().any(|upper| path.starts_with(upper)) {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap().replace("glow::Context", "");
        for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let mut words = line.split(|letter: char| !letter.is_alphanumeric());
            let reaches_up = ["list::", "calls::"].iter().any(|module| line.contains(module));
            assert!(!words.any(|word| word == "Context") && !reaches_up, "{path:?}: {line}");
        }
    }
}
