//! The model that a command is about, as a scene.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

use glpick::Recording;
use glpick::glam::DVec3;
use glpick::model::{Model, Part};
use glpick::ray::{Bounds, Element, Handle, Object, Scene};
use serde_json::{Value, json};

use crate::Result;
use crate::output::harmless;
use crate::progress::Progress;

/// The pick radius as a share of the model's own: about a pixel, when it is framed.
const PICK_RADIUS: f64 = 0.004;

/// A model, and a scene in which each part's name is its place in the file, counted from 0. The parts
/// of a captured pass have the names that they were drawn under.
pub struct Subject {
    pub model: Model,
    pub scene: Scene,
    /// Each part's object, in rising order.
    handles: Vec<Handle>,
    /// For a captured pass, the place of the first part under each name stack.
    captured: HashMap<Vec<u32>, u32>,
    /// The middle of a sphere around it all.
    pub centre: DVec3,
    /// That sphere's radius, which is never zero.
    pub radius: f64,
}

impl Subject {
    /// `pick_radius` is how near a ray must pass to a line or a point.
    pub fn load(path: &Path, pick_radius: Option<f64>) -> Result<Self> {
        let progress = Progress::start("reading the model");
        let model = Model::load(path)?;
        drop(progress);
        for warning in model.warnings() {
            let _ = writeln!(
                io::stderr(),
                "warning: {}",
                harmless(&format!("{}: {warning}", path.display()))
            );
        }
        let objects: Vec<Object> = model.objects().collect();
        let Bounds { min, max } =
            objects.iter().fold(Bounds::EMPTY, |all, it| all.union(&it.bounds()));
        let centre = Some(min.midpoint(max)).filter(|at| at.is_finite()).unwrap_or_default();
        let radius = Some(min.distance(max) / 2.0).filter(|it| it.is_normal()).unwrap_or(1.0);
        let (mut scene, mut handles, mut captured) = (Scene::new(), Vec::new(), HashMap::new());
        for (place, object) in (0..).zip(objects) {
            if model.recording().is_some() {
                captured.entry(object.names().to_vec()).or_insert(place);
            }
            handles.push(
                scene.add(object.with_pick_radius(pick_radius.unwrap_or(radius * PICK_RADIUS)))?,
            );
        }
        Ok(Self { model, scene, handles, captured, centre, radius })
    }

    pub fn recording(&self) -> Option<&Recording> {
        self.model.recording()
    }

    /// Builds the hierarchies, for a command that picks many times.
    pub fn prepare(&self) {
        let _progress = Progress::start("preparing the model");
        self.scene.prepare();
    }

    /// The place of the first part that is drawn under these names.
    pub fn place(&self, names: &[u32]) -> Result<u32> {
        let place =
            if self.recording().is_some() { self.captured.get(names) } else { names.first() };
        let place = place.filter(|&&place| (place as usize) < self.handles.len());
        Ok(*place.ok_or_else(|| format!("a picker gave the names {names:?}, which no part has"))?)
    }

    /// The part that a record with these names is on.
    pub fn part(&self, names: &[u32]) -> Result<&Part> {
        Ok(&self.model.parts()[self.place(names)? as usize])
    }

    /// The part that an object of the scene is.
    pub fn part_of(&self, handle: Handle) -> Result<&Part> {
        let place = self.handles.binary_search(&handle).map_err(|_| glpick::Error::StaleHandle)?;
        Ok(&self.model.parts()[place])
    }

    /// A length or a coordinate to seven digits, which is all that most model files hold. One that is
    /// large beside the model gets more, so that it still tells the model's points apart.
    pub fn short(&self, number: f64) -> String {
        if number.abs() <= 16.0 * self.radius {
            return (number as f32 + 0.0).to_string();
        }
        let digits = 6.0 + (number.abs() / self.radius).log10();
        let rounded = format!("{number:.*e}", (digits as usize).min(14));
        rounded.parse().unwrap_or(number).to_string()
    }

    pub fn short_point(&self, point: DVec3) -> String {
        point.to_array().map(|coordinate| self.short(coordinate)).join(",")
    }
}

/// An element of a part's polygons in the file's own numbers. An edge is a pair of vertices.
pub fn in_file(part: &Part, kind: Element, number: u32) -> Result<Value> {
    Ok(match kind {
        Element::Face => json!(part.file_polygon(number)),
        Element::Edge => {
            json!(part.polygons().edge(number)?.map(|vertex| part.file_vertex(vertex)))
        }
        _ => json!(part.file_vertex(number)),
    })
}
