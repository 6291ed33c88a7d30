//! Selection in a mesh that has a hierarchy.

use glam::DVec3;

use super::scan::clip;
use crate::Geometry;
use crate::depth::DepthSpan;
use crate::geometry::bounds::Bounds;
use crate::geometry::bvh::Visitor;
use crate::geometry::clip::Clipper;
use crate::geometry::draw_state::DrawState;

/// A walk through a mesh's hierarchy for the least and the greatest depth.
pub(super) struct Search<'a> {
    pub clipper: &'a mut Clipper,
    pub geometry: &'a Geometry<'a>,
    pub state: &'a DrawState,
    pub span: DepthSpan,
}

impl Visitor for Search<'_> {
    /// A box whose depths all lie within those found so far can change nothing, so most of a mesh
    /// that is wholly inside the volume is passed over too.
    fn wants(&self, bounds: &Bounds) -> bool {
        let volume = &self.state.volume;
        let is_known = |corner: &DVec3| {
            let clip = volume.to_clip * corner.extend(1.0);
            clip.w > 0.0 && (self.span.min * clip.w..=self.span.max * clip.w).contains(&clip.z)
        };
        !volume.excludes(bounds) && !bounds.corners().iter().all(is_known)
    }

    fn take(&mut self, primitive: usize) {
        self.span.merge(clip(
            self.clipper,
            self.geometry,
            self.geometry.primitive(primitive),
            self.state,
        ));
    }
}
