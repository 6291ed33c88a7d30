//! The three-cube demo.

mod command_line;
mod fallbacks;
mod window;

use std::process::Command;

use crate::example::ONLY_ES;

/// Each engine, and how many depth words it may be off by.
const ENGINES: [(&str, u32); 2] = [("cpu", 16), ("gpu", 1024)];

/// The name, min depth and max depth of each record at the middle of the window.
const CENTRE: [[u32; 3]; 3] =
    [[7, 4294901648, 4294910458], [14, 4294917195, 4294922514], [21, 4294926820, 4294930377]];

/// Points of a 400×400 window, and the cubes under each.
const CLICKS: [([u32; 2], &[u32]); 5] = [
    ([200, 200], &[7, 14, 21]),
    ([170, 200], &[7]),
    ([215, 200], &[14, 21]),
    ([223, 200], &[21]),
    ([10, 10], &[]),
];

fn demo(arguments: &[&str]) -> Command {
    let mut command = crate::example::example("three_cubes");
    command.args(arguments);
    command
}

/// The name, min depth and max depth of each selection record in the printed tables.
fn printed_records<'a>(lines: impl IntoIterator<Item = &'a str>) -> Vec<[u32; 3]> {
    let rows = lines.into_iter().filter_map(|line| line.strip_prefix("  ["));
    rows.map(|row| {
        let mut numbers = row.split([']', ' ']).filter(|word| !word.is_empty());
        [(); 3].map(|()| numbers.next().unwrap().parse().unwrap())
    })
    .collect()
}

fn names(records: &[[u32; 3]]) -> Vec<u32> {
    records.iter().map(|record| record[0]).collect()
}

#[track_caller]
fn assert_centre_records(records: &[[u32; 3]], margin: u32) {
    assert_eq!(names(records), names(&CENTRE));
    for (found, expected) in records.as_flattened().iter().zip(CENTRE.as_flattened()) {
        assert!(found.abs_diff(*expected) <= margin, "{found} is not {expected} ± {margin}");
    }
}

/// Whether red (0), green (1) or blue (2) clearly leads in a colour.
fn is_mostly(channel: usize, colour: [u8; 3]) -> bool {
    (0..3).all(|other| other == channel || colour[channel].saturating_sub(colour[other]) > 50)
}

fn is_brighter(colour: [u8; 3], than: [u8; 3]) -> bool {
    colour.iter().zip(than).all(|(new, old)| new.saturating_sub(old) > 20)
}
