//! Linear-blend skinning on the CPU, so that a posed mesh is picked where it is seen.

use glam::{DMat4, DVec4};

use super::{Geometry, Mesh};
use crate::{Error, Matrix, Result};

/// A mesh in its rest pose, with up to four joints that influence each vertex, as in glTF.
#[derive(Clone, Debug)]
pub struct Skin {
    rest: Mesh,
    joints: Vec<[u32; 4]>,
    weights: Vec<[f32; 4]>,
    /// One more than the greatest joint that has a weight.
    joint_count: usize,
}

impl Skin {
    /// Takes four joint indices and four weights for each vertex of `rest`. A vertex's weights are
    /// divided by their sum, and a vertex whose weights are all zero stays in its rest position.
    pub fn new(
        rest: &Mesh,
        joints: &[[impl Into<u32> + Copy; 4]],
        weights: &[[f32; 4]],
    ) -> Result<Self> {
        rest.kept(joints.len(), "sets of joints")?;
        rest.kept(weights.len(), "sets of weights")?;
        Error::check_finite(
            "a weight",
            weights.as_flattened().iter().all(|weight| weight.is_finite()),
        )?;
        let joints: Vec<[u32; 4]> = joints.iter().map(|joints| joints.map(Into::into)).collect();
        let used = joints
            .as_flattened()
            .iter()
            .zip(weights.as_flattened())
            .filter(|&(_, &weight)| weight != 0.0);
        let joint_count = used.map(|(&joint, _)| joint as usize + 1).max().unwrap_or(0);
        if Geometry::from(rest).extent.bounds.is_finite() {
            rest.tree(); // Every pose then gets a refitted copy.
        }
        Ok(Self { rest: rest.clone(), joints, weights: weights.to_vec(), joint_count })
    }

    /// The mesh in a pose. Each entry of `joints` is that joint's transform times its inverse bind
    /// matrix.
    pub fn pose(&self, joints: &[impl Matrix]) -> Result<Mesh> {
        if joints.len() < self.joint_count {
            return Err(Error::TooFewJoints { given: joints.len(), needed: self.joint_count });
        }
        let matrices: Vec<DMat4> = joints.iter().map(Matrix::to_dmat4).collect();
        Error::check_finite("a joint's matrix", matrices.iter().all(DMat4::is_finite))?;
        self.rest.mapped(|vertex, rest| {
            let shares = self.joints[vertex]
                .into_iter()
                .zip(self.weights[vertex])
                .filter(|&(_, weight)| weight != 0.0);
            // The sum of the weights ends up in w, which divides them by it.
            let posed: DVec4 = shares
                .map(|(joint, weight)| matrices[joint as usize] * rest * f64::from(weight))
                .sum();
            if posed.w == 0.0 { rest } else { posed / posed.w }
        })
    }
}
