//! `glpick snap`: the vertex, edge or surface that the cursor snaps to.

use std::path::PathBuf;
use std::process::ExitCode;

use glpick::WindowPoint;
use glpick::ray::{Element, Snap, SnapTo, Snapping};
use serde_json::{Value, json};

use crate::camera::Camera;
use crate::output::{Format, hit_table};
use crate::subject::{Subject, in_file};
use crate::{Result, numbers};

#[derive(clap::Args)]
pub struct Options {
    /// An OBJ, STL, PLY, glTF or GLB file
    model: PathBuf,

    /// The cursor, in pixels from the window's top left
    #[arg(long, value_name = "X,Y", value_parser = numbers::point, allow_hyphen_values = true)]
    at: WindowPoint,

    /// How far from the cursor to look, in pixels
    #[arg(long, value_name = "R", default_value = "10", value_parser = numbers::length, allow_hyphen_values = true)]
    radius: f64,

    /// What to snap to; the first kind that has a point within the radius wins
    #[arg(
        long,
        value_name = "KIND,…",
        value_delimiter = ',',
        default_value = "vertices,edges,faces"
    )]
    to: Vec<Kind>,

    /// Snap also to what a surface covers
    #[arg(long)]
    through_surfaces: bool,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    camera: Camera,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Kind {
    Vertices,
    Edges,
    Midpoints,
    Faces,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let subject = Subject::load(&options.model, None)?;
    let snapping = Snapping::within(options.radius).to(options.to.iter().map(|kind| match kind {
        Kind::Vertices => SnapTo::Vertex,
        Kind::Edges => SnapTo::Edge,
        Kind::Midpoints => SnapTo::Midpoint,
        Kind::Faces => SnapTo::Face,
    }));
    let snapping = if options.through_surfaces { snapping.through_surfaces() } else { snapping };
    let snap =
        subject.scene.query().snap(&options.camera.view(&subject)?, options.at, &snapping)?;
    options.format.print(|| json(&subject, snap), || lines(&subject, snap))?;
    Ok(ExitCode::SUCCESS)
}

/// The name of a snap's kind, and the kind of element that it lies on with its name.
pub fn words(snap: &Snap) -> (&'static str, Element, &'static str) {
    match snap.kind {
        SnapTo::Vertex => ("vertex", Element::Vertex, "vertex"),
        SnapTo::Midpoint => ("midpoint", Element::Edge, "edge"),
        SnapTo::Edge => ("edge", Element::Edge, "edge"),
        _ => ("face", Element::Face, "face"),
    }
}

/// The element that a snap lies on, in the file's own numbers.
pub fn element(subject: &Subject, snap: &Snap) -> Result<Value> {
    let part = subject.part_of(snap.handle)?;
    snap.element.map_or(Ok(Value::Null), |number| in_file(part, words(snap).1, number))
}

fn json(subject: &Subject, snap: Option<Snap>) -> Result<Value> {
    let hits = snap.iter().map(|snap| {
        let (kind, _, key) = words(snap);
        Ok(json!({
            "part": subject.part_of(snap.handle)?.name(),
            "names": subject.scene.get(snap.handle)?.names(),
            "kind": kind,
            "point": snap.point.to_array(),
            "pixels": snap.pixels,
            key: element(subject, snap)?,
        }))
    });
    Ok(json!({ "hits": hits.collect::<Result<Value>>()? }))
}

fn lines(subject: &Subject, snap: Option<Snap>) -> Result<Vec<String>> {
    let rows = snap.iter().map(|snap| {
        Ok(vec![
            words(snap).0.to_owned(),
            element(subject, snap)?.to_string(),
            format!("{:.2}", snap.pixels),
            subject.short_point(snap.point),
            subject.part_of(snap.handle)?.name().to_owned(),
        ])
    });
    Ok(hit_table(&["kind", "element", "pixels", "point", "part"], rows.collect::<Result<_>>()?))
}
