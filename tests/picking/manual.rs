//! The links of the manual, and its line for a user's manifest.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The anchor that a forge gives a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || letter == '-').collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let pages = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|it| it.unwrap().path());
    let mut links = 0;
    for page in pages.filter(|path| path.is_file()).chain([Path::new(ROOT).join("README.md")]) {
        let outside_code: String =
            fs::read_to_string(&page).unwrap().split('`').step_by(2).collect();
        for rest in outside_code.split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target: PathBuf =
                if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{page:?}: {link}");
            links += 1;
        }
    }
    assert!(links > 100, "{links}");
}

#[test]
fn the_line_for_a_manifest_resolves_to_glpick_with_no_window_system() {
    let page = include_str!("../../docs/picking.md");
    let lines = page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let user = Path::new(env!("CARGO_TARGET_TMPDIR")).join("user");
    fs::create_dir_all(user.join("src")).unwrap();
    fs::write(user.join("src/lib.rs"), "").unwrap();
    fs::copy(Path::new(ROOT).join("Cargo.lock"), user.join("Cargo.lock")).unwrap();
    let lines = lines.replace(r#""../glpick""#, &format!("{ROOT:?}"));
    let manifest = format!("[package]\nname = 'user'\nedition = '2024'\n[workspace]{lines}");
    fs::write(user.join("Cargo.toml"), manifest).unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(["tree", "--offline"]).current_dir(&user).output().unwrap();
    let tree = String::from_utf8_lossy(&output.stdout);
    assert!(
        tree.contains(" glpick v") && !tree.contains("glutin") && !tree.contains("winit"),
        "{output:?}"
    );
}
