//! A second account of an object, which finds crossings slowly and shares no code with the library.

use glpick::glam::{DMat4, DVec3};
use glpick::ray::{Handle, Ray};

#[derive(Clone)]
pub enum Body {
    /// Three vertices to a triangle.
    Soup(Vec<[f32; 3]>),
    Cuboid(DVec3),
    /// Half the height, which is zero for a sphere, and the radius.
    Round(f64, f64),
}

pub struct Twin {
    pub handle: Handle,
    pub name: u32,
    pub body: Body,
    pub model: DMat4,
    pub categories: u32,
    pub hidden: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Expected {
    pub name: u32,
    pub face: Option<u32>,
    pub parameter: f64,
    /// Outward, and of unit length.
    pub normal: DVec3,
}

impl Twin {
    pub fn crossings(&self, ray: &Ray) -> Vec<Expected> {
        let mut found = match &self.body {
            Body::Soup(vertices) => self.through_triangles(vertices, ray),
            Body::Cuboid(half) => self.through_convex(ray, |at| (at.abs() - *half).max_element()),
            Body::Round(half, radius) => self.through_convex(ray, |at| {
                at.distance(DVec3::Y * at.y.clamp(-half, *half)) - radius
            }),
        };
        found.retain(|crossing| crossing.parameter >= 0.0);
        found
    }

    /// Meets each triangle's plane, then asks which side of each edge that point is on.
    fn through_triangles(&self, vertices: &[[f32; 3]], ray: &Ray) -> Vec<Expected> {
        let outward = if self.model.determinant() < 0.0 { -1.0 } else { 1.0 };
        let place = |at: [f32; 3]| self.model.transform_point3(at.map(f64::from).into());
        let crossing = |(face, corners): (u32, &[[f32; 3]; 3])| {
            let [a, b, c] = corners.map(|at| place(at) - ray.origin());
            let normal = (b - a).cross(c - a);
            let parameter = normal.dot(a) / normal.dot(ray.direction());
            let point = ray.direction() * parameter;
            let within = |(p, q): (DVec3, DVec3)| (q - p).cross(point - p).dot(normal) > 0.0;
            [(a, b), (b, c), (c, a)].into_iter().all(within).then(|| Expected {
                name: self.name,
                face: Some(face),
                parameter,
                normal: normal.normalize() * outward,
            })
        };
        (0..).zip(vertices.as_chunks().0).filter_map(crossing).collect()
    }

    /// Searches a convex function that is negative inside: for its least value, then for its zeros.
    fn through_convex(&self, ray: &Ray, height: impl Fn(DVec3) -> f64) -> Vec<Expected> {
        let inverse = self.model.inverse();
        let origin = inverse.transform_vector3(ray.origin() - self.model.w_axis.truncate());
        let direction = inverse.transform_vector3(ray.direction());
        let along = |parameter: f64| height(origin + direction * parameter);
        let far = (origin.length() + 10.0) / direction.length();
        let deepest = bisect(-far, far, |at| along(at + 1e-9 * far) < along(at));
        if along(deepest) >= 0.0 {
            return Vec::new();
        }
        let crossing = |outside| {
            let parameter = bisect(deepest, outside, |at| along(at) < 0.0);
            let at = origin + direction * parameter;
            let slope = DVec3::AXES.map(|axis| height(at + axis * 1e-8) - height(at - axis * 1e-8));
            let normal = inverse.transpose().transform_vector3(slope.into()).normalize();
            Expected { name: self.name, face: None, parameter, normal }
        };
        vec![crossing(-far), crossing(far)]
    }
}

/// Where `holds` stops being true, between a number where it is and one where it is not.
fn bisect(mut yes: f64, mut no: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..50 {
        let middle = yes.midpoint(no);
        *(if holds(middle) { &mut yes } else { &mut no }) = middle;
    }
    yes
}
