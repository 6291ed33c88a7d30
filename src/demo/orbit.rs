//! A camera that circles a point, with y up.

use glam::dcamera::rh::proj::opengl;
use glam::{DMat4, DQuat, DVec2, DVec3, EulerRot};

use crate::{View, Viewport};

/// How the scene is projected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lens {
    /// A perspective projection with this vertical field of view, in degrees.
    Perspective(f64),
    /// An orthographic projection.
    Orthographic,
}

/// Where the camera is, and how it looks at the scene.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    /// The point that the camera looks at, in world space.
    pub centre: DVec3,
    /// Half the height of the view at `centre`, in world units, under either projection.
    pub reach: f64,
    /// The camera's rotation about the y axis, in degrees. At 0 the camera is on the +z side of
    /// `centre`, and at 90 on the +x side.
    pub yaw: f64,
    /// The camera's elevation above the horizontal, in degrees.
    pub pitch: f64,
    /// The projection.
    pub lens: Lens,
}

impl Orbit {
    /// A three-quarter view of everything within `reach` of `centre`.
    pub fn new(centre: DVec3, reach: f64) -> Self {
        Self { centre, reach, yaw: 30.0, pitch: 25.0, lens: Lens::Perspective(40.0) }
    }

    /// The view in a window of this size, in physical pixels.
    pub fn view(&self, [width, height]: [u32; 2]) -> crate::Result<View> {
        let (aspect, reach) = (f64::from(width) / f64::from(height), self.reach);
        let (distance, projection) = match self.lens {
            Lens::Perspective(degrees) => {
                let distance = reach / (degrees.to_radians() / 2.0).tan();
                (
                    distance,
                    opengl::perspective(
                        degrees.to_radians(),
                        aspect,
                        distance / 100.0,
                        distance + 200.0 * reach,
                    ),
                )
            }
            Lens::Orthographic => (
                50.0 * reach,
                opengl::orthographic(
                    -reach * aspect,
                    reach * aspect,
                    -reach,
                    reach,
                    0.0,
                    100.0 * reach,
                ),
            ),
        };
        let eye = self.centre + self.rotation() * DVec3::Z * distance;
        let camera = DMat4::from_rotation_translation(self.rotation(), eye).inverse();
        View::new(projection, camera, Viewport::sized(width, height))
    }

    /// Orbits the centre. `drag` is the cursor's movement, as a fraction of the window's height.
    pub fn circle(&mut self, drag: DVec2) {
        self.yaw -= drag.x * 180.0;
        self.pitch = (self.pitch + drag.y * 180.0).clamp(-89.0, 89.0);
    }

    /// Moves the centre parallel to the screen, so that points at its depth follow the cursor.
    /// `drag` is the cursor's movement, as a fraction of the window's height.
    pub fn pan(&mut self, drag: DVec2) {
        self.centre += self.rotation() * DVec3::new(-drag.x, drag.y, 0.0) * 2.0 * self.reach;
    }

    /// Zooms in by this many notches of the mouse wheel, or out if the number is negative.
    pub fn zoom(&mut self, notches: f64) {
        self.reach = (self.reach * 0.88f64.powf(notches)).clamp(1e-30, 1e30);
    }

    fn rotation(&self) -> DQuat {
        DQuat::from_euler(EulerRot::YXZ, self.yaw.to_radians(), -self.pitch.to_radians(), 0.0)
    }
}
