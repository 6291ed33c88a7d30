//! The matrix stacks, and GLU's matrices. glam's constructors are the independent calculation.

use glpick::Mode;
use glpick::glam::dcamera::rh::proj::opengl;
use glpick::glam::dcamera::rh::view::look_at_mat4;
use glpick::glam::{DMat4, DVec3, dvec3};
use glpick::legacy::GlError::*;
use glpick::legacy::MatrixMode::{Modelview, Projection, Texture};
use glpick::legacy::{Context, MAX_MATRIX_DEPTH, project, unproject};

use super::passes::*;

const VIEWPORT: [i32; 4] = [10, 20, 200, 100];

/// Fails unless `call` multiplies the current matrix by `factor`, on the right.
#[track_caller]
fn assert_multiplies(call: impl FnOnce(&mut Context), factor: DMat4) {
    let start = DMat4::from_cols_array(&std::array::from_fn(|n| (n * n % 7) as f64 - 2.5));
    let gl = &mut without_gl();
    gl.load_matrix(start);
    call(gl);
    assert!(
        gl.get_matrix(Modelview).abs_diff_eq(start * factor, 1e-11),
        "{}",
        gl.get_matrix(Modelview)
    );
    assert_eq!(gl.get_error(), None);
}

#[test]
fn each_matrix_call_multiplies_on_the_right() {
    let v = dvec3(1.0, -2.0, 3.0);
    assert_multiplies(|gl| gl.translate(v.x, v.y, v.z), DMat4::from_translation(v));
    assert_multiplies(|gl| gl.scale(v.x, v.y, v.z), DMat4::from_scale(v));
    let turn = DMat4::from_axis_angle(v.normalize(), 40f64.to_radians());
    assert_multiplies(|gl| gl.rotate(40.0, v.x, v.y, v.z), turn);
    assert_multiplies(|gl| gl.mult_matrix(turn), turn);
    let frustum = opengl::frustum(-1.0, 2.0, -3.0, 5.0, 2.0, 9.0);
    assert_multiplies(|gl| gl.frustum(-1.0, 2.0, -3.0, 5.0, 2.0, 9.0), frustum);
    let ortho = |near, far| opengl::orthographic(-1.0, 2.0, -3.0, 5.0, near, far);
    assert_multiplies(|gl| gl.ortho(-1.0, 2.0, -3.0, 5.0, 2.0, 9.0), ortho(2.0, 9.0));
    assert_multiplies(|gl| gl.ortho_2d(-1.0, 2.0, -3.0, 5.0), ortho(-1.0, 1.0));
    let perspective = opengl::perspective(50f64.to_radians(), 1.5, 2.0, 9.0);
    assert_multiplies(|gl| gl.perspective(50.0, 1.5, 2.0, 9.0), perspective);
    let look = look_at_mat4(v, DVec3::ONE, DVec3::Y);
    assert_multiplies(|gl| gl.look_at(v, [1.0; 3], [0.0, 5.0, 0.0]), look);
}

#[test]
fn a_pick_matrix_stretches_its_rectangle_over_the_viewport() {
    // The centre is at (0.5, −0.5) of the viewport, and the size a fiftieth by a tenth of it.
    let expected =
        DMat4::from_scale(dvec3(50.0, 10.0, 1.0)) * DMat4::from_translation(dvec3(-0.5, 0.5, 0.0));
    assert_multiplies(|gl| gl.pick_matrix(160.0, 45.0, 4.0, 10.0, VIEWPORT), expected);
}

#[test]
fn glu_ignores_arguments_that_make_no_matrix() {
    for (width, height) in [(0.0, 1.0), (1.0, 0.0), (-1.0, -1.0)] {
        assert_multiplies(|gl| gl.pick_matrix(1.0, 1.0, width, height, VIEWPORT), DMat4::IDENTITY);
    }
    for [degrees, aspect, far] in [[0.0, 1.0, 2.0], [50.0, 0.0, 2.0], [50.0, 1.0, 1.0]] {
        assert_multiplies(|gl| gl.perspective(degrees, aspect, 1.0, far), DMat4::IDENTITY);
    }
}

#[test]
fn opengl_refuses_arguments_that_make_no_matrix() {
    let gl = &mut without_gl();
    assert_error(gl, InvalidValue, |gl| gl.frustum(-1.0, 1.0, -1.0, 1.0, 0.0, 1.0));
    assert_error(gl, InvalidValue, |gl| gl.frustum(1.0, 1.0, -1.0, 1.0, 1.0, 2.0));
    assert_error(gl, InvalidValue, |gl| gl.ortho(-1.0, 1.0, -1.0, 1.0, 2.0, 2.0));
    assert_eq!(gl.get_matrix(Modelview), DMat4::IDENTITY);
}

#[test]
fn each_mode_has_its_own_stack_with_two_ends() {
    let gl = &mut without_gl();
    let moved = |x: usize| DMat4::from_translation(DVec3::X * x as f64);
    for (mode, matrix, depth) in
        [(Modelview, 0x0BA6, 0x0BA3), (Projection, 0x0BA7, 0x0BA4), (Texture, 0x0BA8, 0x0BA5)]
    {
        gl.matrix_mode(mode);
        assert_error(gl, StackUnderflow, Context::pop_matrix);
        for _ in 1..MAX_MATRIX_DEPTH {
            gl.push_matrix();
            gl.translate(1.0, 0.0, 0.0);
        }
        assert_error(gl, StackOverflow, Context::push_matrix);
        gl.pop_matrix();
        assert_eq!(get(gl, depth), [MAX_MATRIX_DEPTH as f64 - 1.0]);
        assert_eq!(get(gl, matrix), moved(MAX_MATRIX_DEPTH - 2).to_cols_array());
    }
}

#[test]
fn each_draw_is_placed_by_the_matrices_of_its_moment() {
    everywhere(|gl| {
        let calls = |gl: &mut Context| {
            for mode in [Modelview, Projection, Texture] {
                gl.matrix_mode(mode);
                gl.push_matrix();
                gl.translate(0.0, 0.0, 0.5);
                hit_at(gl, 0.5);
                gl.pop_matrix();
                hit_at(gl, 0.25);
                gl.init_names();
            }
        };
        assert_selects(gl, calls, &[(&[], MIDDLE), (&[], MIDDLE), (&[], [0.25, 0.5])]);
    });
}

#[test]
fn a_matrix_that_is_not_finite_drops_only_its_own_draws() {
    everywhere(|gl| {
        for mode in [Modelview, Projection] {
            gl.matrix_mode(mode);
            let calls = |gl: &mut Context| {
                gl.translate(f64::NAN, 0.0, 0.0);
                gl.draw_arrays(Mode::Points, &[[0.0, 0.0, 1.0]]);
                hit_at(gl, 0.0);
                gl.load_identity();
                hit_at(gl, 0.5);
            };
            assert_selects(gl, calls, &[(&[], FLAT)]);
        }
    });
}

#[test]
fn project_and_unproject_are_inverses_and_fail_where_there_is_no_answer() {
    let modelview = DMat4::from_translation(DVec3::NEG_Z * 2.0);
    let projection = opengl::frustum(-1.0, 1.0, -1.0, 1.0, 1.0, 3.0);
    let (point, window) = (dvec3(1.0, -1.0, 0.0), dvec3(160.0, 45.0, 0.75));
    assert!(project(point, modelview, projection, VIEWPORT).unwrap().abs_diff_eq(window, 1e-12));
    assert!(unproject(window, modelview, projection, VIEWPORT).unwrap().abs_diff_eq(point, 1e-12));

    assert_eq!(project([0.0, 0.0, 2.0], modelview, projection, VIEWPORT), None);
    assert_eq!(unproject(window, DMat4::ZERO, projection, VIEWPORT), None);
    assert_eq!(unproject(window, modelview, projection, [0; 4]), None);
}
