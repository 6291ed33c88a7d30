//! Stepping through the hits under one cursor position.

use glpick::WindowPoint;
use glpick::ray::Cycle;

const HITS: [char; 3] = ['a', 'b', 'c'];

fn at(x: f64) -> WindowPoint {
    WindowPoint::new(x, 50.0)
}

#[test]
fn it_starts_at_the_first_hit_and_wraps_round_both_ways() {
    let (mut on, mut back) = (Cycle::new(), Cycle::new());
    assert_eq!(on.chosen(), None);
    assert_eq!(String::from_iter((0..5).filter_map(|_| on.next(at(0.0), &HITS))), "abcab");
    assert_eq!(String::from_iter((0..5).filter_map(|_| back.previous(at(0.0), &HITS))), "acbac");
    assert_eq!((on.chosen(), back.chosen()), (Some(1), Some(2)));
}

#[test]
fn it_starts_again_once_the_cursor_has_crept_over_three_pixels() {
    let mut cycle = Cycle::new();
    let steps = [0.0, 3.0, 3.5, 6.0].into_iter().filter_map(|x| cycle.next(at(x), &HITS));
    assert_eq!(String::from_iter(steps), "abab");
}

#[test]
fn the_hits_may_dwindle_between_steps() {
    let mut cycle = Cycle::new();
    (0..3).for_each(|_| _ = cycle.next(at(0.0), &HITS));
    assert_eq!(cycle.next(at(0.0), &HITS[..1]), Some(&'a'));
    assert_eq!((cycle.previous(at(0.0), &HITS[..0]), cycle.chosen()), (None, None));
    assert_eq!(cycle.next(at(0.0), &HITS), Some(&'a'));
}
