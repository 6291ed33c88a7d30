//! A chain of joints that bends the tube.

use glpick::glam::{DMat4, DVec3};
use glpick::{Mesh, Result, Skin};

use crate::surface::Surface;

const JOINTS: usize = 5;

pub struct Spine {
    /// The distance from one joint to the next.
    bone: f64,
    rest: Vec<DVec3>,
    joints: Vec<[u32; 4]>,
    weights: Vec<[f32; 4]>,
    skin: Skin,
}

impl Spine {
    /// Shares each vertex between the joints below and above it.
    pub fn new(tube: &Surface, height: f64) -> Result<Self> {
        let bone = height / (JOINTS - 1) as f64;
        let shares = tube.points.iter().map(|point| {
            let below = ((point.y / bone) as u32).min(JOINTS as u32 - 2);
            let above = (point.y / bone - f64::from(below)) as f32;
            ([below, below + 1, 0, 0], [1.0 - above, above, 0.0, 0.0])
        });
        let (joints, weights): (Vec<_>, Vec<_>) = shares.unzip();
        let skin = Skin::new(&tube.mesh()?, &joints, &weights)?;
        Ok(Self { bone, rest: tube.points.clone(), joints, weights, skin })
    }

    /// Turns each joint but the lowest by `angle`. Gives the mesh to pick and the points to draw.
    pub fn bend(&self, angle: f64) -> Result<(Mesh, Vec<DVec3>)> {
        let mut pose = [DMat4::IDENTITY; JOINTS];
        for joint in 1..JOINTS {
            let pivot = DMat4::from_translation(DVec3::Y * self.bone * (joint as f64 - 0.5));
            pose[joint] = pose[joint - 1] * pivot * DMat4::from_rotation_z(angle) * pivot.inverse();
        }
        let drawn = (0..self.rest.len()).map(|vertex| self.vertex_shader(&pose, vertex));
        Ok((self.skin.pose(&pose)?, drawn.collect()))
    }

    /// What a renderer does on the GPU, where no ray can see the result.
    fn vertex_shader(&self, pose: &[DMat4], vertex: usize) -> DVec3 {
        let moved = |joint: u32| pose[joint as usize].transform_point3(self.rest[vertex]);
        let shares = self.joints[vertex].into_iter().zip(self.weights[vertex]);
        shares.map(|(joint, weight)| moved(joint) * f64::from(weight)).sum()
    }
}
