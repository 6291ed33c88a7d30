//! Polygon mode, in feedback and in selection.

use glpick::legacy::FeedbackType::{Xy, XyzwColorTexture};
use glpick::legacy::PolygonMode::{Fill, Line, Point};
use glpick::legacy::{Capability, Context, Face, PolygonMode};
use glpick::{Engine, Mode};

use super::twins::{
    Call, Entry, POLYGONS, Twins, depths, random_cut, random_primitive, random_view, sheet,
    transcript,
};
use crate::support::contexts;
use crate::support::mesa::Record;
use crate::support::random::Random;

fn random_scene(random: &mut Random, mode: Mode, choices: &[PolygonMode], cut: bool) -> Vec<Call> {
    let mut calls = random_view(random);
    calls.extend(
        [Face::Front, Face::Back].map(|face| Call::PolygonMode(face, random.choose(choices))),
    );
    calls.extend(random.one_in(3).then_some(Call::Enable(Capability::CULL_FACE)));
    calls.extend(cut.then(|| random_cut(random)).into_iter().flatten());
    calls.extend(random_primitive(random, mode));
    calls
}

fn wire_sheet() -> Context {
    let mut gl = sheet();
    gl.polygon_mode(Face::FrontAndBack, Line);
    gl.set_polygon_mode_selects(true);
    gl
}

#[test]
fn selection_matches_mesa() {
    let (mut twins, mut random, mut hits) = (Twins::new(), Random::new(3), 0);
    for (round, mode) in POLYGONS.repeat(250).into_iter().enumerate() {
        let calls = random_scene(&mut random, mode, &[Point, Line, Line, Fill], round % 5 < 2);
        hits += usize::from(twins.assert_same_selection(&calls));
    }
    assert!((750..1450).contains(&hits), "{hits} hits");
}

#[test]
fn the_gpu_engine_keeps_edges_and_corners_that_lie_on_a_plane() {
    contexts::on_core_and_es(|context| {
        let mut random = Random::new(4);
        let mut engines = [Engine::Cpu, Engine::Gpu].map(|engine| {
            let mut gl = Context::mirror(Some(context.gl())).unwrap();
            gl.set_engine(engine).unwrap();
            gl.set_polygon_mode_selects(true);
            gl
        });
        for mode in POLYGONS.repeat(20) {
            let calls = random_scene(&mut random, mode, &[Point, Line], true);
            let [cpu, gpu] = engines.each_mut().map(|gl| {
                depths(gl, |gl| calls.iter().for_each(|call| call.on_glpick(gl)));
                Record::all(gl.hits().unwrap())
                    .iter()
                    .flat_map(|hit| hit.depths)
                    .collect::<Vec<_>>()
            });
            let close = cpu.iter().zip(&gpu).all(|(a, b)| a.abs_diff(*b) < 1 << 16);
            assert!(cpu.len() == gpu.len() && close, "{cpu:?} and {gpu:?} for {calls:?}");
        }
    });
}

#[test]
fn feedback_has_mesas_edges_and_corners() {
    let (mut twins, mut random, mut entries) = (Twins::new(), Random::new(5), 0);
    for mode in POLYGONS.repeat(60) {
        // Mesa cuts a quad by triangles, so its edge on a user plane comes in two.
        let calls = random_scene(&mut random, mode, &[Point, Line], POLYGONS[..3].contains(&mode));
        let [ours, theirs] = twins.feedback(XyzwColorTexture, &calls);
        let found = |entry: &Entry| ours.iter().any(|ours| ours.is_near(entry));
        assert!(
            ours.len() == theirs.len() && theirs.iter().all(found),
            "{calls:?}\n{ours:?}\n{theirs:?}"
        );
        entries += ours.len();
    }
    assert!(entries > 600, "{entries} entries");
}

#[test]
fn selection_ignores_polygon_mode_until_asked() {
    let mut gl = sheet();
    gl.polygon_mode(Face::FrontAndBack, Line);
    // Its diagonals cross the volume, and its edges do not.
    let around = |gl: &mut Context| gl.rect(-1.0, -1.0, 9.0, 9.0);
    assert!(depths(&mut gl, around).is_some());
    gl.set_polygon_mode_selects(true);
    assert_eq!(depths(&mut gl, around), None);

    gl.clip_plane(0, [1.0, 0.0, 0.0, -3.0]);
    gl.enable(Capability::CLIP_PLANE0);
    assert!(depths(&mut gl, around).is_some(), "the cut is an edge");
}

/// By hand, since Mesa loses every edge of a primitive whose flags vary.
#[test]
fn an_edge_flag_hides_the_edge_that_starts_at_its_vertex() {
    let quad = |hidden: usize, corners: [[i32; 2]; 4]| {
        move |gl: &mut Context| {
            gl.begin(Mode::Quads);
            for (at, corner) in corners.into_iter().enumerate() {
                gl.edge_flag(at != hidden);
                gl.vertex(corner);
            }
            gl.end();
        }
    };
    let mut gl = wire_sheet();
    for hidden in 0..4 {
        let only_the_second_edge_crosses = [[-4, -4], [4, -4], [4, 12], [-4, 12]];
        let hit = depths(&mut gl, quad(hidden, only_the_second_edge_crosses));
        assert_eq!(hit.is_some(), hidden != 1);
    }
    let square = [[1, 1], [5, 1], [5, 5], [1, 5]];
    assert_eq!(
        transcript(&mut gl, Xy, quad(1, square)),
        "LineReset 1 1 5 1 Line 5 5 1 5 Line 1 5 1 1"
    );
    gl.polygon_mode(Face::Front, Point);
    assert_eq!(transcript(&mut gl, Xy, quad(1, square)), "Point 1 1 Point 5 5 Point 1 5");
}

#[test]
fn a_cut_through_two_corners_is_an_edge_only_on_a_user_plane() {
    let diamond = |x: f32| [[x, 2.0], [x + 2.0, 4.0], [x, 6.0], [x - 2.0, 4.0]];
    let has_cut = |gl: &mut Context, x: f32| {
        transcript(gl, Xy, |gl| gl.draw_arrays(Mode::Quads, &diamond(x)))
            .contains(&format!("{x} 2 {x} 6"))
    };
    let mut gl = wire_sheet();
    assert!(!has_cut(&mut gl, 8.0));
    gl.clip_plane(0, [-1.0, 0.0, 0.0, 4.0]);
    gl.enable(Capability::CLIP_PLANE0);
    assert!(has_cut(&mut gl, 4.0));
}

#[test]
fn a_large_wireframe_keeps_its_first_and_last_edges() {
    let mut triangles = [[1.0f32, 1.0, 0.0], [2.0, 1.0, 0.0], [1.0, 2.0, 0.0]].repeat(10_000);
    (triangles[0][2], triangles[29_999][2]) = (1.0, -1.0);
    let hit = depths(&mut wire_sheet(), |gl| gl.draw_arrays(Mode::Triangles, &triangles));
    assert_eq!(hit, Some([0, u32::MAX]));
}
