//! The real window, worked with a real mouse and keyboard.

use super::*;
use crate::xvfb::{Window, Xvfb};

const TITLE: &str = "own renderer";

/// A pixel well inside a tree of the foreground, and inside the box and the lasso.
pub const ON_A_TREE: [u32; 2] = [402, 394];

const BOX: [[u32; 2]; 4] = [[300, 300], [520, 300], [520, 450], [300, 450]];
const LASSO: [[u32; 2]; 5] = [[400, 150], [560, 280], [500, 460], [310, 460], [250, 280]];

#[track_caller]
fn next_selection(window: &Window, mode: &str) -> usize {
    selected(window.read_until(|line| line.starts_with("selected")).last().unwrap(), mode)
}

#[test]
fn hover_names_the_tree_that_the_ray_finds_and_follows_the_camera() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut demo(&[]), TITLE);
    let keys = window.read_until(|line| line.contains("Escape")).join("\n");
    assert!(keys.contains("visible or through") && keys.contains("touching or enclosed"), "{keys}");

    let [x, y] = ON_A_TREE;
    let [before, after] = [0.0, 10.0].map(|heading| nearest_tree(&view(heading), ON_A_TREE));
    assert_ne!(before, after);
    window.hover(x, y);
    window.read_until(|line| line == format!("over tree {before}"));
    window.wait_for_pixel(x, y, is_pale);

    window.key("Right");
    window.read_until(|line| line == format!("over tree {after}"));
    window.hover(SIZE[0] + 50, y);
    window.read_until(|line| line == "over nothing");
    window.wait_for_pixel(x, y, is_green);

    window.key("Escape");
    assert!(window.wait_for_exit().success());
}

#[test]
fn a_box_selects_again_as_the_keys_change_the_mode() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut demo(&[]), TITLE);
    let [x, y] = ON_A_TREE;
    window.drag(&[BOX[0], BOX[2]]);
    window.wait_for_pixel(x, BOX[0][1], is_pale);
    window.release();
    let visible_touching = next_selection(&window, "visible, touching");
    window.wait_for_pixel(x, y, is_orange);
    window.wait_for_pixel(100, y, |colour| !is_orange(colour));

    let modes =
        [("v", "through, touching"), ("e", "through, enclosed"), ("v", "visible, enclosed")];
    let [through_touching, through_enclosed, visible_enclosed] = modes.map(|(key, mode)| {
        window.key(key);
        next_selection(&window, mode)
    });
    assert!(enclosed_by(&BOX).contains(&through_enclosed), "{through_enclosed}");
    assert!(visible_touching < through_touching && through_enclosed < through_touching);
    assert!(0 < visible_enclosed && visible_enclosed < visible_touching.min(through_enclosed));
}

#[test]
fn a_lasso_selects_what_it_encloses_and_a_click_one_tree() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut demo(&["--through", "--enclosed"]), TITLE);
    window.key("l");
    window.drag(&LASSO);
    window.release();
    let found = next_selection(&window, "through, enclosed");
    assert!(enclosed_by(&LASSO).contains(&found), "{found}");
    window.wait_for_pixel(400, 460, is_pale);

    window.drag(&[[100, 100], [200, 100]]);
    window.release();
    window.read_until(|line| line.starts_with("nothing selected: "));

    window.key("v");
    window.click(ON_A_TREE[0], ON_A_TREE[1]);
    assert_eq!(next_selection(&window, "visible, click"), 1);
}
