//! All that can be told of one meeting of a ray and an object.

use std::cmp::Ordering;

use glam::{DMat3, DVec2, DVec3};

use super::{Handle, Object, Ray};
use crate::Geometry;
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
        if self.object.is_thin() {
            self.blend(self.object.corners(self.primitive))
        } else {
            self.ray.at(self.parameter())
        }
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
        let back = -self.ray.direction().normalize();
        let across = match self.object.round() {
            Some((half_height, _)) => {
                let point = self.local_point();
                let outward = point - DVec3::Y * point.y.clamp(-half_height, half_height);
                return (DMat3::from_mat4(self.object.placement).inverse().transpose() * outward)
                    .normalize_or(back);
            }
            None => {
                let [a, b, c] = self.object.corners(self.primitive);
                (b - a).cross(c - a).normalize_or(back)
            }
        };
        // A mirror turns the winding round, and the outside stays the outside.
        if (across.dot(back) >= 0.0) == self.is_front() { across } else { -across }
    }

    /// Whether the ray hit the front of the surface: the outside, from which the corners go round
    /// counter-clockwise in the object's own space.
    pub fn is_front(&self) -> bool {
        self.contact.front
    }

    /// The index of the face (point, segment, triangle, quad or polygon) that was hit, counted from
    /// the start of the mesh.
    pub fn face(&self) -> Option<u32> {
        self.faceted().map(|geometry| {
            (self.primitive / geometry.mode.primitives_per_face(geometry.len())) as u32
        })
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
        let closest = |from: DVec3, to: DVec3| {
            let along =
                (point - from).dot(to - from) / from.distance_squared(to).max(f64::MIN_POSITIVE);
            from.lerp(to, along.clamp(0.0, 1.0))
        };
        self.nearest_of_edges(closest).filter(|_| self.geometry().mode.corners() > 1)
    }

    /// The edge of the face for which `spot` gives the point nearest the hit.
    fn nearest_of_edges(&self, spot: impl Fn(DVec3, DVec3) -> DVec3) -> Option<[u32; 2]> {
        let (geometry, point) = (self.faceted()?, self.point());
        let per_face = geometry.mode.primitives_per_face(geometry.len());
        let first = self.primitive / per_face * per_face;
        let edges = (first..first + per_face).flat_map(|primitive| {
            let (vertices, corners) =
                (geometry.primitive(primitive), self.object.corners(primitive));
            let own = geometry.mode.outer_edges(primitive, geometry.len());
            let ends = [(0, 1), (1, 2), (2, 0)].into_iter().filter(move |&(from, _)| own[from]);
            ends.map(move |(from, to)| {
                ([vertices[from], vertices[to]], [corners[from], corners[to]])
            })
        });
        let distances = edges.map(|(ends, [from, to])| (ends, spot(from, to).distance(point)));
        distances
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(ends, _)| ends.map(|vertex| self.original(vertex)))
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
