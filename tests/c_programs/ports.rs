//! The programs in `examples/c` beside their builds for the driver.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::installed::{built, run, scratch};
use crate::xvfb::{Window, Xvfb};

/// The suffix of a program's name, and its arguments.
pub type Variant = (&'static str, &'static [&'static str]);

pub const DRIVER: Variant = ("_driver", &[]);
pub const COMPATIBILITY: Variant = ("", &[]);
pub const CORE: Variant = ("", &["--core"]);

/// Runs a program that `make c-examples` has built.
pub fn c_example(name: &str, (suffix, arguments): Variant) -> Command {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = scratch("examples");
        run(Command::new("make")
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            // The library that has just been built is not built again.
            .args(["c-examples", "--assume-old=library", "CFLAGS=-Wall -Wextra -Werror"])
            .arg(format!("BUILT={}", built().display()))
            .arg(format!("C_EXAMPLES={}", folder.display())));
        folder
    });
    let mut command = Command::new(FOLDER.join(format!("{name}{suffix}")));
    command.args(arguments);
    command
}

/// Clicks each point, and gives what is printed up to a line that starts with `last`.
pub fn answers(window: &Window, points: &[[u32; 2]], last: &str) -> Vec<String> {
    let answer = |&[x, y]: &[u32; 2]| {
        window.click(x, y);
        window.read_until(|line| line.starts_with(last))
    };
    points.iter().flat_map(answer).collect()
}

#[test]
fn the_resized_cubes_show_and_give_the_drivers_names() {
    // At 800×600 the cubes span x = 336 to 416, 369 to 431, and 390 to 440.
    let names =
        [(350, " 7"), (380, " 7 14"), (403, " 7 14 21"), (423, " 14 21"), (435, " 21"), (600, "")];
    let points = names.map(|(x, _)| [x, 300]);
    let expected = names.map(|(x, names)| format!("names at {x},300:{names}"));

    for (variant, profile) in
        [(DRIVER, "Compatibility"), (COMPATIBILITY, "Compatibility"), (CORE, "Core")]
    {
        let xvfb = Xvfb::start();
        let window = xvfb.launch(&mut c_example("three_cubes", variant), "three cubes");
        window.wait_for_pixel(200, 200, |colour| colour == [255, 0, 0]);
        window.resize(800, 600);
        let wait_for_the_cubes = || {
            for (x, wanted) in [(350, [255, 0, 0]), (423, [0, 255, 0]), (435, [0, 0, 255])] {
                window.wait_for_pixel(x, 300, |colour| colour == wanted);
            }
        };
        wait_for_the_cubes();

        let mut lines = answers(&window, &points, "names");
        let rays: Vec<String> = lines.extract_if(.., |line| line.starts_with("  ray")).collect();
        assert_eq!(rays.len(), if variant == DRIVER { 0 } else { 9 }, "{rays:?}");
        // The first click is on the front of cube 7.
        let is_on_front =
            |ray: &String| ray.starts_with("  ray meets 7 at ") && ray.contains(" 0.500, ");
        assert!(rays.first().is_none_or(is_on_front), "{rays:?}");
        assert!(lines[0].contains(profile), "{variant:?} runs on {}", lines[0]);
        assert_eq!(lines[1..], expected, "{variant:?}");
        wait_for_the_cubes();
    }
}

#[test]
fn the_pickers_example_hovers_lassos_and_casts_and_is_clean_under_valgrind() {
    let output = run(Command::new("valgrind")
        .args(["--quiet", "--error-exitcode=1", "--leak-check=full"])
        .arg(c_example("pickers", COMPATIBILITY).get_program()));
    // The tiles span x = 150 to 350, 300 to 500, and 450 to 650.
    let rays = "ray: 14 at 0.75 0.5 -5\nray: 21 at 0.75 0.5 -6\n";
    assert_eq!(output, format!("hover: 14 7\nlasso: 14 21\n{rays}"));
}
