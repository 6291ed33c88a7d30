//! Shaders and descriptions that glpick must refuse, rather than pick wrongly.

use glpick::glow::HasContext;
use glpick::host::{HostDraw, HostProgram, IndexType, InstanceNames};
use glpick::{Engine, Error, IdPicker, Mode, Pass, Selector};

use crate::host_exact::PLAIN;
use crate::support::contexts::on_core_and_es;
use crate::support::debug_output::expecting;
use crate::support::host_scene::*;
use crate::support::unit_volume::*;

#[test]
fn a_shader_that_does_not_compile_gives_the_log_with_the_hosts_line_numbers() {
    on_core_and_es(|context| {
        let es = context.gl().glow().version().is_embedded;
        let version = if es { "#version 300 es" } else { "#version 330 core" };
        let head = format!("{version}\n#extension GL_nonesuch : enable\n");
        let good = format!("{head}{PLAIN}");
        let bad = format!("{head}\nvoid main() {{ misspelt(); }}");
        expecting("GL_nonesuch", || HostProgram::new(context.gl(), &good, None)).unwrap();
        for (vertex, fragment, expected) in
            [(&bad, None, "vertex"), (&good, Some(&*bad), "fragment")]
        {
            // The compiler's log comes as debug output too, each line with its place.
            let error =
                expecting("0:", || HostProgram::new(context.gl(), vertex, fragment)).unwrap_err();
            let Error::Shader { stage, log } = error else { panic!("{error}") };
            assert!(stage.starts_with(expected), "{stage}");
            assert!(log.contains("0:4(") && log.contains("misspelt"), "{log}");
        }
    });
}

#[test]
fn outputs_that_a_pick_cannot_honour_are_refused_unless_they_are_compiled_out() {
    on_core_and_es(|context| {
        let build = |vertex: &str, fragment| HostProgram::new(context.gl(), vertex, fragment);
        let clipping = |condition: &str| {
            PLAIN.replace(
                '}',
                &format!("\n#{condition} GLPICK\ngl_ClipDistance[0] = 1.0;\n#endif\n}}"),
            )
        };
        build(&clipping("ifndef"), None).unwrap();
        let error = expecting("error:", || build(&clipping("ifdef"), None)).unwrap_err();
        assert!(error.to_string().contains("call_glpick_clip"), "{error}");
        let deep = Some("void main() { gl_FragDepth = 0.0; }");
        let error = expecting("error:", || build(PLAIN, deep)).unwrap_err();
        assert!(error.to_string().contains("not_support_gl_FragDepth"), "{error}");
    });
}

#[test]
fn an_attribute_needs_a_location_in_the_source_or_in_the_call() {
    let source = "
        layout(location = 1) in vec3 lift;
        in vec3 position;
        void main() { gl_Position = vec4(position + lift, 1.0); }";
    on_core_and_es(|context| {
        let error = HostProgram::new(context.gl(), source, None).unwrap_err();
        assert_eq!(error, Error::AttributeWithoutLocation("position".into()));
        let build =
            |at| HostProgram::with_attributes(context.gl(), source, None, &[("position", at)]);
        assert!(build(1000).unwrap_err().to_string().contains("location 1000"));

        let program = build(2).unwrap();
        let array = VertexArray::new(context.gl().glow()).per_vertex(&[[9.0; 3]; 3]);
        let array = array.per_instance(&[[0.0, 0.0, 0.25]]).per_vertex(&TRIANGLE);
        let draw = HostDraw::arrays(&program, array.name, Mode::Triangles, 0..3);
        let hits =
            select(&mut Selector::new(None, Engine::Cpu).unwrap(), |pass| pass.draw_host(&draw));
        assert_depths(&hits.unwrap(), &[[0.375, 0.875]]);
    });
}

#[test]
fn a_bad_description_is_refused_and_the_pass_goes_on() {
    on_core_and_es(|context| {
        let gl = context.gl().glow();
        let program = HostProgram::new(context.gl(), PLAIN, None).unwrap();
        let plain = VertexArray::new(gl).per_vertex(&TRIANGLE).name;
        let indexed = VertexArray::new(gl).per_vertex(&TRIANGLE).indexed(&[0u16, 1, 2]).name;
        let instanced = VertexArray::new(gl).per_instance(&TRIANGLE).name;
        let arrays = |array, range| HostDraw::arrays(&program, array, Mode::Triangles, range);
        let elements = |array, count, offset| {
            HostDraw::elements(&program, array, Mode::Triangles, count, IndexType::U16, offset)
        };
        let good = arrays(plain, 0..3);
        let refusals = [
            (HostDraw::arrays(&program, plain, Mode::Quads, 0..4), "no mode Quads"),
            (arrays(plain, 1..4), "`position` needs 48 bytes, and its buffer has 36"),
            (arrays(plain, 0..u32::MAX), "too many vertices"),
            (arrays(instanced, 0..3).instanced(4, InstanceNames::Shared), "needs 48 bytes"),
            (good.clone().with_base_vertex(-1), "from -1 on"),
            (good.clone().with_primitive_restart(), "needs indices"),
            (good.clone().instanced(2, InstanceNames::From(u32::MAX)), "do not fit"),
            (good.clone().instanced(2, InstanceNames::Table([1].into())), "table of 1"),
            (elements(plain, 3, 0), "element array has no buffer"),
            (elements(indexed, 3, 1), "not aligned"),
            (elements(indexed, 3, 2), "needs 8 bytes, and its buffer has 6"),
        ];
        let check = |mut pass: Pass| {
            for (draw, reason) in &refusals {
                let error = pass.draw_host(draw).unwrap_err().to_string();
                assert!(error.contains(reason), "{error}");
            }
            pass.set_clip_planes(&[[0.0, 0.0, 0.0, 1.0]]).unwrap();
            assert!(pass.draw_host(&good).unwrap_err().to_string().contains("glpick_clip"));
            pass.clear_clip_planes();
            pass.with_name(3, |pass| pass.draw_host(&good)).unwrap().unwrap();
            assert_eq!(names(&pass.finish().unwrap()), [[3]]);
        };
        check(Selector::new(None, Engine::Cpu).unwrap().begin(&view(), region()).unwrap());
        check(IdPicker::new(context.gl()).begin(&view(), region()).unwrap());
    });
}

#[test]
fn exact_selection_refuses_an_index_past_the_buffer_and_a_capture_past_the_limit() {
    on_core_and_es(|context| {
        let program = HostProgram::new(context.gl(), PLAIN, None).unwrap();
        let array =
            VertexArray::new(context.gl().glow()).per_vertex(&TRIANGLE).indexed(&[0u8, 1, 9]);
        let stray = HostDraw::elements(&program, array.name, Mode::Triangles, 3, IndexType::U8, 0);
        let huge = HostDraw::arrays(&program, array.name, Mode::Triangles, 0..3)
            .instanced(1 << 30, InstanceNames::Shared);
        let mut selector = Selector::new(None, Engine::Cpu).unwrap();
        for (draw, reason) in [(stray, "needs 120 bytes"), (huge, "bytes of captured vertices")] {
            let error = select(&mut selector, |pass| pass.draw_host(&draw)).unwrap_err();
            assert!(error.to_string().contains(reason), "{error}");
        }
    });
}

#[test]
fn uniforms_that_the_host_forgot_are_refused_where_gl_would_not_draw() {
    let block = "layout(std140) uniform Pose { vec4 at; }; void main() { gl_Position = at; }";
    // Both samplers are left on unit 0.
    let samplers = "uniform sampler2D flat_map; uniform samplerCube sky;
        void main() { gl_Position = texture(flat_map, vec2(0.0)) + texture(sky, vec3(1.0)); }";
    on_core_and_es(|context| {
        let array = VertexArray::new(context.gl().glow());
        let mut picker = IdPicker::new(context.gl());
        for (source, reason) in [(block, "uniform block `Pose`"), (samplers, "program invalid")] {
            let program = HostProgram::new(context.gl(), source, None).unwrap();
            let draw = HostDraw::arrays(&program, array.name, Mode::Points, 0..1);
            let error = picker.begin(&view(), region()).unwrap().draw_host(&draw).unwrap_err();
            assert!(error.to_string().contains(reason), "{error}");
        }
    });
}
