//! Textures and pixel rectangles, in the forms that core and ES no longer take.

pub(crate) mod buffers;
mod copies;
mod mipmaps;
mod one_dimension;
pub(crate) mod pixels;
mod readback;
pub(crate) mod rectangles;
pub(crate) mod texels;
pub(crate) mod texture_notes;
pub(crate) mod texture_parameters;
pub(crate) mod textures;
mod unconverted;
pub(crate) mod x_font;
