//! Right answers get their reasons, and spoilt ones are called wrong.

use glam::{DMat4, DVec3, dcamera};

use super::records::{RecordedView, judge_records};
use super::referee::judge;
use super::{Answer, Fault, Picker, Pickers, Reason, Verdict};
use crate::hit::Rank;
use crate::ray::{Object, Scene};
use crate::{Geometry, GlPoint, Headless, Hits, Mesh, Mode, Profile, View, Viewport};

const ALL: [Picker; 4] = [Picker::Cpu, Picker::Gpu, Picker::Id, Picker::Ray];

/// On the diagonal that the two triangles of squares 1 and 2 share.
const MIDDLE: GlPoint = GlPoint::new(50.0, 50.0);

/// A unit is a pixel, and the depth is −z / 10.
fn view() -> View {
    let projection = dcamera::rh::proj::opengl::orthographic(0.0, 100.0, 0.0, 100.0, 0.0, 10.0);
    View::new(projection, DMat4::IDENTITY, Viewport::sized(100, 100)).unwrap()
}

/// Square 1 covers part of square 2. Square 3 is beyond the far plane, and 4 is a sliver.
fn scene() -> Scene {
    let mut scene = Scene::new();
    for (name, [left, right], z) in [
        (1, [40.0, 60.0], -2.0),
        (2, [30.0, 70.0], -5.0),
        (3, [80.0, 90.0], -12.0),
        (4, [10.2, 10.3], -1.0f32),
    ] {
        let corners = [[left, 40.0, z], [right, 40.0, z], [right, 60.0, z], [left, 60.0, z]];
        let mesh = Mesh::new(Geometry::new(Mode::Quads, &corners).unwrap());
        scene.add(Object::mesh(&mesh).named([name])).unwrap();
    }
    scene
}

fn answers(point: GlPoint) -> Vec<Answer> {
    let context = Headless::open(Profile::Core).unwrap();
    let mut pickers = Pickers::new(Some(context.gl()), &ALL).unwrap();
    pickers.compare(&scene(), &view(), point).unwrap().answers
}

fn verdicts(point: GlPoint, answers: &[Answer]) -> Vec<(Picker, u32, Verdict)> {
    let differences = judge(&scene(), &view(), point.into(), answers).unwrap();
    differences.iter().map(|it| (it.picker, it.names[0], it.verdict)).collect()
}

fn invent(hits: &mut Hits, name: u32, depth: f64) {
    hits.open([name], Rank::default()).depths.include(depth);
}

#[test]
fn each_expected_difference_gets_its_reason() {
    for (x, pickers, name, reason) in [
        (35.0, &[][..], 2, Reason::Hidden),
        (50.0, &[Picker::Id], 2, Reason::Hidden),
        (70.3, &ALL[2..], 2, Reason::Silhouette),
        (85.0, &ALL[..3], 3, Reason::BeyondFarPlane),
        (10.0, &ALL[2..], 4, Reason::Thin),
    ] {
        let point = GlPoint::new(x, 50.0);
        let expected: Vec<_> =
            pickers.iter().map(|&it| (it, name, Verdict::Expected(reason))).collect();
        assert_eq!(verdicts(point, &answers(point)), expected, "at {x}");
    }
}

#[test]
fn a_dropped_added_or_moved_record_is_wrong_whoever_gives_it() {
    type Spoil = fn(&mut Hits);
    let spoilers: [(Spoil, u32, Fault); 4] = [
        (|hits| drop(hits.records.remove(0)), 1, Fault::Missed),
        (|hits| invent(hits, 4, 0.3), 4, Fault::Invented),
        (|hits| hits.records[0].depths.min -= 2e-6, 1, Fault::Misplaced),
        (|hits| hits.records[0].depths.max += 2e-6, 1, Fault::Misplaced),
    ];
    let right = answers(MIDDLE);
    for (at, picker) in ALL.into_iter().enumerate() {
        for (spoil, name, fault) in spoilers {
            let mut answers = right.clone();
            spoil(&mut answers[at].hits);
            let mut wrong = verdicts(MIDDLE, &answers);
            wrong.retain(|(_, _, verdict)| matches!(verdict, Verdict::Wrong(_)));
            let mut expected = vec![(picker, name, Verdict::Wrong(fault))];
            if (picker, fault) == (Picker::Id, Fault::Missed) {
                // With square 1 gone from the image, nothing excuses the lack of square 2.
                expected.push((picker, 2, Verdict::Wrong(fault)));
            }
            assert_eq!(wrong, expected);
        }
    }
}

#[test]
fn showing_a_covered_object_is_wrong() {
    let mut answers = answers(MIDDLE);
    answers[2].hits = Hits::default();
    invent(&mut answers[2].hits, 2, 0.5);
    assert_eq!(verdicts(MIDDLE, &answers), [(Picker::Id, 1, Verdict::Wrong(Fault::Missed))]);
}

#[test]
fn a_silhouette_excuses_no_miss_a_tenth_of_a_pixel_inside_it_even_if_all_agree() {
    let point = GlPoint::new(69.9, 50.0);
    let mut answers = answers(point);
    answers.iter_mut().for_each(|answer| answer.hits = Hits::default());
    assert_eq!(verdicts(point, &answers), ALL.map(|it| (it, 2, Verdict::Wrong(Fault::Missed))));
}

#[test]
fn round_shapes_are_judged_as_each_picker_knows_them_under_reversed_depth_too() {
    let mut scene = Scene::new();
    let placed = |x: f64| DMat4::from_translation(DVec3::new(x, 0.0, -4.0));
    scene.add(Object::sphere(1.0).named([1]).placed(placed(-0.6))).unwrap();
    scene.add(Object::capsule(0.5, 0.7).named([2]).placed(placed(0.6))).unwrap();
    let context = Headless::open(Profile::Core).unwrap();
    let mut pickers = Pickers::new(Some(context.gl()), &ALL).unwrap();
    let forward = dcamera::rh::proj::opengl::perspective(1.0, 1.0, 1.0, 10.0);
    for projection in [forward, DMat4::from_scale(DVec3::new(1.0, 1.0, -1.0)) * forward] {
        let view = View::new(projection, DMat4::IDENTITY, Viewport::sized(100, 100)).unwrap();
        let mut hits = 0;
        for x in 0..200 {
            let point = GlPoint::new(f64::from(x) / 2.0, 55.3);
            let comparison = pickers.compare(&scene, &view, point).unwrap();
            assert_eq!(comparison.wrong().next(), None, "at {point:?}: {comparison:?}");
            hits += comparison.hits(Picker::Ray).unwrap().len();
        }
        assert!(hits > 100, "{hits}");
    }
}

#[test]
fn a_finished_pass_with_a_dropped_added_or_moved_record_is_wrong() {
    let (scene, right) = (scene(), answers(MIDDLE).swap_remove(0).hits);
    let faults = |spoil: fn(&mut Hits)| {
        let mut hits = right.clone();
        spoil(&mut hits);
        let shot =
            RecordedView { scene: &scene, view: view(), centre: MIDDLE, size: [5.0, 3.0].into() };
        let wrong = judge_records([shot], &hits, Picker::Cpu).unwrap();
        wrong.iter().map(|it| (it.names[0], it.verdict)).collect::<Vec<_>>()
    };
    assert_eq!(faults(|_| {}), []);
    assert_eq!(faults(|hits| drop(hits.records.remove(1))), [(2, Verdict::Wrong(Fault::Missed))]);
    assert_eq!(faults(|hits| invent(hits, 4, 0.1)), [(4, Verdict::Wrong(Fault::Invented))]);
    let moved = faults(|hits| hits.records[0].depths.max += 2e-6);
    assert_eq!(moved, [(1, Verdict::Wrong(Fault::Misplaced))]);
}
