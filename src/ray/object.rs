//! A named, placed shape, and how a ray meets it.

use std::sync::{Arc, OnceLock};

use glam::{DAffine3, DMat3, DMat4, DVec3};

use super::{Bounds, Shape, Trim};
use crate::geometry::bundle::{Bundle, PerRay, RaySet};
use crate::geometry::bvh::Probe;
use crate::geometry::round::{intersect_capsule, near_segment};
use crate::geometry::triangle::{Contact, Shear};
use crate::matrix::{MAX_COORDINATE, affine_inverse};
use crate::{Error, Geometry, Matrix, Mesh, Result};

/// Fewer rays than this are quicker through a mesh one by one.
const WORTH_BUNDLING: usize = 4;

/// A shape with a placement and a name stack, to put in a [`Scene`](super::Scene). A new object is
/// at the origin, has no names, and is in every category.
#[derive(Clone, Debug)]
pub struct Object {
    /// Where rays go to meet it. The scene works this out.
    pub(super) space: Space,
    pub(super) shape: Shape,
    pub(super) categories: u32,
    pub(super) hidden: bool,
    pub(super) placement: DMat4,
    pub(crate) trim: Option<Arc<Trim>>,
    /// In a recording, the run of drawing that it was part of, and otherwise 0. Neighbours in a scene
    /// that have the same run make one record.
    pub(crate) run: u32,
    pub(super) pick_radius: f64,
    pub(super) names: Vec<u32>,
    surface: OnceLock<Mesh>,
}

#[derive(Clone, Debug)]
pub(super) enum Space {
    /// Its own, which this matrix leads to from the world.
    Own(DAffine3),
    /// The world's, where this copy of it lies: its matrix flattens it, or is not affine.
    World(Mesh),
}

impl Object {
    /// An instance of a mesh. Any number of objects may share a mesh.
    pub fn mesh(mesh: &Mesh) -> Self {
        Self::of(Shape::Mesh(mesh.clone()))
    }

    /// A sphere, centred on the origin.
    pub fn sphere(radius: f64) -> Self {
        Self::of(Shape::Sphere { radius })
    }

    /// A box, centred on the origin, with half its size along each axis given by `half_extents`.
    pub fn cuboid(half_extents: impl Into<DVec3>) -> Self {
        Self::of(Shape::Cuboid { half_extents: half_extents.into() })
    }

    /// A capsule: all points within `radius` of the segment from −`half_height` to `half_height`
    /// along y.
    pub fn capsule(half_height: f64, radius: f64) -> Self {
        Self::of(Shape::Capsule { half_height, radius })
    }

    fn of(shape: Shape) -> Self {
        Self {
            space: Space::Own(DAffine3::IDENTITY),
            shape,
            categories: u32::MAX,
            hidden: false,
            placement: DMat4::IDENTITY,
            trim: None,
            run: 0,
            pick_radius: 0.0,
            names: Vec::new(),
            surface: OnceLock::new(),
        }
    }

    /// The same object under this name stack, bottom first.
    pub fn named(self, names: impl IntoIterator<Item = u32>) -> Self {
        Self { names: names.into_iter().collect(), ..self }
    }

    /// The same object with this model matrix, from its own space to world space. The matrix may
    /// mirror or flatten the object. If the matrix is singular or not affine, the scene keeps a
    /// transformed copy of the object's mesh.
    pub fn placed(self, placement: impl Matrix) -> Self {
        Self { placement: placement.to_dmat4(), ..self }
    }

    /// The same object in these categories: a bit mask, which a [query](super::Query::categories)
    /// can filter by.
    pub fn in_categories(self, categories: u32) -> Self {
        Self { categories, ..self }
    }

    /// The same object, whose lines or points are hit by rays that pass within this distance, in
    /// world units. Without a pick radius they are all but impossible to hit. The radius has no
    /// effect on surfaces.
    pub fn with_pick_radius(self, pick_radius: f64) -> Self {
        Self { pick_radius, ..self }
    }

    /// The object's name stack, bottom first.
    pub fn names(&self) -> &[u32] {
        &self.names
    }

    /// The model matrix, from the object's own space to world space.
    pub fn placement(&self) -> DMat4 {
        self.placement
    }

    /// The object's shape, in its own space.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The object's categories, as a bit mask.
    pub fn categories(&self) -> u32 {
        self.categories
    }

    /// Whether the object is [hidden](super::Scene::set_hidden), so that queries skip it.
    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    /// How near a ray must pass to hit the object, in world units. It is zero unless the object is
    /// a mesh of lines or points.
    pub fn pick_radius(&self) -> f64 {
        if self.is_thin() { self.pick_radius } else { 0.0 }
    }

    /// The object's bounds, in its own space.
    pub fn local_bounds(&self) -> Bounds {
        self.shape.bounds()
    }

    /// A box in world space that holds the object, grown by its pick radius.
    pub fn bounds(&self) -> Bounds {
        self.local_bounds().transformed(&self.placement).grown(self.pick_radius())
    }

    /// The object's mesh or, for any other shape, a tessellation of it. A tessellation is made on
    /// first use. For a sphere or a capsule it takes 200 kB, and is within 0.25% of the radius of
    /// the true surface.
    pub fn surface(&self) -> &Mesh {
        match &self.shape {
            Shape::Mesh(mesh) => mesh,
            shape => self.surface.get_or_init(|| shape.tessellate()),
        }
    }

    pub(super) fn is_thin(&self) -> bool {
        matches!(&self.shape, Shape::Mesh(mesh) if mesh.mode().corners() < 3)
    }

    /// The half height and radius of a sphere or capsule that rays meet exactly.
    pub(super) fn round(&self) -> Option<(f64, f64)> {
        self.shape.round().filter(|_| matches!(self.space, Space::Own(_)))
    }

    /// Refuses numbers that no query can work with.
    pub(super) fn check(&self) -> Result<()> {
        self.shape.check()?;
        self.trim.as_deref().map_or(Ok(()), Trim::check)?;
        Error::check_size("the pick radius", self.pick_radius)?;
        Error::check_finite("the placement", self.placement.is_finite())?;
        Error::check_limit("names", self.names.len(), crate::MAX_NAME_DEPTH)?;
        self.check_bounds(self.local_bounds())
    }

    /// Refuses bounds in its own space that no query can work with, there or in the world.
    pub(super) fn check_bounds(&self, local: Bounds) -> Result<()> {
        let placed = local.transformed(&self.placement).grown(self.pick_radius());
        for bounds in [local, placed].iter().filter(|it| !it.is_empty()) {
            Error::check_finite("the placed object", bounds.is_finite())?;
            if bounds.max.max(-bounds.min).max_element() > MAX_COORDINATE {
                return Err(Error::Unsupported("rays against an object that reaches beyond 1e75"));
            }
        }
        Ok(())
    }

    /// Checks the object, and makes it ready for rays.
    pub(super) fn validated(mut self) -> Result<Self> {
        self.check()?;
        self.space = match affine_inverse(&self.placement) {
            Some(from_world) => Space::Own(from_world),
            None => Space::World(self.surface().mapped(|_, position| self.placement * position)?),
        };
        Ok(self)
    }

    /// The mesh that rays meet, and the transform from the world to its space.
    #[inline]
    pub(super) fn target(&self) -> (&Mesh, &DAffine3) {
        match &self.space {
            Space::Own(from_world) => (self.surface(), from_world),
            Space::World(mesh) => (mesh, &DAffine3::IDENTITY),
        }
    }

    /// The mesh that rays meet, and the transform from its space to the world.
    pub(super) fn placed_target(&self) -> (&Mesh, &DMat4) {
        match &self.space {
            Space::Own(_) => (self.surface(), &self.placement),
            Space::World(mesh) => (mesh, &DMat4::IDENTITY),
        }
    }

    /// Where in the world a contact of the ray with this origin and direction lies. That of a line or
    /// point is on the primitive, and not on the ray.
    #[inline]
    pub(super) fn point_of(
        &self,
        (origin, direction): (DVec3, DVec3),
        primitive: usize,
        contact: &Contact,
    ) -> DVec3 {
        if !self.is_thin() {
            return origin + direction * contact.parameter;
        }
        let [a, b, c] = self.corners(primitive);
        DMat3::from_cols(a, b, c) * contact.weights
    }

    /// The corners of one of its primitives, in the world.
    pub(super) fn corners(&self, primitive: usize) -> [DVec3; 3] {
        Geometry::from(self.surface())
            .corners(primitive)
            .map(|corner| self.placement.project_point3(corner))
    }

    /// Gives `found` each primitive that a ray's line meets, up to `limit`, which it may lower.
    #[inline]
    pub(super) fn contacts(
        &self,
        world_origin: DVec3,
        world_direction: DVec3,
        limit: &mut f64,
        mut found: impl FnMut(usize, Contact, &mut f64),
    ) {
        let into = |space: &DAffine3| {
            (space.transform_point3(world_origin), space.transform_vector3(world_direction))
        };
        if let (Some((half_height, radius)), Space::Own(from_world)) =
            (self.shape.round(), &self.space)
        {
            let (origin, direction) = into(from_world);
            let Some(ends) = intersect_capsule(origin, direction, half_height, radius) else {
                return;
            };
            for (parameter, front) in ends.into_iter().zip([true, false]) {
                found(0, Contact { parameter, weights: DVec3::X, front, on_boundary: true }, limit);
            }
            return;
        }
        let (mesh, from_world) = self.target();
        let (origin, direction) = into(from_world);
        if !self.is_thin() {
            return mesh.tree().crossings(origin, direction, limit, found);
        }
        let reach = DVec3::from_array([0, 1, 2].map(|axis| from_world.matrix3.row(axis).length()))
            * self.pick_radius;
        let (probe, prefetch) = (Probe { origin, direction, reach }, |_| {});
        mesh.tree().candidates(&probe, limit, prefetch, |primitive, limit| {
            let [from, to, _] = self.corners(primitive);
            if let Some(contact) =
                near_segment(world_origin, world_direction, [from, to], self.pick_radius)
            {
                found(primitive, contact, limit);
            }
        });
    }

    pub(super) fn lacks_tree(&self) -> bool {
        self.round().is_none() && !self.target().0.has_tree()
    }

    /// As [`Self::contacts`], for an object that [lacks a tree](Self::lacks_tree) and is to get none.
    #[cold]
    pub(super) fn scan(
        &self,
        origin: DVec3,
        direction: DVec3,
        limit: &mut f64,
        found: &mut dyn FnMut(usize, Contact, &mut f64),
    ) {
        let (mesh, from_world) = self.target();
        let shear = Shear::new(
            from_world.transform_point3(origin),
            from_world.transform_vector3(direction),
        );
        let geometry = Geometry::from(mesh);
        geometry.for_each_primitive(|primitive, _| {
            let contact = if self.is_thin() {
                let [from, to, _] = self.corners(primitive);
                near_segment(origin, direction, [from, to], self.pick_radius)
            } else {
                let corners = geometry.corners(primitive);
                shear.cross(&[0, 1, 2].map(|axis| corners.map(|corner| [corner[axis]; 4])), 0)
            };
            contact.into_iter().for_each(|contact| found(primitive, contact, limit));
        });
    }

    /// As [`Self::contacts`], for some `rays` of a bundle. `found` gets a ray's number first.
    #[inline]
    pub(super) fn contacts_of_bundle(
        &self,
        bundle: &Bundle,
        rays: RaySet,
        limits: &mut PerRay<f64>,
        mut found: impl FnMut(usize, usize, Contact, &mut f64),
    ) {
        if self.round().is_none() && !self.is_thin() && rays.len() >= WORTH_BUNDLING {
            let (mesh, from_world) = self.target();
            return mesh.tree().crossings_of_bundle(bundle, from_world, rays, limits, found);
        }
        for ray in rays.iter() {
            let (origin, direction) = bundle.get(ray);
            self.contacts(origin, direction, &mut limits[ray], |primitive, contact, limit| {
                found(ray, primitive, contact, limit);
            });
        }
    }
}
