//! `glpick closest`: the point of a model that is closest to another.

use std::path::PathBuf;
use std::process::ExitCode;

use glpick::glam::DVec3;
use glpick::ray::Closest;
use serde_json::{Value, json};

use crate::output::{Format, hit_table};
use crate::subject::Subject;
use crate::{Result, numbers};

#[derive(clap::Args)]
pub struct Options {
    /// An OBJ, STL, PLY, glTF or GLB file
    model: PathBuf,

    /// The point, in the file's own units
    #[arg(long, value_name = "X,Y,Z", value_parser = numbers::vector, allow_hyphen_values = true)]
    point: DVec3,

    /// Look no farther than this
    #[arg(long, value_name = "DISTANCE", value_parser = numbers::length, allow_hyphen_values = true)]
    within: Option<f64>,

    #[command(flatten)]
    format: Format,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let subject = Subject::load(&options.model, None)?;
    let query = subject.scene.query().within(options.within.unwrap_or(f64::INFINITY))?;
    let closest = query.closest(options.point)?;
    options.format.print(|| json(&subject, closest), || lines(&subject, closest))?;
    Ok(ExitCode::SUCCESS)
}

fn json(subject: &Subject, closest: Option<Closest>) -> Result<Value> {
    let hits = closest.iter().map(|closest| {
        let part = subject.part_of(closest.handle)?;
        Ok(json!({
            "part": part.name(),
            "names": subject.scene.get(closest.handle)?.names(),
            "distance": closest.distance,
            "point": closest.point.to_array(),
            "face": closest.face.and_then(|face| part.file_polygon(face)),
        }))
    });
    Ok(json!({ "hits": hits.collect::<Result<Value>>()? }))
}

fn lines(subject: &Subject, closest: Option<Closest>) -> Result<Vec<String>> {
    let rows = closest.iter().map(|closest| {
        let part = subject.part_of(closest.handle)?;
        let face = closest.face.and_then(|face| part.file_polygon(face));
        Ok(vec![
            subject.short(closest.distance),
            face.map_or("-".to_owned(), |face| face.to_string()),
            subject.short_point(closest.point),
            part.name().to_owned(),
        ])
    });
    Ok(hit_table(&["distance", "face", "point", "part"], rows.collect::<Result<_>>()?))
}
