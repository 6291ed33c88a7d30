//! Convex solids, each known by its farthest point in any direction.

use std::borrow::Cow;

use glam::{DAffine3, DMat3, DVec3};

use crate::Geometry;
use crate::ray::Shape;

/// Every point within `margin` of a core. Round shapes keep their radius apart from the core,
/// because distances between points, segments and polyhedra are found exactly.
#[derive(Clone, Debug)]
pub struct Solid<'a> {
    core: Core<'a>,
    frame: DAffine3,
    pub margin: f64,
}

#[derive(Clone, Debug)]
enum Core<'a> {
    /// A box about the origin, grown by a radius that the frame may stretch.
    Rounded {
        half_extents: DVec3,
        radius: f64,
    },
    Hull(Cow<'a, [DVec3]>),
}

impl<'a> Solid<'a> {
    /// A shape under an affine placement. A mesh stands for the convex hull of its vertices,
    /// and gives `None` if it has none.
    pub fn new(shape: &Shape, frame: DAffine3) -> Option<Self> {
        let (half_extents, radius) = match *shape {
            Shape::Sphere { radius } => (DVec3::ZERO, radius),
            Shape::Cuboid { half_extents } => (half_extents, 0.0),
            Shape::Capsule { half_height, radius } => (DVec3::Y * half_height, radius),
            Shape::Mesh(ref mesh) => return Self::hull_of(mesh.into(), frame),
        };
        let (radius, margin) = match uniform_scale(frame.matrix3) {
            Some(scale) => (0.0, radius * scale),
            None => (radius, 0.0),
        };
        Some(Self { core: Core::Rounded { half_extents, radius }, frame, margin })
    }

    /// A triangle of the world, or a segment or a point with its last corner repeated.
    pub fn primitive(corners: &'a [DVec3; 3]) -> Self {
        Self { core: Core::Hull(Cow::Borrowed(corners)), frame: DAffine3::IDENTITY, margin: 0.0 }
    }

    fn hull_of(geometry: Geometry<'_>, frame: DAffine3) -> Option<Self> {
        let mut points: Vec<DVec3> = Vec::new();
        geometry.for_each_primitive(|number, _| points.extend(geometry.corners(number)));
        points.sort_unstable_by_key(|point| point.to_array().map(f64::to_bits));
        points.dedup();
        (!points.is_empty()).then(|| Self { core: Core::Hull(points.into()), frame, margin: 0.0 })
    }

    /// The same solid, seen from `origin` and scaled about it.
    pub fn rescaled(mut self, origin: DVec3, scale: f64) -> Self {
        self.frame.matrix3 *= scale;
        self.frame.translation = (self.frame.translation - origin) * scale;
        self.margin *= scale;
        self
    }

    /// A point well inside.
    pub fn centre(&self) -> DVec3 {
        self.frame.transform_point3(match &self.core {
            Core::Rounded { .. } => DVec3::ZERO,
            Core::Hull(points) => points.iter().sum::<DVec3>() / points.len() as f64,
        })
    }

    /// The point of the core that is farthest in a direction.
    pub fn support_point(&self, direction: DVec3) -> DVec3 {
        let direction = self.frame.matrix3.transpose() * direction;
        self.frame.transform_point3(match &self.core {
            Core::Rounded { half_extents, radius } => {
                half_extents.copysign(direction) + direction.normalize_or_zero() * radius
            }
            Core::Hull(points) => (points.iter().copied())
                .max_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction)))
                .unwrap_or_default(),
        })
    }

    /// How far the solid reaches along a direction of length 1.
    pub fn reach(&self, direction: DVec3) -> f64 {
        self.support_point(direction).dot(direction) + self.margin
    }

    /// Normals, of any length and sign, of the faces that take no search to find.
    pub fn face_normals(&self) -> [DVec3; 3] {
        let DMat3 { x_axis: x, y_axis: y, z_axis: z } = self.frame.matrix3;
        match &self.core {
            Core::Rounded { .. } => [y.cross(z), z.cross(x), x.cross(y)],
            Core::Hull(points) => match **points {
                [a, b, c] => {
                    let [u, v] = [b - a, c - a].map(|edge| self.frame.matrix3 * edge);
                    [u.cross(v), DVec3::ZERO, DVec3::ZERO]
                }
                _ => [DVec3::ZERO; 3],
            },
        }
    }
}

/// The scale of a matrix that keeps spheres round, to the precision of one made in `f32`.
fn uniform_scale(matrix: DMat3) -> Option<f64> {
    let gram = matrix.transpose() * matrix;
    let square = gram.x_axis.x;
    gram.abs_diff_eq(DMat3::IDENTITY * square, 1e-6 * square).then(|| square.sqrt())
}
