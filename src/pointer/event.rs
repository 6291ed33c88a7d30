//! What pointers act on, and what they do to it.

use super::{Button, Pointer};
use crate::WindowPoint;

/// What is under a pointer: an object, a 2D button or the background, identified by an ID of your
/// own. A target gets no events unless it is made [hoverable](Self::hoverable),
/// [clickable](Self::clickable) or [draggable](Self::draggable).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target<T> {
    pub(super) id: T,
    pub(super) hoverable: bool,
    pub(super) clickable: bool,
    pub(super) draggable: bool,
}

impl<T> Target<T> {
    /// A target that gets no events, and only blocks the pointer from what is behind it.
    pub fn new(id: T) -> Self {
        Self { id, hoverable: false, clickable: false, draggable: false }
    }

    /// The same target, which also gets `Enter` and `Leave` events.
    pub fn hoverable(self) -> Self {
        Self { hoverable: true, ..self }
    }

    /// The same target, which also gets `Down`, `Up`, `Cancel`, `Click`, `DoubleClick` and
    /// `LongClick` events.
    pub fn clickable(self) -> Self {
        Self { clickable: true, ..self }
    }

    /// The same target, which also gets `Down`, `Up`, `Cancel`, `DragStart`, `Drag` and `DragEnd`
    /// events.
    pub fn draggable(self) -> Self {
        Self { draggable: true, ..self }
    }
}

/// What happened. Every `Enter` ends in one `Leave`, and every `Down` in one `Up` or one `Cancel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EventKind {
    /// The pointer came onto the target.
    Enter,
    /// The pointer left the target. During a drag, the hovered target does not change.
    Leave,
    /// A press began.
    Down,
    /// The press ended, wherever the pointer is now.
    Up,
    /// Follows `Up` if the press was short, stayed within the drag threshold, and ended on its
    /// target.
    Click,
    /// Follows the second of two `Click`s on the same target within
    /// [`Settings::double_click`](super::Settings::double_click).
    DoubleClick,
    /// The press has stayed within the drag threshold for
    /// [`Settings::long_click`](super::Settings::long_click). No `Click` will follow, though a drag
    /// may.
    LongClick,
    /// The press has moved farther than
    /// [`Settings::drag_threshold`](super::Settings::drag_threshold).
    DragStart,
    /// The pointer moved during a drag. The first `Drag` comes straight after `DragStart`.
    Drag,
    /// The drag is complete. `Up` follows.
    DragEnd,
    /// The press, and its drag if it had one, is abandoned. Undo what it did.
    Cancel,
}

/// Something that a pointer did to a target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event<T> {
    /// What happened.
    pub kind: EventKind,
    /// The ID of the target. A press keeps the target that it began on.
    pub target: T,
    /// The pointer that caused the event.
    pub pointer: Pointer,
    /// The button of the press. `None` for `Enter` and `Leave`.
    pub button: Option<Button>,
    /// Where the pointer is.
    pub point: WindowPoint,
    /// Where the press began, which is the position to grab at for a drag. For `Enter` and `Leave`
    /// it equals `point`.
    pub start: WindowPoint,
}
