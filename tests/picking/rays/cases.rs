//! Single rays, with answers worked out by hand.

use glpick::glam::{DMat4, DVec2, DVec3, Vec3, dvec3};
use glpick::ray::{Object, Ray, Scene};
use glpick::{Error, Geometry, GlPoint, Mesh, Mode, Result, View, Viewport};

use super::watertight::closed;

fn alone(object: Object) -> Result<Scene> {
    let mut scene = Scene::new();
    scene.add(object)?;
    Ok(scene)
}

fn down_at(x: f64, y: f64) -> Ray {
    Ray::new([x, y, 10.0], [0.0, 0.0, -2.0]).unwrap()
}

fn octahedron() -> Result<Object> {
    let faces = closed(0, |at| at);
    Ok(Object::mesh(&Mesh::new(Geometry::new(Mode::Triangles, faces.as_flattened())?)))
}

#[track_caller]
fn assert_near(found: DVec3, expected: DVec3) {
    assert!(found.distance(expected) < 1e-9, "{found} is not {expected}");
}

#[test]
fn a_hit_tells_where_on_which_face_it_lies() -> Result<()> {
    let corners = [[0.0f32, 0.0, 0.0], [4.0, 0.0, 0.0], [4.0, 4.0, 0.0], [0.0, 4.0, 0.0]];
    let mesh = Mesh::new(Geometry::indexed(Mode::Triangles, &corners, &[0u32, 1, 2, 0, 2, 3])?)
        .with_tex_coords(&[[0.0, 0.0], [1.0, 0.0], [1.0, 2.0], [0.0, 2.0]])?;
    let model = DMat4::from_translation(dvec3(10.0, 0.0, 4.0));
    let scene = alone(Object::mesh(&mesh).named([3, 7]).placed(model))?;
    let hit = scene.query().nearest(&down_at(11.0, 3.5)).unwrap();

    assert_eq!((hit.names(), hit.face(), hit.is_front()), (&[3, 7][..], Some(1), true));
    assert_eq!((hit.distance(), hit.parameter()), (6.0, 3.0));
    assert_near(hit.point(), dvec3(11.0, 3.5, 4.0));
    assert_near(hit.local_point(), dvec3(1.0, 3.5, 0.0));
    assert_near(hit.normal(), DVec3::Z);
    assert_eq!(hit.barycentric(), Some(dvec3(0.125, 0.25, 0.625)));
    assert_eq!(hit.tex_coord(), Some(DVec2::new(0.25, 1.75)));
    assert_eq!((hit.nearest_vertex(), hit.nearest_edge()), (Some(3), Some([2, 3])));
    Ok(())
}

#[test]
fn a_mirrored_and_stretched_object_gives_world_distances_and_outward_normals() -> Result<()> {
    // The face that is hit lies in the plane x / 2 + y + z / 4 = 1.
    let scene = alone(octahedron()?.placed(DMat4::from_scale(dvec3(-2.0, 1.0, 4.0))))?;
    let hit = scene.query().cull_back_faces().nearest(&down_at(0.5, 0.25)).unwrap();
    assert!((hit.distance() - 8.0).abs() < 1e-9);
    assert_near(hit.normal(), dvec3(0.5, 1.0, 0.25).normalize());
    Ok(())
}

#[test]
fn a_ray_from_inside_along_an_axis_meets_one_back_face() -> Result<()> {
    let solids =
        [octahedron()?, Object::sphere(1.0), Object::cuboid(DVec3::ONE), Object::capsule(0.0, 1.0)];
    for solid in solids {
        let scene = alone(solid)?;
        for direction in DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
            let hits = scene.query().all(&Ray::new(DVec3::ZERO, direction)?);
            assert_eq!(hits.len(), 1);
            assert_near(hits[0].point(), direction);
            assert!(!hits[0].is_front() && hits[0].normal().dot(direction) > 0.5);
        }
    }
    Ok(())
}

#[test]
fn a_ray_along_a_face_misses_that_face() -> Result<()> {
    let triangle = [Vec3::ZERO, Vec3::X, Vec3::Z];
    let sheet = alone(Object::mesh(&Mesh::new(Geometry::new(Mode::Triangles, &triangle)?)))?;
    assert!(!sheet.query().any(&down_at(0.25, 0.0)));
    for hit in alone(Object::cuboid(DVec3::ONE))?.query().all(&down_at(1.0, 0.0)) {
        assert_near(hit.normal().abs(), DVec3::Z);
        assert_near(hit.point().abs(), dvec3(1.0, 0.0, 1.0));
    }
    Ok(())
}

#[test]
fn lines_and_points_are_hit_within_a_radius_in_world_units() -> Result<()> {
    let ends = [Vec3::NEG_X, Vec3::X];
    for (mode, between) in [(Mode::Lines, true), (Mode::Points, false)] {
        let object = Object::mesh(&Mesh::new(Geometry::new(mode, &ends)?)).with_pick_radius(0.5);
        let scene = alone(object.placed(DMat4::from_scale(dvec3(4.0, 0.1, 1.0))))?;
        let hit = |x, y| scene.query().any(&down_at(x, y));
        assert!(hit(4.0, 0.49) && hit(-4.49, 0.0) && hit(4.3, -0.3));
        assert!(!hit(4.0, 0.51) && !hit(-4.51, 0.0) && !hit(4.4, -0.4) && !hit(0.0, 0.51));
        assert_eq!(hit(0.0, 0.49), between);
    }
    Ok(())
}

#[test]
fn a_stale_handle_is_refused_even_when_its_place_is_taken() -> Result<()> {
    let mut scene = Scene::new();
    let stale = scene.add(Object::sphere(1.0))?;
    scene.remove(stale)?;
    let fresh = scene.add(Object::sphere(2.0))?;
    let refusals = [
        scene.get(stale).err(),
        scene.remove(stale).err(),
        scene.place(stale, DMat4::ZERO).err(),
        scene.set_hidden(stale, true).err(),
    ];
    assert_eq!(refusals, [const { Some(Error::StaleHandle) }; 4]);
    let hit = scene.query().nearest(&down_at(0.0, 0.0)).unwrap();
    assert_eq!((hit.handle(), hit.distance()), (fresh, 8.0));
    Ok(())
}

#[test]
fn bad_numbers_are_refused_and_change_nothing() -> Result<()> {
    assert!(matches!(Ray::new(DVec3::ONE, DVec3::ZERO), Err(Error::ZeroDirection)));
    let not_finite = |what| Some(Error::NotFinite(what));
    assert_eq!(Ray::new(DVec3::ONE, DVec3::NAN).err(), not_finite("the ray's direction"));
    assert_eq!(Ray::new(DVec3::INFINITY, DVec3::X).err(), not_finite("the ray's origin"));
    for length in [1e-200, 1e200] {
        let message = Ray::new(DVec3::ONE, DVec3::X * length).unwrap_err().to_string();
        assert!(message.ends_with("shorter than 1e-70 or longer than 1e70"), "{message}");
    }
    let mut scene = Scene::new();
    let ball = scene.add(Object::sphere(1.0))?;
    assert_eq!(scene.place(ball, DMat4::NAN).err(), not_finite("the placement"));
    for radius in [f64::NAN, -1.0] {
        let outcome = scene.add(Object::sphere(radius));
        assert!(
            matches!(outcome, Err(Error::BadSize { what: "a shape's size", .. })),
            "{outcome:?}"
        );
    }
    assert_eq!(scene.query().clip_planes(&[[f64::NAN; 4]]).err(), not_finite("a clip plane"));
    assert_eq!(scene.query().within(f64::NAN).err(), not_finite("the query's distance"));
    assert_eq!(scene.query().all(&down_at(0.0, 0.0)).len(), 2);
    Ok(())
}

#[test]
fn the_length_of_a_direction_does_not_move_the_hit() -> Result<()> {
    for solid in [octahedron()?, Object::sphere(1.0)] {
        let scene = alone(solid)?;
        for length in [1e-60, 1e-30, 1e30, 1e60] {
            let hit = scene.query().nearest(&Ray::new(DVec3::Z * 10.0, DVec3::NEG_Z * length)?);
            assert_near(hit.expect("a hit").point(), DVec3::Z);
        }
    }
    Ok(())
}

#[test]
fn threads_may_share_a_scene_from_its_first_ray() -> Result<()> {
    let faces = closed(5, |at| at);
    let scene =
        alone(Object::mesh(&Mesh::new(Geometry::new(Mode::Triangles, faces.as_flattened())?)))?;
    let rays: Vec<_> = (0..2000).map(|step| down_at(f64::from(step) / 4000.0, 0.25)).collect();
    let cast_all = || {
        let hits = scene.query().nearest_of_each(&rays);
        assert_eq!(hits.len(), rays.len());
        for (ray, hit) in rays.iter().zip(hits) {
            assert_near(hit.unwrap().point(), ray.origin().with_z(0.75 - ray.origin().x));
        }
    };
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(cast_all))));
    Ok(())
}

#[test]
fn spans_heed_the_query_and_outlive_its_filter() -> Result<()> {
    let mut scene = Scene::new();
    let ball = scene.add(Object::sphere(0.25).named([1]))?;
    scene.add(Object::cuboid(DVec3::splat(0.5)).named([2]))?;
    let view = View::new(DMat4::IDENTITY, DMat4::IDENTITY, Viewport::sized(2, 2))?;
    let query = scene.query();
    let spans = query.filter(&|handle, _| handle != ball).spans(&view, GlPoint::new(1.0, 1.0))?;
    let [span] = spans[..] else { panic!("{spans:?}") };
    assert_eq!((span.names, span.entry.depth.0, span.exit.depth.0), (&[2][..], 0.25, 0.75));
    Ok(())
}
