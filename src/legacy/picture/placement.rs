//! The matrices that geometry is drawn under. Each vertex has the number of its placement, so that
//! small objects share a draw call.
//!
//! The shader applies them, never the CPU, so geometry gets the same depths whether it is drawn
//! alone, among other objects or from a display list.
//!
//! Only small objects share a draw call in this way, since the look-up has a cost for each vertex.

use glam::DMat4;

use crate::Gl;
use crate::geometry::volume::Volume;
use crate::legacy::MatrixMode;
use crate::legacy::state::State;

/// What the modelview and projection matrices came to at a draw.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    /// In object space.
    pub volume: Volume,
    pub modelview: DMat4,
}

impl Placement {
    #[inline]
    pub fn of(state: &mut State) -> Self {
        Self { volume: state.draw_state().volume, modelview: state.matrix(MatrixMode::Modelview) }
    }

    /// How many placements one draw call can have, in the uniforms that the features leave free.
    pub fn room(gl: &Gl) -> usize {
        // In vectors. The features declare 124, and a driver may keep literals among the uniforms.
        const RESERVED: usize = 160;
        const EACH: usize = 3 * 4 + crate::MAX_CLIP_PLANES;
        (gl.features.vertex_uniforms.saturating_sub(RESERVED) / EACH).clamp(1, 64)
    }
}
