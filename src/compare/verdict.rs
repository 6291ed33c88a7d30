//! What the referee can say of a difference.

use std::fmt;

use super::Picker;

/// An object that one picker did not report as the others did, or as it should have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The picker that lacks the object, or that is wrong about it.
    pub picker: Picker,
    /// The object's names.
    pub names: Vec<u32>,
    /// Whether that is as it should be.
    pub verdict: Verdict,
}

/// Whether a difference is as it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The picker rightly lacks an object that another found.
    Expected(Reason),
    /// The picker's answer does not fit the scene.
    Wrong(Fault),
}

/// Why a picker rightly lacks an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Something else shows in front of it.
    Hidden,
    /// Its outline crosses the pixel, or grazes it.
    Silhouette,
    /// Only a ray goes on past the far plane.
    BeyondFarPlane,
    /// It is a line, a point or a sliver, which can pass between samples.
    Thin,
    /// The point is outside the viewport, where nothing shows.
    OutsideViewport,
}

/// What is wrong with a picker's word on an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// It is there, and was not reported.
    Missed,
    /// It was reported, and is not there.
    Invented,
    /// It was reported at other depths than its own.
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
