//! Runs an interactive demo: the window or a screenshot, the orbiting camera, and the list of keys.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use winit::event::{MouseScrollDelta, WindowEvent};
use winit::keyboard::Key;

use super::orbit::Orbit;
use super::sketch::Sketch;
use super::window::{self, Outcome};
use super::{App, Result, screenshot};
use crate::pointer::{Button, Input, Pointer, WinitAdapter};
use crate::{Gl, Headless, View, WindowPoint};

const SIZE: [u32; 2] = [800, 600];
const CAMERA_KEYS: &[(&str, &str)] =
    &[("right button", "orbit"), ("middle button", "pan"), ("wheel", "zoom"), ("Escape", "quit")];

/// The scene and input handling of one demo, which [`show`] runs.
pub trait Demo {
    /// The window's title.
    const TITLE: &str;
    /// Each key or gesture, and what it does.
    const KEYS: &[(&str, &str)];

    /// Where the camera starts.
    fn camera(&self) -> Orbit;

    /// Draws the scene.
    fn draw(&mut self, sketch: &mut Sketch, stage: &Stage) -> Result<()>;

    /// Handles all pointer input that does not move the camera.
    fn pointer(&mut self, input: Input, stage: &mut Stage) -> Result<()>;

    /// A key went down, or repeated.
    fn key(&mut self, _key: Key<&str>, _stage: &mut Stage) -> Result<()> {
        Ok(())
    }

    /// Called before each frame. Returns whether another frame should follow with no input.
    fn tick(&mut self, _stage: &mut Stage) -> Result<bool> {
        Ok(false)
    }

    /// Simulates some user input before a screenshot, so that the picture has something to show.
    fn pose(&mut self, _stage: &mut Stage) -> Result<()> {
        Ok(())
    }
}

/// The camera, window size, cursor and clock, as a demo sees them.
pub struct Stage {
    /// The camera.
    pub orbit: Orbit,
    size: [u32; 2],
    cursor: Option<WindowPoint>,
    /// When the demo began. `None` in a screenshot, where time stands still at zero.
    started: Option<Instant>,
}

impl Stage {
    /// The view that is drawn, and so the one to pick with.
    pub fn view(&self) -> Result<View> {
        Ok(self.orbit.view(self.size)?)
    }

    /// The window's size in physical pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The time since the demo began.
    pub fn now(&self) -> Duration {
        self.started.map_or(Duration::ZERO, |started| started.elapsed())
    }

    /// Where the mouse is, if it is in the window.
    pub fn cursor(&self) -> Option<WindowPoint> {
        self.cursor
    }
}

/// Runs a demo in a window or, if `picture` is given, saves one frame to that PNG file.
pub fn show<D: Demo>(picture: Option<&Path>, start: impl Fn(&Gl) -> Result<D>) -> Result<()> {
    if let Some(path) = picture {
        let context = Headless::open_any()?;
        let mut app = DemoApp::new(context.gl(), start(context.gl())?, None)?;
        app.demo.pose(&mut app.stage)?;
        return screenshot::save(path, context.gl(), SIZE, &mut app);
    }
    let outcome = window::run(D::TITLE, SIZE, |gl| {
        for (key, effect) in D::KEYS.iter().chain(CAMERA_KEYS) {
            // A window is of use even where nobody reads the output.
            _ = writeln!(io::stdout(), "{key:>16}  {effect}");
        }
        DemoApp::new(gl, start(gl)?, Some(Instant::now()))
    });
    match outcome? {
        Outcome::Closed => Ok(()),
        Outcome::NoWindow(why) => {
            Err(format!("{why}; --screenshot FILE.png needs no window").into())
        }
    }
}

struct DemoApp<D> {
    demo: D,
    stage: Stage,
    sketch: Sketch,
    adapter: WinitAdapter,
    /// The button that is moving the camera.
    steering: Option<Button>,
    animating: bool,
}

impl<D: Demo> DemoApp<D> {
    fn new(gl: &Gl, demo: D, started: Option<Instant>) -> Result<Self> {
        let stage = Stage { orbit: demo.camera(), size: SIZE, cursor: None, started };
        Ok(Self {
            demo,
            stage,
            sketch: Sketch::new(gl)?,
            adapter: WinitAdapter::new(),
            steering: None,
            animating: false,
        })
    }

    /// Moves the camera if the input is meant for it. Returns whether the input was consumed.
    fn steer(&mut self, input: Input) -> bool {
        match input {
            Input::Down { button, .. } if button != Button::Primary => self.steering = Some(button),
            Input::Up { button, .. } if button != Button::Primary => self.steering = None,
            Input::Move { pointer: Pointer::Mouse, point } => {
                let from = self.stage.cursor.replace(point).unwrap_or(point);
                let drag = (point.0 - from.0) / f64::from(self.stage.size[1]);
                match self.steering {
                    Some(Button::Secondary) => self.stage.orbit.circle(drag),
                    Some(Button::Middle) => self.stage.orbit.pan(drag),
                    _ => return false,
                }
            }
            Input::Gone(Pointer::Mouse) => {
                self.stage.cursor = None;
                return false;
            }
            _ => return false,
        }
        true
    }
}

impl<D: Demo> App for DemoApp<D> {
    fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        self.stage.size = [width, height];
        Ok(())
    }

    fn draw(&mut self) -> Result<()> {
        self.animating = self.demo.tick(&mut self.stage)?;
        self.sketch.frame(&self.stage.view()?, |sketch| self.demo.draw(sketch, &self.stage))
    }

    fn is_animating(&self) -> bool {
        self.animating
    }

    fn key(&mut self, key: Key<&str>) -> Result<()> {
        self.demo.key(key, &mut self.stage)
    }

    fn input(&mut self, event: &WindowEvent) -> Result<()> {
        if let WindowEvent::MouseWheel { delta, .. } = *event {
            self.stage.orbit.zoom(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches.into(),
                MouseScrollDelta::PixelDelta(pixels) => pixels.y / 40.0,
            });
        }
        match self.adapter.translate(event) {
            Some(input) if !self.steer(input) => self.demo.pointer(input, &mut self.stage),
            _ => Ok(()),
        }
    }
}
