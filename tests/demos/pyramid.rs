//! The `pyramid` demo, worked with the mouse and keyboard.

use crate::example::example;
use crate::xvfb::{Window, Xvfb};

/// On the front of the top box.
const SUMMIT: [u32; 2] = [390, 185];

/// The lines up to the next rest, and the centres of the boxes that they say have moved.
fn settle(window: &Window) -> (Vec<String>, Vec<[f64; 3]>) {
    let lines = window.read_until(|line| line == "all at rest");
    let centres = lines.iter().filter_map(|line| line.split_once(" rests at ")).map(|(_, at)| {
        let numbers: Vec<f64> = at.split(' ').map(|number| number.parse().unwrap()).collect();
        numbers.try_into().unwrap()
    });
    let centres = centres.collect();
    (lines, centres)
}

#[test]
fn boxes_settle_on_what_is_below_however_they_were_held() {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut example("pyramid"), "pyramid");
    let heights = |centres: Vec<[f64; 3]>| centres.iter().map(|at| at[1]).collect::<Vec<_>>();
    let pyramid = [vec![0.5; 16], vec![1.5; 9], vec![2.5; 4], vec![3.5]].concat();
    assert_eq!(heights(settle(&window).1), pyramid);

    let carry_the_top_box_aside = || {
        window.drag(&[SUMMIT, [500, 185], [720, 185]]);
        window.release();
        let (lines, centres) = settle(&window);
        assert!(lines.contains(&"took box 29".into()), "{lines:#?}");
        assert!(matches!(centres[..], [[x, 0.5, _]] if x > 2.5), "{lines:#?}");
        lines.contains(&"let go at a tilt of 0 degrees".into())
    };
    assert!(!carry_the_top_box_aside(), "a box held by its side must swing");

    window.key("m");
    window.key("r");
    assert_eq!(heights(settle(&window).1), pyramid);
    assert!(carry_the_top_box_aside(), "a box with its orientation fixed must stay upright");
}
