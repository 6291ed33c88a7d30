//! `glGet`, `glIsEnabled` and related calls. The answer lies in the legacy context, in this crate's
//! client state, or in the driver.

mod setters;
pub(crate) mod stored;
mod strings;

use glpick::glow;
use glpick::legacy::{Capability, GlError, Value};

use crate::boundary::arguments::{Outcome, known, write};
use crate::boundary::types::*;
use crate::calls::arrays::Client;
use crate::calls::names::Object;
use crate::driver::Profile;
use crate::images::rectangles::imaging_stage;

const FEEDBACK_POINTER: GLenum = 0x0DF0;
pub(crate) const SELECTION_POINTER: GLenum = 0x0DF3;
pub(crate) const SELECTION_SIZE: GLenum = 0x0DF4;

/// The kind of object whose name a parameter gives, if it gives one.
fn bound_object(parameter: GLenum) -> Option<Object> {
    match parameter {
        glow::ARRAY_BUFFER_BINDING..=0x889E
        | glow::PIXEL_PACK_BUFFER_BINDING
        | glow::PIXEL_UNPACK_BUFFER_BINDING => Some(Object::Buffer),
        glow::TEXTURE_BINDING_1D..=glow::TEXTURE_BINDING_3D
        | glow::TEXTURE_BINDING_CUBE_MAP
        | glow::TEXTURE_BINDING_RECTANGLE => Some(Object::Texture),
        _ => None,
    }
}

/// The render mode, the name stack's limit and depth, and the result buffers.
fn is_about_selection(parameter: GLenum) -> bool {
    matches!(parameter, 0x0C40 | 0x0D37 | 0x0D70 | 0x0DF0..=0x0DF4)
}

type Getter<T> = Option<unsafe extern "system" fn(GLenum, *mut T)>;

/// A type that `glGet` answers in.
pub(crate) trait Number: Sized {
    fn from_f64(number: f64) -> Self;

    /// As an integer, a component of a colour spans the whole range of the type.
    fn from_component(number: f64, _is_colour: bool) -> Self {
        Self::from_f64(number)
    }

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

    fn from_component(number: f64, is_colour: bool) -> Self {
        Self::from_f64(if is_colour { number * f64::from(Self::MAX) } else { number })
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
        // Code that goes around glpick may have changed a compatibility driver's state.
        let drivers = self.driver_answers() || self.mirrors() && !is_about_selection(parameter);
        self.before_driver_call();
        // SAFETY: the caller's promise.
        unsafe {
            if let Some(kind) =
                bound_object(parameter).filter(|_| !self.is_transparent() && self.host.is_some())
                && (drivers || self.stored(parameter).is_none())
            {
                let ours = self.client.get(parameter).filter(|_| !drivers);
                let name = ours.unwrap_or_else(|| self.driver_integer(parameter) as GLuint);
                write(answer, [T::from_f64(self.names.to_program(kind, name).into())])
            } else if !drivers && let Some(value) = self.gl.get(parameter) {
                write(answer, T::from_value(&value))
            } else if !drivers && let Some(number) = self.client_number(parameter) {
                write(answer, [T::from_f64(number.into())])
            } else if !drivers && let Some((values, is_colour)) = self.stored(parameter) {
                write(answer, values.into_iter().map(|value| T::from_component(value, is_colour)))
            } else if answer.is_null() {
                Err(GlError::InvalidValue)
            } else if let Some(driver) = driver {
                driver(self.modern_parameter(parameter), answer);
                Ok(())
            } else {
                self.get_through_floats(self.modern_parameter(parameter), answer)
            }
        }
    }

    fn client_number(&self, parameter: GLenum) -> Option<GLuint> {
        match parameter {
            glow::NUM_EXTENSIONS => self.extension_count(),
            _ if self.host.is_some() => self.client.get(parameter).or(self.pixel_order(parameter)),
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
        let ours = self.names.take_displaced_error().or(ours.map(GlError::to_gl));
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
        const DEPTH_BOUNDS_TEST: GLenum = 0x8890;
        const VERTEX_PROGRAM: GLenum = 0x8620;
        if on && self.mirrors() {
            self.note_enabled(capability);
        }
        if let Some(stage) = imaging_stage(capability).filter(|_| on) {
            self.report_undrawn(stage);
        }
        match capability {
            _ if Client::is_array(capability) => return self.client.switch(capability, on),
            glow::PRIMITIVE_RESTART | glow::PRIMITIVE_RESTART_FIXED_INDEX => {
                self.client.may_restart = true
            }
            DEPTH_BOUNDS_TEST if on && self.profile == Profile::Es => {
                self.report_undrawn("GL_DEPTH_BOUNDS_TEST_EXT, which OpenGL ES lacks")
            }
            VERTEX_PROGRAM if on && !self.mirrors() => {
                self.gl.report("glEnable(GL_VERTEX_PROGRAM_ARB)")
            }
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
