//! Several contexts on several threads.

use std::sync::Barrier;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use glpick::legacy::{Context, GlError};

use super::passes::*;
use crate::support::random::scaled;

const THREADS: u32 = 4;

#[test]
fn contexts_on_several_threads_keep_their_own_state_lists_and_errors() {
    let start = Barrier::new(THREADS as usize);
    let work = |own: u32| {
        let (gl, shift) = (&mut without_gl(), f64::from(own) / 4.0);
        gl.translate(0.0, 0.0, shift);
        start.wait();
        for round in 0..scaled(2000) as u32 {
            let name = round * THREADS + own;
            define(gl, 1, named_hit(name));
            assert_selects(gl, |gl| gl.call_list(1), &[(&[name], [0.5 + shift / 2.0; 2])]);
            if own == 0 {
                assert_error(gl, GlError::StackUnderflow, Context::pop_matrix);
            }
        }
    };
    thread::scope(|scope| (0..THREADS).for_each(|own| drop(scope.spawn(move || work(own)))));
}

/// Each edition of the list hits twice under its own number, so a mixture of two would show. Half of
/// the readers also make and delete lists of their own.
#[test]
fn a_shared_list_that_is_being_redefined_runs_whole_and_is_never_stale() {
    let (editions, published) = (scaled(2000) as u32, &AtomicU32::new(0));
    let edition = |gl: &mut Context, number: u32| {
        define(gl, 1, |gl| {
            named_hit(number)(gl);
            gl.load_identity();
            named_hit(number)(gl);
        });
        published.store(number, Ordering::Release);
    };
    let editor = &mut without_gl();
    edition(editor, 0);
    define(editor, 2, |gl| gl.call_list(1));

    let start = &Barrier::new(THREADS as usize + 1);
    let read = move |gl: &mut Context, own: u32| {
        let (mut seen, mut mine) = (0, compile(gl, named_hit(own)));
        gl.call_list(2);
        start.wait();
        while seen < editions {
            let oldest = published.load(Ordering::Acquire).max(seen);
            if own < THREADS / 2 {
                gl.delete_lists(mine, 1);
                mine = compile(gl, named_hit(own));
            }
            assert_eq!(select(gl, 64, |gl| gl.call_lists([2, mine])), 3);
            let names: Vec<u32> = gl.hits().unwrap().iter().map(|hit| hit.names[0]).collect();
            seen = names[0];
            assert!(seen >= oldest && names == [seen, seen, own], "{names:?} after {oldest}");
        }
    };
    thread::scope(|scope| {
        for own in 0..THREADS {
            let mut gl = without_gl();
            gl.share_lists(editor);
            scope.spawn(move || read(&mut gl, own));
        }
        start.wait();
        (1..=editions).for_each(|number| edition(editor, number));
    });
}
