//! Batches that are read from the caller's arrays and written to them, with no copy of either whole.

use arrayvec::ArrayVec;
use glam::DVec3;

use crate::geometry::bundle::BUNDLE;
use crate::geometry::threads::try_for_each_pooled;
use crate::ray::{Closest, JOB, Query, Ray, RayHit};
use crate::{Error, Result};

/// If an item of a batch is refused, its number and the cause.
pub type BatchResult = Result<(), (usize, Error)>;

/// As [`Query::nearest_of_each`], for a `ray` for each of the `answers`.
pub fn nearest_of_each_into<T: Send>(
    query: &Query<'_, '_>,
    ray: impl Fn(usize) -> Result<Ray> + Sync,
    answers: &mut [T],
    convert: impl Fn(Option<&RayHit<'_>>) -> T + Sync,
) -> BatchResult {
    in_bundles(answers, |first, answers| {
        let (mut rays, mut hits) = (ArrayVec::<Ray, BUNDLE>::new(), [const { None }; BUNDLE]);
        for at in first..first + answers.len() {
            rays.push(ray(at).map_err(|cause| (at, cause))?);
        }
        query.nearest_of_bundle(&rays, &mut hits);
        hits.iter().flatten().for_each(RayHit::warm_up);
        answers.iter_mut().zip(&hits).for_each(|(answer, hit)| *answer = convert(hit.as_ref()));
        Ok(())
    })
}

/// As [`Query::closest_of_each`], for a `point` for each of the `answers`.
pub fn closest_of_each_into<T: Send>(
    query: &Query<'_, '_>,
    point: impl Fn(usize) -> DVec3 + Sync,
    answers: &mut [T],
    convert: impl Fn(Option<Closest>) -> T + Sync,
) -> BatchResult {
    in_bundles(answers, |first, answers| {
        (first..).zip(answers).try_for_each(|(at, answer)| {
            *answer = convert(query.closest(point(at)).map_err(|cause| (at, cause))?);
            Ok(())
        })
    })
}

/// Gives `fill` each bundle of the answers with the number of its first, on all cores.
fn in_bundles<T: Send>(
    answers: &mut [T],
    fill: impl Fn(usize, &mut [T]) -> BatchResult + Sync,
) -> BatchResult {
    try_for_each_pooled(answers, JOB, |first, job| {
        let mut bundles = (first..).step_by(BUNDLE).zip(job.chunks_mut(BUNDLE));
        bundles.try_for_each(|(first, bundle)| fill(first, bundle))
    })
}
