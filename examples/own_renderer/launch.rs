//! The command line.

use std::path::{Path, PathBuf};

use clap::Parser;
use glpick::demo::window::{self, Outcome};
use glpick::demo::{App, Result, screenshot};
use glpick::{Gl, Headless, WindowPoint};

use crate::support::parse_point;
use crate::{Demo, Mode, WINDOW_SIZE};

const KEYS: &str = "\
Point at a tree to light it up. Click or drag to select.
  l            box or lasso
  v            visible or through
  e            touching or enclosed
  Left, Right  turn the island, to see what was selected behind the hills
  Escape       quit";

/// Hover, box and lasso among 100,000 instanced trees, drawn by the program's own shaders.
#[derive(Parser)]
#[command(name = "own_renderer", after_help = KEYS)]
struct Options {
    /// Start by selecting hidden trees too
    #[arg(long)]
    through: bool,

    /// Start by selecting only trees that lie wholly inside
    #[arg(long)]
    enclosed: bool,

    /// Save one frame with no window
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,

    /// Select before the screenshot: one point clicks, two make a box, and more a lasso
    #[arg(long, value_name = "X,Y", value_parser = parse_point, num_args = 1.., requires = "screenshot")]
    drag: Vec<WindowPoint>,

    /// Point here in the screenshot, in pixels from the top left of 800x500
    #[arg(long, value_name = "X,Y", value_parser = parse_point, requires = "screenshot")]
    hover: Option<WindowPoint>,
}

impl Options {
    fn start(&self, gl: &Gl) -> Result<Demo> {
        let Self { through, enclosed, .. } = *self;
        Demo::new(gl, Mode { lasso: self.drag.len() > 2, through, enclosed })
    }

    fn save_screenshot(&self, path: &Path) -> Result<()> {
        let context =
            Headless::open_any().map_err(|why| format!("a screenshot needs OpenGL: {why}"))?;
        let mut demo = self.start(context.gl())?;
        if let [start, rest @ ..] = &self.drag[..] {
            demo.click(*start)?;
            rest.iter().try_for_each(|&cursor| demo.hover(Some(cursor)))?;
            demo.release()?;
        }
        demo.hover(self.hover)?;
        screenshot::save(path, context.gl(), WINDOW_SIZE, &mut demo)
    }
}

pub fn run() -> Result<()> {
    let options = Options::parse();
    if let Some(path) = &options.screenshot {
        return options.save_screenshot(path);
    }
    let outcome = window::run("glpick: own renderer", WINDOW_SIZE, |gl| {
        println!("{KEYS}");
        options.start(gl)
    })?;
    match outcome {
        Outcome::Closed => Ok(()),
        Outcome::NoWindow(why) => Err(format!("{why}\n--screenshot needs no window").into()),
    }
}
