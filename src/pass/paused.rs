//! A pass apart from its backend, for callers that cannot hold a borrow between their calls.

use glam::DMat4;

use super::enclosure::Enclosure;
use super::{Backend, Pass, Slots};
use crate::geometry::draw_state::DrawState;
use crate::screen::Rect;

/// All of a [`Pass`] but its backend, which must begin no other pass meanwhile.
#[derive(Debug)]
pub(crate) struct Paused {
    slots: Slots,
    frame: Option<Rect>,
    viewport: Rect,
    enclosure: Option<Enclosure>,
    state: DrawState,
    from_host_clip: DMat4,
    view_mirrors: bool,
}

impl Pass<'_> {
    pub(crate) fn pause(self) -> Paused {
        let Self { slots, frame, viewport, enclosure, state, from_host_clip, view_mirrors, .. } =
            self;
        Paused { slots, frame, viewport, enclosure, state, from_host_clip, view_mirrors }
    }
}

impl Paused {
    pub fn resume(self, backend: &mut dyn Backend) -> Pass<'_> {
        let Self { slots, frame, viewport, enclosure, state, from_host_clip, view_mirrors } = self;
        Pass { backend, slots, frame, viewport, enclosure, state, from_host_clip, view_mirrors }
    }
}
