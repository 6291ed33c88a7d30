//! `glpick view`, worked with a mouse and a keyboard under Xvfb.

use crate::xvfb::{Window, Xvfb};
use crate::{CARDS, file, glpick, printed, scratch};

/// In the 800×600 window: over both cards, over the far one alone, and over nothing.
const BOTH: [u32; 2] = [400, 300];
const FAR_ONLY: [u32; 2] = [520, 200];
const NOTHING: [u32; 2] = [20, 20];

/// The heading of the next pick, and the names in its table.
#[track_caller]
fn pick(window: &Window<'_>) -> (String, Vec<String>) {
    let heading = window.read_until(|line| line.contains(" by ")).pop().unwrap();
    let table = window.read_until(|line| line.starts_with("chosen"));
    let rows = &table[1..table.len() - 1];
    (heading, rows.iter().map(|row| row.rsplit(' ').next().unwrap().to_owned()).collect())
}

#[track_caller]
fn assert_pick(window: &Window<'_>, heading: &str, names: &[&str]) {
    let (said, found) = pick(window);
    assert_eq!((&*said, found), (heading, names.iter().map(ToString::to_string).collect()));
}

fn is_orange([red, _, blue]: [u8; 3]) -> bool {
    u32::from(red) > 2 * u32::from(blue)
}

#[test]
fn every_picker_answers_a_click_and_keys_cycle_through_the_hits() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut glpick("view", &file("clicked.obj", CARDS)), "glpick");
    let [x, y] = BOTH;
    window.hover(x, y);
    window.read_until(|line| line == "over near");

    let both = &["near", "far"][..];
    for (picker, names) in [("cpu", both), ("gpu", both), ("id", &["near"]), ("ray", both)] {
        window.click(x, y);
        assert_pick(&window, &format!("click at {x},{y} by {picker}"), names);
        window.key("Tab");
    }
    window.wait_for_pixel(x - 30, y + 30, is_orange);

    // Another picker has other hits, so the cycle starts afresh.
    let (near, far) = ("1 of 2: near", "2 of 2: far");
    for (key, chosen) in [("space", near), ("n", far), ("n", near), ("p", far)] {
        window.key(key);
        let line = window.read_until(|line| line.starts_with("chosen")).pop().unwrap();
        assert_eq!(line, format!("chosen {chosen}"));
    }
    window.wait_for_pixel(FAR_ONLY[0], FAR_ONLY[1], is_orange);
    window.click(NOTHING[0], NOTHING[1]);
    assert_pick(&window, "click at 20,20 by cpu", &[]);
    window.key("Escape");
    assert!(window.wait_for_exit().success());
}

#[test]
fn a_box_follows_the_ends_of_a_drag_and_a_lasso_its_path() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut glpick("view", &file("swept.obj", CARDS)), "glpick");
    let sweep = |path: &[[u32; 2]], heading: &str, names: &[&str]| {
        window.drag(path);
        window.release();
        assert_pick(&window, heading, names);
    };
    let hook = [NOTHING, [780, 20], [780, 580], [760, 580], [760, 40], [20, 40]];
    sweep(&hook[..4], "box by cpu", &["near", "far"]);
    // A press that rests before it moves is a drag, and no click.
    window.drag(&[NOTHING]);
    std::thread::sleep(std::time::Duration::from_millis(700));
    window.hover(780, 580);
    window.release();
    assert_pick(&window, "box by cpu", &["near", "far"]);
    window.key("l");
    sweep(&hook, "lasso by cpu", &[]);
    let triangle = [NOTHING, [780, 20], BOTH];
    sweep(&triangle, "lasso by cpu", &["near", "far"]);
    window.key("e");
    sweep(&triangle, "enclosing lasso by cpu", &[]);
}

#[test]
fn a_screenshot_needs_no_display_and_a_window_says_that_it_does() {
    let model = file("photographed.obj", CARDS);
    let mut command = glpick("view", &model);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    let refusal = command.output().unwrap();
    assert_eq!(refusal.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("no display"), "{refusal:?}");

    command.arg("--screenshot").arg(scratch("view.png"));
    printed(command);
    let bytes = std::io::Cursor::new(std::fs::read(scratch("view.png")).unwrap());
    let mut reader = png::Decoder::new(bytes).read_info().unwrap();
    let mut pixels = vec![0; 800 * 600 * 3];
    reader.next_frame(&mut pixels).unwrap();
    let colour = |[x, y]: [u32; 2]| pixels.as_chunks::<3>().0[(y * 800 + x) as usize];
    assert!(is_orange(colour(BOTH)) && !is_orange(colour(NOTHING)));
}

#[test]
fn edit_mode_snaps_and_chooses_elements_by_click_box_lasso_and_brush() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut glpick("view", &file("edited.obj", CARDS)), "glpick");
    let next = |start: &str| window.read_until(|line| line.starts_with(start)).pop().unwrap();
    let swept = |path: &[[u32; 2]]| {
        window.drag(path);
        window.release();
        next("chosen")
    };
    window.key("m");
    assert_eq!(next("edit"), "edit: visible faces, drag: box");
    window.hover(BOTH[0], BOTH[1]);
    window.read_until(|line| line == "snap to face 0 of near");
    window.click(FAR_ONLY[0], FAR_ONLY[1]);
    assert_eq!(next("chosen"), "chosen: face 1 of far");
    window.wait_for_pixel(FAR_ONLY[0] - 15, FAR_ONLY[1] + 15, is_orange);

    let over_both = [[380, 290], [390, 320], [410, 320]];
    assert_eq!(swept(&over_both), "chosen: 1 faces in 1 parts");
    window.key("v");
    assert_eq!(swept(&over_both), "chosen: 2 faces in 2 parts");
    window.key("m");
    window.key("l");
    assert_eq!(swept(&[NOTHING, [780, 20], [780, 580], [20, 580]]), "chosen: 8 edges in 2 parts");
    // One quick stroke crosses two edges of each square.
    window.key("x");
    window.key("b");
    assert_eq!(swept(&[[20, 300], [780, 300]]), "chosen: 4 edges in 2 parts");
}
