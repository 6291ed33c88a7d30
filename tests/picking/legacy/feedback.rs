//! Feedback mode.

use glpick::Mode;
use glpick::glam::DMat4;
use glpick::legacy::FeedbackType::{Xy, Xyz, XyzColor, XyzColorTexture, XyzwColorTexture};
use glpick::legacy::{Capability, Context, GlError, ListMode, MatrixMode, RenderMode, ShadeModel};

use super::twins::{
    Call, Entry, POLYGONS, Twins, near, random_cut, random_primitive, random_view, sheet,
    transcript,
};
use crate::support::random::Random;

const SQUARE: [[f32; 2]; 4] = [[1.0, 1.0], [5.0, 1.0], [5.0, 5.0], [1.0, 5.0]];

#[test]
fn points_and_lines_match_mesa_in_every_vertex_type() {
    let (mut twins, mut random, mut entries) = (Twins::new(), Random::new(1), 0);
    for kind in [Xy, Xyz, XyzColor, XyzColorTexture, XyzwColorTexture].repeat(20) {
        let mut calls = random_view(&mut random);
        calls.extend(random_cut(&mut random));
        for mode in [Mode::Points, Mode::Lines, Mode::LineStrip, Mode::LineLoop] {
            calls.push(Call::PassThrough(mode.to_gl() as f32));
            calls.extend(random_primitive(&mut random, mode));
        }
        entries += twins.assert_same_feedback(kind, &calls) - 4;
    }
    assert!(entries > 300, "{entries} entries");
}

#[test]
fn clipped_triangles_have_mesas_corners_and_area() {
    let area = |entries: &[Entry]| -> f32 {
        let cross = |Entry { vertices: ring, .. }: &Entry| -> f32 {
            let edges = ring.iter().zip(ring.iter().cycle().skip(1));
            edges.map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum()
        };
        entries.iter().map(cross).sum()
    };
    let covers = |these: &[Entry], those: &[Entry]| {
        let known =
            |corner: &Vec<f32>| these.iter().flat_map(|e| &e.vertices).any(|v| near(v, corner));
        those.iter().flat_map(|entry| &entry.vertices).all(known)
    };
    let (mut twins, mut random, mut entries) = (Twins::new(), Random::new(2), 0);
    for mode in POLYGONS[..3].repeat(100) {
        let mut calls = random_view(&mut random);
        calls.extend(random_cut(&mut random));
        calls.extend(random.one_in(2).then_some(Call::Enable(Capability::CULL_FACE)));
        calls.extend(random_primitive(&mut random, mode));
        let [ours, theirs] = twins.feedback(XyzwColorTexture, &calls);
        assert!(covers(&ours, &theirs) && covers(&theirs, &ours), "{ours:?}\n{theirs:?}");
        assert!((area(&ours) - area(&theirs)).abs() < 0.05, "{ours:?}\n{theirs:?}");
        entries += ours.len();
    }
    assert!(entries > 300, "{entries} entries");
}

#[test]
fn a_polygon_stays_whole_through_clipping() {
    let wide = [[1.0f32, 1.0], [17.0, 1.0], [17.0, 5.0], [1.0, 5.0]];
    for (mode, order) in [
        (Mode::Quads, [0, 1, 2, 3]),
        (Mode::Polygon, [0, 1, 2, 3]),
        (Mode::QuadStrip, [0, 1, 3, 2]),
    ] {
        let told =
            transcript(&mut sheet(), Xy, |gl| gl.draw_arrays(mode, &order.map(|at| wide[at])));
        assert_eq!(told, "Polygon 4 1 1 8 1 8 5 1 5");
    }
}

#[test]
fn a_twisted_quad_loses_only_the_half_that_is_culled() {
    let mut gl = sheet();
    gl.enable(Capability::CULL_FACE);
    let twisted = [[1.0f32, 1.0], [5.0, 1.0], [2.0, 2.0], [1.0, 5.0]];
    let told = transcript(&mut gl, Xy, |gl| gl.draw_arrays(Mode::Quads, &twisted));
    assert_eq!(told, "Polygon 3 1 1 5 1 1 5");
}

#[test]
fn a_polygon_that_only_touches_still_has_three_corners() {
    let touching = [[8.0f32, 4.0], [12.0, 2.0], [12.0, 6.0]];
    let told = transcript(&mut sheet(), Xy, |gl| gl.draw_arrays(Mode::Triangles, &touching));
    assert_eq!(told, "Polygon 3 8 4 8 4 8 4");
}

#[test]
fn the_stipple_resets_at_each_separate_line_and_once_in_a_chain() {
    let told = |mode| transcript(&mut sheet(), Xy, |gl| gl.draw_arrays(mode, &SQUARE));
    assert_eq!(told(Mode::Lines), "LineReset 1 1 5 1 LineReset 5 5 1 5");
    assert_eq!(told(Mode::LineLoop), "LineReset 1 1 5 1 Line 5 1 5 5 Line 5 5 1 5 Line 1 5 1 1");
}

#[test]
fn flat_shading_takes_the_provoking_vertex() {
    let reds = |mode: Mode| {
        let mut gl = sheet();
        gl.shade_model(ShadeModel::Flat);
        transcript(&mut gl, XyzColor, |gl| {
            gl.begin(mode);
            for (red, corner) in [0.0, 0.25, 0.5, 0.75].into_iter().zip(SQUARE) {
                gl.color([red, 0.0, 0.0]);
                gl.vertex(corner);
            }
            gl.end();
        });
        gl.feedback()[2..].chunks_exact(7).take(3).map(|vertex| vertex[3]).collect::<Vec<_>>()
    };
    assert_eq!(reds(Mode::Polygon), [0.0; 3]);
    assert_eq!(reds(Mode::TriangleFan), [0.5; 3]);
    assert_eq!(reds(Mode::Quads), [0.75; 3]);
}

#[test]
fn colours_are_clamped_and_the_texture_matrix_applies() {
    let mut gl = sheet();
    gl.matrix_mode(MatrixMode::Texture);
    gl.load_matrix(DMat4::from_translation([1.0, 2.0, 3.0].into()));
    gl.color([2.0, -1.0, 0.5]);
    gl.tex_coord([0.5, 0.25]);
    let told = transcript(&mut gl, XyzwColorTexture, |gl| {
        gl.draw_arrays(Mode::Points, &[[4.0f32, 2.0, 1.0, 2.0]]);
    });
    assert_eq!(told, "Point 2 1 0.25 2 1 0 0.5 1 1.5 2.25 3 1");
}

#[test]
fn a_face_that_is_not_finite_is_dropped_alone() {
    let mut quads = [SQUARE, SQUARE].concat();
    quads[2][0] = f32::NAN;
    let told = transcript(&mut sheet(), Xy, |gl| gl.draw_arrays(Mode::Quads, &quads));
    assert_eq!(told, "Polygon 4 1 1 5 1 5 5 1 5");
}

#[test]
fn a_full_buffer_keeps_what_fits_and_returns_minus_one() {
    let mut gl = sheet();
    for (size, count) in [(0, -1), (2, -1), (3, 3), (4, 3)] {
        gl.feedback_buffer(size, Xy);
        gl.render_mode(RenderMode::Feedback);
        gl.draw_arrays(Mode::Points, &SQUARE[..1]);
        assert_eq!(gl.render_mode(RenderMode::Render), count);
        assert_eq!(gl.feedback(), &[1793.0, 1.0, 1.0][..size.min(3)]);
    }
}

#[test]
fn misuse_sets_an_error_and_changes_nothing() {
    let mut gl = sheet();
    gl.render_mode(RenderMode::Feedback);
    assert_eq!(gl.get_error(), Some(GlError::InvalidOperation));
    assert_eq!(gl.get_render_mode(), RenderMode::Render);
    gl.pass_through(1.0);
    let told = transcript(&mut gl, Xy, |gl| {
        gl.feedback_buffer(1, Xyz);
        assert_eq!(gl.get_error(), Some(GlError::InvalidOperation));
        gl.begin(Mode::Points);
        gl.pass_through(2.0);
        gl.vertex([1, 2]);
        gl.end();
        assert_eq!(gl.get_error(), Some(GlError::InvalidOperation));
    });
    assert_eq!(told, "Point 1 2");
}

#[test]
fn a_display_list_feeds_back_its_markers_and_colours() {
    let mut gl = sheet();
    gl.new_list(1, ListMode::Compile);
    gl.pass_through(7.0);
    gl.color([0, 1, 0]);
    gl.draw_arrays(Mode::Points, &SQUARE[..1]);
    gl.end_list();
    assert_eq!(
        transcript(&mut gl, XyzColor, |gl| gl.call_list(1)),
        "PassThrough 7 Point 1 1 0.5 0 1 0 1"
    );
}

#[test]
fn generated_coordinates_are_reported_once_asked_for() {
    let mut gl = sheet();
    gl.enable(Capability::LIGHTING);
    gl.enable(Capability::TEXTURE_GEN_S);
    let point = |gl: &mut Context| gl.draw_arrays(Mode::Points, &SQUARE[..1]);
    for (kind, reports) in [(Xyz, 0), (XyzColor, 0), (XyzColorTexture, 1)] {
        transcript(&mut gl, kind, point);
        assert_eq!(gl.unhandled(), &["glTexGen in feedback"][..reports]);
    }
}
