//! Batches that are read from the caller's arrays and written to them, with no copy of either whole.

use arrayvec::ArrayVec;
use glam::DVec3;
use rayon::prelude::*;

use crate::Result;
use crate::geometry::bundle::BUNDLE;
use crate::geometry::threads::rayon_has_threads;
use crate::ray::{Closest, Query, Ray, RayHit};

/// As [`Query::nearest_of_each`], for a `ray` for each of the `answers`.
pub fn nearest_of_each_into<T: Send>(
    query: &Query<'_, '_>,
    ray: impl Fn(usize) -> Result<Ray> + Sync,
    answers: &mut [T],
    convert: impl Fn(Option<&RayHit<'_>>) -> T + Sync,
) -> Result<()> {
    in_bundles(answers, |first, answers| {
        let (mut rays, mut hits) = (ArrayVec::<Ray, BUNDLE>::new(), [const { None }; BUNDLE]);
        for at in first..first + answers.len() {
            rays.push(ray(at)?);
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
) -> Result<()> {
    in_bundles(answers, |first, answers| {
        (first..).zip(answers).try_for_each(|(at, answer)| {
            query.closest(point(at)).map(|closest| *answer = convert(closest))
        })
    })
}

/// Gives `fill` each bundle of the answers with the number of its first, on all cores.
fn in_bundles<T: Send>(
    answers: &mut [T],
    fill: impl Fn(usize, &mut [T]) -> Result<()> + Sync,
) -> Result<()> {
    let fill = |(number, bundle): (usize, &mut [T])| fill(number * BUNDLE, bundle);
    if answers.len() > 4 * BUNDLE && rayon_has_threads() {
        answers.par_chunks_mut(BUNDLE).enumerate().with_min_len(4).try_for_each(fill)
    } else {
        answers.chunks_mut(BUNDLE).enumerate().try_for_each(fill)
    }
}
