//! Whether a surface lies between a point and the eye.

use std::ops::Range;

use glam::{DVec3, DVec4, Vec4Swizzles};

use crate::geometry::bundle::{BUNDLE, Bundle, PerRay, RaySet};
use crate::geometry::bvh::Probe;
use crate::geometry::triangle::Contact;
use crate::ray::{Handle, Object, Query};
use crate::{Result, View};

/// A surface covers a point only from farther before it than this share of a pixel's width there.
const TOLERANCE: f64 = 1e-3;
/// The tolerance grows by this fraction of the coordinates' magnitude, to allow for rounding.
const ROUNDING: f64 = 1e-14;

pub(super) struct Occlusion<'q> {
    query: &'q Query<'q, 'q>,
    /// Homogeneous, and so at infinity under an orthographic projection.
    eye: DVec4,
    /// The near plane, positive on the side that is seen.
    near: DVec4,
    /// The plane whose value at a point is the tolerance there, in world units.
    tolerance: DVec4,
}

/// The primitives of the face being tested, which do not occlude its own sample points.
#[derive(Clone)]
pub(super) struct OwnPrimitives {
    pub handle: Handle,
    pub primitives: Range<usize>,
}

/// The way from the near plane to a point.
#[derive(Clone, Copy, Default)]
struct EyeRay {
    origin: DVec3,
    /// Of length 1.
    direction: DVec3,
    /// How far along it a surface covers the point. It is negative if none can.
    length: f64,
}

/// All that one triangle is sure to cover: the points on the positive side of four planes.
/// Neighbours are mostly covered by the same triangle, which spares them a ray.
#[derive(Clone, Copy)]
pub(super) struct Shadow([DVec4; 4]);

impl Shadow {
    pub const NONE: Self = Self([DVec4::ZERO; 4]);

    /// How many of the homogeneous points `first`, `first + step` and so on lie in it, in a row.
    #[inline]
    pub fn run(&self, first: DVec4, step: DVec4) -> f64 {
        let steps = |plane: &DVec4| match (plane.dot(first), plane.dot(step)) {
            (height, _) if !height.gt(&0.0) => 0.0,
            (height, climb) if climb < 0.0 => (height / -climb).ceil(),
            _ => f64::INFINITY,
        };
        self.0.iter().map(steps).fold(f64::INFINITY, f64::min)
    }
}

impl<'q> Occlusion<'q> {
    /// Fails if the view cannot unproject.
    pub fn new(query: &'q Query<'q, 'q>, view: &View) -> Result<Self> {
        let (world_from_eye, eye_from_clip) = view.inverses()?;
        let (to_world, rows) =
            (world_from_eye * eye_from_clip, (view.clip_from_eye() * view.camera()).transpose());
        let pixels = view.viewport().rect().size;
        let width = to_world.x_axis.xyz().length() * 2.0 / pixels.x;
        let height = to_world.y_axis.xyz().length() * 2.0 / pixels.y;
        Ok(Self {
            query,
            eye: to_world.z_axis,
            near: rows * view.near_plane(),
            tolerance: rows.w_axis * (width.min(height) * TOLERANCE),
        })
    }

    /// Whether a point is covered. If it is, `shadow` becomes that of what covers it.
    pub fn covers(&self, point: DVec3, own: &OwnPrimitives, shadow: &mut Shadow) -> bool {
        if shadow.run(point.extend(1.0), DVec4::ZERO) > 0.0 {
            return true;
        }
        let (approach, mut found) = (self.approach(point), None);
        let (EyeRay { origin, direction, .. }, mut limit) = (approach, approach.length);
        self.query.scene.candidates(
            &Probe::ray(origin, direction),
            &mut limit,
            |handle, object, limit| {
                if *limit >= 0.0 && self.can_cover(handle, object) {
                    object.contacts(origin, direction, limit, |primitive, contact, limit| {
                        if self.blocks(&approach, own, (handle, object), primitive, &contact) {
                            (found, *limit) = (Some((object, primitive)), -1.0);
                        }
                    });
                }
            },
        );
        found.inspect(|&(object, primitive)| *shadow = self.shadow_of(object, primitive)).is_some()
    }

    /// Which of up to a bundle of points are covered. It is quickest if they lie close together.
    pub fn covered_of(&self, points: &[(DVec3, OwnPrimitives)]) -> RaySet {
        let approaches: PerRay<EyeRay> =
            std::array::from_fn(|at| self.approach(points[at.min(points.len() - 1)].0));
        let bundle = Bundle::from_fn(|at| (approaches[at].origin, approaches[at].direction));
        let mut limits = approaches.map(|approach| approach.length);
        let (all, mut covered) =
            (RaySet::of(|at| at < points.len() && limits[at] >= 0.0), [false; BUNDLE]);
        self.query.scene.candidates_of_bundle(
            &bundle,
            all,
            &mut limits,
            |handle, object, some, limits| {
                if self.can_cover(handle, object) {
                    object.contacts_of_bundle(
                        &bundle,
                        some,
                        limits,
                        |at, primitive, contact, limit| {
                            if self.blocks(
                                &approaches[at],
                                &points[at].1,
                                (handle, object),
                                primitive,
                                &contact,
                            ) {
                                (covered[at], *limit) = (true, f64::NEG_INFINITY);
                            }
                        },
                    );
                }
            },
        );
        RaySet::of(|at| covered[at])
    }

    #[inline]
    fn approach(&self, point: DVec3) -> EyeRay {
        let line = self.eye.xyz() - point * self.eye.w;
        let direction = (line * self.near.xyz().dot(line).signum()).normalize_or(DVec3::Z);
        let distance = self.near.dot(point.extend(1.0)) / self.near.xyz().dot(direction);
        let tolerance = self.tolerance.dot(point.extend(1.0))
            + ROUNDING * (point.abs().max_element() + distance);
        match distance.is_finite() {
            true => EyeRay {
                origin: point - direction * distance,
                direction,
                length: distance - tolerance,
            },
            false => EyeRay { origin: point, direction, length: -1.0 },
        }
    }

    #[inline]
    fn can_cover(&self, handle: Handle, object: &Object) -> bool {
        !object.is_thin() && self.query.admits(handle, object)
    }

    #[inline]
    fn blocks(
        &self,
        &EyeRay { origin, direction, length }: &EyeRay,
        own: &OwnPrimitives,
        (handle, object): (Handle, &Object),
        primitive: usize,
        contact: &Contact,
    ) -> bool {
        let point = (origin + direction * contact.parameter).extend(1.0);
        self.query.counts(contact, 0.0..=length)
            && !(handle == own.handle && own.primitives.contains(&primitive))
            && object.keeps((origin, direction), primitive, contact)
            && self.query.clip_planes.iter().all(|plane| plane.dot(point) >= 0.0)
    }

    /// The shadow of a triangle that has covered a point. One that a plane cuts has none.
    fn shadow_of(&self, object: &Object, primitive: usize) -> Shadow {
        if object.round().is_some() {
            return Shadow::NONE;
        }
        let corners @ [a, b, c] = object.corners(primitive);
        let planes = self.query.clip_planes.iter().chain(object.clip_planes()).chain([&self.near]);
        let mut planes = planes.map(|plane| corners.map(|corner| plane.dot(corner.extend(1.0))));
        if planes.any(|heights| heights.iter().any(|&height| height < 0.0)) {
            return Shadow::NONE;
        }
        let through = |point: DVec3, normal: DVec3| normal.extend(-normal.dot(point));
        let side = |from: DVec3, to: DVec3, opposite: DVec3| {
            let normal = (to - from).cross(self.eye.xyz() - from * self.eye.w);
            through(from, normal * normal.dot(opposite - from).signum())
        };
        let normal = (b - a).cross(c - a).normalize();
        let behind = through(a, normal * normal.dot(self.approach(a).direction).signum());
        let rounding = DVec4::W * (16.0 * ROUNDING * a.abs().max_element());
        Shadow([
            side(a, b, c),
            side(b, c, a),
            side(c, a, b),
            behind - self.tolerance * 2.0 - rounding,
        ])
    }
}
