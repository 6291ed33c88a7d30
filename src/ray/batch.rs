//! The first hits of many rays: in bundles where they run together, and on all cores.

use super::{Query, Ray, RayHit};
use crate::geometry::bundle::{BUNDLE, Bundle, PerRay, RaySet};
use crate::geometry::memory::{ask_for_huge_pages, prefetch_range};
use crate::geometry::threads::for_each_pooled;

/// How many rays or points are one job for a thread.
pub(crate) const JOB: usize = 4 * BUNDLE;

type Hits<'a> = PerRay<Option<RayHit<'a>>>;

impl<'a> Query<'a, '_> {
    /// The first hit along each of many rays, found on all cores. Each is the hit that
    /// [`Self::nearest`] gives. It is quickest if neighbours in the slice run close together, as
    /// the rays through a row or a tile of pixels do.
    pub fn nearest_of_each(&self, rays: &[Ray]) -> Vec<Option<RayHit<'a>>> {
        let count = rays.len().div_ceil(BUNDLE);
        let mut bundles: Vec<Hits<'a>> = Vec::with_capacity(count);
        let room = &mut bundles.spare_capacity_mut()[..count];
        // Taking the answer's memory a small page at a time would cost more than the rays do.
        ask_for_huge_pages(room);
        for_each_pooled(room, JOB / BUNDLE, |first, places| {
            for (rays, place) in rays[first * BUNDLE..].chunks(BUNDLE).zip(places) {
                self.nearest_of_bundle(rays, place.write([const { None }; BUNDLE]));
            }
        });
        // SAFETY: there is a chunk of rays for each place, and every one has been written.
        unsafe { bundles.set_len(count) };
        let mut hits = bundles.into_flattened();
        hits.truncate(rays.len());
        hits
    }

    /// Finds the first hits of at least one ray, and at most a bundle. `hits` start as `None`.
    pub(crate) fn nearest_of_bundle(&self, rays: &[Ray], hits: &mut Hits<'a>) {
        prefetch_range(rays, 2 * BUNDLE..3 * BUNDLE);
        if !run_together(rays) {
            return hits.iter_mut().zip(rays).for_each(|(hit, ray)| *hit = self.nearest(ray));
        }
        let (mut starts, mut limits) = ([0.0; BUNDLE], [f64::NEG_INFINITY; BUNDLE]);
        for (at, ray) in rays.iter().enumerate() {
            if let Some(range) = self.parameter_range(ray) {
                (starts[at], limits[at]) = range;
            }
        }
        let bundle = Bundle::from_fn(|at| {
            let ray = &rays[at.min(rays.len() - 1)];
            (ray.origin(), ray.direction())
        });
        let all = RaySet::of(|at| limits[at] >= 0.0);
        self.scene.candidates_of_bundle(
            &bundle,
            all,
            &mut limits,
            |handle, object, some, limits| {
                if !self.admits(handle, object) {
                    return;
                }
                object.contacts_of_bundle(
                    &bundle,
                    some,
                    limits,
                    |at, primitive, contact, limit| {
                        if !(self.counts(&contact, starts[at]..=*limit)
                            && object.keeps(bundle.get(at), primitive, &contact))
                        {
                            return;
                        }
                        let hit = RayHit { handle, object, ray: rays[at], primitive, contact };
                        if hits[at].as_ref().is_none_or(|nearest| hit.order(nearest).is_lt()) {
                            (hits[at], *limit) = (Some(hit), contact.parameter);
                        }
                    },
                );
            },
        );
        // Of the faces that share an edge, the first that a ray comes to is its hit, and a bundle
        // comes to them in another order.
        let is_shared = |hit: &RayHit| hit.contact.on_boundary && hit.object.round().is_none();
        for (hit, ray) in hits.iter_mut().zip(rays) {
            if hit.as_ref().is_some_and(is_shared) {
                *hit = self.nearest(ray);
            }
        }
    }
}

/// Whether rays seem to head the same way, to within some 25°. It bears only on speed.
fn run_together(rays: &[Ray]) -> bool {
    let first = rays[0].direction();
    [rays.len() / 2, rays.len() - 1].into_iter().map(|at| rays[at].direction()).all(|other| {
        let along = first.dot(other);
        along * along.abs() > 0.8 * first.length_squared() * other.length_squared()
    })
}
