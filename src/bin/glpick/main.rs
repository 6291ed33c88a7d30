//! The `glpick` command: the pickers on a model file.

mod camera;
mod compare;
mod info;
mod numbers;
mod output;
mod picture;
mod progress;
mod ray;
mod run;
mod select;
mod subject;
mod view;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

use output::{Format, harmless};

/// Every error ends the same way, so they need not be told apart.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Picks in OBJ, STL, PLY and glTF models, and holds the pickers against each other.
#[derive(Parser)]
#[command(name = "glpick", version)]
enum Command {
    /// Print the hit records at a point of the window
    Select(select::Options),
    /// Print what a ray meets, nearest first
    Ray(ray::Options),
    /// Run every picker over many picks; exit with 1 if any difference is wrong
    Compare(compare::Options),
    /// Open a window on the model, and pick in it with the mouse
    View(view::Options),
    /// Run a program that uses GL_SELECT, with glpick answering its selections
    Run(run::Options),
    /// Tell the OpenGL driver, and which pickers run on it
    Info(Format),
}

fn main() -> ExitCode {
    let outcome = match Command::try_parse() {
        Ok(Command::Select(options)) => select::run(&options),
        Ok(Command::Ray(options)) => ray::run(&options),
        Ok(Command::Compare(options)) => compare::run(&options),
        Ok(Command::View(options)) => view::run(&options),
        Ok(Command::Run(options)) => run::run(&options),
        Ok(Command::Info(format)) => info::run(format),
        Err(error) => Err(complaint(&error).into()),
    };
    outcome.unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {}", harmless(&error.to_string()));
        ExitCode::from(2)
    })
}

/// The parser's first paragraph, on one line. A request for help is answered here.
fn complaint(error: &clap::Error) -> String {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let text = error.to_string();
    let lines = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
    lines.map(str::trim).collect::<Vec<_>>().join(" ")
}
