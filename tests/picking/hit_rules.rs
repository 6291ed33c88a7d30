//! What counts as a hit, and at which depths. Each answer is worked out by hand.

use glpick::Mode::{self, *};
use glpick::glam::dcamera::rh::proj::opengl::frustum;
use glpick::glam::{DMat4, DVec3, DVec4};
use glpick::{ClipDepth, Culling, Geometry, Pass, Result, View, Winding};

use crate::support::contexts::on_every_engine;
use crate::support::unit_volume::*;

/// A draw, and the depths that it spans if it hits.
type Case<'a> = (Mode, &'a [[f32; 3]], Option<[f64; 2]>);

const CLOCKWISE: [[f32; 3]; 3] = [TRIANGLE[0], TRIANGLE[2], TRIANGLE[1]];
const MIDDLE: Option<[f64; 2]> = Some([0.25, 0.75]);
const FLAT: Option<[f64; 2]> = Some([0.5, 0.5]);
const ALONG_Z: [[f32; 3]; 2] = [[0.0, 0.0, -3.0], [0.0, 0.0, 3.0]];

fn check_with(prepare: impl Fn(&mut Pass) -> Result<()>, cases: &[Case]) {
    on_every_engine(|selector| {
        for &(mode, vertices, expected) in cases {
            assert_range(selector, &prepare, (mode, vertices), expected);
        }
        Ok(())
    });
}

fn check(cases: &[Case]) {
    check_with(|_| Ok(()), cases);
}

fn culling(culling: Culling) -> impl Fn(&mut Pass) -> Result<()> {
    move |pass| {
        pass.set_culling(culling);
        Ok(())
    }
}

/// A right-angled frustum from 1 to 3, in which a distance d has the depth 1.5 − 1.5 / d.
fn in_perspective(pass: &mut Pass) -> Result<()> {
    let projection = frustum(-1.0, 1.0, -1.0, 1.0, 1.0, 3.0);
    pass.set_view(&View::new(projection, DMat4::IDENTITY, viewport())?)
}

#[test]
fn a_primitive_that_meets_the_volume_hits_even_with_no_vertex_inside() {
    check(&[
        (Points, &[[0.9, -0.9, 0.0]], FLAT),
        (Triangles, &TRIANGLE, MIDDLE),
        (Lines, &[[-2.0, 0.0, -1.0], [2.0, 0.0, 1.0]], MIDDLE),
        // The plane z = x / 2, reaching past every side.
        (Triangles, &[[-8.0, -4.0, -4.0], [8.0, -4.0, 4.0], [0.0, 8.0, 0.0]], MIDDLE),
    ]);
}

#[test]
fn a_primitive_that_passes_a_corner_misses_though_no_one_plane_rejects_it() {
    let passing = [[0.5, 2.0, 0.0], [2.0, 0.5, 0.0], [3.0, 3.0, 0.0]];
    check(&[(Lines, &passing[..2], None), (Triangles, &passing, None)]);
}

#[test]
fn touching_the_boundary_counts() {
    let touching = [[1.0, 0.0, 0.0], [2.0, 1.0, 0.0], [2.0, -1.0, 0.0]];
    check(&[
        (Points, &touching, FLAT),
        (Lines, &touching, FLAT),
        (Triangles, &touching, FLAT),
        (Lines, &[[0.0, 2.0, 0.0], [2.0, 0.0, 0.0]], FLAT),
        (Points, &[[-1.0, -1.0, -1.0], [1.0, 1.0, 1.0]], Some([0.0, 1.0])),
        (Points, &[[1.000_001, 0.0, 0.0]], None),
    ]);
}

#[test]
fn a_hidden_object_hits() {
    let wall = |z| [[-8.0, -4.0, z], [8.0, -4.0, z], [0.0, 8.0, z]];
    on_every_engine(|selector| {
        let hits = select(selector, |pass| {
            draw(pass, Triangles, &wall(-0.5))?;
            pass.push_name(1)?;
            draw(pass, Triangles, &wall(0.5))
        })?;
        assert_depths(&hits, &[[0.25, 0.25], [0.75, 0.75]]);
        Ok(())
    });
}

#[test]
fn a_triangle_smaller_than_a_pixel_hits_and_keeps_its_facing() {
    let speck = TRIANGLE.map(|[x, y, _]| [x * 1e-6, y * 1e-6, 0.0]);
    check_with(culling(Culling::Back), &[(Triangles, &speck, FLAT)]);
}

#[test]
fn what_is_before_the_near_plane_past_the_far_plane_or_behind_the_eye_misses() {
    let at = |depth| TRIANGLE.map(|[x, y, _]| [x / 4.0, y / 4.0, depth]);
    let places = [at(-0.5), at(-3.5), at(2.0), at(0.0)];
    let misses = |mode| places.iter().map(move |place| (mode, &place[..], None));
    let cases: Vec<_> = [Points, LineLoop, Triangles].into_iter().flat_map(misses).collect();
    check_with(in_perspective, &cases);
}

#[test]
fn only_the_part_between_the_near_and_far_planes_counts() {
    let from_behind = [[0.0, 0.0, 5.0], [0.0, 0.0, -2.0], [0.5, 0.0, -1.5]];
    let too_far = [[0.0, 0.0, -9.0], [0.0, 0.0, -2.0], [0.5, 0.0, -1.5]];
    check_with(
        in_perspective,
        &[
            (Lines, &from_behind, Some([0.0, 0.75])),
            (Triangles, &from_behind, Some([0.0, 0.75])),
            (Lines, &too_far, Some([0.75, 1.0])),
            (Triangles, &too_far, Some([0.5, 1.0])),
        ],
    );
}

#[test]
fn user_clip_planes_cut_like_the_volumes_own() {
    let planes = [DVec4::new(0.0, 0.0, 1.0, 0.25), DVec4::new(0.0, 0.0, -2.0, 0.5)];
    check_with(
        |pass| pass.set_clip_planes(&planes),
        &[
            (Lines, &ALONG_Z, Some([0.375, 0.625])),
            (Triangles, &TRIANGLE, Some([0.375, 0.625])),
            (Points, &[[0.0, 0.0, 0.5]], None),
            (Points, &[[0.0, 0.0, 0.25]], Some([0.625, 0.625])),
        ],
    );
}

#[test]
fn each_of_six_clip_planes_applies() {
    on_every_engine(|selector| {
        for cutting in 0..6 {
            let mut planes = [DVec4::new(1.0, 0.0, 0.0, 0.75); 6];
            planes[cutting] = DVec4::Z;
            let prepare = |pass: &mut Pass| pass.set_clip_planes(&planes);
            assert_range(selector, prepare, (Triangles, &TRIANGLE), Some([0.5, 0.75]));
        }
        Ok(())
    });
}

#[test]
fn culling_removes_the_chosen_faces() {
    for (removed, front, back) in [
        (Culling::None, MIDDLE, MIDDLE),
        (Culling::Back, MIDDLE, None),
        (Culling::Front, None, MIDDLE),
        (Culling::All, None, None),
    ] {
        let cases = [(Triangles, &TRIANGLE[..], front), (Triangles, &CLOCKWISE, back)];
        check_with(culling(removed), &cases);
    }
}

#[test]
fn the_front_face_may_be_the_clockwise_one() {
    let prepare = |pass: &mut Pass| {
        pass.set_front_face(Winding::Clockwise);
        culling(Culling::Back)(pass)
    };
    check_with(prepare, &[(Triangles, &TRIANGLE, None), (Triangles, &CLOCKWISE, MIDDLE)]);
}

#[test]
fn points_and_lines_are_never_culled() {
    let cases = [Points, LineStrip, LineLoop].map(|mode| (mode, &TRIANGLE[..], MIDDLE));
    check_with(culling(Culling::All), &cases);
}

#[test]
fn facing_holds_with_a_vertex_behind_the_eye() {
    // A floor that faces up at the eye. Dividing by w first would turn it over.
    let floor = [[0.0, -0.5, 4.0], [1.0, -0.5, -2.0], [-1.0, -0.5, -2.0]];
    let underside = [floor[0], floor[2], floor[1]];
    let prepare = |pass: &mut Pass| in_perspective(pass).and(culling(Culling::Back)(pass));
    check_with(prepare, &[(Triangles, &floor, Some([0.0, 0.75])), (Triangles, &underside, None)]);
}

#[test]
fn a_triangle_of_zero_area_hits_and_faces_back() {
    let collinear = [[-0.5, 0.0, -0.5], [0.0, 0.0, 0.0], [0.5, 0.0, 0.5]];
    let cases = |hit: bool| {
        [
            (Triangles, &collinear[..], MIDDLE.filter(|_| hit)),
            (Triangles, &[[0.25, 0.25, 0.0]; 3], FLAT.filter(|_| hit)),
        ]
    };
    check(&cases(true));
    check_with(culling(Culling::Front), &cases(true));
    check_with(culling(Culling::Back), &cases(false));
}

#[test]
fn every_triangle_of_a_strip_faces_the_way_of_the_first() {
    // Only the second triangle reaches the volume.
    let strip = [[-9.0, 0.0, 0.0], [-2.0, -4.0, 0.0], [-2.0, 4.0, 0.0], [4.0, 0.0, 0.0]];
    check_with(culling(Culling::Back), &[(TriangleStrip, &strip, FLAT)]);
    check_with(culling(Culling::Front), &[(TriangleStrip, &strip, None)]);
}

#[test]
fn a_primitive_with_a_nan_or_infinite_coordinate_is_dropped_and_the_rest_stands() {
    on_every_engine(|selector| {
        for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
            for (axis, corner) in [(0, 0), (1, 1), (2, 0), (2, 2)] {
                for (mode, corners) in [(Points, 1), (Lines, 2), (Triangles, 3)] {
                    let mut vertices = TRIANGLE[..corners].to_vec();
                    vertices[corner % corners][axis] = bad;
                    assert_range(selector, |_| Ok(()), (mode, &vertices), None);
                    vertices.extend(&[[0.0; 3]; 3][..corners]);
                    assert_range(selector, |_| Ok(()), (mode, &vertices), FLAT);
                }
            }
        }
        Ok(())
    });
}

#[test]
fn a_quad_splits_from_its_second_vertex_to_its_fourth_and_a_polygon_fans_from_its_first() {
    // Folded so that the diagonal v0–v2 runs through the volume and v1–v3 far behind it.
    let [a, b, c, d] = [[-4.0, 0.0, 0.0], [0.0, -4.0, 8.0], [4.0, 0.0, 0.0], [0.0, 4.0, 8.0]];
    let through = Some([0.5, 1.0]);
    check(&[
        (Quads, &[a, b, c, d], None),
        (Quads, &[b, c, d, a], through),
        (Polygon, &[a, b, c, d], through),
        (Polygon, &[b, c, d, a], None),
        (TriangleFan, &[a, b, c, d], through),
        // A strip's quad runs v0, v1, v3, v2, and splits along v0–v3.
        (QuadStrip, &[a, b, d, c], through),
        (QuadStrip, &[b, c, a, d], None),
    ]);
}

#[test]
fn a_line_loop_closes_and_a_line_strip_does_not() {
    let around = [[-2.0, 0.0, 0.0], [0.0, 9.0, 0.0], [2.0, 0.0, 0.0]];
    check(&[(LineLoop, &around, FLAT), (LineStrip, &around, None)]);
}

#[test]
fn leftover_vertices_are_ignored() {
    let flat_then_deep = |flat, deep| [vec![[0.0; 3]; flat], vec![[0.0, 0.0, 1.0]; deep]].concat();
    check(&[
        (Lines, &flat_then_deep(2, 1), FLAT),
        (Triangles, &flat_then_deep(3, 2), FLAT),
        (Quads, &flat_then_deep(4, 3), FLAT),
        (QuadStrip, &flat_then_deep(4, 1), FLAT),
        (Points, &[], None),
        (LineStrip, &TRIANGLE[..1], None),
        (LineLoop, &TRIANGLE[..1], None),
        (TriangleStrip, &TRIANGLE[..2], None),
        (TriangleFan, &TRIANGLE[..2], None),
        (Polygon, &TRIANGLE[..2], None),
        (QuadStrip, &TRIANGLE, None),
    ]);
}

#[test]
fn the_depth_range_applies_reversed_too() {
    let near_half = [[0.0, 0.0, -1.0], [0.0, 0.0, 0.0]];
    for (near, far, expected) in [(0.25, 0.75, [0.25, 0.5]), (1.0, 0.0, [0.5, 1.0])] {
        let view = view().with_depth_range(near, far).unwrap();
        check_with(|pass| pass.set_view(&view), &[(Lines, &near_half, Some(expected))]);
    }
}

#[test]
fn zero_to_one_clip_depth_moves_the_near_plane_and_the_depths() {
    let view = view().with_clip_depth(ClipDepth::ZeroToOne);
    check_with(
        |pass| pass.set_view(&view),
        &[
            (Triangles, &TRIANGLE, Some([0.0, 0.5])),
            (Points, &[[0.0, 0.0, 0.25]], Some([0.25, 0.25])),
            (Points, &[[0.0, 0.0, -0.25]], None),
        ],
    );
}

#[test]
fn a_model_matrix_may_flatten_or_mirror() {
    on_every_engine(|selector| {
        for (scale, culled, expected) in [
            ([1.0, 1.0, 0.0], Culling::Back, FLAT),
            ([0.0, 1.0, 1.0], Culling::None, MIDDLE),
            ([0.0, 0.0, 0.0], Culling::None, FLAT),
            ([-1.0, 1.0, 1.0], Culling::Front, MIDDLE),
            ([-1.0, 1.0, 1.0], Culling::Back, None),
        ] {
            let hits = select(selector, |pass| {
                pass.set_culling(culled);
                let model = DMat4::from_scale(DVec3::from(scale));
                pass.draw(Geometry::new(Triangles, &TRIANGLE)?, model);
                Ok(())
            })?;
            assert_depths(&hits, expected.as_slice());
        }
        Ok(())
    });
}
