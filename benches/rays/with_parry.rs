//! parry3d: a `TriMesh` for each part, under a binned `Bvh` if there are several.

use parry3d::math::{Pose, Rotation, Vector};
use parry3d::partitioning::{Bvh, BvhBuildStrategy};
use parry3d::query::{Ray, RayCast};
use parry3d::shape::TriMesh;
use rayon::prelude::*;

use crate::parts::{Assembly, Part};
use crate::race::{Contender, Shot};

pub struct Parry {
    parts: Vec<(Pose, TriMesh)>,
    top: Bvh,
}

impl Contender for Parry {
    const NAME: &str = "parry";

    fn build(assembly: &Assembly) -> Self {
        let part = |part: &Part| {
            let (_, turn, shift) = part.model.as_mat4().to_scale_rotation_translation();
            let pose =
                Pose::from_parts(shift.to_array().into(), Rotation::from_array(turn.to_array()));
            let vertices = part.vertices.iter().copied().map(Vector::from_array).collect();
            (pose, TriMesh::new(vertices, assembly.indices.as_chunks().0.to_vec()).unwrap())
        };
        let parts: Vec<_> = assembly.parts.par_iter().map(part).collect();
        let bounds: Vec<_> = parts.iter().map(|(pose, mesh)| mesh.aabb(pose)).collect();
        Self { parts, top: Bvh::from_leaves(BvhBuildStrategy::Binned, &bounds) }
    }

    fn cast(&self, &[origin, direction]: &Shot) -> Option<f32> {
        let ray = Ray::new(origin.into(), direction.into());
        if let [(_, mesh)] = &self.parts[..] {
            return mesh.cast_local_ray(&ray, f32::MAX, false);
        }
        let nearest = self.top.cast_ray(&ray, f32::MAX, |index, limit| {
            let (pose, mesh) = &self.parts[index as usize];
            mesh.cast_ray(pose, &ray, limit, false)
        });
        nearest.map(|(_, distance)| distance)
    }
}

impl Parry {
    /// Moves the vertices of a lone part.
    pub fn refit(&mut self, vertices: &[[f32; 3]]) {
        self.parts[0].1.update_vertices(|old| {
            old.iter_mut().zip(vertices).for_each(|(old, &new)| *old = new.into());
        });
    }
}
