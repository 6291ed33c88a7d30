//! The program's own renderer. All that picking adds to it is `picking` and `draw_names`.
//!
//! Its GL objects are left to go with the context.

use std::sync::Arc;

use glpick::demo::Result;
use glpick::glow::{self, HasContext};
use glpick::host::{HostDraw, HostProgram, IndexType, InstanceNames};
use glpick::{Gl, Mode, Pass, View};

use crate::forest::{self, CORNERS, TREES, TRIANGLES};
use crate::support::renderer::link;

const VERTEX_SHADER: &str = include_str!("../../shaders/demo/forest.vert");
const FRAGMENT_SHADER: &str = include_str!("../../shaders/demo/forest.frag");
const INDICES: u32 = TRIANGLES.len() as u32;

pub struct Renderer {
    gl: Arc<glow::Context>,
    shading: glow::Program,
    picking: HostProgram,
    vertex_array: glow::VertexArray,
    selected: glow::Buffer,
}

impl Renderer {
    pub fn new(gl: &Gl) -> Result<Self> {
        // The fragment shader cuts nothing out, so picking does without it.
        let picking = HostProgram::new(gl, VERTEX_SHADER, None)?;
        let gl = Arc::clone(gl.glow());
        let shading = link(&gl, VERTEX_SHADER, FRAGMENT_SHADER)?;
        let trees: Vec<[f32; 4]> = (0..TREES).map(forest::tree).collect();

        // SAFETY: the context is current, and each attribute describes its buffer as it is filled.
        unsafe {
            let upload = |target, bytes: &[u8]| -> Result<glow::Buffer> {
                let buffer = gl.create_buffer()?;
                gl.bind_buffer(target, Some(buffer));
                gl.buffer_data_u8_slice(target, bytes, glow::STATIC_DRAW);
                Ok(buffer)
            };
            let attribute = |location, floats, divisor, values: &[f32]| {
                let buffer = upload(glow::ARRAY_BUFFER, bytemuck::cast_slice(values));
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_pointer_f32(location, floats, glow::FLOAT, false, 0, 0);
                gl.vertex_attrib_divisor(location, divisor);
                buffer
            };
            let vertex_array = gl.create_vertex_array()?;
            gl.bind_vertex_array(Some(vertex_array));
            upload(glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&TRIANGLES))?;
            attribute(0, 3, 0, CORNERS.as_flattened())?;
            attribute(1, 4, 1, trees.as_flattened())?;
            let selected = attribute(2, 1, 1, &vec![0.0; trees.len()])?;
            Ok(Self { gl, shading, picking, vertex_array, selected })
        }
    }

    /// Paints these trees, and no others, as selected.
    pub fn select(&self, numbers: impl IntoIterator<Item = u32>) {
        let mut flags = vec![0f32; TREES as usize];
        for number in numbers {
            flags[number as usize] = 1.0;
        }
        // SAFETY: the context is current, and the buffer has a float for each tree.
        unsafe {
            self.gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.selected));
            self.gl.buffer_sub_data_u8_slice(glow::ARRAY_BUFFER, 0, bytemuck::cast_slice(&flags));
        }
    }

    pub fn draw(&self, view: &View, hovered: Option<u32>) {
        let gl = &self.gl;
        self.bind(self.shading, view);
        // SAFETY: the context is current, and the buffers hold every corner and every tree.
        unsafe {
            let location = gl.get_uniform_location(self.shading, "hovered");
            gl.uniform_1_i32(location.as_ref(), hovered.map_or(-1, |number| number as i32));
            gl.enable(glow::DEPTH_TEST);
            gl.enable(glow::CULL_FACE);
            gl.bind_vertex_array(Some(self.vertex_array));
            let (indices, trees) = (INDICES as i32, TREES as i32);
            gl.draw_elements_instanced(glow::TRIANGLES, indices, glow::UNSIGNED_SHORT, 0, trees);
        }
    }

    /// The same draw call for a picker, in which each tree's name is its number.
    pub fn draw_names(&self, view: &View, pass: &mut Pass<'_>) -> glpick::Result<()> {
        let Self { picking, vertex_array, .. } = self;
        self.bind(picking.handle(), view);
        let tree =
            HostDraw::elements(picking, *vertex_array, Mode::Triangles, INDICES, IndexType::U16, 0);
        pass.draw_host(&tree.instanced(TREES, InstanceNames::From(0)))
    }

    /// Both programs take the ordinary camera: glpick applies the pick matrix after the shader.
    fn bind(&self, program: glow::Program, view: &View) {
        let to_clip = (view.projection() * view.camera()).as_mat4().to_cols_array();
        // SAFETY: the context is current, and the program was linked on it.
        unsafe {
            self.gl.use_program(Some(program));
            let location = self.gl.get_uniform_location(program, "to_clip");
            self.gl.uniform_matrix_4_f32_slice(location.as_ref(), false, &to_clip);
        }
    }
}
