//! An object's own culling and clip planes, which every picker honours.

use std::sync::Arc;

use glam::{DVec3, DVec4};

use super::Object;
use crate::geometry::triangle::Contact;
use crate::matrix::affine_inverse;
use crate::{Culling, Error, MAX_CLIP_PLANES, Pass, Result, Winding};

/// What an object leaves out of its shape.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Trim {
    pub culling: Culling,
    /// In the object's own space.
    pub front_face: Winding,
    /// In the world.
    pub planes: Vec<DVec4>,
}

impl Trim {
    pub(super) fn check(&self) -> Result<()> {
        Error::check_limit("clip planes", self.planes.len(), MAX_CLIP_PLANES)?;
        Error::check_finite("a clip plane", self.planes.iter().all(|plane| plane.is_finite()))
    }

    /// Whether it culls a surface whose corners are seen to run counter-clockwise, or clockwise.
    #[inline]
    pub fn culls(&self, is_counter_clockwise: bool) -> bool {
        self.culling.removes(is_counter_clockwise == (self.front_face == Winding::CounterClockwise))
    }
}

impl Object {
    /// The same object with some of its polygons culled, for rays and in every pass that the scene
    /// is [drawn](super::Scene::draw) into. `front_face` is the winding of a polygon's front in the
    /// object's own space, so a mirroring placement does not change which side that is.
    pub fn with_culling(mut self, culling: Culling, front_face: Winding) -> Self {
        let trim = Arc::make_mut(self.trim.get_or_insert_default());
        (trim.culling, trim.front_face) = (culling, front_face);
        self
    }

    /// The same object cut by up to [`MAX_CLIP_PLANES`] planes, besides any of a query or a pass.
    /// The plane `[a, b, c, d]` keeps the points in world space where ax + by + cz + d ≥ 0.
    pub fn with_clip_planes(mut self, planes: &[impl Into<DVec4> + Copy]) -> Self {
        let trim = Arc::make_mut(self.trim.get_or_insert_default());
        trim.planes = planes.iter().map(|&plane| plane.into()).collect();
        self
    }

    /// The object's own [culling](Self::with_culling), and the winding of its front faces.
    pub fn culling(&self) -> (Culling, Winding) {
        self.trim.as_ref().map_or_else(Default::default, |trim| (trim.culling, trim.front_face))
    }

    /// The object's own [clip planes](Self::with_clip_planes), in world space.
    pub fn clip_planes(&self) -> &[DVec4] {
        self.trim.as_ref().map_or(&[], |trim| &trim.planes)
    }

    /// Whether the placement turns the winding round. Rays meet a flattened or projected object as
    /// a copy in the world, whose winding is the world's.
    pub(crate) fn mirrors(&self) -> bool {
        self.placement.determinant() < 0.0 && affine_inverse(&self.placement).is_some()
    }

    /// The object's own culling, combined with the query's back-face culling.
    pub(super) fn culling_with(&self, culls_back_faces: bool) -> (Culling, Winding) {
        match &self.trim {
            _ if !culls_back_faces => self.culling(),
            Some(trim) if trim.culls(true) => (Culling::All, Winding::CounterClockwise),
            _ => (Culling::Back, Winding::CounterClockwise),
        }
    }

    /// Whether its culling and clip planes leave a contact of the ray with this origin and
    /// direction.
    #[inline]
    pub(super) fn keeps(&self, ray: (DVec3, DVec3), primitive: usize, contact: &Contact) -> bool {
        self.trim.as_ref().is_none_or(|trim| self.survives(trim, ray, primitive, contact))
    }

    #[inline(never)]
    fn survives(
        &self,
        trim: &Trim,
        ray: (DVec3, DVec3),
        primitive: usize,
        contact: &Contact,
    ) -> bool {
        let point = self.point_of(ray, primitive, contact).extend(1.0);
        (self.is_thin() || !trim.culls(contact.front))
            && trim.planes.iter().all(|plane| plane.dot(point) >= 0.0)
    }

    pub(super) fn draw(&self, pass: &mut Pass<'_>) -> Result<()> {
        let Some(trim) = &self.trim else {
            pass.draw(self.surface(), self.placement);
            return Ok(());
        };
        let culling = (trim.culling != Culling::None)
            .then(|| (trim.culling, trim.front_face.turned_if(self.mirrors())));
        pass.draw_trimmed(self.surface().into(), &self.placement, culling, &trim.planes)
    }
}
