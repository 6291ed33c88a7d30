//! Shader programs, from one source for both GL and ES.

use glow::HasContext;

use super::Guard;
use super::object::Owned;
use super::state::State;
use crate::{Error, Result};

const CORE_HEAD: &str = "#version 330 core\n";
const ES_HEAD: &str = "#version 300 es\nprecision highp float;\nprecision highp int;\n";

/// A linked program, and the empty vertex array that a draw with no attributes still needs.
#[derive(Debug)]
pub(crate) struct Program {
    program: Owned<glow::Program>,
    vertex_array: Owned<glow::VertexArray>,
    _placeholder: Option<Owned<glow::Buffer>>,
}

impl Program {
    /// Builds a program from sources that have no version line.
    pub fn new(gl: &Guard<'_>, vertex: &str, fragment: &str) -> Result<Self> {
        let [vertex, fragment] = [vertex, fragment].map(|source| [Self::head(gl), source].concat());
        let program = Self::unlinked(gl, &vertex, &fragment)?;
        program.link(gl, &[])?;
        Ok(program)
    }

    /// The version line for this context, and after it any default precisions.
    pub fn head(gl: &Guard<'_>) -> &'static str {
        if gl.context().features.es { ES_HEAD } else { CORE_HEAD }
    }

    /// Compiles whole sources, and leaves the linking to the caller.
    pub fn unlinked(gl: &Guard<'_>, vertex: &str, fragment: &str) -> Result<Self> {
        let program = gl.new_program()?;
        attach(gl, program.name(), glow::VERTEX_SHADER, "vertex shader", vertex)?;
        attach(gl, program.name(), glow::FRAGMENT_SHADER, "fragment shader", fragment)?;
        let vertex_array = gl.new_vertex_array()?;
        let placeholder = gl
            .context()
            .features
            .compatibility
            .then(|| enable_first_attribute(gl, vertex_array.name()));
        Ok(Self { program, vertex_array, _placeholder: placeholder.transpose()? })
    }

    /// From the next link on, transform feedback records these outputs side by side.
    pub fn capture(&self, gl: &Guard<'_>, outputs: &[&str]) -> Result<()> {
        // GL refuses this while the bound feedback object is active, even if it is paused.
        let _idle = super::feedback::set_aside(gl)?;
        // SAFETY: the guard proves a current context.
        unsafe { gl.transform_feedback_varyings(self.name(), outputs, glow::INTERLEAVED_ATTRIBS) };
        Ok(())
    }

    /// Links, with these locations for attributes that have none in the source.
    pub fn link(&self, gl: &Guard<'_>, locations: &[(&str, u32)]) -> Result<()> {
        let name = self.name();
        // SAFETY: the guard proves a current context.
        unsafe {
            for &(attribute, location) in locations {
                gl.bind_attrib_location(name, location, attribute);
            }
            gl.link_program(name);
            if !gl.get_program_link_status(name) {
                return Err(Error::Shader { stage: "program", log: gl.get_program_info_log(name) });
            }
        }
        Ok(())
    }

    /// The attributes that the program reads, built-in ones aside, and their locations, by name.
    pub fn attributes(&self, gl: &Guard<'_>) -> Vec<(String, u32)> {
        let program = self.name();
        // SAFETY: the guard proves a current context.
        let mut attributes: Vec<(String, u32)> = unsafe {
            (0..gl.get_active_attributes(program))
                .filter_map(|index| Some(gl.get_active_attribute(program, index)?.name))
                .filter_map(|name| gl.get_attrib_location(program, &name).map(|at| (name, at)))
                .collect()
        };
        attributes.sort();
        attributes
    }

    /// Why GL would refuse to draw with the program in the present state, if it would.
    pub fn validation_error(&self, gl: &Guard<'_>) -> Option<String> {
        let name = self.name();
        // SAFETY: the guard proves a current context.
        unsafe {
            gl.validate_program(name);
            (!gl.get_program_validate_status(name)).then(|| gl.get_program_info_log(name))
        }
    }

    /// The name of a uniform block that no buffer backs, if there is one.
    pub fn unbacked_block(&self, gl: &Guard<'_>) -> Option<String> {
        use glow::*;
        let name = self.name();
        // SAFETY: the guard proves a current context.
        unsafe {
            let unbacked = |&block: &u32| {
                let at =
                    gl.get_active_uniform_block_parameter_i32(name, block, UNIFORM_BLOCK_BINDING);
                gl.get_parameter_indexed_i32(UNIFORM_BUFFER_BINDING, at as u32) == 0
            };
            let blocks = gl.get_program_parameter_i32(name, ACTIVE_UNIFORM_BLOCKS) as u32;
            (0..blocks).find(unbacked).map(|block| gl.get_active_uniform_block_name(name, block))
        }
    }

    pub fn name(&self) -> glow::Program {
        self.program.name()
    }

    pub fn bind(&self, gl: &Guard<'_>) -> Result<()> {
        // SAFETY: the guard proves a current context.
        if !unsafe { gl.is_program(self.program.name()) } {
            return Err(Error::NoContext); // The context has been reset.
        }
        gl.set(State::Program(Some(self.program.name())));
        // SAFETY: as above.
        if unsafe { gl.get_parameter_program(glow::CURRENT_PROGRAM) } != Some(self.name()) {
            return Err(Error::HostFeedbackActive); // Plain GL 3.3 has no query for it.
        }
        gl.set(State::VertexArray(Some(self.vertex_array.name())));
        Ok(())
    }

    pub fn uniform(&self, gl: &Guard<'_>, name: &str) -> Option<glow::UniformLocation> {
        // SAFETY: the guard proves a current context.
        unsafe { gl.get_uniform_location(self.program.name(), name) }
    }
}

/// A compatibility profile need draw nothing unless attribute 0 is enabled. With a divisor above
/// any number of instances that a pool draws, one unread element serves every vertex.
fn enable_first_attribute(gl: &Guard<'_>, array: glow::VertexArray) -> Result<Owned<glow::Buffer>> {
    let buffer = gl.new_buffer()?;
    gl.scoped(|| {
        gl.set(State::VertexArray(Some(array)));
        gl.bind_vertices(buffer.name());
        // SAFETY: the guard proves a current context, and the attribute lies within the buffer.
        unsafe {
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, &[0; 4], glow::STATIC_DRAW);
            gl.vertex_attrib_pointer_f32(0, 1, glow::FLOAT, false, 0, 0);
            gl.vertex_attrib_divisor(0, 1 << 20);
            gl.enable_vertex_attrib_array(0);
        }
    });
    Ok(buffer)
}

fn attach(
    gl: &Guard<'_>,
    program: glow::Program,
    kind: u32,
    stage: &'static str,
    source: &str,
) -> Result<()> {
    // SAFETY: the guard proves a current context.
    unsafe {
        let shader = gl.create_shader(kind).map_err(Error::Driver)?;
        gl.shader_source(shader, source);
        gl.compile_shader(shader);
        gl.attach_shader(program, shader);
        let failure =
            (!gl.get_shader_compile_status(shader)).then(|| gl.get_shader_info_log(shader));
        // It lives on until the program goes, but Emscripten forgets its name at once.
        gl.delete_shader(shader);
        failure.map_or(Ok(()), |log| Err(Error::Shader { stage, log }))
    }
}
