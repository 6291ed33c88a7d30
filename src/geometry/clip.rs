//! Sutherland–Hodgman clipping in homogeneous coordinates. `shaders/record.vert` is its twin.

use glam::DVec4;

use super::volume::{SIDES, Volume};

/// Clips points, segments and convex polygons. It keeps its buffers, so it soon stops allocating.
#[derive(Debug, Default)]
pub struct Clipper {
    corners: Vec<DVec4>,
    spare: Vec<DVec4>,
}

impl Clipper {
    /// What is left of a primitive inside the volume, in clip space. What touches the boundary
    /// stays; a primitive that is not finite is dropped whole.
    pub fn clip(&mut self, volume: &Volume, corners: &[DVec4]) -> &[DVec4] {
        self.cut_by_user_planes(volume, corners);
        for plane in SIDES {
            self.cut(plane, corners.len() > 2);
        }
        &self.corners
    }

    /// What the user planes alone leave of a primitive, in clip space.
    #[inline]
    pub fn cut_by_user_planes(&mut self, volume: &Volume, corners: &[DVec4]) -> &[DVec4] {
        self.corners.clear();
        if corners.iter().all(|corner| corner.is_finite()) {
            self.corners.extend_from_slice(corners);
        }
        // These cut before the matrix, since a singular one cannot carry them to clip space.
        for &plane in volume.cuts() {
            self.cut(plane, corners.len() > 2);
        }
        for corner in &mut self.corners {
            *corner = volume.to_clip * *corner;
        }
        if !self.corners.iter().all(|corner| corner.is_finite()) {
            self.corners.clear();
        }
        &self.corners
    }

    #[inline(always)]
    fn cut(&mut self, plane: DVec4, closed: bool) {
        if self.corners.iter().all(|&corner| plane.dot(corner) >= 0.0) {
            return;
        }
        self.spare.clear();
        let first = if closed { self.corners.len() - 1 } else { 0 };
        let mut from = self.corners[first];
        let mut from_distance = plane.dot(from);
        for &to in &self.corners {
            let distance = plane.dot(to);
            // Always stepping from the inside out gives neighbours the same point on their edge.
            if from_distance > 0.0 && distance < 0.0 {
                self.spare.push(crossing(from, from_distance, to, distance));
            } else if from_distance < 0.0 && distance > 0.0 {
                self.spare.push(crossing(to, distance, from, from_distance));
            }
            if distance >= 0.0 {
                self.spare.push(to);
            }
            (from, from_distance) = (to, distance);
        }
        std::mem::swap(&mut self.corners, &mut self.spare);
    }
}

/// In this form, a coordinate that both ends share comes out unchanged to the last bit.
#[inline(always)]
fn crossing(inside: DVec4, inside_distance: f64, outside: DVec4, outside_distance: f64) -> DVec4 {
    inside + (outside - inside) * (inside_distance / (inside_distance - outside_distance))
}
