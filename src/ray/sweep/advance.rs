//! The first contact of two convex solids, by conservative advancement.
//!
//! parry proposes the direction in which the two are nearest. Its tolerances are absolute and its
//! directions lose digits when one solid dwarfs the other, so it is asked in units of the body's
//! size, and no step rests on its word: the body advances only as far as a plane that is measured
//! here to part the two. A poor direction shortens a step, and cannot carry the body through.

use glam::DVec3;
use parry3d_f64::math::{Pose, Vector};
use parry3d_f64::query::gjk::{self, CsoPoint, GJKResult, VoronoiSimplex};
use parry3d_f64::shape::SupportMap;

use super::solid::Solid;
use crate::geometry::bounds::Bounds;
use crate::{Error, Result};

/// The outer part of a body, as a share of its size, that may brush past things. It is what lets
/// a body slide over the seams of a floor that was placed in `f32`.
const SKIN: f64 = 1e-5;
/// The sine of the steepest angle at which a body that overlaps a surface still moves along it.
const GLANCING: f64 = 1e-6;
/// The steps are Newton's, so a few are enough unless the body grazes a curve.
const MAX_STEPS: usize = 64;
/// How often the way out of an overlap is improved.
const LIFTS: usize = 8;

/// A body and its motion, in a space where it starts at the origin and has a size of 1.
pub struct MovingBody {
    /// The body without its skin.
    inner: Solid<'static>,
    motion: DVec3,
    origin: DVec3,
    size: f64,
    /// Where the whole body starts in the world.
    pub bounds: Bounds,
}

/// A first contact, in the world.
pub struct Impact {
    pub fraction: f64,
    pub point: DVec3,
    pub normal: DVec3,
}

/// A plane against an obstacle, and how far the inner body is in front of it.
#[derive(Clone, Copy)]
struct SeparatingPlane {
    normal: DVec3,
    gap: f64,
}

impl MovingBody {
    pub fn new(body: Solid<'static>, motion: DVec3) -> Result<Self> {
        let reach = |sign: f64| DVec3::from(DVec3::AXES.map(|axis| body.reach(axis * sign)));
        let bounds = Bounds { min: -reach(-1.0), max: reach(1.0) };
        let (origin, size) = (body.centre(), bounds.size().max_element());
        Error::check_finite("the swept body", origin.is_finite() && size.is_finite())?;
        if size <= 0.0 {
            return Err(Error::EmptyBody);
        }
        let inner = body.rescaled(origin, (1.0 - SKIN) / size);
        Ok(Self { inner, motion: motion / size, origin, size, bounds })
    }

    /// Where the body first touches an obstacle that would stop it, if no later than `limit`.
    pub fn impact(&self, obstacle: Solid<'_>, limit: f64) -> Option<Impact> {
        let obstacle = obstacle.rescaled(self.origin, 1.0 / self.size);
        let (mut time, mut normal) = (0.0, -self.motion.normalize());
        let mut impact = None;
        for _ in 0..MAX_STEPS {
            let (plane, point) = self.separating_plane(&obstacle, self.motion * time, normal);
            normal = plane.normal;
            let closing = -normal.dot(self.motion);
            // A flat body has no skin on its faces, and needs some room for rounding all the same.
            let skin = self.inner.reach(-normal) * SKIN / (1.0 - SKIN);
            let room = skin.max(SKIN * SKIN);
            let arrived = plane.gap <= 0.75 * room;
            if closing <= if arrived { GLANCING * self.motion.length() } else { 0.0 } {
                return None;
            }
            let fraction = (time + (plane.gap - skin) / closing).max(0.0);
            if fraction > limit {
                return None;
            }
            impact = Some(Impact { fraction, point: self.origin + point * self.size, normal });
            if arrived {
                break;
            }
            // Stopping short leaves a gap, across which the next direction is well defined.
            time += (plane.gap - 0.5 * room) / closing;
            if time > 1.0 {
                return None;
            }
        }
        impact.map(|impact| Impact { normal: self.flat_normal(&obstacle, &impact), ..impact })
    }

    /// The normal of a face that the body comes to rest on, or else the touch's own. A corner that
    /// lands on a seam touches the edge of a triangle too, whose normal is not the floor's.
    fn flat_normal(&self, obstacle: &Solid<'_>, impact: &Impact) -> DVec3 {
        (obstacle.face_normals().into_iter().filter_map(DVec3::try_normalize))
            .map(|normal| normal * -normal.dot(self.motion).signum())
            .filter(|normal| -normal.dot(self.motion) > GLANCING * self.motion.length())
            .find(|&normal| {
                let front = self.inner.reach(-normal) / (1.0 - SKIN) + obstacle.reach(normal);
                (impact.fraction * self.motion.dot(normal) - front).abs() <= SKIN * SKIN
            })
            .unwrap_or(impact.normal)
    }

    /// The plane that best parts an obstacle from the body moved by `shift`, or leads it out
    /// soonest, and the obstacle's nearest point.
    fn separating_plane(
        &self,
        obstacle: &Solid<'_>,
        shift: DVec3,
        previous: DVec3,
    ) -> (SeparatingPlane, DVec3) {
        let measure = |normal: DVec3| SeparatingPlane {
            normal,
            gap: shift.dot(normal) - self.inner.reach(-normal) - obstacle.reach(normal),
        };
        let improve = |best: SeparatingPlane, normals: [DVec3; 3]| {
            (normals.into_iter().filter_map(DVec3::try_normalize))
                .flat_map(|normal| [measure(normal), measure(-normal)])
                .fold(best, |best, next| if next.gap > best.gap { next } else { best })
        };
        let mut best = improve(measure(previous), obstacle.face_normals());
        if let Some((point, normals)) = self.nearest(obstacle, shift, best.normal) {
            best = improve(best, normals);
            return (best, point + best.normal * obstacle.margin);
        }

        // Lifted just clear of an overlap, the body is nearest in a better direction to leave by.
        best = improve(best, self.inner.face_normals());
        for _ in 0..LIFTS {
            let lifted = shift + best.normal * (SKIN - best.gap);
            let Some((_, normals)) = self.nearest(obstacle, lifted, best.normal) else { break };
            best = improve(best, normals);
        }
        let deepest =
            shift + self.inner.support_point(-best.normal) - best.normal * self.inner.margin;
        (best, deepest - best.normal * best.gap)
    }

    /// The nearest point of an obstacle's core, and guesses at the normal there, unless the cores
    /// overlap.
    fn nearest(
        &self,
        obstacle: &Solid<'_>,
        shift: DVec3,
        guess: DVec3,
    ) -> Option<(DVec3, [DVec3; 3])> {
        let (fixed, moving) = (&Shifted(obstacle, -shift), &Shifted(&self.inner, DVec3::ZERO));
        let mut simplex = VoronoiSimplex::new();
        simplex.reset(CsoPoint::from_shapes(&Pose::IDENTITY, fixed, moving, to_parry(guess)));
        let GJKResult::ClosestPoints(point, _, normal) =
            gjk::closest_points(&Pose::IDENTITY, fixed, moving, f64::MAX, true, &mut simplex)
        else {
            return None;
        };
        // The true normal is square to the edges of the last simplex. Across a narrow gap they
        // give it to many more digits than the difference of the nearest points does.
        let corner = |n: usize| from_parry(simplex.point(n.min(simplex.dimension())).point);
        let (u, v, normal) = (corner(1) - corner(0), corner(2) - corner(0), from_parry(normal));
        Some((from_parry(point) + shift, [u.cross(v), u.cross(normal).cross(u), normal]))
    }
}

/// The core of a solid, moved, as parry sees it.
struct Shifted<'a>(&'a Solid<'a>, DVec3);

impl SupportMap for Shifted<'_> {
    fn local_support_point(&self, direction: Vector) -> Vector {
        to_parry(self.0.support_point(from_parry(direction)) + self.1)
    }
}

// parry has its own version of glam.
fn to_parry(vector: DVec3) -> Vector {
    vector.to_array().into()
}

fn from_parry(vector: Vector) -> DVec3 {
    vector.to_array().into()
}
