//! Evaluator maps, whose control points come by pointer.

use glpick::legacy::{GlError, MapAxis, MapTarget};

use crate::boundary::arguments::{Outcome, items, known, write};
use crate::boundary::types::*;
use crate::queries::Number;

/// `GL_MAP1_COLOR_4` and `GL_MAP2_COLOR_4`.
const FIRST_TARGETS: [GLenum; 2] = [0x0D90, 0x0DB0];

fn target(number: GLenum, axes: usize) -> Option<MapTarget> {
    MapTarget::ALL.get(number.wrapping_sub(FIRST_TARGETS[axes - 1]) as usize).copied()
}

/// A negative stride or order becomes 0, which is refused just the same.
pub(crate) fn axis<T: Into<f64>>(start: T, end: T, stride: GLint, order: GLint) -> MapAxis {
    let size = |size: GLint| size.max(0) as usize;
    MapAxis { domain: [start.into(), end.into()], stride: size(stride), order: size(order) }
}

/// How many values a `glMap` call reads, which is none if it is refused.
pub(crate) fn map_length<const AXES: usize>(number: GLenum, axes: [MapAxis; AXES]) -> i32 {
    let length = target(number, AXES).and_then(|target| target.values_needed(&axes));
    length.and_then(|length| length.try_into().ok()).unwrap_or(0)
}

impl GlpickContext {
    /// # Safety
    /// `points` must be null, or hold the control points that the axes describe.
    pub(crate) unsafe fn map<const AXES: usize, T: Into<f64> + Copy>(
        &mut self,
        number: GLenum,
        axes: [MapAxis; AXES],
        points: *const T,
    ) -> Outcome {
        let target = known(target(number, AXES))?;
        // SAFETY: the caller's promise.
        let values = unsafe { items(points, map_length(number, axes) as usize)? };
        match axes[..] {
            [u, v] => self.gl.map2(target, u, v, values),
            _ => self.gl.map1(target, axes[0], values),
        }
        Ok(())
    }

    pub(crate) fn eval_coord1(&mut self, [u]: [impl Into<f64>; 1]) {
        self.gl.eval_coord1(u.into());
    }

    pub(crate) fn eval_coord2(&mut self, [u, v]: [impl Into<f64>; 2]) {
        self.gl.eval_coord2(u.into(), v.into());
    }

    /// # Safety
    /// `answer` must be null, or have room for what is asked.
    pub(crate) unsafe fn get_map<T: Number>(
        &mut self,
        number: GLenum,
        query: GLenum,
        answer: *mut T,
    ) -> Outcome {
        const COEFF: GLenum = 0x0A00;
        const ORDER: GLenum = 0x0A01;
        const DOMAIN: GLenum = 0x0A02;
        let map = match target(number, 1) {
            Some(target) => self.gl.get_map1(target),
            None => self.gl.get_map2(known(target(number, 2))?),
        };
        let Some(map) = map else { return Ok(()) };
        let values = match query {
            COEFF => map.coefficients,
            ORDER => map.order.iter().map(|&order| order as f64).collect(),
            DOMAIN => map.domain,
            _ => return Err(GlError::InvalidEnum),
        };
        // SAFETY: the caller's promise.
        unsafe { write(answer, values.into_iter().map(T::from_f64)) }
    }
}
