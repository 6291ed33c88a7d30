//! Compares the pickers' answers at one point, and says why they differ.
//!
//! The pickers answer different questions, so their answers often differ without being wrong. A
//! brute-force reference, which shares no clipping or intersection code with them, works out what
//! each picker may report and what it must report.
//!
//! ```
//! use glpick::compare::{Picker, Pickers};
//! use glpick::ray::{Object, Scene};
//! use glpick::{View, Viewport, WindowPoint, glam::Mat4};
//!
//! let mut scene = Scene::new();
//! scene.add(Object::sphere(0.5).named([7]))?;
//! let view = View::new(Mat4::IDENTITY, Mat4::IDENTITY, Viewport::sized(400, 400))?;
//!
//! let mut pickers = Pickers::new(None, &[Picker::Cpu, Picker::Ray])?;
//! let comparison = pickers.compare(&scene, &view, WindowPoint::new(200.0, 200.0))?;
//! assert_eq!(comparison.wrong().count(), 0);
//! # Ok::<(), glpick::Error>(())
//! ```

mod footprint;
mod pickers;
mod records;
mod referee;
mod rounded;
#[cfg(all(test, feature = "headless"))]
mod tests;
mod verdict;

use std::time::Duration;

pub use pickers::{Picker, Pickers};
pub(crate) use records::{RecordedView, judge_records};
pub use verdict::{Difference, Fault, Reason, Verdict};

use crate::Hits;

/// The pickers' answers at one point, and a verdict on each difference between them.
#[derive(Clone, Debug)]
pub struct Comparison {
    answers: Vec<Answer>,
    differences: Vec<Difference>,
}

/// What one picker said, and how long it took.
#[derive(Clone, Debug)]
struct Answer {
    picker: Picker,
    hits: Hits,
    time: Duration,
}

impl Comparison {
    /// The hits of a picker, or `None` if it was not in the comparison. The ray picker has a record
    /// for each object that the ray meets, nearest first, with the depths of that object's
    /// [span](crate::ray::Span).
    pub fn hits(&self, picker: Picker) -> Option<&Hits> {
        self.answer(picker).map(|answer| &answer.hits)
    }

    /// How long a picker took, or `None` if it was not in the comparison.
    pub fn time(&self, picker: Picker) -> Option<Duration> {
        self.answer(picker).map(|answer| answer.time)
    }

    /// Every difference. There are none if all the pickers found the same objects and all were
    /// correct.
    pub fn differences(&self) -> impl Iterator<Item = &Difference> {
        self.differences.iter()
    }

    /// The differences whose verdict is [`Verdict::Wrong`].
    pub fn wrong(&self) -> impl Iterator<Item = &Difference> {
        self.differences().filter(|difference| matches!(difference.verdict, Verdict::Wrong(_)))
    }

    fn answer(&self, picker: Picker) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.picker == picker)
    }
}
