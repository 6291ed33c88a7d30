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
}

impl Program {
    /// Builds a program from sources that have no version line.
    pub fn new(gl: &Guard<'_>, vertex: &str, fragment: &str) -> Result<Self> {
        let head = if gl.context().features.es { ES_HEAD } else { CORE_HEAD };
        let program = gl.new_program()?;
        let name = program.name();
        attach(gl, name, glow::VERTEX_SHADER, "vertex shader", &[head, vertex].concat())?;
        attach(gl, name, glow::FRAGMENT_SHADER, "fragment shader", &[head, fragment].concat())?;
        // SAFETY: the guard proves a current context.
        unsafe {
            gl.link_program(name);
            if !gl.get_program_link_status(name) {
                return Err(Error::Shader { stage: "program", log: gl.get_program_info_log(name) });
            }
        }
        Ok(Self { program, vertex_array: gl.new_vertex_array()? })
    }

    pub fn bind(&self, gl: &Guard<'_>) -> Result<()> {
        // SAFETY: the guard proves a current context.
        if !unsafe { gl.is_program(self.program.name()) } {
            return Err(Error::NoContext); // Some other context is current.
        }
        gl.set(State::Program(Some(self.program.name())));
        gl.set(State::VertexArray(Some(self.vertex_array.name())));
        Ok(())
    }

    pub fn uniform(&self, gl: &Guard<'_>, name: &str) -> Option<glow::UniformLocation> {
        // SAFETY: the guard proves a current context.
        unsafe { gl.get_uniform_location(self.program.name(), name) }
    }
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
        gl.delete_shader(shader); // It lives on until the program goes.
        if !gl.get_shader_compile_status(shader) {
            return Err(Error::Shader { stage, log: gl.get_shader_info_log(shader) });
        }
    }
    Ok(())
}
