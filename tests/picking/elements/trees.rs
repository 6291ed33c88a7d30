//! Every region and picker gives the same answers from a mesh's tree as from its plain primitives.

use std::f64::consts::TAU;

use glpick::glam::dcamera::rh::{proj::opengl, view::look_at_mat4};
use glpick::glam::{DMat4, DVec2, DVec3, Vec3};
use glpick::ray::{Elements, Object, Scene};
use glpick::{
    Engine, Geometry, GlPoint, Hits, IdPicker, Mesh, Mode, Pass, Region, Selector, View, Viewport,
};

use super::plane::Shape;
use crate::support::contexts::on_core_and_es;
use crate::support::counting::counted;
use crate::support::random::Random;

const WINDOW: DVec2 = DVec2::new(200.0, 150.0);

/// A torus of quads, and a mesh of it whose tree has been built.
struct Torus {
    vertices: Vec<Vec3>,
    corners: Vec<u32>,
    scene: Scene,
}

impl Torus {
    fn new(rings: u32, sides: u32) -> Self {
        let grid = || (0..rings).flat_map(move |ring| (0..sides).map(move |side| (ring, side)));
        let turn =
            |step: u32, steps: u32| DVec2::from_angle(TAU * f64::from(step) / f64::from(steps));
        let vertex = |(ring, side)| {
            (turn(ring, rings) * (2.0 + turn(side, sides).x)).extend(turn(side, sides).y).as_vec3()
        };
        let cell = |(ring, side): (u32, u32)| {
            [(0, 0), (1, 0), (1, 1), (0, 1)]
                .map(|(a, b)| (ring + a) % rings * sides + (side + b) % sides)
        };
        let (vertices, corners) = (grid().map(vertex).collect(), grid().flat_map(cell).collect());
        let mut this = Self { vertices, corners, scene: Scene::new() };
        this.scene.add(Object::mesh(&Mesh::new(this.plain()))).unwrap();
        this.scene.prepare();
        this
    }

    fn plain(&self) -> Geometry<'_> {
        Geometry::indexed(Mode::Quads, &self.vertices, &self.corners).unwrap()
    }

    fn mesh(&self) -> &Mesh {
        self.scene.iter().next().unwrap().1.surface()
    }
}

fn view(random: &mut Random) -> View {
    let eye = random.rotation() * DVec3::Z * random.choose(&[2.5, 9.0, 40.0]);
    let projection = opengl::perspective(0.9, WINDOW.x / WINDOW.y, 0.5, 60.0);
    View::new(projection, look_at_mat4(eye, DVec3::ZERO, DVec3::Y), Viewport::sized(200, 150))
        .unwrap()
}

fn drawn(pass: glpick::Result<Pass<'_>>, geometry: Geometry<'_>) -> Hits {
    let mut pass = pass.unwrap();
    pass.draw(geometry, DMat4::IDENTITY);
    pass.finish().unwrap()
}

#[track_caller]
fn assert_alike(found: &Hits, expected: &Hits, tolerance: f64) {
    assert_eq!(found.len(), expected.len(), "{found:?} is not {expected:?}");
    for (a, b) in found.iter().zip(expected) {
        let numbers = |hit: glpick::Hit<'_>| {
            DVec3::new(hit.min_depth.0, hit.max_depth.0, hit.distance.unwrap_or(0.0))
        };
        assert!(numbers(a).abs_diff_eq(numbers(b), tolerance), "{a:?} is not {b:?}");
    }
}

#[test]
fn outlines_and_enclosure_are_the_same_by_the_tree_by_pieces_and_one_by_one() {
    let (torus, random) = (Torus::new(80, 40), &mut Random::new(1));
    let (mut selector, mut hits) = (Selector::new(None, Engine::Cpu).unwrap(), [0; 2]);
    for round in 0..200 {
        let (view, region) = (view(random), Shape::random(random, WINDOW).region());
        let region = if round % 2 == 1 { region.enclosed() } else { region };
        let expected = drawn(selector.begin(&view, region.clone()), torus.plain());
        for mesh in [torus.mesh(), &Mesh::new(torus.plain())] {
            assert_alike(
                &drawn(selector.begin(&view, region.clone()), mesh.into()),
                &expected,
                1e-11,
            );
        }
        hits[round % 2] += expected.len();
    }
    assert!(hits[0] > 50 && hits[1] > 3, "{hits:?}");
}

#[test]
fn a_small_pick_on_the_gpu_gives_the_same_from_an_excerpt_and_keeps_nothing_resident() {
    let (torus, random) = (Torus::new(80, 40), &mut Random::new(2));
    on_core_and_es(|context| {
        let mut selector = Selector::new(Some(context.gl()), Engine::Gpu).unwrap();
        let (mut picker, mut hits) = (IdPicker::new(&counted(context)), 0);
        picker.set_lists_faces(true);
        for _ in 0..30 {
            let (view, region) = (
                view(random),
                Region::around(GlPoint(WINDOW / 2.0 + random.point(12.0).truncate()), 3.0),
            );
            let [found, expected] = [torus.mesh().into(), torus.plain()]
                .map(|it| drawn(selector.begin(&view, region.clone()), it));
            assert_alike(&found, &expected, 1e-4);
            let [found, expected] = [torus.mesh().into(), torus.plain()]
                .map(|it| drawn(picker.begin(&view, region.clone()), it));
            assert_alike(&found, &expected, 1e-4);
            assert!(found.iter().map(|hit| hit.faces).eq(expected.iter().map(|hit| hit.faces)));
            hits += found.len();
        }
        assert!(hits > 10, "{hits}");
    });
}

#[test]
fn the_faces_that_a_lasso_shows_are_those_of_rays_through_the_windows_own_pixels() {
    let (torus, random) = (Torus::new(24, 12), &mut Random::new(3));
    on_core_and_es(|context| {
        let (mut picker, mut shown) = (IdPicker::new(context.gl()), 0);
        picker.set_lists_faces(true);
        for _ in 0..6 {
            let corners: Vec<DVec2> =
                (0..5).map(|_| WINDOW * (0.5 + random.point(0.4).truncate())).collect();
            let (view, lasso) = (view(random), Shape::Lasso(corners));
            let hits = drawn(picker.begin(&view, lasso.region()), torus.mesh().into());
            let Some(hit) = hits.nearest() else { continue };
            assert_eq!(hit.visible.unwrap().pixel.0.fract(), DVec2::splat(0.5));

            let pixels =
                (0..200 * 150).map(|at| DVec2::new(f64::from(at % 200), f64::from(at / 200)) + 0.5);
            let face_at =
                |pixel| torus.scene.query().nearest(&view.ray(GlPoint(pixel)).unwrap())?.face();
            let by_rays = std::collections::BTreeSet::from_iter(
                pixels.filter(|&it| lasso.contains(it)).filter_map(face_at),
            );
            // The rasterizer rounds corners, and so may give a pixel to a neighbour.
            let differing =
                by_rays.symmetric_difference(&hit.faces.iter().copied().collect()).count();
            assert!(differing * 25 <= by_rays.len() + 25, "{differing} of {}", by_rays.len());
            let exact = torus
                .scene
                .query()
                .elements(&view, lasso.region(), Elements::FACES.visible())
                .unwrap();
            assert!(by_rays.iter().all(|face| exact[0].numbers.contains(face)));
            shown += by_rays.len();
        }
        assert!(shown > 50, "{shown}");
    });
}

/// How many pixels show these segments, with a priority, over a surface.
fn pixels_of(picker: &mut IdPicker, view: &View, surface: Option<&Mesh>, ends: &[DVec3]) -> u64 {
    let all = Region::between(GlPoint::new(0.0, 0.0), GlPoint(WINDOW));
    let mut pass = picker.begin(view, all).unwrap();
    surface.into_iter().for_each(|surface| pass.draw(surface, DMat4::IDENTITY));
    pass.set_priority(1);
    let lines = Geometry::new(Mode::Lines, ends).unwrap();
    pass.with_name(1, |pass| pass.draw(lines, DMat4::IDENTITY)).unwrap();
    let hits = pass.finish().unwrap();
    hits.iter().find(|hit| hit.names == [1]).map_or(0, |hit| hit.visible.unwrap().pixels)
}

#[test]
fn an_edge_with_a_priority_shows_on_its_own_surface_and_not_through_it_near_the_outline() {
    let (torus, random) = (Torus::new(24, 12), &mut Random::new(4));
    let mesh = torus.mesh();
    on_core_and_es(|context| {
        let (mut picker, [mut drawn, mut shown, mut through]) =
            (IdPicker::new(context.gl()), [0; 3]);
        for _ in 0..20 {
            let camera = look_at_mat4(random.rotation() * DVec3::Z * 9.0, DVec3::ZERO, DVec3::Y);
            let projection = opengl::perspective(0.9, WINDOW.x / WINDOW.y, 0.5, 60.0);
            let view = View::new(projection, camera, Viewport::sized(200, 150)).unwrap();
            let all = Region::between(GlPoint::new(0.0, 0.0), GlPoint(WINDOW));
            let uncovered =
                mesh.elements(DMat4::IDENTITY, &view, all, Elements::VERTICES.visible());
            let uncovered = uncovered.unwrap();
            let ends_if = |is_visible: bool| -> Vec<DVec3> {
                let edges = (0..mesh.edge_count() as u32).map(|edge| mesh.edge(edge).unwrap());
                let is_alike = |end: &u32| uncovered.binary_search(end).is_ok() == is_visible;
                let edges = edges.filter(|ends| ends.iter().all(is_alike));
                edges.flatten().map(|end| mesh.vertex(end).unwrap()).collect()
            };
            drawn += pixels_of(&mut picker, &view, None, &ends_if(true));
            shown += pixels_of(&mut picker, &view, Some(mesh), &ends_if(true));
            through += pixels_of(&mut picker, &view, Some(mesh), &ends_if(false));
        }
        // A hidden line still reaches half a pixel past the outline.
        assert!(shown * 100 > drawn * 99 && through * 100 < drawn, "{drawn} {shown} {through}");
    });
}

#[test]
fn a_line_that_runs_away_from_the_eye_does_not_show_through_a_wall_just_before_it() {
    let corners = [[-1.0f32, -1.0, -5.0], [1.0, -1.0, -5.0], [1.0, 1.0, -5.0], [-1.0, 1.0, -5.0]];
    let wall = Mesh::new(Geometry::new(Mode::Quads, &corners).unwrap());
    let projection = opengl::perspective(0.9, WINDOW.x / WINDOW.y, 0.5, 60.0);
    let view = View::new(projection, DMat4::IDENTITY, Viewport::sized(200, 150)).unwrap();
    let ends = [DVec3::new(0.3, 0.01, -5.02), DVec3::new(0.3, 0.01, -9.0)];
    on_core_and_es(|context| {
        let mut picker = IdPicker::new(context.gl());
        assert!(pixels_of(&mut picker, &view, None, &ends) >= 3);
        assert_eq!(pixels_of(&mut picker, &view, Some(&wall), &ends), 0);
    });
}
