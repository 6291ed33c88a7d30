// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! The ray picker: scenes, queries, casts and buttons.

use glpick::glam::{DMat4, DVec3};
use glpick::ray::{
    Bounds, Crossing, Cycle, Flow, Handle, Object, Query, Ray, RayHit, Scene, ScreenButton,
    ScreenCapsule, ScreenHit, Shape, Span, SweepHit,
};
use glpick::{Engine, Geometry, GlPoint, Mesh, Mode, Region, Result, Selector, WindowPoint};

use super::{CENTRE, assert_at, assert_near, moved, names, square, view};

/// Down the z axis: a ball from −4 to −6, a box from −9 to −11 and a capsule from −14.5 to −15.5.
fn row() -> Result<(Scene, [Handle; 3], Ray)> {
    let mut scene = Scene::new();
    let handles = [
        scene.add(Object::sphere(1.0).named([1]).in_categories(1).placed(moved(0.0, 0.0, -5.0)))?,
        scene.add(
            Object::cuboid([1.0; 3]).named([2]).in_categories(2).placed(moved(0.0, 0.0, -10.0)),
        )?,
        scene.add(
            Object::capsule(2.0, 0.5)
                .named(vec![9, 3])
                .in_categories(4)
                .placed(moved(0.0, 0.0, -15.0)),
        )?,
    ];
    Ok((scene, handles, Ray::new([0.0; 3], DVec3::new(0.0, 0.0, -2.0))?))
}

#[test]
fn a_query_finds_what_its_settings_let_through() -> Result<()> {
    let (scene, [ball, _, capsule], ray) = row()?;
    scene.prepare();
    let first = |query: Query<'_, '_>| query.nearest(&ray).and_then(|hit| hit.name());
    assert_eq!(first(scene.query()), Some(1));
    assert_eq!(first(scene.query().categories(6)), Some(2));
    assert_eq!(
        first(scene.query().filter(&|handle, object| handle != ball && object.names().len() == 2)),
        Some(3)
    );
    assert_eq!(first(scene.query().clip_planes(&[[0.0, 0.0, -1.0, -7.0]])?), Some(2));
    assert!(!scene.query().within(3.0)?.any(&ray) && scene.query().within(5.0)?.any(&ray));

    let entries: Vec<RayHit<'_>> = scene.query().cull_back_faces().all(&ray);
    assert_eq!(entries.len(), 3);
    for (hit, distance) in entries.iter().zip([4.0, 9.0, 14.5]) {
        assert_near(hit.distance(), distance);
        assert_near(hit.parameter(), distance / 2.0);
        assert_at(hit.point(), [0.0, 0.0, -distance]);
        assert_at(ray.at(hit.parameter()), [0.0, 0.0, -distance]);
        assert_at(hit.normal(), [0.0, 0.0, 1.0]);
        assert!(hit.is_front());
    }
    assert_eq!((entries[0].face(), entries[1].face()), (None, Some(4)));
    assert_eq!(
        (entries[2].handle(), entries[2].names(), entries[2].object().categories()),
        (capsule, &[9, 3][..], 4)
    );

    let each: Vec<Option<RayHit<'_>>> =
        scene.query().nearest_of_each(&[ray, Ray::new([0.0; 3], DVec3::X)?]);
    assert!(each.iter().map(|hit| hit.map(|hit| hit.handle())).eq([Some(ball), None]));

    for (flow, expected) in [(Flow::Continue, 6), (Flow::Stop, 1), (Flow::Shorten(1.0), 1)] {
        let mut visits = 0;
        scene.query().visit(&ray, |_| {
            visits += 1;
            flow
        });
        assert_eq!(visits, expected, "{flow:?}");
    }
    Ok(())
}

#[test]
fn a_hit_on_a_mesh_has_its_details() -> Result<()> {
    let corners = [[0.0f32, 0.0], [1.0, 0.0], [0.0, 1.0]];
    let mesh = Mesh::new(Geometry::new(Mode::Triangles, &corners)?).with_tex_coords(&corners)?;
    let mut scene = Scene::default();
    scene.add(Object::mesh(&mesh).placed(moved(0.0, 0.0, -3.0)))?;
    let hit = scene.query().nearest(&Ray::new([0.7, 0.1, 0.0], DVec3::NEG_Z)?).unwrap();
    assert_eq!(
        (hit.face(), hit.vertices(), hit.nearest_vertex()),
        (Some(0u32), Some([0u32, 1, 2]), Some(1u32))
    );
    assert!(matches!(hit.nearest_edge(), Some([0u32, 1] | [1, 0])));
    assert_at(hit.local_point(), [0.7, 0.1, 0.0]);
    assert_at(hit.barycentric().unwrap(), [0.2, 0.7, 0.1]);
    assert_at(hit.tex_coord().unwrap().extend(0.0), [0.7, 0.1, 0.0]);

    let dot = Object::mesh(&Mesh::new(Geometry::new(Mode::Points, &[[5.0f32, 0.0]])?))
        .with_pick_radius(0.5);
    assert_eq!(dot.pick_radius(), 0.5);
    scene.add(dot)?;
    assert_at(
        scene.query().nearest(&Ray::new([5.25, 0.0, 2.0], DVec3::NEG_Z)?).unwrap().point(),
        [5.0, 0.0, 0.0],
    );
    Ok(())
}

#[test]
fn a_scene_changes() -> Result<()> {
    let (mut scene, [ball, cuboid, capsule], ray) = row()?;
    assert_eq!((scene.len(), scene.is_empty()), (3, false));
    assert!(scene.iter().map(|(handle, _)| handle).eq([ball, cuboid, capsule]));
    assert!(scene.bounds().min.z <= -15.5 && scene.bounds().max.z >= -4.0);
    assert!(matches!(scene.get(ball)?.shape(), Shape::Sphere { radius: 1.0 }));
    assert!(
        matches!(scene.get(cuboid)?.shape(), &Shape::Cuboid { half_extents } if half_extents == DVec3::ONE)
    );
    assert!(matches!(
        scene.get(capsule)?.shape(),
        Shape::Capsule { half_height: 2.0, radius: 0.5 }
    ));

    let mesh = square();
    scene.set_hidden(ball, true)?;
    scene.set_mesh(cuboid, &mesh)?;
    scene.place(cuboid, moved(0.0, 0.0, -7.0))?;
    assert_near(scene.query().nearest(&ray).unwrap().distance(), 7.0);
    assert!(scene.get(ball)?.is_hidden());

    let object: Object = scene.remove(cuboid)?;
    assert!(
        matches!(object.shape(), Shape::Mesh(own) if *own == mesh) && *object.surface() == mesh
    );
    assert_eq!(object.placement(), DMat4::from_translation(DVec3::Z * -7.0));
    assert_at(object.local_bounds().size(), [1.0, 1.0, 0.0]);
    assert_at(object.bounds().centre(), [0.0, 0.0, -7.0]);
    assert_near(scene.query().nearest(&ray).unwrap().distance(), 14.5);
    Ok(())
}

#[test]
fn bodies_are_swept_and_bounds_overlap() -> Result<()> {
    let (scene, [ball, cuboid, _], _) = row()?;
    let SweepHit { handle, fraction, point, normal, .. } =
        scene.query().sweep(&Object::sphere(1.0), [0.0, 0.0, -6.0])?.unwrap();
    assert_eq!(handle, ball);
    assert_near(fraction, 0.5);
    assert_at(point, [0.0, 0.0, -4.0]);
    assert_at(normal, [0.0, 0.0, 1.0]);
    assert_eq!(scene.query().sweep(&Object::sphere(1.0), DVec3::X)?, None);

    let slab = Bounds { min: DVec3::new(-1.0, -1.0, -10.0), max: DVec3::new(1.0, 1.0, -8.0) };
    assert_eq!(scene.query().overlapping(slab)?, vec![cuboid]);
    assert_eq!(scene.query().overlapping_object(&Object::sphere(4.5))?, vec![ball]);
    assert_eq!(Bounds::of(slab.corners()).union(&Bounds::EMPTY), slab);
    assert_at(slab.corners()[1], [1.0, -1.0, -10.0]);
    assert!(
        Bounds::EMPTY.is_empty()
            && slab.overlaps(&slab)
            && !slab.overlaps(&Bounds::of([DVec3::ZERO]))
    );
    Ok(())
}

#[test]
fn a_scene_is_picked_through_a_view() -> Result<()> {
    let mut scene = Scene::new();
    let bar = scene.add(Object::cuboid([0.5, 0.1, 0.5]).named([7]))?;
    let spans: Vec<Span<'_>> = scene.query().spans(&view(), CENTRE)?;
    let [Span { handle, names: stack, entry, exit, .. }] = spans[..] else { panic!("{spans:?}") };
    assert_eq!((handle, stack), (bar, &[7][..]));
    for (Crossing { point, distance, depth, .. }, z) in [(entry, -0.5), (exit, 0.5)] {
        assert_at(point, [0.0, 0.0, z]);
        assert_near(distance, z + 1.0);
        assert_near(depth.0, (z + 1.0) / 2.0);
    }

    let mut selector = Selector::new(None, Engine::Cpu)?;
    let mut pass = selector.begin(&view(), Region::at(CENTRE))?;
    scene.draw(&mut pass)?;
    assert_eq!(names(&pass.finish()?), [[7]]);

    let capsule: ScreenCapsule = scene.get(bar)?.screen_capsule(&view()).unwrap();
    let [GlPoint(a), GlPoint(b)] = capsule.ends;
    assert_at(a.midpoint(b).extend(capsule.radius), [50.0, 50.0, 5.0]);
    assert!(
        capsule.contains(GlPoint::new(65.0, 50.0)) && !capsule.contains(GlPoint::new(50.0, 65.0))
    );

    let buttons = [
        ScreenButton::rectangle(GlPoint::new(0.0, 0.0), GlPoint::new(9.0, 9.0)),
        ScreenButton::circle(CENTRE, 2.0),
    ];
    assert!(buttons[0].contains(view().viewport(), WindowPoint::new(5.0, 95.0))?);
    assert_eq!(scene.query().on_screen(&view(), CENTRE, &buttons)?, Some(ScreenHit::Button(1)));
    assert_eq!(scene.query().on_screen(&view(), CENTRE, &[])?, Some(ScreenHit::Object(bar)));
    Ok(())
}

#[test]
fn a_cycle_steps_through_the_hits() {
    let (mut cycle, cursor, hits) = (Cycle::new(), WindowPoint::new(1.0, 1.0), ['a', 'b', 'c']);
    assert_eq!(cycle.chosen(), None);
    assert_eq!(
        [cycle.next(cursor, &hits), cycle.previous(cursor, &hits)],
        [Some(&'a'), Some(&'c')]
    );
    assert_eq!(cycle.chosen(), Some(2usize));
}
