//! GLU's matrix calls. As in GLU, arguments that make no matrix do nothing.

use glam::{DMat4, DVec2, DVec3};

use crate::Matrix;
use crate::legacy::Context;
use crate::screen::Rect;

impl Context {
    /// `gluPickMatrix`.
    pub fn pick_matrix(&mut self, x: f64, y: f64, width: f64, height: f64, viewport: [i32; 4]) {
        if width > 0.0 && height > 0.0 {
            let pick = Rect { centre: DVec2::new(x, y), size: DVec2::new(width, height) };
            self.command(move |gl| {
                gl.selection.pick_size = Some(pick.size);
                let screen = rect(viewport);
                let (centre, size) = (screen.normalize(pick.centre), 2.0 * pick.size / screen.size);
                gl.state.note_pick(Rect { centre, size });
                Ok(())
            });
            self.mult_matrix(pick.pick_matrix(&rect(viewport)));
        }
    }

    /// `gluPerspective`, with the vertical field of view in degrees.
    pub fn perspective(&mut self, degrees: f64, aspect: f64, near: f64, far: f64) {
        let (sine, cosine) = (degrees / 2.0).to_radians().sin_cos();
        if sine != 0.0 && aspect != 0.0 && near != far {
            let (zoom, depth) = (cosine / sine, far - near);
            self.mult_matrix([
                [zoom / aspect, 0.0, 0.0, 0.0],
                [0.0, zoom, 0.0, 0.0],
                [0.0, 0.0, -(far + near) / depth, -1.0],
                [0.0, 0.0, -2.0 * far * near / depth, 0.0],
            ]);
        }
    }

    /// `gluOrtho2D`.
    pub fn ortho_2d(&mut self, left: f64, right: f64, bottom: f64, top: f64) {
        self.ortho(left, right, bottom, top, -1.0, 1.0);
    }

    /// `gluLookAt`. Looking along `up` flattens the scene, as it does in GLU.
    pub fn look_at(
        &mut self,
        eye: impl Into<DVec3>,
        centre: impl Into<DVec3>,
        up: impl Into<DVec3>,
    ) {
        let eye = eye.into();
        let forward = (centre.into() - eye).normalize_or_zero();
        let side = forward.cross(up.into()).normalize_or_zero();
        let turn = glam::DMat3::from_cols(side, side.cross(forward), -forward).transpose();
        self.mult_matrix(DMat4::from_mat3(turn) * DMat4::from_translation(-eye));
    }
}

/// `gluProject`: the window position and depth of a point, or `None` where w is 0.
pub fn project(
    point: impl Into<DVec3>,
    modelview: impl Matrix,
    projection: impl Matrix,
    viewport: [i32; 4],
) -> Option<DVec3> {
    let clip = projection.to_dmat4() * (modelview.to_dmat4() * point.into().extend(1.0));
    let point = (clip.w != 0.0).then(|| clip.truncate() / clip.w)?;
    Some(rect(viewport).locate(point.truncate()).extend(point.z / 2.0 + 0.5))
}

/// `gluUnProject`: the point at a window position and depth, or `None` if there is none.
pub fn unproject(
    window: impl Into<DVec3>,
    modelview: impl Matrix,
    projection: impl Matrix,
    viewport: [i32; 4],
) -> Option<DVec3> {
    let window = window.into();
    let clip = rect(viewport).normalize(window.truncate()).extend(2.0 * window.z - 1.0).extend(1.0);
    let point = modelview.to_dmat4().try_inverse()? * (projection.to_dmat4().try_inverse()? * clip);
    Some(point.truncate() / point.w).filter(|point| point.is_finite())
}

/// The arguments of `glViewport` as a rectangle.
fn rect(viewport: [i32; 4]) -> Rect {
    let [x, y, width, height] = viewport.map(f64::from);
    let size = DVec2::new(width, height);
    Rect { centre: DVec2::new(x, y) + size / 2.0, size }
}
