//! Bitmaps and pixel rectangles, with the pixels that the C layer has unpacked.

use crate::legacy::picture::pixels::{self, Bitmap, Format, Image};
use crate::legacy::{Context, FeedbackToken, GlError};

#[doc(hidden)]
impl Context {
    /// `glBitmap`, with its bits. `rows` go from the bottom up. Each starts a byte, with its
    /// leftmost bit the highest.
    pub fn draw_bitmap(&mut self, size: [i32; 2], origin: [f32; 2], step: [f64; 2], rows: &[u8]) {
        let bitmap = Bitmap::new(size[0].max(0) as usize, origin.into(), rows);
        self.bitmap_command(size, step, bitmap.ok());
    }

    /// Whether [`Self::draw_image`] looks at pixels of this format and type.
    pub fn reads_image(&self, format: u32, kind: u32) -> bool {
        matches!(Format::from_gl(format, kind), Ok(Some(_)))
    }

    /// `glDrawPixels`, with its pixels. The rows in `bytes` have nothing between them.
    pub fn draw_image(&mut self, size: [i32; 2], format: u32, kind: u32, bytes: Vec<u8>) {
        const UNDRAWN: &str = "glDrawPixels of stencil values, or of floats under 32 bits";
        let token = FeedbackToken::DrawPixel;
        match Format::from_gl(format, kind) {
            Ok(Some(format)) => {
                let image = Image { width: size[0].max(0) as usize, format, bytes };
                self.image_command(token, size, move |picture, gl, state| {
                    picture.draw_image(gl, state, &image)
                });
            }
            Ok(None) => self.undrawn_rectangle(token, size, UNDRAWN),
            Err(error) => self.command(move |_| Err(error)),
        }
    }

    /// `glCopyPixels`, with its source.
    pub fn copy_image(&mut self, source @ [.., width, height]: [i32; 4], kind: u32) {
        let (token, size) = (FeedbackToken::CopyPixel, [width, height]);
        let format = match kind {
            glow::COLOR => Format::from_gl(glow::RGBA, glow::UNSIGNED_BYTE),
            glow::DEPTH if self.driver.gl().is_some_and(|gl| !gl.features.es) => {
                Format::from_gl(glow::DEPTH_COMPONENT, glow::FLOAT)
            }
            glow::DEPTH | glow::STENCIL | glow::DEPTH_STENCIL => Ok(None),
            _ => Err(GlError::InvalidEnum),
        };
        const UNDRAWN: &str = "glCopyPixels of stencil values, or on OpenGL ES of depths";
        match format {
            Ok(Some(format)) => self.image_command(token, size, move |picture, gl, state| {
                picture.copy_image(gl, state, source, format)
            }),
            Ok(None) => self.undrawn_rectangle(token, size, UNDRAWN),
            Err(error) => self.command(move |_| Err(error)),
        }
    }

    /// Whether `glPixelTransfer` has set anything that changes an image's colours.
    pub fn transfers_colours(&self) -> bool {
        pixels::transfers_colours(&self.state)
    }
}
