//! What happens at each limit, and just below it.

use glpick::legacy::GlError::*;
use glpick::legacy::{
    AttribMask, Capability, Context, FeedbackType, MAX_LIGHTS, MAX_LIST_CALLS, MAX_LIST_NESTING,
    MAX_SELECTION_WORDS, MAX_SHAPE_CELLS, PolygonMode, Quadric, RenderMode,
};
use glpick::{MAX_CLIP_PLANES, MAX_NAME_DEPTH, Mode};

use super::passes::*;

const BILLION: i32 = 1_000_000_000;

type Calls = fn(&mut Context);

/// Makes lists 2 to 60, each of which runs the one before it twice.
fn double(gl: &mut Context, twice: fn(&mut Context, u32)) {
    (2..=60).for_each(|list| define(gl, list, |gl| twice(gl, list - 1)));
}

fn call_twice(gl: &mut Context, list: u32) {
    gl.call_list(list);
    gl.call_list(list);
}

#[test]
fn calls_past_the_nesting_limit_are_ignored_and_reported() {
    everywhere(|gl| {
        define(gl, 1, |gl| {
            named_hit(1)(gl);
            gl.call_list(1);
        });
        assert_selects(gl, |gl| gl.call_list(1), &[(&[1][..], FLAT); MAX_LIST_NESTING]);
        assert_eq!(gl.unhandled(), ["display lists nested more than 64 deep"]);
    });
}

#[test]
fn a_nest_that_doubles_is_run_while_small_and_refused_untouched_when_vast() {
    let ways: [fn(&mut Context, u32); 4] = [
        call_twice,
        |gl, list| gl.call_lists([list; 2]),
        |gl, list| {
            gl.list_base(list);
            gl.call_lists([0; 2]);
        },
        |gl, list| {
            gl.push_attrib(AttribMask::LIST);
            gl.pop_attrib();
            gl.call_lists([list; 2]);
        },
    ];
    for twice in ways {
        let gl = &mut without_gl();
        double(gl, twice);
        define(gl, 1, |gl| {
            named_hit(1)(gl);
            gl.color([0.0; 3]);
        });
        assert_refused(gl, MAX_LIST_CALLS, |gl| gl.call_list(60));
        assert_error(gl, OutOfMemory, |gl| gl.call_list(60));
        assert_eq!(get(gl, 0x0B00), [1.0; 4], "no leaf has set the colour");
        assert_selects(gl, |gl| gl.call_list(11), &[(&[1][..], FLAT); 1024]);
    }
}

#[test]
fn a_list_that_calls_itself_twice_is_refused() {
    let gl = &mut without_gl();
    define(gl, 1, |gl| call_twice(gl, 1));
    assert_refused(gl, MAX_LIST_CALLS, |gl| gl.call_list(1));
}

/// With the base of 1 that it asks for, the list would call itself twice.
#[test]
fn a_list_base_that_is_ignored_between_begin_and_end_makes_no_nest() {
    let gl = &mut without_gl();
    let rebase = |gl: &mut Context| {
        gl.list_base(1);
        gl.call_lists([0; 2]);
    };
    define(gl, 2, |gl| gl.begin(Mode::Points));
    let openings: [Calls; 2] = [|gl| gl.begin(Mode::Points), |gl| gl.call_list(2)];
    for open in openings {
        for in_list in [true, false] {
            define(gl, 1, |gl| {
                if in_list {
                    open(gl);
                }
                rebase(gl);
            });
            assert_error(gl, InvalidOperation, |gl| {
                if !in_list {
                    open(gl);
                }
                gl.call_list(1);
                gl.end();
            });
            assert_eq!(gl.unhandled().len(), 0);
        }
    }
}

/// Makes list 21 run list 1 about a million times. The mesh that it starts with counts for nearly all
/// that a list may, and costs nothing, since no map is on.
fn nearly_at_the_limit(leaf: Calls) -> Context {
    let mut gl = without_gl();
    define(&mut gl, 1, leaf);
    double(&mut gl, call_twice);
    define(&mut gl, 100, |gl| {
        (0..60).for_each(|_| gl.eval_mesh1(PolygonMode::Line, 1, 1 << 20));
        gl.call_list(21);
    });
    gl
}

#[test]
fn a_nest_is_measured_by_the_work_that_its_leaves_take() {
    let leaves: [Calls; 4] = [
        |gl| gl.solid_sphere(0.5, 100, 100),
        |gl| gl.draw_elements(Mode::Points, &[[0.0f32; 3]], &[0u8; 10_000]),
        |gl| {
            for name in 0..1000 {
                gl.push_name(name);
                gl.pop_name();
            }
        },
        |gl| gl.eval_mesh2(PolygonMode::Fill, 0, 30, 0, 30),
    ];
    for leaf in leaves {
        assert_refused(&mut nearly_at_the_limit(leaf), MAX_LIST_CALLS, |gl| gl.call_list(100));
    }
}

#[test]
fn geometry_that_a_pick_skips_does_not_count_against_the_limit() {
    let gl = &mut without_gl();
    define(gl, 1, |gl| {
        for name in 0..100_000 {
            gl.load_name(name);
            gl.draw_arrays(
                Mode::Triangles,
                &[[-0.5f32, 0.0, 0.0], [0.5, 0.0, 0.0], [0.0, 0.5, 0.0]],
            );
        }
    });
    define(gl, 2, |gl| {
        gl.push_name(0);
        for _ in 0..15_000 {
            gl.translate(2.0, 0.0, 0.0);
            gl.call_list(1);
        }
        gl.load_identity();
        gl.pop_name();
        named_hit(7)(gl);
    });
    assert_selects(gl, |gl| gl.call_list(2), &[(&[7], FLAT)]);
}

/// Counting ahead does not follow a base that a pop brings back. The leaf counts for much and costs nothing, since
/// no map is on.
#[test]
fn a_nest_that_cannot_be_foreseen_is_stopped_as_it_runs_and_leaves_its_stacks_even() {
    let gl = &mut without_gl();
    define(gl, 1, |gl| gl.eval_mesh1(PolygonMode::Line, 0, 100_000));
    double(gl, |gl, list| {
        gl.push_attrib(AttribMask::LIST);
        gl.list_base(100);
        gl.pop_attrib();
        gl.push_matrix();
        gl.call_lists([list; 2]);
        gl.pop_matrix();
    });
    assert_refused(gl, MAX_LIST_CALLS, |gl| gl.call_list(60));
    assert_error(gl, StackUnderflow, Context::pop_matrix);
}

#[test]
fn records_that_outgrow_the_limit_fail_their_selection() {
    let gl = &mut without_gl();
    define(gl, 1, named_hit(1));
    double(gl, call_twice);
    assert_refused(gl, MAX_SELECTION_WORDS, |gl| {
        (1..MAX_NAME_DEPTH).for_each(|_| gl.push_name(0));
        gl.call_list(18);
    });
}

#[test]
fn a_shape_of_a_billion_slices_is_clamped_as_in_glu() {
    let (gl, quadric) = (&mut without_gl(), Quadric::default());
    let sphere = |gl: &mut Context| gl.sphere(&quadric, 0.5, BILLION, BILLION);
    let list = compile(gl, sphere);
    assert_selects(gl, sphere, &[(&[], MIDDLE)]);
    assert_selects(gl, |gl| gl.call_list(list), &[(&[], MIDDLE)]);
    assert_eq!(gl.unhandled().len(), 0);
}

#[test]
fn a_shape_of_too_many_cells_is_refused_whenever_it_is_drawn() {
    let shapes: [Calls; 6] = [
        |gl| gl.cylinder(&Quadric::default(), 1.0, 1.0, 1.0, 3, BILLION),
        |gl| gl.disk(&Quadric::default(), 0.0, 1.0, BILLION, BILLION),
        |gl| gl.solid_sphere(1.0, BILLION, 2),
        |gl| gl.wire_sphere(1.0, 2048, 2049),
        |gl| gl.wire_cone(1.0, 1.0, 1, BILLION),
        |gl| gl.solid_torus(1.0, 1.0, i32::MAX, i32::MAX),
    ];
    for shape in shapes {
        let gl = &mut without_gl();
        assert_refused(gl, MAX_SHAPE_CELLS, shape);
        assert_error(gl, OutOfMemory, |gl| define(gl, 1, shape));
        assert_refused(gl, MAX_SHAPE_CELLS, |gl| gl.call_list(1));
    }
}

#[test]
fn feedback_that_lacks_refused_drawing_gives_nothing() {
    let gl = &mut without_gl();
    gl.feedback_buffer(usize::MAX, FeedbackType::Xy);
    gl.render_mode(RenderMode::Feedback);
    gl.pass_through(1.0);
    assert_error(gl, OutOfMemory, |gl| gl.solid_sphere(1.0, BILLION, BILLION));
    assert_eq!((gl.render_mode(RenderMode::Feedback), gl.feedback().len()), (0, 0));
    gl.pass_through(2.0);
    assert_eq!((gl.render_mode(RenderMode::Render), gl.feedback()[1]), (2, 2.0));
}

#[test]
fn a_select_buffer_of_any_size_costs_only_what_is_written() {
    let gl = &mut without_gl();
    assert_eq!((select(gl, usize::MAX, named_hit(7)), gl.selection().len()), (1, 4));
}

#[test]
fn every_list_name_can_be_generated_at_once() {
    let gl = &mut without_gl();
    assert_eq!(gl.gen_lists(u32::MAX), 1);
    assert_error(gl, OutOfMemory, |gl| assert_eq!(gl.gen_lists(1), 0));
    gl.delete_lists(1000, 5);
    assert_error(gl, OutOfMemory, |gl| assert_eq!(gl.gen_lists(6), 0));
    assert_eq!(gl.gen_lists(5), 1000);
    assert!(gl.is_list(u32::MAX));
}

/// Any step that looked at every list would make this take hours.
#[test]
fn many_lists_are_made_run_and_deleted_one_by_one() {
    let gl = &mut without_gl();
    define(gl, u32::MAX, |_| ());
    let lists: Vec<u32> = (0..200_000).map(|name| compile(gl, named_hit(name))).collect();
    let run_and_delete = |gl: &mut Context| {
        for &list in &lists {
            gl.call_list(list);
            gl.delete_lists(list, 1);
        }
    };
    assert_eq!(select(gl, usize::MAX, run_and_delete), 200_000);
    assert!(gl.hits().unwrap().iter().zip(0..).all(|(hit, name)| hit.names == [name]));
}

#[test]
fn a_clip_plane_or_a_light_past_the_last_is_an_invalid_enum() {
    let gl = &mut without_gl();
    for number in [MAX_CLIP_PLANES.max(MAX_LIGHTS), 0x1000, usize::MAX] {
        assert_error(gl, InvalidEnum, |gl| gl.clip_plane(number, [0.0; 4]));
        assert_error(gl, InvalidEnum, |gl| gl.enable(Capability::clip_plane(number)));
        assert_error(gl, InvalidEnum, |gl| gl.enable(Capability::light(number)));
    }
}
