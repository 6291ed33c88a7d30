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
    // At 800×600 the cubes span x = 308 to 423, 376 to 456, and 411 to 473.
    let names =
        [(340, " 1"), (390, " 1 2"), (417, " 1 2 3"), (440, " 2 3"), (465, " 3"), (600, "")];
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
            for (x, wanted) in [(340, [255, 0, 0]), (440, [0, 255, 0]), (465, [0, 0, 255])] {
                window.wait_for_pixel(x, 300, |colour| colour == wanted);
            }
        };
        wait_for_the_cubes();

        let lines = answers(&window, &points, "names");
        assert!(lines[0].contains(profile), "{variant:?} runs on {}", lines[0]);
        assert_eq!(lines[1..], expected, "{variant:?}");
        wait_for_the_cubes();
    }
}
