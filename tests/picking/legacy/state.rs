//! The attribute stack, and the queries, against Mesa's own answers.

use glpick::glow::{self, HasContext};
use glpick::legacy::GlError::*;
use glpick::legacy::{
    AttribMask, Capability, Context, Face, ListMode, MAX_ATTRIB_DEPTH, MatrixMode,
};
use glpick::{Mode, Profile, Winding};

use super::passes::*;
use crate::support::contexts::open;
use crate::support::mesa::Mesa;
use crate::support::unit_volume::TRIANGLE;

const CURRENT_COLOR: u32 = 0x0B00;
const LIST_MODE: u32 = 0x0B30;
const LIST_BASE: u32 = 0x0B32;
const LIST_INDEX: u32 = 0x0B33;
const MATRIX_MODE: u32 = 0x0BA0;
const ATTRIB_STACK_DEPTH: u32 = 0x0BB0;
const RENDER_MODE: u32 = 0x0C40;
const NAME_STACK_DEPTH: u32 = 0x0D70;
const SELECTION_BUFFER_SIZE: u32 = 0x0DF4;

/// A change of state, the parameter that shows it, its new value, and the groups that save it.
type Setting = (fn(&mut Context), u32, &'static [f64], &'static [AttribMask]);

const SETTINGS: [Setting; 10] = {
    use AttribMask as A;
    [
        (|gl| gl.enable(Capability::CULL_FACE), glow::CULL_FACE, &[1.0], &[A::POLYGON, A::ENABLE]),
        (|gl| gl.enable(Capability::clip_plane(2)), 0x3002, &[1.0], &[A::TRANSFORM, A::ENABLE]),
        (|gl| gl.enable(Capability::BLEND), glow::BLEND, &[1.0], &[A::COLOR_BUFFER, A::ENABLE]),
        (
            |gl| gl.cull_face(Face::Front),
            glow::CULL_FACE_MODE,
            &[glow::FRONT as f64],
            &[A::POLYGON],
        ),
        (
            |gl| gl.front_face(Winding::Clockwise),
            glow::FRONT_FACE,
            &[glow::CW as f64],
            &[A::POLYGON],
        ),
        (
            |gl| gl.matrix_mode(MatrixMode::Texture),
            MATRIX_MODE,
            &[glow::TEXTURE as f64],
            &[A::TRANSFORM],
        ),
        (|gl| gl.viewport(1, 2, 3, 4), glow::VIEWPORT, &[1.0, 2.0, 3.0, 4.0], &[A::VIEWPORT]),
        (|gl| gl.depth_range(0.5, 2.0), glow::DEPTH_RANGE, &[0.5, 1.0], &[A::VIEWPORT]),
        (|gl| gl.color([0.5, 0.0, 0.0]), CURRENT_COLOR, &[0.5, 0.0, 0.0, 1.0], &[A::CURRENT]),
        (|gl| gl.list_base(9), LIST_BASE, &[9.0], &[A::LIST]),
    ]
};

#[test]
fn a_pop_restores_the_groups_that_were_pushed_and_no_others() {
    everywhere(|gl| {
        for (change, parameter, changed, groups) in SETTINGS {
            let before = get(gl, parameter);
            assert_ne!(before, changed);
            for mask in (0..20).map(|bit| AttribMask(1 << bit)) {
                gl.push_attrib(AttribMask::ALL);
                gl.push_attrib(mask);
                change(gl);
                gl.pop_attrib();
                let expected = if groups.contains(&mask) { &before } else { changed };
                assert_eq!(get(gl, parameter), expected, "{parameter:#x} under {mask:?}");
                gl.pop_attrib();
                assert_eq!(get(gl, parameter), before);
            }
        }
    });
}

#[test]
fn restored_state_applies_to_the_next_draw() {
    everywhere(|gl| {
        gl.clip_plane(0, [0.0, 0.0, 1.0, 0.0]);
        gl.enable(Capability::CLIP_PLANE0);
        let calls = |gl: &mut Context| {
            gl.push_attrib(AttribMask::POLYGON | AttribMask::TRANSFORM | AttribMask::VIEWPORT);
            gl.clip_plane(0, [0.0, 0.0, -1.0, 0.0]);
            gl.depth_range(0.0, 0.5);
            send(gl, Mode::Triangles, &TRIANGLE);
            gl.enable(Capability::CULL_FACE);
            gl.cull_face(Face::Front);
            gl.push_name(1);
            send(gl, Mode::Triangles, &TRIANGLE);
            gl.load_name(2);
            gl.pop_attrib();
            send(gl, Mode::Triangles, &TRIANGLE);
        };
        let expected: [Record; 2] = [(&[], [0.125, 0.25]), (&[2], [0.5, 0.75])];
        assert_selects(gl, calls, &expected);
        let list = compile(gl, calls);
        assert_selects(gl, |gl| gl.call_list(list), &expected);
    });
}

#[test]
fn the_attribute_stack_has_two_ends() {
    let gl = &mut without_gl();
    assert_error(gl, StackUnderflow, Context::pop_attrib);
    (0..MAX_ATTRIB_DEPTH).for_each(|_| gl.push_attrib(AttribMask::ALL));
    assert_error(gl, StackOverflow, |gl| gl.push_attrib(AttribMask::ALL));
    assert_eq!(get(gl, ATTRIB_STACK_DEPTH), [MAX_ATTRIB_DEPTH as f64]);
}

#[test]
fn every_initial_value_is_mesas_and_every_limit_at_least_the_specifications() {
    let gl = &mut without_gl();
    let minimums = [
        (0x0B31, 64),
        (0x0D32, 6),
        (0x0D35, 16),
        (0x0D36, 32),
        (0x0D37, 64),
        (0x0D38, 2),
        (0x0D39, 2),
    ];
    for (limit, least) in minimums {
        assert!(get(gl, limit)[0] >= f64::from(least), "{limit:#x}");
    }
    let is_limit = |parameter| minimums.iter().any(|&(limit, _)| limit == parameter);
    let mut compared = 0;
    Mesa::new(open(Profile::Compatibility)).run(|driver, _| {
        // SAFETY: the context is current.
        unsafe { driver.viewport(0, 0, 100, 100) };
        // The numbers of OpenGL 1.1's state.
        for parameter in (0x0B00..0x0E00).filter(|&parameter| !is_limit(parameter)) {
            let Some(ours) = gl.get(parameter) else { continue };
            let mut theirs = [0.0; 16];
            // SAFETY: the context is current, and none of this state has over sixteen numbers.
            unsafe { driver.get_parameter_f32_slice(parameter, &mut theirs) };
            assert_eq!(*ours, theirs.map(f64::from)[..ours.len()], "{parameter:#x}");
            compared += 1;
        }
    });
    assert!(compared > 50);
}

#[test]
fn queries_follow_selection_and_the_open_list() {
    everywhere(|gl| {
        select(gl, 77, |gl| {
            gl.push_name(1);
            gl.new_list(5, ListMode::Compile);
            gl.push_name(2);
            let parameters =
                [RENDER_MODE, SELECTION_BUFFER_SIZE, NAME_STACK_DEPTH, LIST_INDEX, LIST_MODE];
            assert_eq!(parameters.map(|p| get(gl, p)[0] as u32), [0x1C02, 77, 1, 5, 0x1300]);
            gl.end_list();
        });
        assert_eq!([NAME_STACK_DEPTH, LIST_INDEX].map(|p| get(gl, p)[0]), [0.0; 2]);
        assert!(gl.get(glow::DEPTH_RANGE).unwrap().integers().eq([0, i32::MAX]));
        assert_eq!(gl.get(glow::MAX_TEXTURE_SIZE), None);
    });
}

#[test]
fn a_clip_plane_reads_back_in_eye_space() {
    let gl = &mut without_gl();
    gl.translate(3.0, 0.0, 0.0);
    gl.scale(2.0, 1.0, 1.0);
    gl.clip_plane(1, [1.0, 0.0, 0.0, 0.0]);
    assert_eq!(gl.get_clip_plane(1), Some([0.5, 0.0, 0.0, -1.5]));
}

#[test]
fn bad_arguments_set_their_error_and_change_nothing() {
    let gl = &mut without_gl();
    assert_error(gl, InvalidValue, |gl| gl.viewport(5, 5, -1, 1));
    assert_error(gl, InvalidEnum, |gl| gl.clip_plane(8, [1.0; 4]));
    assert_error(gl, InvalidEnum, |gl| gl.get_clip_plane(8));
    assert_error(gl, InvalidEnum, |gl| gl.enable(Capability(1)));
    assert_error(gl, InvalidEnum, |gl| gl.is_enabled(Capability(1)));
    assert_eq!(gl.get_viewport(), [0, 0, 100, 100]);
}

#[test]
fn what_a_toolkit_sets_in_the_driver_is_the_truth() {
    with_gl(|gl, driver| {
        // SAFETY: the context is current.
        unsafe {
            driver.viewport(0, 0, 400, 200);
            driver.enable(glow::CULL_FACE);
        }
        let calls = |gl: &mut Context| {
            gl.pick_matrix(300.0, 100.0, 2.0, 2.0, gl.get_viewport());
            send(gl, Mode::Points, &[[0.5, 0.0, 0.5]]);
            gl.rect(1.0, -1.0, -1.0, 1.0);
        };
        assert_selects(gl, calls, &[(&[], [0.75; 2])]);
    });
}
