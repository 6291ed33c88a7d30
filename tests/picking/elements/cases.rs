//! Cases that can be worked out by hand, and bad input.

use glpick::glam::dcamera::rh::proj::opengl;
use glpick::glam::{DMat4, DVec3};
use glpick::ray::{Elements, Object, Ray, Scene, SnapTo, Snapping};
use glpick::{Error, Geometry, GlPoint, Mesh, Mode, Region, View, Viewport};

/// A unit is a pixel, and the eye looks down z from 10.
fn view() -> View {
    let projection = opengl::orthographic(0.0, 100.0, 0.0, 100.0, -10.0, 10.0);
    View::new(projection, DMat4::IDENTITY, Viewport::sized(100, 100)).unwrap()
}

fn everywhere() -> Region {
    Region::between(GlPoint::new(0.0, 0.0), GlPoint::new(100.0, 100.0))
}

/// Squares in rows and columns, from a corner on.
fn tiles(count: u32, side: f64, corner: DVec3) -> Mesh {
    let place = |at: u32| {
        corner + DVec3::new(f64::from(at % (count + 1)), f64::from(at / (count + 1)), 0.0) * side
    };
    let vertices: Vec<DVec3> = (0..(count + 1).pow(2)).map(place).collect();
    let firsts = (0..count * count).map(|cell| cell + cell / count);
    let corners: Vec<u32> =
        firsts.flat_map(|at| [at, at + 1, at + count + 2, at + count + 1]).collect();
    Mesh::new(Geometry::indexed(Mode::Quads, &vertices, &corners).unwrap())
}

#[test]
fn a_quads_diagonal_is_no_edge() {
    let quad = tiles(1, 40.0, DVec3::splat(5.0));
    let edges: Vec<[u32; 2]> = (0..4).map(|edge| quad.edge(edge).unwrap()).collect();
    assert_eq!((quad.edge_count(), edges), (4, vec![[0, 1], [0, 2], [1, 3], [2, 3]]));
    assert_eq!(
        (quad.face(0), quad.edge_between(3, 1), quad.edge_between(1, 2)),
        (Ok(vec![0, 1, 3, 2]), Some(2), None)
    );
    let middle = || Region::radius(GlPoint::new(25.0, 25.0), 5.0);
    assert_eq!(quad.elements(DMat4::IDENTITY, &view(), middle(), Elements::EDGES), Ok(vec![]));
    assert_eq!(quad.elements(DMat4::IDENTITY, &view(), middle(), Elements::FACES), Ok(vec![0]));
}

#[test]
fn a_box_around_a_point_finds_no_element_past_the_viewports_edge() {
    // Of the four tiles, only the first is in view.
    let mesh = tiles(2, 30.0, DVec3::new(80.0, 80.0, 0.0));
    for wanted in [Elements::FACES, Elements::FACES.visible()] {
        let region = Region::around(GlPoint::new(95.0, 95.0), 60.0);
        assert_eq!(mesh.elements(DMat4::IDENTITY, &view(), region, wanted), Ok(vec![0]));
    }
}

#[test]
fn faces_a_hundredth_of_a_pixel_wide_are_visible_unless_they_are_covered() {
    let mut scene = Scene::new();
    let fine = scene.add(Object::mesh(&tiles(100, 0.01, DVec3::new(20.0, 20.0, 0.0)))).unwrap();
    // It covers the columns from 50 on.
    scene.add(Object::mesh(&tiles(1, 30.0, DVec3::new(20.499, 10.0, 1.0)))).unwrap();
    let found =
        scene.query().elements_of(fine, &view(), everywhere(), Elements::FACES.visible()).unwrap();
    assert_eq!(found, (0..10_000).filter(|face| face % 100 < 50).collect::<Vec<u32>>());
}

#[test]
fn a_large_face_shows_through_a_hole_of_one_pixel_and_not_without_it() {
    let mut scene = Scene::new();
    let floor = scene.add(Object::mesh(&tiles(1, 80.0, DVec3::new(10.0, 10.0, -1.0)))).unwrap();
    let roof = scene.add(Object::mesh(&tiles(100, 1.0, DVec3::ZERO))).unwrap();
    let visible = |scene: &Scene| {
        scene.query().elements_of(floor, &view(), everywhere(), Elements::FACES.visible())
    };
    assert_eq!(visible(&scene), Ok(vec![]));
    scene.move_vertices(roof, &[77 * 101 + 13], &[DVec3::NAN]).unwrap();
    assert_eq!(visible(&scene), Ok(vec![0]));
}

#[test]
fn a_stroke_leaves_no_gap_between_its_ends() {
    let (grid, from, to) =
        (tiles(10, 10.0, DVec3::ZERO), GlPoint::new(5.0, 55.0), GlPoint::new(95.0, 55.0));
    let found =
        grid.elements(DMat4::IDENTITY, &view(), Region::stroke(from, to, 2.0), Elements::FACES);
    assert_eq!(found, Ok((50..60).collect()));
}

#[test]
fn snapping_follows_the_order_of_preference_and_reaches_off_the_silhouette() {
    let mut scene = Scene::new();
    scene.add(Object::mesh(&tiles(1, 40.0, DVec3::new(10.0, 10.0, 0.0)))).unwrap();
    scene.add(Object::mesh(&tiles(1, 4.0, DVec3::new(28.0, 28.0, -2.0)))).unwrap();
    let snap = |x: f64, y: f64, snapping: Snapping| {
        let snap = scene.query().snap(&view(), GlPoint::new(x, y), &snapping).unwrap()?;
        Some((snap.kind, (snap.point * 1e9).round() / 1e9, (snap.pixels * 1e9).round() / 1e9))
    };
    let at = |x: f64, y: f64| DVec3::new(x, y, 0.0);
    let within = || Snapping::within(6.0);
    assert_eq!(snap(13.0, 6.0, within()), Some((SnapTo::Vertex, at(10.0, 10.0), 5.0)));
    assert_eq!(
        snap(13.0, 6.0, within().to([SnapTo::Edge, SnapTo::Vertex])),
        Some((SnapTo::Edge, at(13.0, 10.0), 4.0))
    );
    assert_eq!(
        snap(33.0, 6.0, within().to([SnapTo::Midpoint])),
        Some((SnapTo::Midpoint, at(30.0, 10.0), 5.0))
    );
    assert_eq!(
        snap(33.0, 6.0, within().to([SnapTo::Face])),
        Some((SnapTo::Face, at(33.0, 10.0), 4.0))
    );
    assert_eq!(snap(33.0, 3.0, within()), None);
    // The small square lies behind the large one.
    assert_eq!(snap(27.0, 28.0, within()), Some((SnapTo::Face, at(27.0, 28.0), 0.0)));
    assert_eq!(
        snap(27.0, 28.0, within().through_surfaces()),
        Some((SnapTo::Vertex, DVec3::new(28.0, 28.0, -2.0), 1.0))
    );
}

#[test]
fn the_closest_point_of_a_sphere_or_a_capsule_is_exact() {
    let mut scene = Scene::new();
    scene.add(Object::sphere(1.0).placed(DMat4::from_scale(DVec3::splat(2.0)))).unwrap();
    scene.add(Object::capsule(3.0, 1.0).placed(DMat4::from_translation(DVec3::X * 100.0))).unwrap();
    let closest =
        |point: [f64; 3]| scene.query().closest(point).unwrap().map(|it| (it.distance, it.face));
    assert_eq!(
        [closest([0.0, 0.0, 7.0]), closest([100.0, 2.0, 4.0])],
        [Some((5.0, None)), Some((3.0, None))]
    );
}

#[test]
fn an_edit_leaves_clones_alone_and_may_leave_the_plane_of_a_flat_mesh() {
    let flat = Mesh::new(
        Geometry::new(Mode::Triangles, &[[0.0f32, 0.0], [4.0, 0.0], [0.0, 4.0]]).unwrap(),
    );
    let mut raised = flat.clone();
    raised.move_vertices(&[0, 1, 2], &[[0.0, 0.0, 2.0], [4.0, 0.0, 2.0], [0.0, 4.0, 2.0]]).unwrap();
    assert_eq!(
        (flat.vertex(1), raised.vertex(1)),
        (Ok(DVec3::X * 4.0), Ok(DVec3::new(4.0, 0.0, 2.0)))
    );
    assert_ne!(flat, raised);
}

#[test]
fn names_categories_and_the_pick_radius_change_in_place() {
    let mut scene = Scene::new();
    let handle = scene
        .add(Object::mesh(&Mesh::new(Geometry::new(Mode::Points, &[[0.0f32; 3]]).unwrap())))
        .unwrap();
    let ray = Ray::new([0.5, 0.0, 5.0], [0.0, 0.0, -1.0]).unwrap();
    assert!(scene.query().nearest(&ray).is_none());
    scene.set_pick_radius(handle, 1.0).unwrap();
    scene.set_names(handle, &[4, 5]).unwrap();
    scene.set_categories(handle, 2).unwrap();
    let hit = scene.query().categories(2).nearest(&ray).unwrap().to_owned_hit();
    assert!(scene.query().categories(1).nearest(&ray).is_none());
    assert_eq!(
        (hit.names, hit.distance, scene.handle(hit.handle.into())),
        (vec![4, 5], 5.0, Ok(handle))
    );
    scene.remove(handle).unwrap();
    scene.add(Object::sphere(1.0)).unwrap();
    assert_eq!(scene.handle(handle.into()), Err(Error::StaleHandle));
}

#[test]
fn bad_numbers_radii_and_lassos_are_named_and_change_nothing() {
    let (mut scene, quad) = (Scene::new(), tiles(1, 40.0, DVec3::ZERO));
    let handle = scene.add(Object::mesh(&quad)).unwrap();
    let (at, point) = (GlPoint::new(5.0, 5.0), [DVec3::ONE]);
    let elements = |region| scene.query().elements(&view(), region, Elements::FACES).map(drop);
    let snap = |radius| scene.query().snap(&view(), at, &Snapping::within(radius)).map(drop);
    let sphere =
        |radius, wanted| scene.query().elements_in_sphere(DVec3::ZERO, radius, wanted).map(drop);
    let polygons = |corners: &[u32], lengths: &[u32]| {
        Mesh::from_polygons(&[DVec3::ZERO; 4], corners, lengths).map(drop)
    };
    for (outcome, cause) in [
        (quad.vertex(4).map(drop), "there is no vertex 4: there are 4"),
        (quad.edge(4).map(drop), "there is no edge 4"),
        (quad.face(1).map(drop), "there is no face 1"),
        (elements(Region::radius(at, -1.0)), "the region is empty"),
        (elements(Region::radius(at, f64::NAN)), "NaN"),
        (elements(Region::stroke(at, GlPoint::new(9.0, 9.0), -1.0)), "the stroke's radius is -1"),
        (elements(Region::lasso([at, GlPoint::new(9.0, 9.0)])), "three points"),
        (snap(-1.0), "the snapping radius is -1"),
        (snap(f64::NAN), "the snapping radius is NaN"),
        (sphere(f64::NAN, Elements::FACES), "the sphere's radius is NaN"),
        (sphere(1.0, Elements::FACES.visible()), "no view"),
        (scene.query().closest([0.0, f64::NAN, 0.0]).map(drop), "the point holds a NaN"),
        (polygons(&[0, 1, 4], &[3]), "index 4 is out of range"),
        (polygons(&[0, 1], &[2]), "polygon 0 has fewer than three corners"),
        (polygons(&[0, 1, 2], &[4]), "3 corners given, and 4 needed"),
        (scene.move_vertices(handle, &[0, 4], &[DVec3::ONE; 2]), "there is no vertex 4"),
        (scene.move_vertices(handle, &[0, 1], &point), "1 positions given, and 2 needed"),
        (scene.move_vertices(handle, &[0], &[DVec3::splat(1e80)]), "beyond 1e75"),
        (scene.set_pick_radius(handle, -1.0), "the pick radius is -1"),
    ] {
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(scene.get(handle).unwrap().surface(), &quad);
}
