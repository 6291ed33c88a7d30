//! `glGet`, `glIsEnabled` and related calls. The answer lies in the legacy context, in this crate's
//! client state, or in the driver.

use glpick::glow;
use glpick::legacy::{Capability, GlError, Value};

use crate::boundary::arguments::{Outcome, known, write};
use crate::boundary::types::*;
use crate::calls::arrays::Client;

const FEEDBACK_POINTER: GLenum = 0x0DF0;
const SELECTION_POINTER: GLenum = 0x0DF3;

const VERTEX_PROGRAM: GLenum = 0x8620;
/// Capabilities under which drawing is handed over to the driver, and the extensions that have them.
pub(crate) const UNFOLLOWED: [(GLenum, &str); 2] =
    [(VERTEX_PROGRAM, "GL_ARB_vertex_program"), (glow::DEPTH_CLAMP, "GL_ARB_depth_clamp")];

/// The current colour, normal, texture coordinates and edge flag.
fn is_current_attribute(parameter: GLenum) -> bool {
    matches!(parameter, 0x0B00 | 0x0B02 | 0x0B03 | 0x0B43)
}

/// The render mode, the name stack's limit and depth, and the result buffers.
fn is_about_selection(parameter: GLenum) -> bool {
    matches!(parameter, 0x0C40 | 0x0D37 | 0x0D70 | 0x0DF0..=0x0DF4)
}

type Getter<T> = Option<unsafe extern "system" fn(GLenum, *mut T)>;

/// A type that `glGet` answers in.
pub(crate) trait Number: Sized {
    fn from_f64(number: f64) -> Self;

    fn from_value(value: &Value) -> impl Iterator<Item = Self> {
        value.iter().copied().map(Self::from_f64)
    }
}

impl Number for GLboolean {
    fn from_f64(number: f64) -> Self {
        (number != 0.0).into()
    }
}

impl Number for GLint {
    fn from_f64(number: f64) -> Self {
        number.round() as Self
    }

    fn from_value(value: &Value) -> impl Iterator<Item = Self> {
        value.integers()
    }
}

impl Number for GLfloat {
    fn from_f64(number: f64) -> Self {
        number as Self
    }
}

impl Number for GLdouble {
    fn from_f64(number: f64) -> Self {
        number
    }
}

impl GlpickContext {
    /// # Safety
    /// `answer` must be null, or have room for the parameter's values.
    pub(crate) unsafe fn get<T: Number>(
        &mut self,
        parameter: GLenum,
        answer: *mut T,
        driver: Getter<T>,
    ) -> Outcome {
        if self.gl.is_in_begin() && !self.driver_answers() {
            return Err(GlError::InvalidOperation);
        }
        // Code that is not routed to us may have changed a compatibility driver's state.
        let drivers = match self.interposed {
            Some(_) => {
                self.rendering()
                    || !(is_about_selection(parameter) || is_current_attribute(parameter))
            }
            None => self.mirrors() && self.rendering() && !is_about_selection(parameter),
        };
        // SAFETY: the caller's promise.
        unsafe {
            if !drivers && let Some(value) = self.gl.get(parameter) {
                write(answer, T::from_value(&value))
            } else if !drivers && let Some(number) = self.client_number(parameter) {
                write(answer, [T::from_f64(number.into())])
            } else if answer.is_null() {
                Err(GlError::InvalidValue)
            } else if let Some(driver) = driver {
                driver(parameter, answer);
                Ok(())
            } else {
                self.get_through_floats(parameter, answer)
            }
        }
    }

    fn client_number(&self, parameter: GLenum) -> Option<GLuint> {
        match parameter {
            _ if self.host.is_some() => self.client.get(parameter),
            glow::ARRAY_BUFFER_BINDING => Some(self.bound_buffer(glow::ARRAY_BUFFER)),
            glow::ELEMENT_ARRAY_BUFFER_BINDING => {
                Some(self.bound_buffer(glow::ELEMENT_ARRAY_BUFFER))
            }
            glow::CURRENT_PROGRAM => Some(self.shaders.program),
            _ => self.client.get(parameter),
        }
    }

    /// ES has no `glGetDoublev`. Only the driver knows how many values there are, so the ones that
    /// it leaves alone are told by their NaNs.
    unsafe fn get_through_floats<T: Number>(&self, parameter: GLenum, answer: *mut T) -> Outcome {
        let get = known(self.driver.queries.glGetFloatv)?;
        // The longest answers are lists of texture and binary formats.
        let mut floats = vec![f32::NAN; 1024];
        // SAFETY: the caller's promise.
        unsafe {
            get(parameter, floats.as_mut_ptr());
            let given = floats.into_iter().take_while(|float| !float.is_nan());
            write(answer, given.map(|float| T::from_f64(float.into())))
        }
    }

    /// # Safety
    /// `answer` must be null, or have room for a pointer.
    pub(crate) unsafe fn get_pointer(
        &self,
        parameter: GLenum,
        answer: *mut *mut c_void,
    ) -> Outcome {
        let ours = match parameter {
            _ if self.driver_answers() => None,
            FEEDBACK_POINTER => Some(self.results.feedback.cast()),
            SELECTION_POINTER => Some(self.results.selection.cast()),
            _ => self.client.address(parameter).map(<*const c_void>::cast_mut),
        };
        // SAFETY: the caller's promise.
        unsafe {
            match ours {
                Some(pointer) => return write(answer, [pointer]),
                None => known(self.driver.queries.glGetPointerv)?(parameter, answer),
            }
        }
        Ok(())
    }

    /// A compatibility driver gets most faulty calls too, and its copy of our error is dropped.
    pub(crate) fn get_error(&mut self) -> GLenum {
        let idle = self.driver_answers();
        let ours = if idle { self.take_error_of_pass() } else { self.gl.get_error() };
        let ours = ours.map(GlError::to_gl);
        let asks = idle || !self.gl.is_in_begin() && (ours.is_none() || self.mirrors());
        // SAFETY: a call with no pointers.
        let drivers = self.driver.queries.glGetError.filter(|_| asks).map(|get| unsafe { get() });
        ours.or(drivers).unwrap_or(glow::NO_ERROR)
    }

    pub(crate) fn is_enabled(&mut self, capability: GLenum) -> GLboolean {
        match self.driver.queries.glIsEnabled {
            // SAFETY: a call with no pointers.
            Some(ask) if !self.gl.is_in_begin() || self.driver_answers() => unsafe {
                ask(capability)
            },
            _ if Client::is_array(capability) => (self.client.get(capability) == Some(1)).into(),
            _ => self.gl.is_enabled(Capability(capability)).into(),
        }
    }

    /// `glEnable` and `glDisable`. Drivers take the client's arrays here too, and programs rely on it.
    pub(crate) fn switch(&mut self, capability: GLenum, on: bool) -> Outcome {
        if let Some(interposed) = &mut self.interposed
            && let Some(&(_, what)) = UNFOLLOWED.iter().find(|&&(one, _)| on && one == capability)
        {
            interposed.has_enabled_unfollowed = true;
            self.gl.report(what);
        }
        match capability {
            _ if Client::is_array(capability) => return self.client.switch(capability, on),
            glow::PRIMITIVE_RESTART | glow::PRIMITIVE_RESTART_FIXED_INDEX => {
                self.client.may_restart = true
            }
            VERTEX_PROGRAM if on => self.gl.report("glEnable(GL_VERTEX_PROGRAM_ARB)"),
            _ => {}
        }
        if on {
            self.gl.enable(Capability(capability))
        } else {
            self.gl.disable(Capability(capability))
        }
        Ok(())
    }
}

/// The number of the clip plane that a `GLenum` names. The legacy layer refuses one too great.
pub(crate) fn plane_number(plane: GLenum) -> usize {
    plane.wrapping_sub(Capability::CLIP_PLANE0.0) as usize
}
