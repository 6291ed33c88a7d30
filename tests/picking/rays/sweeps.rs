//! Convex casts, against distances worked out by hand and against closed forms.

use std::f64::consts::{FRAC_PI_4, SQRT_2};

use fastrand::Rng;
use glpick::glam::{DMat4, DQuat, DVec3, dvec3};
use glpick::ray::{Object, Scene, SweepHit};
use glpick::{Error, Geometry, Mesh, Mode};

const FALL: DVec3 = dvec3(0.0, -10.0, 0.0);

fn at(x: f64, y: f64, z: f64) -> DMat4 {
    DMat4::from_translation(dvec3(x, y, z))
}

fn cube() -> Object {
    Object::cuboid(DVec3::ONE)
}

fn mesh(mode: Mode, corners: &[[f64; 3]]) -> Object {
    Object::mesh(&Mesh::new(Geometry::new(mode, corners).unwrap()))
}

/// Two triangles at a height of 0, facing up.
fn tile(half: f64) -> Object {
    let corners = [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [1.0, -1.0]];
    mesh(Mode::TriangleFan, &corners.map(|[x, z]| [x * half, 0.0, z * half]))
}

/// One body of each kind, reaching 1 below its origin.
fn bodies() -> [Object; 4] {
    let spike = [[0.0, -1.0, 0.0], [1.0, 1.0, 0.0], [-1.0, 1.0, 1.0], [-1.0, 1.0, -1.0]];
    [cube(), Object::sphere(1.0), Object::capsule(0.6, 0.4), mesh(Mode::Points, &spike)]
}

fn scene_of(objects: impl IntoIterator<Item = Object>) -> Scene {
    let mut scene = Scene::new();
    for object in objects {
        scene.add(object).unwrap();
    }
    scene
}

fn sweep(scene: &Scene, body: &Object, motion: DVec3) -> Option<SweepHit> {
    scene.query().sweep(body, motion).unwrap()
}

fn vector(random: &mut Rng) -> DVec3 {
    dvec3(random.f64(), random.f64(), random.f64()) * 2.0 - 1.0
}

fn turn(random: &mut Rng) -> DMat4 {
    DMat4::from_quat(DQuat::from_scaled_axis(vector(random) * 3.0))
}

#[test]
fn every_kind_of_body_lands_on_every_kind_of_object() {
    let flattened = DMat4::from_scale(dvec3(3.0, 0.0, 3.0));
    let tops = [
        (tile(5.0), 0.0),
        (tile(5.0).placed(flattened), 0.0),
        (cube().placed(DMat4::from_scale(dvec3(-4.0, 2.0, 3.0))), 2.0),
        (cube().placed(DMat4::from_rotation_z(FRAC_PI_4)), SQRT_2),
        (Object::sphere(2.0), 2.0),
        (Object::sphere(1.0).placed(DMat4::from_scale(dvec3(3.0, 0.5, 2.0))), 0.5),
        (Object::capsule(1.0, 0.5), 1.5),
        (mesh(Mode::Lines, &[[-3.0, 1.0, 0.0], [3.0, 1.0, 0.0]]), 1.0),
    ];
    for (n, (object, top)) in tops.into_iter().enumerate() {
        let scene = scene_of([object]);
        // The last body's tip has no one normal against an edge.
        let on_edge = [3, 7].contains(&n);
        for (kind, body) in bodies().into_iter().enumerate() {
            let contact = sweep(&scene, &body.placed(at(0.0, 7.0, 0.0)), FALL).unwrap();
            assert!((contact.fraction - (6.0 - top) / 10.0).abs() < 1e-9, "{n}: {contact:?}");
            let least = if on_edge && kind == 3 { 0.0 } else { 1.0 - 1e-9 };
            assert!(contact.normal.y > least, "{n}: {contact:?}");
            assert!((contact.point.y - top).abs() < 1e-6, "{n}: {contact:?}");
        }
    }
}

#[test]
fn a_ball_meets_an_edge_on_a_three_four_five_triangle() {
    let ball = Object::sphere(5.0).placed(at(4.0, 11.0, 0.0));
    let contact = sweep(&scene_of([cube()]), &ball, FALL).unwrap();
    assert!((contact.fraction - 0.6).abs() < 1e-9, "{contact:?}");
    assert!(contact.normal.abs_diff_eq(dvec3(0.6, 0.8, 0.0), 1e-4), "{contact:?}");
    assert!(contact.point.abs_diff_eq(dvec3(1.0, 1.0, 0.0), 1e-4), "{contact:?}");
    assert_eq!(sweep(&scene_of([cube()]), &ball, FALL * 0.59), None);
}

#[test]
fn a_resting_body_slides_over_seams_and_leaves_but_does_not_sink() {
    let mut random = Rng::with_seed(1);
    for _ in 0..50 {
        let world = turn(&mut random);
        let place = |object: Object, x, y| object.placed((world * at(x, y, 0.0)).as_mat4());
        let floor = [(tile(1.0), 0.0, 0.0), (cube(), 2.0, -1.0), (tile(1.0), 4.0, 0.0)];
        let scene = scene_of(floor.map(|(object, x, y)| place(object, x, y)));
        for body in bodies().map(|body| place(body, -0.5, 1.0)) {
            let go = |motion| sweep(&scene, &body, world.transform_vector3(motion));
            assert_eq!(go(DVec3::X * 5.0), None);
            assert_eq!(go(DVec3::Y), None);
            let down = go(FALL).unwrap();
            assert!(down.fraction < 1e-6, "{down:?}");
            assert!(down.normal.abs_diff_eq(world.y_axis.truncate(), 1e-4), "{down:?}");
        }
    }
}

#[test]
fn a_box_drops_between_neighbours_that_fit_exactly() {
    let scene = scene_of(
        [at(-2.0, 1.0, 0.0), at(2.0, 1.0, 0.0), at(0.0, -1.0, 0.0)]
            .map(|place| cube().placed(place)),
    );
    let contact = sweep(&scene, &cube().placed(at(0.0, 6.0, 0.0)), FALL).unwrap();
    assert!((contact.fraction - 0.5).abs() < 1e-12, "{contact:?}");
}

#[test]
fn a_sunken_body_is_stopped_only_from_going_deeper() {
    let scene = scene_of([Object::cuboid(dvec3(9.0, 1.0, 9.0))]);
    for body in bodies().map(|body| body.placed(at(2.0, 1.2, 3.0))) {
        let contact = sweep(&scene, &body, FALL).unwrap();
        assert_eq!(contact.fraction, 0.0);
        assert!(contact.normal.abs_diff_eq(DVec3::Y, 1e-9), "{contact:?}");
        assert_eq!(sweep(&scene, &body, DVec3::X), None);
        assert_eq!(sweep(&scene, &body, DVec3::Y), None);
    }
}

#[test]
fn contact_is_exact_when_sizes_differ_a_millionfold() {
    let mut random = Rng::with_seed(2);
    for (small, large) in [(1e-9, 1e-7), (1e-3, 1e3), (1.0, 1e6), (1e4, 1e7)] {
        for _ in 0..100 {
            let world = turn(&mut random);
            let slab = Object::cuboid(DVec3::splat(large)).placed(world * at(0.0, -large, 0.0));
            let aside = vector(&mut random) * large / 2.0;
            let start = world * at(aside.x, 6.0 * small, aside.z);
            let motion = world.transform_vector3(FALL + dvec3(3.0, 0.0, 1.0)) * small;
            for scene in [slab, tile(large).placed(world)].map(|floor| scene_of([floor])) {
                for body in bodies() {
                    let body = body.placed(start * DMat4::from_scale(DVec3::splat(small)));
                    let contact = sweep(&scene, &body, motion).unwrap();
                    assert!((contact.fraction - 0.5).abs() < 1e-7, "{small}: {contact:?}");
                    assert!(contact.normal.abs_diff_eq(world.y_axis.truncate(), 1e-6));
                }
            }
        }
    }
}

#[test]
fn a_tilted_ellipsoid_lands_on_a_floor_of_any_size() {
    let mut random = Rng::with_seed(5);
    for _ in 0..500 {
        let (world, large) = (turn(&mut random), 10.0 * 1e5f64.powf(random.f64()));
        let shape = turn(&mut random) * DMat4::from_scale(dvec3(1.0, 0.3, 0.1));
        let aside = vector(&mut random) * large / 2.0;
        let body = Object::sphere(1.0).placed(world * at(aside.x, 6.0, aside.z) * shape);
        let scene = scene_of([tile(large).placed(world)]);
        let contact = sweep(&scene, &body, world.transform_vector3(FALL)).unwrap();
        let expected = (6.0 - shape.row(1).length()) / 10.0;
        assert!((contact.fraction - expected).abs() < 1e-6, "{large}: {contact:?}, {expected}");
        let height = world.inverse().transform_point3(contact.point).y;
        assert!(height.abs() < 1e-4, "{large}: {contact:?}");
    }
}

/// When a moving cube first meets another: the separating axis test, on all fifteen axes.
fn first_meeting(body: DMat4, motion: DVec3, other: DMat4) -> Option<f64> {
    let [a, b] = [body, other].map(|model| [0, 1, 2].map(|axis| model.col(axis).truncate()));
    let crossed = a.iter().flat_map(|u| b.map(|v| u.cross(v)));
    let (mut enter, mut leave) = (0.0f64, 1.0f64);
    for axis in crossed.chain(a).chain(b) {
        let reach: f64 = a.iter().chain(&b).map(|half| half.dot(axis).abs()).sum();
        let apart = (other.w_axis - body.w_axis).truncate().dot(axis);
        let [s, t] = [apart - reach, apart + reach].map(|way| way / motion.dot(axis));
        (enter, leave) = (enter.max(s.min(t)), leave.min(s.max(t)));
    }
    (enter <= leave).then_some(enter)
}

#[test]
fn boxes_of_all_proportions_stop_where_brute_force_says() {
    let mut random = Rng::with_seed(3);
    let any_box = |random: &mut Rng, centre: DVec3| {
        let size = vector(random).map(|power| 0.05 * 50f64.powf(power));
        DMat4::from_translation(centre) * turn(random) * DMat4::from_scale(size)
    };
    let centres: Vec<_> = (0..60).map(|_| vector(&mut random) * 3.0).collect();
    let models: Vec<_> = centres.iter().map(|&centre| any_box(&mut random, centre)).collect();
    let solids = scene_of(models.iter().map(|model| cube().placed(model)));
    let meshes = scene_of(models.iter().map(|model| Object::mesh(cube().surface()).placed(model)));
    let mut contacts = 0;
    for _ in 0..1500 {
        let start = vector(&mut random).normalize() * 15.0;
        let (body, motion) = (any_box(&mut random, start), vector(&mut random) * 4.0 - start * 1.2);
        let meetings = models.iter().filter_map(|&other| first_meeting(body, motion, other));
        let expected = meetings.min_by(f64::total_cmp);
        contacts += usize::from(expected.is_some());
        for scene in [&solids, &meshes] {
            let found = sweep(scene, &cube().placed(body), motion).map(|found| found.fraction);
            let error = found.unwrap_or(2.0) - expected.unwrap_or(2.0);
            assert!(error.abs() < 1e-5, "{found:?} for {expected:?}");
        }
    }
    assert!((300..1400).contains(&contacts), "{contacts}");
}

#[test]
fn balls_and_ellipsoids_of_unlike_sizes_meet_at_the_root_of_a_quadratic() {
    let mut random = Rng::with_seed(4);
    for round in 0..1000 {
        // An affine map of the whole scene changes no fraction.
        let stretch = DVec3::ONE + vector(&mut random) * 0.7 * f64::from(round % 2);
        let world = turn(&mut random) * DMat4::from_scale(stretch);
        let radius = 1e3f64.powf(random.f64() * 2.0 - 1.0);
        let (apart, aside) = (1.0 + radius, random.f64() * 0.95);
        let scene = scene_of([Object::sphere(radius).placed(world)]);
        let body = Object::sphere(1.0).placed(world * at(aside * apart, 2.0 * apart, 0.0));
        let contact = sweep(&scene, &body, world.transform_vector3(FALL * apart)).unwrap();
        let expected = (2.0 - (1.0 - aside * aside).sqrt()) / 10.0;
        assert!((contact.fraction - expected).abs() < 1e-6, "{radius}: {contact:?}, {expected}");
    }
}

#[test]
fn a_sweep_heeds_the_query_and_ignores_its_own_body() {
    let mut scene = Scene::new();
    let body = scene.add(cube().placed(at(0.0, 7.0, 0.0))).unwrap();
    let shelf = scene.add(tile(5.0).placed(at(0.0, 3.0, 0.0)).in_categories(1)).unwrap();
    let floor = scene.add(tile(5.0).in_categories(2)).unwrap();
    let body = scene.get(body).unwrap();
    let met =
        |query: glpick::ray::Query<'_, '_>| query.sweep(body, FALL).unwrap().map(|at| at.handle);
    assert_eq!(met(scene.query()), Some(shelf));
    assert_eq!(met(scene.query().categories(2)), Some(floor));
    assert_eq!(met(scene.query().filter(&|handle, _| handle != shelf)), Some(floor));
    assert_eq!(met(scene.query().within(2.9).unwrap()), None);
    assert_eq!(met(scene.query().cull_back_faces()), Some(shelf));
    let below = Object::sphere(1.0).placed(at(0.0, -5.0, 0.0));
    assert_eq!(sweep(&scene, &below, -FALL).unwrap().handle, floor);
    assert_eq!(scene.query().cull_back_faces().sweep(&below, -FALL), Ok(None));
}

#[test]
fn a_sweep_refuses_what_it_cannot_answer() {
    let scene = scene_of([cube()]);
    let query = scene.query();
    assert_eq!(query.sweep(&cube(), DVec3::NAN), Err(Error::NotFinite("the motion")));
    assert_eq!(query.sweep(&mesh(Mode::Points, &[]), FALL), Err(Error::EmptyBody));
    assert_eq!(query.sweep(&mesh(Mode::Points, &[[1.0; 3]]), FALL), Err(Error::EmptyBody));
    assert_eq!(
        query.sweep(&Object::sphere(-1.0), FALL),
        Err(Error::BadSize { what: "a shape's size", size: -1.0 })
    );
    assert_eq!(
        query.sweep(&cube().placed(DMat4::NAN), FALL),
        Err(Error::NotFinite("the placement"))
    );
    assert_eq!(query.sweep(&cube(), DVec3::ZERO), Ok(None));
}
