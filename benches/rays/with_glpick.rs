//! glpick, through its public API.

use glpick::Mesh;
use glpick::glam::Vec3;
use glpick::ray::{Object, Ray, Scene, Shape};

use crate::parts::Assembly;
use crate::{Contender, Shot};

pub struct Glpick(Scene);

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
        let [origin, direction] = shot.map(Vec3::from_array);
        let ray = Ray::new(origin, direction).unwrap();
        self.0.query().nearest(&ray).map(|hit| hit.parameter() as f32)
    }
}

impl Glpick {
    /// Moves the vertices of the first object.
    pub fn refit(&mut self, vertices: &[[f32; 3]]) {
        let (handle, object) = self.0.iter().next().unwrap();
        let Shape::Mesh(mesh) = object.shape() else { unreachable!("every part is a mesh") };
        let moved = mesh.with_vertices(vertices).unwrap();
        self.0.set_mesh(handle, &moved).unwrap();
        self.0.prepare();
    }
}
