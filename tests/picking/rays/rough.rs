//! The queries that look at bounds alone: overlaps, and picks on the screen.

use std::collections::HashSet;

use glpick::glam::{DMat4, DVec3, dvec3, dvec4};
use glpick::ray::{Bounds, Object, Scene, ScreenButton, ScreenHit};
use glpick::{ClipDepth, GlPoint, View, Viewport, WindowPoint};

fn block(half_extents: DVec3, centre: DVec3) -> Object {
    Object::cuboid(half_extents).placed(DMat4::from_translation(centre))
}

/// Two views down −z, one with reversed depth, where 1 across at a distance of 1 is 100 pixels
/// from the middle. The near plane is at 1.
fn views() -> [View; 2] {
    let view = |z, w| {
        let mut projection = DMat4::IDENTITY;
        (projection.z_axis, projection.w_axis) =
            (dvec4(0.0, 0.0, z, -1.0), dvec4(0.0, 0.0, w, 0.0));
        View::new(projection, DMat4::IDENTITY, Viewport::sized(200, 200)).unwrap()
    };
    [view(-1.0, -2.0), view(0.0, 1.0).with_clip_depth(ClipDepth::ZeroToOne)]
}

#[test]
fn a_capsule_is_the_longest_axis_with_half_the_shorter_as_radius() {
    for view in views() {
        let piece = block(dvec3(5.0, 1.0, 0.5), dvec3(0.0, 0.0, -10.0));
        let capsule = piece.screen_capsule(&view).unwrap();
        assert!((capsule.radius - 10.0).abs() < 1e-9);
        let inside = |x, y| capsule.contains(GlPoint::new(x, y));
        assert!(inside(149.0, 100.0) && inside(51.0, 100.0) && inside(139.0, 109.0));
        assert!(!inside(151.0, 100.0) && !inside(100.0, 111.0) && !inside(149.0, 109.0));
    }
}

#[test]
fn what_is_behind_the_eye_is_no_part_of_a_capsule() {
    for view in views() {
        assert_eq!(block(DVec3::ONE, dvec3(0.0, 0.0, 5.0)).screen_capsule(&view), None);
        // A rail under the eye runs from the bottom edge up to 10 pixels below the middle.
        let rail = block(dvec3(0.1, 0.1, 20.0), dvec3(0.0, -1.0, 10.0));
        let capsule = rail.screen_capsule(&view).unwrap();
        let inside = |y| capsule.contains(GlPoint::new(100.0, y));
        assert!(inside(1.0) && inside(89.0) && !inside(91.0) && !inside(104.0));
    }
}

#[test]
fn buttons_come_first_and_then_the_nearest_capsule() {
    let mut scene = Scene::new();
    let far = scene.add(block(dvec3(18.0, 2.0, 2.0), dvec3(0.0, 0.0, -20.0))).unwrap();
    let near = scene.add(block(DVec3::ONE, dvec3(0.0, 0.0, -5.0))).unwrap();
    let buttons = [
        ScreenButton::rectangle(WindowPoint::new(60.0, 110.0), WindowPoint::new(20.0, 10.0)),
        ScreenButton::circle(GlPoint::new(60.0, 100.0), 5.0),
    ];
    for view in views() {
        let at = |x, y| scene.query().on_screen(&view, GlPoint::new(x, y), &buttons).unwrap();
        assert_eq!(at(30.0, 180.0), Some(ScreenHit::Button(0)));
        assert_eq!(at(57.0, 104.0), Some(ScreenHit::Button(1)));
        assert_eq!(at(100.0, 100.0), Some(ScreenHit::Object(near)));
        assert_eq!(at(150.0, 100.0), Some(ScreenHit::Object(far)));
        assert_eq!(at(30.0, 20.0), None);
        let middle = GlPoint::new(100.0, 100.0);
        let behind =
            scene.query().filter(&|handle, _| handle != near).on_screen(&view, middle, &[]);
        assert_eq!(behind, Ok(Some(ScreenHit::Object(far))));
        assert_eq!(
            scene.query().on_screen(&view, middle, &[ScreenButton::circle(middle, -1.0)]),
            Err(glpick::Error::BadSize { what: "the button's radius", size: -1.0 })
        );
    }
}

#[test]
fn overlaps_equal_brute_force_and_touching_counts() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut whole = |range: i32| DVec3::from([(); 3].map(|()| f64::from(random.i32(1..range))));
    let mut scene = Scene::new();
    let blocks: Vec<_> = (0..200)
        .map(|_| (whole(4), whole(30)))
        .map(|(half, centre)| (scene.add(block(half, centre)).unwrap(), half, centre))
        .collect();
    for &(own, half, centre) in &blocks {
        let mut expected: HashSet<_> = (blocks.iter())
            .filter(|other| (other.2 - centre).abs().cmple(other.1 + half).all())
            .map(|other| other.0)
            .collect();
        let found = scene.query().overlapping(Bounds { min: centre - half, max: centre + half });
        assert_eq!(HashSet::from_iter(found.unwrap()), expected);
        expected.remove(&own);
        let found = scene.query().overlapping_object(scene.get(own).unwrap());
        assert_eq!(HashSet::from_iter(found.unwrap()), expected);
    }
    assert_eq!(
        scene.query().overlapping(Bounds { min: DVec3::NAN, max: DVec3::ONE }),
        Err(glpick::Error::NotFinite("the box"))
    );
}
