//! Installs libglpick into the target directory, once, and builds programs against it.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The path of a file in `tests/c_programs`.
pub fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/c_programs").join(name)
}

/// A path for something that a test makes. Nothing is left there from an earlier run.
pub fn scratch(name: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("c_programs");
        if folder.exists() {
            fs::remove_dir_all(&folder).unwrap();
        }
        fs::create_dir_all(&folder).unwrap();
        folder
    });
    FOLDER.join(name)
}

/// Runs a command that must succeed, and returns its standard output.
#[track_caller]
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "{command:?}: {}\n{stdout}{stderr}", output.status);
    stdout.into_owned()
}

/// The folder in which the dev profile's libraries have been built.
pub fn built() -> &'static Path {
    static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
        // Alone, the libraries would build glpick again, with no features. Without an example, so would
        // the workspace, with other features of the crates that the tests use.
        run(Command::new(env!("CARGO"))
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .args(["build", "--workspace", "--lib", "--bins", "--example", "headers"])
            .env("CARGO_TARGET_DIR", target));
        target.join("debug")
    });
    &BUILT
}

/// `make install-library` of what is [`built`], to which the caller adds `PREFIX`.
pub fn make_install() -> Command {
    let mut make = Command::new("make");
    make.current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["install-library", "--assume-old=library", "DESTDIR="])
        .arg(format!("BUILT={}", built().display()));
    make
}

/// Where the library is installed.
pub fn prefix() -> &'static Path {
    static PREFIX: LazyLock<PathBuf> = LazyLock::new(|| {
        let prefix = scratch("prefix");
        run(make_install().arg(format!("PREFIX={}", prefix.display())));
        prefix
    });
    &PREFIX
}

/// The flags that `pkg-config` gives for the installed library.
pub fn pkg_config(options: &[&str]) -> Vec<String> {
    pkg_config_of("glpick", options)
}

/// As [`pkg_config`], for any of the installed packages.
pub fn pkg_config_of(package: &str, options: &[&str]) -> Vec<String> {
    let mut command = Command::new("pkg-config");
    command.env("PKG_CONFIG_PATH", prefix().join("lib/pkgconfig")).args(options).arg(package);
    run(&mut command).split_whitespace().map(String::from).collect()
}

/// A compiler's command line. Warnings are errors.
pub struct Build(Command);

impl Build {
    /// For the driver's own OpenGL. `name` is a [`source`], and C++ if it ends in `.cpp`.
    pub fn plain(name: &str) -> Self {
        Self::with(if name.ends_with(".cpp") { "g++" } else { "gcc" }, name)
    }

    /// As [`plain`](Self::plain), with a compiler of the caller's choice.
    pub fn with(compiler: &str, name: &str) -> Self {
        let mut compiler = Command::new(compiler);
        compiler.args(["-g", "-Wall", "-Wextra", "-Werror", "-I"]).args([source(""), source(name)]);
        Self(compiler)
    }

    /// For the installed shared library, with `GLPICK` defined.
    pub fn ported(name: &str) -> Self {
        Self::plain(name)
            .finds_libraries()
            .args(["-DGLPICK"])
            .args(pkg_config(&["--cflags", "--libs"]))
    }

    /// For the installed `libglpick-gl`, with no header. OpenGL's libraries must follow.
    pub fn linked(name: &str) -> Self {
        Self::plain(name).finds_libraries().args(pkg_config_of("glpick-gl", &["--libs"]))
    }

    /// Has the program look for shared libraries among the installed ones.
    pub fn finds_libraries(self) -> Self {
        // An RPATH, unlike a RUNPATH, wins over the search path that Cargo sets for tests.
        self.args([format!("-Wl,--disable-new-dtags,-rpath,{}", prefix().join("lib").display())])
    }

    /// Adds flags, libraries or further sources.
    pub fn args(mut self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.0.args(args);
        self
    }

    /// Compiles to the [`scratch`] path `name`, which no other test may use.
    #[track_caller]
    pub fn finish(mut self, name: &str) -> PathBuf {
        let output = scratch(name);
        run(self.0.arg("-o").arg(&output));
        output
    }
}
