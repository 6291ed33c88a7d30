//! Sutherland–Hodgman clipping in homogeneous coordinates. `shaders/record.vert` is its twin.

use glam::DVec4;

use super::cover::Cover;
use super::volume::Volume;

/// The kind of plane that made a cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boundary {
    /// A user clip plane.
    User,
    /// A side of the view volume.
    Side,
}

/// A corner of a primitive: a position, and whatever travels with it through the clipper.
pub trait Corner: Copy {
    /// Whether a corner says something of the polygon's edge that starts at it.
    const MARKS_EDGE: bool = false;

    fn position(&self) -> DVec4;

    fn moved_to(self, position: DVec4) -> Self;

    /// The corner a fraction `t` of the way to `other`.
    fn towards(self, other: Self, t: f64) -> Self;

    /// This corner, as the start of what is left of the edge from `start`.
    fn continuing(self, _start: Self) -> Self {
        self
    }

    /// This corner, as the start of the new edge that a cut makes.
    fn along(self, _boundary: Boundary) -> Self {
        self
    }
}

impl Corner for DVec4 {
    #[inline(always)]
    fn position(&self) -> DVec4 {
        *self
    }

    #[inline(always)]
    fn moved_to(self, position: DVec4) -> Self {
        position
    }

    /// In this form, a coordinate that both ends share comes out unchanged to the last bit.
    #[inline(always)]
    fn towards(self, other: Self, t: f64) -> Self {
        self + (other - self) * t
    }
}

/// Clips points, segments and convex polygons. It keeps its buffers, so it soon stops allocating.
#[derive(Debug)]
pub struct Clipper<C = DVec4> {
    corners: Vec<C>,
    spare: Vec<C>,
}

impl<C> Default for Clipper<C> {
    fn default() -> Self {
        Self { corners: Vec::new(), spare: Vec::new() }
    }
}

impl<C: Corner> Clipper<C> {
    /// What is left of a primitive inside the volume, in clip space. What touches the boundary
    /// stays; a primitive that is not finite is dropped whole.
    pub fn clip(&mut self, volume: &Volume, corners: &[C]) -> &[C] {
        self.cut_by_user_planes(volume, corners);
        let closed = corners.len() > 2;
        self.cut(|at| at.w + at.x, Boundary::Side, closed);
        self.cut(|at| at.w - at.x, Boundary::Side, closed);
        self.cut(|at| at.w + at.y, Boundary::Side, closed);
        self.cut(|at| at.w - at.y, Boundary::Side, closed);
        self.cut_by_near_and_far(closed)
    }

    #[inline]
    fn cut_by_near_and_far(&mut self, closed: bool) -> &[C] {
        self.cut(|at| at.z, Boundary::Side, closed);
        self.cut(|at| at.w - at.z, Boundary::Side, closed);
        &self.corners
    }

    /// What the user planes alone leave of a primitive, in clip space.
    #[inline]
    pub fn cut_by_user_planes(&mut self, volume: &Volume, corners: &[C]) -> &[C] {
        // These cut before the matrix, since a singular one cannot carry them to clip space.
        self.cut_in_place(volume.cuts(), corners);
        for corner in &mut self.corners {
            *corner = corner.moved_to(volume.to_clip * corner.position());
        }
        if !self.corners.iter().all(|corner| corner.position().is_finite()) {
            self.corners.clear();
        }
        &self.corners
    }

    /// What some user planes leave of a primitive, in its own space.
    #[inline(always)]
    pub fn cut_in_place(&mut self, planes: &[DVec4], corners: &[C]) -> &[C] {
        self.corners.clear();
        if corners.iter().all(|corner| corner.position().is_finite()) {
            self.corners.extend_from_slice(corners);
        }
        for &plane in planes {
            self.cut(|at| plane.dot(at), Boundary::User, corners.len() > 2);
        }
        &self.corners
    }

    #[inline(always)]
    fn cut(&mut self, distance_of: impl Fn(DVec4) -> f64, boundary: Boundary, closed: bool) {
        // Counting every corner is quicker than stopping early at a place that cannot be predicted.
        if self
            .corners
            .iter()
            .fold(true, |inside, corner| inside & (distance_of(corner.position()) >= 0.0))
        {
            return;
        }
        self.spare.clear();
        let first = if closed { self.corners.len() - 1 } else { 0 };
        let mut from = self.corners[first];
        let mut from_distance = distance_of(from.position());
        for &to in &self.corners {
            let distance = distance_of(to.position());
            // Always stepping from the inside out gives neighbours the same point on their edge.
            if from_distance > 0.0 && distance < 0.0 {
                self.spare.push(crossing(from, from_distance, to, distance).along(boundary));
            } else if from_distance < 0.0 && distance > 0.0 {
                self.spare.push(crossing(to, distance, from, from_distance).continuing(from));
            } else if C::MARKS_EDGE && closed && from_distance == 0.0 && distance < 0.0 {
                // The corner itself is the crossing, and its own edge has shrunk to nothing.
                self.spare.push(from.along(boundary));
            }
            if distance >= 0.0 {
                self.spare.push(to);
            }
            (from, from_distance) = (to, distance);
        }
        std::mem::swap(&mut self.corners, &mut self.spare);
    }
}

impl Clipper {
    /// As [`Self::clip`], but quicker for a triangle that is large beside the volume. The corners
    /// may start at another one.
    #[inline(always)]
    pub fn clip_for_pick(&mut self, volume: &Volume, corners: &[DVec4]) -> &[DVec4] {
        let to_clip = &volume.to_clip;
        let cover = match (corners, volume.cuts()) {
            (&[a, b, c], []) => Cover::of([*to_clip * a, *to_clip * b, *to_clip * c]),
            _ => Cover::Unsure,
        };
        match cover {
            Cover::Nothing => &[],
            Cover::Whole(quad) => {
                self.corners.clear();
                self.corners.extend(quad);
                self.cut_by_near_and_far(true)
            }
            Cover::Unsure => self.clip(volume, corners),
        }
    }
}

#[inline(always)]
fn crossing<C: Corner>(inside: C, inside_distance: f64, outside: C, outside_distance: f64) -> C {
    inside.towards(outside, inside_distance / (inside_distance - outside_distance))
}
