//! A window with an OpenGL context, and the event loop that feeds an [`App`].

use std::error::Error;
use std::num::NonZeroU32;
use std::panic::{self, AssertUnwindSafe};

use glow::HasContext;
use glutin::config::ConfigTemplateBuilder;
use glutin::context::{
    ContextApi, ContextAttributesBuilder, GlProfile, PossiblyCurrentContext, Version,
};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use raw_window_handle::HasWindowHandle;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{ElementState, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::NamedKey;
use winit::window::{Window, WindowAttributes, WindowId};

use super::{App, Result};
use crate::{Gl, WindowPoint};

/// How [`run`] ended, when the app itself did not fail.
#[must_use]
pub enum Outcome {
    /// The user closed the window or pressed Escape.
    Closed,
    /// This machine cannot show an OpenGL window, for the reason given.
    NoWindow(String),
}

/// Opens a window of `size` logical pixels, and runs in it the app that `start` makes.
pub fn run<A: App>(
    title: &str,
    size: [u32; 2],
    start: impl Fn(&Gl) -> Result<A>,
) -> Result<Outcome> {
    let event_loop = match catching_panics(connect) {
        Ok(event_loop) => event_loop,
        Err(why) => return Ok(Outcome::NoWindow(format!("no display: {why}"))),
    };
    let mut handler =
        Handler {
            attributes: Window::default_attributes()
                .with_title(title)
                .with_inner_size(LogicalSize::<u32>::from(size)),
            start,
            running: None,
            outcome: Ok(Outcome::Closed),
        };
    event_loop.run_app(&mut handler)?;
    handler.outcome
}

fn connect() -> Result<EventLoop<()>> {
    // winit's message starts with the place in its own source that raised it.
    EventLoop::new().map_err(|error| {
        let message = error.to_string();
        let cause = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
        cause.map_or(message.as_str(), |(_, cause)| cause).into()
    })
}

/// Runs `attempt`, and turns a panic into an error with no message printed. winit panics where a
/// system library such as libxkbcommon-x11 is missing, and glutin-winit leaves no other way to say
/// that no framebuffer configuration suits. Neither is a bug to show a backtrace for.
fn catching_panics<T>(attempt: impl FnOnce() -> Result<T>) -> Result<T> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(attempt));
    panic::set_hook(hook);
    result.unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or_else(|| payload.downcast_ref::<&str>().copied());
        Err(message.unwrap_or("the window system failed").into())
    })
}

/// A window and its current context. The fields are declared in the order in which they must be
/// dropped.
struct Drawable {
    gl: Gl,
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
    window: Window,
}

impl Drawable {
    fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self> {
        let (window, config) = DisplayBuilder::new()
            .with_window_attributes(Some(attributes))
            .build(event_loop, ConfigTemplateBuilder::new().with_depth_size(24), |configs| {
                let nearest_to_4x = configs.min_by_key(|config| config.num_samples().abs_diff(4));
                nearest_to_4x.expect("no framebuffer has 24 bits of depth")
            })?;
        let window = window.ok_or("the window was not created")?;
        let display = config.display();
        let handle = Some(window.window_handle()?.as_raw());
        let core = ContextAttributesBuilder::new()
            .with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))))
            .with_profile(GlProfile::Core)
            .build(handle);
        let es = ContextAttributesBuilder::new()
            .with_context_api(ContextApi::Gles(Some(Version::new(3, 0))))
            .build(handle);
        let surface = window.build_surface_attributes(Default::default())?;

        // SAFETY: the window outlives the surface and the context, which stays current on this
        // thread for as long as the `Gl` lives.
        unsafe {
            let surface = display.create_window_surface(&config, &surface)?;
            let context = display
                .create_context(&config, &core)
                .or_else(|_| display.create_context(&config, &es))?
                .make_current(&surface)?;
            // Not every driver can wait for the refresh, and the examples work without it.
            _ = surface.set_swap_interval(&context, SwapInterval::Wait(NonZeroU32::MIN));
            let gl = Gl::from_loader(|name| display.get_proc_address(name))?;
            Ok(Self { gl, context, surface, window })
        }
    }
}

/// An app in its window. The app drops first, while its context is still current.
struct Running<A> {
    app: A,
    drawable: Drawable,
    cursor: Option<WindowPoint>,
}

impl<A: App> Running<A> {
    fn new(app: A, drawable: Drawable) -> Result<Self> {
        let size = drawable.window.inner_size();
        let mut running = Self { app, drawable, cursor: None };
        running.resize(size)?;
        Ok(running)
    }

    fn resize(&mut self, PhysicalSize { width, height }: PhysicalSize<u32>) -> Result<()> {
        // A minimized window has no pixels; the app keeps the size that it had.
        let Some((w, h)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) else {
            return Ok(());
        };
        self.drawable.surface.resize(&self.drawable.context, w, h);
        // SAFETY: the drawable's context is current.
        unsafe { self.drawable.gl.glow().viewport(0, 0, width.try_into()?, height.try_into()?) };
        self.app.resize(width, height)
    }

    fn handle(&mut self, event: &WindowEvent) -> Result<()> {
        match *event {
            WindowEvent::RedrawRequested => {
                self.app.draw()?;
                if self.app.is_animating() {
                    self.drawable.window.request_redraw();
                }
                self.drawable.window.pre_present_notify();
                return Ok(self.drawable.surface.swap_buffers(&self.drawable.context)?);
            }
            WindowEvent::Resized(size) => self.resize(size)?,
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = Some(WindowPoint::new(position.x, position.y));
                self.app.hover(self.cursor)?;
            }
            WindowEvent::CursorLeft { .. } => self.app.hover(None)?,
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                match (state, self.cursor) {
                    (ElementState::Pressed, Some(cursor)) => self.app.click(cursor)?,
                    (ElementState::Pressed, None) => {}
                    (ElementState::Released, _) => self.app.release()?,
                }
            }
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                self.app.key(event.logical_key.as_ref())?;
            }
            _ => {}
        }
        self.drawable.window.request_redraw();
        self.app.input(event)
    }
}

struct Handler<A, F> {
    attributes: WindowAttributes,
    start: F,
    running: Option<Running<A>>,
    outcome: Result<Outcome>,
}

impl<A, F> Handler<A, F> {
    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Box<dyn Error>) {
        self.outcome = Err(error);
        event_loop.exit();
    }
}

impl<A: App, F: Fn(&Gl) -> Result<A>> ApplicationHandler for Handler<A, F> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.running.is_some() {
            return;
        }
        let drawable = match catching_panics(|| Drawable::open(event_loop, self.attributes.clone()))
        {
            Ok(drawable) => drawable,
            Err(why) => {
                self.outcome = Ok(Outcome::NoWindow(format!("no OpenGL window: {why}")));
                return event_loop.exit();
            }
        };
        match (self.start)(&drawable.gl).and_then(|app| Running::new(app, drawable)) {
            Ok(running) => self.running = Some(running),
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if asks_to_quit(&event) {
            event_loop.exit();
        } else if let Some(running) = &mut self.running
            && let Err(error) = running.handle(&event)
        {
            self.fail(event_loop, error);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The context must go before the event loop closes the display under it.
        self.running = None;
    }
}

fn asks_to_quit(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::CloseRequested => true,
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
            event.state.is_pressed() && event.logical_key == NamedKey::Escape
        }
        _ => false,
    }
}
