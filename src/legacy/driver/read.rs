//! Reading the state that toolkits and the host may have changed in the driver, unseen by glpick.

use glam::{DMat4, Mat4};
use glow::HasContext;

use super::{Driver, has_capability};
use crate::Winding;
use crate::depth::DepthRange;
use crate::legacy::parameters::{CURRENT_NORMAL, MODELVIEW_MATRIX, PROJECTION_MATRIX};
use crate::legacy::state::{Capability, State};
use crate::legacy::{Face, MatrixMode};

impl Driver {
    /// The driver's viewport, or the one in `state` if there is no driver.
    pub fn viewport(&self, state: &State) -> [i32; 4] {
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
            None => capability.is_known().then(|| state.enables.has(capability)),
        }
    }

    /// Brings `state` up to date with the driver's culling and depth range, and with a
    /// compatibility driver's matrices and normal.
    pub fn read_state(&self, state: &mut State) {
        let Some(gl) = self.current() else { return };
        let driver = gl.glow();
        let mut range = [0.0f32; 2];
        // SAFETY: the context is current, and the slice is as long as its query's answer.
        let (culls, face, winding) = unsafe {
            driver.get_parameter_f32_slice(glow::DEPTH_RANGE, &mut range);
            let number = |query: u32| driver.get_parameter_i32(query) as u32;
            (
                driver.is_enabled(glow::CULL_FACE),
                number(glow::CULL_FACE_MODE),
                number(glow::FRONT_FACE),
            )
        };
        state.set_enabled(Capability::CULL_FACE, culls);
        state.polygon.cull_face = Face::from_gl(face).unwrap_or(state.polygon.cull_face);
        state.polygon.front_face = Winding::from_gl(winding).unwrap_or(state.polygon.front_face);
        let DepthRange { start, end } = state.viewport.depth_range;
        if range != [start as f32, end as f32] {
            state.viewport.depth_range = DepthRange::clamped(range[0].into(), range[1].into());
        }
        if !self.is_driven() && gl.features.compatibility {
            self.read_normal(state);
            read_matrix(driver, MODELVIEW_MATRIX, state, MatrixMode::Modelview);
            read_matrix(driver, PROJECTION_MATRIX, state, MatrixMode::Projection);
        }
    }

    /// Reads a mirrored driver's current normal. Normals are half of a lit frame's calls, so while
    /// rendering the C layer may give them to the driver alone.
    pub fn read_normal(&self, state: &mut State) {
        if let Self::Mirrored(Some(gl)) = self
            && gl.features.compatibility
        {
            let normal = state.current.normal.as_mut();
            // SAFETY: the query writes three numbers, or none if there is no context.
            unsafe { gl.glow().get_parameter_f32_slice(CURRENT_NORMAL, normal) };
        }
    }
}

/// The `f64` matrix in `state` is kept, unless the driver's `f32` one differs by more than rounding.
fn read_matrix(driver: &glow::Context, query: u32, state: &mut State, mode: MatrixMode) {
    let mut numbers = [0.0f32; 16];
    // SAFETY: the context is current, and the query writes sixteen numbers.
    unsafe { driver.get_parameter_f32_slice(query, &mut numbers) };
    let (drivers, ours): (DMat4, DMat4) =
        (Mat4::from_cols_array(&numbers).as_dmat4(), *state.matrix(mode));
    let agree =
        |row: usize| drivers.row(row).abs_diff_eq(ours.row(row), 1e-5 * ours.row(row).length());
    if !(0..4).all(agree) {
        state.stack_mut(mode).top = drivers;
    }
}
