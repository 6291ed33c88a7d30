// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! Hover, click and drag.

use std::time::Duration;

use glpick::glam::{DMat4, DVec3};
use glpick::pointer::EventKind::{
    Cancel, Click, DoubleClick, Down, DragEnd, DragStart, Enter, Leave, LongClick, Up,
};
use glpick::pointer::{
    Button, Drag, Event, EventKind, Grab, Input, Pointer, Pull, Settings, Target, Tracker,
    WinitAdapter,
};
use glpick::ray::Ray;
use glpick::{Result, WindowPoint};

use super::{assert_at, moved};

const HERE: WindowPoint = WindowPoint::new(10.0, 10.0);
const THERE: WindowPoint = WindowPoint::new(30.0, 10.0);

/// An ID needs no more than these two traits.
#[derive(Clone, PartialEq)]
struct Cube;

fn kinds<T>(events: Vec<Event<T>>) -> Vec<EventKind> {
    events.into_iter().map(|event| event.kind).collect()
}

#[test]
fn presses_become_clicks() {
    let settings = Settings::default();
    let Settings { drag_threshold, double_click, long_click, finger_timeout, .. } = settings;
    assert_eq!(
        (drag_threshold, double_click.as_millis(), long_click.as_millis(), finger_timeout),
        (4.0f64, 400, 600, None::<Duration>)
    );

    let pick = |_: WindowPoint| Target::new(Cube).clickable();
    for button in [
        Button::Primary,
        Button::Secondary,
        Button::Middle,
        Button::Back,
        Button::Forward,
        Button::Other(9u16),
    ] {
        let (mut tracker, pointer, point) = (Tracker::new(settings), Pointer::Mouse, HERE);
        let (down, up) =
            (Input::Down { pointer, button, point }, Input::Up { pointer, button, point });
        let mut feed = |input, time| kinds(tracker.feed(input, Duration::from_millis(time), pick));
        assert_eq!([feed(down, 0), feed(up, 50)], [vec![Down], vec![Up, Click]]);
        assert_eq!([feed(down, 100), feed(up, 150)], [vec![Down], vec![Up, Click, DoubleClick]]);
        assert_eq!(feed(down, 1000), [Down]);
        assert_eq!(kinds(tracker.tick(Duration::from_secs(2))), [LongClick]);
        assert!(tracker.is_pressed(&Cube));
        assert_eq!(kinds(tracker.feed(Input::FocusLost, Duration::from_secs(3), pick)), [Cancel]);
    }
}

#[test]
fn a_finger_drags() {
    let mut settings = Settings::default();
    settings.drag_threshold *= 2.0;
    let (mut tracker, finger, button) =
        (Tracker::new(settings), Pointer::Finger(3u64), Button::Primary);
    let mut feed = |input| tracker.feed(input, Duration::ZERO, |_| Target::new(7).draggable());
    assert_eq!(kinds(feed(Input::Down { pointer: finger, button, point: HERE })), [Down]);
    let events = feed(Input::Move { pointer: finger, point: THERE });
    let Event { target, pointer, button: pressed, point, start, .. } = events[0];
    assert_eq!((target, pointer, pressed, point, start), (7, finger, Some(button), THERE, HERE));
    assert_eq!(kinds(events), [DragStart, EventKind::Drag]);
    assert_eq!(kinds(feed(Input::Up { pointer, button, point })), [DragEnd, Up]);
}

#[test]
fn the_mouse_hovers() {
    let mut tracker: Tracker<&str> = Tracker::new(Settings::default());
    let on = |id| move |_| Target::new(id).hoverable();
    let arrive = Input::Move { pointer: Pointer::Mouse, point: HERE };
    assert_eq!(kinds(tracker.feed(arrive, Duration::ZERO, on("cube"))), [Enter]);
    assert_eq!(kinds(tracker.refresh(on("ball"))), [Leave, Enter]);
    assert!(tracker.is_hovered(&"ball") && !tracker.is_hovered(&"cube"));
    assert_eq!(kinds(tracker.forget(&"ball")), [Leave]);
    assert_eq!(kinds(tracker.feed(arrive, Duration::ZERO, on("cube"))), [Enter]);
    assert_eq!(
        kinds(tracker.feed(Input::Gone(Pointer::Mouse), Duration::ZERO, on("cube"))),
        [Leave]
    );
}

#[test]
fn winits_events_become_input() {
    let mut adapter = WinitAdapter::new();
    assert_eq!(
        adapter.translate(&winit::event::WindowEvent::Focused(false)),
        Some(Input::FocusLost)
    );
}

#[test]
fn a_grabbed_point_follows_the_ray() -> Result<()> {
    let (before, after) =
        (Ray::new([1.0, 0.0, 5.0], DVec3::NEG_Z)?, Ray::new([3.0, 4.0, 5.0], DVec3::NEG_Z)?);
    let mut drag = Drag::on_plane(DVec3::X, DVec3::Z);
    let mut grab = Grab::new(drag, moved(0.0, 1.0, 0.0));
    assert_at(drag.update(&after), [3.0, 4.0, 0.0]);
    assert_at(drag.point(), [3.0, 4.0, 0.0]);
    assert_at(drag.offset(), [2.0, 4.0, 0.0]);
    assert_at(Drag::along_axis(DVec3::X, DVec3::Y).update(&after), [1.0, 4.0, 0.0]);
    assert_at(Drag::at_parameter(&before, 2.0).update(&after), [3.0, 4.0, 3.0]);

    let Pull { attachment, target, .. } = grab.pull(&after);
    assert_at(attachment, [1.0, -1.0, 0.0]);
    assert_at(target, [3.0, 4.0, 0.0]);
    let placement: DMat4 = grab.carry(&after);
    assert_at(placement.w_axis.truncate(), [2.0, 5.0, 0.0]);
    Ok(())
}
