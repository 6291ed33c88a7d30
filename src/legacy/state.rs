//! The state that places and culls geometry, and the calls that set it.

use glam::DVec4;
use glow::HasContext;

use super::capability::Enables;
use super::evaluators::Grids;
use super::lighting::{Lighting, Surface};
use super::raster::Raster;
use super::vertex::Attributes;
use super::{Context, Face, GlError, MatrixMode, PolygonMode, ShadeModel};
use crate::depth::DepthRange;
use crate::{ClipDepth, MAX_CLIP_PLANES, Winding};

/// All that `glPushAttrib` can save, in the groups that it saves it by.
#[derive(Clone, Debug, Default)]
pub(super) struct State {
    pub current: Attributes,
    pub enables: Enables,
    pub grids: Grids,
    pub lighting: Lighting,
    pub list_base: u32,
    pub polygon: PolygonState,
    pub raster: Raster,
    pub shade_model: ShadeModel,
    pub surface: Surface,
    pub transform: TransformState,
    pub viewport: ViewportState,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PolygonState {
    pub cull_face: Face,
    pub front_face: Winding,
    /// For front and for back faces.
    pub modes: [PolygonMode; 2],
}

impl Default for PolygonState {
    fn default() -> Self {
        Self {
            cull_face: Face::Back,
            front_face: Winding::default(),
            modes: [PolygonMode::Fill; 2],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TransformState {
    pub matrix_mode: MatrixMode,
    /// In eye space.
    pub clip_planes: [DVec4; MAX_CLIP_PLANES],
    pub clip_depth: ClipDepth,
}

impl Default for TransformState {
    fn default() -> Self {
        let clip_planes = [DVec4::ZERO; MAX_CLIP_PLANES];
        Self { matrix_mode: MatrixMode::Modelview, clip_planes, clip_depth: ClipDepth::default() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ViewportState {
    /// The last one that we know of. Where there is a driver, ask [`Context::get_viewport`].
    pub rect: [i32; 4],
    pub depth_range: DepthRange,
}

impl Default for ViewportState {
    fn default() -> Self {
        Self { rect: [0; 4], depth_range: DepthRange::FULL }
    }
}

impl Context {
    /// `glViewport`.
    pub fn viewport(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.command(move |gl| {
            if width < 0 || height < 0 {
                return Err(GlError::InvalidValue);
            }
            gl.state.viewport.rect = [x, y, width, height];
            // SAFETY: a call with no pointers.
            gl.forward(|driver| unsafe { driver.viewport(x, y, width, height) });
            Ok(())
        });
    }

    /// `glDepthRange`.
    pub fn depth_range(&mut self, near: f64, far: f64) {
        self.command(move |gl| {
            if near.is_nan() || far.is_nan() {
                return Err(GlError::InvalidValue);
            }
            gl.state_to_change().viewport.depth_range = DepthRange::clamped(near, far);
            // SAFETY: a call with no pointers.
            gl.forward(|driver| unsafe { driver.depth_range(near, far) });
            Ok(())
        });
    }

    /// The depth mode of `glClipControl`. The driver is not told.
    pub fn clip_depth(&mut self, depth: ClipDepth) {
        self.command(move |gl| {
            gl.state_to_change().transform.clip_depth = depth;
            Ok(())
        });
    }

    /// `glClipPlane`, for the plane of this number. It is fixed by the present modelview matrix.
    pub fn clip_plane(&mut self, number: usize, equation: [f64; 4]) {
        self.command(move |gl| {
            let from_eye = gl.get_matrix(MatrixMode::Modelview).try_inverse().unwrap_or_default();
            let plane = from_eye.transpose() * DVec4::from(equation);
            let place = gl.state_to_change().transform.clip_planes.get_mut(number);
            *place.ok_or(GlError::InvalidEnum)? =
                Some(plane).filter(|plane| plane.is_finite()).ok_or(GlError::InvalidValue)?;
            Ok(())
        });
    }

    /// `glGetClipPlane`: a plane in eye space.
    pub fn get_clip_plane(&mut self, number: usize) -> Option<[f64; 4]> {
        self.at_once(|gl| {
            gl.state
                .transform
                .clip_planes
                .get(number)
                .map(DVec4::to_array)
                .ok_or(GlError::InvalidEnum)
        })
    }

    /// `glCullFace`.
    pub fn cull_face(&mut self, face: Face) {
        self.command(move |gl| {
            gl.state_to_change().polygon.cull_face = face;
            // SAFETY: a call with no pointers.
            gl.forward(|driver| unsafe { driver.cull_face(face.to_gl()) });
            Ok(())
        });
    }

    /// `glFrontFace`.
    pub fn front_face(&mut self, winding: Winding) {
        self.command(move |gl| {
            gl.state_to_change().polygon.front_face = winding;
            // SAFETY: a call with no pointers.
            gl.forward(|driver| unsafe { driver.front_face(winding.to_gl()) });
            Ok(())
        });
    }

    /// `glShadeModel`.
    pub fn shade_model(&mut self, model: ShadeModel) {
        self.command(move |gl| {
            gl.state.shade_model = model;
            Ok(())
        });
    }

    /// `glPolygonMode`. It always applies in feedback, and in selection only after
    /// [`set_polygon_mode_selects`](Self::set_polygon_mode_selects).
    pub fn polygon_mode(&mut self, face: Face, mode: PolygonMode) {
        self.command(move |gl| {
            gl.state.polygon.modes[face.sides()].fill(mode);
            gl.forward_polygon_mode();
            Ok(())
        });
    }

    /// The state, for a change that the draw state depends on.
    pub(super) fn state_to_change(&mut self) -> &mut State {
        self.draw_state.invalidate();
        &mut self.state
    }
}
