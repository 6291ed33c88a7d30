//! What counts as a hit, however the old calls hand it over.

use glpick::Mode::{self, *};
use glpick::glow::{self, HasContext};
use glpick::legacy::{Capability, Context, Effect, Face, MatrixMode, Quadric};
use glpick::{ClipDepth, Winding};

use super::passes::*;
use crate::support::unit_volume::TRIANGLE;

/// A draw, and the depths that it spans if it hits.
type Case<'a> = (Mode, &'a [[f32; 3]], Option<[f64; 2]>);

const CLOCKWISE: [[f32; 3]; 3] = [TRIANGLE[0], TRIANGLE[2], TRIANGLE[1]];
const SLIVER: [[f32; 3]; 3] = [[-0.5, 0.0, 0.0], [0.0, 0.0, 0.0], [0.5, 0.0, 0.0]];
const ALONG_Z: [[f32; 3]; 2] = [[0.0, 0.0, -9.0], [0.0, 0.0, 9.0]];

/// Tries each case by begin and end, from arrays, by indices, and from lists of each.
fn check_with(prepare: impl Fn(&mut Context), cases: &[Case]) {
    type Route = fn(&mut Context, Mode, &[[f32; 3]]);
    let routes: [Route; 3] = [
        send,
        |gl, mode, vertices| gl.draw_arrays(mode, vertices),
        |gl, mode, vertices| {
            gl.draw_elements(mode, vertices, &[0u8, 1, 2, 3, 4, 5][..vertices.len()])
        },
    ];
    everywhere(|gl| {
        prepare(gl);
        for &(mode, vertices, depths) in cases {
            println!("{mode:?} {vertices:?}");
            let expected = Vec::from_iter(depths.map(|depths| (&[][..], depths)));
            for route in routes {
                assert_selects(gl, |gl| route(gl, mode, vertices), &expected);
                let list = compile(gl, |gl| route(gl, mode, vertices));
                assert_selects(gl, |gl| gl.call_list(list), &expected);
            }
        }
    });
}

fn check(cases: &[Case]) {
    check_with(|_| (), cases);
}

fn culling(face: Face) -> impl Fn(&mut Context) {
    move |gl| {
        gl.enable(Capability::CULL_FACE);
        gl.cull_face(face);
    }
}

/// A right-angled frustum from 1 to 3, in which a distance d has the depth 1.5 − 1.5 / d.
fn in_perspective(gl: &mut Context) {
    gl.matrix_mode(MatrixMode::Projection);
    gl.frustum(-1.0, 1.0, -1.0, 1.0, 1.0, 3.0);
    gl.matrix_mode(MatrixMode::Modelview);
}

#[test]
fn what_meets_or_touches_the_volume_hits() {
    check(&[
        (Triangles, &TRIANGLE, Some(MIDDLE)),
        (Lines, &[[-2.0, 0.0, -1.0], [2.0, 0.0, 1.0]], Some(MIDDLE)),
        (Triangles, &[[-8.0, -4.0, -4.0], [8.0, -4.0, 4.0], [0.0, 8.0, 0.0]], Some(MIDDLE)),
        (Points, &[[1.0, -1.0, 1.0]], Some([1.0, 1.0])),
        (Lines, &[[1.0, 0.0, 0.0], [2.0, 0.0, 0.0]], Some(FLAT)),
        (Triangles, &[[1.0, 0.0, 0.0], [2.0, 0.0, 0.0], [2.0, 1.0, 0.0]], Some(FLAT)),
        (Triangles, &[[0.5, 2.0, 0.0], [2.0, 0.5, 0.0], [3.0, 3.0, 0.0]], None),
    ]);
}

#[test]
fn a_clip_plane_cuts_where_the_modelview_matrix_put_it_and_only_while_enabled() {
    let cut = |gl: &mut Context| {
        gl.translate(0.0, 0.0, 0.5);
        gl.clip_plane(5, [0.0, 0.0, 1.0, 0.0]);
        gl.clip_plane(0, [0.0, 0.0, 0.0, -1.0]);
        gl.load_identity();
        gl.enable(Capability::clip_plane(5));
    };
    let cases: [Case; 3] = [
        (Lines, &ALONG_Z, Some([0.75, 1.0])),
        (Points, &[[0.0, 0.0, 0.5]], Some([0.75, 0.75])),
        (Points, &[[0.0, 0.0, 0.4]], None),
    ];
    check_with(cut, &cases);
}

#[test]
fn what_is_hidden_or_smaller_than_a_pixel_hits() {
    everywhere(|gl| {
        gl.enable(Capability::DEPTH_TEST);
        let calls = |gl: &mut Context| {
            gl.rect(-2.0, -2.0, 2.0, 2.0);
            gl.push_name(1);
            send(gl, Triangles, &[[0.0, 0.0, 0.5], [1e-6, 0.0, 0.5], [0.0, 1e-6, 0.5]]);
        };
        assert_selects(gl, calls, &[(&[], FLAT), (&[1], [0.75, 0.75])]);
    });
}

#[test]
fn only_what_lies_between_the_near_and_far_planes_counts() {
    let cases: [Case; 5] = [
        (Points, &[[0.0, 0.0, -0.5]], None),
        (Points, &[[0.0, 0.0, -4.0]], None),
        (Points, &[[0.0, 0.0, 2.0]], None),
        (Lines, &[[0.0, 0.0, 2.0], [0.0, 0.0, -2.0]], Some([0.0, 0.75])),
        (Lines, &[[0.0, 0.0, -1.5], [0.0, 0.0, -9.0]], Some([0.5, 1.0])),
    ];
    check_with(in_perspective, &cases);
}

#[test]
fn culling_removes_the_chosen_faces_and_never_points_or_lines() {
    let (hit, flat) = (Some(MIDDLE), Some(FLAT));
    for (face, front, back) in
        [(Face::Back, hit, None), (Face::Front, None, hit), (Face::FrontAndBack, None, None)]
    {
        let cases: [Case; 4] = [
            (Triangles, &TRIANGLE, front),
            (Triangles, &CLOCKWISE, back),
            (LineLoop, &CLOCKWISE, hit),
            (Points, &SLIVER, flat),
        ];
        check_with(culling(face), &cases);
    }
    let clockwise = |gl: &mut Context| {
        culling(Face::Back)(gl);
        gl.front_face(Winding::Clockwise);
    };
    check_with(clockwise, &[(Triangles, &TRIANGLE, None), (Triangles, &CLOCKWISE, hit)]);
}

#[test]
fn facing_holds_with_a_vertex_behind_the_eye() {
    // A floor, seen from above.
    let [a, b, c] = [[-9.0, -0.5, -2.0], [0.0, -0.5, 9.0], [9.0, -0.5, -2.0]];
    let prepare = |gl: &mut Context| {
        in_perspective(gl);
        culling(Face::Back)(gl);
    };
    check_with(
        prepare,
        &[(Triangles, &[a, b, c], Some([0.0, 0.75])), (Triangles, &[a, c, b], None)],
    );
}

#[test]
fn a_triangle_of_zero_area_hits_and_faces_back() {
    check_with(culling(Face::Front), &[(Triangles, &SLIVER, Some(FLAT))]);
    check_with(culling(Face::Back), &[(Triangles, &SLIVER, None)]);
}

#[test]
fn the_state_of_rasterization_has_no_effect() {
    let hostile = |gl: &mut Context| {
        for test in [
            Capability::SCISSOR_TEST,
            Capability::DEPTH_TEST,
            Capability::ALPHA_TEST,
            Capability::STENCIL_TEST,
            Capability::BLEND,
            Capability::POLYGON_OFFSET_FILL,
        ] {
            gl.enable(test);
        }
    };
    check_with(hostile, &[(Triangles, &TRIANGLE, Some(MIDDLE))]);
    with_gl(|gl, driver| {
        hostile(gl);
        gl.enable(Capability(glow::RASTERIZER_DISCARD));
        // SAFETY: the context is current.
        unsafe {
            driver.scissor(0, 0, 0, 0);
            driver.depth_func(glow::NEVER);
            driver.stencil_func(glow::NEVER, 0, 0);
            driver.polygon_offset(1e6, 1e6);
            driver.line_width(50.0);
        }
        let calls = |gl: &mut Context| {
            send(gl, Triangles, &TRIANGLE);
            gl.push_name(1);
            send(gl, Lines, &[[1.01, -1.0, 0.0], [1.01, 1.0, 0.0]]);
        };
        assert_selects(gl, calls, &[(&[], MIDDLE)]);
    });
}

#[test]
fn a_primitive_with_a_nan_or_infinite_coordinate_is_dropped_and_the_rest_stands() {
    let [a, b, c] = TRIANGLE;
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let spoilt = [[0.0, 0.0, -1.0], [0.0, 0.5, 1.0], [bad, 0.0, 0.0], a, b, c];
        check(&[(Triangles, &spoilt, Some(MIDDLE)), (Triangles, &spoilt[..3], None)]);
    }
}

#[test]
fn a_quad_splits_from_its_second_vertex_to_its_fourth_and_a_polygon_fans_from_its_first() {
    // A saddle, seen through a pinhole at its centre.
    let saddle = [[-1.0, -1.0, -0.5], [1.0, -1.0, 0.5], [1.0, 1.0, -0.5], [-1.0, 1.0, 0.5]];
    let cases: [Case; 2] = [(Quads, &saddle, Some([0.75; 2])), (Polygon, &saddle, Some([0.25; 2]))];
    check_with(|gl| gl.scale(4194304.0, 4194304.0, 1.0), &cases);
}

#[test]
fn leftover_vertices_are_ignored() {
    let ([a, b, c], near) = (TRIANGLE, [0.0, 0.0, -1.0]);
    check(&[
        (Triangles, &[a, b, c, near, near], Some(MIDDLE)),
        (Lines, &[a, c, near], Some(MIDDLE)),
        (QuadStrip, &[a, b, c, c, near], Some(MIDDLE)),
        (Quads, &TRIANGLE, None),
        (Polygon, &[a, b], None),
        (LineLoop, &[a], None),
        (Points, &[], None),
    ]);
}

#[test]
fn the_depth_range_applies_reversed_too_and_so_does_zero_to_one_clip_control() {
    let line = [[0.0, 0.0, -2.0], [0.0, 0.0, 0.5]];
    check_with(|gl| gl.depth_range(0.5, 1.0), &[(Lines, &line, Some([0.5, 0.875]))]);
    check_with(|gl| gl.depth_range(7.0, -7.0), &[(Lines, &line, Some([0.25, 1.0]))]);
    check_with(|gl| gl.clip_depth(ClipDepth::ZeroToOne), &[(Lines, &line, Some([0.0, 0.5]))]);
}

#[test]
fn a_clear_runs_only_when_rendering_and_the_records_stand() {
    everywhere(|gl| {
        let (sender, heard) = std::sync::mpsc::channel();
        let scene = |gl: &mut Context| {
            send(gl, Triangles, &TRIANGLE);
            for effect in [Effect::Picture, Effect::State] {
                let sender = sender.clone();
                gl.driver_call(effect, move || sender.send(effect).unwrap());
            }
            gl.color([1.0, 0.0, 0.0]);
            gl.enable(Capability::LIGHTING);
        };
        let list = compile(gl, scene);
        assert_selects(gl, scene, &[(&[], MIDDLE)]);
        assert_selects(gl, |gl| gl.call_list(list), &[(&[], MIDDLE)]);
        assert!(heard.try_iter().eq([Effect::State; 2]));
        gl.call_list(list);
        assert!(heard.try_iter().eq([Effect::Picture, Effect::State]));
    });
}

#[test]
fn a_sphere_in_a_list_spans_its_poles() {
    everywhere(|gl| {
        let list = compile(gl, |gl| gl.sphere(&Quadric::default(), 0.5, 8, 4));
        let calls = |gl: &mut Context| {
            gl.push_name(1);
            gl.call_list(list);
        };
        assert_selects(gl, calls, &[(&[1], MIDDLE)]);
    });
}

#[test]
fn a_solid_shape_hits_at_its_centre_and_a_wire_one_does_not() {
    everywhere(|gl| {
        gl.scale(10.0, 10.0, 1.0);
        assert_selects(gl, |gl| gl.solid_cube(1.0), &[(&[], MIDDLE)]);
        assert_selects(gl, |gl| gl.wire_cube(1.0), &[]);
        assert_selects(gl, |gl| gl.solid_torus(0.1, 0.5, 8, 8), &[]);
    });
}
