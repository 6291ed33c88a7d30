//! The handle on the chosen facet: an arrow along its normal, and a pad in its plane.

use glpick::Result;
use glpick::demo::sketch::Sketch;
use glpick::glam::{DMat4, DQuat, DVec3, Vec3};
use glpick::pointer::Drag;
use glpick::ray::{Object, Ray, Scene};

/// Half the size of the pad, for an arrow of length 1 along y.
const PAD: DVec3 = DVec3::new(0.24, 0.02, 0.24);

/// A part of the handle.
#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    Arrow,
    Pad,
}

pub struct Gizmo {
    centre: DVec3,
    normal: DVec3,
    length: f64,
}

impl Gizmo {
    pub fn new((centre, normal): (DVec3, DVec3), length: f64) -> Self {
        Self { centre, normal, length }
    }

    /// The part that a ray meets, and the drag that would begin there.
    pub fn grab(&self, ray: &Ray) -> Result<Option<(Grip, Drag)>> {
        // The capsule is fatter than the arrow's shaft, to be easy to catch.
        let raised = self.model() * DMat4::from_translation(DVec3::Y * 0.6);
        let mut parts = Scene::new();
        let arrow = parts.add(Object::capsule(0.35, 0.1).placed(raised))?;
        parts.add(Object::cuboid(PAD).placed(self.model()))?;
        Ok(parts.query().nearest(ray).map(|hit| {
            if hit.handle() == arrow {
                (Grip::Arrow, Drag::along_axis(hit.point(), self.normal))
            } else {
                (Grip::Pad, Drag::on_plane(hit.point(), self.normal))
            }
        }))
    }

    pub fn draw(&self, sketch: &mut Sketch, is_lit: impl Fn(Grip) -> bool) {
        let colour = |grip| if is_lit(grip) { Vec3::ONE } else { Vec3::new(1.0, 0.25, 0.3) };
        let tip = self.centre + self.normal * self.length;
        sketch.arrow(self.centre, tip, 0.04 * self.length, colour(Grip::Arrow));
        sketch.cuboid(self.model(), PAD, colour(Grip::Pad));
    }

    fn model(&self) -> DMat4 {
        let turn = DQuat::from_rotation_arc(DVec3::Y, self.normal);
        DMat4::from_scale_rotation_translation(DVec3::splat(self.length), turn, self.centre)
    }
}
