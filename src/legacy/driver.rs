//! How a legacy context stands to the real one beneath it.

use glam::{DMat4, Mat4};
use glow::HasContext;

use super::query::{CURRENT_NORMAL, MODELVIEW_MATRIX, PROJECTION_MATRIX};
use super::{Capability, Context, Face, MatrixMode};
use crate::depth::DepthRange;
use crate::{Gl, Winding};

#[derive(Debug)]
pub(super) enum Link {
    None,
    /// A core or ES context, which hears only what we tell it.
    Drives(Gl),
    /// A compatibility context, which hears every call itself. It may be too old for a [`Gl`].
    Mirrors(Option<Gl>),
}

impl Link {
    pub fn gl(&self) -> Option<&Gl> {
        match self {
            Self::None => None,
            Self::Drives(gl) => Some(gl),
            Self::Mirrors(gl) => gl.as_ref(),
        }
    }

    /// The context, if it can be asked things now.
    pub fn current(&self) -> Option<&Gl> {
        self.gl().filter(|gl| gl.check_current().is_ok())
    }

    pub fn has_driver(&self) -> bool {
        !matches!(self, Self::None)
    }

    pub fn drives(&self) -> bool {
        matches!(self, Self::Drives(_))
    }
}

impl Context {
    /// The viewport. Toolkits set it behind our back, so where there is a driver it is the driver's.
    pub fn get_viewport(&self) -> [i32; 4] {
        let mut viewport = self.state.viewport.rect;
        if let Some(gl) = self.link.gl() {
            // SAFETY: the query writes four numbers, or none if there is no context.
            unsafe { gl.glow().get_parameter_i32_slice(glow::VIEWPORT, &mut viewport) };
        }
        viewport
    }

    /// Tells a core or ES context of a change in state that it shares with us.
    pub(super) fn forward(&mut self, call: impl FnOnce(&glow::Context)) {
        if let Link::Drives(gl) = &self.link {
            call(gl.glow());
        }
    }

    /// For the host's own draws. Core has one mode for both faces, and is given the front's.
    pub(super) fn forward_polygon_mode(&mut self) {
        let mode = self.state.polygon.modes[0].to_gl();
        if self.link.gl().is_some_and(|gl| !gl.features.es) {
            // SAFETY: a call with no pointers.
            self.forward(|driver| unsafe { driver.polygon_mode(glow::FRONT_AND_BACK, mode) });
        }
    }

    /// Takes over what toolkits or the host have changed in the driver without our knowing.
    pub(super) fn adopt_driver_state(&mut self) {
        let Some(gl) = self.link.current().cloned() else { return };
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
        let state = self.state_to_change();
        state.enables.set(Capability::CULL_FACE, culls);
        state.polygon.cull_face = Face::from_gl(face).unwrap_or(state.polygon.cull_face);
        state.polygon.front_face = Winding::from_gl(winding).unwrap_or(state.polygon.front_face);
        let DepthRange { start, end } = state.viewport.depth_range;
        if range != [start as f32, end as f32] {
            state.viewport.depth_range = DepthRange::clamped(range[0].into(), range[1].into());
        }
        if !self.link.drives() && gl.features.compatibility {
            self.adopt_normal();
            self.adopt_matrix(driver, MatrixMode::Modelview, MODELVIEW_MATRIX);
            self.adopt_matrix(driver, MatrixMode::Projection, PROJECTION_MATRIX);
        }
    }

    /// While rendering, a mirror need not be told of normals, which are half of a lit frame's calls.
    pub(super) fn adopt_normal(&mut self) {
        if let Link::Mirrors(Some(gl)) = &self.link
            && gl.features.compatibility
        {
            // SAFETY: the query writes three numbers, or none if there is no context.
            unsafe {
                gl.glow()
                    .get_parameter_f32_slice(CURRENT_NORMAL, self.state.current.normal.as_mut())
            };
        }
    }

    /// Ours has more digits, so it stays unless the driver's differs by more than their rounding.
    fn adopt_matrix(&mut self, driver: &glow::Context, mode: MatrixMode, query: u32) {
        let mut numbers = [0.0f32; 16];
        // SAFETY: the context is current, and the query writes sixteen numbers.
        unsafe { driver.get_parameter_f32_slice(query, &mut numbers) };
        let (theirs, ours): (DMat4, DMat4) =
            (Mat4::from_cols_array(&numbers).as_dmat4(), self.get_matrix(mode));
        let agree =
            |row: usize| theirs.row(row).abs_diff_eq(ours.row(row), 1e-5 * ours.row(row).length());
        if !(0..4).all(agree) {
            self.stack_to_change(mode).top = theirs;
        }
    }
}
