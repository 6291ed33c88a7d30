//! Questions along a ray.

use std::ops::RangeInclusive;

use glam::DVec4;

use super::{Handle, Object, Ray, RayHit, Scene};
use crate::geometry::bvh::Probe;
use crate::geometry::triangle::Contact;
use crate::{Error, Result};

/// What a [visit](Query::visit) is to do after a hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Flow {
    /// Go on to the other hits.
    Continue,
    /// Go on, but only to hits up to this ray parameter. Returning each hit's own parameter narrows
    /// the search to the nearest hit.
    Shorten(f64),
    /// Stop.
    Stop,
}

type Filter<'f> = dyn Fn(Handle, &Object) -> bool + Sync + 'f;

/// A query on a scene, with settings for which objects, and which parts of them, can be hit. Set it
/// up, and then cast any number of rays. The hits borrow the scene, and can outlive both the query
/// and its filter.
#[derive(Clone)]
#[must_use = "a query does nothing until it is asked"]
pub struct Query<'a, 'f> {
    pub(super) scene: &'a Scene,
    categories: u32,
    filter: Option<&'f Filter<'f>>,
    pub(super) culls_back_faces: bool,
    pub(super) clip_planes: Vec<DVec4>,
    pub(super) within: f64,
    builds_trees: bool,
}

impl<'a, 'f> Query<'a, 'f> {
    pub(super) fn new(scene: &'a Scene) -> Self {
        Self {
            scene,
            categories: u32::MAX,
            filter: None,
            culls_back_faces: false,
            clip_planes: Vec::new(),
            within: f64::INFINITY,
            builds_trees: true,
        }
    }

    /// Hits only objects whose categories share a bit with this mask.
    pub fn categories(self, categories: u32) -> Self {
        Self { categories, ..self }
    }

    /// Hits only objects that `filter` accepts. The filter is called before an object's shape is
    /// tested.
    pub fn filter(self, filter: &'f Filter<'f>) -> Self {
        Self { filter: Some(filter), ..self }
    }

    /// Hits surfaces only from their front, which is the outside. A mirroring placement does not
    /// change which side that is.
    pub fn cull_back_faces(self) -> Self {
        Self { culls_back_faces: true, ..self }
    }

    /// Hits only the points in world space where ax + by + cz + d ≥ 0 for each plane
    /// `[a, b, c, d]`. Fails if a number is not finite.
    pub fn clip_planes(self, planes: &[impl Into<DVec4> + Copy]) -> Result<Self> {
        let clip_planes: Vec<DVec4> = planes.iter().map(|&plane| plane.into()).collect();
        Error::check_finite("a clip plane", clip_planes.iter().all(|plane| plane.is_finite()))?;
        Ok(Self { clip_planes, ..self })
    }

    /// Hits only up to this distance along the ray, in world units. The distance may be infinite.
    /// Fails if it is NaN.
    pub fn within(self, distance: f64) -> Result<Self> {
        Error::check_finite("the query's distance", !distance.is_nan())?;
        Ok(Self { within: distance, ..self })
    }

    /// Makes single rays test every primitive of a mesh that is not yet [prepared](Scene::prepare),
    /// and not build its hierarchy. For a ray or two that is quicker, and takes no memory.
    #[doc(hidden)]
    pub fn without_preparing(self) -> Self {
        Self { builds_trees: false, ..self }
    }

    /// The first hit along a ray. Of two hits at the same distance, the hit on the object that was
    /// added first wins.
    pub fn nearest(&self, ray: &Ray) -> Option<RayHit<'a>> {
        let mut nearest: Option<RayHit<'a>> = None;
        self.visit(ray, |hit| {
            if nearest.as_ref().is_none_or(|nearest| hit.order(nearest).is_lt()) {
                nearest = Some(*hit);
            }
            Flow::Shorten(hit.parameter())
        });
        nearest
    }

    /// Whether a ray meets anything, as for a shadow or a line of sight.
    pub fn any(&self, ray: &Ray) -> bool {
        let mut any = false;
        self.visit(ray, |_| {
            any = true;
            Flow::Stop
        });
        any
    }

    /// Every hit along a ray, nearest first.
    pub fn all(&self, ray: &Ray) -> Vec<RayHit<'a>> {
        let mut hits: Vec<RayHit<'a>> = Vec::new();
        self.visit(ray, |hit| {
            hits.push(*hit);
            Flow::Continue
        });
        hits.sort_by(RayHit::order);
        hits
    }

    /// Calls `visitor` with each hit, in no set order. A ray through an edge or a vertex that
    /// several faces share is one hit.
    #[inline]
    pub fn visit(&self, ray: &Ray, mut visitor: impl FnMut(&RayHit<'a>) -> Flow) {
        let Some((start, mut limit)) = self.parameter_range(ray) else { return };
        let probe = Probe::ray(ray.origin(), ray.direction());
        self.scene.candidates(&probe, &mut limit, |handle, object, limit| {
            if !self.admits(handle, object) {
                return;
            }
            let mut boundary_hits: Vec<f64> = Vec::new();
            let found = |primitive: usize, contact: Contact, limit: &mut f64| {
                let line = (ray.origin(), ray.direction());
                if !(self.counts(&contact, start..=*limit)
                    && object.keeps(line, primitive, &contact))
                {
                    return;
                }
                if contact.on_boundary {
                    // Neighbours reach the same point by different sums, so allow for rounding.
                    let size = object.bounds().size().length() / ray.direction().length();
                    let slack = 1e-11 * size + 1e-14 * contact.parameter;
                    if !is_new(&mut boundary_hits, contact.parameter, slack) {
                        return;
                    }
                }
                match visitor(&RayHit { handle, object, ray: *ray, primitive, contact }) {
                    Flow::Continue => {}
                    Flow::Shorten(parameter) => *limit = limit.min(parameter),
                    Flow::Stop => *limit = f64::NEG_INFINITY,
                }
            };
            match self.builds_trees || !object.lacks_tree() {
                true => object.contacts(ray.origin(), ray.direction(), limit, found),
                false => object.scan(ray.origin(), ray.direction(), limit, &mut { found }),
            }
        });
    }

    #[inline]
    pub(super) fn admits(&self, handle: Handle, object: &Object) -> bool {
        !object.hidden
            && object.categories & self.categories != 0
            && self.filter.is_none_or(|filter| filter(handle, object))
    }

    /// Whether a contact is a hit, for a ray that counts between these parameters.
    #[inline]
    pub(super) fn counts(&self, contact: &Contact, parameters: RangeInclusive<f64>) -> bool {
        parameters.contains(&contact.parameter) && (contact.front || !self.culls_back_faces)
    }

    /// The parameters between which a ray counts.
    #[inline]
    pub(super) fn parameter_range(&self, ray: &Ray) -> Option<(f64, f64)> {
        let mut start: f64 = 0.0;
        let mut end = if self.within.is_finite() {
            self.within / ray.direction().length()
        } else {
            self.within
        };
        for plane in &self.clip_planes {
            let (height, climb) =
                (plane.dot(ray.origin().extend(1.0)), plane.truncate().dot(ray.direction()));
            if climb > 0.0 {
                start = start.max(-height / climb);
            } else if climb < 0.0 {
                end = end.min(-height / climb);
            } else if height < 0.0 {
                return None;
            }
        }
        (start <= end).then_some((start, end))
    }
}

/// Adds a parameter to those `seen`, which are sorted, unless one of them is within `slack`.
/// Hits come roughly in order, so few have to move.
fn is_new(seen: &mut Vec<f64>, parameter: f64, slack: f64) -> bool {
    let at = seen.partition_point(|&other| other < parameter - slack);
    let is_new = seen.get(at).is_none_or(|&other| other > parameter + slack);
    if is_new {
        seen.insert(at, parameter);
    }
    is_new
}

impl std::fmt::Debug for Query<'_, '_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Query")
            .field("categories", &self.categories)
            .finish_non_exhaustive()
    }
}
