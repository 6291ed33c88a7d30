//! `glpick view`: a model in a window, to pick in by hand.

mod editor;
mod finder;
mod pass;
mod sweep;
mod viewer;

use std::path::PathBuf;
use std::process::ExitCode;

use glpick::demo::stage;
use glpick::glam::Vec3;

use crate::Result;
use crate::subject::Subject;
use viewer::Viewer;

const PLAIN: Vec3 = Vec3::new(0.55, 0.62, 0.72);
const CHOSEN: Vec3 = Vec3::new(1.0, 0.56, 0.12);
const MARK: Vec3 = Vec3::new(0.3, 0.95, 0.55);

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
    subject.prepare();
    stage::show(options.screenshot.as_deref(), |gl| Viewer::new(&subject, gl))?;
    Ok(ExitCode::SUCCESS)
}

fn say(line: &str) -> Result<()> {
    crate::output::print_lines(&[line.to_owned()])
}
