//! All that can be told of one meeting of a ray and an object.

use std::cmp::Ordering;

use glam::{DMat3, DVec2, DVec3};

use super::{Handle, Object, Ray};
use crate::Geometry;
use crate::geometry::nearest::nearest_on_segment;
use crate::geometry::triangle::Contact;

/// Where a ray meets an object. Details are worked out when they are asked for.
///
/// Details of faces and vertices are `None` for spheres and capsules, which have neither. Vertex
/// indices refer to the [`Geometry`] that the mesh was made from.
#[derive(Clone, Copy)]
pub struct RayHit<'a> {
    pub(super) handle: Handle,
    pub(super) object: &'a Object,
    pub(super) ray: Ray,
    pub(super) primitive: usize,
    pub(super) contact: Contact,
}

/// The details of a [`RayHit`] in plain numbers, to keep while the scene changes. Each field is what
/// the method of its name gives, with an array for a vector.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OwnedRayHit {
    /// The object's handle.
    pub handle: Handle,
    /// The object's names, bottom first.
    pub names: Vec<u32>,
    /// From the ray's origin, in world units.
    pub distance: f64,
    /// In world space.
    pub point: [f64; 3],
    /// In the object's own space.
    pub local_point: [f64; 3],
    /// The outward unit normal, in world space.
    pub normal: [f64; 3],
    /// Whether the ray hit the front of the surface.
    pub is_front: bool,
    /// The number of the face.
    pub face: Option<u32>,
    /// The vertex indices of the triangle.
    pub vertices: Option<[u32; 3]>,
    /// The weights of those vertices.
    pub barycentric: Option<[f64; 3]>,
    /// The texture coordinates.
    pub tex_coord: Option<[f64; 2]>,
}

impl<'a> RayHit<'a> {
    /// The object's handle.
    pub fn handle(&self) -> Handle {
        self.handle
    }

    /// The object.
    pub fn object(&self) -> &'a Object {
        self.object
    }

    /// The object's names, bottom first.
    pub fn names(&self) -> &'a [u32] {
        self.object.names()
    }

    /// The name on top of the object's stack, if it has any.
    pub fn name(&self) -> Option<u32> {
        self.names().last().copied()
    }

    /// The ray parameter *t* of the hit, as in `origin + t * direction`. It equals
    /// [`Self::distance`] if the direction has length 1.
    pub fn parameter(&self) -> f64 {
        self.contact.parameter
    }

    /// The distance along the ray from its origin to the hit, in world units.
    pub fn distance(&self) -> f64 {
        self.contact.parameter * self.ray.direction().length()
    }

    /// The hit point, in world space. For a line or point primitive it lies on the primitive, and
    /// not on the ray.
    pub fn point(&self) -> DVec3 {
        self.object.point_of(
            (self.ray.origin(), self.ray.direction()),
            self.primitive,
            &self.contact,
        )
    }

    /// The hit point, in the object's own space.
    pub fn local_point(&self) -> DVec3 {
        match self.object.round() {
            Some(_) => self.object.placement.inverse().transform_point3(self.point()),
            None => self.blend(self.geometry().corners(self.primitive)),
        }
    }

    /// The outward unit normal, in world space. For a line or point primitive it points back along
    /// the ray.
    pub fn normal(&self) -> DVec3 {
        let (way_back, back) = (-self.ray.direction(), || -self.ray.direction().normalize());
        let across = match self.object.round() {
            Some((half_height, _)) => {
                let point = self.local_point();
                let outward = point - DVec3::Y * point.y.clamp(-half_height, half_height);
                return (DMat3::from_mat4(self.object.placement).inverse().transpose() * outward)
                    .normalize_or(back());
            }
            None => {
                let [a, b, c] = self.object.corners(self.primitive);
                (b - a).cross(c - a).try_normalize().unwrap_or_else(back)
            }
        };
        // A mirror turns the winding round, and the outside stays the outside.
        if (across.dot(way_back) >= 0.0) == self.is_front() { across } else { -across }
    }

    /// [Warms up](Geometry::warm_up) the primitive that was hit.
    #[inline]
    pub(crate) fn warm_up(&self) {
        self.faceted().inspect(|geometry| geometry.warm_up(self.primitive));
    }

    /// Whether the ray hit the front of the surface: the outside, from which the corners go round
    /// counter-clockwise in the object's own space.
    pub fn is_front(&self) -> bool {
        self.contact.front
    }

    /// The index of the face (point, segment, triangle, quad or polygon) that was hit, counted from
    /// the start of the mesh.
    pub fn face(&self) -> Option<u32> {
        self.faceted().map(|geometry| geometry.faces().of(self.primitive) as u32)
    }

    /// The vertex indices of the triangle that was hit. A segment or point repeats its last index
    /// to make three.
    pub fn vertices(&self) -> Option<[u32; 3]> {
        self.faceted()
            .map(|geometry| geometry.primitive(self.primitive).map(|vertex| self.original(vertex)))
    }

    /// The barycentric weights of [`Self::vertices`] at the hit.
    pub fn barycentric(&self) -> Option<DVec3> {
        self.faceted().map(|_| self.contact.weights)
    }

    /// The texture coordinates at the hit, if the mesh [has them](crate::Mesh::with_tex_coords).
    pub fn tex_coord(&self) -> Option<DVec2> {
        let corners = self.faceted()?.primitive(self.primitive);
        let all = self.object.surface().tex_coords()?;
        Some(self.blend(corners.map(|vertex| all[vertex].as_dvec2().extend(0.0))).truncate())
    }

    /// The index of the hit face's vertex that is nearest the hit point, measured in world space.
    pub fn nearest_vertex(&self) -> Option<u32> {
        self.nearest_of_edges(|from, _| from).map(|[vertex, _]| vertex)
    }

    /// The vertex indices of the hit face's edge that is nearest the hit point, measured in world
    /// space. The diagonals that split a quad or polygon do not count as edges, and a point has no
    /// edge.
    pub fn nearest_edge(&self) -> Option<[u32; 2]> {
        let point = self.point();
        let closest = |from: DVec3, to: DVec3| nearest_on_segment(from, to, point);
        match self.faceted()?.mode.corners() {
            1 => None,
            2 => self.vertices().map(|[from, to, _]| [from, to]),
            _ => self.nearest_of_edges(closest),
        }
    }

    /// The hit's details as a value that does not borrow the scene.
    pub fn to_owned_hit(&self) -> OwnedRayHit {
        OwnedRayHit {
            handle: self.handle,
            names: self.names().to_vec(),
            distance: self.distance(),
            point: self.point().into(),
            local_point: self.local_point().into(),
            normal: self.normal().into(),
            is_front: self.is_front(),
            face: self.face(),
            vertices: self.vertices(),
            barycentric: self.barycentric().map(DVec3::into),
            tex_coord: self.tex_coord().map(DVec2::into),
        }
    }

    /// The edge of the face for which `spot` gives the point nearest the hit.
    fn nearest_of_edges(&self, spot: impl Fn(DVec3, DVec3) -> DVec3) -> Option<[u32; 2]> {
        let (geometry, point) = (self.faceted()?, self.point());
        let place =
            |vertex: usize| (self.object.placement * geometry.vertices.get(vertex)).project();
        let mut nearest: Option<([usize; 2], f64)> = None;
        self.object.surface().for_each_side(geometry.faces().of(self.primitive), |ends| {
            let distance = spot(place(ends[0]), place(ends[1])).distance(point);
            if nearest.is_none_or(|(_, least)| distance < least) {
                nearest = Some((ends, distance));
            }
        });
        nearest.map(|(ends, _)| ends.map(|vertex| self.original(vertex)))
    }

    /// Along the ray, with ties settled the same way whatever the shape of the trees.
    pub(super) fn order(&self, other: &Self) -> Ordering {
        let tie = || (self.handle, self.primitive).cmp(&(other.handle, other.primitive));
        self.parameter().partial_cmp(&other.parameter()).unwrap_or(Ordering::Equal).then_with(tie)
    }

    fn geometry(&self) -> Geometry<'a> {
        self.object.surface().into()
    }

    fn faceted(&self) -> Option<Geometry<'a>> {
        self.object.shape.round().is_none().then(|| self.geometry())
    }

    fn original(&self, vertex: usize) -> u32 {
        self.object.surface().original_vertex(vertex) as u32
    }

    fn blend(&self, [a, b, c]: [DVec3; 3]) -> DVec3 {
        DMat3::from_cols(a, b, c) * self.contact.weights
    }
}

impl std::fmt::Debug for RayHit<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("RayHit");
        fields.field("names", &self.names()).field("distance", &self.distance());
        fields.field("face", &self.face()).field("front", &self.is_front()).finish_non_exhaustive()
    }
}
