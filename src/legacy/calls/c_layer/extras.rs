//! The vertex attributes that only the picture reads.

use glam::Vec4;

use crate::legacy::Context;
use crate::legacy::parameters::CURRENT_TEXTURE_COORDS;
use crate::legacy::state::{FOG_COORD, SECONDARY_COLOUR, TEXTURE_UNITS};
use crate::legacy::vertex::padded;

#[doc(hidden)]
impl Context {
    /// `glMultiTexCoord`. The coordinates of a unit that is not drawn with are dropped.
    pub fn multi_tex_coord<const N: usize>(&mut self, unit: usize, given: [impl Into<f64>; N]) {
        match unit {
            0 => self.tex_coord(given),
            1..TEXTURE_UNITS => self.set_extra(unit - 1, padded(given).as_vec4()),
            _ => {}
        }
    }

    /// `glSecondaryColor`.
    pub fn secondary_color(&mut self, color: [impl Into<f64>; 3]) {
        self.set_extra(SECONDARY_COLOUR, padded(color).as_vec4());
    }

    /// `glFogCoord`.
    pub fn fog_coord(&mut self, coordinate: [impl Into<f64>; 1]) {
        self.set_extra(FOG_COORD, padded(coordinate).as_vec4());
    }
}

impl Context {
    /// Runs or compiles a call that sets one of the extras.
    pub(crate) fn set_extra(&mut self, slot: usize, value: Vec4) {
        if let Some(list) = &mut self.compiler {
            list.give_extras(std::array::from_fn(|at| (at == slot).then_some(value)));
        }
        let key = [CURRENT_TEXTURE_COORDS, slot as u32];
        self.set_current_value(key, move |gl| gl.give_extra(slot, value));
    }
}
