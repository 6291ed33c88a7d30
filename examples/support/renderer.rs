//! A small renderer for GL 3.3 core and ES 3.0: flat-shaded surfaces, and lines over them.
//!
//! Its GL objects are left to go with the context.

use std::sync::Arc;

use glpick::Gl;
use glpick::demo::Result;
use glpick::glam::{DMat4, Vec4};
use glpick::glow::{self, HasContext};

const VERTEX_SHADER: &str = include_str!("../../shaders/demo/mesh.vert");
const FRAGMENT_SHADER: &str = include_str!("../../shaders/demo/mesh.frag");

/// Makes a program of two shaders that have no `#version` line. The context must be current.
pub fn link(gl: &glow::Context, vertex: &str, fragment: &str) -> Result<glow::Program> {
    let version = if gl.version().is_embedded { "300 es" } else { "330 core" };
    // SAFETY: the context is current, and every object that is used was just made on it.
    unsafe {
        let program = gl.create_program()?;
        for (stage, source) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(shader, &format!("#version {version}\n{source}"));
            gl.compile_shader(shader);
            if !gl.get_shader_compile_status(shader) {
                return Err(gl.get_shader_info_log(shader).into());
            }
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        if !gl.get_program_link_status(program) {
            return Err(gl.get_program_info_log(program).into());
        }
        Ok(program)
    }
}

/// How a shape's indices are read and drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Triangles, lit from the camera's side and hidden by what is nearer.
    Surface,
    /// Lines, unlit, over whatever has been drawn.
    Overlay,
}

/// Geometry on the GPU.
#[derive(Clone, Copy)]
pub struct Shape {
    vertex_array: glow::VertexArray,
    index_count: i32,
    style: Style,
}

/// Uploads shapes and draws frames of them.
pub struct Renderer {
    gl: Arc<glow::Context>,
    program: glow::Program,
}

impl Renderer {
    /// Compiles the shaders. The context must be current whenever the renderer is used.
    pub fn new(gl: &Gl) -> Result<Self> {
        let program = link(gl.glow(), VERTEX_SHADER, FRAGMENT_SHADER)?;
        Ok(Self { gl: Arc::clone(gl.glow()), program })
    }

    /// Copies indexed geometry to the GPU.
    pub fn upload(&self, style: Style, vertices: &[[f32; 3]], indices: &[u32]) -> Result<Shape> {
        if let Some(index) = indices.iter().find(|&&index| index as usize >= vertices.len()) {
            return Err(format!("index {index} is past the {} vertices", vertices.len()).into());
        }
        let gl = &self.gl;
        // SAFETY: the context is current, and the attribute describes the buffer as it is filled.
        unsafe {
            let vertex_array = gl.create_vertex_array()?;
            gl.bind_vertex_array(Some(vertex_array));
            for (target, bytes) in [
                (glow::ARRAY_BUFFER, bytemuck::cast_slice(vertices)),
                (glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(indices)),
            ] {
                gl.bind_buffer(target, Some(gl.create_buffer()?));
                gl.buffer_data_u8_slice(target, bytes, glow::STATIC_DRAW);
            }
            gl.enable_vertex_attrib_array(0);
            gl.vertex_attrib_pointer_f32(0, 3, glow::FLOAT, false, 0, 0);
            Ok(Shape { vertex_array, index_count: indices.len().try_into()?, style })
        }
    }

    /// Clears the framebuffer and starts a frame seen through `projection` and `camera`.
    pub fn frame(&self, projection: DMat4, camera: DMat4) -> Frame<'_> {
        use glow::{ONE, ONE_MINUS_SRC_ALPHA, SRC_ALPHA, ZERO};
        let gl = &self.gl;
        // SAFETY: the context is current.
        unsafe {
            gl.clear_color(0.09, 0.10, 0.13, 1.0);
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            gl.enable(glow::BLEND);
            // Alpha stays at one, or a compositor would show the desktop through the window.
            gl.blend_func_separate(SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ZERO, ONE);
        }
        Frame { renderer: self, projection, camera }
    }
}

/// A frame that is being drawn.
pub struct Frame<'a> {
    renderer: &'a Renderer,
    projection: DMat4,
    camera: DMat4,
}

impl Frame<'_> {
    /// Draws `shape`, placed by `model`, in an RGBA colour.
    pub fn draw(&self, shape: Shape, model: DMat4, colour: Vec4) {
        let Renderer { gl, program } = self.renderer;
        let model_view = self.camera * model;
        let matrices = [("to_eye", model_view), ("to_clip", self.projection * model_view)];
        let is_surface = shape.style == Style::Surface;
        // SAFETY: the context is current, and `upload` checked every index.
        unsafe {
            gl.use_program(Some(*program));
            let uniform = |name| gl.get_uniform_location(*program, name);
            for (name, matrix) in matrices {
                let columns = matrix.as_mat4().to_cols_array();
                gl.uniform_matrix_4_f32_slice(uniform(name).as_ref(), false, &columns);
            }
            gl.uniform_4_f32_slice(uniform("colour").as_ref(), &colour.to_array());
            gl.uniform_1_i32(uniform("lit").as_ref(), is_surface.into());
            let mode = if is_surface {
                gl.enable(glow::DEPTH_TEST);
                glow::TRIANGLES
            } else {
                gl.disable(glow::DEPTH_TEST);
                glow::LINES
            };
            gl.bind_vertex_array(Some(shape.vertex_array));
            gl.draw_elements(mode, shape.index_count, glow::UNSIGNED_INT, 0);
        }
    }
}
