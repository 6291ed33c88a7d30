//! The ID picker on a host's own vertex arrays and shaders, in the unit volume: pixel 50 is at 0,
//! and 50 pixels make a unit.

use glpick::glam::DMat4;
use glpick::glow::HasContext;
use glpick::host::{HostDraw, HostProgram, IndexType, InstanceNames};
use glpick::{
    ClipDepth, Culling, Geometry, GlPoint, Headless, Hits, IdPicker, Mode, Pass, Region, Result,
    Winding,
};

use crate::host_exact::PLAIN;
use crate::support::contexts::on_core_and_es;
use crate::support::counting::tiled;
use crate::support::host_scene::*;
use crate::support::unit_volume::*;

/// A counter-clockwise strip that covers the middle 50 by 50 pixels, at a depth of one half.
const SQUARE: [[f32; 3]; 4] =
    [[-0.5, -0.5, 0.0], [0.5, -0.5, 0.0], [-0.5, 0.5, 0.0], [0.5, 0.5, 0.0]];

fn see(context: &Headless, region: Region, calls: impl FnOnce(&mut Pass) -> Result<()>) -> Hits {
    let mut picker = IdPicker::new(context.gl());
    let mut pass = picker.begin(&view(), region).unwrap();
    calls(&mut pass).unwrap();
    pass.finish().unwrap()
}

fn pixel(x: u8, y: u8) -> Region {
    Region::around(GlPoint::new(f64::from(x) + 0.5, f64::from(y) + 0.5), 1.0)
}

/// Each record's names and pixel count, in the order of the names.
fn coverage(hits: &Hits) -> Vec<(Vec<u32>, u64)> {
    let count = |hit: glpick::Hit| (hit.names.to_vec(), hit.visible.unwrap().pixels);
    let mut coverage: Vec<_> = hits.iter().map(count).collect();
    coverage.sort();
    coverage
}

/// The host's square named 1, before a square of glpick's own named 2.
fn before_a_backdrop(pass: &mut Pass, program: &HostProgram, array: &VertexArray) -> Result<()> {
    let backdrop = Geometry::new(Mode::TriangleStrip, &SQUARE)?;
    pass.with_name(2, |pass| pass.draw(backdrop, DMat4::from_translation([0.0, 0.0, 0.5].into())))?;
    let square = HostDraw::arrays(program, array.name, Mode::TriangleStrip, 0..4);
    pass.with_name(1, |pass| pass.draw_host(&square))?
}

#[test]
fn each_of_a_hundred_thousand_instances_is_picked_where_it_is_drawn() {
    // Ten layers of one point a pixel, of which the last is the nearest.
    let source = "void main() {
        ivec3 cell = ivec3(gl_InstanceID % 100, gl_InstanceID / 100 % 100, gl_InstanceID / 10000);
        gl_Position = vec4((vec2(cell.xy) + 0.5) / 50.0 - 1.0, float(cell.z) / -18.0, 1.0);
    }";
    on_core_and_es(|context| {
        let program = HostProgram::new(context.gl(), source, None).unwrap();
        let array = VertexArray::new(context.gl().glow());
        let table = InstanceNames::Table((0..100_000).map(|instance| !instance).collect());
        for (naming, expected) in [
            (InstanceNames::Shared, vec![7]),
            (InstanceNames::From(1 << 24), vec![7, (1 << 24) + 96_231]),
            (table, vec![7, !96_231]),
        ] {
            let points = HostDraw::arrays(&program, array.name, Mode::Points, 0..1);
            let hits = see(context, pixel(31, 62), |pass| {
                pass.with_name(7, |pass| pass.draw_host(&points.instanced(100_000, naming)))?
            });
            assert_eq!(coverage(&hits), [(expected, 1)]);
            assert_eq!(hits.nearest().unwrap().visible.unwrap().instance, 96_231);
            assert_depths(&hits, &[[0.25; 2]]);
        }
    });
}

#[test]
fn skinned_and_morphed_vertices_are_picked_where_the_shader_puts_them() {
    let source = "
        layout(location = 0) in vec3 position;
        layout(location = 1) in vec3 target;
        layout(location = 2) in float bone;
        layout(std140) uniform Pose { vec4 shifts[2]; };
        uniform vec4 morph;
        void main() { gl_Position = vec4(mix(position, target, morph.x), 1.0) + shifts[int(bone)]; }";
    on_core_and_es(|context| {
        let gl = context.gl().glow();
        let program = HostProgram::new(context.gl(), source, None).unwrap();
        let array = VertexArray::new(gl).per_vertex(&SQUARE);
        let array = array.per_vertex(&SQUARE.map(|[x, _, z]| [x, 0.0, z]));
        let array = array.per_vertex(&[[0.0], [1.0], [0.0], [1.0]]);
        // The right edge comes in by 20 pixels, and morphing takes 10 or 30 from the height.
        set_block(gl, &program, "Pose", &[0.0, 0.0, 0.0, 0.0, -0.4, 0.0, 0.0, 0.0]);
        for (morph, pixels) in [(0.2, 30 * 40), (0.6, 30 * 20)] {
            set_vectors(gl, &program, "morph", &[morph; 4]);
            let hits = see(context, region(), |pass| before_a_backdrop(pass, &program, &array));
            assert_eq!(coverage(&hits), [(vec![1], pixels), (vec![2], 2500 - pixels)]);
        }
    });
}

#[test]
fn the_hole_in_a_cut_out_picks_what_is_behind_whichever_unit_holds_the_texture() {
    let vertex = "
        layout(location = 0) in vec3 position;
        out vec2 uv;
        void main() { uv = position.xy + 0.5; gl_Position = vec4(position, 1.0); }";
    let manual = include_str!("../../docs/existing-renderer.md");
    let fragment = manual.split("```glsl").find(|block| block.contains("sampler2D leaf")).unwrap();
    let fragment = fragment.split("```").next();
    on_core_and_es(|context| {
        let gl = context.gl().glow();
        let program = HostProgram::new(context.gl(), vertex, fragment).unwrap();
        let array = VertexArray::new(gl).per_vertex(&SQUARE);
        for unit in 0..5 {
            let row = [255, 0, 255, 0, 255].map(|alpha| [alpha; 4]);
            set_texture(gl, &program, ("leaf", unit), &row);
            let hits = see(context, region(), |pass| before_a_backdrop(pass, &program, &array));
            assert_eq!(coverage(&hits), [(vec![1], 1500), (vec![2], 1000)], "unit {unit}");
        }
    });
}

#[test]
fn what_clip_distances_cut_away_cannot_be_picked() {
    let source = "
        layout(location = 0) in vec3 position;
        void main() {
            glpick_clip(0, position.x - 0.1);
            gl_Position = vec4(position, 1.0);
            glpick_clip(7, -position.y);
        }";
    on_core_and_es(|context| {
        let program = HostProgram::new(context.gl(), source, None).unwrap();
        let array = VertexArray::new(context.gl().glow()).per_vertex(&SQUARE);
        let hits = see(context, region(), |pass| before_a_backdrop(pass, &program, &array));
        assert_eq!(coverage(&hits), [(vec![1], 20 * 25), (vec![2], 2000)]);
    });
}

#[test]
fn the_manuals_section_plane_cuts_the_pick() {
    let manual = include_str!("../../docs/existing-renderer.md");
    let lines = manual.split("```glsl").nth(1).unwrap().split("```").next().unwrap();
    let source = format!(
        "layout(location = 0) in vec3 position;
        void main() {{
            vec4 world = vec4(position, 1.0), section = vec4(1.0, 0.0, 0.0, 0.0);
            gl_Position = world;{lines}}}"
    );
    on_core_and_es(|context| {
        let program = HostProgram::new(context.gl(), &source, None).unwrap();
        let array = VertexArray::new(context.gl().glow()).per_vertex(&SQUARE);
        let hits = see(context, region(), |pass| before_a_backdrop(pass, &program, &array));
        assert_eq!(coverage(&hits), [(vec![1], 25 * 50), (vec![2], 25 * 50)]);
    });
}

#[test]
fn faces_count_within_the_instance_and_are_unknown_only_for_indexed_draws_on_es() {
    on_core_and_es(|context| {
        let gl = context.gl().glow();
        let es = gl.version().is_embedded;
        let program = HostProgram::new(context.gl(), PLAIN, None).unwrap();
        // Shifted to run through the centres of pixels, for the sake of the lines.
        let corners = [0, 0, 1, 2, 2, 1, 3, 0, 1, 2, 3, 0, 1, 3, 2].map(|at| SQUARE[at]);
        let corners = corners.map(|[x, y, z]| [x + 0.01, y + 0.01, z]);
        let array = VertexArray::new(gl).per_vertex(&corners).indexed(&[1u8, 2, 3, 4, 5, 6]);
        let arrays = |mode, range| HostDraw::arrays(&program, array.name, mode, range);
        let indexed =
            HostDraw::elements(&program, array.name, Mode::Triangles, 6, IndexType::U8, 0);
        for (draw, (x, y), face) in [
            (arrays(Mode::Triangles, 1..7), (30, 30), Some(0)),
            (arrays(Mode::Triangles, 1..7), (70, 70), Some(1)),
            (arrays(Mode::TriangleStrip, 7..11), (70, 70), Some(1)),
            (arrays(Mode::TriangleFan, 11..15), (30, 70), Some(1)),
            (arrays(Mode::Lines, 7..11), (50, 75), Some(1)),
            (arrays(Mode::LineLoop, 11..15), (75, 50), Some(1)),
            (arrays(Mode::LineLoop, 11..15), (25, 50), Some(3)),
            (indexed, (70, 70), (!es).then_some(1)),
        ] {
            let draw = draw.instanced(2, InstanceNames::Shared);
            let hits = see(context, pixel(x, y), |pass| pass.draw_host(&draw));
            assert_eq!(hits.nearest().unwrap().visible.unwrap().face, face, "at {x}, {y}");
        }
    });
}

#[test]
fn the_passs_culling_and_depth_conventions_apply() {
    on_core_and_es(|context| {
        let gl = context.gl().glow();
        let program = HostProgram::new(context.gl(), PLAIN, None).unwrap();
        // Under zero-to-one depth the left half is before the near plane.
        let array = VertexArray::new(gl).per_vertex(&SQUARE.map(|[x, y, _]| [x, y, x]));
        let array = array.indexed(&[0u16, 1, 2, 3]);
        let draw =
            HostDraw::elements(&program, array.name, Mode::TriangleStrip, 4, IndexType::U16, 0);
        for (winding, clip_depth, pixels, depths) in [
            (Winding::CounterClockwise, ClipDepth::NegativeOneToOne, 2500, &[[0.255, 0.745]][..]),
            (Winding::CounterClockwise, ClipDepth::ZeroToOne, 1250, &[[0.01, 0.49]]),
            (Winding::Clockwise, ClipDepth::ZeroToOne, 0, &[]),
        ] {
            let hits = see(context, region(), |pass| {
                pass.set_view(&view().with_clip_depth(clip_depth))?;
                pass.set_culling(Culling::Back);
                pass.set_front_face(winding);
                pass.draw_host(&draw)
            });
            assert_eq!(coverage(&hits).iter().map(|(_, pixels)| pixels).sum::<u64>(), pixels);
            assert_depths(&hits, depths);
        }
    });
}

#[test]
fn instances_are_the_same_in_tiles_and_later_and_only_whole_ones_are_enclosed() {
    let source = PLAIN
        .replace("position, 1.0", "position * 0.2 + vec3(0.3 * float(gl_InstanceID), 0, 0), 1.0");
    on_core_and_es(|context| {
        let program = HostProgram::new(context.gl(), &source, None).unwrap();
        let array = VertexArray::new(context.gl().glow()).per_vertex(&SQUARE);
        let draw = HostDraw::arrays(&program, array.name, Mode::TriangleStrip, 0..4)
            .instanced(4, InstanceNames::Table([9, 8, 7, 6].into()));
        // The squares start at 45, 60, 75 and 90, and are 10 pixels wide.
        let drag = Region::between(GlPoint::new(48.0, 40.0), GlPoint::new(88.0, 60.0));
        let mut picker = IdPicker::new(&tiled(context, 7));
        picker.request(&view(), drag.clone(), |pass| pass.draw_host(&draw)).unwrap();
        let (_, touched) = picker.wait().unwrap().unwrap();
        assert_eq!(names(&touched), [[9], [8], [7]]);
        assert_eq!(coverage(&touched), [(vec![7], 100), (vec![8], 100), (vec![9], 70)]);
        assert_eq!(names(&see(context, drag.enclosed(), |pass| pass.draw_host(&draw))), [[8], [7]]);
    });
}

#[test]
fn a_program_may_be_dropped_while_the_host_has_it_in_use() {
    on_core_and_es(|context| {
        let gl = context.gl().glow();
        let program = HostProgram::new(context.gl(), PLAIN, None).unwrap();
        let handle = program.handle();
        // SAFETY: the context is current.
        unsafe { gl.use_program(Some(handle)) };
        drop(program);
        context.gl().release_unused().unwrap();
        // SAFETY: as above.
        assert!(!unsafe { gl.is_program(handle) });
        assert_eq!(
            see(context, region(), |pass| draw(pass, Mode::TriangleStrip, &SQUARE)).len(),
            1
        );
    });
}
