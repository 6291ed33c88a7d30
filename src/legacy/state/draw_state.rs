//! The clip volume, culling and depth range that the state comes to, derived on demand.

use glam::DMat4;

use super::{Capability, Stack, State};
use crate::Culling;
use crate::geometry::bounds::Bounds;
use crate::geometry::draw_state::DrawState;
use crate::geometry::volume::{Volume, is_far_aside};
use crate::legacy::{Face, MatrixMode};

/// A [`DrawState`] that is rewritten in place, since it is large and changes for every object.
#[derive(Debug)]
pub(super) struct DrawStateCache {
    value: DrawState,
    is_valid: bool,
}

impl Default for DrawStateCache {
    fn default() -> Self {
        Self { value: DrawState::new(Volume::new(DMat4::IDENTITY)), is_valid: false }
    }
}

impl State {
    /// Marks the draw state as out of date, for a change that it depends on.
    #[inline(always)]
    pub fn invalidate(&mut self) -> &mut Self {
        self.draw_state.is_valid = false;
        self
    }

    /// The clip volume, culling and depth range, in object space.
    #[inline]
    pub fn draw_state(&mut self) -> &DrawState {
        if !self.draw_state.is_valid {
            self.derive_draw_state();
        }
        &self.draw_state.value
    }

    /// A quick test that a box in object space lies well outside the clip volume. Most objects do,
    /// under a matrix that is used for nothing else, so this spares deriving the draw state.
    #[inline]
    pub fn is_far_aside(&mut self, bounds: &Bounds) -> bool {
        let (modelview, projection) = placing(&self.stacks);
        if self.draw_state.is_valid {
            false
        } else if self.postponed.is_empty() {
            is_far_aside(projection, &modelview.top, bounds)
        } else {
            self.postponed.is_worth_a_test()
                && self.postponed.is_far_aside(projection, modelview, bounds)
        }
    }

    /// Whether a draw's bounds may show that it misses with no product of matrices.
    #[inline(always)]
    pub fn has_use_for_bounds(&self) -> bool {
        !self.draw_state.is_valid && self.postponed.is_worth_a_test()
    }

    /// Whether a box in object space misses the clip volume.
    #[inline]
    pub fn excludes(&mut self, bounds: &Bounds) -> bool {
        self.is_far_aside(bounds) || self.draw_state().volume.excludes(bounds)
    }

    fn derive_draw_state(&mut self) {
        self.settle_modelview();
        let (modelview, projection) = placing(&self.stacks);
        let DrawState { volume, depth_range, culling, front_face } = &mut self.draw_state.value;
        volume.reset(self.transform.clip_depth.normalize(*projection) * modelview.top);
        for number in self.enables.clip_planes() {
            volume.add_cut(modelview.top.transpose() * self.transform.clip_planes[number]);
        }
        *culling = match self.polygon.cull_face {
            _ if !self.enables.has(Capability::CULL_FACE) => Culling::None,
            Face::Front => Culling::Front,
            Face::Back => Culling::Back,
            Face::FrontAndBack => Culling::All,
        };
        (*depth_range, *front_face) = (self.viewport.depth_range, self.polygon.front_face);
        self.draw_state.is_valid = true;
    }
}

/// The modelview stack, as far as its calls have been made, and the projection.
#[inline(always)]
fn placing(stacks: &[Stack; 4]) -> (&Stack, &DMat4) {
    (&stacks[MatrixMode::Modelview as usize], &stacks[MatrixMode::Projection as usize].top)
}
