//! `glBitmap`, `glDrawPixels` and `glCopyPixels`: unpacking their pixels for the legacy context.

use glpick::glow;
use glpick::legacy::GlError;

use super::pixels::{Image, PixelStore, bitmap_image, image};
use crate::boundary::arguments::Outcome;
use crate::boundary::types::*;

/// What to report if a capability turns on a stage of the imaging subset.
pub(crate) fn imaging_stage(capability: GLenum) -> Option<&'static str> {
    Some(match capability {
        0x8010 => "glEnable(GL_CONVOLUTION_1D)",
        0x8011 => "glEnable(GL_CONVOLUTION_2D)",
        0x8012 => "glEnable(GL_SEPARABLE_2D)",
        0x8024 => "glEnable(GL_HISTOGRAM)",
        0x802E => "glEnable(GL_MINMAX)",
        0x80D0 => "glEnable(GL_COLOR_TABLE)",
        0x80D1 => "glEnable(GL_POST_CONVOLUTION_COLOR_TABLE)",
        0x80D2 => "glEnable(GL_POST_COLOR_MATRIX_COLOR_TABLE)",
        _ => return None,
    })
}

impl GlpickContext {
    /// # Safety
    /// `bits` must be as OpenGL asks.
    pub(crate) unsafe fn bitmap(
        &mut self,
        [width, height]: [GLsizei; 2],
        origin: [GLfloat; 2],
        [x_move, y_move]: [GLfloat; 2],
        bits: *const GLubyte,
    ) -> Outcome {
        if !self.draws_pixels() {
            self.gl.bitmap(width, height, x_move.into(), y_move.into());
            return Ok(());
        }
        // SAFETY: the caller's promise.
        let rows = unsafe { self.unpack(bitmap_image(width, height), bits.cast())? };
        self.gl.draw_bitmap([width, height], origin, [x_move.into(), y_move.into()], &rows);
        Ok(())
    }

    /// # Safety
    /// `pixels` must be as OpenGL asks.
    pub(crate) unsafe fn draw_pixels(
        &mut self,
        [width, height]: [GLsizei; 2],
        format: GLenum,
        kind: GLenum,
        pixels: *const c_void,
    ) -> Outcome {
        if !self.draws_pixels() {
            self.gl.draw_pixels(width, height);
            return Ok(());
        }
        // The memory behind a call that is refused need not be readable.
        let rows = match self.gl.reads_image(format, kind) {
            // SAFETY: the caller's promise.
            true => unsafe { self.unpack(image(width, height, format, kind), pixels)? },
            false => Vec::new(),
        };
        self.gl.draw_image([width, height], format, kind, rows);
        Ok(())
    }

    pub(crate) fn copy_pixels(
        &mut self,
        rectangle @ [.., width, height]: [GLint; 4],
        kind: GLenum,
    ) {
        match self.draws_pixels() {
            true => self.gl.copy_image(rectangle, kind),
            false => self.gl.copy_pixels(width, height),
        }
    }

    /// Whether a call's pixels may reach glpick's picture, now or from a list.
    fn draws_pixels(&mut self) -> bool {
        if self.shaders.are_bound() && self.gl.list_mode().is_none() {
            self.report_undrawn(
                "a bitmap or a pixel rectangle with the program's own shader bound",
            );
        }
        self.emulates() && (self.rendering() || self.gl.list_mode().is_some())
    }

    /// Reads an image under the storage modes, from memory or from the unpack buffer. In the result
    /// each row starts a byte and follows the last, numbers have this machine's byte order, and the
    /// leftmost bit of a byte is its highest. A null pointer gives no rows.
    ///
    /// # Safety
    /// `pointer` must be as OpenGL asks.
    pub(crate) unsafe fn unpack(&self, image: Image, pointer: *const c_void) -> Outcome<Vec<u8>> {
        let target = glow::PIXEL_UNPACK_BUFFER;
        let is_given = !image.is_empty() && (!pointer.is_null() || self.bound_buffer(target) != 0);
        if !is_given {
            return Ok(Vec::new());
        }
        let store = PixelStore::now(self);
        let (modes, orders) = store.map_or(([1, 0, 0, 0], [false; 2]), |store| store.unpacking());
        let length = image.rows(modes).next_back().map_or(0, |row| row.end);
        // SAFETY: the caller's promise.
        let bytes = unsafe { self.bytes(self.place_for(target), pointer, 0..length) };
        image.tighten(modes, orders, &bytes.ok_or(GlError::InvalidOperation)?)
    }
}
