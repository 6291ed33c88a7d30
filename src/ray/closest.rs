//! The point of a scene that is closest to a point in space.

use glam::{DMat3, DVec3, DVec4};

use super::batch::JOB;
use super::{Bounds, Handle, Object, Query};
use crate::geometry::bvh::Minimizer;
use crate::geometry::clip::Clipper;
use crate::geometry::nearest::nearest_point;
use crate::geometry::threads::try_for_each_pooled;
use crate::matrix::MAX_COORDINATE;
use crate::{Culling, Error, Geometry, Result, Winding};

/// The point of a scene that is closest to another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Closest {
    /// The handle of the object that it lies on.
    pub handle: Handle,
    /// The point, in world space.
    pub point: DVec3,
    /// Its distance from the other point, in world units.
    pub distance: f64,
    /// The face that it lies on, or one of those that meet there. `None` on a sphere or a capsule.
    pub face: Option<u32>,
}

impl Query<'_, '_> {
    /// The point of a surface, line or point that is closest to `point`, if one is
    /// [within](Self::within) the query's distance. Pick radii do not count.
    ///
    /// Clip planes cut away what they do for rays. Culling leaves the faces that a ray from `point`
    /// could hit. A sphere or capsule is exact unless it is stretched, cut or culled; then its
    /// [tessellation](Object::surface) stands for it.
    ///
    /// Fails if the point is not finite, or a coordinate's magnitude is above 10⁷⁵.
    pub fn closest(&self, point: impl Into<DVec3>) -> Result<Option<Closest>> {
        let point = point.into();
        check_point(point).map(|()| self.closest_to(point))
    }

    /// As [`Self::closest`] for each of many points, on all cores. It is quickest if neighbours in
    /// the slice lie close together.
    pub fn closest_of_each(
        &self,
        points: &[impl Into<DVec3> + Copy + Sync],
    ) -> Result<Vec<Option<Closest>>> {
        let mut found = vec![None; points.len()];
        try_for_each_pooled(&mut found, JOB, |first, found| {
            let mut pairs = found.iter_mut().zip(&points[first..]);
            pairs.try_for_each(|(found, &point)| self.closest(point).map(|it| *found = it))
        })?;
        Ok(found)
    }

    fn closest_to(&self, point: DVec3) -> Option<Closest> {
        let mut search = Search { query: self, point, best: None };
        if self.within >= 0.0 {
            self.scene.index.minimize(&mut search);
        }
        search.best
    }
}

pub(super) fn check_point(point: DVec3) -> Result<()> {
    Error::check_finite("the point", point.is_finite())?;
    if point.abs().max_element() > MAX_COORDINATE {
        return Err(Error::Unsupported("a point beyond 1e75"));
    }
    Ok(())
}

/// Whether culling removes a triangle for one who looks from a point in the triangle's space.
#[inline]
pub(super) fn is_culled_from(
    point: DVec3,
    (culling, front_face): (Culling, Winding),
    [a, b, c]: [DVec3; 3],
) -> bool {
    culling != Culling::None && {
        let is_counter_clockwise = (b - a).cross(c - a).dot(point - a) >= 0.0;
        culling.removes(is_counter_clockwise == (front_face == Winding::CounterClockwise))
    }
}

/// What clip planes leave of a primitive.
pub(super) fn cut(planes: &[DVec4], corners: &[DVec3]) -> Vec<DVec3> {
    let corners: Vec<DVec4> = corners.iter().map(|corner| corner.extend(1.0)).collect();
    Clipper::default().cut_in_place(planes, &corners).iter().map(|it| it.truncate()).collect()
}

/// No length grows by more than this under the matrix. It is exact for a rotation and any scaling
/// that comes before it.
#[inline]
fn greatest_stretch(matrix: &DMat3) -> f64 {
    let squares = (matrix.transpose() * *matrix).abs();
    (squares.x_axis + squares.y_axis + squares.z_axis).max_element().sqrt()
}

struct Search<'q> {
    query: &'q Query<'q, 'q>,
    point: DVec3,
    best: Option<Closest>,
}

impl Minimizer for Search<'_> {
    fn least_cost(&self, bounds: &Bounds) -> f64 {
        bounds.distance_to(self.point)
    }

    fn limit(&self) -> f64 {
        self.best.map_or(self.query.within, |best| best.distance)
    }

    #[inline]
    fn take(&mut self, place: usize) {
        let found =
            self.query.scene.at(place).filter(|&(handle, it)| self.query.admits(handle, it));
        if let Some((handle, object)) = found
            && let Some((point, face)) = self.on(object)
        {
            let distance = point.distance(self.point);
            let wins = |best: Closest| (distance, handle) < (best.distance, best.handle);
            if self.best.map_or(distance <= self.query.within, wins) {
                self.best = Some(Closest { handle, point, distance, face });
            }
        }
    }
}

impl Search<'_> {
    /// The closest point of one object and its face, if it may be within the limit.
    #[inline]
    fn on(&self, object: &Object) -> Option<(DVec3, Option<u32>)> {
        let planes = [&self.query.clip_planes[..], object.clip_planes()].concat();
        let culling = object.culling_with(self.query.culls_back_faces);
        if let Some(round) =
            object.round().filter(|_| planes.is_empty() && culling.0 == Culling::None)
            && let Some(point) = self.on_round(object, round)
        {
            return Some((point, None));
        }
        let ((mesh, from_world), (_, placement)) = (object.target(), object.placed_target());
        let (geometry, local) = (Geometry::from(mesh), from_world.transform_point3(self.point));
        let (count, stretch) = (geometry.mode.corners(), greatest_stretch(&from_world.matrix3));
        let mut best: Option<(DVec3, usize, f64)> = None;
        // The first limit takes in what lies just on it. Later ones leave out ties.
        let rounding = 1e-14 * local.abs().max_element() + 1e-150;
        let mut limit = self.limit() * stretch * (1.0 + 1e-12) + rounding;
        mesh.tree().around(local, &mut limit, |primitive, corners, limit| {
            if count == 3 && is_culled_from(local, culling, corners) {
                return;
            }
            let corners = &corners.map(|corner| placement.transform_point3(corner))[..count];
            let nearest = match planes.is_empty() {
                true => nearest_point(corners, self.point),
                false => nearest_point(&cut(&planes, corners), self.point),
            };
            let Some(point) = nearest else { return };
            let distance = point.distance(self.point);
            if best.is_none_or(|(.., least)| distance < least) {
                best = Some((point, primitive, distance));
                *limit = limit.min(distance * stretch * (1.0 - 1e-15));
            }
        });
        let (point, primitive, _) = best?;
        Some((point, object.shape.round().is_none().then(|| geometry.faces().of(primitive) as u32)))
    }

    /// The closest point of a sphere or capsule, unless its placement stretches it.
    fn on_round(&self, object: &Object, (half_height, radius): (f64, f64)) -> Option<DVec3> {
        let (to_world, from_world) = (object.placement, object.placement.inverse());
        let [growth, shrinkage] =
            [to_world, from_world].map(|it| greatest_stretch(&DMat3::from_mat4(it)));
        (growth * shrinkage < 1.0 + 1e-6).then(|| {
            let local = from_world.transform_point3(self.point);
            let core = DVec3::Y * local.y.clamp(-half_height, half_height);
            to_world.transform_point3(core + (local - core).normalize_or(DVec3::X) * radius)
        })
    }
}
