//! An OpenGL 1.x program moved to Rust. `arm.rs` is the port, and this file stands in for GLUT.

mod arm;
#[path = "../support/mod.rs"]
pub mod support;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use glpick::demo::window::{self, Outcome};
use glpick::demo::{App, Result, screenshot};
use glpick::{Headless, WindowPoint};
use winit::keyboard::Key;

use arm::Arm;

const WINDOW_SIZE: [u32; 2] = [400, 400];

/// Click a robot arm to see its hit records and choose a limb; + and - bend it.
#[derive(Parser)]
#[command(name = "legacy_port")]
struct Options {
    /// Save one frame with no window
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
}

impl App for Arm {
    /// The arm asks for the viewport whenever it needs it.
    fn resize(&mut self, _width: u32, _height: u32) -> Result<()> {
        Ok(())
    }

    fn draw(&mut self) -> Result<()> {
        Arm::draw(self);
        Ok(())
    }

    fn click(&mut self, WindowPoint(cursor): WindowPoint) -> Result<()> {
        self.pick(cursor.x, cursor.y);
        Ok(())
    }

    fn key(&mut self, key: Key<&str>) -> Result<()> {
        match key {
            Key::Character("+") => self.bend(15.0),
            Key::Character("-") => self.bend(-15.0),
            _ => {}
        }
        Ok(())
    }
}

fn run(options: Options) -> Result<()> {
    if let Some(path) = options.screenshot {
        let context =
            Headless::open_any().map_err(|why| format!("a screenshot needs OpenGL: {why}"))?;
        return screenshot::save(&path, context.gl(), WINDOW_SIZE, &mut Arm::init(context.gl())?);
    }
    match window::run("glpick: robot arm", WINDOW_SIZE, Arm::init)? {
        Outcome::Closed => Ok(()),
        Outcome::NoWindow(why) => Err(format!("{why}; --screenshot needs no window").into()),
    }
}

fn main() -> ExitCode {
    support::exit_code(run(Options::parse()))
}
