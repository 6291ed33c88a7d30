//! The flags that need no window.

use super::window::ON_A_TREE;
use super::*;
use crate::example::{ONLY_ES, Picture, run};

#[test]
fn a_screenshot_on_es_shows_the_selection_its_outline_and_the_hovered_tree() {
    let [x, y] = ON_A_TREE;
    let flags = ["--through", "--drag", "50,300", "250,450", "--hover", &format!("{x},{y}")];
    let picture = Picture::take(demo(&flags).envs(ONLY_ES), "own_renderer.png");
    assert_eq!(picture.size, SIZE);
    assert!(is_pale(picture.pixel(x, y)) && is_pale(picture.pixel(150, 300)));

    let orange = |from: u32| (from..from + 100).filter(|&x| is_orange(picture.pixel(x, y))).count();
    assert!(orange(100) > 50, "{} of 100 pixels in the box", orange(100));
    assert_eq!(orange(600), 0);
}

#[test]
fn bad_flags_and_no_display_are_errors_that_name_the_cause() {
    run(&mut demo(&[])).failed_over("no display");
    run(&mut demo(&["--hover", "1,1"])).failed_over("--screenshot");
    run(&mut demo(&["--screenshot", "unused.png", "--drag", "1"])).failed_over("two numbers");
}
