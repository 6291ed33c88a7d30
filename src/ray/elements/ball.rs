//! A sphere in the world, brought into the space of an object.

use glam::{DMat3, DMat4, DVec3, DVec4};

use super::gather::Zone;
use crate::geometry::bounds::{Bounds, Overlap};
use crate::geometry::nearest::nearest_point;
use crate::geometry::volume::SLACK;
use crate::ray::closest::{cut, is_culled_from};
use crate::ray::{Object, Query};
use crate::{Culling, Winding};

pub(super) struct Ball {
    centre: DVec3,
    radius: f64,
    planes: Vec<DVec4>,
    /// From the mesh's space to the world, where all the above lie.
    placement: DMat4,
    local_centre: DVec3,
    culling: (Culling, Winding),
}

impl Ball {
    pub fn new(query: &Query<'_, '_>, object: &Object, centre: DVec3, radius: f64) -> Self {
        Self {
            centre,
            radius,
            planes: [&query.clip_planes[..], object.clip_planes()].concat(),
            placement: *object.placed_target().1,
            local_centre: object.target().1.transform_point3(centre),
            culling: match object.is_thin() {
                true => Default::default(),
                false => object.culling_with(query.culls_back_faces),
            },
        }
    }

    /// Judges what the clip planes leave of a primitive, in the world.
    fn judge(&self, corners: &[DVec4], judge: impl Fn(&[DVec3]) -> bool) -> bool {
        let place = |at: usize| (self.placement * corners[at.min(corners.len() - 1)]).project();
        let placed = &[place(0), place(1), place(2)][..corners.len()];
        if self.planes.is_empty() { judge(placed) } else { judge(&cut(&self.planes, placed)) }
    }

    fn holds(&self, point: DVec3) -> bool {
        point.distance(self.centre) <= self.radius
    }
}

impl Zone for Ball {
    fn meets(&self, bounds: &Bounds) -> Overlap {
        let middle = self.placement.transform_point3(bounds.centre());
        let half = DMat3::from_mat4(self.placement).abs() * (bounds.size() / 2.0);
        let half = half + (middle.abs() + half) * SLACK;
        let placed = Bounds { min: middle - half, max: middle + half };
        let farthest = ((middle - self.centre).abs() + half).length();
        let own =
            Overlap::of(placed.distance_to(self.centre) > self.radius, farthest < self.radius);
        self.planes.iter().map(|&plane| placed.kept_by(plane)).fold(own, Overlap::min)
    }

    fn touches(&mut self, corners: &[DVec4]) -> bool {
        self.judge(corners, |left| {
            nearest_point(left, self.centre).is_some_and(|it| self.holds(it))
        })
    }

    fn encloses(&mut self, corners: &[DVec4]) -> bool {
        self.judge(corners, |left| left.iter().all(|&corner| self.holds(corner)))
    }

    fn may_cull(&self) -> bool {
        self.culling.0 != Culling::None
    }

    fn culls(&self, triangle: [DVec4; 3]) -> bool {
        is_culled_from(self.local_centre, self.culling, triangle.map(DVec4::project))
    }
}
