//! The state machine between raw input and events.

use std::time::Duration;

use super::{Button, Event, EventKind, Input, Pointer, Target};
use crate::WindowPoint;

/// The distances and times that tell gestures apart. Start from the default.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// How far a press may move and still be a click, in physical pixels. The default is 4; scale
    /// it for HiDPI.
    pub drag_threshold: f64,
    /// The longest time between the clicks of a double click. The default is 400 ms.
    pub double_click: Duration,
    /// How long a press takes to become a long click. The default is 600 ms.
    pub long_click: Duration,
    /// How long a finger may send no input before it is taken to have lifted. The default is
    /// `None`, no timeout, since some systems send nothing for a resting finger.
    pub finger_timeout: Option<Duration>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            drag_threshold: 4.0,
            double_click: Duration::from_millis(400),
            long_click: Duration::from_millis(600),
            finger_timeout: None,
        }
    }
}

/// Follows the mouse and any number of fingers over targets whose IDs are of type `T`.
///
/// Each `now` is the time since a fixed moment of the caller's choice, such as the program's start.
#[derive(Clone, Debug)]
pub struct Tracker<T> {
    settings: Settings,
    pointers: Vec<PointerState<T>>,
    /// The click that another could make double, and when it was.
    last_click: Option<(Event<T>, Duration)>,
}

#[derive(Clone, Debug)]
struct PointerState<T> {
    pointer: Pointer,
    point: WindowPoint,
    last_input: Duration,
    hovered: Option<T>,
    presses: Vec<Press<T>>,
}

#[derive(Clone, Debug)]
struct Press<T> {
    button: Button,
    target: Target<T>,
    start: WindowPoint,
    began: Duration,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// It may yet be a click.
    Fresh,
    /// It has been held too long, or has moved too far, to be one.
    Spent,
    Dragging,
}

impl<T: Clone + PartialEq> Tracker<T> {
    /// A tracker that has seen no pointer yet.
    pub fn new(settings: Settings) -> Self {
        Self { settings, pointers: Vec::new(), last_click: None }
    }

    /// Handles one input, and returns the events that it causes. `pick` returns the target at a
    /// point; it is not called for moves during a drag.
    ///
    /// Lost input is allowed for: a `Move` of a finger that had no `Down` counts as its `Down`, and
    /// a second `Down` of the same button cancels the first press.
    pub fn feed(
        &mut self,
        input: Input,
        now: Duration,
        pick: impl FnOnce(WindowPoint) -> Target<T>,
    ) -> Vec<Event<T>> {
        let mut events = self.tick(now);
        let (pointer, point, down, up) = match input {
            Input::Move { pointer, point } => {
                let missed = pointer != Pointer::Mouse && self.find(pointer).is_none();
                (pointer, point, missed.then_some(Button::Primary), None)
            }
            Input::Down { pointer, button, point } => (pointer, point, Some(button), None),
            Input::Up { pointer, .. }
                if pointer != Pointer::Mouse && self.find(pointer).is_none() =>
            {
                return events;
            }
            Input::Up { pointer, button, point } => (pointer, point, None, Some(button)),
            Input::Gone(pointer) => {
                return self.drop_pointers(
                    events,
                    |gone| gone.pointer == pointer,
                    PointerState::cancel,
                );
            }
            Input::FocusLost => return self.drop_pointers(events, |_| true, PointerState::cancel),
        };
        let at = self.find(pointer).unwrap_or_else(|| {
            self.pointers.push(PointerState {
                pointer,
                point,
                last_input: now,
                hovered: None,
                presses: Vec::new(),
            });
            self.pointers.len() - 1
        });
        let state = &mut self.pointers[at];
        state.cancel(|press| Some(press.button) == down, &mut events);
        state.move_to(point, self.settings.drag_threshold, &mut events);
        state.last_input = now;
        if state.is_dragging() && down.is_none() && up.is_none() {
            return events;
        }

        let target = pick(point);
        let may_click = |press: &&Press<T>| {
            press.phase == Phase::Fresh && press.target.clickable && press.target.id == target.id
        };
        let click = state.presses.iter().filter(|press| Some(press.button) == up).find(may_click);
        let click = click.map(|press| state.event(EventKind::Click, press));
        state.release(|press| Some(press.button) == up, &mut events);
        let lifted = pointer != Pointer::Mouse && up.is_some();
        if !lifted {
            state.hover(&target, &mut events);
        }
        if let Some(button) = down.filter(|_| target.clickable || target.draggable) {
            let press = Press { button, target, start: point, began: now, phase: Phase::Fresh };
            events.push(state.event(EventKind::Down, &press));
            state.presses.push(press);
        }
        if let Some(click) = click {
            self.click(click, now, &mut events);
        }
        self.drop_pointers(events, |gone| lifted && gone.pointer == pointer, PointerState::release)
    }

    /// Advances the time with no input, to detect long clicks and finger timeouts. Call it every
    /// frame.
    pub fn tick(&mut self, now: Duration) -> Vec<Event<T>> {
        let Settings { long_click, finger_timeout, .. } = self.settings;
        let is_silent = |state: &PointerState<T>| {
            state.pointer != Pointer::Mouse
                && finger_timeout
                    .is_some_and(|timeout| now.saturating_sub(state.last_input) >= timeout)
        };
        let mut events = self.drop_pointers(Vec::new(), is_silent, PointerState::release);
        for state in &mut self.pointers {
            for at in 0..state.presses.len() {
                let press = &state.presses[at];
                if press.phase == Phase::Fresh
                    && press.target.clickable
                    && now.saturating_sub(press.began) >= long_click
                {
                    events.push(state.event(EventKind::LongClick, press));
                    state.presses[at].phase = Phase::Spent;
                }
            }
        }
        events
    }

    /// Picks again under every pointer that is not dragging, and returns any `Enter` and `Leave`
    /// events. Call it after the scene or the camera has moved.
    pub fn refresh(&mut self, mut pick: impl FnMut(WindowPoint) -> Target<T>) -> Vec<Event<T>> {
        let mut events: Vec<Event<T>> = Vec::new();
        for state in self.pointers.iter_mut().filter(|state| !state.is_dragging()) {
            state.hover(&pick(state.point), &mut events);
        }
        events
    }

    /// Forgets a target that has been deleted. Returns a `Cancel` for each press on it, and a
    /// `Leave` for each pointer that hovers over it.
    pub fn forget(&mut self, id: &T) -> Vec<Event<T>> {
        let mut events: Vec<Event<T>> = Vec::new();
        for state in &mut self.pointers {
            state.cancel(|press| press.target.id == *id, &mut events);
            if state.hovered.as_ref() == Some(id) {
                state.set_hovered(None, &mut events);
            }
        }
        events
    }

    /// Whether any pointer hovers over this target. Only a hoverable target can be hovered over.
    pub fn is_hovered(&self, id: &T) -> bool {
        self.pointers.iter().any(|state| state.hovered.as_ref() == Some(id))
    }

    /// Whether a press that began on this target is still in progress.
    pub fn is_pressed(&self, id: &T) -> bool {
        self.pointers.iter().flat_map(|state| &state.presses).any(|press| press.target.id == *id)
    }

    fn find(&self, pointer: Pointer) -> Option<usize> {
        self.pointers.iter().position(|state| state.pointer == pointer)
    }

    fn click(&mut self, click: Event<T>, now: Duration, events: &mut Vec<Event<T>>) {
        // A finger seldom lands twice in the same place, and has a new number each time.
        let reach =
            self.settings.drag_threshold * if click.pointer == Pointer::Mouse { 1.0 } else { 5.0 };
        let is_double = self.last_click.take().is_some_and(|(first, then)| {
            (&first.target, first.button) == (&click.target, click.button)
                && now.saturating_sub(then) <= self.settings.double_click
                && first.point.0.distance(click.point.0) <= reach
        });
        events.push(click.clone());
        if is_double {
            events.push(Event { kind: EventKind::DoubleClick, ..click });
        } else {
            self.last_click = Some((click, now));
        }
    }

    /// Stops following some pointers, whose presses `end` in its way.
    fn drop_pointers(
        &mut self,
        mut events: Vec<Event<T>>,
        which: impl Fn(&PointerState<T>) -> bool,
        end: impl Fn(&mut PointerState<T>, fn(&Press<T>) -> bool, &mut Vec<Event<T>>),
    ) -> Vec<Event<T>> {
        for mut state in self.pointers.extract_if(.., |state| which(state)) {
            end(&mut state, |_| true, &mut events);
            state.set_hovered(None, &mut events);
        }
        events
    }
}

impl<T: Clone + PartialEq> PointerState<T> {
    fn is_dragging(&self) -> bool {
        self.presses.iter().any(|press| press.phase == Phase::Dragging)
    }

    fn event(&self, kind: EventKind, press: &Press<T>) -> Event<T> {
        let (target, button) = (press.target.id.clone(), Some(press.button));
        Event { kind, target, pointer: self.pointer, button, point: self.point, start: press.start }
    }

    fn move_to(&mut self, point: WindowPoint, threshold: f64, events: &mut Vec<Event<T>>) {
        if std::mem::replace(&mut self.point, point) == point {
            return;
        }
        for at in 0..self.presses.len() {
            let press = &mut self.presses[at];
            let starts =
                press.phase != Phase::Dragging && press.start.0.distance(point.0) > threshold;
            if starts {
                press.phase = if press.target.draggable { Phase::Dragging } else { Phase::Spent };
            }
            if press.phase == Phase::Dragging {
                let kinds =
                    starts.then_some(EventKind::DragStart).into_iter().chain([EventKind::Drag]);
                events.extend(kinds.map(|kind| self.event(kind, &self.presses[at])));
            }
        }
    }

    fn release(&mut self, which: impl Fn(&Press<T>) -> bool, events: &mut Vec<Event<T>>) {
        for press in self.presses.iter().filter(|press| which(press)) {
            let kinds = (press.phase == Phase::Dragging)
                .then_some(EventKind::DragEnd)
                .into_iter()
                .chain([EventKind::Up]);
            events.extend(kinds.map(|kind| self.event(kind, press)));
        }
        self.presses.retain(|press| !which(press));
    }

    fn cancel(&mut self, which: impl Fn(&Press<T>) -> bool, events: &mut Vec<Event<T>>) {
        events.extend(
            self.presses
                .iter()
                .filter(|press| which(press))
                .map(|press| self.event(EventKind::Cancel, press)),
        );
        self.presses.retain(|press| !which(press));
    }

    fn hover(&mut self, target: &Target<T>, events: &mut Vec<Event<T>>) {
        if !self.is_dragging() {
            self.set_hovered(target.hoverable.then(|| target.id.clone()), events);
        }
    }

    fn set_hovered(&mut self, hovered: Option<T>, events: &mut Vec<Event<T>>) {
        if hovered != self.hovered {
            let (pointer, point) = (self.pointer, self.point);
            let left = std::mem::replace(&mut self.hovered, hovered.clone());
            for (kind, target) in [(EventKind::Leave, left), (EventKind::Enter, hovered)] {
                events.extend(target.map(|target| Event {
                    kind,
                    target,
                    pointer,
                    button: None,
                    point,
                    start: point,
                }));
            }
        }
    }
}
