//! Closest points beside Embree's `rtcPointQuery`, on one thread.

use glpick::glam::{Vec3, Vec3A};

use crate::parts::Assembly;
use crate::race::{Contender, Distances, assert_same_hits, race, time};
use crate::random::Random;
use crate::timing::print_ratio;
use crate::with_embree::Embree;
use crate::with_glpick::Glpick;

const BATCHES: usize = 31;
const POINTS_PER_BATCH: usize = 2000;

pub fn compare(surface: &Assembly) {
    let (glpick, embree) = (Glpick::build(surface), Embree::build(surface));
    let (vertices, triangles) = (&surface.parts[0].vertices, surface.indices.as_chunks::<3>().0);
    let random = &mut Random::new(6);
    // Half lie near the surface, as when one scan is fitted to another, and half anywhere around
    // it.
    let mut point = |number: usize| match number % 2 {
        0 => Vec3::from(random.choose(vertices)) + random.point(0.1).as_vec3(),
        _ => random.point(12.0).as_vec3(),
    };
    let batches: Vec<Vec<Vec3>> =
        (0..BATCHES).map(|_| (0..POINTS_PER_BATCH).map(&mut point).collect()).collect();

    let query = glpick.0.query();
    let ours = |&point: &Vec3| query.closest(point).unwrap().map(|found| found.distance as f32);
    let peers = |&point: &Vec3| {
        let corners =
            |triangle: usize| triangles[triangle].map(|at| Vec3A::from(vertices[at as usize]));
        Some(embree.closest(point.into(), |triangle| distance(point.into(), corners(triangle))))
    };
    let [ours, peer] = race(
        &batches,
        [&|points| time(|| points.iter().map(ours).collect::<Distances>()), &|points| {
            time(|| points.iter().map(peers).collect())
        }],
    );
    assert_same_hits(&ours, &peer);
    for (name, timed) in [("glpick", &ours), ("embree", &peer)] {
        println!("time closest-{name} {:.1?} a point", timed.median / POINTS_PER_BATCH as u32);
    }
    print_ratio("closest-vs-embree", &peer, &ours);
}

/// The distance from a point to a triangle in `f32`, by the region that the point lies in: the
/// method of Embree's own tutorial.
#[inline]
fn distance(point: Vec3A, [a, b, c]: [Vec3A; 3]) -> f32 {
    let (ab, ac) = (b - a, c - a);
    let along = |corner: Vec3A| (ab.dot(point - corner), ac.dot(point - corner));
    let (d1, d2) = along(a);
    if d1 <= 0.0 && d2 <= 0.0 {
        return point.distance(a);
    }
    let (d3, d4) = along(b);
    if d3 >= 0.0 && d4 <= d3 {
        return point.distance(b);
    }
    let (d5, d6) = along(c);
    if d6 >= 0.0 && d5 <= d6 {
        return point.distance(c);
    }
    let (of_a, of_b, of_c) = (d3 * d6 - d5 * d4, d5 * d2 - d1 * d6, d1 * d4 - d3 * d2);
    point.distance(if of_c <= 0.0 && d1 >= 0.0 && d3 <= 0.0 {
        a + ab * (d1 / (d1 - d3))
    } else if of_b <= 0.0 && d2 >= 0.0 && d6 <= 0.0 {
        a + ac * (d2 / (d2 - d6))
    } else if of_a <= 0.0 && d4 >= d3 && d5 >= d6 {
        b + (c - b) * ((d4 - d3) / (d4 - d3 + d5 - d6))
    } else {
        a + (ab * of_b + ac * of_c) / (of_a + of_b + of_c)
    })
}
