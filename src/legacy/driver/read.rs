//! Reading the state that toolkits and libraries may have changed in the driver, unseen by glpick.
//!
//! The viewport is always read, and culling and the depth range whenever a pass starts. From a
//! compatibility driver, so is all else that a hit depends on, and again when a pass pops what was
//! pushed before it.

use glam::{DMat4, DVec4, Mat4};
use glow::HasContext;

use super::{Driver, OldGl, has_capability};
use crate::Winding;
use crate::depth::DepthRange;
use crate::legacy::parameters::*;
use crate::legacy::state::{Capability, State};
use crate::legacy::vertex::Attributes;
use crate::legacy::{Face, MatrixMode, PolygonMode};

/// The matrices that place geometry, each with the queries for its top and its stack's depth.
const MATRICES: [(MatrixMode, u32, u32); 2] = [
    (MatrixMode::Modelview, MODELVIEW_MATRIX, MODELVIEW_STACK_DEPTH),
    (MatrixMode::Projection, PROJECTION_MATRIX, PROJECTION_STACK_DEPTH),
];

impl Driver {
    /// The driver's viewport, or the one in `state` if there is no driver.
    pub fn viewport(&self, state: &State) -> [i32; 4] {
        if let Some(calls) = self.old_gl() {
            return calls.integers(glow::VIEWPORT);
        }
        let mut viewport = state.viewport.rect;
        if let Some(gl) = self.gl() {
            // SAFETY: the query writes four numbers, or none if there is no context.
            unsafe { gl.glow().get_parameter_i32_slice(glow::VIEWPORT, &mut viewport) };
        }
        viewport
    }

    /// Whether a capability is on: in the driver if that has it, or else in `state`. `None` means
    /// that neither knows the capability.
    pub fn is_enabled(&self, capability: Capability, state: &State) -> Option<bool> {
        match self.current().filter(|gl| has_capability(gl, capability)) {
            // SAFETY: a call with no pointers.
            Some(gl) => Some(unsafe { gl.glow().is_enabled(capability.0) }),
            None => capability.is_known().then(|| state.is_enabled(capability)),
        }
    }

    /// Brings `state` up to date with all in the driver that a hit depends on.
    pub fn read_state(&self, state: &mut State) {
        if let Some(calls) = self.old_gl() {
            calls.read_state(state);
        } else if let Some(gl) = self.current() {
            let (gl, mut range) = (gl.glow(), [0.0; 2]);
            // SAFETY: the context is current, and the slice is as long as its query's answer.
            unsafe {
                gl.get_parameter_f32_slice(glow::DEPTH_RANGE, &mut range);
                let number = |query: u32| gl.get_parameter_i32(query);
                read_shared(state, range, gl.is_enabled(glow::CULL_FACE), number);
            }
        }
    }
}

impl OldGl {
    fn read_state(&self, state: &mut State) {
        let number = |query: u32| self.integers::<1>(query)[0];
        read_shared(
            state,
            self.floats(glow::DEPTH_RANGE),
            self.is_enabled(glow::CULL_FACE),
            number,
        );
        state.read_current(Attributes {
            colour: self.floats(CURRENT_COLOR).into(),
            normal: self.floats(CURRENT_NORMAL).into(),
            // The query is about the active unit, and these are the first one's.
            tex_coord: match state.units.active() {
                0 => self.floats(CURRENT_TEXTURE_COORDS).into(),
                _ => state.current.tex_coord,
            },
            edge_flag: number(EDGE_FLAG) != 0,
        });
        state.list_base = number(LIST_BASE) as u32;
        let modes = state.polygon.modes.0.iter_mut().zip(self.integers::<2>(glow::POLYGON_MODE));
        modes.for_each(|(mode, read)| *mode = PolygonMode::from_gl(read as u32).unwrap_or(*mode));
        let mode = &mut state.transform.matrix_mode;
        *mode = MatrixMode::from_gl(number(MATRIX_MODE) as u32).unwrap_or(*mode);
        for plane in 0..self.clip_planes {
            self.read_clip_plane(state, plane);
        }
        for (mode, _, depth) in MATRICES {
            state.match_stack_depth(mode, number(depth) as usize);
            self.read_matrix(state, mode);
        }
    }

    fn read_clip_plane(&self, state: &mut State, number: usize) {
        let capability = Capability::clip_plane(number);
        state.set_enabled(capability, self.is_enabled(capability.0));
        let (drivers, ours) =
            (self.clip_plane(capability.0), &mut state.transform.clip_planes[number]);
        if !agree(drivers, *ours) && drivers.is_finite() {
            *ours = drivers;
        }
    }

    /// Brings the top of a stack up to date.
    pub fn read_matrix(&self, state: &mut State, mode: MatrixMode) {
        let Some(&(_, query, _)) = MATRICES.iter().find(|row| row.0 == mode) else { return };
        let drivers: DMat4 = Mat4::from_cols_array(&self.floats(query)).as_dmat4();
        if !(0..4).all(|row| agree(drivers.row(row), state.matrix(mode).row(row))) {
            state.stack_mut(mode).top = drivers;
        }
    }
}

/// Whether the driver's `f32` numbers differ from ours only by rounding, so that ours can stay.
fn agree(drivers: DVec4, ours: DVec4) -> bool {
    drivers.abs_diff_eq(ours, 1e-5 * ours.length())
}

/// Takes in the culling and the depth range, which contexts of every profile have.
fn read_shared(state: &mut State, range: [f32; 2], culls: bool, number: impl Fn(u32) -> i32) {
    state.set_enabled(Capability::CULL_FACE, culls);
    let polygon = &mut state.polygon;
    polygon.cull_face =
        Face::from_gl(number(glow::CULL_FACE_MODE) as u32).unwrap_or(polygon.cull_face);
    polygon.front_face =
        Winding::from_gl(number(glow::FRONT_FACE) as u32).unwrap_or(polygon.front_face);
    let DepthRange { start, end } = state.viewport.depth_range;
    if range != [start as f32, end as f32] {
        state.viewport.depth_range = DepthRange::clamped(range[0].into(), range[1].into());
    }
}
