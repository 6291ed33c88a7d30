//! The calls that set [stored](super::stored) state, and those with queries of their own.

use glpick::glow;
use glpick::legacy::{AttribMask, FogMode, FogParameter, GlError};

use super::Number;
use super::stored::{groups, *};
use crate::boundary::arguments::{Outcome, count, items, known, write};
use crate::boundary::types::*;
use crate::calls::lighting::{Component, Given};
use crate::driver::kept::values;
use crate::images::pixels::bitmap_image;

const TEXTURE_GEN_MODE: GLenum = 0x2500;
const EYE_PLANE: GLenum = 0x2502;
const POLYGON_STIPPLE: GLenum = 0x0B42;

/// A type that a pixel map comes in.
pub(crate) trait MapEntry: Copy + Into<f64> {
    /// What stands for 1 in a colour.
    const ONE: f64;

    fn from_f64(number: f64) -> Self;
}

macro_rules! map_entries {
    ($($type:ty: $one:expr, $rounding:literal;)*) => {$(
        impl MapEntry for $type {
            const ONE: f64 = $one as f64;

            fn from_f64(number: f64) -> Self {
                (number + $rounding) as Self
            }
        }
    )*};
}

map_entries! { GLfloat: 1, 0.0; GLuint: GLuint::MAX, 0.5; GLushort: GLushort::MAX, 0.5; }

/// What an entry of a pixel map is multiplied by in this type. The first two maps give indices.
fn entry_scale<T: MapEntry>(map: GLenum) -> Outcome<f64> {
    match map.wrapping_sub(PIXEL_MAPS) {
        0..2 => Ok(1.0),
        2..10 => Ok(T::ONE),
        _ => Err(GlError::InvalidEnum),
    }
}

/// Which of s, t, r and q a `GLenum` names, if the parameter is one of `glTexGen`'s.
fn generated_axis(coordinate: GLenum, name: GLenum) -> Outcome<usize> {
    let axis = coordinate.wrapping_sub(0x2000) as usize;
    known((axis < 4 && (TEXTURE_GEN_MODE..=EYE_PLANE).contains(&name)).then_some(axis))
}

/// Whether a mode can generate this coordinate: the two linear modes any, the sphere map s and t,
/// and the normal and reflection maps all but q.
fn generates(mode: GLenum, axis: usize) -> bool {
    matches!((mode, axis), (0x2400 | 0x2401, _) | (0x2402, 0..2) | (0x8511 | 0x8512, 0..3))
}

/// Each pointer must be null, or good for what OpenGL reads or writes through it.
impl GlpickContext {
    /// Keeps a parameter of one attribute group.
    unsafe fn store_given(
        &mut self,
        group: AttribMask,
        name: GLenum,
        given: Given<impl Component>,
    ) -> Outcome {
        let row = known(self.row(name).filter(|row| row.group == group))?;
        // SAFETY: the caller's promise.
        let value = unsafe { given.floats(row.initial.len(), row.is_colour)? };
        self.store(name, value.map(|it| if row.is_colour { it.clamp(0.0, 1.0) } else { it }))
    }

    pub(crate) unsafe fn fog(&mut self, name: GLenum, given: Given<impl Component>) -> Outcome {
        const COORDINATE_OR_DEPTH: [GLenum; 2] = [0x8451, 0x8452];
        let is_colour = name == FOG_COLOR;
        // SAFETY: the caller's promise.
        let value = unsafe { given.floats(values(name) as usize, is_colour)? };
        match (name, FogParameter::from_gl(name)) {
            (_, Some(parameter)) => self.gl.fog(parameter, &value),
            (FOG_MODE, _) => self.gl.fog_mode(known(FogMode::from_gl(value[0] as GLenum))?),
            (FOG_COORD_SRC, _) if COORDINATE_OR_DEPTH.contains(&(value[0] as GLenum)) => {
                self.store(name, value)?
            }
            (FOG_INDEX, _) => self.store(name, value)?,
            _ => return Err(GlError::InvalidEnum),
        }
        Ok(())
    }

    /// `glPointParameter`. The call has gone to the driver already, if that supports the parameter.
    pub(crate) unsafe fn point_parameter(
        &mut self,
        name: GLenum,
        given: Given<impl Component>,
    ) -> Outcome {
        if self.mirrors() || self.row(name).is_none() {
            return Ok(());
        }
        // SAFETY: the caller's promise.
        unsafe { self.store_given(groups::POINT, name, given) }
    }

    pub(crate) fn pixel_transfer(&mut self, name: GLenum, value: impl Into<f64>) -> Outcome {
        if matches!(name, 0x801C..=0x8023 | 0x80B4..=0x80BB) {
            self.report_undrawn("glPixelTransfer after a convolution or the colour matrix");
        }
        known(self.row(name).filter(|row| row.group == groups::PIXEL_MODE))?;
        let (value, is_switch) = (value.into(), name == MAP_COLOR || name == MAP_STENCIL);
        self.store(name, [if is_switch { (value != 0.0).into() } else { value }])
    }

    /// `glHint`. The call has gone to the driver already, if that supports the parameter.
    pub(crate) fn hint(&mut self, target: GLenum, mode: GLenum) -> Outcome {
        if self.mirrors() || !is_stored(target) {
            return Ok(());
        }
        let is_hint = self.row(target).is_some_and(|row| row.group == groups::HINT);
        known((is_hint && (glow::DONT_CARE..=glow::NICEST).contains(&mode)).then_some(()))?;
        self.store(target, [mode])
    }

    /// `glLogicOp` on ES.
    pub(crate) fn logic_op(&mut self, operation: GLenum) -> Outcome {
        known((glow::CLEAR..=glow::SET).contains(&operation).then_some(()))?;
        self.store(LOGIC_OP_MODE, [operation])
    }

    /// The mask is kept as 32 rows of four bytes, each with its leftmost pixel in the highest bit.
    pub(crate) unsafe fn polygon_stipple(&mut self, mask: *const GLubyte) -> Outcome {
        // SAFETY: the caller's promise.
        let mask = unsafe { self.unpack(bitmap_image(32, 32), mask.cast())? };
        if mask.is_empty() {
            return Err(GlError::InvalidValue);
        }
        let mask: Vec<f64> = mask.into_iter().map(f64::from).collect();
        self.gl.store([0, POLYGON_STIPPLE], groups::POLYGON_STIPPLE, &mask);
        Ok(())
    }

    pub(crate) unsafe fn get_polygon_stipple(&self, answer: *mut GLubyte) -> Outcome {
        let mask = self.gl.stored([0, POLYGON_STIPPLE]).unwrap_or(&[255.0; 128]);
        // SAFETY: the caller's promise.
        unsafe { write(answer, mask.iter().map(|&byte| byte as GLubyte)) }
    }

    pub(crate) unsafe fn pixel_map<T: MapEntry>(
        &mut self,
        map: GLenum,
        size: GLsizei,
        entries: *const T,
    ) -> Outcome {
        let scale = entry_scale::<T>(map)?;
        let size = Some(count(size)?)
            .filter(|size| (1..=256).contains(size))
            .ok_or(GlError::InvalidValue)?;
        // SAFETY: the caller's promise.
        let entries: Vec<f64> =
            unsafe { items(entries, size)? }.iter().map(|&it| it.into() / scale).collect();
        self.gl.store([0, map], groups::NONE, &entries);
        Ok(())
    }

    pub(crate) unsafe fn get_pixel_map<T: MapEntry>(&self, map: GLenum, answer: *mut T) -> Outcome {
        let (scale, entries) = (entry_scale::<T>(map)?, self.gl.stored([0, map]).unwrap_or(&[0.0]));
        // SAFETY: the caller's promise.
        unsafe { write(answer, entries.iter().map(|entry| T::from_f64(entry * scale))) }
    }

    pub(crate) unsafe fn tex_gen(
        &mut self,
        coordinate: GLenum,
        name: GLenum,
        given: Given<impl Component>,
    ) -> Outcome {
        let axis = generated_axis(coordinate, name)?;
        let length = values(name) as usize;
        // SAFETY: the caller's promise.
        let value = unsafe { given.floats(length, false)? }.map(f64::from);
        match name {
            TEXTURE_GEN_MODE if !generates(value[0] as GLenum, axis) => {
                return Err(GlError::InvalidEnum);
            }
            EYE_PLANE => self.gl.store_eye_plane([coordinate, name], value),
            _ => self.gl.store_in_unit([coordinate, name], &value[..length]),
        }
        Ok(())
    }

    pub(crate) unsafe fn get_tex_gen<T: Number>(
        &self,
        coordinate: GLenum,
        name: GLenum,
        answer: *mut T,
    ) -> Outcome {
        const EYE_LINEAR: GLenum = 0x2400;
        let axis = generated_axis(coordinate, name)?;
        let (mode, plane) =
            ([EYE_LINEAR.into()], [0, 1, 2, 3].map(|at| f64::from(at == axis && axis < 2)));
        let initial: &[f64] = if name == TEXTURE_GEN_MODE { &mode } else { &plane };
        let value = self.gl.stored_in_unit([coordinate, name]).unwrap_or(initial);
        // SAFETY: the caller's promise.
        unsafe { write(answer, value.iter().copied().map(T::from_f64)) }
    }
}
