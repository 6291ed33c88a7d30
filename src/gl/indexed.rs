//! The functions with which extensions of OpenGL ES set one draw buffer or one viewport.
//!
//! Their names have suffixes, and glow loads only the names without.

use std::ffi::{CStr, CString, c_void};

use glow::HasContext;

use super::state::State;

type Switch = unsafe extern "system" fn(what: u32, index: u32);

/// The functions of the extensions that a context has, as far as they could be loaded.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct IndexedExtensions {
    draw_buffers: Option<DrawBuffers>,
    viewports: Option<Viewports>,
}

#[derive(Clone, Copy, Debug)]
struct DrawBuffers {
    enable: Switch,
    disable: Switch,
    color_mask: unsafe extern "system" fn(u32, u8, u8, u8, u8),
}

#[derive(Clone, Copy, Debug)]
struct Viewports {
    enable: Switch,
    disable: Switch,
    viewport: unsafe extern "system" fn(u32, f32, f32, f32, f32),
    scissor: unsafe extern "system" fn(u32, i32, i32, i32, i32),
    depth_range: unsafe extern "system" fn(u32, f32, f32),
}

impl IndexedExtensions {
    /// # Safety
    /// `loader` must give each function's address or null.
    pub unsafe fn load(gl: &glow::Context, loader: &mut dyn FnMut(&CStr) -> *const c_void) -> Self {
        // A loader may give an address for any name, so only a listed extension is asked for.
        let suffix_of = |extension: &str, suffixes: [&'static str; 2]| {
            let has = |suffix: &&str| {
                gl.supported_extensions().contains(&format!("GL_{suffix}_{extension}"))
            };
            suffixes.into_iter().find(has).filter(|_| gl.version().is_embedded)
        };
        // SAFETY: passed on to the caller. Each field has the signature of its function.
        unsafe {
            let draw_buffers =
                suffix_of("draw_buffers_indexed", ["OES", "EXT"]).and_then(|suffix| {
                    Some(DrawBuffers {
                        enable: function(loader, "glEnablei", suffix)?,
                        disable: function(loader, "glDisablei", suffix)?,
                        color_mask: function(loader, "glColorMaski", suffix)?,
                    })
                });
            let viewports = suffix_of("viewport_array", ["OES", "NV"]).and_then(|suffix| {
                Some(Viewports {
                    enable: function(loader, "glEnablei", suffix)?,
                    disable: function(loader, "glDisablei", suffix)?,
                    viewport: function(loader, "glViewportIndexedf", suffix)?,
                    scissor: function(loader, "glScissorIndexed", suffix)?,
                    depth_range: function(loader, "glDepthRangeIndexedf", suffix)?,
                })
            });
            Self { draw_buffers, viewports }
        }
    }

    /// Writes a piece of state for the first draw buffer or viewport alone, if an extension here
    /// covers it. Returns whether it did.
    ///
    /// # Safety
    /// The context must be current.
    pub unsafe fn write(&self, state: State) -> bool {
        // SAFETY: passed on to the caller.
        unsafe {
            match (state, &self.draw_buffers, &self.viewports) {
                (State::Blend(true), Some(gl), _) => (gl.enable)(glow::BLEND, 0),
                (State::Blend(false), Some(gl), _) => (gl.disable)(glow::BLEND, 0),
                (State::ColorMask(mask), Some(gl), _) => {
                    let [red, green, blue, alpha] = mask.map(u8::from);
                    (gl.color_mask)(0, red, green, blue, alpha);
                }
                (State::ScissorTest(true), _, Some(gl)) => (gl.enable)(glow::SCISSOR_TEST, 0),
                (State::ScissorTest(false), _, Some(gl)) => (gl.disable)(glow::SCISSOR_TEST, 0),
                (State::Viewport([x, y, w, h]), _, Some(gl)) => (gl.viewport)(0, x, y, w, h),
                (State::Scissor([x, y, w, h]), _, Some(gl)) => (gl.scissor)(0, x, y, w, h),
                (State::DepthRange([near, far]), _, Some(gl)) => (gl.depth_range)(0, near, far),
                _ => return false,
            }
        }
        true
    }
}

/// # Safety
/// `loader` must give the function's address or null, and `F` must be a pointer to a function with
/// its signature.
unsafe fn function<F>(
    loader: &mut dyn FnMut(&CStr) -> *const c_void,
    name: &str,
    suffix: &str,
) -> Option<F> {
    let address = loader(&CString::new([name, suffix].concat()).ok()?);
    // SAFETY: passed on to the caller.
    (!address.is_null()).then(|| unsafe { std::mem::transmute_copy::<*const c_void, F>(&address) })
}
