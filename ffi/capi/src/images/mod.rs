//! Textures and pixel rectangles, in the forms that core and ES no longer take.

pub(crate) mod buffers;
mod mipmaps;
mod one_dimension;
pub(crate) mod pixels;
mod readback;
pub(crate) mod rectangles;
pub(crate) mod texels;
pub(crate) mod texture_notes;
pub(crate) mod texture_parameters;
pub(crate) mod textures;
pub(crate) mod x_font;
