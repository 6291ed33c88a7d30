use std::collections::{HashMap, HashSet};
use std::time::Duration;

use glpick::WindowPoint;
use glpick::pointer::EventKind::*;
use glpick::pointer::{Button, Event, EventKind, Input, Pointer, Settings, Target, Tracker};

const MOUSE: Pointer = Pointer::Mouse;

/// From the left: a piece, a button, a label and the background, 100 pixels each.
fn pick(point: WindowPoint) -> Target<&'static str> {
    match point.0.x as u32 / 100 {
        0 => Target::new("piece").hoverable().clickable().draggable(),
        1 => Target::new("button").clickable(),
        2 => Target::new("label").hoverable(),
        _ => Target::new("background").draggable(),
    }
}

fn moves(pointer: Pointer, x: f64) -> Input {
    Input::Move { pointer, point: WindowPoint::new(x, 0.0) }
}

fn down(pointer: Pointer, x: f64) -> Input {
    Input::Down { pointer, button: Button::Primary, point: WindowPoint::new(x, 0.0) }
}

fn up(pointer: Pointer, x: f64) -> Input {
    Input::Up { pointer, button: Button::Primary, point: WindowPoint::new(x, 0.0) }
}

fn told(events: Vec<Event<&'static str>>) -> Vec<(EventKind, &'static str)> {
    events.into_iter().map(|event| (event.kind, event.target)).collect()
}

fn kinds(events: Vec<Event<&str>>) -> Vec<EventKind> {
    events.into_iter().map(|event| event.kind).collect()
}

/// Feeds inputs at times in milliseconds.
fn play(tracker: &mut Tracker<&'static str>, inputs: &[(u64, Input)]) -> Vec<Event<&'static str>> {
    inputs
        .iter()
        .flat_map(|&(at, input)| tracker.feed(input, Duration::from_millis(at), pick))
        .collect()
}

fn fresh() -> Tracker<&'static str> {
    Tracker::new(Settings::default())
}

fn dragging_the_piece() -> Tracker<&'static str> {
    let mut tracker = fresh();
    play(&mut tracker, &[(0, down(MOUSE, 10.0)), (1, moves(MOUSE, 50.0))]);
    tracker
}

#[test]
fn only_hoverable_targets_are_entered_and_left() {
    let path = [10.0, 20.0, 150.0, 250.0, 50.0].map(|x| (0, moves(MOUSE, x)));
    let expected =
        [(Enter, "piece"), (Leave, "piece"), (Enter, "label"), (Leave, "label"), (Enter, "piece")];
    assert_eq!(told(play(&mut fresh(), &path)), expected);
}

#[test]
fn a_press_that_moves_two_pixels_is_a_click_and_not_a_drag() {
    let events = play(
        &mut fresh(),
        &[(0, down(MOUSE, 10.0)), (9, moves(MOUSE, 12.0)), (50, up(MOUSE, 12.0))],
    );
    assert_eq!(kinds(events), [Enter, Down, Up, Click]);
}

#[test]
fn a_press_that_strays_or_ends_on_another_target_is_no_click() {
    for [from, to] in [[110.0, 150.0], [199.0, 201.0]] {
        let events = kinds(play(&mut fresh(), &[(0, down(MOUSE, from)), (50, up(MOUSE, to))]));
        assert!(events.starts_with(&[Down, Up]) && !events.contains(&Click), "{events:?}");
    }
}

#[test]
fn two_quick_clicks_are_a_double_click_and_a_third_or_a_late_one_is_not() {
    let mut tracker = fresh();
    let mut click =
        |at| kinds(play(&mut tracker, &[(at, down(MOUSE, 110.0)), (at + 10, up(MOUSE, 110.0))]));
    assert_eq!(click(0), [Down, Up, Click]);
    assert_eq!(click(200), [Down, Up, Click, DoubleClick]);
    assert_eq!(click(300), [Down, Up, Click]);
    assert_eq!(click(900), [Down, Up, Click]);
}

#[test]
fn a_held_press_is_one_long_click_and_no_click() {
    let mut tracker = fresh();
    play(&mut tracker, &[(0, down(MOUSE, 110.0))]);
    let ticks = [599, 600, 900].map(|at| kinds(tracker.tick(Duration::from_millis(at))));
    assert_eq!(ticks, [vec![], vec![LongClick], vec![]]);
    assert_eq!(kinds(play(&mut tracker, &[(1000, up(MOUSE, 110.0))])), [Up]);
}

#[test]
fn a_drag_keeps_its_target_and_tells_where_it_began() {
    let inputs = [down(MOUSE, 10.0), moves(MOUSE, 15.0), moves(MOUSE, 250.0), up(MOUSE, 250.0)];
    let events = play(&mut fresh(), &inputs.map(|input| (0, input)));
    assert_eq!((events[2].start.0.x, events[2].point.0.x), (10.0, 15.0));
    let of_the_piece =
        [Enter, Down, DragStart, Drag, Drag, DragEnd, Up, Leave].map(|kind| (kind, "piece"));
    assert_eq!(told(events), [&of_the_piece[..], &[(Enter, "label")]].concat());
}

#[test]
fn leaving_the_window_or_losing_the_focus_cancels_a_drag_once() {
    for input in [Input::Gone(MOUSE), Input::FocusLost] {
        let events =
            play(&mut dragging_the_piece(), &[(2, input), (3, input), (4, up(MOUSE, 150.0))]);
        assert_eq!(kinds(events), [Cancel, Leave]);
    }
}

#[test]
fn deleting_the_object_cancels_its_drag_once() {
    let mut tracker = dragging_the_piece();
    assert!(tracker.is_pressed(&"piece") && tracker.is_hovered(&"piece"));
    assert_eq!(kinds(tracker.forget(&"piece")), [Cancel, Leave]);
    assert_eq!(play(&mut tracker, &[(2, moves(MOUSE, 150.0)), (3, up(MOUSE, 150.0))]), []);
}

#[test]
fn a_scene_that_moves_under_a_resting_mouse_changes_the_hover() {
    let mut tracker = fresh();
    play(&mut tracker, &[(0, moves(MOUSE, 10.0))]);
    let events = tracker.refresh(|_| Target::new("label").hoverable());
    assert_eq!(told(events), [(Leave, "piece"), (Enter, "label")]);
}

#[test]
fn buttons_and_fingers_are_followed_apart() {
    let [first, second] = [1, 2].map(Pointer::Finger);
    let right = Input::Down {
        pointer: MOUSE,
        button: Button::Secondary,
        point: WindowPoint::new(110.0, 0.0),
    };
    let mut tracker = fresh();
    play(
        &mut tracker,
        &[down(first, 350.0), down(second, 110.0), right, down(MOUSE, 110.0)]
            .map(|input| (0, input)),
    );
    let events = play(
        &mut tracker,
        &[moves(first, 380.0), up(second, 110.0), up(MOUSE, 110.0)].map(|input| (900, input)),
    );
    let by: Vec<_> = events
        .iter()
        .filter(|event| event.kind != LongClick)
        .map(|event| (event.kind, event.pointer))
        .collect();
    assert_eq!(by, [(DragStart, first), (Drag, first), (Up, second), (Up, MOUSE)]);
    assert!(tracker.is_pressed(&"button"), "the right button is still down");
}

#[test]
fn a_finger_that_moves_with_no_down_has_come_down_and_a_second_down_cancels_the_first() {
    let finger = Pointer::Finger(1);
    let events = play(
        &mut fresh(),
        &[moves(finger, 10.0), down(finger, 12.0), up(finger, 12.0)].map(|input| (0, input)),
    );
    assert_eq!(kinds(events), [Enter, Down, Cancel, Down, Up, Click, Leave]);
}

#[test]
fn a_silent_finger_lifts_only_if_that_is_asked_for() {
    for (timeout, expected) in
        [(None, &[][..]), (Some(Duration::from_secs(1)), &[DragEnd, Up, Leave])]
    {
        let mut settings = Settings::default();
        settings.finger_timeout = timeout;
        let (mut tracker, finger) = (Tracker::new(settings), Pointer::Finger(1));
        play(&mut tracker, &[(0, down(finger, 10.0)), (500, moves(finger, 50.0))]);
        assert_eq!(tracker.tick(Duration::from_millis(1499)), []);
        assert_eq!(kinds(tracker.tick(Duration::from_millis(1500))), expected);
    }
}

#[test]
fn whatever_input_is_lost_every_down_ends_once_and_every_enter_leaves_once() {
    let mut seen = HashSet::new();
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut settings = Settings::default();
        settings.finger_timeout = random.bool().then_some(Duration::from_millis(700));
        let (mut tracker, mut now, mut x) = (Tracker::new(settings), Duration::ZERO, 50.0);
        let mut events = Vec::new();
        // Inputs come in any order at all, which is what dropping any of them leads to.
        for _ in 0..300 {
            now += Duration::from_millis(random.u64(..120));
            x = if random.u8(..5) == 0 { random.f64() * 400.0 } else { x };
            let pointer = [MOUSE, MOUSE, Pointer::Finger(1), Pointer::Finger(2)][random.usize(..4)];
            let (button, point) =
                ([Button::Primary, Button::Secondary][random.usize(..2)], WindowPoint::new(x, 0.0));
            events.extend(match random.u8(..20) {
                0 => tracker.forget(&"piece"),
                1 => tracker.refresh(|_| pick(WindowPoint::new(250.0, 0.0))),
                2 => tracker.feed(Input::Gone(pointer), now, pick),
                3..8 => tracker.feed(Input::Down { pointer, button, point }, now, pick),
                8..14 => tracker.feed(Input::Up { pointer, button, point }, now, pick),
                _ => tracker.feed(Input::Move { pointer, point }, now, pick),
            });
        }
        events.extend(tracker.feed(Input::FocusLost, now, pick));

        let (mut hovers, mut presses) = (HashMap::new(), HashMap::new());
        for Event { kind, target, pointer, button, .. } in events {
            let press = (pointer, button);
            match kind {
                Enter => assert_eq!(hovers.insert(pointer, target), None),
                Leave => assert_eq!(hovers.remove(&pointer), Some(target)),
                Down => assert_eq!(presses.insert(press, (target, false)), None),
                DragStart => {
                    assert_eq!(presses.insert(press, (target, true)), Some((target, false)))
                }
                Drag => assert_eq!(presses[&press], (target, true)),
                DragEnd => assert_eq!(presses.insert(press, (target, false)), Some((target, true))),
                LongClick => assert_eq!(presses[&press], (target, false)),
                Up => assert_eq!(presses.remove(&press), Some((target, false))),
                Cancel => {
                    assert_eq!(presses.remove(&press).map(|(target, _)| target), Some(target))
                }
                _ => assert!(!presses.contains_key(&press), "a click follows its up"),
            }
            seen.insert(kind);
        }
        assert!(hovers.is_empty() && presses.is_empty(), "seed {seed}");
    }
    assert_eq!(seen.len(), 11, "every kind of event came up");
}

#[cfg(feature = "window")]
#[test]
fn winits_buttons_take_the_cursors_place_and_its_touches_become_fingers() {
    use winit::event::{DeviceId, ElementState, MouseButton, Touch, TouchPhase, WindowEvent};
    let (device_id, position) = (DeviceId::dummy(), (30.0, 0.0).into());
    let touch = |phase| {
        WindowEvent::Touch(Touch { device_id, phase, location: position, force: None, id: 7 })
    };
    let events = [
        WindowEvent::CursorMoved { device_id, position },
        WindowEvent::MouseInput {
            device_id,
            state: ElementState::Pressed,
            button: MouseButton::Left,
        },
        touch(TouchPhase::Started),
        touch(TouchPhase::Ended),
        touch(TouchPhase::Cancelled),
    ];
    let (mut adapter, finger) = (glpick::pointer::WinitAdapter::new(), Pointer::Finger(7));
    let expected = [
        moves(MOUSE, 30.0),
        down(MOUSE, 30.0),
        down(finger, 30.0),
        up(finger, 30.0),
        Input::Gone(finger),
    ];
    assert_eq!(events.map(|event| adapter.translate(&event)), expected.map(Some));
}
