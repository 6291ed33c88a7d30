//! Host draws neither depend on the host's GL state nor change it.

use glpick::glow::{self, HasContext};
use glpick::host::{HostDraw, HostProgram, IndexType};
use glpick::{Culling, Engine, GlPoint, IdPicker, Mode, Pass, Region, Selector};

use crate::host_exact::PLAIN;
use crate::support::contexts::{on_core_and_es, open};
use crate::support::counting::tiled;
use crate::support::host_frame::{CLIP_CONTROLS, HostFrame};
use crate::support::host_scene::VertexArray;
use crate::support::isolation::in_own_process;
use crate::support::unit_volume::*;

#[test]
fn a_hostile_host_gets_exact_picks_of_its_own_draws_and_keeps_its_state() {
    // A depth of y / 100 in pixels, so that an image upside down would show.
    let ramp = [[-1.0, -1.0, -1.0], [3.0, -1.0, -1.0], [-1.0, 3.0, 3.0]];
    let region = Region::between(GlPoint::new(10.0, 60.0), GlPoint::new(30.0, 70.0));
    for clip_control in CLIP_CONTROLS {
        on_core_and_es(|context| {
            let array =
                VertexArray::new(context.gl().glow()).per_vertex(&ramp).indexed(&[0u32, 1, 2]);
            let host = HostFrame::start(context, clip_control);
            let program = HostProgram::new(context.gl(), PLAIN, None).unwrap();
            let draw =
                HostDraw::elements(&program, array.name, Mode::Triangles, 3, IndexType::U32, 0);
            let check = |mut pass: Pass, depths: [f64; 2]| {
                for (name, culling) in [(1, Culling::Front), (2, Culling::Back)] {
                    pass.set_culling(culling);
                    pass.with_name(name, |pass| pass.draw_host(&draw)).unwrap().unwrap();
                    host.assert_same_state();
                }
                let hits = pass.finish().unwrap();
                assert_eq!(names(&hits), [[2]]);
                assert_depths(&hits, &[depths]);
            };
            let mut selector = Selector::new(None, Engine::Cpu).unwrap();
            check(selector.begin(&view(), region.clone()).unwrap(), [0.6, 0.7]);
            let mut picker = IdPicker::new(&tiled(context, 8));
            check(picker.begin(&view(), region.clone()).unwrap(), [0.605, 0.695]);
            host.assert_untouched();
        });
    }
}

#[test]
fn a_bare_gl_3_3_gets_its_feedback_binding_back_and_sets_its_own_restart_index() {
    let without = "-GL_ARB_transform_feedback2 -GL_ARB_ES3_compatibility";
    in_own_process(&[("MESA_EXTENSION_OVERRIDE", without)], || {
        let context = open(glpick::Profile::Core);
        let gl = context.gl().glow();
        assert!(!gl.supported_extensions().contains("GL_ARB_transform_feedback2"));
        let array = VertexArray::new(gl).per_vertex(&TRIANGLE).indexed(&[0u8, 1, 2]);
        let program = HostProgram::new(context.gl(), PLAIN, None).unwrap();
        let draw = HostDraw::elements(&program, array.name, Mode::Triangles, 3, IndexType::U8, 0);
        let mut selector = Selector::new(None, Engine::Cpu).unwrap();
        // SAFETY: the context is current.
        unsafe {
            let buffer = gl.create_buffer().unwrap();
            gl.bind_buffer_range(glow::TRANSFORM_FEEDBACK_BUFFER, 0, Some(buffer), 16, 32);
            let hits = select(&mut selector, |pass| pass.draw_host(&draw));
            assert_depths(&hits.unwrap(), &[[0.25, 0.75]]);
            let binding = [
                glow::TRANSFORM_FEEDBACK_BUFFER_BINDING,
                glow::TRANSFORM_FEEDBACK_BUFFER_START,
                glow::TRANSFORM_FEEDBACK_BUFFER_SIZE,
            ];
            let found = binding.map(|query| gl.get_parameter_indexed_i32(query, 0));
            assert_eq!(found, [buffer.0.get() as i32, 16, 32]);
            assert_eq!(gl.get_error(), glow::NO_ERROR);
        }
        let refused = select(&mut selector, |pass| pass.draw_host(&draw.with_primitive_restart()));
        assert!(refused.unwrap_err().to_string().contains("glPrimitiveRestartIndex(255)"));
    });
}
