//! Old pick code, answered with only what can be seen.

use glpick::legacy::MatrixMode::{Modelview, Projection};
use glpick::legacy::{Capability, Context, Face};

use super::passes::*;
use crate::support::unit_volume::names;

/// Picks 10 pixels about `x`. Name 1 is a wall, and name 2 hides the left half of it.
fn pick(gl: &mut Context, x: f64) -> Vec<Vec<u32>> {
    select(gl, 64, |gl| {
        gl.matrix_mode(Projection);
        gl.load_identity();
        gl.pick_matrix(x, 50.0, 10.0, 10.0, gl.get_viewport());
        gl.frustum(-1.0, 1.0, -1.0, 1.0, 1.0, 3.0);
        gl.matrix_mode(Modelview);
        gl.push_name(9);
        gl.push_name(0);
        for (name, right, distance) in [(1, 9.0, 2.0), (2, 0.0, 1.5)] {
            gl.load_name(name);
            gl.push_matrix();
            gl.translate(0.0, 0.0, -distance);
            let card = compile(gl, |gl| gl.rect(-9.0, -9.0, right, 9.0));
            gl.call_list(card);
            gl.pop_matrix();
        }
    });
    names(gl.hits().unwrap())
}

#[test]
fn what_is_hidden_is_left_out_until_the_switch_is_off_again() {
    with_gl(|gl, _| {
        gl.set_visible_only(true).unwrap();
        assert_eq!(pick(gl, 25.0), [[9, 2]]);
        assert_eq!(pick(gl, 75.0), [[9, 1]]);
        assert_eq!(pick(gl, 47.0), [[9, 1], [9, 2]]);
        let [.., least, greatest, _, _] = *gl.selection() else { panic!("no record") };
        assert!([least, greatest].iter().all(|depth| depth.abs_diff(1 << 31) < 1024));

        gl.set_visible_only(false).unwrap();
        assert_eq!(pick(gl, 25.0), [[9, 1], [9, 2]]);
    });
}

#[test]
fn what_is_cut_away_or_culled_hides_nothing() {
    with_gl(|gl, _| {
        gl.set_visible_only(true).unwrap();
        gl.clip_plane(0, [0.0, 0.0, -1.0, -1.75]);
        gl.enable(Capability::CLIP_PLANE0);
        assert_eq!(pick(gl, 25.0), [[9, 1]]);
        gl.enable(Capability::CULL_FACE);
        assert_eq!(pick(gl, 25.0), [[9, 1]]);
        gl.cull_face(Face::Front);
        assert_eq!(pick(gl, 25.0).len(), 0);
    });
}

#[test]
fn a_reversed_depth_range_leaves_the_nearer_object_in_front() {
    with_gl(|gl, _| {
        gl.set_visible_only(true).unwrap();
        gl.depth_range(1.0, 0.0);
        assert_eq!(pick(gl, 25.0), [[9, 2]]);
    });
}

#[test]
fn visible_only_picking_is_refused_with_no_gl() {
    let gl = &mut without_gl();
    assert_eq!(
        gl.set_visible_only(true),
        Err(glpick::Error::Unsupported("visible-only picking with no GL"))
    );
    assert_eq!(pick(gl, 25.0), [[9, 1], [9, 2]]);
}
