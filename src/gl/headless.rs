//! A GL context with no window and no display server, through EGL.

use std::ffi::{CStr, c_void};
use std::sync::OnceLock;

use glutin::api::egl::context::PossiblyCurrentContext;
use glutin::api::egl::device::Device;
use glutin::api::egl::display::Display;
use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, Version};
use glutin::prelude::*;

use crate::{Error, Gl, Result};

/// The kind of context to open. The driver may give a later version than the one named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Profile {
    /// OpenGL 3.3, core profile.
    Core,
    /// OpenGL ES 3.0.
    Es,
    /// OpenGL 3.3 with all that was removed from core, the driver's own `GL_SELECT` included.
    Compatibility,
}

/// A context for tests and tools. It has no default framebuffer, so draw into one of your own.
#[derive(Debug)]
pub struct Headless {
    gl: Gl,
    context: PossiblyCurrentContext,
    display: &'static Display,
}

impl Headless {
    /// Opens a context on the first device that works, and makes it current on this thread.
    pub fn open(profile: Profile) -> Result<Self> {
        let display = display()?;
        let context = create_context(display, profile)?;
        // SAFETY: the context is current, and EGL's loader gives right addresses.
        let gl = unsafe { Gl::from_loader(|name| display.get_proc_address(name)) }?;
        Ok(Self { gl, context, display })
    }

    /// The context, for making pickers and for drawing.
    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// Makes this context current again, after another has been.
    pub fn make_current(&self) -> Result<()> {
        self.context.make_current_surfaceless().map_err(failed)
    }

    /// The address of a GL function. EGL has one for any name, so it proves nothing of support.
    pub fn proc_address(&self, name: &CStr) -> *const c_void {
        self.display.get_proc_address(name)
    }
}

impl Drop for Headless {
    fn drop(&mut self) {
        // EGL keeps a context alive for as long as it is current.
        if self.context.is_current() {
            let _ = self.context.make_not_current_in_place();
        }
    }
}

/// EGL has one display for each device in a process, and closing it would end every context on
/// it. So it is opened once and kept.
fn display() -> Result<&'static Display> {
    static DISPLAY: OnceLock<Result<Display>> = OnceLock::new();
    let open = || {
        let mut outcome = Err(Error::Headless("EGL lists no device".to_owned()));
        let devices = Device::query_devices().map_err(|error| {
            Error::Headless(format!("no EGL library that lists devices ({error})"))
        })?;
        for device in devices {
            // SAFETY: no native display is passed, so there is no handle to be invalid.
            outcome = unsafe { Display::with_device(&device, None) }.map_err(failed);
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    };
    DISPLAY.get_or_init(open).as_ref().map_err(Error::clone)
}

fn create_context(display: &Display, profile: Profile) -> Result<PossiblyCurrentContext> {
    let desktop = |profile: GlProfile| {
        let api = ContextApi::OpenGl(Some(Version::new(3, 3)));
        (Api::OPENGL, ContextAttributesBuilder::new().with_context_api(api).with_profile(profile))
    };
    let (api, attributes) = match profile {
        Profile::Core => desktop(GlProfile::Core),
        Profile::Compatibility => desktop(GlProfile::Compatibility),
        Profile::Es => {
            let api = ContextApi::Gles(Some(Version::new(3, 0)));
            (Api::GLES3, ContextAttributesBuilder::new().with_context_api(api))
        }
    };
    let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty());
    // SAFETY: neither the template nor the attributes hold a native handle.
    let context = unsafe {
        let config = display.find_configs(template.with_api(api).build()).map_err(failed)?.next();
        let config =
            config.ok_or_else(|| Error::Headless(format!("no configuration for {profile:?}")))?;
        display.create_context(&config, &attributes.build(None))
    };
    context.and_then(|context| context.make_current_surfaceless()).map_err(failed)
}

fn failed(error: glutin::error::Error) -> Error {
    Error::Headless(error.to_string())
}
