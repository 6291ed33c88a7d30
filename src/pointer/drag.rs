//! Moving a grabbed point so that it stays under the cursor.

use glam::{DMat4, DVec3};

use crate::Matrix;
use crate::geometry::ray::Ray;

/// The sine of about one degree. Any nearer to parallel, a pixel would fling the point far away.
const GRAZING: f64 = 0.02;

/// A point in world space that follows the cursor's ray, under a constraint: on a plane, along an
/// axis, or at a fixed ray parameter.
///
/// The point stays where it was whenever a ray gives no stable answer: when the ray is within about
/// a degree of parallel to the plane or axis, or meets it behind the ray's origin. The point never
/// moves if the plane's normal or the axis is zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    track: Track,
    start: DVec3,
    point: DVec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Track {
    Plane(DVec3),
    Axis(DVec3),
    Parameter(f64),
}

impl Drag {
    /// A drag on the plane that passes through `point` and has this normal.
    pub fn on_plane(point: DVec3, normal: DVec3) -> Self {
        Self { track: Track::Plane(normal.normalize_or_zero()), start: point, point }
    }

    /// A drag along the line through `point` in the direction of `axis`, such as a face's normal.
    pub fn along_axis(point: DVec3, axis: DVec3) -> Self {
        Self { track: Track::Axis(axis.normalize_or_zero()), start: point, point }
    }

    /// A drag that starts at `ray.at(parameter)`, and keeps the point at the same parameter on each
    /// later ray.
    pub fn at_parameter(ray: &Ray, parameter: f64) -> Self {
        let point = ray.at(parameter);
        Self { track: Track::Parameter(parameter), start: point, point }
    }

    /// Moves the point to follow the cursor's new ray, and returns its position in world space.
    pub fn update(&mut self, ray: &Ray) -> DVec3 {
        let (direction, offset) = (ray.direction().normalize(), self.start - ray.origin());
        let moved = match self.track {
            Track::Plane(normal) => {
                let distance = offset.dot(normal) / direction.dot(normal);
                (direction.dot(normal).abs() >= GRAZING && distance >= 0.0)
                    .then(|| ray.origin() + direction * distance)
            }
            Track::Axis(axis) => {
                let across = direction.cross(axis);
                let reach =
                    |other: DVec3| offset.cross(other).dot(across) / across.length_squared();
                (across.length() >= GRAZING && reach(axis) >= 0.0)
                    .then(|| self.start + axis * reach(direction))
            }
            Track::Parameter(parameter) => Some(ray.at(parameter)),
        };
        self.point = moved.filter(|point| point.is_finite()).unwrap_or(self.point);
        self.point
    }

    /// The point's current position, in world space.
    pub fn point(&self) -> DVec3 {
        self.point
    }

    /// The point's displacement since it was grabbed, in world space.
    pub fn offset(&self) -> DVec3 {
        self.point - self.start
    }
}

/// A rigid body that is held at a dragged point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grab {
    drag: Drag,
    placement: DMat4,
    attachment: DVec3,
}

/// The two ends of a spring, for a physics engine to pull on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pull {
    /// The grabbed point, in the body's own space.
    pub attachment: DVec3,
    /// Where the grabbed point should go, in world space.
    pub target: DVec3,
}

impl Grab {
    /// Grabs a body at the point where `drag` started. `placement` is the body's model matrix; if
    /// that has no inverse, the body is held at its own origin.
    pub fn new(drag: Drag, placement: impl Matrix) -> Self {
        let placement = placement.to_dmat4();
        let attachment = crate::matrix::invert(&placement)
            .map_or(DVec3::ZERO, |inverse| inverse.project_point3(drag.start));
        Self { drag, placement, attachment }
    }

    /// Follows the cursor's new ray, and returns a spring that pulls on the grabbed point alone,
    /// which leaves the body free to swing.
    pub fn pull(&mut self, ray: &Ray) -> Pull {
        Pull { attachment: self.attachment, target: self.drag.update(ray) }
    }

    /// Follows the cursor's new ray, and returns the body's new model matrix, translated with the
    /// grabbed point and not rotated.
    pub fn carry(&mut self, ray: &Ray) -> DMat4 {
        self.drag.update(ray);
        DMat4::from_translation(self.drag.offset()) * self.placement
    }
}
