//! Moving a grabbed point so that it stays under the cursor.

use glam::{DMat4, DVec3};

use crate::Matrix;
use crate::geometry::ray::Ray;

/// The sine of about one degree. Any nearer to parallel, a pixel would fling the point far away.
const GRAZING: f64 = 0.02;

/// A grabbed point, and where it may go.
///
/// It stays where it was whenever a ray gives no sound answer: one that is all but parallel to
/// the plane or axis, or that meets it behind the eye. So does a drag with a direction of zero.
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
    /// On the plane through the grabbed point.
    pub fn on_plane(point: DVec3, normal: DVec3) -> Self {
        Self { track: Track::Plane(normal.normalize_or_zero()), start: point, point }
    }

    /// Along the line through the grabbed point, such as a face's normal.
    pub fn along_axis(point: DVec3, axis: DVec3) -> Self {
        Self { track: Track::Axis(axis.normalize_or_zero()), start: point, point }
    }

    /// Always as far along the cursor's ray as it was when it was grabbed.
    pub fn at_parameter(ray: &Ray, parameter: f64) -> Self {
        let point = ray.at(parameter);
        Self { track: Track::Parameter(parameter), start: point, point }
    }

    /// Follows the cursor's new ray, and gives where the point now is.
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

    /// Where the point is.
    pub fn point(&self) -> DVec3 {
        self.point
    }

    /// How far it has come since it was grabbed.
    pub fn offset(&self) -> DVec3 {
        self.point - self.start
    }
}

/// A body that is held by a dragged point.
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
    /// Where in the world it should go.
    pub target: DVec3,
}

impl Grab {
    /// Takes hold of a body that has this placement, by the drag's point. One that the placement
    /// flattens is held by its origin.
    pub fn new(drag: Drag, placement: impl Matrix) -> Self {
        let placement = placement.to_dmat4();
        let attachment = crate::matrix::invert(&placement)
            .map_or(DVec3::ZERO, |inverse| inverse.project_point3(drag.start));
        Self { drag, placement, attachment }
    }

    /// Holds the body by the point alone, free to swing.
    pub fn pull(&mut self, ray: &Ray) -> Pull {
        Pull { attachment: self.attachment, target: self.drag.update(ray) }
    }

    /// Holds the body with its orientation fixed, and gives its whole new placement.
    pub fn carry(&mut self, ray: &Ray) -> DMat4 {
        self.drag.update(ray);
        DMat4::from_translation(self.drag.offset()) * self.placement
    }
}
