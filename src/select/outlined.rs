//! The selection engine for circles, strokes and lassos. It clips each primitive to the region's
//! bounding box on the CPU, and tests what is left against the outline.

use glam::DVec2;

use super::cpu::CpuEngine;
use crate::depth::DepthSpan;
use crate::geometry::bounds::{Bounds, Overlap};
use crate::geometry::bvh::{Collector, Minimizer};
use crate::geometry::draw_state::DrawState;
use crate::geometry::outline::{Outline, distance_to};
use crate::geometry::sight::Sight;
use crate::pass::{Backend, Slots};
use crate::region::Area;
use crate::screen::Rect;
use crate::{Geometry, Result, View};

/// A box is passed over unless it could better an answer by more than this. Otherwise rounding
/// would leave all of a flat mesh that faces the eye to be searched.
const NO_GAIN: f64 = 1e-14;

#[derive(Debug, Default)]
pub(super) struct OutlineEngine {
    area: Option<Area>,
    /// For draws that lie wholly inside the outline.
    boxed: CpuEngine,
}

impl Backend for OutlineEngine {
    fn begin(&mut self, _: &View, area: &Area) -> Result<Option<Rect>> {
        Ok(self.area.insert(area.clone()).frame())
    }

    fn draw(
        &mut self,
        geometry: &Geometry<'_>,
        state: &DrawState,
        slots: &mut Slots,
    ) -> Result<()> {
        let Some(area) = &self.area else { return Ok(()) };
        let (Some(outline), Some(frame)) = (&area.outline, area.frame()) else { return Ok(()) };
        let sight = Sight::new(state.volume, frame, area, &geometry.extent.bounds);
        let cursor = area.is_radius().then_some(area.rect.centre);
        match sight.silhouette(&geometry.extent.bounds).overlap {
            Overlap::None => return Ok(()),
            Overlap::Whole if cursor.is_none() => return self.boxed.draw(geometry, state, slots),
            _ => {}
        }
        let (span, distance) = (DepthSpan::EMPTY, f64::INFINITY);
        let mut found = Found { geometry, state, sight, outline, cursor, span, distance };
        match geometry.tree_or_count() {
            Some(tree) => {
                let depths = depths_of(&geometry.extent.bounds, state);
                let goals = [Goal::Least(depths.min), Goal::Greatest(depths.max)];
                for goal in goals.into_iter().chain(cursor.map(Goal::Nearest)) {
                    tree.minimize(&mut Search { found: &mut found, goal });
                }
            }
            None => geometry.collect_without_tree(&mut found),
        }
        if !found.span.is_empty() {
            let slot = slots.current();
            let record = slots.record(slot);
            record.depths.merge(found.span.in_window(state.depth_range));
            record.distance = record.distance.min(found.distance);
        }
        Ok(())
    }
}

/// The span of z/w that the part of a box inside the volume cannot exceed.
fn depths_of(bounds: &Bounds, state: &DrawState) -> DepthSpan {
    let Bounds { min, max } = bounds.transformed(&state.volume.to_clip);
    DepthSpan { min: min.z.max(0.0), max: max.z.min(1.0) }
}

/// What has been found of one draw.
struct Found<'a> {
    geometry: &'a Geometry<'a>,
    state: &'a DrawState,
    sight: Sight<'a>,
    outline: &'a Outline,
    /// Where distances are measured from, if they are.
    cursor: Option<DVec2>,
    span: DepthSpan,
    distance: f64,
}

impl Collector for Found<'_> {
    fn meets(&self, bounds: &Bounds) -> Overlap {
        self.sight.silhouette(bounds).overlap
    }

    fn take(&mut self, primitive: usize, _: bool) {
        let positions = self.geometry.positions(self.geometry.primitive(primitive));
        let corners = &positions[..self.geometry.mode.corners()];
        let seen = self.sight.silhouette_of(corners);
        if seen.overlap == Overlap::None || self.state.culls_primitive(positions, corners.len()) {
            return;
        }
        self.span.merge(match seen.overlap {
            Overlap::Whole => DepthSpan { min: seen.bounds.min.z, max: seen.bounds.max.z },
            _ => self.outline.overlap(self.sight.clip(corners)),
        });
        if let Some(cursor) = self.cursor.filter(|&it| seen.pixels_from(it) < self.distance) {
            self.distance = self.distance.min(distance_to(cursor, self.sight.clip(corners)));
        }
    }
}

/// One of the answers that a walk through a tree is after.
#[derive(Clone, Copy)]
enum Goal {
    /// The least depth, which is no less than this.
    Least(f64),
    /// The greatest depth, which is no greater than this.
    Greatest(f64),
    /// The least distance from this point.
    Nearest(DVec2),
}

struct Search<'s, 'a> {
    found: &'s mut Found<'a>,
    goal: Goal,
}

impl Minimizer for Search<'_, '_> {
    fn least_cost(&self, bounds: &Bounds) -> f64 {
        let seen = self.found.sight.silhouette(bounds);
        match self.goal {
            _ if seen.overlap == Overlap::None => f64::INFINITY,
            Goal::Least(floor) => seen.bounds.min.z.max(floor),
            Goal::Greatest(ceiling) => -seen.bounds.max.z.min(ceiling),
            Goal::Nearest(cursor) => seen.pixels_from(cursor),
        }
    }

    fn limit(&self) -> f64 {
        let best = match self.goal {
            Goal::Least(_) => self.found.span.min,
            Goal::Greatest(_) => -self.found.span.max,
            Goal::Nearest(_) => self.found.distance,
        };
        best - NO_GAIN
    }

    fn take(&mut self, primitive: usize) {
        self.found.take(primitive, false);
    }
}
