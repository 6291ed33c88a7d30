//! What pointers act on, and what they do to it.

use super::{Button, Pointer};
use crate::WindowPoint;

/// What is under a pointer: an object, a 2D button or the background, by an ID of your own.
/// It gets no events until it is said to take some.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target<T> {
    pub(super) id: T,
    pub(super) hoverable: bool,
    pub(super) clickable: bool,
    pub(super) draggable: bool,
}

impl<T> Target<T> {
    /// A target that only hides what is behind it.
    pub fn new(id: T) -> Self {
        Self { id, hoverable: false, clickable: false, draggable: false }
    }

    /// It also gets enter and leave.
    pub fn hoverable(self) -> Self {
        Self { hoverable: true, ..self }
    }

    /// It also gets down, up, cancel, and the three kinds of click.
    pub fn clickable(self) -> Self {
        Self { clickable: true, ..self }
    }

    /// It also gets down, up, cancel, and the three steps of a drag.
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
    /// It went off. While it drags, it stays on the target that it was on.
    Leave,
    /// A press began.
    Down,
    /// The press ended, wherever the pointer is now.
    Up,
    /// After `Up`: the press was short, stayed put, and ended on its target.
    Click,
    /// After `Click`: it was the second in a short time.
    DoubleClick,
    /// The press has stayed put for a while. No click will follow, though a drag may.
    LongClick,
    /// The press has moved past the threshold.
    DragStart,
    /// After `DragStart`, and for each move from then on.
    Drag,
    /// Before `Up`: the drag is done.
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
    /// To what. A press keeps the target that it began on.
    pub target: T,
    /// By which pointer.
    pub pointer: Pointer,
    /// With which button. Enter and leave have none.
    pub button: Option<Button>,
    /// Where the pointer is.
    pub point: WindowPoint,
    /// Where the press began, which is where to grab. For enter and leave it is `point`.
    pub start: WindowPoint,
}
