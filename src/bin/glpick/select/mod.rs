//! `glpick select`: the hit records, or the faces, edges or vertices, in a region.

mod elements;
mod region;

use std::path::PathBuf;
use std::process::ExitCode;

use glpick::ray::{Element, Elements};
use glpick::{Engine, Error, Headless, Hit, Hits, IdPicker, Pass, Region, Selector, View};
use serde_json::{Value, json};

use crate::Result;
use crate::camera::Camera;
use crate::output::{Format, hit_table};
use crate::subject::Subject;

#[derive(clap::Args)]
pub struct Options {
    /// An OBJ, STL, PLY, glTF or GLB file
    model: PathBuf,

    /// Select these of each part, and not whole parts
    #[arg(long, value_name = "KIND", conflicts_with = "engine")]
    elements: Option<elements::Kind>,

    /// Only the elements whose centres lie inside
    #[arg(long, requires = "elements", conflicts_with = "enclosed")]
    by_centres: bool,

    /// Only what can be seen; without --elements that takes the ID picker, which needs OpenGL
    #[arg(long, conflicts_with = "engine")]
    visible: bool,

    /// gpu, cpu or auto, which follows GLPICK_ENGINE
    #[arg(long, value_name = "ENGINE", default_value = "auto")]
    engine: Engine,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    region: region::Flags,

    #[command(flatten)]
    camera: Camera,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let subject = Subject::load(&options.model, None)?;
    let view = options.camera.view(&subject)?;
    let region = options.region.touching(options.camera.recording(&subject))?;
    if let Some(kind) = options.elements.map(Element::from) {
        let mut wanted = Elements::of(kind);
        wanted = if options.region.enclosed { wanted.enclosed() } else { wanted };
        wanted = if options.by_centres { wanted.by_centres() } else { wanted };
        wanted = if options.visible { wanted.visible() } else { wanted };
        elements::print(&subject, (&view, region), (kind, wanted), options.format)?;
    } else {
        let region = if options.region.enclosed { region.enclosed() } else { region };
        let (picker, hits) = pick(options, &subject, &view, region)?;
        options.format.print(|| json(&subject, &picker, &hits), || lines(&subject, hits.iter()))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn json(subject: &Subject, picker: &str, hits: &Hits) -> Result<Value> {
    let mut records: Vec<Value> = Vec::new();
    for hit in hits.iter() {
        let part = subject.part(hit.names)?;
        let mut record = json!({
            "part": part.name(),
            "names": hit.names,
            "min_depth": hit.min_depth.word(),
            "max_depth": hit.max_depth.word(),
        });
        if let Some(seen) = hit.visible {
            record["pixels"] = json!(seen.pixels);
            record["face"] = json!(seen.face.and_then(|face| part.file_polygon(face)));
            record["point"] = json!(seen.point.map(|point| point.to_array()));
        }
        records.push(record);
    }
    Ok(json!({ "picker": picker, "hits": records }))
}

/// The records as a table.
pub fn lines<'a>(subject: &Subject, hits: impl Iterator<Item = Hit<'a>>) -> Result<Vec<String>> {
    let rows = hits.map(|hit| {
        let [min, max] = [hit.min_depth, hit.max_depth].map(|depth| depth.word().to_string());
        Ok(vec![format!("{:?}", hit.names), min, max, subject.part(hit.names)?.name().to_owned()])
    });
    Ok(hit_table(&["names", "min_depth", "max_depth", "part"], rows.collect::<Result<_>>()?))
}

/// The hits, and the name of what found them. OpenGL is opened only if it is needed.
fn pick(
    options: &Options,
    subject: &Subject,
    view: &View,
    region: Region,
) -> Result<(String, Hits)> {
    let finish = |mut pass: Pass<'_>| subject.scene.draw(&mut pass).and_then(|()| pass.finish());
    let open =
        |user: &str| Headless::open_any().map_err(|why| format!("{user} needs OpenGL: {why}"));
    let context;
    if options.visible {
        context = open("--visible")?;
        let hits = finish(IdPicker::new(context.gl()).begin(view, region)?)?;
        return Ok(("id".to_owned(), hits));
    }
    let mut selector = match Selector::new(None, options.engine) {
        Err(Error::EngineNeedsGl) => {
            context = open("the gpu engine")?;
            Selector::new(Some(context.gl()), options.engine)?
        }
        Err(unknown @ Error::UnknownEngine(_)) => Err(format!("GLPICK_ENGINE: {unknown}"))?,
        outcome => outcome?,
    };
    Ok((selector.engine().to_string(), finish(selector.begin(view, region)?)?))
}
