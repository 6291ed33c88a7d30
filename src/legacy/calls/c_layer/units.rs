//! The texture units, and the state that each has for itself.

use std::sync::Arc;

use crate::legacy::enums::Outcome;
use crate::legacy::state::{TEXTURE_UNITS, in_unit};
use crate::legacy::{AttribMask, Context};

#[doc(hidden)]
impl Context {
    /// `GL_MAX_TEXTURE_UNITS`.
    pub const TEXTURE_UNITS: usize = TEXTURE_UNITS;

    /// `glActiveTexture`. The driver is not told.
    pub fn active_texture(&mut self, unit: usize) {
        self.command(move |gl| {
            gl.state.activate_unit(unit);
            Ok(())
        });
    }

    /// As [`Self::store`], for the unit that is active when the call runs.
    pub fn store_in_unit(&mut self, key: [u32; 2], value: &[f64]) {
        let value: Arc<[f64]> = value.into();
        self.command(move |gl| gl.set_in_unit(key, value.clone()));
    }

    /// The same for a plane, which the modelview matrix transforms to eye space.
    pub fn store_eye_plane(&mut self, key: [u32; 2], plane: [f64; 4]) {
        self.command(move |gl| {
            gl.set_in_unit(key, gl.state.plane_to_eye(plane.into()).to_array().into())
        });
    }

    /// A value that was stored for the active unit.
    pub fn stored_in_unit(&self, key: [u32; 2]) -> Option<&[f64]> {
        self.stored(in_unit(key, self.state.units.active()))
    }

    /// On ES, binds the texture that stands in for the active unit's 1D one to `GL_TEXTURE_2D`, or
    /// takes what is bound there for that stand-in and binds the 2D texture again.
    pub fn bind_stand_in(&mut self, bound: bool) {
        self.command(move |gl| gl.swap_stand_in(bound));
    }

    /// The same for a query, which runs even while a list is being compiled.
    pub fn bind_stand_in_now(&mut self, bound: bool) {
        self.at_once(|gl| gl.swap_stand_in(bound));
    }

    /// The driver's name for the active unit's stand-in, or 0 for the default.
    pub fn stand_in(&self) -> u32 {
        self.state.units.bindings_1d[self.state.units.active()]
    }

    /// Unbinds the stand-ins among textures that are being deleted.
    pub fn forget_stand_ins(&mut self, deleted: &[u32]) {
        let bindings = self.state.units.bindings_1d.iter_mut();
        bindings.filter(|name| deleted.contains(name)).for_each(|name| *name = 0);
    }
}

impl Context {
    fn set_in_unit(&mut self, key: [u32; 2], value: Arc<[f64]>) -> Outcome {
        let key = in_unit(key, self.state.units.active());
        self.state.stored.set(key, AttribMask::TEXTURE, value);
        Ok(())
    }

    fn swap_stand_in(&mut self, bound: bool) -> Outcome {
        self.paint_with(|picture, gl, state| {
            if bound {
                return picture.stand_ins.enter(gl, state);
            }
            picture.stand_ins.leave(gl, state);
            Ok(())
        });
        Ok(())
    }
}
