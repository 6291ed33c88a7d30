//! Which way a triangle faces, and which are culled.

use glam::{DMat4, DVec3, DVec4, Vec4Swizzles};

/// Which polygons face culling removes. Points and lines are never culled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Culling {
    /// No polygons.
    #[default]
    None,
    /// Back-facing polygons, and polygons with no area.
    Back,
    /// Front-facing polygons.
    Front,
    /// All polygons: `GL_FRONT_AND_BACK`.
    All,
}

/// The order in which the corners of a front-facing polygon go round on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Winding {
    /// `GL_CCW`.
    #[default]
    CounterClockwise,
    /// `GL_CW`.
    Clockwise,
}

impl Culling {
    pub(crate) fn removes(self, front: bool) -> bool {
        match self {
            Self::None => false,
            Self::Back => !front,
            Self::Front => front,
            Self::All => true,
        }
    }
}

impl Winding {
    pub(crate) fn turned_if(self, turns: bool) -> Self {
        match (self, turns) {
            (Self::CounterClockwise, true) | (Self::Clockwise, false) => Self::Clockwise,
            (Self::CounterClockwise, false) | (Self::Clockwise, true) => Self::CounterClockwise,
        }
    }

    /// Whether a triangle faces the eye. One with no area does not, whatever the winding.
    pub(crate) fn is_front(self, to_clip: &DMat4, [a, b, c]: [DVec4; 3]) -> bool {
        // The sign of this determinant is the facing even when a vertex is behind the eye,
        // so culling can come before clipping. Edges stand in for two of the vertices, which
        // keeps the digits of a small triangle and makes a repeated vertex give exactly zero.
        let [a, ab, ac] = [a, b - a, c - a].map(|column| (*to_clip * column).xyw());
        let mut area = a.dot(ab.cross(ac));
        if !area.is_normal() {
            area = rescaled_determinant([a, ab, ac]);
        }
        match self {
            Self::CounterClockwise => area > 0.0,
            Self::Clockwise => area < 0.0,
        }
    }
}

/// A number with the sign of a determinant whose products have overflowed or underflowed. A column
/// of zeros gives NaN, which has no sign either.
#[cold]
fn rescaled_determinant(columns: [DVec3; 3]) -> f64 {
    let [a, b, c] = columns.map(|column| column / column.abs().max_element());
    a.dot(b.cross(c))
}
