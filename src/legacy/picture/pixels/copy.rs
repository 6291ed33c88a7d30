//! Reads the source of `glCopyPixels`.
//!
//! Going through memory lets the source overlap its copy, and gives it an image's pixel transfer.

use glow::{HasContext, PixelPackData};

use super::{Format, Image};
use crate::Result;
use crate::gl::{Guard, State};
use crate::legacy::memory::reserve;

/// The pixels of a rectangle of the read buffer, whose width and height are not negative.
pub(super) fn read(
    gl: &Guard<'_>,
    [x, y, width, height]: [i32; 4],
    format: Format,
) -> Result<Image> {
    let features = gl.context().features;
    // No framebuffer is larger, and what lies outside one is undefined.
    let [width, height] = [width, height].map(|side| side.min(features.target_side as i32));
    let size = [width as usize, height as usize];
    let (length, mut bytes) = (format.row_length(size[0]).saturating_mul(size[1]), Vec::new());
    reserve(&mut bytes, length)?;
    bytes.resize(length, 0);

    let placing = [glow::PACK_ROW_LENGTH, glow::PACK_SKIP_PIXELS, glow::PACK_SKIP_ROWS];
    let swapping = (!features.es).then_some(glow::PACK_SWAP_BYTES);
    for mode in
        placing.into_iter().chain(swapping).chain(features.foreign_packing.into_iter().flatten())
    {
        gl.set(State::PixelStore(mode, 0));
    }
    gl.set(State::PixelStore(glow::PACK_ALIGNMENT, 1));
    gl.set(State::Buffer(glow::PIXEL_PACK_BUFFER, glow::PIXEL_PACK_BUFFER_BINDING, None));
    let (channels, kind) = format.to_gl();
    // SAFETY: the guard proves a current context, and tightly packed, the pixels fit in `bytes`.
    unsafe {
        gl.read_pixels(x, y, width, height, channels, kind, PixelPackData::Slice(Some(&mut bytes)));
    }
    Ok(Image { width: size[0], format, bytes })
}
