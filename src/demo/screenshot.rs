//! `--screenshot FILE.png`: one frame of an [`App`], drawn with no window.

use std::fs::File;
use std::path::Path;

use glow::{self, HasContext};

use super::{App, Result};
use crate::Gl;

/// Samples for each pixel. GL 3.3 and ES 3.0 both promise this many.
const SAMPLES: i32 = 4;

/// Draws one frame of `app`, which was made on `gl`, and writes it to `path` as a PNG.
pub fn save(path: &Path, gl: &Gl, size: [u32; 2], app: &mut impl App) -> Result<()> {
    let pixels = render(gl.glow(), size, app)?;
    write_png(path, size, &pixels)
        .map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}

/// Returns RGBA pixels, bottom row first. The framebuffers are freed only with the context.
fn render(gl: &glow::Context, [width, height]: [u32; 2], app: &mut impl App) -> Result<Vec<u8>> {
    let (w, h) = (i32::try_from(width)?, i32::try_from(height)?);
    let colour = (glow::COLOR_ATTACHMENT0, glow::RGBA8);
    let depth = (glow::DEPTH_ATTACHMENT, glow::DEPTH_COMPONENT24);
    let resolved = bind_new_framebuffer(gl, [w, h], 0, &[colour])?;
    bind_new_framebuffer(gl, [w, h], SAMPLES, &[colour, depth])?;
    // SAFETY: the context is current, as `Gl` promises.
    unsafe { gl.viewport(0, 0, w, h) };

    app.resize(width, height)?;
    app.draw()?;

    let mut pixels = vec![0; width as usize * height as usize * 4];
    // SAFETY: the context is current, and `pixels` holds four bytes for each pixel that is read.
    unsafe {
        gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, Some(resolved));
        gl.blit_framebuffer(0, 0, w, h, 0, 0, w, h, glow::COLOR_BUFFER_BIT, glow::NEAREST);
        gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(resolved));
        let into = glow::PixelPackData::Slice(Some(&mut pixels));
        gl.read_pixels(0, 0, w, h, glow::RGBA, glow::UNSIGNED_BYTE, into);
    }
    Ok(pixels)
}

fn bind_new_framebuffer(
    gl: &glow::Context,
    [width, height]: [i32; 2],
    samples: i32,
    attachments: &[(u32, u32)],
) -> Result<glow::Framebuffer> {
    use glow::{FRAMEBUFFER, RENDERBUFFER};
    // SAFETY: the context is current, and every object that is bound was just made on it.
    unsafe {
        let framebuffer = gl.create_framebuffer()?;
        gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
        for &(attachment, format) in attachments {
            let storage = Some(gl.create_renderbuffer()?);
            gl.bind_renderbuffer(RENDERBUFFER, storage);
            gl.renderbuffer_storage_multisample(RENDERBUFFER, samples, format, width, height);
            gl.framebuffer_renderbuffer(FRAMEBUFFER, attachment, RENDERBUFFER, storage);
        }
        match gl.check_framebuffer_status(FRAMEBUFFER) {
            glow::FRAMEBUFFER_COMPLETE => Ok(framebuffer),
            status => {
                Err(format!("the screenshot's framebuffer is incomplete: {status:#x}").into())
            }
        }
    }
}

fn write_png(path: &Path, [width, height]: [u32; 2], bottom_up_rgba: &[u8]) -> Result<()> {
    let rows = bottom_up_rgba.chunks_exact(width as usize * 4).rev();
    let pixels = rows.flat_map(|row| row.chunks_exact(4));
    let rgb: Vec<u8> = pixels.flat_map(|rgba| &rgba[..3]).copied().collect();

    let mut encoder = png::Encoder::new(File::create(path)?, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    Ok(writer.finish()?)
}
