//! The real GL context beneath a legacy one: what is read from it, and what is passed to it.

mod attributes;
mod mirroring;
mod old_gl;
mod read;
mod send;

pub(crate) use attributes::DriverAttributes;
pub(crate) use mirroring::Mirroring;
pub(crate) use old_gl::OldGl;

use glow::HasContext;

use super::state::{Availability, Capability};
use crate::Gl;

/// How the legacy context stands to the real one.
#[derive(Debug)]
pub(crate) enum Driver {
    /// There is no GL context.
    Absent,
    /// A core or ES context, which gets only the calls that the legacy context makes to it.
    Driven(Gl),
    /// A compatibility context, which gets every call from the C layer while the legacy context
    /// keeps a copy of its state. It may be too old for a [`Gl`].
    Mirrored { gl: Option<Gl>, calls: Option<Box<OldGl>> },
}

impl Driver {
    pub fn gl(&self) -> Option<&Gl> {
        match self {
            Self::Absent => None,
            Self::Driven(gl) => Some(gl),
            Self::Mirrored { gl, .. } => gl.as_ref(),
        }
    }

    /// The context, if it is core or ES and so leaves the old calls for glpick to draw.
    #[inline]
    pub fn driven(&self) -> Option<&Gl> {
        if let Self::Driven(gl) = self { Some(gl) } else { None }
    }

    #[inline]
    pub fn is_driven(&self) -> bool {
        self.driven().is_some()
    }

    /// The functions of a mirrored driver.
    #[inline]
    pub fn old_gl(&self) -> Option<&OldGl> {
        if let Self::Mirrored { calls, .. } = self { calls.as_deref() } else { None }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    /// Puts one of OpenGL's errors into the debug output, if the program has turned that on.
    pub fn announce(&self, error: u32) {
        let Some(gl) = self.current().map(Gl::glow) else { return };
        // Before ES 3.2 the function has another name.
        let version = gl.version();
        let has_function = gl.supports_debug()
            && (!version.is_embedded || (version.major, version.minor) >= (3, 2));
        // SAFETY: the context is current, and has the capability and the function.
        unsafe {
            if has_function && gl.is_enabled(glow::DEBUG_OUTPUT) {
                let (source, severity) =
                    (glow::DEBUG_SOURCE_THIRD_PARTY, glow::DEBUG_SEVERITY_HIGH);
                let text = format!("glpick has raised the error {error:#06x}");
                gl.debug_message_insert(source, glow::DEBUG_TYPE_ERROR, error, severity, text);
            }
        }
    }

    /// The context, if it is current and so can be queried.
    fn current(&self) -> Option<&Gl> {
        self.gl().filter(|gl| gl.check_current().is_ok())
    }
}

/// Whether a core or ES context has a capability.
fn has_capability(gl: &Gl, capability: Capability) -> bool {
    match capability.availability() {
        Availability::Everywhere => true,
        Availability::Desktop => !gl.features.es,
        Availability::ClipDistances => gl.features.clip_distances,
        Availability::Removed => false,
    }
}
