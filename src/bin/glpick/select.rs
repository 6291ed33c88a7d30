//! `glpick select`: the hit records at a point.

use std::path::PathBuf;
use std::process::ExitCode;

use glpick::{Engine, Error, Headless, Hits, IdPicker, Pass, Region, Selector, View, WindowPoint};
use serde_json::{Value, json};

use crate::camera::Camera;
use crate::output::{Format, hit_table};
use crate::subject::Subject;
use crate::{Result, numbers};

#[derive(clap::Args)]
pub struct Options {
    /// An OBJ, STL, PLY, glTF or GLB file
    model: PathBuf,

    /// The point, in pixels from the window's top left
    #[arg(long, value_name = "X,Y", value_parser = numbers::point, allow_hyphen_values = true)]
    at: WindowPoint,

    /// The size of the region around it, in pixels
    #[arg(long, value_name = "W,H", default_value = "1,1", value_parser = numbers::size, allow_hyphen_values = true)]
    size: [f64; 2],

    /// Only what can be seen, from the ID picker, which needs OpenGL
    #[arg(long, conflicts_with = "engine")]
    visible: bool,

    /// gpu, cpu or auto, which follows GLPICK_ENGINE
    #[arg(long, value_name = "ENGINE", default_value = "auto")]
    engine: Engine,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    camera: Camera,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let subject = Subject::load(&options.model, None)?;
    let (picker, hits) = pick(options, &subject, &options.camera.view(&subject)?)?;
    options.format.print(|| json(&subject, &picker, &hits), || lines(&subject, &hits))?;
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
            record["face"] = json!(seen.face.and_then(|face| part.file_face(face)));
            record["point"] = json!(seen.point.map(|point| point.to_array()));
        }
        records.push(record);
    }
    Ok(json!({ "picker": picker, "hits": records }))
}

/// The records as a table.
pub fn lines(subject: &Subject, hits: &Hits) -> Result<Vec<String>> {
    let rows = hits.iter().map(|hit| {
        let [min, max] = [hit.min_depth, hit.max_depth].map(|depth| depth.word().to_string());
        Ok(vec![format!("{:?}", hit.names), min, max, subject.part(hit.names)?.name().to_owned()])
    });
    Ok(hit_table(&["names", "min_depth", "max_depth", "part"], rows.collect::<Result<_>>()?))
}

/// The hits, and the name of what found them. OpenGL is opened only if it is needed.
fn pick(options: &Options, subject: &Subject, view: &View) -> Result<(String, Hits)> {
    let region = Region::sized(options.at, options.size[0], options.size[1]);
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
