//! Evaluators.

use glpick::Mode;
use glpick::legacy::FeedbackType::{Xy, XyzwColorTexture};
use glpick::legacy::PolygonMode::{Fill, Line, Point};
use glpick::legacy::{
    AttribMask, Capability, Context, GlError, ListMode, MAX_EVAL_ORDER, MAX_EVAL_POINTS, MapAxis,
    MapTarget,
};

use super::passes::assert_refused;
use super::twins::{Call, Twins, depths, random_view, sheet, transcript};
use crate::support::random::Random;

const CURRENT_COLOR: u32 = 0x0B00;
const MAP1_GRID_SEGMENTS: u32 = 0x0DD1;

/// Both maps of a target, with gaps between their control points.
fn random_maps(random: &mut Random, target: MapTarget) -> [Call; 4] {
    let mut axis = |stride: usize| {
        let mut domain = [random.between(-1.0, 0.0), random.between(1.0, 2.0)];
        domain.rotate_left(random.below(2) as usize);
        MapAxis { domain, stride, order: 2 + random.below(4) as usize }
    };
    let mut axes = [axis(5), axis(26)];
    axes.rotate_left(random.below(2) as usize);
    let (low, high) = match target {
        MapTarget::Vertex3 => (-1.5, 1.5),
        MapTarget::Vertex4 => (0.3, 1.5),
        _ => (0.0, 1.0),
    };
    let values: Vec<f64> = (0..130).map(|_| random.between(low, high)).collect();
    [
        Call::Map1(target, axes[0], values.clone()),
        Call::Map2(target, axes, values),
        Call::Enable(Capability::map1(target)),
        Call::Enable(Capability::map2(target)),
    ]
}

fn random_patches(random: &mut Random) -> Vec<Call> {
    let mut calls = vec![Call::Grids([(4, 0.0, 1.0), (3, 0.9, 0.1)])];
    for target in MapTarget::ALL {
        if target == MapTarget::Vertex3 || random.one_in(2) {
            calls.extend(random_maps(random, target));
        }
    }
    calls
}

/// The parabola from (0, 0) over (4, 4) to (8, 0).
fn arch() -> Context {
    let mut gl = sheet();
    let axis = MapAxis { domain: [0.0, 1.0], stride: 3, order: 3 };
    gl.map1(MapTarget::Vertex3, axis, &[0, 0, 0, 4, 8, 0, 8, 0, 0]);
    gl.enable(Capability::map1(MapTarget::Vertex3));
    gl.map_grid1(4, 0.0, 1.0);
    gl
}

#[test]
fn every_target_feeds_back_as_in_mesa() {
    let (mut twins, mut random, mut entries) = (Twins::new(), Random::new(7), 0);
    for mode in [Point, Line].repeat(40) {
        let mut calls = random_view(&mut random);
        calls.extend(random_patches(&mut random));
        calls.extend([Call::Mesh1(mode, [1, 4]), Call::Mesh2(mode, [0, 4, 1, 3])]);
        calls.extend([
            Call::Begin(Mode::Points),
            Call::Coord2([0.3, 0.6]),
            Call::Point2([1, 2]),
            Call::End,
        ]);
        entries += twins.assert_same_feedback(XyzwColorTexture, &calls);
    }
    assert!(entries > 500, "{entries} entries");
}

#[test]
fn filled_meshes_select_as_in_mesa() {
    let (mut twins, mut random, mut hits) = (Twins::new(), Random::new(8), 0);
    for _ in 0..100 {
        let mut calls = random_view(&mut random);
        calls.extend(random_patches(&mut random));
        calls.extend([Call::Enable(Capability::CULL_FACE), Call::Mesh2(Fill, [0, 4, 0, 3])]);
        hits += usize::from(twins.assert_same_selection(&calls));
    }
    assert!(hits > 50, "{hits} hits");
}

#[test]
fn a_list_evaluates_the_maps_of_the_time_that_it_is_called() {
    let mut gl = arch();
    gl.new_list(1, ListMode::Compile);
    gl.begin(Mode::Points);
    gl.eval_point1(1);
    gl.eval_coord1(0.5);
    gl.end();
    gl.end_list();
    assert_eq!(transcript(&mut gl, Xy, |gl| gl.call_list(1)), "Point 2 3 Point 4 4");
    gl.disable(Capability::map1(MapTarget::Vertex3));
    assert_eq!(transcript(&mut gl, Xy, |gl| gl.call_list(1)), "");
}

#[test]
fn evaluated_values_do_not_become_current() {
    let mut gl = arch();
    gl.color([0, 1, 0]);
    gl.enable(Capability::map1(MapTarget::Color4));
    let told = transcript(&mut gl, XyzwColorTexture, |gl| gl.eval_mesh1(Point, 2, 2));
    assert_eq!(told, "Point 4 4 0.5 1 1 1 1 1 0 0 0 1");
    assert_eq!(*gl.get(CURRENT_COLOR).unwrap(), [0.0, 1.0, 0.0, 1.0]);
}

#[test]
fn a_map_is_given_back_packed() {
    let mut gl = sheet();
    assert_eq!(gl.get_map1(MapTarget::Normal).unwrap().coefficients, [0.0, 0.0, 1.0]);
    let u = MapAxis { domain: [1.0, 2.0], stride: 1, order: 2 };
    let v = MapAxis { domain: [3.0, 4.0], stride: 3, order: 3 };
    gl.map2(MapTarget::TexCoord1, u, v, &[0, 1, 2, 3, 4, 5, 6, 7]);
    let map = gl.get_map2(MapTarget::TexCoord1).unwrap();
    assert_eq!((map.order, map.domain), (vec![2, 3], vec![1.0, 2.0, 3.0, 4.0]));
    assert_eq!(map.coefficients, [0.0, 3.0, 6.0, 1.0, 4.0, 7.0]);
}

#[test]
fn a_bad_map_or_grid_leaves_the_old_one() {
    let mut gl = arch();
    let good = MapAxis { domain: [0.0, 1.0], stride: 3, order: 2 };
    for axis in [
        MapAxis { domain: [1.0, 1.0], ..good },
        MapAxis { stride: 2, ..good },
        MapAxis { stride: 98, ..good },
        MapAxis { stride: usize::MAX, ..good },
        MapAxis { order: 0, ..good },
        MapAxis { order: MAX_EVAL_ORDER + 1, ..good },
    ] {
        gl.map1(MapTarget::Vertex3, axis, &[0.0; 100]);
        assert_eq!(gl.get_error(), Some(GlError::InvalidValue), "{axis:?}");
    }
    gl.map_grid1(0, 0.0, 1.0);
    assert_eq!(gl.get_error(), Some(GlError::InvalidValue));
    gl.eval_mesh1(Fill, 0, 1);
    assert_eq!(gl.get_error(), Some(GlError::InvalidEnum));
    assert_eq!(transcript(&mut gl, Xy, |gl| gl.eval_mesh1(Line, 1, 2)), "LineReset 2 3 4 4");
}

#[test]
fn a_huge_mesh_is_refused_and_an_empty_one_costs_nothing() {
    let mut gl = arch();
    gl.enable(Capability::map2(MapTarget::Vertex3));
    let (least, most) = (i32::MIN, i32::MAX);
    assert_refused(&mut gl, MAX_EVAL_POINTS, |gl| gl.eval_mesh2(Fill, least, most, least, most));
    assert_eq!(depths(&mut gl, |gl| gl.eval_mesh2(Line, 1, 0, least, most)), None);
    assert_eq!(gl.get_error(), None);
}

#[test]
fn the_grid_is_saved_with_the_evaluator_group() {
    let mut gl = arch();
    gl.push_attrib(AttribMask::EVAL);
    gl.map_grid1(9, 0.0, 1.0);
    gl.pop_attrib();
    assert_eq!(*gl.get(MAP1_GRID_SEGMENTS).unwrap(), [4.0]);
}
