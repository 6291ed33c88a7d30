//! Every query against brute force, in random scenes that are edited as they are asked.

use std::collections::BTreeSet;

use glpick::GlPoint;
use glpick::glam::{DVec2, DVec3};
use glpick::ray::{Element, Elements, Handle, Ray, Selected, SnapTo, Snapping};

use super::plane::{Shape, cut, distance, flat_distance};
use super::world::{Item, WINDOW, World};
use crate::support::random::{Random, scaled};

const KINDS: [Element; 3] = [Element::Face, Element::Edge, Element::Vertex];

type Set = BTreeSet<(Handle, u32)>;

/// Runs `check` on each of some worlds, and again after each of two edits. It returns how much it
/// has found, and `least` in all shows that the test is not idle.
fn on_worlds(worlds: u64, least: usize, mut check: impl FnMut(&World, &mut Random) -> usize) {
    let mut found = 0;
    for seed in 0..scaled(worlds) {
        let random = &mut Random::new(seed);
        let mut world = World::random(random);
        for round in 0..3 {
            println!("seed {seed}, round {round}");
            found += check(&world, random);
            world.edit(random);
        }
    }
    assert!(found > least, "only {found} were found");
}

fn set_of(selected: Vec<Selected>) -> Set {
    assert!(
        selected.iter().all(|it| !it.numbers.is_empty() && it.numbers.is_sorted_by(|a, b| a < b))
    );
    selected.iter().flat_map(|it| it.numbers.iter().map(|&number| (it.handle, number))).collect()
}

fn those(items: &[Item], is_in: impl Fn(&Item) -> bool) -> Set {
    items.iter().filter(|item| is_in(item)).map(|item| (item.handle, item.number)).collect()
}

fn touches(world: &World, shape: &Shape, item: &Item, piece: &[DVec3]) -> bool {
    let polygon = world.on_screen(piece, &item.planes);
    !polygon.is_empty() && shape.touches(&polygon)
}

fn is_touched(world: &World, shape: &Shape, item: &Item) -> bool {
    item.pieces.iter().any(|(piece, is_left)| *is_left && touches(world, shape, item, piece))
}

#[test]
fn the_elements_in_a_region_are_those_of_brute_force_under_every_rule() {
    on_worlds(150, 20_000, |world, random| {
        let shape = &Shape::random(random, WINDOW);
        let check = |kind: Element| {
            let (items, all) = (world.items(kind, world.eye), Elements::of(kind));
            let ask = |wanted| {
                set_of(world.query().elements(&world.view, shape.region(), wanted).unwrap())
            };
            let is_enclosed = |item: &Item, piece: &[DVec3]| {
                let left = cut(piece, &item.planes);
                left.iter().all(|&corner| !cut(&[corner], &world.frustum()).is_empty())
                    && shape.encloses(&world.on_screen(&left, &[]))
            };
            let expected = |rule: &dyn Fn(&Item) -> bool| {
                those(&items, |it| is_touched(world, shape, it) && rule(it))
            };
            let enclosed =
                expected(&|item| item.pieces.iter().all(|(piece, _)| is_enclosed(item, piece)));
            let by_centres = expected(&|item| touches(world, shape, item, &[item.centre]));
            assert_eq!(ask(all), expected(&|_| true), "{kind:?} in {shape:?}");
            assert_eq!(ask(all.enclosed()), enclosed, "{kind:?} in {shape:?}");
            assert_eq!(ask(all.by_centres()), by_centres, "{kind:?} in {shape:?}");
            let by_region = world.query().elements(&world.view, shape.region().enclosed(), all);
            assert_eq!(set_of(by_region.unwrap()), enclosed);
            enclosed.len() + by_centres.len()
        };
        KINDS.map(check).iter().sum()
    });
}

#[test]
fn visible_vertices_and_centres_are_just_those_that_nothing_covers() {
    on_worlds(80, 2000, |world, random| {
        let (shape, faces) =
            (&Shape::random(random, WINDOW), world.items(Element::Face, world.eye));
        let check = |kind: Element| {
            let wanted = Elements::of(kind).by_centres().visible();
            let found =
                set_of(world.query().elements(&world.view, shape.region(), wanted).unwrap());
            for item in &world.items(kind, world.eye) {
                let is_in =
                    is_touched(world, shape, item) && touches(world, shape, item, &[item.centre]);
                let own = (kind == Element::Face).then_some(item);
                let covered =
                    if is_in { world.is_covered(item.centre, &faces, own) } else { Some(true) };
                assert_ne!(
                    covered,
                    Some(found.contains(&(item.handle, item.number))),
                    "{kind:?} {}",
                    item.number
                );
            }
            found.len()
        };
        KINDS.map(check).iter().sum()
    });
}

#[test]
fn a_face_is_visible_if_a_centre_or_a_pixel_of_it_is_and_only_then() {
    let mut hidden = 0;
    on_worlds(50, 800, |world, random| {
        let (shape, faces) =
            (&Shape::random(random, WINDOW), world.items(Element::Face, world.eye));
        let found = set_of(
            world.query().elements(&world.view, shape.region(), Elements::FACES.visible()).unwrap(),
        );
        // For each face that is on some pixel: whether it surely shows, and whether it may.
        let (mut must, mut may) = (Set::new(), Set::new());
        let pixels =
            (0..48 * 36).map(|at| DVec2::new(f64::from(at % 48), f64::from(at / 48)) + 0.5);
        for pixel in pixels.filter(|&pixel| shape.contains(pixel)) {
            let (ray, crossings) =
                (world.view.ray(GlPoint(pixel)).unwrap(), world.crossings(pixel, &faces));
            let first = crossings.iter().map(|it| it.0).fold(f64::INFINITY, f64::min);
            for (distance, face) in crossings {
                if distance < first + 2e-3 && !cut(&[ray.at(distance)], &world.frustum()).is_empty()
                {
                    may.insert((face.handle, face.number));
                    must.extend((distance == first).then_some((face.handle, face.number)));
                }
            }
        }
        for face in faces.iter().filter(|face| is_touched(world, shape, face)) {
            for (piece, _) in face
                .pieces
                .iter()
                .filter(|(it, is_left)| *is_left && touches(world, shape, face, it))
            {
                let centre = piece.iter().sum::<DVec3>() / piece.len() as f64;
                let is_tried = touches(world, shape, face, &[centre]);
                let covered =
                    is_tried.then(|| world.is_covered(centre, &faces, Some(face))).flatten();
                must.extend((covered == Some(false)).then_some((face.handle, face.number)));
                may.extend(
                    (covered != Some(true) || piece.len() == 2)
                        .then_some((face.handle, face.number)),
                );
            }
            hidden += usize::from(!may.contains(&(face.handle, face.number)));
        }
        assert!(must.is_subset(&found), "{:?} are missing", must.difference(&found));
        assert!(found.is_subset(&may), "{:?} are covered", found.difference(&may));
        must.len()
    });
    assert!(hidden > 100, "only {hidden} faces were hidden");
}

#[test]
fn an_edge_is_visible_if_two_pixels_of_it_are_and_not_if_none_of_it_is() {
    let mut hidden = 0;
    on_worlds(25, 300, |world, random| {
        let (shape, faces) =
            (&Shape::random(random, WINDOW), world.items(Element::Face, world.eye));
        let found = set_of(
            world.query().elements(&world.view, shape.region(), Elements::EDGES.visible()).unwrap(),
        );
        for edge in
            world.items(Element::Edge, world.eye).iter().filter(|it| is_touched(world, shape, it))
        {
            let ends = &edge.pieces[0].0;
            let points = (0..=60).map(|step| ends[0].lerp(ends[1], f64::from(step) / 60.0));
            let judge = |point| {
                touches(world, shape, edge, &[point]).then(|| world.is_covered(point, &faces, None))
            };
            let samples: Vec<(DVec3, Option<Option<bool>>)> =
                points.map(|point| (point, judge(point))).collect();
            let runs = samples
                .split(|(_, covered)| *covered != Some(Some(false)))
                .filter(|run| !run.is_empty());
            let longest =
                runs.map(|run| world.pixel(run[0].0).distance(world.pixel(run[run.len() - 1].0)));
            let is_found = found.contains(&(edge.handle, edge.number));
            assert!(
                is_found || longest.fold(0.0, f64::max) < 2.0,
                "edge {} is missing",
                edge.number
            );
            let is_short = world.pixel(ends[0]).distance(world.pixel(ends[1])) < 12.0;
            if is_short && samples.iter().all(|(_, covered)| *covered == Some(Some(true))) {
                assert!(!is_found, "edge {} is covered", edge.number);
                hidden += 1;
            }
        }
        found.len()
    });
    assert!(hidden > 20, "only {hidden} edges were hidden");
}

#[test]
fn a_snap_is_the_nearest_point_of_its_kind() {
    on_worlds(120, 800, |world, random| {
        let (cursor, radius) =
            (WINDOW * (0.5 + random.point(0.45).truncate()), random.between(1.0, 12.0));
        let faces = world.items(Element::Face, world.eye);
        let mut snapped = 0;
        for (to, kind, through) in [
            (SnapTo::Vertex, Element::Vertex, false),
            (SnapTo::Vertex, Element::Vertex, true),
            (SnapTo::Midpoint, Element::Edge, false),
            (SnapTo::Edge, Element::Edge, true),
            (SnapTo::Face, Element::Face, false),
        ] {
            let pixels_to = |item: &Item| {
                let pieces = item
                    .pieces
                    .iter()
                    .filter(|(it, is_left)| *is_left && (to != SnapTo::Face || it.len() == 3));
                let centre = [item.centre];
                let polygons =
                    pieces.map(|(it, _)| if to == SnapTo::Midpoint { &centre[..] } else { it });
                polygons
                    .map(|it| flat_distance(cursor, &world.on_screen(it, &item.planes)))
                    .fold(f64::INFINITY, f64::min)
            };
            let items = world.items(kind, world.eye);
            let nearest = |counts: &dyn Fn(Option<bool>) -> bool| {
                let near = items.iter().filter(|item| pixels_to(item) <= radius);
                let shows = |it: &&Item| {
                    through
                        || to == SnapTo::Face
                        || counts(world.is_covered(it.centre, &faces, None))
                };
                near.filter(shows).map(pixels_to).fold(f64::INFINITY, f64::min)
            };
            let (least, most) = (
                nearest(&|covered| covered != Some(true)),
                nearest(&|covered| covered == Some(false)),
            );
            let snapping = Snapping::within(radius).to([to]);
            let snapping = if through { snapping.through_surfaces() } else { snapping };
            let snap = world.query().snap(&world.view, GlPoint(cursor), &snapping).unwrap();
            let pixels = snap.map_or(f64::INFINITY, |snap| snap.pixels);
            assert!(
                (least - 1e-6..=most + 1e-6).contains(&pixels),
                "{to:?}: {snap:?} is not {least} to {most} away"
            );
            let Some(snap) = snap else { continue };
            let item = items
                .iter()
                .find(|it| (it.handle, Some(it.number)) == (snap.handle, snap.element))
                .unwrap();
            assert!(
                item.pieces.iter().any(|(piece, _)| distance(snap.point, piece) < 1e-9),
                "{snap:?}"
            );
            assert!((world.pixel(snap.point).distance(cursor) - pixels).abs() < 1e-6, "{snap:?}");
            if to == SnapTo::Face && pixels < 1e-6 {
                assert_ne!(world.is_covered(snap.point, &faces, None), Some(true), "{snap:?}");
            }
            snapped += 1;
        }
        snapped
    });
}

#[test]
fn closest_points_and_spheres_are_those_of_brute_force() {
    on_worlds(150, 5000, |world, random| {
        let points = [0.5, 3.0, 3.0, 400.0].map(|reach| random.point(reach));
        let distance_to = |point: DVec3, item: &Item| {
            let left = item.pieces.iter().filter(|(_, is_left)| *is_left);
            left.map(|(piece, _)| distance(point, &cut(piece, &item.planes)))
                .fold(f64::INFINITY, f64::min)
        };
        for (point, batched) in
            points.into_iter().zip(world.query().closest_of_each(&points).unwrap())
        {
            let faces = world.items(Element::Face, point.extend(1.0));
            let least =
                faces.iter().map(|face| distance_to(point, face)).fold(f64::INFINITY, f64::min);
            assert_eq!(world.query().closest(point).unwrap(), batched);
            let Some(closest) = batched else {
                assert_eq!(least, f64::INFINITY);
                continue;
            };
            let face = faces
                .iter()
                .find(|it| (it.handle, Some(it.number)) == (closest.handle, closest.face))
                .unwrap();
            assert!(
                (closest.distance - least).abs() < 1e-9 && distance_to(closest.point, face) < 1e-9,
                "{closest:?}"
            );
            let within = |share: f64| {
                world.query().within(least * share).unwrap().closest(point).unwrap().is_some()
            };
            assert_eq!([within(0.999), within(1.001)], [false, true]);
        }

        let (centre, radius) = (points[1] / 2.0, random.between(0.1, 2.5));
        let check = |kind: Element| {
            let (items, all) = (world.items(kind, centre.extend(1.0)), Elements::of(kind));
            let ask =
                |wanted| set_of(world.query().elements_in_sphere(centre, radius, wanted).unwrap());
            let holds = |piece: &[DVec3], item: &Item| {
                cut(piece, &item.planes).iter().all(|it| it.distance(centre) <= radius)
            };
            let expected = |rule: &dyn Fn(&Item) -> bool| {
                those(&items, |it| distance_to(centre, it) <= radius && rule(it))
            };
            assert_eq!(ask(all), expected(&|_| true), "{kind:?}");
            assert_eq!(
                ask(all.enclosed()),
                expected(&|it| it.pieces.iter().all(|(piece, _)| holds(piece, it)))
            );
            assert_eq!(
                ask(all.by_centres()),
                expected(&|it| distance(centre, &cut(&[it.centre], &it.planes)) <= radius)
            );
            ask(all).len()
        };
        KINDS.map(check).iter().sum()
    });
}

#[test]
fn rays_follow_edits_and_an_objects_own_culling_and_planes_with_a_tree_or_without() {
    on_worlds(120, 1000, |world, random| {
        let faces = world.items(Element::Face, world.eye);
        let pixels: Vec<DVec2> =
            (0..16).map(|_| WINDOW * (0.5 + random.point(0.2).truncate())).collect();
        let rays: Vec<Ray> =
            pixels.iter().map(|&pixel| world.view.ray(GlPoint(pixel)).unwrap()).collect();
        let scanned: Vec<_> =
            rays.iter().map(|ray| world.query().without_preparing().nearest(ray)).collect();
        for ((pixel, scanned), batched) in
            pixels.into_iter().zip(&scanned).zip(world.query().nearest_of_each(&rays))
        {
            let first =
                world.crossings(pixel, &faces).into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
            for hit in [*scanned, batched] {
                assert_eq!(
                    hit.map(|it| (it.handle(), it.face())),
                    first.map(|(_, it)| (it.handle, Some(it.number)))
                );
            }
        }
        scanned.iter().flatten().count()
    });
}

#[test]
fn a_pass_honours_an_objects_own_culling_and_planes_in_any_region() {
    on_worlds(150, 300, |world, random| {
        let shape = &Shape::random(random, WINDOW);
        let mut scene = world.scene.clone();
        for (name, twin) in (0..).zip(&world.twins) {
            scene.set_names(twin.handle, &[name]).unwrap();
        }
        let mut selector = glpick::Selector::new(None, glpick::Engine::Cpu).unwrap();
        let mut pass = selector.begin(&world.view, shape.region()).unwrap();
        scene.draw(&mut pass).unwrap();
        let by_pass: BTreeSet<Handle> = pass
            .finish()
            .unwrap()
            .iter()
            .map(|hit| world.twins[hit.names[0] as usize].handle)
            .collect();
        let by_faces =
            scene.query().elements(&world.view, shape.region(), Elements::FACES).unwrap();
        assert_eq!(BTreeSet::from_iter(by_faces.iter().map(|it| it.handle)), by_pass, "{shape:?}");
        by_pass.len()
    });
}
