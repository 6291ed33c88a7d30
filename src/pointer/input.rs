//! Raw input, as any window system can give it.

use crate::WindowPoint;

/// Something that points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pointer {
    /// The mouse, which hovers.
    Mouse,
    /// A finger, by the system's number for it. It is there only while it is down.
    Finger(u64),
}

/// A button of the mouse. A finger presses the primary one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Usually the left one.
    Primary,
    /// Usually the right one.
    Secondary,
    /// The middle one, or the wheel.
    Middle,
    /// The side button that goes back.
    Back,
    /// The side button that goes forward.
    Forward,
    /// Any other, by number.
    Other(u16),
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// It moved.
    Move {
        /// Which pointer.
        pointer: Pointer,
        /// Where to.
        point: WindowPoint,
    },
    /// It pressed.
    Down {
        /// Which pointer.
        pointer: Pointer,
        /// Which button.
        button: Button,
        /// Where.
        point: WindowPoint,
    },
    /// It let go.
    Up {
        /// Which pointer.
        pointer: Pointer,
        /// Which button.
        button: Button,
        /// Where.
        point: WindowPoint,
    },
    /// It left the window, or the system took it away. Its presses are cancelled.
    Gone(Pointer),
    /// The window lost the focus, and will hear no more of any pointer's present presses.
    FocusLost,
}
