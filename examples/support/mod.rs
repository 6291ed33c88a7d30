//! What several examples share and a real program already has: command-line handling and a small
//! renderer. The window and the orbit camera are in `glpick::demo`.
//!
//! An example declares this module `pub`, since no example uses all of it.

pub mod renderer;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use glpick::WindowPoint;
use glpick::demo::Result;
use glpick::demo::stage::{self, Demo};

#[derive(Parser)]
#[command(about = "One of glpick's demos. It prints its keys when it starts.")]
struct Flags {
    /// Draw one frame to a PNG file, with no window
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
}

/// The whole of a demo's `main`: reads the flags, and then opens a window or saves a screenshot.
pub fn run_demo<D: Demo>(start: impl Fn() -> Result<D>) -> ExitCode {
    exit_code(stage::show(Flags::parse().screenshot.as_deref(), |_| start()))
}

/// Reads a position from the command line, as `X,Y`.
pub fn parse_point(text: &str) -> std::result::Result<WindowPoint, &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|n: &f64| n.is_finite());
    text.split_once(',')
        .and_then(|(x, y)| Some(WindowPoint::new(number(x)?, number(y)?)))
        .ok_or("expected two numbers with a comma between them, such as 200,200")
}

/// Ends `main`, showing an error's message where returning it would show its `Debug` form.
pub fn exit_code(result: Result<()>) -> ExitCode {
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
