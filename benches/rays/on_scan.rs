//! glpick beside Embree on one dense surface: unrelated rays, a cursor's rays, whole frames of
//! rays, and the build.

use glpick::glam::{DQuat, DVec2, DVec3};

use crate::parts::{HEIGHT, WIDTH};
use crate::race::{Contender, Distances, Shot, assert_same_hits, build, print_rate, race};
use crate::random::Random;
use crate::scan;
use crate::timing::{Timed, print_ratio};
use crate::with_embree::Embree;
use crate::with_glpick::Glpick;

const BUILDS: usize = 9;
const BATCHES: usize = 61;
const RAYS_PER_BATCH: usize = 5000;
const FRAMES: usize = 11;
const WINDOW: DVec2 = DVec2::new(WIDTH as f64, HEIGHT as f64);

pub fn compare() {
    let (surface, bounds) = scan::surface();
    let (glpick, embree) = (Glpick::build(&surface), Embree::build(&surface));
    let random = &mut Random::new(5);
    println!("scene ray-scan {} triangles", surface.indices.len() / 3);

    let one_by_one = |workload: &str, batches: Vec<Vec<Shot>>| {
        let [ours, peer] =
            race(&batches, [&|shots| glpick.cast_each(shots), &|shots| embree.cast_each(shots)]);
        report(workload, &ours, &peer);
    };
    one_by_one("unrelated", (0..BATCHES).map(|_| unrelated(random, bounds.max)).collect());
    one_by_one("cursor", (0..BATCHES).map(|_| cursor(random)).collect());

    let frames: Vec<Vec<Shot>> = (0..FRAMES).map(|_| frame(random)).collect();
    let [ours, by_8, by_16] = race(
        &frames,
        [&|shots| glpick.cast_all(shots), &|shots| embree.cast_all::<8>(shots), &|shots| {
            embree.cast_all::<16>(shots)
        }],
    );
    report("batch", &ours, if by_8.median < by_16.median { &by_8 } else { &by_16 });

    let [ours, peer] = race(&[&surface; BUILDS], [&build::<Glpick>, &build::<Embree>]);
    println!("time ray-build-scan-glpick {:.1?}", ours.median);
    println!("time ray-build-scan-embree {:.1?}", peer.median);
    print_ratio("ray-build-scan-vs-embree", &peer, &ours);
}

fn report(workload: &str, ours: &Timed<Distances>, peer: &Timed<Distances>) {
    assert_same_hits(ours, peer);
    print_rate(&format!("ray-{workload}-glpick"), ours);
    print_rate(&format!("ray-{workload}-embree"), peer);
    print_ratio(&format!("ray-{workload}-vs-embree"), peer, ours);
}

/// Rays from all round a box about the origin to points within it.
pub fn unrelated(random: &mut Random, half_extents: DVec3) -> Vec<Shot> {
    let shot = |_| {
        let origin = random.rotation() * DVec3::Z * 30.0;
        shot(origin, random.point(1.0) * half_extents - origin)
    };
    (0..RAYS_PER_BATCH).map(shot).collect()
}

/// The rays under a cursor that wanders over the middle of the window, a pixel at a time.
fn cursor(random: &mut Random) -> Vec<Shot> {
    let camera = random.rotation();
    let (mut pixel, mut heading) = (WINDOW / 2.0, DVec2::X);
    let step = |_| {
        let homeward = (WINDOW / 2.0 - pixel) * 5e-5;
        heading = DVec2::from_angle(random.between(-0.2, 0.2)).rotate(heading + homeward);
        heading = heading.normalize();
        pixel += heading;
        through(camera, pixel)
    };
    (0..RAYS_PER_BATCH).map(step).collect()
}

/// A ray through each pixel of the window, row by row.
fn frame(random: &mut Random) -> Vec<Shot> {
    let camera = random.rotation();
    let pixels = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| DVec2::new(x.into(), y.into())));
    pixels.map(|pixel| through(camera, pixel + 0.5)).collect()
}

/// The ray through a pixel, from a camera that is near enough for the surface to fill the window.
fn through(camera: DQuat, pixel: DVec2) -> Shot {
    let slopes = (pixel - WINDOW / 2.0) / WINDOW.y * 0.7;
    shot(camera * DVec3::Z * 26.0, camera * slopes.extend(-1.0))
}

fn shot(origin: DVec3, direction: DVec3) -> Shot {
    [origin, direction.normalize()].map(|vector| vector.as_vec3().to_array())
}
