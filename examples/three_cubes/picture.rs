//! Fills the window with a picture from main memory, such as an ID image.

use std::sync::Arc;

use glpick::Gl;
use glpick::demo::Result;
use glpick::glow::{self, HasContext};

use crate::support::renderer;

const VERTEX_SHADER: &str = include_str!("../../shaders/demo/picture.vert");
const FRAGMENT_SHADER: &str = include_str!("../../shaders/demo/picture.frag");

/// Draws a picture over the whole viewport. Its GL objects are freed only with the context.
pub struct Projector {
    gl: Arc<glow::Context>,
    program: glow::Program,
    texture: glow::Texture,
    no_vertices: glow::VertexArray,
}

impl Projector {
    /// Compiles the shaders. The context must be current whenever the projector is used.
    pub fn new(gl: &Gl) -> Result<Self> {
        let gl = Arc::clone(gl.glow());
        let program = renderer::link(&gl, VERTEX_SHADER, FRAGMENT_SHADER)?;
        // SAFETY: the context is current.
        let (texture, no_vertices) = unsafe { (gl.create_texture()?, gl.create_vertex_array()?) };
        Ok(Self { gl, program, texture, no_vertices })
    }

    /// Stretches RGBA rows, the top one first, over the viewport.
    pub fn show(&self, [width, height]: [u32; 2], rgba: &[[u8; 4]]) -> Result<()> {
        use glow::{NEAREST, RGBA, RGBA8, TEXTURE_2D, UNSIGNED_BYTE};
        if rgba.len() != width as usize * height as usize {
            return Err(format!("{} pixels are not {width}x{height}", rgba.len()).into());
        }
        let (gl, w, h) = (&self.gl, width.try_into()?, height.try_into()?);
        // SAFETY: the context is current, and `rgba` holds four bytes for each pixel.
        unsafe {
            gl.bind_texture(TEXTURE_2D, Some(self.texture));
            let pixels = glow::PixelUnpackData::Slice(Some(rgba.as_flattened()));
            gl.tex_image_2d(TEXTURE_2D, 0, RGBA8 as i32, w, h, 0, RGBA, UNSIGNED_BYTE, pixels);
            for filter in [glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER] {
                gl.tex_parameter_i32(TEXTURE_2D, filter, NEAREST as i32);
            }
            gl.disable(glow::DEPTH_TEST);
            gl.use_program(Some(self.program));
            gl.bind_vertex_array(Some(self.no_vertices));
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
        }
        Ok(())
    }
}
