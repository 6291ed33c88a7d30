//! What an editor asks of one large mesh: faces in a box, a lasso and a brush, a snap, and an edit.

use std::f64::consts::TAU;
use std::time::Duration;

use glpick::glam::dcamera::rh::{proj::opengl::perspective, view::look_at_mat4};
use glpick::glam::{DMat4, DVec2, DVec3, Vec3};
use glpick::ray::{Elements, Object, Scene, SnapTo, Snapping};
use glpick::{Engine, Geometry, GlPoint, Mesh, Mode, Region, Selector, View, Viewport};

use crate::heap;
use crate::parts::Assembly;
use crate::race::{Contender, race, time};
use crate::random::Random;
use crate::timing::{measure, print_ratio};
use crate::with_glpick::Glpick;

const WINDOW: DVec2 = DVec2::new(1920.0, 1080.0);
const BRUSH: f64 = 20.0;
/// The peer takes a good part of a second for each.
const RACED: usize = 7;
const TIMED: usize = 201;
const MOVED: usize = 100;
const CLOUD: usize = 10_000_000;

pub fn compare(surface: &Assembly) {
    let (random, triangles) = (&mut Random::new(7), surface.indices.len() / 3);
    let before = heap::in_use();
    let Glpick(mut scene) = Glpick::build(surface);
    println!("scene elements {triangles} triangles");

    let views: Vec<View> = (0..TIMED).map(|_| view(random)).collect();
    // A brush is over the surface, and so over its far side too.
    let cursors = views.iter().map(|view| {
        let vertex = Vec3::from(random.choose(&surface.parts[0].vertices));
        (*view, view.project(vertex).unwrap().point)
    });
    let cursors: Vec<(View, GlPoint)> = cursors.collect();
    let around = |region: fn(GlPoint) -> Region| -> Vec<(View, Region)> {
        cursors[..RACED].iter().map(|&(view, cursor)| (view, region(cursor))).collect()
    };
    let quarter = |_| Region::between(GlPoint(DVec2::ZERO), GlPoint(WINDOW / 2.0));
    faces("box", surface, &scene, &around(quarter));
    faces("lasso", surface, &scene, &around(|_| lasso()));
    faces("brush", surface, &scene, &around(|cursor| Region::radius(cursor, BRUSH)));

    let visible = |view: &View, region: Region| {
        let found = scene.query().elements(view, region, Elements::FACES.visible()).unwrap();
        found.first().map_or(0, |selected| selected.numbers.len())
    };
    let brushed = measure("elements-visible-brush", &cursors, |(view, at)| {
        visible(view, Region::radius(*at, BRUSH))
    });
    println!(
        "count elements-visible-brush {} faces",
        brushed.answers.iter().sum::<usize>() / TIMED
    );
    measure("elements-visible-box", &cursors[..RACED], |(view, at)| visible(view, quarter(*at)));
    drop(brushed);

    edit(random, surface, &mut scene);
    let per_triangle = |since: usize| (heap::in_use() - since) as f64 / triangles as f64;
    println!(
        "memory elements {:.1} bytes a triangle, once it has been edited",
        per_triangle(before)
    );
    let before = heap::in_use();
    measure("snap-mesh", &cursors, |(view, at)| {
        scene.query().snap(view, *at, &Snapping::within(10.0).to([SnapTo::Edge]))
    });
    println!("memory edges {:.1} bytes a triangle more", per_triangle(before));
    drop(scene);
    snap_in_a_cloud(random, &views);
}

/// From any side, with the surface about as high as the window.
fn view(random: &mut Random) -> View {
    let eye = random.point(12.0).with_z(36.0);
    let projection = perspective(40_f64.to_radians(), WINDOW.x / WINDOW.y, 1.0, 100.0);
    View::new(projection, look_at_mat4(eye, DVec3::ZERO, DVec3::Y), Viewport::sized(1920, 1080))
        .unwrap()
}

/// A wavy line of 200 points round about a quarter of the surface.
fn lasso() -> Region {
    Region::lasso((0..200).map(|step| {
        let angle = TAU * f64::from(step) / 200.0;
        GlPoint(
            WINDOW / 2.0 - 190.0 + DVec2::from_angle(angle) * (270.0 + 40.0 * (7.0 * angle).sin()),
        )
    }))
}

/// Races the query against what an editor did without it: a name and a draw for each face.
fn faces(name: &str, surface: &Assembly, scene: &Scene, cases: &[(View, Region)]) {
    let (vertices, triangles) = (&surface.parts[0].vertices, surface.indices.as_chunks::<3>().0);
    let by_query = |(view, region): &(View, Region)| {
        let (taken, found) =
            time(|| scene.query().elements(view, region.clone(), Elements::FACES).unwrap());
        (taken, found.into_iter().flat_map(|selected| selected.numbers).collect::<Vec<u32>>())
    };
    let by_names = |(view, region): &(View, Region)| {
        let mut selector = Selector::new(None, Engine::Cpu).unwrap();
        let (taken, hits) = time(|| {
            let mut pass = selector.begin(view, region.clone()).unwrap();
            pass.push_name(0).unwrap();
            for (face, triangle) in (0..).zip(triangles) {
                let corners = triangle.map(|vertex| vertices[vertex as usize]);
                pass.load_name(face).unwrap();
                pass.draw(Geometry::new(Mode::Triangles, &corners).unwrap(), DMat4::IDENTITY);
            }
            pass.finish().unwrap()
        });
        let mut faces: Vec<u32> = hits.iter().map(|hit| hit.names[0]).collect();
        faces.sort_unstable();
        (taken, faces)
    };
    let [ours, peer] = race(cases, [&by_query, &by_names]);
    assert!(ours.answers == peer.answers, "the faces in a {name} differ");
    let count = ours.answers.iter().map(Vec::len).sum::<usize>() / cases.len();
    println!(
        "time elements-{name} {:.1?} for {count} faces; by names {:.1?}",
        ours.median, peer.median
    );
    print_ratio(&format!("elements-{name}"), &peer, &ours);
}

/// Moves vertices from all over the surface a little, in place and by a refitted copy.
fn edit(random: &mut Random, surface: &Assembly, scene: &mut Scene) {
    let (handle, vertices) = (scene.iter().next().unwrap().0, &surface.parts[0].vertices);
    let mut one = |_| {
        let number = random.below(vertices.len() as u32);
        (number, (Vec3::from(vertices[number as usize]) * 0.999).to_array())
    };
    let edits: Vec<(Vec<u32>, Vec<[f32; 3]>)> =
        (0..31).map(|_| (0..MOVED).map(&mut one).unzip()).collect();
    let ours = measure("edit", &edits, |(numbers, positions)| {
        scene.move_vertices(handle, numbers, positions).unwrap()
    });

    let (mut all, mut mesh) = (vertices.clone(), scene.get(handle).unwrap().surface().clone());
    let peer = measure("edit-by-refit", &edits, |(numbers, positions)| {
        numbers
            .iter()
            .zip(positions)
            .for_each(|(&number, &position)| all[number as usize] = position);
        mesh = mesh.with_vertices(&all).unwrap();
    });
    assert!(
        mesh.primitives().eq(scene.get(handle).unwrap().surface().primitives()),
        "the edits differ"
    );
    print_ratio("edit-vs-refit", &peer, &ours);
}

/// The points fill a volume, so that thousands lie under any cursor.
fn snap_in_a_cloud(random: &mut Random, views: &[View]) {
    let points: Vec<Vec3> = (0..CLOUD).map(|_| random.point(10.0).as_vec3()).collect();
    let mut scene = Scene::new();
    scene.add(Object::mesh(&Mesh::new(Geometry::new(Mode::Points, &points).unwrap()))).unwrap();
    let (taken, ()): (Duration, ()) = time(|| scene.prepare());
    println!("time prepare-cloud {taken:.1?} for {CLOUD} points");
    let cursors: Vec<(&View, GlPoint)> = views
        .iter()
        .map(|view| (view, GlPoint(WINDOW / 2.0 + random.point(300.0).truncate())))
        .collect();
    let snapped = measure("snap-cloud", &cursors, |&(view, at)| {
        scene.query().snap(view, at, &Snapping::within(10.0)).unwrap()
    });
    assert!(snapped.answers.iter().all(Option::is_some));
}
