//! The draw state that the matrices and the rest of the state come to, worked out on demand.

use glam::DMat4;

use super::matrices::Matrices;
use super::state::State;
use super::{Capability, Context, Face, MatrixMode};
use crate::Culling;
use crate::geometry::bounds::Bounds;
use crate::geometry::draw_state::DrawState;
use crate::geometry::volume::{Volume, is_far_aside};

/// A [`DrawState`] that is rewritten in place, since it is large and changes for every object.
#[derive(Debug)]
pub(super) struct Derived {
    state: DrawState,
    is_valid: bool,
}

impl Default for Derived {
    fn default() -> Self {
        Self { state: DrawState::new(Volume::new(DMat4::IDENTITY)), is_valid: false }
    }
}

impl Derived {
    #[inline]
    pub fn invalidate(&mut self) {
        self.is_valid = false;
    }

    #[inline]
    pub fn get(&mut self, state: &State, matrices: &Matrices) -> &DrawState {
        if !self.is_valid {
            self.update(state, matrices);
        }
        &self.state
    }

    fn update(&mut self, state: &State, matrices: &Matrices) {
        let (projection, modelview) =
            (&matrices[MatrixMode::Projection].top, &matrices[MatrixMode::Modelview].top);
        let DrawState { volume, depth_range, culling, front_face } = &mut self.state;
        volume.reset(state.transform.clip_depth.normalize(*projection) * *modelview);
        for number in state.enables.clip_planes() {
            volume.add_cut(modelview.transpose() * state.transform.clip_planes[number]);
        }
        *culling = match state.polygon.cull_face {
            _ if !state.enables.has(Capability::CULL_FACE) => Culling::None,
            Face::Front => Culling::Front,
            Face::Back => Culling::Back,
            Face::FrontAndBack => Culling::All,
        };
        (*depth_range, *front_face) = (state.viewport.depth_range, state.polygon.front_face);
        self.is_valid = true;
    }
}

impl Context {
    /// The clip volume, culling and depth range, in the space of the vertices.
    #[inline]
    pub(super) fn draw_state(&mut self) -> &DrawState {
        self.draw_state.get(&self.state, &self.matrices)
    }

    /// Whether a box of vertices misses the clip volume by far. Most do, and under a matrix that is
    /// used for nothing else, so this is tried before the draw state is worked out.
    #[inline]
    pub(super) fn is_far_aside(&self, bounds: &Bounds) -> bool {
        let [projection, modelview] =
            [MatrixMode::Projection, MatrixMode::Modelview].map(|mode| &self.matrices[mode].top);
        !self.draw_state.is_valid && is_far_aside(projection, modelview, bounds)
    }

    /// Whether a box of vertices misses the clip volume.
    #[inline]
    pub(super) fn excludes(&mut self, bounds: &Bounds) -> bool {
        self.is_far_aside(bounds) || self.draw_state().volume.excludes(bounds)
    }
}
