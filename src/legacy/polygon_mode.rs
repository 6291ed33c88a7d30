//! `glPolygonMode`: whether a polygon stands for its inside, its edges or its corners.

use glam::DVec4;

use super::PolygonMode;
use crate::geometry::clip::{Boundary, Corner};
use crate::geometry::draw_state::DrawState;

/// The modes of front and of back faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PolygonModes(pub [PolygonMode; 2]);

impl PolygonModes {
    pub const FILL: Self = Self([PolygonMode::Fill; 2]);

    /// The mode that a triangle is drawn in, or none if it is culled.
    #[inline]
    pub fn of(self, state: &DrawState, triangle: [DVec4; 3]) -> Option<PolygonMode> {
        let Self([front_mode, back_mode]) = self;
        if front_mode == back_mode {
            return (!state.culls(triangle)).then_some(front_mode);
        }
        let front = state.front_face.is_front(&state.volume.to_clip, triangle);
        (!state.culling.removes(front)).then_some(if front { front_mode } else { back_mode })
    }
}

/// A polygon's corner, and whether the edge that starts at it shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flagged<C> {
    pub corner: C,
    pub edge: bool,
}

impl<C: Copy> Flagged<C> {
    /// What [`PolygonMode::Line`] draws.
    pub fn edges(polygon: &[Self]) -> impl Iterator<Item = [C; 2]> {
        let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
        edges.filter(|(start, _)| start.edge).map(|(start, end)| [start.corner, end.corner])
    }

    /// What [`PolygonMode::Point`] draws.
    pub fn starts(polygon: &[Self]) -> impl Iterator<Item = C> {
        polygon.iter().filter(|start| start.edge).map(|start| start.corner)
    }
}

impl<C: Corner> Corner for Flagged<C> {
    const MARKS_EDGE: bool = true;

    fn position(&self) -> DVec4 {
        self.corner.position()
    }

    fn moved_to(self, position: DVec4) -> Self {
        Self { corner: self.corner.moved_to(position), ..self }
    }

    fn towards(self, other: Self, t: f64) -> Self {
        Self { corner: self.corner.towards(other.corner, t), ..self }
    }

    fn continuing(self, start: Self) -> Self {
        Self { edge: start.edge, ..self }
    }

    /// The specification shows every edge that clipping makes, so a wireframe would hit wherever
    /// its faces do. Mesa shows only the edges made by user clip planes.
    fn along(self, boundary: Boundary) -> Self {
        Self { edge: boundary == Boundary::User, ..self }
    }
}
