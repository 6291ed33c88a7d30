//! obvhs: a compressed wide tree for each part, with its triangles in the tree's order and their
//! edges worked out beforehand, under another such tree if there are several.

use std::time::Duration;

use glpick::glam::{Affine3A, Vec3A};
use obvhs::BvhBuildParams;
use obvhs::aabb::Aabb;
use obvhs::cwbvh::CwBvh;
use obvhs::cwbvh::builder::{build_cwbvh, build_cwbvh_from_tris};
use obvhs::ray::{Ray, RayHit};
use obvhs::rt_triangle::RtTriangle;
use obvhs::triangle::Triangle;
use rayon::prelude::*;

use crate::parts::{Assembly, Part};
use crate::race::{Contender, Shot};

const SETTINGS: BvhBuildParams = BvhBuildParams::medium_build();

pub struct Obvhs {
    parts: Vec<Instance>,
    top: CwBvh,
}

struct Instance {
    from_world: Affine3A,
    tree: CwBvh,
    triangles: Vec<RtTriangle>,
}

impl Contender for Obvhs {
    const NAME: &str = "obvhs";

    fn build(assembly: &Assembly) -> Self {
        let instance = |part| Instance::new(part, &assembly.indices);
        let (parts, bounds): (Vec<_>, Vec<_>) = assembly.parts.par_iter().map(instance).unzip();
        Self { parts, top: build_cwbvh(&bounds, SETTINGS, &mut Duration::default()) }
    }

    fn cast(&self, &[origin, direction]: &Shot) -> Option<f32> {
        let ray = Ray::new_inf(origin.into(), direction.into());
        let distance = match &self.parts[..] {
            [part] => part.cast(ray),
            parts => nearest(&self.top, ray, |ray, leaf| {
                let part = &parts[self.top.primitive_indices[leaf] as usize];
                let origin = part.from_world.transform_point3a(ray.origin);
                let direction = part.from_world.transform_vector3a(ray.direction);
                part.cast(Ray::new(origin, direction, 0.0, ray.tmax))
            }),
        };
        distance.is_finite().then_some(distance)
    }
}

impl Instance {
    /// With its bounds in the world.
    fn new(part: &Part, indices: &[u32]) -> (Self, Aabb) {
        let triangle = |corners: &[u32; 3]| {
            let [v0, v1, v2] = corners.map(|index| Vec3A::from(part.vertices[index as usize]));
            Triangle { v0, v1, v2 }
        };
        let given: Vec<_> = indices.as_chunks().0.iter().map(triangle).collect();
        let tree = build_cwbvh_from_tris(&given, SETTINGS, &mut Duration::default());
        let triangles =
            tree.primitive_indices.iter().map(|&at| (&given[at as usize]).into()).collect();
        let model = Affine3A::from_mat4(part.model.as_mat4());
        let placed: Vec<_> =
            part.vertices.iter().map(|&at| model.transform_point3a(at.into())).collect();
        (Self { from_world: model.inverse(), tree, triangles }, Aabb::from_points(&placed))
    }

    fn cast(&self, ray: Ray) -> f32 {
        nearest(&self.tree, ray, |ray, leaf| self.triangles[leaf].intersect(ray))
    }
}

/// Infinite for a miss.
fn nearest(tree: &CwBvh, ray: Ray, cast: impl FnMut(&Ray, usize) -> f32) -> f32 {
    let mut hit = RayHit::none();
    if tree.ray_traverse(ray, &mut hit, cast) { hit.t } else { f32::INFINITY }
}
