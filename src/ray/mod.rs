//! The ray picker: what a ray meets, and where. It runs on the CPU and needs no GL.

use glam::{DMat4, DVec3};

pub use crate::geometry::ray::Ray;
use crate::{Depth, Error, Geometry, Matrix, Mesh, Result, ScreenPoint, View};

/// A named, placed mesh.
#[derive(Clone, Debug)]
pub struct Object {
    mesh: Mesh,
    names: Vec<u32>,
    model: DMat4,
}

impl Object {
    /// The mesh at the origin, with no names. Rays meet its polygons, from either side.
    pub fn mesh(mesh: &Mesh) -> Self {
        Self { mesh: mesh.clone(), names: Vec::new(), model: DMat4::IDENTITY }
    }

    /// The same object under this name stack, bottom first.
    pub fn named(self, names: impl IntoIterator<Item = u32>) -> Self {
        Self { names: names.into_iter().collect(), ..self }
    }

    /// The same object, placed in the world by `model`, which may mirror or flatten it.
    pub fn placed(self, model: impl Matrix) -> Self {
        Self { model: model.to_dmat4(), ..self }
    }

    /// The least and greatest parameter at which the ray meets the object.
    fn crossings(&self, ray: &Ray) -> Option<(f64, f64)> {
        let geometry = Geometry::from(&self.mesh);
        let mut ends: Option<(f64, f64)> = None;
        if geometry.mode.corners() == 3 {
            geometry.for_each_primitive(|_, corners| {
                let triangle = geometry.positions(corners).map(|at| (self.model * at).project());
                if let Some(at) = ray.crossing(triangle) {
                    ends =
                        Some(ends.map_or((at, at), |(first, last)| (first.min(at), last.max(at))));
                }
            });
        }
        ends
    }
}

/// A place where a cursor's ray meets a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing {
    /// The point in the world.
    pub point: DVec3,
    /// How far it is from the near plane, along the ray.
    pub distance: f64,
    /// Its window depth, which leaves the depth range beyond the far plane.
    pub depth: Depth,
}

/// The stretch of a cursor's ray from its first to its last meeting with one object.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Span<'a> {
    /// The object's names.
    pub names: &'a [u32],
    /// The first meeting.
    pub entry: Crossing,
    /// The last meeting, which is the first again if there is only one.
    pub exit: Crossing,
}

/// Objects to cast rays at.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    objects: Vec<Object>,
}

impl Scene {
    /// An empty scene.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an object. Fails if its matrix is not finite.
    pub fn add(&mut self, object: Object) -> Result<()> {
        Error::check_finite("the model matrix", object.model.is_finite())?;
        self.objects.push(object);
        Ok(())
    }

    /// Every object on the ray under a cursor, nearest first.
    pub fn spans(&self, view: &View, cursor: impl Into<ScreenPoint>) -> Result<Vec<Span<'_>>> {
        let ray = view.ray(cursor)?;
        let crossing = |distance: f64| -> Result<Crossing> {
            let point = ray.at(distance);
            Ok(Crossing { point, distance, depth: view.project(point)?.depth })
        };
        let mut spans: Vec<Span<'_>> = Vec::new();
        for object in &self.objects {
            if let Some((entry, exit)) = object.crossings(&ray) {
                let (entry, exit) = (crossing(entry)?, crossing(exit)?);
                spans.push(Span { names: &object.names, entry, exit });
            }
        }
        spans.sort_by(|a, b| a.entry.distance.total_cmp(&b.entry.distance));
        Ok(spans)
    }
}
