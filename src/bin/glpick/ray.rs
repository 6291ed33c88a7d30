//! `glpick ray`: what a ray meets.

use std::path::PathBuf;
use std::process::ExitCode;

use glpick::glam::DVec3;
use glpick::ray::{Ray, RayHit};
use glpick::{Recording, WindowPoint};
use serde_json::{Value, json};

use crate::camera::Camera;
use crate::output::{Format, hit_table};
use crate::subject::Subject;
use crate::{Result, numbers};

#[derive(clap::Args)]
pub struct Options {
    /// An OBJ, STL, PLY, glTF or GLB file
    model: PathBuf,

    /// Where the ray starts, in the file's own units
    #[arg(long, value_name = "X,Y,Z", value_parser = numbers::vector, allow_hyphen_values = true)]
    origin: Option<DVec3>,

    /// Where it points; the length does not matter
    #[arg(long, value_name = "X,Y,Z", value_parser = numbers::vector, allow_hyphen_values = true)]
    direction: Option<DVec3>,

    /// Cast from the cursor instead, in pixels from the window's top left [default: that of a captured pass]
    #[arg(long, value_name = "X,Y", value_parser = numbers::point, allow_hyphen_values = true)]
    at: Option<WindowPoint>,

    /// How near it must pass to a line or a point [default: 1/500 of the model's diagonal]
    #[arg(long, value_name = "DISTANCE", value_parser = numbers::length, allow_hyphen_values = true)]
    pick_radius: Option<f64>,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    camera: Camera,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let subject = Subject::load(&options.model, options.pick_radius)?;
    let captured = options.camera.recording(&subject).map(Recording::cursor);
    let ray = match (options.origin, options.direction, options.at) {
        (Some(origin), Some(direction), None) => {
            // Scaled, so that a direction of any length neither overflows nor vanishes.
            let longest = direction.abs().max_element().max(f64::MIN_POSITIVE);
            Ray::new(origin, (direction / longest).normalize_or_zero())?
        }
        (None, None, Some(cursor)) => options.camera.view(&subject)?.ray(cursor)?,
        (None, None, None) if captured.is_some() => {
            options.camera.view(&subject)?.ray(captured.unwrap_or_default())?
        }
        _ => return Err("give both --origin and --direction, or else --at".into()),
    };
    let hits = subject.scene.query().without_preparing().all(&ray);
    options.format.print(|| json(&subject, &ray, &hits), || lines(&subject, &hits))?;
    Ok(ExitCode::SUCCESS)
}

fn json(subject: &Subject, ray: &Ray, hits: &[RayHit<'_>]) -> Result<Value> {
    let hits = hits.iter().map(|hit| {
        let part = subject.part_of(hit.handle())?;
        Ok(json!({
            "part": part.name(),
            "names": hit.names(),
            "distance": hit.distance(),
            "face": hit.face().and_then(|face| part.file_polygon(face)),
            "point": hit.point().to_array(),
            "normal": hit.normal().to_array(),
            "front": hit.is_front(),
        }))
    });
    let (origin, direction) = (ray.origin().to_array(), ray.direction().to_array());
    let mut answer = json!({ "picker": "ray", "origin": origin, "direction": direction });
    answer["hits"] = hits.collect::<Result<Value>>()?;
    Ok(answer)
}

/// The hits as a table.
pub fn lines(subject: &Subject, hits: &[RayHit<'_>]) -> Result<Vec<String>> {
    let rows = hits.iter().map(|hit| {
        let part = subject.part_of(hit.handle())?;
        let face = hit.face().and_then(|face| part.file_polygon(face));
        Ok(vec![
            subject.short(hit.distance()),
            face.map_or("-".to_owned(), |face| face.to_string()),
            if hit.is_front() { "front" } else { "back" }.to_owned(),
            subject.short_point(hit.point()),
            part.name().to_owned(),
        ])
    });
    Ok(hit_table(&["distance", "face", "side", "point", "part"], rows.collect::<Result<_>>()?))
}
