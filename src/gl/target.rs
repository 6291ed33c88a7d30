//! Offscreen integer images: to draw into, and to read back.
//!
//! Textures have nearest filtering, as integer textures must to be complete. Depth is
//! `DEPTH_COMPONENT32F` and is never read back, which ES does not allow.

use glow::HasContext;

use super::Guard;
use super::buffer::Readback;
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
    /// Directs drawing to an area of this size, cleared to `blank` and to `depth`.
    pub fn start(
        &mut self,
        gl: &Guard<'_>,
        size: [u32; 2],
        blank: Texel,
        depth: f32,
    ) -> Result<()> {
        let fits = |(image, _): &(Image, _)| image.size[0] >= size[0] && image.size[1] >= size[1];
        if !self.attachments.as_ref().is_some_and(fits) {
            self.attachments = Some(Self::allocate(gl, size)?);
        }
        self.size = size;
        self.resume(gl);
        // SAFETY: the guard proves a current context.
        unsafe {
            gl.clear_buffer_u32_slice(glow::COLOR, 0, &blank);
            gl.clear_buffer_f32_slice(glow::DEPTH, 0, &[depth]);
        }
        Ok(())
    }

    /// Directs drawing and reading to the area in use, as it stands.
    pub fn resume(&self, gl: &Guard<'_>) {
        let area = [0, 0, self.size[0] as i32, self.size[1] as i32];
        gl.set(State::DrawFramebuffer(self.framebuffer()));
        gl.set(State::ReadFramebuffer(self.framebuffer()));
        gl.set(State::Viewport(area.map(|number| number as f32)));
        gl.set(State::Scissor(area));
        gl.set(State::ScissorTest(true));
    }

    /// The area in use, bottom row first. This waits for the GPU.
    pub fn read(&self, gl: &Guard<'_>) -> Result<Vec<Texel>> {
        // No shader of ours writes this, so it shows a readback that a lost context skipped.
        const UNREAD: Texel = [u32::MAX; 4];
        let mut texels: Vec<Texel> = vec![UNREAD; self.texel_count()];
        self.read_pixels(
            gl,
            glow::PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut texels))),
        );
        if texels.last() == Some(&UNREAD) { Err(Error::NoContext) } else { Ok(texels) }
    }

    /// Has the GPU copy the area in use to a buffer when it gets that far, and does not wait.
    pub fn read_later(&self, gl: &Guard<'_>) -> Result<Readback> {
        let readback = Readback::new(gl, self.texel_count() * size_of::<Texel>())?;
        gl.set(State::Buffer(
            glow::PIXEL_PACK_BUFFER,
            glow::PIXEL_PACK_BUFFER_BINDING,
            Some(readback.name()),
        ));
        self.read_pixels(gl, glow::PixelPackData::BufferOffset(0));
        Ok(readback)
    }

    fn read_pixels(&self, gl: &Guard<'_>, pixels: glow::PixelPackData<'_>) {
        let [width, height] = self.size.map(|side| side as i32);
        gl.set(State::ReadFramebuffer(self.framebuffer()));
        // SAFETY: the guard proves a current context and plain packing, and callers give room for
        // `texel_count` texels.
        unsafe {
            gl.read_pixels(0, 0, width, height, glow::RGBA_INTEGER, glow::UNSIGNED_INT, pixels)
        };
    }

    fn texel_count(&self) -> usize {
        self.size[0] as usize * self.size[1] as usize
    }

    fn framebuffer(&self) -> Option<glow::Framebuffer> {
        self.attachments.as_ref().map(|(image, _)| image.framebuffer.name())
    }

    fn allocate(gl: &Guard<'_>, size: [u32; 2]) -> Result<(Image, Owned<glow::Renderbuffer>)> {
        use glow::*;
        // A host's draw may follow, and must find its own textures bound.
        let image = gl.scoped(|| Image::new(gl, 0, size))?;
        gl.set(State::DrawFramebuffer(Some(image.framebuffer.name())));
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
