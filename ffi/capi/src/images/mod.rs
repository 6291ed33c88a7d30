//! Textures and pixel rectangles, in the forms that core and ES no longer take.

pub(crate) mod pixels;
mod readback;
pub(crate) mod rectangles;
pub(crate) mod texels;
pub(crate) mod textures;
pub(crate) mod x_font;
