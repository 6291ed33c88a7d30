//! The viewport, the depth range, clip planes, culling and polygon mode.

use glam::DVec4;

use crate::depth::DepthRange;
use crate::legacy::{Context, Face, GlError, PolygonMode};
use crate::{ClipDepth, Winding};

impl Context {
    /// `glViewport`.
    pub fn viewport(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.command(move |gl| {
            if width < 0 || height < 0 {
                return Err(GlError::InvalidValue);
            }
            gl.state.viewport.rect = [x, y, width, height];
            gl.driver.send_viewport(&gl.state);
            Ok(())
        });
    }

    /// The viewport, as x, y, width and height. Toolkits set it without telling glpick, so it is
    /// read from the driver where there is one.
    pub fn get_viewport(&self) -> [i32; 4] {
        self.driver.viewport(&self.state)
    }

    /// `glDepthRange`.
    pub fn depth_range(&mut self, near: f64, far: f64) {
        self.command(move |gl| {
            if near.is_nan() || far.is_nan() {
                return Err(GlError::InvalidValue);
            }
            gl.state.invalidate().viewport.depth_range = DepthRange::clamped(near, far);
            gl.driver.send_depth_range(&gl.state);
            Ok(())
        });
    }

    /// The depth mode of `glClipControl`. The driver is not told.
    pub fn clip_depth(&mut self, depth: ClipDepth) {
        self.command(move |gl| {
            gl.state.invalidate().transform.clip_depth = depth;
            Ok(())
        });
    }

    /// `glClipPlane`, for the plane of this number. The current modelview matrix transforms it to
    /// eye space.
    pub fn clip_plane(&mut self, number: usize, equation: [f64; 4]) {
        self.command(move |gl| {
            let plane = gl.state.plane_to_eye(equation.into());
            let place = gl.state.invalidate().transform.clip_planes.get_mut(number);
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
            gl.state.invalidate().polygon.cull_face = face;
            gl.driver.send_cull_face(&gl.state);
            Ok(())
        });
    }

    /// `glFrontFace`.
    pub fn front_face(&mut self, winding: Winding) {
        self.command(move |gl| {
            gl.state.invalidate().polygon.front_face = winding;
            gl.driver.send_front_face(&gl.state);
            Ok(())
        });
    }

    /// `glPolygonMode`. It always applies in feedback, and in selection only after
    /// [`set_polygon_mode_selects`](Self::set_polygon_mode_selects).
    pub fn polygon_mode(&mut self, face: Face, mode: PolygonMode) {
        self.command(move |gl| {
            gl.state.polygon.modes.0[face.sides()].fill(mode);
            gl.driver.send_polygon_mode(&gl.state);
            Ok(())
        });
    }
}
