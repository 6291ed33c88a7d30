//! `glReadPixels` in the formats that ES lacks. Colour picking reads `GL_RGB`.

use glpick::glow::{self, HasContext, PixelPackData};
use glpick::legacy::GlError;

use super::pixels::{PixelStore, image};
use crate::boundary::arguments::{Outcome, count, items_mut};
use crate::boundary::types::*;
use crate::driver::{Host, Profile};

/// The channels of an RGBA pixel that a format holds, in its order, if ES does not promise it.
fn channels(format: GLenum) -> Option<&'static [usize]> {
    Some(match format {
        glow::RED => &[0],
        glow::GREEN => &[1],
        glow::BLUE => &[2],
        glow::ALPHA => &[3],
        glow::RGB => &[0, 1, 2],
        glow::BGR => &[2, 1, 0],
        glow::BGRA => &[2, 1, 0, 3],
        _ => return None,
    })
}

impl GlpickContext {
    /// # Safety
    /// `pixels` must be as OpenGL asks.
    pub(crate) unsafe fn read_pixels(
        &mut self,
        rect: [GLint; 4],
        format: GLenum,
        kind: GLenum,
        pixels: *mut c_void,
    ) -> Outcome {
        let (Some(host), Some(read)) = (self.host.clone(), self.driver.pixels.glReadPixels) else {
            return Ok(());
        };
        self.before_driver_call();
        let is_es = self.profile == Profile::Es;
        if is_es && format == glow::DEPTH_COMPONENT {
            self.gl.report("glReadPixels of GL_DEPTH_COMPONENT, which OpenGL ES cannot read");
        }
        if self.emulates() && self.gl.transfers_colours() {
            self.gl.report("glPixelTransfer on glReadPixels");
        }
        if self.lacks_swap(glow::PACK_SWAP_BYTES, kind) {
            self.gl.report("GL_PACK_SWAP_BYTES on glReadPixels, which OpenGL ES lacks");
        }
        let [x, y, width, height] = rect;
        match channels(format).filter(|_| is_es && self.must_convert(format, kind)) {
            // SAFETY: the caller's promise.
            Some(channels) => unsafe {
                self.read_converted(&host, rect, channels, format, kind, pixels)
            },
            None => {
                // SAFETY: the caller's promise.
                unsafe { read(x, y, width, height, format, kind, pixels) };
                Ok(())
            }
        }
    }

    /// Whether ES would refuse a read that glpick can convert.
    fn must_convert(&self, format: GLenum, kind: GLenum) -> bool {
        let own = [glow::IMPLEMENTATION_COLOR_READ_FORMAT, glow::IMPLEMENTATION_COLOR_READ_TYPE];
        [glow::UNSIGNED_BYTE, glow::FLOAT].contains(&kind)
            && self.bound_buffer(glow::PIXEL_PACK_BUFFER) == 0
            && own.map(|query| self.driver_integer(query) as GLenum) != [format, kind]
    }

    unsafe fn read_converted(
        &self,
        gl: &Host,
        [x, y, width, height]: [GLint; 4],
        channels: &[usize],
        format: GLenum,
        kind: GLenum,
        pixels: *mut c_void,
    ) -> Outcome {
        let Some(modes) = PixelStore::now(self) else { return Ok(()) };
        let (row_length, mut rgba) = (4 * count(width)?, Vec::new());
        let length = row_length.checked_mul(count(height)?).ok_or(GlError::OutOfMemory)?;
        rgba.try_reserve_exact(length).map_err(|_| GlError::OutOfMemory)?;
        rgba.resize(length, 0);
        // SAFETY: tightly packed, the pixels fit in `rgba`.
        unsafe {
            gl.pixel_store_i32(glow::PACK_ALIGNMENT, 1);
            for mode in [glow::PACK_ROW_LENGTH, glow::PACK_SKIP_ROWS, glow::PACK_SKIP_PIXELS] {
                gl.pixel_store_i32(mode, 0);
            }
            gl.read_pixels(
                x,
                y,
                width,
                height,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                PixelPackData::Slice(Some(&mut rgba)),
            );
        }
        modes.restore();
        let rows = image(width, height, format, kind).rows(modes.packing());
        for (range, row) in rows.zip(rgba.chunks_exact(row_length.max(1))) {
            // SAFETY: the caller's promise.
            let target = unsafe { &mut items_mut(pixels.cast::<u8>(), range.end)?[range] };
            let bytes = row
                .chunks_exact(4)
                .flat_map(|pixel| channels.iter().map(|&channel| pixel[channel]));
            match kind {
                glow::FLOAT => target
                    .as_chunks_mut()
                    .0
                    .iter_mut()
                    .zip(bytes)
                    .for_each(|(to, byte)| *to = (f32::from(byte) / 255.0).to_ne_bytes()),
                _ => target.iter_mut().zip(bytes).for_each(|(to, byte)| *to = byte),
            }
        }
        Ok(())
    }
}
