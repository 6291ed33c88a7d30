//! How a texture joins the polygon's colour, by tables 3.22 and 3.23 of the specification.

use glpick::glow::{self, ALPHA, BLUE, GREEN, HasContext, ONE, RED};
use glpick::legacy::{Capability, TexEnvMode};

use super::passes::with_gl;

const OWN: [u8; 4] = [10, 20, 30, 51];
const TEXEL: [u8; 4] = [100, 110, 120, 200];

/// Binds a texture of one [`TEXEL`].
fn bind_texel(driver: &glow::Context, internal: u32, format: u32, swizzle: [u32; 4]) {
    let (target, data) = (glow::TEXTURE_2D, glow::PixelUnpackData::Slice(Some(&TEXEL)));
    // SAFETY: the context is current, and the data fill one texel.
    unsafe {
        driver.bind_texture(target, driver.create_texture().ok());
        driver.tex_image_2d(target, 0, internal as i32, 1, 1, 0, format, glow::UNSIGNED_BYTE, data);
        for (name, source) in (glow::TEXTURE_SWIZZLE_R..).zip(swizzle) {
            driver.tex_parameter_i32(target, name, source as i32);
        }
    }
}

pub fn first_pixel(driver: &glow::Context) -> [u8; 4] {
    let mut pixel = [0; 4];
    let data = glow::PixelPackData::Slice(Some(&mut pixel));
    // SAFETY: the context is current, and there is room for one pixel.
    unsafe { driver.read_pixels(0, 0, 1, 1, glow::RGBA, glow::UNSIGNED_BYTE, data) };
    pixel
}

#[test]
fn what_a_texture_lacks_stays_the_polygons() {
    use TexEnvMode::{Add, Replace};
    let (rgb, rgba) = ((glow::RGB8, glow::RGB), (glow::RGBA8, glow::RGBA));
    let cases = [
        (Replace, rgba, [RED, GREEN, BLUE, ALPHA], TEXEL),
        (Replace, rgb, [RED, GREEN, BLUE, ONE], [100, 110, 120, 51]),
        (Replace, rgba, [RED, RED, RED, ONE], [100, 100, 100, 51]),
        (Replace, rgba, [ONE, ONE, ONE, ALPHA], [10, 20, 30, 200]),
        (Add, rgba, [RED, GREEN, BLUE, ALPHA], [110, 130, 150, 40]),
        (Add, rgba, [ONE, ONE, ONE, ALPHA], [10, 20, 30, 40]),
    ];
    with_gl(|gl, driver| {
        gl.enable(Capability::TEXTURE_2D);
        gl.color(OWN.map(|byte| f32::from(byte) / 255.0));
        // ES 3.0 has no way to ask for a texture's format.
        let by_format = (Replace, rgb, [RED, GREEN, BLUE, ALPHA], [100, 110, 120, 51]);
        let by_format = Some(by_format).filter(|_| !driver.version().is_embedded);
        for (mode, (internal, format), swizzle, expected) in cases.into_iter().chain(by_format) {
            bind_texel(driver, internal, format, swizzle);
            gl.tex_env_mode(mode);
            gl.rect(-1.0, -1.0, 1.0, 1.0);
            assert_eq!(first_pixel(driver), expected, "{mode:?} with {swizzle:x?}");
        }
    });
}
