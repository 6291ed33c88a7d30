//! The forest of 100,000 instanced trees.

mod command_line;
#[path = "../../../examples/own_renderer/forest.rs"]
mod forest;
mod window;

use std::ops::RangeInclusive;
use std::process::Command;

use glpick::glam::{DVec2, DVec3, Vec4};
use glpick::ray::{Object, Scene};
use glpick::{Geometry, Mesh, Mode, View, Viewport, WindowPoint, glam::DMat4};

const SIZE: [u32; 2] = [800, 500];

fn demo(arguments: &[&str]) -> Command {
    let mut command = crate::example::example("own_renderer");
    command.args(arguments);
    command
}

fn view(heading: f64) -> View {
    forest::view(heading, Viewport::sized(SIZE[0], SIZE[1])).unwrap()
}

fn placement(number: u32) -> DMat4 {
    let tree = Vec4::from(forest::tree(number)).as_dvec4();
    DMat4::from_translation(tree.truncate()) * DMat4::from_scale(DVec3::splat(tree.w))
}

/// Each tree before the eye, and where its corners are in the window.
fn projected(view: &View) -> impl Iterator<Item = (u32, [DVec2; 4])> {
    (0..forest::TREES).filter_map(|number| {
        let model = placement(number);
        let corners = forest::CORNERS
            .map(|c| view.project(model.transform_point3(c.map(f64::from).into())).unwrap());
        let in_window = corners.map(|corner| view.viewport().to_window(corner.point).unwrap().0);
        corners.iter().all(|corner| !corner.behind).then_some((number, in_window))
    })
}

/// The tree that the ray picker finds first at the middle of a pixel.
fn nearest_tree(view: &View, [x, y]: [u32; 2]) -> u32 {
    let cursor = WindowPoint::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
    let spire = Geometry::indexed(Mode::Triangles, &forest::CORNERS, &forest::TRIANGLES).unwrap();
    let (mesh, mut scene) = (Mesh::new(spire), Scene::new());
    for (number, _) in projected(view).filter(|(_, at)| at[0].distance(cursor.0) < 100.0) {
        scene.add(Object::mesh(&mesh).named([number]).placed(placement(number))).unwrap();
    }
    let spans = scene.query().spans(view, cursor).unwrap();
    spans.iter().min_by_key(|span| span.entry.depth.word()).unwrap().names[0]
}

/// How far a point is inside a convex outline that runs clockwise on the screen.
fn inset(outline: &[[u32; 2]], point: DVec2) -> f64 {
    let corners = outline.iter().map(|corner| DVec2::from(corner.map(f64::from)));
    let edges = corners.clone().zip(corners.cycle().skip(1));
    edges.map(|(a, b)| (b - a).normalize().perp_dot(point - a)).fold(f64::INFINITY, f64::min)
}

/// How many trees a convex outline encloses, give or take those within rounding of its edge.
fn enclosed_by(outline: &[[u32; 2]]) -> RangeInclusive<usize> {
    let view = view(0.0);
    let least_inset = |at: [DVec2; 4]| at.map(|c| inset(outline, c)).into_iter().reduce(f64::min);
    let insets: Vec<f64> = projected(&view).filter_map(|(_, at)| least_inset(at)).collect();
    let [least, most] = [0.01, -0.01].map(|slack| insets.iter().filter(|&&d| d > slack).count());
    assert!(least > 100, "the outline holds only {least} trees");
    least..=most
}

/// The number in a line such as `selected 12 (visible, touching)`.
#[track_caller]
fn selected(line: &str, mode: &str) -> usize {
    let count = line.strip_prefix("selected ").and_then(|l| l.strip_suffix(&format!(" ({mode})")));
    count.unwrap_or_else(|| panic!("{line:?} is no {mode} selection")).parse().unwrap()
}

fn is_green([red, green, blue]: [u8; 3]) -> bool {
    green > red && green > blue
}

fn is_orange([red, green, blue]: [u8; 3]) -> bool {
    red > green.saturating_add(20) && green > blue
}

fn is_pale(colour: [u8; 3]) -> bool {
    colour.iter().all(|&channel| channel > 170)
}
