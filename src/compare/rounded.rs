//! Objects that a ray meets as something rounder than what is drawn of them.

use glam::{DMat4, DVec3};

use crate::Geometry;
use crate::ray::{Object, Ray, Shape};

/// The share of a radius that is put down to rounding.
const SLACK: f64 = 1e-4;

/// All within a radius of some segments: a sphere, a capsule, or lines or points with their reach.
pub(super) struct Rounded {
    /// From the world to where the segments are.
    from_world: DMat4,
    /// Only those that the ray may meet.
    cores: Vec<[DVec3; 2]>,
    radius: f64,
    /// Whether a ray reports its skin, and not a place inside it.
    is_solid: bool,
    pub must_be_hit: bool,
}

impl Rounded {
    /// `None` for an object that rays meet just as it is drawn.
    pub fn on_ray(object: &Object, ray: &Ray) -> Option<Self> {
        let solid = |half_height: f64, radius: f64| {
            let core = [-half_height, half_height].map(|y| DVec3::Y * y);
            Some((object.placement().try_inverse()?, Some(core), radius))
        };
        let (from_world, core, radius) = match *object.shape() {
            Shape::Sphere { radius } => solid(0.0, radius)?,
            Shape::Capsule { half_height, radius } => solid(half_height, radius)?,
            _ if object.surface().mode().corners() == 3 => return None,
            _ => (DMat4::IDENTITY, None, object.pick_radius()),
        };
        let origin = from_world.transform_point3(ray.origin());
        let direction = from_world.transform_vector3(ray.direction()).normalize();
        let gap = |core: &[DVec3; 2]| {
            distance(DVec3::ZERO, core.map(|end| (end - origin).reject_from_normalized(direction)))
        };
        let mut cores: Vec<[DVec3; 2]> = Vec::new();
        let mut keep = |core: [DVec3; 2]| {
            cores.extend((gap(&core) <= radius * (1.0 + SLACK) + 1e-12).then_some(core));
        };
        match core {
            Some(core) => keep(core),
            None => for_each_segment(object, keep),
        }
        let is_ahead = |end: &DVec3| (*end - origin).dot(direction) > 0.0;
        let must_be_hit = object.trim.is_none()
            && cores
                .iter()
                .any(|core| gap(core) < radius * (1.0 - SLACK) && core.iter().all(is_ahead));
        Some(Self { from_world, cores, radius, is_solid: core.is_some(), must_be_hit })
    }

    pub fn may_be_hit(&self) -> bool {
        !self.cores.is_empty()
    }

    /// Whether the ray may report this point of the world.
    pub fn holds(&self, point: DVec3) -> bool {
        let point = self.from_world.transform_point3(point);
        let least = if self.is_solid { self.radius * (1.0 - SLACK) } else { 0.0 };
        let allowed = least..=self.radius * (1.0 + SLACK) + 1e-9;
        self.cores.iter().any(|&core| allowed.contains(&distance(point, core)))
    }
}

/// Gives an object's lines or points, in the world.
fn for_each_segment(object: &Object, mut visit: impl FnMut([DVec3; 2])) {
    let geometry = Geometry::from(object.surface());
    geometry.for_each_primitive(|_, corners| {
        let [a, b, _] = geometry.positions(corners).map(|at| (object.placement() * at).project());
        visit([a, b]);
    });
}

fn distance(point: DVec3, [a, b]: [DVec3; 2]) -> f64 {
    let along = (point - a).dot(b - a) / a.distance_squared(b).max(f64::MIN_POSITIVE);
    point.distance(a.lerp(b, along.clamp(0.0, 1.0)))
}
