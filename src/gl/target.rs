//! Offscreen integer images: to draw into, and to read back.

use glow::HasContext;

use super::Guard;
use super::object::Owned;
use super::state::State;
use crate::{Error, Result};

/// One `RGBA32UI` pixel: the only integer format that ES 3.0 promises to read back.
pub(crate) type Texel = [u32; 4];

/// A texture of [`Texel`]s, attached to a framebuffer of its own.
#[derive(Debug)]
pub(super) struct Image {
    texture: Owned<glow::Texture>,
    framebuffer: Owned<glow::Framebuffer>,
    pub size: [u32; 2],
}

impl Image {
    /// Makes the image by way of a texture unit. Even one that is only sampled gets a
    /// framebuffer, whose completeness tells whether the driver found the memory.
    pub fn new(gl: &Guard<'_>, unit: u32, size: [u32; 2]) -> Result<Self> {
        use glow::*;
        let image = Self { texture: gl.new_texture()?, framebuffer: gl.new_framebuffer()?, size };
        let [width, height] = size.map(|side| side as i32);
        image.bind_texture(gl, unit);
        gl.set(State::DrawFramebuffer(Some(image.framebuffer.name())));
        // SAFETY: the guard proves a current context, and no pixels are passed.
        unsafe {
            let (format, none) = (RGBA32UI as i32, PixelUnpackData::Slice(None));
            gl.tex_image_2d(
                TEXTURE_2D,
                0,
                format,
                width,
                height,
                0,
                RGBA_INTEGER,
                UNSIGNED_INT,
                none,
            );
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST as i32);
            let texture = Some(image.texture.name());
            gl.framebuffer_texture_2d(DRAW_FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, texture, 0);
        }
        image.check_complete(gl)?;
        Ok(image)
    }

    pub fn bind_texture(&self, gl: &Guard<'_>, unit: u32) {
        gl.set(State::Sampler(unit, None));
        gl.set(State::Texture(unit, Some(self.texture.name())));
    }

    fn check_complete(&self, gl: &Guard<'_>) -> Result<()> {
        let [width, height] = self.size;
        // SAFETY: the guard proves a current context.
        match unsafe { gl.check_framebuffer_status(glow::DRAW_FRAMEBUFFER) } {
            glow::FRAMEBUFFER_COMPLETE => Ok(()),
            status => Err(Error::IncompleteFramebuffer { width, height, status }),
        }
    }
}

/// An ID and depth framebuffer that grows to the largest size asked of it.
#[derive(Debug, Default)]
pub(crate) struct Target {
    attachments: Option<(Image, Owned<glow::Renderbuffer>)>,
    /// The corner of it that is in use.
    size: [u32; 2],
}

impl Target {
    /// A texture unit that pooled geometry leaves free.
    const SCRATCH_UNIT: u32 = 3;

    /// Directs drawing to a cleared area of this size, where the least depth wins.
    pub fn start(&mut self, gl: &Guard<'_>, size: [u32; 2]) -> Result<()> {
        let (image, _) = match &mut self.attachments {
            Some(fit) if fit.0.size[0] >= size[0] && fit.0.size[1] >= size[1] => fit,
            small => small.insert(Self::allocate(gl, size)?),
        };
        self.size = size;
        let area = [0, 0, size[0] as i32, size[1] as i32];
        gl.set(State::DrawFramebuffer(Some(image.framebuffer.name())));
        gl.set(State::Viewport(area));
        gl.set(State::Scissor(area));
        gl.set(State::Enabled(glow::SCISSOR_TEST, true));
        gl.set(State::DepthFunc(glow::LEQUAL));
        // SAFETY: the guard proves a current context.
        unsafe {
            gl.clear_buffer_u32_slice(glow::COLOR, 0, &[0; 4]);
            gl.clear_buffer_f32_slice(glow::DEPTH, 0, &[1.0]);
        }
        Ok(())
    }

    /// The area in use, bottom row first. This waits for the GPU.
    pub fn read(&self, gl: &Guard<'_>) -> Result<Vec<Texel>> {
        // No shader of ours writes this, so it shows a readback that a lost context skipped.
        const UNREAD: Texel = [u32::MAX; 4];
        let Some((image, _)) = &self.attachments else { return Ok(Vec::new()) };
        let [width, height] = self.size;
        let mut texels: Vec<Texel> = vec![UNREAD; width as usize * height as usize];
        gl.set(State::ReadFramebuffer(Some(image.framebuffer.name())));
        let pixels = glow::PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut texels)));
        // SAFETY: the guard proves a current context and plain packing, which the vector fits.
        unsafe {
            gl.read_pixels(
                0,
                0,
                width as i32,
                height as i32,
                glow::RGBA_INTEGER,
                glow::UNSIGNED_INT,
                pixels,
            );
        }
        if texels.last() == Some(&UNREAD) { Err(Error::NoContext) } else { Ok(texels) }
    }

    fn allocate(gl: &Guard<'_>, size: [u32; 2]) -> Result<(Image, Owned<glow::Renderbuffer>)> {
        use glow::*;
        let image = Image::new(gl, Self::SCRATCH_UNIT, size)?;
        let depth = gl.new_renderbuffer()?;
        gl.set(State::Renderbuffer(Some(depth.name())));
        // SAFETY: the guard proves a current context.
        unsafe {
            gl.renderbuffer_storage(
                RENDERBUFFER,
                DEPTH_COMPONENT32F,
                size[0] as i32,
                size[1] as i32,
            );
            gl.framebuffer_renderbuffer(
                DRAW_FRAMEBUFFER,
                DEPTH_ATTACHMENT,
                RENDERBUFFER,
                Some(depth.name()),
            );
        }
        image.check_complete(gl)?;
        Ok((image, depth))
    }
}
