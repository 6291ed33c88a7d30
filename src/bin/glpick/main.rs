//! The `glpick` command: the pickers on a model file.

mod camera;
mod closest;
mod compare;
mod info;
mod memory;
mod numbers;
mod output;
mod picture;
mod progress;
mod ray;
mod run;
mod select;
mod snap;
mod subject;
mod view;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ErrorKind};

use output::harmless;

/// Every error ends the same way, so they need not be told apart.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Picks in OBJ, STL, PLY and glTF models, and holds the pickers against each other.
#[derive(Parser)]
#[command(name = "glpick", version)]
enum Command {
    /// Print the hit records, or the faces, edges or vertices, in a region of the window
    Select(select::Options),
    /// Print what a ray meets, nearest first
    Ray(ray::Options),
    /// Print the vertex, edge or surface that the cursor snaps to
    Snap(snap::Options),
    /// Print the point of the model that is closest to another
    Closest(closest::Options),
    /// Run every picker over many picks; exit with 1 if any difference is wrong
    Compare(compare::Options),
    /// Open a window on the model, and pick in it with the mouse
    View(view::Options),
    /// Run a program that uses GL_SELECT, with glpick answering its selections
    Run(run::Options),
    /// List a model's parts, counts and bounds, or else the OpenGL driver and which pickers run on it
    Info(info::Options),
}

fn main() -> ExitCode {
    let outcome = match Command::try_parse() {
        Ok(Command::Select(options)) => select::run(&options),
        Ok(Command::Ray(options)) => ray::run(&options),
        Ok(Command::Snap(options)) => snap::run(&options),
        Ok(Command::Closest(options)) => closest::run(&options),
        Ok(Command::Compare(options)) => compare::run(&options),
        Ok(Command::View(options)) => view::run(&options),
        Ok(Command::Run(options)) => run::run(&options),
        Ok(Command::Info(options)) => info::run(&options),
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
    let word = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
    if let Some(file) =
        word.filter(|word| word.contains('.') && error.kind() == ErrorKind::InvalidSubcommand)
    {
        return format!(
            "a subcommand comes first: to look at this model, run `glpick view {file}`"
        );
    }
    let text = error.to_string();
    let lines = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
    lines.map(str::trim).collect::<Vec<_>>().join(" ")
}
