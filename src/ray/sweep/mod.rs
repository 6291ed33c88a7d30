//! Convex casts: how far a body can move before it touches something.

mod advance;
mod solid;

use glam::{DAffine3, DMat4, DVec3, DVec4};

use self::advance::{Impact, MovingBody};
use self::solid::Solid;
use super::{Handle, Object, Query, Shape};
use crate::geometry::bvh::Probe;
use crate::{Error, Geometry, Result};

const WITH_PLANES: Error = Error::Unsupported("a sweep with clip planes");

/// Where a swept body first touches an object.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SweepHit {
    /// The handle of the object that was touched.
    pub handle: Handle,
    /// The fraction of the motion, from 0 to 1, at which the body touches the object.
    pub fraction: f64,
    /// A point of contact on the object, in world space.
    pub point: DVec3,
    /// The unit contact normal in world space, pointing from the object towards the body.
    pub normal: DVec3,
}

impl Query<'_, '_> {
    /// A convex cast: the first object that stops `body` as it moves from its placement by
    /// `motion`, in world space, without rotating.
    ///
    /// A mesh is swept as the convex hull of its vertices. A body borrowed from the scene does not
    /// hit itself. An object that the body touches or overlaps at the start stops the body, at a
    /// fraction of 0, only if the motion leads further into that object. So a body can leave a
    /// floor or slide along it. The normal of such a hit points the way out.
    ///
    /// The outer 0.001% of the body may brush past things, so it slides over the seams of a floor
    /// and drops between neighbours that fit exactly. It still stops with its true surface in
    /// contact.
    ///
    /// Spheres, boxes and capsules in its way are solid. A mesh is only its triangles, lines or
    /// points, with no pick radius, so a body sunk into one meets the edges of the triangles ahead.
    /// [`Self::within`] shortens the motion, and [`Self::cull_back_faces`] makes triangles one-way.
    ///
    /// Fails if the body has no size or its placement is not affine, if a number is not finite, or
    /// if the query, or an object near the path, has clip planes. An object's own culling does not
    /// apply.
    ///
    /// ```
    /// use glpick::glam::{DMat4, DVec3};
    /// use glpick::ray::{Object, Scene};
    ///
    /// let mut scene = Scene::new();
    /// let floor = scene.add(Object::cuboid(DVec3::new(50.0, 1.0, 50.0)))?;
    /// let start = DMat4::from_translation(DVec3::new(0.0, 6.5, 0.0));
    /// let cube = scene.add(Object::cuboid(DVec3::splat(0.5)).placed(start))?;
    ///
    /// let fall = DVec3::new(0.0, -10.0, 0.0);
    /// let hit = scene.query().sweep(scene.get(cube)?, fall)?.expect("the floor is below");
    /// assert_eq!(hit.handle, floor);
    /// scene.place(cube, DMat4::from_translation(fall * hit.fraction) * start)?;
    ///
    /// // At rest on the floor, it is free to slide.
    /// assert_eq!(scene.query().sweep(scene.get(cube)?, DVec3::X)?, None);
    /// # Ok::<(), glpick::Error>(())
    /// ```
    pub fn sweep(&self, body: &Object, motion: impl Into<DVec3>) -> Result<Option<SweepHit>> {
        let motion = motion.into();
        let length = motion.length();
        Error::check_finite("the motion", length.is_finite())?;
        body.check()?;
        if !self.clip_planes.is_empty() {
            return Err(WITH_PLANES);
        }
        let frame =
            affine(body.placement()).ok_or(Error::Unsupported("sweeping a projected body"))?;
        let moving =
            MovingBody::new(Solid::new(body.shape(), frame).ok_or(Error::EmptyBody)?, motion)?;
        let reaches = length > 0.0 && self.within >= 0.0;
        if !reaches {
            return Ok(None);
        }

        let (origin, reach) = (moving.bounds.centre(), moving.bounds.size() / 2.0);
        let probe = Probe { origin, direction: motion, reach };
        let (mut first, mut met_planes) = (None, false);
        let mut limit = (self.within / length).min(1.0);
        self.scene.candidates(&probe, &mut limit, |handle, object, limit| {
            if std::ptr::eq(object, body) || !self.admits(handle, object) {
                return;
            }
            met_planes |= !object.clip_planes().is_empty();
            let mut meet = |obstacle: Solid<'_>, limit: &mut f64| {
                if let Some(Impact { fraction, point, normal }) = moving.impact(obstacle, *limit) {
                    *limit = fraction;
                    first = Some(SweepHit { handle, fraction, point, normal });
                }
            };
            match (object.shape(), affine(object.placement())) {
                (Shape::Mesh(_), _) | (_, None) => {
                    self.primitives_near(object, &probe, limit, meet);
                }
                (shape, Some(frame)) => {
                    if let Some(solid) = Solid::new(shape, frame) {
                        meet(solid, limit);
                    }
                }
            }
        });
        if met_planes { Err(WITH_PLANES) } else { Ok(first) }
    }

    /// Visits the primitives of an object that a probe of the world may meet.
    fn primitives_near(
        &self,
        object: &Object,
        probe: &Probe,
        limit: &mut f64,
        mut meet: impl FnMut(Solid<'_>, &mut f64),
    ) {
        let (mesh, from_world) = object.target();
        let linear = from_world.matrix3;
        let local = Probe {
            origin: from_world.transform_point3(probe.origin),
            direction: linear * probe.direction,
            reach: linear.abs() * probe.reach,
        };
        let culls = self.culls_back_faces && !object.is_thin();
        // In the mesh's own space a mirror has not yet turned its triangles over.
        let faces_away = |[a, b, c]: [DVec3; 3]| (b - a).cross(c - a).dot(local.direction) >= 0.0;
        mesh.tree().candidates(
            &local,
            limit,
            |_| {},
            |primitive, limit| {
                if !(culls && faces_away(Geometry::from(mesh).corners(primitive))) {
                    meet(Solid::primitive(&object.corners(primitive)), limit);
                }
            },
        );
    }
}

fn affine(placement: DMat4) -> Option<DAffine3> {
    (placement.row(3) == DVec4::W).then(|| DAffine3::from_mat4(placement))
}
