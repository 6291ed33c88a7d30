//! The camera flags. Whatever they leave out is chosen so that the whole model shows. With none at all,
//! a captured pass keeps its own camera.

use glpick::glam::{DMat4, DVec3, dcamera};
use glpick::{Recording, View, Viewport};

use crate::subject::Subject;
use crate::{Result, numbers};

/// From the front, a little to the right and above, so that no flat model is seen edge on.
const TOWARDS_EYE: DVec3 = DVec3::new(0.4, 0.3, 1.0);

/// How much larger than the model the framed sphere is.
const MARGIN: f64 = 1.05;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Camera")]
pub struct Camera {
    /// The window's size in pixels [default: 800,600]
    #[arg(long, value_name = "W,H", value_parser = numbers::window, allow_hyphen_values = true)]
    window: Option<[u32; 2]>,

    /// Where the camera is [default: far enough to see the whole model]
    #[arg(long, value_name = "X,Y,Z", value_parser = numbers::vector, allow_hyphen_values = true)]
    eye: Option<DVec3>,

    /// What it looks at [default: the middle of the model]
    #[arg(long, value_name = "X,Y,Z", value_parser = numbers::vector, allow_hyphen_values = true)]
    target: Option<DVec3>,

    /// Which way is up [default: 0,1,0, or 0,0,-1 when looking along y]
    #[arg(long, value_name = "X,Y,Z", value_parser = numbers::vector, allow_hyphen_values = true)]
    up: Option<DVec3>,

    /// The vertical field of view [default: 45]
    #[arg(long, value_name = "DEGREES", value_parser = numbers::angle, allow_hyphen_values = true)]
    fov: Option<f64>,

    /// Project orthographically, showing as much at the target as the perspective would
    #[arg(long)]
    ortho: bool,

    /// The distance of the near plane [default: before the model]
    #[arg(long, value_name = "DISTANCE", value_parser = numbers::length, allow_hyphen_values = true)]
    near: Option<f64>,

    /// The distance of the far plane [default: behind the model]
    #[arg(long, value_name = "DISTANCE", value_parser = numbers::length, allow_hyphen_values = true)]
    far: Option<f64>,
}

impl Camera {
    /// The captured pass whose camera and region are in use, if one is.
    pub fn recording<'a>(&self, subject: &'a Subject) -> Option<&'a Recording> {
        subject.recording().filter(|_| *self == Self::default())
    }

    pub fn view(&self, subject: &Subject) -> Result<View> {
        if let Some(recording) = self.recording(subject) {
            return Ok(*recording.view());
        }
        let ([width, height], fov) = (self.window.unwrap_or([800, 600]), self.fov.unwrap_or(45.0));
        let aspect = f64::from(width) / f64::from(height);
        let slope = (fov / 2.0).to_radians().tan();
        let radius = subject.radius * MARGIN;
        let target = self.target.unwrap_or(subject.centre);
        let framing = radius / (slope * aspect.min(1.0)).atan().sin();
        let eye = self.eye.unwrap_or(target + TOWARDS_EYE.normalize() * framing);

        let distance = eye.distance(subject.centre);
        let far = self.far.unwrap_or(distance.max(self.near.unwrap_or(0.0)) + radius);
        let before_model = (subject.centre - eye).dot((target - eye).normalize_or_zero()) - radius;
        let least_near = far.min(distance + radius) / 1e4;
        let near = self.near.unwrap_or(before_model.min(far / 2.0).max(least_near));
        if near >= far {
            return Err(format!("--near ({near}) must be less than --far ({far})").into());
        }
        let projection = if self.ortho {
            let top = slope * eye.distance(target);
            dcamera::rh::proj::opengl::orthographic(
                -top * aspect,
                top * aspect,
                -top,
                top,
                near,
                far,
            )
        } else {
            dcamera::rh::proj::opengl::perspective(fov.to_radians(), aspect, near, far)
        };
        Ok(View::new(projection, self.look(eye, target)?, Viewport::sized(width, height))?)
    }

    fn look(&self, eye: DVec3, target: DVec3) -> Result<DMat4> {
        let forward = (target - eye).try_normalize().ok_or("--eye and --target are one point")?;
        let is_across = |up: &DVec3| forward.cross(up.normalize_or_zero()).length() > 1e-9;
        let up = self.up.or(Some(DVec3::Y).filter(is_across)).unwrap_or(DVec3::NEG_Z);
        if !is_across(&up) {
            return Err("--up is zero, or along the line of sight".into());
        }
        Ok(dcamera::rh::view::look_at_mat4(eye, target, up.normalize()))
    }
}
