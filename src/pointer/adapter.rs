//! From winit's events to ours.

use winit::event::{MouseButton, Touch, TouchPhase, WindowEvent};

use super::{Button, Input, Pointer};
use crate::WindowPoint;

/// Translates winit's mouse and touch events. It remembers the cursor's position, since winit's
/// button events carry no position.
#[derive(Clone, Copy, Debug, Default)]
pub struct WinitAdapter {
    cursor: Option<WindowPoint>,
}

impl WinitAdapter {
    /// An adapter that has not seen the cursor yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The input that an event stands for, if any.
    pub fn translate(&mut self, event: &WindowEvent) -> Option<Input> {
        let pointer = Pointer::Mouse;
        Some(match *event {
            WindowEvent::CursorMoved { position, .. } => Input::Move {
                pointer,
                point: *self.cursor.insert(WindowPoint::new(position.x, position.y)),
            },
            WindowEvent::MouseInput { state, button, .. } => {
                let (button, point) = (button_of(button), self.cursor?);
                if state.is_pressed() {
                    Input::Down { pointer, button, point }
                } else {
                    Input::Up { pointer, button, point }
                }
            }
            WindowEvent::CursorLeft { .. } => Input::Gone(pointer),
            WindowEvent::Focused(false) => Input::FocusLost,
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                let (pointer, button) = (Pointer::Finger(id), Button::Primary);
                let point = WindowPoint::new(location.x, location.y);
                match phase {
                    TouchPhase::Started => Input::Down { pointer, button, point },
                    TouchPhase::Moved => Input::Move { pointer, point },
                    TouchPhase::Ended => Input::Up { pointer, button, point },
                    TouchPhase::Cancelled => Input::Gone(pointer),
                }
            }
            _ => return None,
        })
    }
}

fn button_of(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Primary,
        MouseButton::Right => Button::Secondary,
        MouseButton::Middle => Button::Middle,
        MouseButton::Back => Button::Back,
        MouseButton::Forward => Button::Forward,
        MouseButton::Other(number) => Button::Other(number),
    }
}
