//! Whether all of a draw lies inside the region.

use glam::DVec2;

use crate::Geometry;
use crate::geometry::clip::Clipper;
use crate::geometry::volume::Volume;
use crate::region::Area;
use crate::screen::Rect;

#[derive(Debug)]
pub(super) struct Enclosure {
    area: Area,
    /// What the volume of the draws spans, which is not quite the area for the ID picker.
    frame: Rect,
    clipper: Clipper,
    polygon: Vec<DVec2>,
}

impl Enclosure {
    pub fn new(area: Area, frame: Rect) -> Self {
        Self { area, frame, clipper: Clipper::default(), polygon: Vec::new() }
    }

    /// Whether what the user planes leave of a draw is all inside the area, between near and far.
    /// Faces count whether or not they are culled.
    pub fn holds(&mut self, geometry: &Geometry<'_>, volume: &Volume) -> bool {
        let (mut holds, count) = (true, geometry.mode.corners());
        geometry.for_each_primitive(|_, corners| {
            if holds {
                self.polygon.clear();
                for corner in
                    self.clipper.cut_by_user_planes(volume, &geometry.positions(corners)[..count])
                {
                    holds &= (0.0..=corner.w).contains(&corner.z);
                    self.polygon.push(self.frame.locate(corner.project().truncate()));
                }
                holds &= self.area.encloses(&self.polygon);
            }
        });
        holds
    }
}
