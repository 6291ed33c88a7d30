//! glpick, through its public API.

use std::time::Duration;

use glpick::Mesh;
use glpick::glam::Vec3;
use glpick::ray::{Object, Ray, Scene, Shape};

use crate::parts::Assembly;
use crate::race::{Contender, Distances, Shot, time};

pub struct Glpick(pub Scene);

impl Contender for Glpick {
    const NAME: &str = "glpick";

    fn build(assembly: &Assembly) -> Self {
        let mut scene = Scene::new();
        for part in &assembly.parts {
            let mesh = Mesh::new(assembly.geometry(part).unwrap());
            scene.add(Object::mesh(&mesh).placed(part.model)).unwrap();
        }
        scene.prepare();
        Self(scene)
    }

    fn cast(&self, shot: &Shot) -> Option<f32> {
        self.0.query().nearest(&ray(shot)).map(|hit| hit.parameter() as f32)
    }
}

fn ray(&[origin, direction]: &Shot) -> Ray {
    Ray::new(Vec3::from_array(origin), Vec3::from_array(direction)).unwrap()
}

impl Glpick {
    /// Casts the rays as one batch, on all cores.
    pub fn cast_all(&self, shots: &[Shot]) -> (Duration, Distances) {
        let rays: Vec<Ray> = shots.iter().map(ray).collect();
        let (taken, hits) = time(|| self.0.query().nearest_of_each(&rays));
        (taken, hits.iter().map(|hit| hit.map(|hit| hit.parameter() as f32)).collect())
    }

    /// Moves the vertices of the first object.
    pub fn refit(&mut self, vertices: &[[f32; 3]]) {
        let (handle, object) = self.0.iter().next().unwrap();
        let Shape::Mesh(mesh) = object.shape() else { unreachable!("every part is a mesh") };
        let moved = mesh.with_vertices(vertices).unwrap();
        self.0.set_mesh(handle, &moved).unwrap();
        self.0.prepare();
    }
}
