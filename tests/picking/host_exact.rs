//! Exact selection of a host's draws, held against the CPU engine on vertices that Rust has moved.

use glpick::glam::camera::rh::proj::opengl::perspective;
use glpick::glam::{Mat4, Quat, Vec3, Vec4};
use glpick::glow::HasContext;
use glpick::host::{HostDraw, HostProgram, IndexType, InstanceNames};
use glpick::{
    ClipDepth, Culling, Engine, Geometry, GlPoint, Hits, Mode, Region, Selector, View, Viewport,
};

use crate::support::contexts::on_core_and_es;
use crate::support::host_scene::*;
use crate::support::unit_volume::*;

pub const PLAIN: &str = "
    layout(location = 0) in vec3 position;
    void main() { gl_Position = vec4(position, 1.0); }";

const SKINNED: &str = "
    layout(location = 0) in vec3 position;
    layout(location = 1) in float weight;
    layout(location = 2) in vec3 place;
    layout(std140) uniform Pose { mat4 projection; mat4 bones[2]; };
    uniform vec4 section;
    void main() {
        vec4 rest = vec4(position, 1.0);
        vec4 world = mix(bones[0] * rest, bones[1] * rest, weight) + vec4(place, 0.0);
        glpick_clip(5, dot(section, world));
        gl_Position = projection * world;
    }";

#[track_caller]
fn assert_same_records(found: &Hits, expected: &Hits) {
    assert_eq!(names(found), names(expected));
    for (found, expected) in found.iter().zip(expected.iter()) {
        let errors =
            [found.min_depth.0 - expected.min_depth.0, found.max_depth.0 - expected.max_depth.0];
        assert!(errors.iter().all(|error| error.abs() < 2e-6), "{found:?} is not {expected:?}");
    }
}

#[test]
fn an_indexed_instanced_skinned_draw_gives_the_cpu_engines_records() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut point = |reach: f32| Vec3::from_array([(); 3].map(|()| random.f32() - 0.5)) * reach;
    let rest: Vec<Vec3> = (0..12).map(|_| point(1.5)).collect();
    let places: Vec<Vec3> = (0..300).map(|_| point(8.0) - Vec3::Z * 5.0).collect();
    let weights: Vec<[f32; 1]> = (0..12u8).map(|vertex| [f32::from(vertex) / 11.0]).collect();
    let indices: Vec<u16> = (0..8).flat_map(|first| [first + 2, first + 3, first + 4]).collect();
    let bones = [
        Mat4::from_rotation_x(0.4),
        Mat4::from_rotation_translation(Quat::from_rotation_z(1.0), Vec3::X),
    ];
    let skinned: Vec<Vec3> = (rest.iter().zip(&weights))
        .map(|(&at, &[w])| bones[0].transform_point3(at).lerp(bones[1].transform_point3(at), w))
        .collect();
    let projection = perspective(1.0, 1.0, 1.0, 8.0);
    let view = View::new(projection, Mat4::IDENTITY, Viewport::sized(400, 400)).unwrap();
    let region = Region::around(GlPoint::new(180.0, 230.0), 120.0);
    let arrays = |points: &[Vec3]| points.iter().map(Vec3::to_array).collect::<Vec<_>>();

    on_core_and_es(|context| {
        let gl = context.gl().glow();
        let array = VertexArray::new(gl).per_vertex(&arrays(&rest)).per_vertex(&weights);
        let array = array.per_instance(&arrays(&places)).indexed(&indices);
        let cut = Vec4::new(0.5, 1.0, 0.25, 1.0);
        for (section, culling) in [(None, Culling::None), (Some(cut), Culling::Back)] {
            let source =
                if section.is_some() { SKINNED } else { &SKINNED.replace("glpick_", "//") };
            let program = HostProgram::new(context.gl(), source, None).unwrap();
            set_block(
                gl,
                &program,
                "Pose",
                bytemuck::cast_slice(&[projection, bones[0], bones[1]]),
            );
            section.inspect(|plane| set_vectors(gl, &program, "section", plane.as_ref()));

            let mut oracle = Selector::new(None, Engine::Cpu).unwrap();
            let mut pass = oracle.begin(&view, region.clone()).unwrap();
            pass.set_culling(culling);
            pass.set_clip_planes(section.map(|plane| plane.as_dvec4()).as_slice()).unwrap();
            pass.push_name(9).unwrap();
            let mesh = Geometry::indexed(Mode::Triangles, &skinned, &indices[3..]).unwrap();
            for (name, &place) in (1000..).zip(&places) {
                pass.with_name(name, |pass| pass.draw(mesh, Mat4::from_translation(place)))
                    .unwrap();
            }
            let expected = pass.finish().unwrap();
            assert!((15..150).contains(&expected.len()), "{} records", expected.len());

            let draw =
                HostDraw::elements(&program, array.name, Mode::Triangles, 21, IndexType::U16, 6)
                    .instanced(300, InstanceNames::From(1000));
            for engine in [Engine::Cpu, Engine::Gpu] {
                let mut selector = Selector::new(Some(context.gl()), engine).unwrap();
                let mut pass = selector.begin(&view, region.clone()).unwrap();
                pass.set_culling(culling);
                pass.push_name(9).unwrap();
                pass.draw_host(&draw).unwrap();
                assert_same_records(&pass.finish().unwrap(), &expected);
            }
        }
    });
}

#[test]
fn instances_share_a_record_or_push_a_name_each() {
    let source = "void main() { gl_Position = vec4(0.0, 0.0, 0.5 * float(gl_InstanceID), 1.0); }";
    on_core_and_es(|context| {
        let program = HostProgram::new(context.gl(), source, None).unwrap();
        let array = VertexArray::new(context.gl().glow());
        let point = HostDraw::arrays(&program, array.name, Mode::Points, 0..1);
        let hits = select(&mut Selector::new(None, Engine::Cpu).unwrap(), |pass| {
            pass.push_name(5)?;
            hit_at(pass, 0.25)?;
            pass.draw_host(&point.clone().instanced(2, InstanceNames::Shared))?;
            let table = InstanceNames::Table([u32::MAX, 0, 0, 8].into());
            pass.draw_host(&point.clone().instanced(4, table))?;
            pass.draw_host(&point.clone().instanced(0, InstanceNames::Shared))?;
            hit_at(pass, 0.125)
        });
        let hits = hits.unwrap();
        assert_eq!(names(&hits), [&[5][..], &[5, u32::MAX], &[5, 0], &[5, 0], &[5]]);
        assert_depths(&hits, &[[0.25, 0.75], [0.5; 2], [0.75; 2], [1.0; 2], [0.125; 2]]);
    });
}

#[test]
fn a_restart_index_breaks_a_strip_only_when_asked() {
    // The segment from vertex 1 to vertex 255 crosses the volume, and the one before passes outside it.
    let mut vertices = [[2.0, 2.0, 0.0]; 256];
    (vertices[1], vertices[255]) = ([2.0, 0.0, 0.5], [-2.0, 0.0, 0.5]);
    on_core_and_es(|context| {
        let program = HostProgram::new(context.gl(), PLAIN, None).unwrap();
        let array = VertexArray::new(context.gl().glow()).per_vertex(&vertices);
        let array = array.indexed(&[0u8, 1, 255]);
        let strip = HostDraw::elements(&program, array.name, Mode::LineStrip, 3, IndexType::U8, 0);
        let mut selector = Selector::new(None, Engine::Cpu).unwrap();
        let mut hits = |draw| select(&mut selector, |pass| pass.draw_host(&draw)).unwrap();
        assert_depths(&hits(strip.clone()), &[[0.75; 2]]);
        assert_depths(&hits(strip.with_primitive_restart()), &[]);
    });
}

#[test]
fn the_views_depth_conventions_apply_to_the_hosts_clip_space() {
    on_core_and_es(|context| {
        let program = HostProgram::new(context.gl(), PLAIN, None).unwrap();
        let array = VertexArray::new(context.gl().glow()).per_vertex(&TRIANGLE);
        let view = view().with_clip_depth(ClipDepth::ZeroToOne).with_depth_range(1.0, 0.5).unwrap();
        let hits = select(&mut Selector::new(None, Engine::Cpu).unwrap(), |pass| {
            pass.set_view(&view)?;
            pass.draw_host(&HostDraw::arrays(&program, array.name, Mode::TriangleFan, 0..3))
        });
        assert_depths(&hits.unwrap(), &[[0.75, 1.0]]);
    });
}

#[test]
fn a_base_vertex_shifts_the_indices_where_the_context_has_one() {
    on_core_and_es(|context| {
        let gl = context.gl().glow();
        let program = HostProgram::new(context.gl(), PLAIN, None).unwrap();
        let array = VertexArray::new(gl).per_vertex(&TRIANGLE).indexed(&[3u8]);
        let point = HostDraw::elements(&program, array.name, Mode::Points, 1, IndexType::U8, 0);
        let mut selector = Selector::new(None, Engine::Cpu).unwrap();
        let hits = select(&mut selector, |pass| pass.draw_host(&point.with_base_vertex(-1)));
        if gl.version().is_embedded {
            assert!(hits.unwrap_err().to_string().contains("ES 3.2"));
        } else {
            assert_depths(&hits.unwrap(), &[[0.75; 2]]);
        }
    });
}
