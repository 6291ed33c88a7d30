//! The model that a command is about, as a scene.

use std::path::Path;

use glpick::glam::DVec3;
use glpick::model::{Model, Part};
use glpick::ray::{Object, Scene};

use crate::Result;
use crate::progress::Progress;

/// The pick radius as a share of the model's own: about a pixel, when it is framed.
const PICK_RADIUS: f64 = 0.004;

/// A model, and a scene in which each part's name is its place in the file, counted from 0.
pub struct Subject {
    model: Model,
    pub scene: Scene,
    /// The middle of a sphere around it all.
    pub centre: DVec3,
    /// That sphere's radius, which is never zero.
    pub radius: f64,
}

impl Subject {
    /// `pick_radius` is how near a ray must pass to a line or a point.
    pub fn load(path: &Path, pick_radius: Option<f64>) -> Result<Self> {
        let _progress = Progress::start("reading the model");
        let model = Model::load(path)?;
        let objects = (0..)
            .zip(model.parts())
            .map(|(name, part)| Object::mesh(part.mesh()).named([name]).placed(part.placement()));
        let objects: Vec<Object> = objects.collect();
        let (min, max) = (objects.iter().map(Object::bounds))
            .fold((DVec3::INFINITY, DVec3::NEG_INFINITY), |(min, max), bounds| {
                (min.min(bounds.min), max.max(bounds.max))
            });
        let centre = Some(min.midpoint(max)).filter(|at| at.is_finite()).unwrap_or_default();
        let radius = Some(min.distance(max) / 2.0).filter(|it| it.is_normal()).unwrap_or(1.0);
        let mut scene = Scene::new();
        for object in objects {
            scene.add(object.with_pick_radius(pick_radius.unwrap_or(radius * PICK_RADIUS)))?;
        }
        Ok(Self { model, scene, centre, radius })
    }

    /// The part that a hit with these names is on.
    pub fn part(&self, names: &[u32]) -> Result<&Part> {
        let part = names.first().and_then(|&name| self.model.parts().get(name as usize));
        Ok(part.ok_or_else(|| format!("a picker gave the names {names:?}, which no part has"))?)
    }
}
