//! Raw input, as any window system can give it.

use crate::WindowPoint;

/// A pointing device: the mouse or a finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pointer {
    /// The mouse, which hovers.
    Mouse,
    /// A finger, identified by the window system's touch ID. It is tracked only while it touches
    /// the screen.
    Finger(u64),
}

/// A button of the mouse. A finger's touch counts as the primary button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Usually the left button.
    Primary,
    /// Usually the right button.
    Secondary,
    /// The middle button, or a press of the wheel.
    Middle,
    /// The side button that goes back.
    Back,
    /// The side button that goes forward.
    Forward,
    /// Any other button, by number.
    Other(u16),
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A pointer moved.
    Move {
        /// Which pointer.
        pointer: Pointer,
        /// The pointer's new position.
        point: WindowPoint,
    },
    /// A button was pressed, or a finger touched the screen.
    Down {
        /// Which pointer.
        pointer: Pointer,
        /// Which button.
        button: Button,
        /// The pointer's position.
        point: WindowPoint,
    },
    /// A button was released, or a finger lifted.
    Up {
        /// Which pointer.
        pointer: Pointer,
        /// Which button.
        button: Button,
        /// The pointer's position.
        point: WindowPoint,
    },
    /// The pointer left the window, or the system cancelled its touch. Its presses are cancelled.
    Gone(Pointer),
    /// The window lost the focus, and will get no more input for the presses in progress. The
    /// presses of all pointers are cancelled.
    FocusLost,
}
