//! Any stream of legacy calls, with no GL: nothing panics or hangs, every pass is well formed, and
//! the context still picks a known triangle afterwards.

#![no_main]

mod call;
mod passes;
mod values;

use arbitrary::Unstructured;
use glpick::legacy::{Capability, Context, Face, MatrixMode, PolygonMode, RenderMode};
use glpick::{ClipDepth, MAX_CLIP_PLANES, Mode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (gl, mut values) =
        (&mut Context::new(None).unwrap(), values::Values(Unstructured::new(bytes)));
    while call::make(gl, &mut values).is_ok() {}
    tidy(gl);

    gl.select_buffer(4);
    gl.render_mode(RenderMode::Select);
    gl.push_name(7);
    gl.draw_arrays(Mode::Triangles, &[[-1.0f32, -1.0, -1.0], [1.0, -1.0, 1.0], [0.0, 1.0, 0.0]]);
    assert_eq!(gl.render_mode(RenderMode::Render), 1);
    assert_eq!(
        (gl.selection(), gl.get_render_mode()),
        (&[1, 0, u32::MAX, 7][..], RenderMode::Render)
    );
    assert_eq!(gl.get_error(), None);
});

/// Closes what is open, and undoes the state that moves or hides a triangle.
fn tidy(gl: &mut Context) {
    gl.end();
    gl.end_list();
    passes::change_mode(gl, RenderMode::Render);
    for mode in [MatrixMode::Projection, MatrixMode::Modelview] {
        gl.matrix_mode(mode);
        gl.load_identity();
    }
    (0..MAX_CLIP_PLANES).for_each(|number| gl.disable(Capability::clip_plane(number)));
    gl.disable(Capability::CULL_FACE);
    gl.polygon_mode(Face::FrontAndBack, PolygonMode::Fill);
    gl.depth_range(0.0, 1.0);
    gl.clip_depth(ClipDepth::NegativeOneToOne);
    gl.get_error();
}
