//! The words of the select buffer, and the calls that write them.

use glpick::legacy::GlError::*;
use glpick::legacy::{Context, RenderMode};
use glpick::{Engine, Error, MAX_NAME_DEPTH, Mode, Profile};

use super::passes::*;
use crate::support::contexts::open;

const TWO_RECORDS: [u32; 9] = [2, 0, u32::MAX, 7, 8, 1, u32::MAX, u32::MAX, 7];

fn two_records(gl: &mut Context) {
    gl.push_name(7);
    gl.push_name(8);
    hit_at(gl, 1.0);
    hit_at(gl, 0.0);
    gl.pop_name();
    hit_at(gl, 1.0);
}

#[test]
fn a_record_is_the_count_the_depths_and_the_names_and_no_word_follows_the_last() {
    everywhere(|gl| {
        for capacity in [9, 10, usize::MAX] {
            assert_eq!(select(gl, capacity, two_records), 2);
            assert_eq!(gl.selection(), TWO_RECORDS);
        }
    });
}

#[test]
fn an_overflow_writes_the_words_that_fit_and_keeps_every_hit() {
    everywhere(|gl| {
        for capacity in 0..9 {
            assert_eq!(select(gl, capacity, two_records), -1);
            assert_eq!(gl.selection(), &TWO_RECORDS[..capacity]);
            assert_eq!(gl.hits().unwrap().words_needed(), 9);
            assert!(gl.hits().unwrap().words().eq(TWO_RECORDS));
        }
        assert_eq!(select(gl, 0, |_| ()), 0);
    });
}

#[test]
fn every_name_call_after_a_hit_writes_a_record_in_draw_order() {
    let name_calls: [fn(&mut Context); 5] = [
        |gl| gl.push_name(u32::MAX),
        |gl| gl.load_name(u32::MAX),
        |gl| gl.push_name(0),
        Context::pop_name,
        Context::init_names,
    ];
    let stacks: [&[u32]; 6] = [&[], &[u32::MAX], &[u32::MAX], &[u32::MAX, 0], &[u32::MAX], &[]];
    let depths = [0.5, 0.75, 0.25, 1.0, 0.0, 0.5];
    let expected = Vec::from_iter(stacks.into_iter().zip(depths.map(|z| [f64::from(z); 2])));
    everywhere(|gl| {
        let calls = |gl: &mut Context| {
            for (call, depth) in name_calls.into_iter().zip(depths) {
                hit_at(gl, depth);
                call(gl);
            }
            hit_at(gl, depths[5]);
        };
        assert_selects(gl, calls, &expected);
        let list = compile(gl, calls);
        assert_selects(gl, |gl| gl.call_list(list), &expected);
        assert_selects(gl, |gl| name_calls.into_iter().for_each(|call| call(gl)), &[]);
    });
}

#[test]
fn a_depth_is_scaled_to_the_greatest_word_and_rounded_to_nearest() {
    everywhere(|gl| {
        select(gl, 3, |gl| [0.25, 0.75].into_iter().for_each(|depth| hit_at(gl, depth)));
        // 1,073,741,823.75 and 3,221,225,471.25.
        assert_eq!(gl.selection(), [0, 1_073_741_824, 3_221_225_471]);
    });
}

#[test]
fn a_million_named_points_give_a_million_records() {
    let mut gl = without_gl();
    let count = select(&mut gl, 4_000_000, |gl| {
        gl.push_name(0);
        for name in 0..1_000_000 {
            gl.load_name(name);
            hit_at(gl, 0.0);
        }
    });
    assert_eq!(count, 1_000_000);
    assert!(gl.selection().iter().copied().eq((0..1_000_000).flat_map(|name| [1, 0, 0, name])));
}

#[test]
fn name_calls_outside_selection_are_ignored() {
    everywhere(|gl| {
        gl.pop_name();
        gl.load_name(1);
        gl.push_name(2);
        assert_selects(gl, |gl| hit_at(gl, 0.5), &[(&[], FLAT)]);
    });
}

#[test]
fn a_name_call_that_the_stack_refuses_writes_no_record() {
    let full = Vec::from_iter(0..MAX_NAME_DEPTH as u32);
    assert!(full.len() >= 64);
    everywhere(|gl| {
        let calls = |gl: &mut Context| {
            hit_at(gl, 0.25);
            assert_error(gl, StackUnderflow, Context::pop_name);
            assert_error(gl, InvalidOperation, |gl| gl.load_name(1));
            hit_at(gl, 0.75);
            full.iter().for_each(|&name| gl.push_name(name));
            hit_at(gl, 0.25);
            assert_error(gl, StackOverflow, |gl| gl.push_name(1));
            hit_at(gl, 0.75);
        };
        assert_selects(gl, calls, &[(&[], MIDDLE), (&full, MIDDLE)]);
    });
}

#[test]
fn calls_that_do_not_belong_between_begin_and_end_are_refused_there() {
    let misplaced: [fn(&mut Context); 12] = [
        Context::init_names,
        Context::pop_name,
        |gl| gl.push_name(2),
        |gl| gl.load_name(2),
        |gl| assert_eq!(gl.render_mode(RenderMode::Render), 0),
        |gl| gl.begin(Mode::Points),
        |gl| gl.translate(9.0, 0.0, 0.0),
        |gl| gl.depth_range(0.0, 0.0),
        |gl| gl.rect(0.0, 0.0, 1.0, 1.0),
        |gl| gl.draw_arrays(Mode::Points, &[[0.0f32, 0.0, 1.0]]),
        |gl| assert_eq!(gl.gen_lists(1), 0),
        |gl| assert_eq!(gl.get_error(), None),
    ];
    everywhere(|gl| {
        for call in misplaced {
            let calls = |gl: &mut Context| {
                gl.push_name(1);
                gl.begin(Mode::Lines);
                gl.vertex([0.0, 0.0, -0.5]);
                call(gl);
                gl.vertex([0.0, 0.0, 0.5]);
                gl.end();
                assert_eq!(gl.get_error(), Some(InvalidOperation));
                assert_error(gl, InvalidOperation, Context::end);
            };
            assert_selects(gl, calls, &[(&[1], MIDDLE)]);
        }
    });
}

#[test]
fn selection_needs_a_buffer_which_cannot_change_meanwhile() {
    everywhere(|gl| {
        assert_error(gl, InvalidOperation, |gl| gl.render_mode(RenderMode::Select));
        assert_eq!(gl.get_render_mode(), RenderMode::Render);
        let count = select(gl, 9, |gl| {
            assert_error(gl, InvalidOperation, |gl| gl.select_buffer(1));
            assert_eq!(
                gl.set_engine(Engine::Cpu),
                Err(glpick::Error::Unsupported("changing the picker while selecting"))
            );
            two_records(gl);
            assert_error(gl, InvalidOperation, |gl| gl.render_mode(RenderMode::Feedback));
        });
        assert_eq!((count, gl.selection()), (2, &TWO_RECORDS[..]));
    });
}

#[test]
fn selecting_while_selecting_returns_the_count_and_starts_afresh() {
    everywhere(|gl| {
        let calls = |gl: &mut Context| {
            two_records(gl);
            assert_eq!(gl.render_mode(RenderMode::Select), 2);
            assert_eq!(gl.selection(), TWO_RECORDS);
            hit_at(gl, 0.5);
        };
        assert_selects(gl, calls, &[(&[], FLAT)]);
        assert_eq!(gl.render_mode(RenderMode::Render), 0);
    });
}

#[test]
fn the_first_error_is_kept_until_it_is_read() {
    everywhere(|gl| {
        gl.pop_matrix();
        gl.end();
        assert_eq!([gl.get_error(), gl.get_error()], [Some(StackUnderflow), None]);
    });
}

#[test]
fn a_pick_with_no_current_context_is_an_error_until_it_is_current_again() {
    let context = open(Profile::Core);
    let mut gl = Context::new(Some(context.gl())).unwrap();
    gl.set_engine(Engine::Gpu).unwrap();

    drop(open(Profile::Core));
    assert_error(&mut gl, InvalidOperation, |gl| assert_eq!(select(gl, 9, two_records), 0));
    assert_eq!(gl.hits().err(), Some(&Error::NoContext));
    assert_eq!(gl.selection().len(), 0);

    context.make_current().unwrap();
    assert_eq!(select(&mut gl, 9, two_records), 2);
}
