//! Builds and runs the examples as a user would, with or without the libraries that they need.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use serde_json::Value;

/// The libraries without which there is no OpenGL at all.
pub const GL_LIBRARIES: &[&str] = &["libEGL.so.1", "libEGL.so", "libGL.so.1", "libGL.so"];

/// Lowers Mesa until ES 3.0 is the only context that will do.
pub const ONLY_ES: [(&str, &str); 2] =
    [("MESA_GL_VERSION_OVERRIDE", "2.1"), ("MESA_GLES_VERSION_OVERRIDE", "3.0")];

/// A command that runs the example `name` with no display and no engine chosen.
pub fn example(name: &'static str) -> Command {
    static BUILT: Mutex<BTreeMap<&str, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut command =
        Command::new(BUILT.lock().unwrap().entry(name).or_insert_with(|| build(name)));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "GLPICK_ENGINE"] {
        command.env_remove(variable);
    }
    command
}

/// `cargo test --test demos` builds no examples, and a stale one must not pass for the new.
fn build(name: &str) -> PathBuf {
    let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
    let messages = run(Command::new(env!("CARGO"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["build", "--example", name, "--profile", profile])
        .arg("--message-format=json-render-diagnostics"))
    .success()
    .stdout;
    let mut messages = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    messages.find_map(|message| message["executable"].as_str().map(PathBuf::from)).unwrap()
}

/// A path for a test's own file.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Makes `libraries` fail to load in `command`, by putting empty files first on its search path.
pub fn without<'a>(libraries: &[&str], command: &'a mut Command) -> &'a mut Command {
    let folder = scratch(&format!("without-{}", libraries.join("-")));
    fs::create_dir_all(&folder).unwrap();
    for library in libraries {
        File::create(folder.join(library)).unwrap();
    }
    command.env("LD_LIBRARY_PATH", folder)
}

/// What a program left behind.
#[derive(Debug)]
pub struct Finished {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    /// Its answers.
    pub stdout: String,
    /// Its notes and errors.
    pub stderr: String,
}

/// Runs `command` to its end. Whatever else happens, it must not panic.
#[track_caller]
pub fn run(command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
    assert!(!stderr.contains("panicked"), "{stderr}");
    Finished { code: output.status.code(), stdout, stderr }
}

impl Finished {
    /// Checks that the program ended with no error.
    #[track_caller]
    pub fn success(self) -> Self {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Checks that the program gave no answer, and an error that mentions `cause`.
    #[track_caller]
    pub fn failed_over(self, cause: &str) {
        assert!(matches!(self.code, Some(1 | 2)), "{self:#?}");
        assert!(self.stderr.contains("error: ") && self.stderr.contains(cause), "{self:#?}");
        assert_eq!(self.stdout, "");
    }
}

/// A screenshot.
pub struct Picture {
    /// The width and height.
    pub size: [u32; 2],
    rgb: Vec<u8>,
}

impl Picture {
    /// Runs `command` with `--screenshot`, into the scratch file `name`.
    pub fn take(command: &mut Command, name: &str) -> Self {
        let path = scratch(name);
        run(command.arg("--screenshot").arg(&path)).success();
        let file = BufReader::new(File::open(&path).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut rgb).unwrap();
        assert_eq!(info.color_type, png::ColorType::Rgb);
        fs::remove_file(path).unwrap();
        Self { size: [info.width, info.height], rgb }
    }

    /// The red, green and blue at a point, from the top left.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        self.rgb.as_chunks().0[(y * self.size[0] + x) as usize]
    }
}
