//! From the arguments of `glLight`, `glMaterial` and `glTexEnv` to the legacy layer's.

use glpick::glow;
use glpick::legacy::{
    AttribMask, Capability, Face, GlError, LightModelParameter, LightParameter, MaterialParameter,
    Scalar, TexEnvMode,
};

use crate::boundary::arguments::{Outcome, known, read, write};
use crate::boundary::types::*;

const TEXTURE_ENV: GLenum = 0x2300;
const TEXTURE_ENV_MODE: GLenum = 0x2200;
const TEXTURE_ENV_COLOR: GLenum = 0x2201;
/// Only a colour-index framebuffer has a use for this property of a material.
const COLOR_INDEXES: GLenum = 0x1603;

/// The initial value of a parameter of the texture environment, other than its mode and colour.
fn initial_tex_env(target: GLenum, name: GLenum) -> Option<GLenum> {
    const FILTER_CONTROL: GLenum = 0x8500;
    const POINT_SPRITE: GLenum = 0x8861;
    // For each of the three arguments of a combiner: the texture, the previous colour, the constant.
    const SOURCES: [GLenum; 3] = [0x1702, 0x8578, 0x8576];
    Some(match (target, name) {
        (FILTER_CONTROL, 0x8501) | (POINT_SPRITE, 0x8862) => 0,
        (TEXTURE_ENV, 0x8571 | 0x8572) => TexEnvMode::Modulate.to_gl(),
        (TEXTURE_ENV, 0x8573 | 0x0D1C) => 1,
        (TEXTURE_ENV, 0x8580..=0x8582 | 0x8588..=0x858A) => SOURCES[name as usize % 8],
        (TEXTURE_ENV, 0x8590 | 0x8591) => glow::SRC_COLOR,
        (TEXTURE_ENV, 0x8592 | 0x8598..=0x859A) => glow::SRC_ALPHA,
        _ => return None,
    })
}

/// Checks a value for a parameter of the texture environment, other than its mode.
fn check_tex_env(target: GLenum, name: GLenum, value: f32) -> Outcome {
    const REPLACE_MODULATE_ADD_SUBTRACT: [GLenum; 4] = [0x1E01, 0x2100, 0x0104, 0x84E7];
    let word = value as GLenum;
    let is_known = match (target, name) {
        (TEXTURE_ENV, TEXTURE_ENV_COLOR) => true,
        _ if initial_tex_env(target, name).is_none() => false,
        // The scales.
        (_, 0x8573 | 0x0D1C) if ![1.0, 2.0, 4.0].contains(&value) => {
            return Err(GlError::InvalidValue);
        }
        // The functions. Only the colour's may be a dot product.
        (_, 0x8571) if matches!(word, 0x86AE | 0x86AF) => true,
        (_, 0x8571 | 0x8572) => {
            REPLACE_MODULATE_ADD_SUBTRACT.contains(&word) || matches!(word, 0x8574 | 0x8575)
        }
        // The sources, and then the operands of the colour and of alpha.
        (_, 0x8580..=0x858A) => {
            matches!(word, glow::TEXTURE | 0x8576..=0x8578 | glow::TEXTURE0..=glow::TEXTURE3)
        }
        (_, 0x8590..=0x8592) => matches!(word, glow::SRC_COLOR..=glow::ONE_MINUS_SRC_ALPHA),
        (_, 0x8598..=0x859A) => matches!(word, glow::SRC_ALPHA | glow::ONE_MINUS_SRC_ALPHA),
        _ => true,
    };
    known(is_known.then_some(()))
}

fn vector(stored: Option<&[f64]>) -> Option<[f32; 4]> {
    stored?.first_chunk().map(|values: &[f64; 4]| values.map(|value| value as f32))
}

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

impl Component for GLdouble {
    const SCALAR: Scalar = Scalar::F64;

    fn from_f32(number: f32, _: bool) -> Self {
        number.into()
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
    pub unsafe fn floats(self, length: usize, is_colour: bool) -> Outcome<[f32; 4]> {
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
        const SINGLE_COLOR: GLenum = 0x81F9;
        const SEPARATE_SPECULAR_COLOR: GLenum = 0x81FA;
        let parameter = LightModelParameter::from_gl(name);
        let length = parameter.map_or(1, LightModelParameter::len);
        // SAFETY: OpenGL's contract.
        let values = unsafe { given.floats(length, length == 4)? };
        if name != COLOR_CONTROL {
            self.gl.light_model(known(parameter)?, &values);
            return Ok(());
        }
        known(
            [SINGLE_COLOR, SEPARATE_SPECULAR_COLOR].contains(&(values[0] as GLenum)).then_some(()),
        )?;
        self.store(name, values)
    }

    pub(crate) unsafe fn material(
        &mut self,
        face: GLenum,
        name: GLenum,
        given: Given<impl Component>,
    ) -> Outcome {
        let face = known(Face::from_gl(face))?;
        if name != COLOR_INDEXES {
            let parameter = known(MaterialParameter::from_gl(name))?;
            // SAFETY: OpenGL's contract.
            let values = unsafe { given.floats(parameter.len(), parameter.len() == 4)? };
            self.gl.material(face, parameter, &values);
        } else if !self.gl.is_in_begin() {
            // SAFETY: OpenGL's contract.
            let values = unsafe { given.floats(3, false)? }.map(f64::from);
            for side in [Face::Front, Face::Back]
                .into_iter()
                .filter(|&side| face == side || face == Face::FrontAndBack)
            {
                self.gl.store([side.to_gl(), name], AttribMask::LIGHTING, &values);
            }
        }
        Ok(())
    }

    pub(crate) unsafe fn get_material(
        &mut self,
        face: GLenum,
        name: GLenum,
        to: *mut impl Component,
    ) -> Outcome {
        if name == COLOR_INDEXES {
            // SAFETY: OpenGL's contract.
            return unsafe {
                answer(
                    to,
                    Some(vector(self.gl.stored([face, name])).unwrap_or([0.0, 1.0, 1.0, 0.0])),
                    3,
                    false,
                )
            };
        }
        let parameter = known(MaterialParameter::from_gl(name))?;
        let values = self.gl.get_material(known(Face::from_gl(face))?, parameter);
        // SAFETY: OpenGL's contract.
        unsafe { answer(to, values, parameter.len(), parameter.len() == 4) }
    }

    pub(crate) unsafe fn tex_env(
        &mut self,
        target: GLenum,
        name: GLenum,
        given: Given<impl Component>,
    ) -> Outcome {
        let is_colour = name == TEXTURE_ENV_COLOR;
        // SAFETY: OpenGL's contract.
        let values = unsafe { given.floats(if is_colour { 4 } else { 1 }, is_colour)? };
        if (target, name) == (TEXTURE_ENV, TEXTURE_ENV_MODE) {
            self.gl.tex_env_mode(known(TexEnvMode::from_gl(values[0] as GLenum))?);
            return Ok(());
        }
        check_tex_env(target, name, values[0])?;
        let kept =
            values.map(|value| f64::from(if is_colour { value.clamp(0.0, 1.0) } else { value }));
        self.gl.store_in_unit([target, name], &kept);
        Ok(())
    }

    pub(crate) unsafe fn get_tex_env(
        &mut self,
        target: GLenum,
        name: GLenum,
        to: *mut impl Component,
    ) -> Outcome {
        let initial = match (target, name) {
            (TEXTURE_ENV, TEXTURE_ENV_MODE) => self.gl.get_tex_env_mode().to_gl(),
            (TEXTURE_ENV, TEXTURE_ENV_COLOR) => 0,
            _ => initial_tex_env(target, name).ok_or(GlError::InvalidEnum)?,
        };
        let (values, is_colour) =
            (vector(self.gl.stored_in_unit([target, name])), name == TEXTURE_ENV_COLOR);
        // SAFETY: OpenGL's contract.
        unsafe {
            answer(
                to,
                values.or(Some([initial as f32; 4])),
                if is_colour { 4 } else { 1 },
                is_colour,
            )
        }
    }
}
