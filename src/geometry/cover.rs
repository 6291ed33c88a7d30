//! A short cut past the clipper, for a triangle that is large beside the pick.
//!
//! A pick is a few pixels wide, so a triangle whose corners lie around it nearly always misses it
//! or covers all of it. Three edge functions tell which, with no cut made.

use glam::{DVec3, DVec4, Vec3Swizzles, Vec4Swizzles};

/// How clear of an edge the pick must be, relative to the size of the terms of its function.
const MARGIN: f64 = 1e-6;
/// A triangle that is thinner than this, by the same measure, is left to the clipper.
const THINNEST: f64 = 1e-6;

/// What the left, right, bottom and top of the clip volume leave of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    Nothing,
    /// The triangle's points at the four corners of the volume, in the triangle's own winding.
    Whole([DVec4; 4]),
    /// An edge passes through the volume, or rounding could decide.
    Unsure,
}

impl Cover {
    /// For corners in clip space.
    #[inline(always)]
    pub fn of([a, b, c]: [DVec4; 3]) -> Self {
        let (ab, ac) = (b - a, c - a);
        let size = a.xyw().abs().max(b.xyw().abs()).max(c.xyw().abs());
        let normal = ab.xyw().cross(ac.xyw());
        let volume = a.xyw().dot(normal);
        let scale = size.max_element() * size.max_element();
        let is_plain = volume.is_normal() && (ab.z + ac.z).is_finite();
        if !is_plain || volume.abs() <= THINNEST * scale * size.z {
            return Self::Unsure;
        }
        // At the point (x, y, 1), these are in proportion to the weights of the corners. All three
        // are positive only where the triangle is in front of the eye.
        let facing = volume.signum();
        let (for_b, for_c) = (ac.xyw().cross(a.xyw()) * facing, a.xyw().cross(ab.xyw()) * facing);
        let for_a = b.xyw().cross((c - b).xyw()) * facing;
        let edges = [for_a, for_b, for_c];
        let reach = |edge: &DVec3| edge.xy().abs().element_sum() + MARGIN * scale;
        if edges.iter().any(|edge| edge.z < -reach(edge)) {
            return Self::Nothing;
        }
        if !edges.iter().all(|edge| edge.z > reach(edge)) {
            return Self::Unsure;
        }
        let mut quad = [DVec4::ZERO; 4];
        let corners = [(-1.0, -1.0), (facing, -facing), (1.0, 1.0), (-facing, facing)];
        for (point, (x, y)) in quad.iter_mut().zip(corners) {
            let at = DVec3::new(x, y, 1.0);
            let share = facing / normal.dot(at);
            // In this form, a coordinate that the corners share comes out unchanged to the last bit.
            *point = a + ab * (for_b.dot(at) * share) + ac * (for_c.dot(at) * share);
        }
        Self::Whole(quad)
    }
}

#[cfg(test)]
mod tests {
    use glam::DMat4;

    use super::*;
    use crate::geometry::clip::Clipper;
    use crate::geometry::volume::Volume;

    #[test]
    fn the_short_cut_leaves_what_the_clipper_does() {
        let mut random = fastrand::Rng::with_seed(4);
        let mut clipper = Clipper::<DVec4>::default();
        let (mut missed, mut covered) = (0, 0);
        for _ in 0..100_000 {
            let spread = 10f64.powf(random.f64() * 4.0);
            let triangle = [(); 3].map(|()| {
                let [x, y, w] = [(); 3].map(|()| random.f64() * 2.0 - 1.0);
                // Halfway between near and far, so that only the sides cut.
                DVec4::new(x * spread, y * spread, (w + 0.6) / 2.0, w + 0.6)
            });
            let left = clipper.clip(&Volume::new(DMat4::IDENTITY), &triangle);
            match Cover::of(triangle) {
                Cover::Nothing => {
                    assert!(left.is_empty(), "{triangle:?}");
                    missed += 1;
                }
                Cover::Whole(corners) => {
                    assert_eq!(left.len(), 4, "{triangle:?}");
                    let near = |a: DVec4, b: DVec4| a.abs_diff_eq(b, 1e-7);
                    let turn = |by: usize| (0..4).all(|at| near(corners[at], left[(at + by) % 4]));
                    assert!((0..4).any(turn), "{corners:?} is not {left:?}");
                    covered += 1;
                }
                Cover::Unsure => {}
            }
        }
        assert!(missed > 30_000 && covered > 5000, "{missed} missed, {covered} covered");
    }
}
