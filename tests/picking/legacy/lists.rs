//! Display lists.

use glpick::Mode;
use glpick::legacy::GlError::*;
use glpick::legacy::{Context, ListMode, RenderMode};

use super::passes::*;
use crate::support::unit_volume::TRIANGLE;

const CURRENT_COLOR: u32 = 0x0B00;

#[test]
fn a_nested_list_is_looked_up_when_it_is_called() {
    everywhere(|gl| {
        define(gl, 1, |gl| {
            gl.push_name(10);
            gl.call_list(2);
            gl.pop_name();
        });
        assert_selects(gl, |gl| gl.call_list(1), &[]);
        for name in [20, 21] {
            define(gl, 2, named_hit(name));
            assert_selects(gl, |gl| gl.call_list(1), &[(&[10, name], FLAT)]);
        }
        gl.delete_lists(2, 1);
        assert_selects(gl, |gl| gl.call_list(1), &[]);
    });
}

#[test]
fn a_list_made_while_selecting_runs_at_once_only_if_its_mode_says_so() {
    everywhere(|gl| {
        for (mode, runs) in [(ListMode::Compile, 0), (ListMode::CompileAndExecute, 1)] {
            let inner = compile(gl, named_hit(2));
            let make = |gl: &mut Context| {
                gl.new_list(99, mode);
                named_hit(1)(gl);
                gl.call_list(inner);
                gl.draw_arrays(Mode::Triangles, &TRIANGLE);
                gl.init_names();
                gl.end_list();
            };
            let records: [Record; 3] = [(&[1], FLAT), (&[2], FLAT), (&[], MIDDLE)];
            assert_selects(gl, make, &records.repeat(runs));
            assert_selects(gl, |gl| gl.call_list(99), &records);
        }
    });
}

#[test]
fn a_list_keeps_its_old_contents_until_its_redefinition_ends() {
    everywhere(|gl| {
        define(gl, 1, named_hit(7));
        let redefine = |gl: &mut Context| {
            gl.new_list(1, ListMode::CompileAndExecute);
            gl.call_list(1);
            gl.end_list();
        };
        assert_selects(gl, redefine, &[(&[7], FLAT)]);
        assert_selects(gl, |gl| gl.call_list(1), &[]);
    });
}

#[test]
fn render_mode_and_select_buffer_run_at_once_and_are_not_compiled() {
    everywhere(|gl| {
        let list = compile(gl, |gl| {
            gl.select_buffer(4);
            gl.render_mode(RenderMode::Select);
            named_hit(1)(gl);
        });
        gl.call_list(list);
        assert_eq!((gl.render_mode(RenderMode::Render), gl.selection()[3]), (1, 1));
        gl.call_list(list);
        assert_eq!(gl.get_render_mode(), RenderMode::Render);
    });
}

#[test]
fn call_lists_adds_the_base_that_is_current_when_it_runs() {
    everywhere(|gl| {
        (1..=4).for_each(|list| define(gl, list, named_hit(list)));
        let text = compile(gl, |gl| gl.call_lists([1, -1i32 as u32, 500]));
        gl.list_base(2);
        assert_selects(gl, |gl| gl.call_list(text), &[(&[3], FLAT), (&[1], FLAT)]);
        let rebase = compile(gl, |gl| gl.list_base(3));
        assert_selects(gl, |gl| gl.call_lists([0]), &[(&[2], FLAT)]);
        gl.call_list(rebase);
        assert_selects(gl, |gl| gl.call_list(text), &[(&[4], FLAT), (&[2], FLAT)]);
    });
}

#[test]
fn a_primitive_may_be_split_among_lists_at_any_call() {
    let calls: [fn(&mut Context); 8] = [
        |gl| gl.push_name(1),
        |gl| gl.begin(Mode::Triangles),
        |gl| gl.vertex(TRIANGLE[0]),
        |gl| gl.normal([1.0, 0.0, 0.0]),
        |gl| gl.vertex(TRIANGLE[1]),
        |gl| gl.vertex(TRIANGLE[2]),
        Context::end,
        |gl| named_hit(2)(gl),
    ];
    let make = |gl: &mut Context, part: &[fn(&mut Context)]| part.iter().for_each(|call| call(gl));
    everywhere(|gl| {
        for end in 0..=calls.len() {
            for start in 0..=end {
                let (before, after) = (&calls[..start], &calls[end..]);
                let middle = compile(gl, |gl| make(gl, &calls[start..end]));
                let around = |gl: &mut Context| {
                    make(gl, before);
                    gl.call_list(middle);
                    make(gl, after);
                };
                let whole = compile(gl, around);
                let expected: [Record; 2] = [(&[1], MIDDLE), (&[1, 2], FLAT)];
                assert_selects(gl, around, &expected);
                assert_selects(gl, |gl| gl.call_list(whole), &expected);
            }
        }
    });
}

#[test]
fn leftover_vertices_in_a_list_do_not_join_the_next_primitive() {
    everywhere(|gl| {
        let list = compile(gl, |gl| {
            send(gl, Mode::Triangles, &[[0.0, 0.0, -1.0]]);
            send(gl, Mode::Triangles, &TRIANGLE);
        });
        assert_selects(gl, |gl| gl.call_list(list), &[(&[], MIDDLE)]);
    });
}

#[test]
fn a_long_list_keeps_its_names_right_through_the_parts_that_miss() {
    everywhere(|gl| {
        let row = compile(gl, |gl| {
            for name in 0..1000 {
                gl.load_name(name);
                send(gl, Mode::Points, &[[4.0 * name as f32, 0.0, 0.0]]);
            }
        });
        for name in [0, 127, 128, 500, 999, 5000] {
            let calls = |gl: &mut Context| {
                gl.push_name(u32::MAX);
                gl.translate(-4.0 * f64::from(name), 0.0, 0.0);
                gl.call_list(row);
                gl.load_identity();
                named_hit(7)(gl);
            };
            let expected: [Record; 2] = [(&[name], FLAT), (&[999, 7], FLAT)];
            assert_selects(gl, calls, &expected[usize::from(name > 999)..]);
        }
    });
}

#[test]
fn a_list_that_misses_still_leaves_its_names_and_colour_and_raises_its_errors() {
    everywhere(|gl| {
        let aside = |gl: &mut Context| send(gl, Mode::Points, &[[9.0, 0.0, 0.0]]);
        let loads = compile(gl, |gl| {
            gl.load_name(1);
            gl.color([0.0, 0.5, 0.0]);
            aside(gl);
            gl.load_name(2);
        });
        let pushes = compile(gl, |gl| {
            gl.push_name(3);
            aside(gl);
            gl.push_name(4);
        });
        let plain = compile(gl, aside);
        let calls = |gl: &mut Context| {
            assert_error(gl, InvalidOperation, |gl| gl.call_list(loads));
            assert_error(gl, InvalidOperation, |gl| {
                gl.begin(Mode::Points);
                gl.call_list(plain);
                gl.end();
            });
            gl.push_name(0);
            gl.color([1.0, 0.0, 0.0]);
            gl.call_lists([loads, pushes, plain]);
            hit_at(gl, 0.5);
        };
        assert_selects(gl, calls, &[(&[2, 3, 4], FLAT)]);
        assert_eq!(get(gl, CURRENT_COLOR), [0.0, 0.5, 0.0, 1.0]);
    });
}

#[test]
fn lists_may_be_called_in_another_order_each_time() {
    let gl = &mut without_gl();
    for name in 1..=6 {
        define(gl, name, |gl| {
            gl.load_name(name);
            send(gl, Mode::Points, &[[9.0 * (name % 2) as f32, 0.0, 0.0]]);
        });
    }
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..50 {
        let order: Vec<u32> = (0..10).map(|_| random.u32(1..=7)).collect();
        let even = order.chunks(1).filter(|name| name[0] % 2 == 0);
        let expected: Vec<Record> = even.map(|name| (name, FLAT)).collect();
        let calls = |gl: &mut Context| {
            gl.push_name(0);
            gl.call_lists(order.clone());
        };
        assert_selects(gl, calls, &expected);
    }
}

#[test]
fn a_list_leaves_its_state_behind_and_raises_its_errors_only_when_called() {
    everywhere(|gl| {
        let list = compile(gl, |gl| {
            gl.translate(0.0, 0.0, 0.5);
            gl.pop_matrix();
            gl.color([0.0, 0.5, 0.0]);
        });
        assert_selects(gl, |gl| hit_at(gl, 0.5), &[(&[], FLAT)]);
        assert_eq!(get(gl, CURRENT_COLOR), [1.0; 4]);
        assert_error(gl, StackUnderflow, |gl| gl.call_list(list));
        assert_selects(gl, |gl| hit_at(gl, 0.5), &[(&[], [0.75; 2])]);
        assert_eq!(get(gl, CURRENT_COLOR), [0.0, 0.5, 0.0, 1.0]);
    });
}

#[test]
fn a_call_that_is_refused_between_begin_and_end_does_not_stop_its_list() {
    let gl = &mut without_gl();
    let list = compile(gl, |gl| {
        gl.load_name(1);
        gl.color([0.0, 0.5, 0.0]);
    });
    assert_error(gl, InvalidOperation, |gl| {
        gl.begin(Mode::Points);
        gl.call_list(list);
        gl.end();
    });
    assert_eq!(get(gl, CURRENT_COLOR), [0.0, 0.5, 0.0, 1.0]);
}

#[test]
fn generated_names_are_unused_and_stay_lists_until_deleted() {
    let gl = &mut without_gl();
    define(gl, 2, |_| ());
    define(gl, u32::MAX, |_| ());
    let first = gl.gen_lists(3);
    assert!(first > 2 && (first..first + 3).all(|list| gl.is_list(list)));
    gl.delete_lists(first + 1, u32::MAX);
    assert_eq!(
        [first, first + 1, u32::MAX, 0].map(|list| gl.is_list(list)),
        [true, false, false, false]
    );
    assert_eq!(gl.gen_lists(0), 0);
    assert_error(gl, OutOfMemory, |gl| assert_eq!(gl.gen_lists(u32::MAX), 0));
}

#[test]
fn one_list_is_open_at_a_time_and_none_is_named_zero() {
    let gl = &mut without_gl();
    assert_error(gl, InvalidValue, |gl| gl.new_list(0, ListMode::Compile));
    assert_error(gl, InvalidOperation, Context::end_list);
    define(gl, 1, |gl| {
        assert_error(gl, InvalidOperation, |gl| gl.new_list(2, ListMode::Compile));
        named_hit(1)(gl);
    });
    assert_selects(gl, |gl| gl.call_lists([1, 2]), &[(&[1], FLAT)]);
}

#[test]
fn contexts_share_lists_only_when_told_to() {
    let mut owner = without_gl();
    let list = compile(&mut owner, named_hit(1));
    everywhere(|gl| {
        assert_selects(gl, |gl| gl.call_list(list), &[]);
        gl.share_lists(&owner);
        assert_selects(gl, |gl| gl.call_list(list), &[(&[1], FLAT)]);
    });
}

#[test]
fn a_list_that_another_context_redefines_or_deletes_changes_for_all() {
    let (mut owner, gl) = (without_gl(), &mut without_gl());
    gl.share_lists(&owner);
    for name in [1, 2] {
        define(&mut owner, 7, named_hit(name));
        assert_selects(gl, |gl| gl.call_lists([7, 7]), &[(&[name], FLAT), (&[name], FLAT)]);
    }
    owner.delete_lists(7, 1);
    assert_selects(gl, |gl| gl.call_list(7), &[]);
}

#[test]
fn editing_a_few_of_many_lists_changes_only_their_hits() {
    let (mut other, gl) = (without_gl(), &mut without_gl());
    other.share_lists(gl);
    let point = |x: f32| move |gl: &mut Context| send(gl, Mode::Points, &[[x, 0.0, 0.0]]);
    (1..=200).for_each(|name| define(gl, name, point(9.0)));
    let each_by_name = |gl: &mut Context| {
        gl.push_name(0);
        for name in 1..=200 {
            gl.load_name(name);
            gl.call_list(name);
        }
    };
    let nest = 1000;
    define(gl, nest, each_by_name);

    let (mut random, mut hit) = (fastrand::Rng::with_seed(2), std::collections::BTreeSet::new());
    for _ in 0..300 {
        for _ in 0..random.choice([1, 1, 1, 3, 150]).unwrap() {
            let (editor, name) =
                (if random.bool() { &mut other } else { &mut *gl }, random.u32(1..=200));
            match random.u8(..3) {
                0 => {
                    define(editor, name, point(0.0));
                    hit.insert([name]);
                }
                1 => {
                    define(editor, name, point(9.0));
                    hit.remove(&[name]);
                }
                _ => {
                    editor.delete_lists(name, 2);
                    hit.retain(|&[it]| it != name && it != name + 1);
                }
            }
        }
        let expected: Vec<Record> = hit.iter().map(|name| (&name[..], FLAT)).collect();
        assert_selects(gl, each_by_name, &expected);
        assert_selects(gl, |gl| gl.call_list(nest), &expected);
    }
}
