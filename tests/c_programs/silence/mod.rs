//! A walk through the table of entry points: what changes the picture is drawn or reported.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use crate::installed::{Build, run, scratch};

/// The topics of `glpick.h` whose calls set state or change pixels. The others give geometry, names
/// and objects, or ask questions.
const TOPICS: [&str; 6] =
    ["Matrices", "Vertex attributes", "Lighting", "Textures", "Pixel rectangles", "Rasterization"];

/// `walk.c` switches every capability itself, and the rest of these need a window or end the context's
/// ability to be read.
const LEFT_OUT: [&str; 4] = ["glEnable", "glDisable", "glReadBuffer", "glXUseXFont"];

/// The expression that makes up an argument. A query has none.
fn argument(parameter: &str) -> Option<String> {
    let (kind, name) = parameter.split_at(parameter.rfind([' ', '*'])? + 1);
    let is_constant = !["red", "green", "blue", "alpha", "value", "mask"].contains(&name);
    Some(match kind.trim() {
        "unsigned" if is_constant => format!("any_enum({name:?})"),
        "float" | "double" => format!("any_number({name:?}, 0)"),
        "const float *" => "floats".into(),
        "const double *" => "doubles".into(),
        pointer if pointer.starts_with("const") => "(void *)integers".into(),
        pointer if pointer.ends_with('*') => return None,
        _ => format!("any_number({name:?}, 1)"),
    })
}

fn calls() -> Vec<String> {
    let header = include_str!("../../../include/glpick/glpick.h");
    let topics: Vec<_> = header
        .split("\n/* ")
        .filter(|it| TOPICS.iter().any(|title| it.starts_with(title)))
        .collect();
    assert_eq!(topics.len(), TOPICS.len());
    let call = |line: &str| {
        let (name, parameters) =
            line.split_once("GLPICK_CALL glpick_")?.1.strip_suffix(");")?.split_once('(')?;
        let parameters = parameters.split(", ").filter(|&it| it != "void");
        let arguments = parameters.map(argument).collect::<Option<Vec<_>>>()?.join(", ");
        (!LEFT_OUT.contains(&name)).then(|| format!("{name}, ({arguments})"))
    };
    let calls = topics.into_iter().flat_map(str::lines).filter_map(call);
    calls.enumerate().map(|(number, call)| format!("CALL({number}, {call})\n")).collect()
}

/// The constants of the system's `gl.h`, each value once.
fn constants() -> String {
    let header = fs::read_to_string("/usr/include/GL/gl.h").unwrap();
    let values = header.lines().filter(|line| line.starts_with("#define GL_"));
    let values =
        values.filter_map(|line| u16::from_str_radix(line.split_once("0x")?.1.trim(), 16).ok());
    values.collect::<BTreeSet<_>>().iter().map(|value| format!("{value},\n")).collect()
}

#[test]
fn on_core_and_es_each_call_and_capability_is_drawn_or_reported() {
    let folder = scratch("walk-calls");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("calls.h"), calls().concat()).unwrap();
    fs::write(folder.join("enums.h"), constants()).unwrap();
    let flags = [&format!("-I{}", folder.display()), "-lEGL", "-lm"];
    run(&mut Command::new(Build::ported("silence/walk.c").args(flags).finish("walk")));
}
