//! From the arguments of `glLight`, `glMaterial` and `glTexEnv` to the legacy layer's.

use glpick::legacy::{
    Capability, Face, GlError, LightModelParameter, LightParameter, MaterialParameter, Scalar,
    TexEnvMode,
};

use crate::boundary::arguments::{Outcome, known, read, write};
use crate::boundary::types::*;

const TEXTURE_ENV: GLenum = 0x2300;
const TEXTURE_ENV_MODE: GLenum = 0x2200;

/// A type that these calls come in.
pub(crate) trait Component: Copy + Into<f64> {
    /// What stands for 1 in a colour.
    const SCALAR: Scalar;

    fn from_f32(number: f32, is_colour: bool) -> Self;
}

impl Component for GLfloat {
    const SCALAR: Scalar = Scalar::F32;

    fn from_f32(number: f32, _: bool) -> Self {
        number
    }
}

impl Component for GLint {
    const SCALAR: Scalar = Scalar::I32;

    fn from_f32(number: f32, is_colour: bool) -> Self {
        (f64::from(number) * if is_colour { Self::MAX.into() } else { 1.0 }).round() as Self
    }
}

/// The values of a call, in its plain form or its vector form.
#[derive(Clone, Copy)]
pub(crate) enum Given<T> {
    One(T),
    Many(*const T),
}

impl<T: Component> Given<T> {
    /// # Safety
    /// A pointer must be null, or good for `length` items.
    unsafe fn floats(self, length: usize, is_colour: bool) -> Outcome<[f32; 4]> {
        let mut floats = [0.0; 4];
        for (index, float) in floats[..length].iter_mut().enumerate() {
            let [value] = match self {
                Self::One(value) => known((length == 1).then_some([value]))?,
                // SAFETY: the caller's promise. Null is refused at the first index.
                Self::Many(values) => unsafe { read(values.wrapping_add(index))? },
            };
            let value = value.into();
            *float = if is_colour { T::SCALAR.normalize(value) } else { value } as f32;
        }
        Ok(floats)
    }
}

/// # Safety
/// `to` must be null, or have room for `length` items.
unsafe fn answer<T: Component>(
    to: *mut T,
    values: Option<[f32; 4]>,
    length: usize,
    is_colour: bool,
) -> Outcome {
    let values = values.into_iter().flatten().take(length);
    // SAFETY: the caller's promise.
    unsafe { write(to, values.map(|value| T::from_f32(value, is_colour))) }
}

/// The number of the light that a `GLenum` names. The legacy layer refuses one too great.
fn light_number(light: GLenum) -> usize {
    light.wrapping_sub(Capability::LIGHT0.0) as usize
}

fn is_colour(parameter: LightParameter) -> bool {
    parameter.len() == 4 && parameter != LightParameter::Position
}

impl GlpickContext {
    pub(crate) unsafe fn light(
        &mut self,
        light: GLenum,
        name: GLenum,
        given: Given<impl Component>,
    ) -> Outcome {
        let parameter = known(LightParameter::from_gl(name))?;
        // SAFETY: OpenGL's contract.
        let values = unsafe { given.floats(parameter.len(), is_colour(parameter))? };
        self.gl.light(light_number(light), parameter, &values);
        Ok(())
    }

    pub(crate) unsafe fn get_light(
        &mut self,
        light: GLenum,
        name: GLenum,
        to: *mut impl Component,
    ) -> Outcome {
        let parameter = known(LightParameter::from_gl(name))?;
        let values = self.gl.get_light(light_number(light), parameter);
        // SAFETY: OpenGL's contract.
        unsafe { answer(to, values, parameter.len(), is_colour(parameter)) }
    }

    pub(crate) unsafe fn light_model(
        &mut self,
        name: GLenum,
        given: Given<impl Component>,
    ) -> Outcome {
        const COLOR_CONTROL: GLenum = 0x81F8;
        const SEPARATE_SPECULAR_COLOR: GLenum = 0x81FA;
        let parameter = LightModelParameter::from_gl(name);
        let length = parameter.map_or(1, LightModelParameter::len);
        // SAFETY: OpenGL's contract.
        let values = unsafe { given.floats(length, length == 4)? };
        if name != COLOR_CONTROL {
            self.gl.light_model(known(parameter)?, &values);
        } else if values[0] as GLenum == SEPARATE_SPECULAR_COLOR {
            self.report_undrawn("glLightModel with GL_SEPARATE_SPECULAR_COLOR");
        }
        Ok(())
    }

    pub(crate) unsafe fn material(
        &mut self,
        face: GLenum,
        name: GLenum,
        given: Given<impl Component>,
    ) -> Outcome {
        /// Only a colour-index framebuffer has a use for it.
        const COLOR_INDEXES: GLenum = 0x1603;
        let face = known(Face::from_gl(face))?;
        if name != COLOR_INDEXES {
            let parameter = known(MaterialParameter::from_gl(name))?;
            // SAFETY: OpenGL's contract.
            let values = unsafe { given.floats(parameter.len(), parameter.len() == 4)? };
            self.gl.material(face, parameter, &values);
        }
        Ok(())
    }

    pub(crate) unsafe fn get_material(
        &mut self,
        face: GLenum,
        name: GLenum,
        to: *mut impl Component,
    ) -> Outcome {
        let parameter = known(MaterialParameter::from_gl(name))?;
        let values = self.gl.get_material(known(Face::from_gl(face))?, parameter);
        // SAFETY: OpenGL's contract.
        unsafe { answer(to, values, parameter.len(), parameter.len() == 4) }
    }

    /// The other parameters matter only to the modes that are reported.
    pub(crate) unsafe fn tex_env(
        &mut self,
        target: GLenum,
        name: GLenum,
        given: Given<impl Component>,
    ) -> Outcome {
        const COMBINE: GLenum = 0x8570;
        if (target, name) == (TEXTURE_ENV, TEXTURE_ENV_MODE) {
            // SAFETY: OpenGL's contract.
            match unsafe { given.floats(1, false)? }[0] as GLenum {
                glpick::glow::BLEND | COMBINE => {
                    self.report_undrawn("glTexEnv with GL_BLEND or GL_COMBINE")
                }
                mode => self.gl.tex_env_mode(known(TexEnvMode::from_gl(mode))?),
            }
        }
        Ok(())
    }

    pub(crate) unsafe fn get_tex_env(
        &mut self,
        target: GLenum,
        name: GLenum,
        to: *mut impl Component,
    ) -> Outcome {
        if (target, name) != (TEXTURE_ENV, TEXTURE_ENV_MODE) {
            return Err(GlError::InvalidEnum);
        }
        let mode = self.gl.get_tex_env_mode().to_gl();
        // SAFETY: OpenGL's contract.
        unsafe { answer(to, Some([mode as f32; 4]), 1, false) }
    }
}
