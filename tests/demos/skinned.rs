//! The `skinned` demo. The torus has radii 0.75 and 0.3, and its centre is (-2.25, 1.5, 0).

use std::f64::consts::TAU;

use glpick::glam::{DVec2, DVec3};

use crate::example::{Picture, example};
use crate::xvfb::{Window, Xvfb};

/// Opens the demo with the tube at rest, and the cursor over nothing.
fn open(xvfb: &Xvfb) -> Window<'_> {
    let window = xvfb.launch(&mut example("skinned"), "skinned");
    window.hover(400, 580);
    step(&window, "r");
    window
}

fn step(window: &Window, key: &str) -> Vec<String> {
    window.key(key);
    window.read_until(|line| line == "paused")
}

/// The face, point and texture coordinates that are next reported on `name`.
fn report(window: &Window, name: &str) -> (u32, DVec3, DVec2) {
    let lines = window.read_until(|line| line.starts_with(&format!("over {name} face")));
    let words = lines.last().unwrap().split([' ', '[', ']', ',']);
    let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
    (numbers[0] as u32, DVec3::from_slice(&numbers[1..]), DVec2::from_slice(&numbers[4..]))
}

fn is_paint([red, green, blue]: [u8; 3]) -> bool {
    red > 120 && green < red / 4 && blue < red / 4
}

#[test]
fn hovering_reports_the_face_point_and_texture_coordinates_and_a_click_paints() {
    let xvfb = Xvfb::start();
    let window = open(&xvfb);
    window.hover(185, 225);
    let (face, point, uv) = report(&window, "torus");
    let section = 0.3 * DVec2::from_angle(TAU * uv.y);
    let on_torus = (DVec2::from_angle(TAU * uv.x) * (0.75 + section.x)).extend(section.y);
    assert!(point.distance(on_torus + DVec3::new(-2.25, 1.5, 0.0)) < 0.025, "{point} {uv}");
    assert_eq!(face / 2, (uv.y * 14.0) as u32 * 28 + (uv.x * 28.0) as u32);

    window.click(640, 280);
    let (face, ..) = report(&window, "icosahedron");
    window.hover(400, 580);
    window.wait_for_pixel(640, 280, is_paint);
    window.click(640, 280);
    window.read_until(|line| line == format!("painted icosahedron face {face}"));
    window.hover(400, 580);
    window.read_until(|line| line == "over nothing");
    window.key("c");
    let by_face = window.wait_for_pixel(640, 280, |colour| !is_paint(colour));
    window.key("v");
    let by_vertex = window.wait_for_pixel(640, 280, |colour| colour != by_face);
    window.key("p");
    window.wait_for_pixel(640, 280, |colour| colour != by_vertex);
}

#[test]
fn the_tube_is_picked_where_it_is_drawn_and_lights_what_its_bounds_overlap() {
    let xvfb = Xvfb::start();
    let window = open(&xvfb);
    let is_background = |colour: [u8; 3]| colour.iter().all(|&channel| channel < 40);
    window.wait_for_pixel(325, 235, is_background);
    window.hover(325, 235);

    assert!(
        step(&window, "n").ends_with(&["tube is lit", "torus is lit", "paused"].map(String::from))
    );
    let (_, point, uv) = report(&window, "tube");
    assert!(point.x < -0.5 && uv.y > 0.6, "{point} {uv}");
    window.hover(400, 580);
    window.read_until(|line| line == "over nothing");
    window.wait_for_pixel(325, 235, |colour| !is_background(colour));

    assert_eq!(step(&window, "n"), ["tube is unlit", "torus is unlit", "paused"]);
    assert_eq!(step(&window, "n"), ["tube is lit", "icosahedron is lit", "paused"]);
    window.key("space");
    window.read_until(|line| line == "icosahedron is unlit");
}

#[test]
fn the_screenshot_shows_painted_faces() {
    let picture = Picture::take(&mut example("skinned"), "skinned.png");
    assert!(is_paint(picture.pixel(630, 255)));
    assert!(!is_paint(picture.pixel(185, 225)));
}
