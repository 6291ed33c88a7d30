//! A growing array that shaders can read. ES 3.0 has no buffer textures, so it is a 2D texture.

use glow::HasContext;

use crate::gl::Guard;
use crate::gl::target::{Image, Texel};
use crate::{Result, Stats};

/// The greatest texture size that ES 3.0 promises. `place` in `pool.glsl` knows it too.
pub(super) const WIDTH: usize = 2048;

/// Texels that are appended in main memory and sent to the GPU together.
#[derive(Debug, Default)]
pub(super) struct TexelArray {
    texels: Vec<Texel>,
    /// How many of them the texture has.
    uploaded: usize,
    image: Option<Image>,
}

impl TexelArray {
    pub fn len(&self) -> usize {
        self.texels.len()
    }

    pub fn extend(&mut self, texels: impl IntoIterator<Item = Texel>) {
        self.texels.extend(texels);
    }

    /// Appends zeros, for the caller to fill in, and tells where they start.
    pub fn grow(&mut self, count: usize) -> usize {
        let start = self.len();
        self.texels.resize(start + count, Texel::default());
        start
    }

    pub fn texels(&self) -> &[Texel] {
        &self.texels
    }

    /// Those from `start` on, which must not have been uploaded yet.
    pub fn fresh(&mut self, start: usize) -> &mut [Texel] {
        debug_assert!(start >= self.uploaded);
        &mut self.texels[start..]
    }

    pub fn clear(&mut self) {
        self.texels.clear();
        self.uploaded = 0;
    }

    /// Binds the texture to a unit, with what is new in it.
    pub fn bind(&mut self, gl: &Guard<'_>, unit: u32, stats: &mut Stats) -> Result<()> {
        let (length, rows) = (self.len(), self.len().div_ceil(WIDTH));
        let image = match &mut self.image {
            Some(image) if image.size[1] as usize >= rows => image,
            small => {
                self.uploaded = 0;
                small.insert(Image::new(gl, unit, [WIDTH as u32, rows.next_power_of_two() as u32])?)
            }
        };
        image.bind_texture(gl, unit);
        if self.uploaded < length {
            let first_row = self.uploaded / WIDTH;
            self.texels.resize(rows * WIDTH, Texel::default());
            let bytes: &[u8] = bytemuck::cast_slice(&self.texels[first_row * WIDTH..]);
            // SAFETY: the guard proves a current context and plain unpacking of these whole rows.
            unsafe {
                gl.tex_sub_image_2d(
                    glow::TEXTURE_2D,
                    0,
                    0,
                    first_row as i32,
                    WIDTH as i32,
                    (rows - first_row) as i32,
                    glow::RGBA_INTEGER,
                    glow::UNSIGNED_INT,
                    glow::PixelUnpackData::Slice(Some(bytes)),
                );
            }
            self.texels.truncate(length);
            self.uploaded = length;
            stats.uploads += 1;
        }
        Ok(())
    }
}
