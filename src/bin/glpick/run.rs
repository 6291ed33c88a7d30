//! `glpick run`: another program, with glpick answering its selections.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use crate::Result;

const LIBRARY: &str = "libglpick_preload.so";

#[derive(clap::Args)]
pub struct Options {
    /// Ask the driver too, and report every pass on which the two differ
    #[arg(long)]
    check: bool,
    /// Hold every pass against the ray picker and its referee, and report what is wrong
    #[arg(long)]
    compare: bool,
    /// Save each pass in this folder, as a GLB file
    #[arg(long, value_name = "FOLDER")]
    capture: Option<PathBuf>,
    /// Give the program this kind of context in place of an old one, and list what is not handled
    #[arg(long, value_parser = ["core", "es"], conflicts_with = "check")]
    profile: Option<String>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    words: Vec<OsString>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    if !cfg!(all(target_os = "linux", target_env = "gnu")) {
        return Err("`glpick run` needs Linux with glibc".into());
    }
    let library = library()?;
    if library.to_string_lossy().contains([' ', ':']) {
        let path = library.display();
        return Err(format!(
            "LD_PRELOAD cannot name {path}: move it to a path with no space or colon"
        )
        .into());
    }
    // Ours comes last, since it passes calls to OpenGL and not to the next library in line.
    let mut preload: Vec<_> = env::var_os("LD_PRELOAD").into_iter().collect();
    preload.push(library.into());
    let preload = preload.join(OsStr::new(":"));

    let mut program = Command::new(&options.words[0]);
    program.args(&options.words[1..]).env("LD_PRELOAD", preload);
    program.envs(options.profile.iter().map(|profile| ("GLPICK_PROFILE", profile)));
    program.envs(options.compare.then_some(("GLPICK_COMPARE", "1")));
    if let Some(folder) = &options.capture {
        program.env("GLPICK_CAPTURE", std::path::absolute(folder)?);
    }
    if options.check {
        // The program takes over this process, and gives the counts even if it never picks.
        program
            .env("GLPICK_CHECK", "1")
            .env("GLPICK_CHECK_PROCESS", std::process::id().to_string());
    }
    // Becoming the program leaves its signals and its exit status as they would have been.
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut program);
    #[cfg(not(unix))]
    let error = std::io::ErrorKind::Unsupported;
    Err(format!("cannot run {}: {error}", options.words[0].display()).into())
}

/// The library's path. It is absolute, since the program may change directory and start others.
fn library() -> Result<PathBuf> {
    let places = match env::var_os("GLPICK_PRELOAD").filter(|path| !path.is_empty()) {
        Some(path) => vec![std::path::absolute(path)?],
        None => {
            let command = env::current_exe()?;
            let folders = command.ancestors().skip(1).zip(["", "lib"]);
            folders.map(|(folder, inner)| folder.join(inner).join(LIBRARY)).collect()
        }
    };
    places.iter().find(|place| place.is_file()).cloned().ok_or_else(|| {
        let tried: Vec<_> = places.iter().map(|place| place.display().to_string()).collect();
        format!(
            "no library at {}; run `make install` in glpick's source, or set GLPICK_PRELOAD to \
             the path of {LIBRARY}",
            tried.join(" or ")
        )
        .into()
    })
}
