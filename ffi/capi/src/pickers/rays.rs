//! Rays, and closest points.

use std::mem::MaybeUninit;

use glpick::Error;
use glpick::binding::{BatchResult, closest_of_each_into, nearest_of_each_into, point_of};
use glpick::ray::{Closest, Ray, RayHit};

use super::arrays::{GlpickVertices, fill, room, vector, vertices};
use super::hits::GLPICK_NO_ELEMENT;
use super::outcome::{Failure, GlpickResult, Outcome, call, needed};
use super::scenes::{GlpickFilter, GlpickObject, GlpickScene, with_query};

/// Where a ray meets an object. It holds no pointers.
#[repr(C)]
pub struct GlpickRayHit {
    /// It is 0 for a miss, whose distance is infinite.
    pub object: GlpickObject,
    /// The object's top name, if it has any, and how many it has.
    pub name: u32,
    pub name_count: u32,
    /// From the ray's origin, in world units.
    pub distance: f64,
    /// In the world.
    pub point: [f64; 3],
    /// In the object's own space.
    pub local_point: [f64; 3],
    /// Outward and of length 1, in the world. That of a line or a point points back along the ray.
    pub normal: [f64; 3],
    /// The weights of `vertices`.
    pub barycentric: [f64; 3],
    /// Those of the triangle. A segment or a point repeats its last, and a sphere or a capsule has
    /// none.
    pub vertices: [u32; 3],
    pub face: u32,
    /// Whether the ray met the outside.
    pub is_front: i32,
    pub reserved: [u64; 4],
}

impl GlpickRayHit {
    pub(super) fn of(hit: Option<&RayHit<'_>>) -> Self {
        Self {
            object: hit.map_or(0, |hit| hit.handle().into()),
            name: hit.and_then(RayHit::name).unwrap_or(0),
            name_count: hit.map_or(0, |hit| hit.names().len() as u32),
            distance: hit.map_or(f64::INFINITY, RayHit::distance),
            point: hit.map(RayHit::point).unwrap_or_default().into(),
            local_point: hit.map(RayHit::local_point).unwrap_or_default().into(),
            normal: hit.map(RayHit::normal).unwrap_or_default().into(),
            barycentric: hit.and_then(RayHit::barycentric).unwrap_or_default().into(),
            vertices: hit.and_then(RayHit::vertices).unwrap_or([GLPICK_NO_ELEMENT; 3]),
            face: hit.and_then(RayHit::face).unwrap_or(GLPICK_NO_ELEMENT),
            is_front: hit.is_some_and(RayHit::is_front).into(),
            reserved: [0; 4],
        }
    }
}

/// The point of a scene that is closest to another. It holds no pointers.
#[repr(C)]
pub struct GlpickClosest {
    /// It is 0 if nothing is within reach, and the distance is then infinite.
    pub object: GlpickObject,
    pub distance: f64,
    pub point: [f64; 3],
    pub face: u32,
    pub reserved: [u64; 2],
}

/// Names the item of a batch that was refused.
fn in_batch(noun: &str, outcome: BatchResult) -> Outcome {
    outcome.map_err(|(number, cause)| {
        let Failure(code, cause) = cause.into();
        Failure(code, format!("{noun} {number}: {cause}"))
    })
}

/// Writes a ray's first hits, nearest first, to the caller's array, and to `count` how many it has
/// written. With a `capacity` of 1 it looks only for the nearest, which is quicker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickCastRay(
    scene: *const GlpickScene,
    filter: Option<&GlpickFilter>,
    origin: *const f64,
    direction: *const f64,
    hits: *mut GlpickRayHit,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> GlpickResult {
    call("glpickCastRay", || {
        let count = needed(count, "count")?.write(0);
        // SAFETY: the caller's arrays are what it says.
        unsafe {
            let ray = Ray::new(vector(origin, "origin")?, vector(direction, "direction")?)?;
            with_query(scene, filter, |query| {
                let found = if capacity == 1 {
                    Vec::from_iter(query.nearest(&ray))
                } else {
                    query.all(&ray)
                };
                fill(hits, capacity, found.iter().map(Some).map(GlpickRayHit::of), "hits")?;
                *count = found.len().min(capacity);
                Ok(())
            })
        }
    })
}

/// Writes the first hit or the miss of each ray to the caller's array, working on all cores. It is
/// quickest if neighbouring rays run close together. The other arrays are only read, and must not
/// overlap it. After a failure, only some of it may have been written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickCastRays(
    scene: *const GlpickScene,
    filter: Option<&GlpickFilter>,
    origins: Option<&GlpickVertices>,
    directions: Option<&GlpickVertices>,
    hits: *mut GlpickRayHit,
) -> GlpickResult {
    call("glpickCastRays", || {
        // SAFETY: the caller's arrays are what it says.
        unsafe {
            let (origins, directions) = (vertices(origins)?, vertices(directions)?);
            let (needed, given) = (origins.len(), directions.len());
            if given != needed {
                return Err(Error::LengthMismatch { what: "directions", given, needed }.into());
            }
            let ray = |at| Ray::new(point_of(&origins, at), point_of(&directions, at));
            let convert = |hit: Option<&RayHit<'_>>| MaybeUninit::new(GlpickRayHit::of(hit));
            let hits = room(hits, needed, "hits")?;
            with_query(scene, filter, |query| {
                in_batch("ray", nearest_of_each_into(query, ray, hits, convert))
            })
        }
    })
}

/// Writes the scene's closest point to each of `points`, which are only read, to the caller's
/// array, which must not overlap them. After a failure, only some of it may have been written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickFindClosest(
    scene: *const GlpickScene,
    filter: Option<&GlpickFilter>,
    points: Option<&GlpickVertices>,
    closest: *mut GlpickClosest,
) -> GlpickResult {
    let convert = |found: Option<Closest>| GlpickClosest {
        object: found.map_or(0, |found| found.handle.into()),
        distance: found.map_or(f64::INFINITY, |found| found.distance),
        point: found.map_or([0.0; 3], |found| found.point.into()),
        face: found.and_then(|found| found.face).unwrap_or(GLPICK_NO_ELEMENT),
        reserved: [0; 2],
    };
    call("glpickFindClosest", || {
        // SAFETY: the caller's arrays are what it says.
        unsafe {
            let points = vertices(points)?;
            let (point, closest) =
                (|at| point_of(&points, at), room(closest, points.len(), "closest")?);
            let convert = |found| MaybeUninit::new(convert(found));
            with_query(scene, filter, |query| {
                in_batch("point", closest_of_each_into(query, point, closest, convert))
            })
        }
    })
}
