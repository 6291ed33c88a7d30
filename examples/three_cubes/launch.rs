//! The command line, and what to do on a machine with no display or no OpenGL.

use std::env;
use std::path::{Path, PathBuf};

use clap::Parser;
use glpick::demo::window::{self, Outcome};
use glpick::demo::{App, Result, screenshot};
use glpick::{Engine, Gl, Headless, WindowPoint};

use crate::support::parse_point;
use crate::{Demo, Picker, WINDOW_SIZE, sweep};

/// Picked when nobody can click: all three cubes, the first, the last two, the last, and none.
const TOUR: [[f64; 2]; 5] =
    [[200.0, 200.0], [170.0, 200.0], [215.0, 200.0], [223.0, 200.0], [10.0, 10.0]];

/// Click three cubes to see their GL_SELECT hit records beside the ray's and the visible answer.
#[derive(Parser)]
#[command(name = "three_cubes")]
struct Options {
    /// gpu, cpu or auto [default: GLPICK_ENGINE, else gpu, or cpu where there is no OpenGL]
    #[arg(long)]
    engine: Option<Engine>,

    /// Pick once with no window, in pixels from the top left of 400x400
    #[arg(long, value_name = "X,Y", value_parser = parse_point, allow_hyphen_values = true)]
    click: Option<WindowPoint>,

    /// Print the answer to --click as JSON, with depths as 32-bit words; "visible" is null with no OpenGL
    #[arg(long, requires = "click", conflicts_with_all = ["screenshot", "sweep"])]
    json: bool,

    /// Compare selection with the ray at every pixel, with no window
    #[arg(long, conflicts_with_all = ["click", "screenshot"])]
    sweep: bool,

    /// Save one frame with no window, after --click if that is given
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
}

impl Options {
    /// The engine that the user asked for, if any.
    fn engine(&self) -> Result<Option<Engine>> {
        match env::var_os("GLPICK_ENGINE") {
            Some(name) if self.engine.is_none() && !name.is_empty() => {
                let engine = name.to_string_lossy().parse::<Engine>();
                let engine = engine.map_err(|why| format!("GLPICK_ENGINE: {why}"))?;
                Ok((engine != Engine::Auto).then_some(engine))
            }
            _ => Ok(self.engine),
        }
    }
}

pub fn run() -> Result<()> {
    let options = Options::parse();
    let engine = options.engine()?;
    if let Some(path) = &options.screenshot {
        save_screenshot(path, options.click, engine)
    } else if options.sweep {
        without_window(engine, sweep::run)
    } else if let Some(cursor) = options.click {
        without_window(engine, |picker, _| {
            let answer = picker.pick(cursor)?;
            if options.json { answer.print_json() } else { answer.print() }
        })
    } else {
        in_window(engine)
    }
}

fn in_window(engine: Option<Engine>) -> Result<()> {
    let outcome = window::run("glpick: three cubes", WINDOW_SIZE, |gl| {
        println!("Click a cube to pick it. i shows or hides the ID image. Escape quits.");
        Demo::new(gl, engine.unwrap_or(Engine::Gpu))
    })?;
    let Outcome::NoWindow(why) = outcome else { return Ok(()) };
    eprintln!("{why}\npicking a few points without a window");
    without_window(engine, |picker, _| {
        TOUR.iter().try_for_each(|&[x, y]| picker.pick(WindowPoint::new(x, y))?.print())
    })
}

fn save_screenshot(path: &Path, click: Option<WindowPoint>, engine: Option<Engine>) -> Result<()> {
    let context =
        Headless::open_any().map_err(|why| format!("a screenshot needs OpenGL: {why}"))?;
    let mut demo = Demo::new(context.gl(), engine.unwrap_or(Engine::Gpu))?;
    if let Some(cursor) = click {
        demo.click(cursor)?;
    }
    screenshot::save(path, context.gl(), WINDOW_SIZE, &mut demo)
}

/// Lends `task` a picker that needs no window. Only an engine that nobody asked for is replaced.
fn without_window(
    engine: Option<Engine>,
    task: impl FnOnce(&mut Picker, Option<&Gl>) -> Result<()>,
) -> Result<()> {
    let context = match Headless::open_any() {
        Ok(context) => Some(context),
        Err(why) if engine == Some(Engine::Gpu) => {
            return Err(format!("the gpu engine needs OpenGL: {why}").into());
        }
        Err(why) => {
            eprintln!("no OpenGL: {why}\nusing the cpu engine, and no ID picker");
            None
        }
    };
    let gl = context.as_ref().map(Headless::gl);
    let default = if gl.is_some() { Engine::Gpu } else { Engine::Cpu };
    let mut picker = Picker::new(gl, engine.unwrap_or(default))?;
    task(&mut picker, gl)
}
