//! 1D textures on ES, which has none. A 2D texture of one row stands in for each.
//!
//! The state holds each unit's 1D binding. A call on a 1D texture is made on the 2D target, with the
//! stand-in bound there meanwhile.

use glow::HasContext;

use crate::gl::Owned;
use crate::gl::platform::named;
use crate::legacy::state::State;
use crate::{Gl, Result};

#[derive(Debug, Default)]
pub(crate) struct StandIns {
    /// For the 1D texture named 0. The 2D texture of that name is the program's.
    default: Option<Owned<glow::Texture>>,
    /// The 2D texture that a stand-in has displaced.
    displaced: Option<glow::Texture>,
}

impl StandIns {
    /// The stand-in that is bound to a unit, unless that is the default and has never been used.
    pub fn of_unit(&self, gl: &glow::Context, state: &State, unit: usize) -> Option<glow::Texture> {
        let named = named::texture(state.units.bindings_1d[unit]);
        // SAFETY: a call with no pointers.
        let named = named.filter(|&name| unsafe { gl.is_texture(name) });
        named.or(self.default.as_ref().map(Owned::name))
    }

    /// Binds the active unit's stand-in in place of its 2D texture.
    pub fn enter(&mut self, gl: &Gl, state: &State) -> Result<()> {
        // SAFETY: a query of one number.
        self.displaced = unsafe { gl.glow().get_parameter_texture(glow::TEXTURE_BINDING_2D) };
        if self.default.is_none() {
            self.default = Some(gl.guarded_as_it_is(|gl| gl.new_texture())?);
        }
        let stand_in = self.of_unit(gl.glow(), state, state.units.active());
        // SAFETY: a call with no pointers.
        unsafe { gl.glow().bind_texture(glow::TEXTURE_2D, stand_in) };
        Ok(())
    }

    /// Takes the texture that is bound now for the unit's stand-in, and binds the 2D texture again.
    pub fn leave(&mut self, gl: &Gl, state: &mut State) {
        let (gl, default) = (gl.glow(), self.default.as_ref().map(Owned::name));
        // SAFETY: a query of one number, and a call with no pointers.
        unsafe {
            let bound = gl.get_parameter_texture(glow::TEXTURE_BINDING_2D);
            let name = bound.filter(|_| bound != default).map_or(0, |name| named::number!(name));
            state.units.bindings_1d[state.units.active()] = name;
            gl.bind_texture(glow::TEXTURE_2D, self.displaced.take());
        }
    }
}
