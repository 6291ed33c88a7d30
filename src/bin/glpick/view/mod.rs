//! `glpick view`: a model in a window, to pick in by hand.

mod finder;
mod sweep;
mod viewer;

use std::path::PathBuf;
use std::process::ExitCode;

use glpick::demo::stage;

use crate::Result;
use crate::subject::Subject;
use viewer::Viewer;

#[derive(clap::Args)]
pub struct Options {
    /// An OBJ, STL, PLY, glTF or GLB file
    model: PathBuf,

    /// Draw one frame to a PNG file, with no window
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let subject = Subject::load(&options.model, None)?;
    stage::show(options.screenshot.as_deref(), |gl| Viewer::new(&subject, gl))?;
    Ok(ExitCode::SUCCESS)
}
