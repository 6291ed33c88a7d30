//! What the referee can say of a difference.

use std::fmt;

use super::Picker;

/// An object that one picker did not report as the others did, or as it should have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The picker that lacks the object, or that is wrong about it.
    pub picker: Picker,
    /// The object's name stack, bottom first.
    pub names: Vec<u32>,
    /// Whether the difference is expected or an error.
    pub verdict: Verdict,
}

/// Whether a difference is expected or an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The picker is correct not to report an object that another picker found.
    Expected(Reason),
    /// The picker's answer does not fit the scene.
    Wrong(Fault),
}

/// Why a picker is correct not to report an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Another object is visible in front of this object.
    Hidden,
    /// The object's silhouette crosses or grazes the pixel.
    Silhouette,
    /// The object is beyond the far plane, where only the ray picker reaches.
    BeyondFarPlane,
    /// The object is a line, a point or a sliver, which can pass between samples.
    Thin,
    /// The point is outside the viewport, where nothing is visible.
    OutsideViewport,
}

/// What is wrong with a picker's answer about an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// The object is at the point, and was not reported.
    Missed,
    /// The object was reported, and is not at the point.
    Invented,
    /// The object was reported with the wrong depths.
    Misplaced,
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Hidden => "hidden",
            Self::Silhouette => "silhouette",
            Self::BeyondFarPlane => "beyond the far plane",
            Self::Thin => "thinner than a pixel",
            Self::OutsideViewport => "outside the viewport",
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Missed => "missed",
            Self::Invented => "invented",
            Self::Misplaced => "misplaced",
        })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { picker, names, verdict } = self;
        match verdict {
            Verdict::Expected(reason) => write!(formatter, "{picker} lacks {names:?}: {reason}"),
            Verdict::Wrong(fault) => write!(formatter, "{picker} is wrong on {names:?}: {fault}"),
        }
    }
}
