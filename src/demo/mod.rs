//! A window, an orbit camera and simple drawing, for the `glpick` command and the examples.
//!
//! This module is public only so that they can share it. It lies outside the promise of
//! compatibility: any release may change or remove any part of it.

pub mod orbit;
pub mod screenshot;
pub mod sketch;
pub mod stage;
pub mod window;

use winit::event::WindowEvent;
use winit::keyboard::Key;

use crate::WindowPoint;

/// The command and the examples report every error in the same way, so errors are boxed.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A program that [`window::run`] can show and [`screenshot::save`] can save a frame of.
///
/// The app's GL context is current for as long as the app lives. Sizes and positions are in
/// physical pixels, so the app need not know the screen's scale factor.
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

    /// The pointer moved to `cursor` or, if that is `None`, left the window. While a button is
    /// down, `cursor` may be outside the window.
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
