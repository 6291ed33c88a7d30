//! Which of colour and alpha the bound texture has. Where it lacks one, the fixed-function
//! pipeline kept the fragment's own value, whereas a shader samples 1.

use glow::HasContext;

use crate::gl::{Guard, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Lacking {
    pub colour: bool,
    pub alpha: bool,
}

impl Lacking {
    /// Of the 2D texture on unit 0. ES 3.0 cannot tell a texture's format, and has only the swizzle
    /// to go by.
    pub fn in_bound_texture(gl: &Guard<'_>) -> Self {
        let version = gl.version();
        let tells_format = !version.is_embedded || (version.major, version.minor) >= (3, 1);
        gl.set(State::ActiveTexture(glow::TEXTURE0));
        // SAFETY: the guard proves a current context, and each query is of one number.
        unsafe {
            let [red, alpha] = [glow::TEXTURE_SWIZZLE_R, glow::TEXTURE_SWIZZLE_A]
                .map(|swizzle| gl.get_tex_parameter_i32(glow::TEXTURE_2D, swizzle) as u32);
            let alpha_bits =
                || gl.get_tex_level_parameter_i32(glow::TEXTURE_2D, 0, glow::TEXTURE_ALPHA_SIZE);
            Self {
                colour: red == glow::ONE,
                alpha: alpha == glow::ONE
                    || alpha == glow::ALPHA && tells_format && alpha_bits() == 0,
            }
        }
    }
}
