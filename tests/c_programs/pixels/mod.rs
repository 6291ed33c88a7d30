//! Bitmaps, pixel rectangles and X fonts, against the driver's pictures and the specification.
//!
//! Mesa 22 departs from the specification in shifted indices, `GL_MAP_COLOR` and swapped bytes in
//! padded rows. There glpick follows the specification, which `rules.c` checks.

use std::path::Path;
use std::process::Command;

use crate::installed::{Build, run};
use crate::pictures::{CLOSE, EXACT, pictures};
use crate::xvfb::Xvfb;

#[test]
fn pictures_of_pixels_match_the_drivers() {
    let plain = Build::plain("pixels/scenes.c").args(["-lEGL", "-lGL"]).finish("pixels-driver");
    let ported = Build::ported("pixels/scenes.c").args(["-lEGL"]).finish("pixels-ported");
    let expected = pictures(&plain, "compatibility", "pixels-driver");
    for (context, tolerance) in [("core", CLOSE), ("es", CLOSE), ("compatibility", EXACT)] {
        let ours = pictures(&ported, context, &format!("pixels-{context}"));
        for (scene, expected) in &expected {
            assert_eq!(tolerance.breach(expected, &ours[scene]), None, "{scene} on {context}");
        }
    }
}

#[test]
fn pixels_follow_the_specification_or_are_reported() {
    let program = Build::ported("pixels/rules.c").args(["-lEGL", "-lm"]).finish("pixels-rules");
    for context in ["core", "es"] {
        run(Command::new(&program).arg(context));
    }
}

#[test]
fn text_in_an_x_font_is_exactly_the_drivers() {
    let (xvfb, libraries) = (Xvfb::start(), ["-lGL", "-lX11"]);
    let draw = |program: &Path, context: &str| run(xvfb.attach(Command::new(program).arg(context)));
    let plain = Build::plain("pixels/x_font.c").args(libraries).finish("x-font-driver");
    let ported = Build::ported("pixels/x_font.c").args(libraries).finish("x-font-ported");
    let expected = draw(&plain, "compatibility");
    assert!(expected.matches('#').count() > 400, "{expected}");
    for context in ["core", "es", "compatibility"] {
        let ours = draw(&ported, context);
        assert!(ours == expected, "on {context}:\n{ours}\nbut the driver draws:\n{expected}");
    }
}
