//! The `tabletop` demo, worked with the mouse.

use crate::example::example;
use crate::xvfb::{Window, Xvfb};

/// The kinds of the events on `target`, up to and with the next of the kind `last`.
fn events(window: &Window, target: &str, last: &str) -> Vec<String> {
    let lines = window.read_until(|line| line.starts_with(&format!("{last} {target} ")));
    let on_target = format!(" {target} at ");
    lines.iter().filter_map(|line| Some(line.split_once(&on_target)?.0.to_owned())).collect()
}

#[test]
fn pieces_buttons_and_the_table_answer_the_pointer() {
    let xvfb = Xvfb::start();
    // The server's pointer starts over the table, where it would make events of its own.
    xvfb.xdotool(&["mousemove", "1200", "1000"]);
    let window = xvfb.launch(&mut example("tabletop"), "tabletop");
    let is_red_piece = |[red, green, _]: [u8; 3]| u32::from(red) > u32::from(green) + 50;
    let is_felt = |[red, green, _]: [u8; 3]| u32::from(green) > u32::from(red) + 30;
    window.wait_for_pixel(400, 290, is_red_piece);

    window.drag(&[[400, 290]]);
    assert_eq!(events(&window, "Piece(0)", "LongClick"), ["Enter", "Down", "LongClick"]);
    window.hover(400, 350);
    window.release();
    assert_eq!(events(&window, "Piece(0)", "Up"), ["DragStart", "Drag", "DragEnd", "Up"]);
    window.wait_for_pixel(400, 350, is_red_piece);
    window.wait_for_pixel(400, 290, is_felt);

    window.hover(112, 46);
    xvfb.xdotool(&["click", "--repeat", "2", "--delay", "1", "1"]);
    let clicks = ["Enter", "Down", "Up", "Click", "Down", "Up", "Click", "DoubleClick"];
    assert_eq!(events(&window, "ResetButton", "DoubleClick"), clicks);
    window.wait_for_pixel(400, 290, is_red_piece);

    window.drag(&[[400, 350], [400, 470]]);
    window.release();
    assert_eq!(events(&window, "Table", "DragEnd")[1..], ["Down", "DragStart", "Drag", "DragEnd"]);
    window.wait_for_pixel(400, 400, is_red_piece);
}
