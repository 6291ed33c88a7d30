//! The real window, worked with a real mouse and keyboard.

use super::*;
use crate::xvfb::{Window, Xvfb};

const TITLE: &str = "three cubes";

/// Clicks, checks the heading and the verdict, and gives the records that were printed.
#[track_caller]
fn click(window: &Window, [x, y]: [u32; 2], engine: &str) -> Vec<[u32; 3]> {
    window.click(x, y);
    let lines = window.read_until(|line| line.contains("; they "));
    assert!(lines.contains(&format!("pick at {x},{y} on the {engine} engine")), "{lines:#?}");
    assert!(lines.last().unwrap().ends_with("they agree"), "{lines:#?}");
    printed_records(lines.iter().map(String::as_str))
}

#[test]
fn clicks_print_the_records_and_escape_quits() {
    let xvfb = Xvfb::start();
    for (engine, margin) in ENGINES {
        let window = xvfb.launch(&mut demo(&["--engine", engine]), TITLE);
        assert_eq!(window.size(), [400, 400]);
        assert_centre_records(&click(&window, [200, 200], engine), margin);
        for (point, expected) in CLICKS {
            assert_eq!(names(&click(&window, point, engine)), expected, "at {point:?}");
        }
        window.key("Escape");
        assert!(window.wait_for_exit().success());
    }
}

#[test]
fn the_nearest_cube_is_highlighted_until_the_next_click() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut demo(&[]), TITLE);
    let red = window.wait_for_pixel(175, 200, |colour| is_mostly(0, colour));
    let green = window.wait_for_pixel(214, 200, |colour| is_mostly(1, colour));

    click(&window, [200, 200], "gpu");
    window.wait_for_pixel(175, 200, |colour| is_brighter(colour, red));
    window.wait_for_pixel(214, 200, |colour| colour == green);

    click(&window, [215, 200], "gpu");
    window.wait_for_pixel(214, 200, |colour| is_brighter(colour, green));
    window.wait_for_pixel(175, 200, |colour| colour == red);

    click(&window, [10, 10], "gpu");
    window.wait_for_pixel(214, 200, |colour| colour == green);
}

#[test]
fn i_shows_the_id_image_until_it_is_pressed_again() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut demo(&[]), TITLE);
    let red = window.wait_for_pixel(175, 200, |colour| is_mostly(0, colour));

    window.key("i");
    let first = window.wait_for_pixel(175, 200, |colour| colour != red);
    // Cube 7 covers the edges of cube 14, which the ordinary picture shows through it.
    for x in 160..208 {
        window.wait_for_pixel(x, 200, |colour| colour == first);
    }
    let mut seen = vec![first];
    for x in [214, 223, 10] {
        seen.push(window.wait_for_pixel(x, 200, |colour| !seen.contains(&colour)));
    }

    window.key("i");
    window.wait_for_pixel(175, 200, |colour| colour == red);
}

/// The field of view is vertical, so at 800 pixels high every offset from the middle is doubled.
fn assert_picks_at_double_size(window: &Window, middle: u32) {
    window.wait_for_pixel(middle + 50, 400, |colour| is_mostly(2, colour));
    assert_centre_records(&click(window, [middle, 400], "gpu"), 1024);
    for ([x, y], expected) in CLICKS {
        let point = [middle + 2 * x - 400, 2 * y];
        assert_eq!(names(&click(window, point, "gpu")), expected, "at {point:?}");
    }
}

#[test]
fn picture_and_picks_follow_a_resize() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut demo(&[]), TITLE);
    assert_eq!(names(&click(&window, [170, 200], "gpu")), [7]);
    window.resize(1, 1);
    window.resize(1000, 800);
    assert_picks_at_double_size(&window, 500);
}

#[test]
fn picture_and_picks_line_up_on_a_hidpi_screen() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(demo(&[]).env("WINIT_X11_SCALE_FACTOR", "2"), TITLE);
    assert_eq!(window.size(), [800, 800]);
    assert_picks_at_double_size(&window, 400);
}

#[test]
fn where_desktop_gl_is_too_old_the_window_runs_on_es() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(demo(&[]).envs(ONLY_ES), TITLE);
    window.wait_for_pixel(175, 200, |colour| is_mostly(0, colour));
    assert_centre_records(&click(&window, [200, 200], "gpu"), 1024);
}
