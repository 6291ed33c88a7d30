//! `glpick select --elements`: the faces, edges or vertices in a region.

use std::collections::HashMap;

use glpick::model::Part;
use glpick::ray::{Element, Elements, Selected};
use glpick::{Depth, Engine, Region, Selector, View};
use serde_json::{Value, json};

use crate::Result;
use crate::output::{Format, hit_table};
use crate::subject::{Subject, in_file};

/// The text lists this many elements of a part, and counts the rest.
const LISTED: usize = 12;

#[derive(clap::ValueEnum, Clone, Copy)]
pub enum Kind {
    Faces,
    Edges,
    Vertices,
}

impl From<Kind> for Element {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Faces => Self::Face,
            Kind::Edges => Self::Edge,
            Kind::Vertices => Self::Vertex,
        }
    }
}

/// What was found of one part.
struct Found<'a> {
    part: &'a Part,
    names: &'a [u32],
    elements: Vec<Value>,
}

/// `region` is for all that touches it, and `wanted` says the rest.
pub fn print(
    subject: &Subject,
    (view, region): (&View, Region),
    (kind, wanted): (Element, Elements),
    format: Format,
) -> Result<()> {
    let mut found: Vec<Found<'_>> = Vec::new();
    for Selected { handle, numbers, .. } in
        subject.scene.query().elements(view, region.clone(), wanted)?
    {
        let (part, names) = (subject.part_of(handle)?, subject.scene.get(handle)?.names());
        let elements = numbers.into_iter().map(|number| in_file(part, kind, number));
        let mut elements: Vec<Value> = elements.collect::<Result<_>>()?;
        // The segments of a chain are one line in the file.
        elements.dedup();
        found.push(Found { part, names, elements });
    }
    format.print(|| json(subject, view, region, &found), || Ok(lines(&found)))
}

/// A hit has the depths of all of its part that lies in the region, as it does without elements.
fn json(subject: &Subject, view: &View, region: Region, found: &[Found<'_>]) -> Result<Value> {
    let mut selector = Selector::new(None, Engine::Cpu)?;
    let mut pass = selector.begin(view, region)?;
    subject.scene.draw(&mut pass)?;
    let records = pass.finish()?;
    let depths: HashMap<&[u32], [Depth; 2]> =
        records.iter().map(|hit| (hit.names, [hit.min_depth, hit.max_depth])).collect();
    let hits = found.iter().map(|Found { part, names, elements }| {
        let [min, max] = [0, 1].map(|end| depths.get(names).map(|both| both[end].word()));
        json!({ "part": part.name(), "names": names, "min_depth": min, "max_depth": max, "elements": elements })
    });
    Ok(json!({ "picker": "cpu", "hits": hits.collect::<Value>() }))
}

fn lines(found: &[Found<'_>]) -> Vec<String> {
    let rows = found.iter().map(|Found { part, names, elements }| {
        let mut listed: Vec<String> = elements.iter().take(LISTED).map(Value::to_string).collect();
        listed.extend((elements.len() > LISTED).then(|| "…".to_owned()));
        vec![
            format!("{names:?}"),
            elements.len().to_string(),
            listed.join(" "),
            part.name().to_owned(),
        ]
    });
    hit_table(&["names", "count", "elements", "part"], rows.collect())
}
