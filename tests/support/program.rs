//! Shader programs for the hosts and peers that tests and benchmarks play.

use glpick::glow::{self, HasContext};

/// Links two sources, which have no version line, to capture `varyings` in transform feedback.
pub fn link(gl: &glow::Context, vertex: &str, fragment: &str, varyings: &[&str]) -> glow::Program {
    let version = if gl.version().is_embedded { "300 es" } else { "330 core" };
    // SAFETY: the context is current, and frees these objects when it goes.
    unsafe {
        let program = gl.create_program().unwrap();
        for (stage, body) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(stage).unwrap();
            gl.shader_source(
                shader,
                &format!("#version {version}\nprecision highp float;\n{body}"),
            );
            gl.compile_shader(shader);
            assert!(gl.get_shader_compile_status(shader), "{}", gl.get_shader_info_log(shader));
            gl.attach_shader(program, shader);
        }
        gl.transform_feedback_varyings(program, varyings, glow::INTERLEAVED_ATTRIBS);
        gl.link_program(program);
        assert!(gl.get_program_link_status(program), "{}", gl.get_program_info_log(program));
        program
    }
}
