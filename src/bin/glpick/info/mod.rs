//! `glpick info`: what a model holds, or else what runs on this machine.

mod driver;

use std::path::PathBuf;
use std::process::ExitCode;

use glpick::Mode;
use glpick::model::Part;
use glpick::ray::Bounds;
use serde_json::{Value, json};

use crate::Result;
use crate::output::{Format, table};
use crate::subject::Subject;

#[derive(clap::Args)]
pub struct Options {
    /// An OBJ, STL, PLY, glTF or GLB file
    model: Option<PathBuf>,

    #[command(flatten)]
    format: Format,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let Some(path) = &options.model else { return driver::run(options.format) };
    // With no pick radius, an object's bounds are those of its vertices.
    let subject = Subject::load(path, Some(0.0))?;
    options.format.print(|| Ok(json(&subject)), || Ok(lines(&subject)))?;
    Ok(ExitCode::SUCCESS)
}

const COUNTS: [&str; 5] = ["vertices", "faces", "triangles", "segments", "points"];

/// A part's figures under [`COUNTS`].
fn counts(part: &Part) -> [usize; 5] {
    let (mesh, primitives) = (part.polygons(), part.mesh().face_count());
    let of = |mode: Mode, count: usize| if mesh.mode() == mode { count } else { 0 };
    let (faces, triangles) =
        (of(Mode::Triangles, mesh.face_count()), of(Mode::Triangles, primitives));
    [
        mesh.vertex_count(),
        faces,
        triangles,
        of(Mode::Lines, primitives),
        of(Mode::Points, primitives),
    ]
}

fn totals(subject: &Subject) -> [usize; 5] {
    let add =
        |sums: [usize; 5], counts: [usize; 5]| std::array::from_fn(|at| sums[at] + counts[at]);
    subject.model.parts().iter().map(counts).fold([0; 5], add)
}

fn json(subject: &Subject) -> Value {
    let describe = |mut about: Value, counts: [usize; 5], Bounds { min, max }: Bounds| {
        COUNTS.into_iter().zip(counts).for_each(|(key, count)| about[key] = json!(count));
        about["bounds"] = json!({ "min": min.to_array(), "max": max.to_array() });
        about
    };
    let parts =
        subject.model.parts().iter().zip(subject.scene.iter()).map(|(part, (_, object))| {
            describe(
                json!({ "part": part.name(), "names": object.names() }),
                counts(part),
                object.bounds(),
            )
        });
    let whole = json!({ "parts": parts.collect::<Value>(), "warnings": subject.model.warnings() });
    describe(whole, totals(subject), subject.scene.bounds())
}

fn lines(subject: &Subject) -> Vec<String> {
    let row = |names: String, counts: [usize; 5], Bounds { min, max }: Bounds, name: String| {
        let figures = counts.map(|count| count.to_string());
        let corners = [min, max].map(|corner| subject.short_point(corner));
        [names].into_iter().chain(figures).chain(corners).chain([name]).collect()
    };
    let parts =
        subject.model.parts().iter().zip(subject.scene.iter()).map(|(part, (_, object))| {
            row(
                format!("{:?}", object.names()),
                counts(part),
                object.bounds(),
                part.name().to_owned(),
            )
        });
    let all = format!("{} in all", subject.scene.len());
    let whole = row("all".to_owned(), totals(subject), subject.scene.bounds(), all);
    table(&[&["names"][..], &COUNTS, &["min", "max", "part"]].concat(), parts.chain([whole]))
}
