//! A query's region of the screen, brought into the space of each object.

use glam::{DMat4, DVec4};

use super::gather::{Zone, gather, sorted};
use super::occlusion::Occlusion;
use super::visible::keep_visible;
use super::{Element, Elements, Rule, check_room};
use crate::geometry::bounds::{Bounds, Overlap};
use crate::geometry::draw_state::DrawState;
use crate::geometry::sight::Sight;
use crate::geometry::volume::Volume;
use crate::ray::{Handle, Object, Query};
use crate::region::Area;
use crate::screen::Rect;
use crate::{Culling, Error, Region, Result, View};

pub(super) struct ScreenQuery<'q> {
    pub query: &'q Query<'q, 'q>,
    pub area: Area,
    frame: Rect,
    /// In the world, with the query's clip planes.
    volume: Volume,
    view_mirrors: bool,
    /// What z/w is multiplied by to grow away from the eye.
    pub depth_sign: f64,
}

/// The region and the culling, in the space of an object's mesh.
pub(super) struct ObjectRegion<'a> {
    pub sight: Sight<'a>,
    state: DrawState,
}

impl<'q> ScreenQuery<'q> {
    /// `None` if the region lies outside the viewport.
    pub fn new(query: &'q Query<'q, 'q>, view: &View, region: &Region) -> Result<Option<Self>> {
        Self::of_area(query, view, region.resolve(view.viewport())?.within(view.viewport()))
    }

    /// As [`Self::new`], for an area that may reach past the viewport.
    pub fn of_area(query: &'q Query<'q, 'q>, view: &View, area: Area) -> Result<Option<Self>> {
        let Some(frame) = area.frame() else { return Ok(None) };
        let to_clip =
            frame.pick_matrix(&view.viewport().rect()) * view.clip_from_eye() * view.camera();
        Error::check_finite("the view under the pick matrix", to_clip.is_finite())?;
        let mut volume = Volume::new(to_clip);
        volume.set_cuts(&query.clip_planes)?;
        let (view_mirrors, depth_sign) = (view.mirrors(), view.depth_sign());
        Ok(Some(Self { query, area, frame, volume, view_mirrors, depth_sign }))
    }

    /// For the bounds of objects.
    pub fn world(&self) -> Sight<'_> {
        Sight::new(self.volume, self.frame, &self.area, &self.query.scene.index.rough_bounds())
    }

    /// Fails if the object's clip planes and the query's are too many.
    pub fn region_of(&self, object: &Object) -> Result<ObjectRegion<'_>> {
        let (mesh, placement): (_, &DMat4) = object.placed_target();
        let mut volume = self.volume;
        if !object.clip_planes().is_empty() {
            volume.set_cuts(&[self.volume.cuts(), object.clip_planes()].concat())?;
        }
        let mut state = DrawState::new(volume.seen_from(placement));
        let (culling, winding) = object.culling_with(self.query.culls_back_faces);
        if culling != Culling::None && !object.is_thin() {
            let turns = object.mirrors() != self.view_mirrors;
            (state.culling, state.front_face) = (culling, winding.turned_if(turns));
        }
        let bounds = crate::Geometry::from(mesh).extent.bounds;
        Ok(ObjectRegion { sight: Sight::new(state.volume, self.frame, &self.area, &bounds), state })
    }

    /// The numbers of an object's elements in the region, in rising order.
    pub fn elements(
        &self,
        handle: Handle,
        object: &Object,
        mut wanted: Elements,
        occlusion: Option<&Occlusion<'_>>,
    ) -> Result<Vec<u32>> {
        if self.area.enclosed {
            wanted.rule = Rule::Enclosed;
        }
        let mesh = object.target().0;
        check_room(mesh, wanted.kind == Element::Edge)?;
        let mut numbers = gather(mesh, wanted, self.region_of(object)?);
        if let Some(occlusion) = occlusion {
            numbers = keep_visible(self, occlusion, (handle, object), wanted, &numbers)?;
        }
        Ok(sorted(numbers, mesh, wanted.kind))
    }
}

impl Zone for ObjectRegion<'_> {
    #[inline]
    fn meets(&self, bounds: &Bounds) -> Overlap {
        self.sight.silhouette(bounds).overlap
    }

    #[inline]
    fn touches(&mut self, corners: &[DVec4]) -> bool {
        self.sight.touches(corners)
    }

    #[inline]
    fn encloses(&mut self, corners: &[DVec4]) -> bool {
        self.sight.encloses(corners)
    }

    #[inline]
    fn may_cull(&self) -> bool {
        self.state.culling != Culling::None
    }

    #[inline]
    fn culls(&self, triangle: [DVec4; 3]) -> bool {
        self.state.culls(triangle)
    }
}
