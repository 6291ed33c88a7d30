//! Shows each event as it happens: a line in the terminal, and a ring where it took place.

use std::collections::VecDeque;
use std::f64::consts::PI;
use std::fmt::Debug;
use std::time::Duration;

use glpick::WindowPoint;
use glpick::demo::sketch::Sketch;
use glpick::glam::DVec2;
use glpick::pointer::{Event, EventKind};

const RING_LIFE: Duration = Duration::from_millis(700);

/// The events whose rings have not yet closed, oldest first.
#[derive(Default)]
pub struct Log(VecDeque<(EventKind, WindowPoint, Duration)>);

impl Log {
    /// Prints an event, and starts its ring.
    pub fn add(&mut self, event: &Event<impl Debug>, now: Duration) {
        let DVec2 { x, y } = event.point.0;
        println!("{:?} {:?} at {x:.0},{y:.0}", event.kind, event.target);
        self.0.push_back((event.kind, event.point, now));
    }

    /// Forgets the rings that have closed, and tells whether any are left.
    pub fn age(&mut self, now: Duration) -> bool {
        self.0.retain(|&(.., born)| now - born < RING_LIFE);
        !self.0.is_empty()
    }

    /// Draws the rings, within [`Sketch::flat`].
    pub fn draw(&self, sketch: &mut Sketch, now: Duration) {
        for &(kind, point, born) in &self.0 {
            let (radius, colour) = match kind {
                EventKind::Enter | EventKind::Leave => (9.0, [0.7, 0.7, 0.7]),
                EventKind::Down | EventKind::Up => (14.0, [1.0, 1.0, 1.0]),
                EventKind::Click => (22.0, [1.0, 0.9, 0.3]),
                EventKind::DoubleClick | EventKind::LongClick => (32.0, [1.0, 0.6, 0.2]),
                EventKind::DragStart | EventKind::DragEnd => (20.0, [0.4, 0.9, 1.0]),
                EventKind::Drag => (5.0, [0.4, 0.9, 1.0]),
                _ => (32.0, [1.0, 0.2, 0.2]),
            };
            let radius = radius * (1.0 - (now - born).div_duration_f64(RING_LIFE));
            sketch.outline(capsule([point; 2], radius), colour.into());
        }
    }
}

/// The rim of all that is within `radius` of a segment.
pub fn capsule([a, b]: [WindowPoint; 2], radius: f64) -> impl Iterator<Item = WindowPoint> {
    let side = (b.0 - a.0).normalize_or(DVec2::X).perp() * radius;
    [(a, side), (b, -side)].into_iter().flat_map(|(end, from)| {
        let turn = |step: u8| DVec2::from_angle(PI * f64::from(step) / 16.0);
        (0..=16).map(move |step| WindowPoint(end.0 + turn(step).rotate(from)))
    })
}
