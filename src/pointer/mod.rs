//! From picks to interaction: hover, click and drag.
//!
//! A [`Tracker`] turns raw input, and whatever a picker finds under it, into [`Event`]s. It depends
//! on no picker and no window system, and reads no clock: the caller passes the time in. A [`Drag`]
//! then keeps a grabbed point under the cursor.
//!
//! ```
//! use std::time::Duration;
//! use glpick::WindowPoint;
//! use glpick::pointer::{Button, EventKind, Input, Pointer, Settings, Target, Tracker};
//!
//! let mut tracker = Tracker::new(Settings::default());
//! let pick = |_: WindowPoint| Target::new("cube").clickable();
//! let (pointer, button, point) = (Pointer::Mouse, Button::Primary, WindowPoint::new(10.0, 10.0));
//!
//! tracker.feed(Input::Down { pointer, button, point }, Duration::ZERO, pick);
//! let later = Duration::from_millis(80);
//! let events = tracker.feed(Input::Up { pointer, button, point }, later, pick);
//!
//! assert!(events.iter().map(|event| event.kind).eq([EventKind::Up, EventKind::Click]));
//! ```

#[cfg(feature = "winit")]
mod adapter;
mod drag;
mod event;
mod input;
mod tracker;

#[cfg(feature = "winit")]
pub use adapter::WinitAdapter;
pub use drag::{Drag, Grab, Pull};
pub use event::{Event, EventKind, Target};
pub use input::{Button, Input, Pointer};
pub use tracker::{Settings, Tracker};
