//! Whether all of a draw lies inside the region.
//!
//! Enclosure belongs to the pass, not to a picker: a draw that sticks out bars its name stack from
//! the hits, whoever finds them.

use crate::Geometry;
use crate::geometry::bounds::{Bounds, Overlap};
use crate::geometry::bvh::Collector;
use crate::geometry::sight::Sight;
use crate::geometry::volume::Volume;
use crate::region::Area;
use crate::screen::Rect;

#[derive(Debug)]
pub(super) struct Enclosure {
    area: Area,
    /// What the volume of the draws spans, which is not quite the area for the ID picker.
    frame: Rect,
}

impl Enclosure {
    pub fn new(area: Area, frame: Rect) -> Self {
        Self { area, frame }
    }

    /// Whether what the user planes leave of a draw is all inside the area, between near and far.
    /// Faces count whether or not they are culled.
    pub fn holds(&self, geometry: &Geometry<'_>, volume: &Volume) -> bool {
        let sight = Sight::new(*volume, self.frame, &self.area, &geometry.extent.bounds);
        let mut search = Stray { geometry, sight, is_found: false };
        if search.meets(&geometry.extent.bounds) != Overlap::None {
            geometry.collect(&mut search);
        }
        !search.is_found
    }
}

/// A search for a primitive that sticks out of the area.
struct Stray<'a> {
    geometry: &'a Geometry<'a>,
    sight: Sight<'a>,
    is_found: bool,
}

impl Collector for Stray<'_> {
    fn meets(&self, bounds: &Bounds) -> Overlap {
        Overlap::of(self.is_found || self.sight.silhouette(bounds).overlap == Overlap::Whole, false)
    }

    fn take(&mut self, primitive: usize, _: bool) {
        if !self.is_found {
            let corners = self.geometry.positions(self.geometry.primitive(primitive));
            self.is_found = !self.sight.encloses(&corners[..self.geometry.mode.corners()]);
        }
    }
}
