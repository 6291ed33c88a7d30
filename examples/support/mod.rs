//! What the examples share and a real program already has: a window, and something to draw with.
//!
//! An example declares this module `pub`, since none of them uses all of it.

pub mod cube;
pub mod orbit;
pub mod picture;
pub mod renderer;
pub mod screenshot;
pub mod sketch;
pub mod stage;
pub mod window;

use std::process::ExitCode;

use glpick::WindowPoint;
use winit::event::WindowEvent;
use winit::keyboard::Key;

/// The examples report every error in the same way, so they need not tell them apart.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A program that [`window::run`] can show and [`screenshot::save`] can photograph.
///
/// Its GL context is current for as long as it lives. Sizes and positions are in physical pixels,
/// so it need not know the screen's scale factor.
pub trait App {
    /// Called before the first frame, and whenever the size changes. Neither side is ever zero.
    fn resize(&mut self, width: u32, height: u32) -> Result<()>;

    /// Draws one frame into the framebuffer that is bound, whose viewport is already set.
    fn draw(&mut self) -> Result<()>;

    /// Whether the last frame should be followed by another, even with no input.
    fn is_animating(&self) -> bool {
        false
    }

    /// The left button went down at `cursor`.
    fn click(&mut self, _cursor: WindowPoint) -> Result<()> {
        Ok(())
    }

    /// The pointer moved to `cursor`, or left the window. While a button is down it may be outside.
    fn hover(&mut self, _cursor: Option<WindowPoint>) -> Result<()> {
        Ok(())
    }

    /// The left button came up.
    fn release(&mut self) -> Result<()> {
        Ok(())
    }

    /// A key went down, or repeated.
    fn key(&mut self, _key: Key<&str>) -> Result<()> {
        Ok(())
    }

    /// Any input, as winit reports it. A new frame follows.
    fn input(&mut self, _event: &WindowEvent) -> Result<()> {
        Ok(())
    }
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
