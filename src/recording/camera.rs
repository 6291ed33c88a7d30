//! A recording's view and region, in the terms of a glTF viewer.

use glam::{DMat3, DMat4, DVec2, DVec3, Vec4Swizzles};

use super::Recording;
use crate::GlPoint;

/// The symmetric camera that is most like a view. glpick itself reads the exact matrix.
pub(super) struct Camera {
    /// The members of its JSON object.
    pub lens: String,
    /// From the camera's space to the world.
    pub pose: DMat4,
    /// The edges of the pick's volume, as far as the scene reaches.
    pub region: Vec<DVec3>,
}

impl Camera {
    /// `None` if the view cannot unproject.
    pub fn of(recording: &Recording) -> Option<Self> {
        let Recording { view, cursor, size, scene, .. } = recording;
        let ray = |at: DVec2| view.ray(GlPoint(at)).ok();
        let screen = view.viewport().rect();
        let (middle, top) =
            (ray(screen.centre)?, ray(screen.centre + screen.size * DVec2::Y / 2.0)?);
        let side = ray(screen.centre + screen.size * DVec2::X / 2.0)?;
        let (rise, width) = (top.origin() - middle.origin(), side.origin() - middle.origin());
        let back = rise.cross(width).try_normalize()?;
        let back = back * -back.dot(middle.direction()).signum();
        let up = rise.try_normalize()?;
        let turn = DMat3::from_cols(up.cross(back), up, back);

        let corners = scene.bounds().corners().map(|corner| (middle.origin() - corner).dot(back));
        let deepest =
            corners.into_iter().filter(|it| it.is_finite()).fold(rise.length(), f64::max) * 1.05;
        let (height, aspect) = (rise.length(), width.length() / rise.length());
        let eye = view.inverses().ok()?.1.z_axis;
        let near = (eye.xyz() / eye.w - middle.origin()).dot(back);
        let (lens, position) = match near.is_finite() && near > 0.0 && near < 1e12 * height {
            true => {
                let (angle, far) = (2.0 * (height / near).atan(), near + deepest);
                let lens = format!(
                    r#""yfov":{angle:e},"aspectRatio":{aspect:e},"znear":{near:e},"zfar":{far:e}"#
                );
                (format!(r#""type":"perspective","perspective":{{{lens}}}"#), eye.xyz() / eye.w)
            }
            false => {
                let half = height * aspect;
                let lens =
                    format!(r#""xmag":{half:e},"ymag":{height:e},"znear":0,"zfar":{deepest:e}"#);
                (format!(r#""type":"orthographic","orthographic":{{{lens}}}"#), middle.origin())
            }
        };

        let mut rails: Vec<[DVec3; 2]> = Vec::new();
        for corner in [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)] {
            let ray = ray(cursor.0 + *size * DVec2::from(corner))?;
            rails.push([ray.origin(), ray.at(deepest / -ray.direction().dot(back))]);
        }
        let sides = (0..4).flat_map(|at| {
            let ([near, far], [next_near, next_far]) = (rails[at], rails[(at + 1) % 4]);
            [near, far, near, next_near, far, next_far]
        });
        let (pose, region) =
            (DMat4::from_mat3_translation(turn, position), sides.collect::<Vec<_>>());
        let is_sound = aspect.is_normal() && region.iter().all(|at| at.as_vec3().is_finite());
        (is_sound && pose.is_finite()).then_some(Self { lens, pose, region })
    }
}
