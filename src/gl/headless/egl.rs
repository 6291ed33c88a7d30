//! A surfaceless context on an EGL device.

use std::ffi::{CStr, c_void};
use std::sync::OnceLock;

use glutin::api::egl::context::PossiblyCurrentContext;
use glutin::api::egl::device::Device;
use glutin::api::egl::display::Display;
use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, Version};
use glutin::prelude::*;

use super::Profile;
use crate::{Error, Result};

#[derive(Debug)]
pub(super) struct Context {
    context: PossiblyCurrentContext,
    display: &'static Display,
}

impl Context {
    /// Makes a context, and makes it current.
    pub fn open(profile: Profile, debug: bool) -> Result<Self> {
        let display = display()?;
        let attributes = ContextAttributesBuilder::new().with_debug(debug);
        let desktop = ContextApi::OpenGl(Some(Version::new(3, 3)));
        let (api, version, attributes) = match profile {
            Profile::Core => (Api::OPENGL, desktop, attributes.with_profile(GlProfile::Core)),
            Profile::Compatibility => {
                (Api::OPENGL, desktop, attributes.with_profile(GlProfile::Compatibility))
            }
            Profile::Es => (Api::GLES3, ContextApi::Gles(Some(Version::new(3, 0))), attributes),
        };
        let template = ConfigTemplateBuilder::new()
            .with_surface_type(ConfigSurfaceTypes::empty())
            .with_api(api);
        // SAFETY: neither the template nor the attributes hold a native handle.
        let context = unsafe {
            let Some(config) = display.find_configs(template.build()).map_err(failed)?.next()
            else {
                return Err(Error::Headless(format!("no configuration for {profile:?}")));
            };
            display.create_context(&config, &attributes.with_context_api(version).build(None))
        };
        let context = context.and_then(|context| context.make_current_surfaceless());
        Ok(Self { context: context.map_err(failed)?, display })
    }

    pub fn make_current(&self) -> Result<()> {
        self.context.make_current_surfaceless().map_err(failed)
    }

    pub fn proc_address(&self, name: &CStr) -> *const c_void {
        self.display.get_proc_address(name)
    }
}

impl Drop for Context {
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

fn failed(error: glutin::error::Error) -> Error {
    Error::Headless(error.to_string())
}
