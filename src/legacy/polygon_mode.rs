//! `glPolygonMode`: whether a polygon stands for its inside, its edges or its corners.

use glam::DVec4;

use super::vertex::Draw;
use super::{Context, PolygonMode};
use crate::geometry::clip::{Boundary, Corner};
use crate::geometry::draw_state::DrawState;

/// The modes of front and of back faces.
#[derive(Clone, Copy, Debug)]
pub(super) struct PolygonModes(pub [PolygonMode; 2]);

impl PolygonModes {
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
pub(super) struct Flagged<C> {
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

    /// The specification would show every such edge, and a wireframe would then hit wherever its
    /// faces do. Mesa shows only those on user planes.
    fn along(self, boundary: Boundary) -> Self {
        Self { edge: boundary == Boundary::User, ..self }
    }
}

impl Context {
    /// Makes polygon mode apply in selection, as it does in Mesa and not in the specification, so
    /// that a wireframe is picked by its edges. It starts off.
    ///
    /// The cut that a user clip plane makes counts as an edge. In [`PolygonMode::Point`], the place
    /// where an edge enters the pick volume counts as a corner.
    pub fn set_polygon_mode_selects(&mut self, applies: bool) {
        self.polygon_mode_selects = applies;
    }

    /// Whether selection, in the present state, sees some polygons as edges or corners.
    #[inline(always)]
    pub(super) fn selects_unfilled(&self) -> bool {
        self.polygon_mode_selects && self.state.polygon.modes != [PolygonMode::Fill; 2]
    }

    /// Gives the picker what polygon mode makes of a draw of polygons.
    #[inline(never)]
    pub(super) fn select_unfilled(&mut self, draw: &Draw<'_>) {
        let (state, modes) = (*self.draw_state(), PolygonModes(self.state.polygon.modes));
        let mut wireframe = std::mem::take(&mut self.wireframe);
        wireframe.keeps_all = self.selection.is_visible_only();
        let edge_flag = |vertex: usize| (draw.attributes)(vertex).edge_flag;
        let outcome = wireframe.draw(&draw.geometry, &state, modes, edge_flag, |part, state| {
            self.select_under(part, state);
        });
        if let Err(failure) = outcome {
            self.selection.slots.spoil(&failure);
        }
        self.wireframe = wireframe;
    }
}
