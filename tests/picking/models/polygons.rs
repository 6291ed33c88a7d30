//! Polygons of every shape, cut into triangles.

use std::f64::consts::TAU;

use glpick::glam::{DVec2, dvec2};

use super::{assert_refused, load};
use crate::support::random::{Random, scaled};

fn text(outline: &[DVec2]) -> String {
    let vertices: String = outline.iter().map(|at| format!("v {} {} 0\n", at.x, at.y)).collect();
    let face: String = (1..=outline.len()).map(|number| format!(" {number}")).collect();
    format!("{vertices}f{face}")
}

/// Twice the signed area of each triangle.
fn areas(outline: &[DVec2]) -> Vec<f64> {
    let model = load("a.obj", text(outline));
    let triangles = model.parts()[0].mesh().primitives();
    triangles.map(|[a, b, c]| (b - a).cross(c - a).z).collect()
}

/// Triangles that add up to a polygon, and all face its way, cover just what it does.
/// With whole numbers for corners, the sums are exact.
#[track_caller]
fn assert_covered(outline: &[DVec2]) {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let whole: f64 = edges.map(|(from, to)| from.perp_dot(*to)).sum();
    let areas = areas(outline);
    assert_eq!((areas.len() + 2, areas.iter().sum::<f64>()), (outline.len(), whole));
    assert!(areas.iter().all(|area| area * whole >= 0.0), "{outline:?}");
}

/// A jagged ring about the origin, counter-clockwise from the x axis.
fn star(random: &mut Random, corners: u32, [inner, outer]: [f64; 2]) -> Vec<DVec2> {
    let direction = |n: u32| DVec2::from_angle(TAU * f64::from(n) / f64::from(corners));
    (0..corners).map(|n| (direction(n) * random.between(inner, outer)).round()).collect()
}

/// Columns on both sides of the x axis, with many corners that coincide or line up.
fn skyline(random: &mut Random, columns: u32) -> Vec<DVec2> {
    let mut side = |sign: f64| -> Vec<DVec2> {
        let column = |x: u32| {
            let height = sign * f64::from(1 + random.below(4));
            [x, x + 1].map(|x| dvec2(x.into(), height))
        };
        (0..columns).flat_map(column).collect()
    };
    side(-1.0).into_iter().chain(side(1.0).into_iter().rev()).collect()
}

#[test]
fn stars_skylines_and_rings_with_a_bridge_to_their_hole_are_covered_exactly() {
    for seed in 0..scaled(100) {
        let random = &mut Random::new(seed);
        let count = 8 + random.below(40);
        let (rim, hole) = (star(random, count, [100.0, 300.0]), star(random, count, [30.0, 80.0]));
        let inward = hole[..1].iter().chain(hole.iter().rev());
        let ring = rim.iter().chain(&rim[..1]).chain(inward).copied().collect();
        for mut outline in [rim, ring, skyline(random, count)] {
            outline.rotate_left(random.below(count) as usize);
            if random.one_in(2) {
                outline.reverse();
            }
            assert_covered(&outline);
        }
    }
}

#[test]
fn a_corner_a_billion_times_farther_off_than_the_rest_is_covered_with_them() {
    let mut outline = skyline(&mut Random::new(3), 5000);
    outline.insert(outline.len() / 2, dvec2(5e12, 0.0));
    assert_covered(&outline);
}

#[test]
fn a_polygon_that_crosses_itself_or_has_no_area_is_still_a_face() {
    let twice_round = [dvec2(13.0, 1.0), dvec2(0.0, 0.0), dvec2(0.0, 3.0), dvec2(1.0, 1.0)];
    assert_eq!(areas(&twice_round.repeat(2)).len(), 6);
    let random = &mut Random::new(1);
    let scribble: Vec<DVec2> = (0..5000).map(|_| random.point(100.0).truncate()).collect();
    assert_eq!(areas(&scribble).len(), 4998);
}

#[test]
fn a_concave_polygon_may_have_65536_corners_and_a_convex_one_more() {
    let mut outline = skyline(&mut Random::new(2), 1 << 14);
    assert_covered(&outline);
    outline.push(outline[0]);
    let reason = "face 0: too many corners in a concave polygon: 65537 given, the limit is 65536";
    assert_refused("a.obj", text(&outline), reason);

    let bowl: Vec<DVec2> = (0..70_000).map(f64::from).map(|x| dvec2(x, x * x)).collect();
    assert_covered(&bowl);
}
