//! What is under a moving cursor, among ten million triangles: ten instances of every part.

use glpick::glam::DMat4;
use glpick::ray::{Object, Scene};
use glpick::{GlPoint, Mesh};

use crate::parts::{Assembly, Pick};
use crate::random::Random;
use crate::timing::measure;

const INSTANCES: usize = 10;

/// Each pick has a camera and a cursor of its own, and is timed alone.
pub fn time(assembly: &Assembly) {
    let random = &mut Random::new(3);
    let mut scene = Scene::new();
    for part in &assembly.parts {
        let mesh = Mesh::new(assembly.geometry(part).unwrap());
        for _ in 0..INSTANCES {
            let model = DMat4::from_rotation_translation(random.rotation(), random.point(25.0));
            scene.add(Object::mesh(&mesh).placed(model)).unwrap();
        }
    }
    let hover = |pick: &Pick| {
        let cursor = GlPoint::new(pick.centre.x, pick.centre.y);
        let ray = pick.view().unwrap().ray(cursor).unwrap();
        scene.query().nearest(&ray).is_some()
    };
    let picks = Pick::series();
    // A pick builds the trees that it is the first to need.
    measure("hover-10m-unbuilt", &picks, hover);
    scene.prepare();
    let hits = measure("hover-10m", &picks, hover).answers;
    assert!(2 * hits.iter().filter(|&&hit| hit).count() > hits.len(), "most picks must hit");
}
