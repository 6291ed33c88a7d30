//! The `facets` demo, worked with a real mouse and keyboard.

use glpick::glam::DVec3;

use crate::example::{Picture, example};
use crate::xvfb::{Window, Xvfb};

/// The tangent of half the field of view, for each lens in turn.
const LENSES: [(&str, f64); 3] =
    [("extreme perspective", 1.0), ("orthographic", 0.0), ("perspective", 0.363_970)];

/// The centre of the cube's front, whose normal is z.
const FRONT: DVec3 = DVec3::new(0.5, 0.0, 2.0);

/// Where the first camera shows a point: turned by 30°, raised by 18°, and seeing 3.5 up and down.
fn pixel(point: DVec3, tangent: f64) -> [u32; 2] {
    let (yaw, pitch) = (30f64.to_radians(), 18f64.to_radians());
    let back = DVec3::new(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos());
    let right = DVec3::new(yaw.cos(), 0.0, -yaw.sin());
    let scale = 300.0 / (3.5 - point.dot(back) * tangent);
    [400.0 + point.dot(right) * scale, 300.0 - point.dot(back.cross(right)) * scale]
        .map(|coordinate| coordinate.round() as u32)
}

#[track_caller]
fn next(window: &Window, start: &str) -> String {
    window.read_until(|line| line.starts_with(start)).last().unwrap()[start.len()..].to_owned()
}

/// Drags from one point of the world to another, and checks where the cube's front ends up.
#[track_caller]
fn check_drag(window: &Window, tangent: f64, path: [DVec3; 2], expected: DVec3) {
    window.drag(&path.map(|point| pixel(point, tangent)));
    window.release();
    let printed = next(window, "moved the front of the cube to ");
    let numbers: Vec<f64> = printed.split(' ').map(|number| number.parse().unwrap()).collect();
    assert!(DVec3::from_slice(&numbers).distance(expected) < 0.05, "{printed}, not {expected}");
}

fn is_blue([red, green, blue]: [u8; 3]) -> bool {
    blue / 3 > red && blue > green
}

fn is_green([red, green, blue]: [u8; 3]) -> bool {
    green / 2 > red.max(blue)
}

#[test]
fn keys_cycle_through_the_facets_under_the_cursor() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut example("facets"), "facets");
    window.read_until(|line| line.contains("Escape"));
    window.click(400, 300);
    assert_eq!(next(&window, "chose "), "1 of 4: front of the cube");
    window.wait_for_pixel(405, 303, is_blue);
    for (key, chosen) in [
        ("space", "2 of 4: back of the cube"),
        ("n", "3 of 4: front of the slab"),
        ("n", "4 of 4: back of the slab"),
        ("n", "1 of 4: front of the cube"),
        ("p", "4 of 4: back of the slab"),
    ] {
        window.key(key);
        assert_eq!(next(&window, "chose "), chosen);
    }
    window.click(20, 20);
    assert_eq!(next(&window, "chose "), "nothing");
}

#[test]
fn the_handle_stays_under_the_cursor_through_every_lens() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut example("facets"), "facets");
    window.read_until(|line| line.contains("Escape"));
    window.click(400, 300);
    let mut centre = FRONT;
    for (name, tangent) in LENSES {
        window.key("v");
        assert_eq!(next(&window, "lens: "), name);
        let on_the_pad = DVec3::new(0.22, 0.2, 0.03);
        for (grip, by) in
            [(DVec3::Z * 0.6, DVec3::Z * -0.3), (on_the_pad, DVec3::new(-0.2, -0.1, 0.0))]
        {
            check_drag(&window, tangent, [centre + grip, centre + grip + by], centre + by);
            centre += by;
        }
    }
}

#[test]
fn a_facet_stops_short_of_the_one_opposite() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut example("facets"), "facets");
    window.read_until(|line| line.contains("Escape"));
    window.click(400, 300);
    check_drag(&window, LENSES[2].1, [FRONT.with_z(2.8), FRONT.with_z(-2.0)], FRONT.with_z(0.2));
}

#[test]
fn the_screenshot_shows_the_ray_and_its_crossings() {
    let picture = Picture::take(&mut example("facets"), "facets.png");
    let [width, height] = picture.size;
    let pixels = || (0..width * height).map(|at| picture.pixel(at % width, at / width));
    assert!(pixels().filter(|&colour| is_green(colour)).count() > 500);
    assert!(pixels().filter(|&colour| is_blue(colour)).count() > 500);
}
