//! The robot arm, drawn and picked by the driver, through glpick from C, and in Rust.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::example::{ONLY_ES, Picture, example};
use crate::installed::{Build, run};
use crate::ports::{COMPATIBILITY, CORE, DRIVER, answers, c_example};
use crate::xvfb::Xvfb;

const SIDE: usize = 400;

/// A pixel is wrong if a channel is further than this from the driver's, out of 255.
const SHADE_TOLERANCE: u8 = 3;

/// How many may be wrong: rounding may move a few across an edge. The arm covers about 18,800.
const WRONG_PIXELS: usize = 40;

/// The shoulder, the upper arm, the elbow, the forearm, the hand, and the background.
const POINTS: [[u32; 2]; 6] =
    [[184, 305], [155, 215], [122, 135], [180, 100], [295, 72], [330, 300]];

/// RGBA pixels, the bottom row first.
fn picture(program: &Path, kind: &str, light_off: Option<&str>) -> Vec<[u8; 4]> {
    let file = program.with_extension("rgba");
    run(Command::new(program).arg(kind).arg(&file).args(light_off));
    fs::read(file).unwrap().as_chunks().0.to_vec()
}

fn painter(build: fn(&str) -> Build, name: &str) -> PathBuf {
    build("arm_picture.c").args(["-lglut", "-lGLU", "-lGL", "-lEGL"]).finish(name)
}

fn differ(ours: &[u8], theirs: &[u8]) -> bool {
    (0..3).any(|channel| ours[channel].abs_diff(theirs[channel]) > SHADE_TOLERANCE)
}

#[test]
fn the_picture_is_the_drivers_and_would_not_be_with_a_light_missing() {
    let drivers = picture(&painter(Build::plain, "arm_driver"), "compatibility", None);
    let ported = painter(Build::ported, "arm_ported");
    assert!(picture(&ported, "compatibility", None) == drivers);

    for kind in ["core", "es"] {
        let [lit, without_first, without_second] = [None, Some("0"), Some("1")].map(|light_off| {
            let ours = picture(&ported, kind, light_off);
            ours.iter().zip(&drivers).filter(|(ours, theirs)| differ(*ours, *theirs)).count()
        });
        println!("{kind}: {lit} wrong; with a light off, {without_first} and {without_second}");
        assert!(lit <= WRONG_PIXELS, "{kind}: {lit} pixels are wrong");
        assert!(without_first.min(without_second) > 10 * WRONG_PIXELS, "{kind}");
    }
}

/// Clicks over the arm, bends the forearm, and clicks where the hand was and where it has gone.
fn session(mut program: Command) -> Vec<String> {
    let xvfb = Xvfb::start();
    let window = xvfb.launch(&mut program, "robot arm");
    let is_steel = |[red, _, blue]: [u8; 3]| blue > 100 && blue > red;
    window.wait_for_pixel(180, 100, is_steel);
    let mut lines = answers(&window, &POINTS, "chosen");

    lines.extend(answers(&window, &[[180, 100]], "chosen"));
    window.wait_for_pixel(180, 100, |[red, _, blue]| red > 100 && red > blue);
    window.key("minus");
    window.wait_for_pixel(295, 72, |colour| !is_steel(colour));
    lines.extend(answers(&window, &[[295, 72], [255, 90]], "chosen"));
    lines
}

#[test]
fn the_records_are_the_drivers_in_c_and_the_same_in_rust() {
    let drivers = session(c_example("robot_arm", DRIVER));
    let ours = session(c_example("robot_arm", CORE));
    assert_eq!(session(c_example("robot_arm", COMPATIBILITY)), ours);
    assert_eq!(session(example("legacy_port")), ours);

    let chosen = ours.iter().filter_map(|line| line.strip_prefix("chosen "));
    assert_eq!(chosen.collect::<String>(), "112230203");
    assert!(ours.iter().any(|line| line.ends_with("names 2 12")), "{ours:#?}");
    assert_eq!(ours.len(), drivers.len(), "{ours:#?} {drivers:#?}");
    for (ours, theirs) in ours.iter().zip(&drivers) {
        let [(our_depths, our_names), (depths, names)] = [ours, theirs].map(|line| {
            let (depths, names) = line.split_once(" names").unwrap_or(("", line));
            (depths.split(' ').filter_map(|word| word.parse::<u32>().ok()), names)
        });
        assert_eq!(our_names, names);
        // The driver works in single precision: this is one part in a million of the range.
        assert!(our_depths.zip(depths).all(|(a, b)| a.abs_diff(b) < 1 << 12), "{ours}, {theirs}");
    }
}

#[test]
fn the_rust_ports_screenshot_is_lit_as_the_driver_lights_the_original() {
    let drivers = picture(&painter(Build::plain, "arm_original"), "compatibility", None);
    for limits in [&[][..], &ONLY_ES] {
        let mut program = example("legacy_port");
        let ours = Picture::take(program.envs(limits.iter().copied()), "legacy_port.png");
        // Away from edges, which the screenshot smooths.
        for [x, y] in POINTS {
            let theirs = drivers[(SIDE - 1 - y as usize) * SIDE + x as usize];
            assert!(!differ(&ours.pixel(x, y), &theirs), "{limits:?} at {x},{y}");
        }
    }
}
