//! The selection engine for circles and lassos. It clips each primitive to the region's bounding
//! box on the CPU, and tests what is left against the circle or lasso.

use glam::DVec3;

use crate::depth::DepthSpan;
use crate::geometry::clip::Clipper;
use crate::geometry::draw_state::DrawState;
use crate::geometry::outline::{Outline, distance_to};
use crate::pass::{Backend, Slots};
use crate::region::Area;
use crate::screen::Rect;
use crate::{Geometry, Result, View};

#[derive(Debug, Default)]
pub(super) struct CircleLassoEngine {
    /// The circle or lasso, and the rectangle that the pick volume spans, both in GL window
    /// coordinates. `None` if the region lies outside the viewport.
    region: Option<(Outline, Rect)>,
    clipper: Clipper,
    /// The corners of the current primitive after clipping: x and y in GL window coordinates, and
    /// z/w.
    polygon: Vec<DVec3>,
}

impl Backend for CircleLassoEngine {
    fn begin(&mut self, _: &View, area: &Area) -> Result<Option<Rect>> {
        self.region = area.outline.clone().zip(area.frame());
        Ok(area.frame())
    }

    fn draw(
        &mut self,
        geometry: &Geometry<'_>,
        state: &DrawState,
        slots: &mut Slots,
    ) -> Result<()> {
        let Some((outline, frame)) = &self.region else { return Ok(()) };
        let (mut span, mut distance) = (DepthSpan::EMPTY, f64::INFINITY);
        geometry.for_each_primitive(|_, corners| {
            let clipped = state.cull_and_clip(
                &mut self.clipper,
                geometry.positions(corners),
                geometry.mode.corners(),
            );
            let points =
                clipped.iter().filter(|corner| corner.w > 0.0).map(|corner| corner.project());
            self.polygon.clear();
            self.polygon.extend(points.map(|point| frame.locate(point.truncate()).extend(point.z)));
            span.merge(outline.overlap(&self.polygon));
            if let Outline::Circle { centre, .. } = *outline {
                distance = distance.min(distance_to(centre, &self.polygon));
            }
        });
        if !span.is_empty() {
            let slot = slots.current();
            let record = slots.record(slot);
            record.depths.merge(span.in_window(state.depth_range));
            record.distance = record.distance.min(distance);
        }
        Ok(())
    }
}
