//! Runs a test in a process of its own, for what is decided once per process or by its environment.

use std::process::Command;

const MARK: &str = "GLPICK_TEST_ISOLATED";

/// Runs `check` in a new process with these variables set. Call it once, from the test's own thread.
pub fn in_own_process(variables: &[(&str, &str)], check: impl FnOnce()) {
    if std::env::var_os(MARK).is_some() {
        return check();
    }
    let output = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .env(MARK, "1")
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(stdout.contains("ok. 1 passed"), "{stdout}{stderr}");
}
