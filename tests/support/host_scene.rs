//! A host's side of a draw: buffers, vertex arrays and uniforms, made with plain GL.

use std::cell::Cell;

use glpick::glow::{self, HasContext};
use glpick::host::HostProgram;

/// A vertex array that is filled one attribute after another, from location 0 on.
pub struct VertexArray<'a> {
    gl: &'a glow::Context,
    /// GL's name for it.
    pub name: glow::VertexArray,
    next_location: Cell<u32>,
}

impl<'a> VertexArray<'a> {
    /// One with no attributes.
    pub fn new(gl: &'a glow::Context) -> Self {
        // SAFETY: the context is current.
        Self { gl, name: unsafe { gl.create_vertex_array() }.unwrap(), next_location: Cell::new(0) }
    }

    /// Adds an attribute with a value for each vertex.
    pub fn per_vertex<const N: usize>(self, values: &[[f32; N]]) -> Self {
        self.attribute(values, 0)
    }

    /// Adds an attribute with a value for each instance.
    pub fn per_instance<const N: usize>(self, values: &[[f32; N]]) -> Self {
        self.attribute(values, 1)
    }

    /// Gives it an element buffer.
    pub fn indexed(self, indices: &[impl bytemuck::Pod]) -> Self {
        self.upload(glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(indices), || ());
        self
    }

    fn attribute<const N: usize>(self, values: &[[f32; N]], divisor: u32) -> Self {
        let (gl, location) = (self.gl, self.next_location.replace(self.next_location.get() + 1));
        // SAFETY: the context is current, and a buffer is bound.
        self.upload(glow::ARRAY_BUFFER, bytemuck::cast_slice(values.as_flattened()), || unsafe {
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_f32(location, N as i32, glow::FLOAT, false, 0, 0);
            gl.vertex_attrib_divisor(location, divisor);
        });
        self
    }

    fn upload(&self, target: u32, bytes: &[u8], while_bound: impl FnOnce()) {
        // SAFETY: the context is current.
        unsafe {
            self.gl.bind_vertex_array(Some(self.name));
            self.gl.bind_buffer(target, self.gl.create_buffer().ok());
            self.gl.buffer_data_u8_slice(target, bytes, glow::STATIC_DRAW);
            while_bound();
            self.gl.bind_vertex_array(None);
        }
    }
}

/// Sets a `vec4` uniform, or an array of them.
pub fn set_vectors(gl: &glow::Context, program: &HostProgram, name: &str, values: &[f32]) {
    // SAFETY: the context is current.
    unsafe {
        gl.use_program(Some(program.handle()));
        let location = gl.get_uniform_location(program.handle(), name).unwrap();
        gl.uniform_4_f32_slice(Some(&location), values);
        gl.use_program(None);
    }
}

/// Backs a uniform block with a new buffer.
pub fn set_block(gl: &glow::Context, program: &HostProgram, name: &str, values: &[f32]) {
    // SAFETY: the context is current.
    unsafe {
        let block = gl.get_uniform_block_index(program.handle(), name).unwrap();
        gl.uniform_block_binding(program.handle(), block, 2);
        gl.bind_buffer_base(glow::UNIFORM_BUFFER, 2, gl.create_buffer().ok());
        let bytes = bytemuck::cast_slice(values);
        gl.buffer_data_u8_slice(glow::UNIFORM_BUFFER, bytes, glow::STATIC_DRAW);
    }
}

/// Binds one row of RGBA texels to a unit, for the sampler of this name.
pub fn set_texture(
    gl: &glow::Context,
    program: &HostProgram,
    (name, unit): (&str, u32),
    row: &[[u8; 4]],
) {
    use glow::*;
    // SAFETY: the context is current, and the row is as long as the texture is wide.
    unsafe {
        gl.active_texture(TEXTURE0 + unit);
        gl.bind_texture(TEXTURE_2D, gl.create_texture().ok());
        let (width, texels) = (row.len() as i32, PixelUnpackData::Slice(Some(row.as_flattened())));
        gl.tex_image_2d(TEXTURE_2D, 0, RGBA8 as i32, width, 1, 0, RGBA, UNSIGNED_BYTE, texels);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST as i32);
        gl.use_program(Some(program.handle()));
        gl.uniform_1_i32(gl.get_uniform_location(program.handle(), name).as_ref(), unit as i32);
        gl.use_program(None);
    }
}
