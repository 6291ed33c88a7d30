//! The vertex, edge or surface that is nearest the cursor on the screen.

use glam::{DMat3, DVec2, DVec3, DVec4};

use super::check_room;
use super::gather::{Zone, midpoint};
use super::occlusion::{Occlusion, OwnPrimitives, Shadow};
use super::screen_query::{ObjectRegion, ScreenQuery};
use crate::geometry::bounds::{Bounds, Overlap};
use crate::geometry::bvh::{Collector, Minimizer};
use crate::geometry::sight::{PIXEL_TIE, Sight, Silhouette, Spot, is_nearer};
use crate::geometry::triangle::Contact;
use crate::ray::{Handle, Object, Query, Ray, RayHit};
use crate::{Error, Geometry, GlPoint, Region, Result, ScreenPoint, View};

/// A kind of point to snap to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SnapTo {
    /// A vertex.
    Vertex,
    /// The midpoint of an edge.
    Midpoint,
    /// The point of an edge that is nearest the cursor.
    Edge,
    /// The point of a polygon that is under the cursor or, just off a silhouette, nearest it.
    Face,
}

/// What to snap to, and from how far.
#[derive(Clone, Debug, PartialEq)]
#[must_use = "it only describes a query"]
pub struct Snapping {
    radius: f64,
    order: Vec<SnapTo>,
    goes_through: bool,
}

impl Snapping {
    /// Snaps to what can be seen within this many pixels: a vertex, else an edge, else a face.
    pub fn within(radius: f64) -> Self {
        Self {
            radius,
            order: vec![SnapTo::Vertex, SnapTo::Edge, SnapTo::Face],
            goes_through: false,
        }
    }

    /// Snaps to these kinds, in this order of preference: the first kind that has a point within
    /// the radius wins. A midpoint lies on an edge, and so can win only if it comes before edges.
    pub fn to(self, order: impl IntoIterator<Item = SnapTo>) -> Self {
        Self { order: order.into_iter().collect(), ..self }
    }

    /// Snaps also to what a surface [covers](super::Elements::visible).
    pub fn through_surfaces(self) -> Self {
        Self { goes_through: true, ..self }
    }
}

/// The point that the cursor snaps to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Snap {
    /// The handle of the object that it lies on.
    pub handle: Handle,
    /// What kind of point it is.
    pub kind: SnapTo,
    /// The number of its vertex, edge or face in the object's mesh. `None` on a sphere or a
    /// capsule.
    pub element: Option<u32>,
    /// The point, in world space.
    pub point: DVec3,
    /// Its distance from the cursor on the screen, in pixels.
    pub pixels: f64,
}

impl<'a> Query<'a, '_> {
    /// The point that the cursor snaps to, if there is one. Of points that are equally near the
    /// cursor, the one nearest the eye wins. An edge counts by its nearest point alone.
    ///
    /// The query's settings apply as they do for [`Self::elements`], and it fails as that does. A
    /// sphere or a capsule has only faces, which are those of its [tessellation](Object::surface).
    pub fn snap(
        &self,
        view: &View,
        cursor: impl Into<ScreenPoint>,
        snapping: &Snapping,
    ) -> Result<Option<Snap>> {
        Error::check_size("the snapping radius", snapping.radius)?;
        let region = Region::radius(cursor, snapping.radius);
        let Some(screen) = ScreenQuery::new(self, view, &region)? else { return Ok(None) };
        let occlusion = (!snapping.goes_through).then(|| Occlusion::new(self, view)).transpose()?;
        for &kind in &snapping.order {
            // Nothing can cover the nearest point of all the surfaces.
            let occlusion = occlusion.as_ref().filter(|_| kind != SnapTo::Face);
            let mut search = Search::new(&screen, occlusion, kind, snapping.radius);
            let mut objects =
                Objects { world: screen.world(), search: &mut search, outcome: Ok(()) };
            self.scene.index.minimize(&mut objects);
            objects.outcome?;
            if let Some(Candidate { handle, number, point, key: (pixels, _), .. }) = search.best {
                let object = self.scene.get(handle)?;
                let (mesh, is_faceted) = (object.surface(), object.shape.round().is_none());
                let element = match kind {
                    SnapTo::Vertex => mesh.original_vertex(number),
                    SnapTo::Midpoint | SnapTo::Edge => number,
                    SnapTo::Face => Geometry::from(mesh).faces().of(number),
                };
                let element = is_faceted.then_some(element as u32);
                return Ok(Some(Snap { handle, kind, element, point, pixels }));
            }
        }
        Ok(None)
    }

    /// The first hit on some meshes of the ray through a region's centre. If that ray misses them,
    /// it is the hit of the ray nearest to it that passes through the region. It comes with its
    /// distance in pixels from the centre. No tree is built for it.
    pub(crate) fn hit_nearest_centre(
        &self,
        view: &View,
        region: &Region,
        handles: impl IntoIterator<Item = Handle>,
    ) -> Result<Option<(f64, RayHit<'a>)>> {
        let area = region.resolve(view.viewport())?;
        let Some(screen) = ScreenQuery::of_area(self, view, area)? else { return Ok(None) };
        let mut search = Search::new(&screen, None, SnapTo::Face, f64::MAX);
        for handle in handles {
            let object = self.scene.get(handle)?;
            let mut primitives = Primitives::of(&mut search, handle, object)?;
            Geometry::from(object.target().0).collect(&mut primitives);
        }
        let Some(Candidate { handle, number: primitive, spot, point, key }) = search.best else {
            return Ok(None);
        };
        let (object, near) = (self.scene.get(handle)?, view.ray(GlPoint(spot.pixel))?);
        let parameter = (point - near.origin()).dot(near.direction());
        let ray = Ray::new(point - near.direction() * parameter, near.direction())?;
        let [a, b, c] = object.corners(primitive);
        let front = object.is_thin()
            || ((b - a).cross(c - a).dot(ray.direction()) < 0.0) != object.mirrors();
        let contact = Contact { parameter, weights: spot.weights(), front, on_boundary: false };
        Ok(Some((key.0, RayHit { handle, object, ray, primitive, contact })))
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    handle: Handle,
    /// The index of the vertex (among those stored), edge or primitive, by the kind of snap.
    number: usize,
    spot: Spot,
    point: DVec3,
    /// The distance in pixels, and a depth that grows away from the eye.
    key: (f64, f64),
}

/// The search for one kind of point.
struct Search<'a> {
    screen: &'a ScreenQuery<'a>,
    occlusion: Option<&'a Occlusion<'a>>,
    shadow: Shadow,
    kind: SnapTo,
    cursor: DVec2,
    radius: f64,
    best: Option<Candidate>,
}

impl<'a> Search<'a> {
    fn new(
        screen: &'a ScreenQuery<'a>,
        occlusion: Option<&'a Occlusion<'a>>,
        kind: SnapTo,
        radius: f64,
    ) -> Self {
        let cursor = screen.area.rect.centre;
        Self { screen, occlusion, shadow: Shadow::NONE, kind, cursor, radius, best: None }
    }

    fn limit(&self) -> f64 {
        self.best.map_or(self.radius, |best| best.key.0 + PIXEL_TIE)
    }

    #[inline]
    fn least_cost(&self, seen: &Silhouette) -> f64 {
        if seen.overlap == Overlap::None { f64::INFINITY } else { seen.pixels_from(self.cursor) }
    }
}

/// The search, in the scene's tree.
struct Objects<'s, 'a> {
    search: &'s mut Search<'a>,
    world: Sight<'a>,
    outcome: Result<()>,
}

impl Minimizer for Objects<'_, '_> {
    fn least_cost(&self, bounds: &Bounds) -> f64 {
        self.search.least_cost(&self.world.silhouette(bounds))
    }

    fn limit(&self) -> f64 {
        self.search.limit()
    }

    fn take(&mut self, place: usize) {
        let query = self.search.screen.query;
        let Some((handle, object)) = query.scene.at(place) else { return };
        let has_kind = match self.search.kind {
            SnapTo::Face => !object.is_thin(),
            SnapTo::Vertex => object.shape.round().is_none(),
            _ => object.shape.round().is_none() && object.surface().mode().corners() > 1,
        };
        if !(has_kind && query.admits(handle, object)) {
            return;
        }
        let needs_edges = matches!(self.search.kind, SnapTo::Edge | SnapTo::Midpoint);
        let room = check_room(object.target().0, needs_edges);
        match room.and_then(|()| Primitives::of(self.search, handle, object)) {
            Ok(mut primitives) => {
                let tree = object.target().0.tree();
                tree.minimize(&mut primitives);
                tree.left_out.iter().for_each(|&it| primitives.try_primitive(it as usize, false));
            }
            Err(failure) => self.outcome = Err(failure),
        }
    }
}

/// The search, in one object's tree.
struct Primitives<'s, 'a> {
    search: &'s mut Search<'a>,
    handle: Handle,
    object: &'s Object,
    region: ObjectRegion<'a>,
}

impl<'s, 'a> Primitives<'s, 'a> {
    fn of(search: &'s mut Search<'a>, handle: Handle, object: &'s Object) -> Result<Self> {
        Ok(Self { region: search.screen.region_of(object)?, search, handle, object })
    }

    /// `is_drawn` tells that all the vertices of the primitive's face are finite.
    fn try_primitive(&mut self, primitive: usize, is_drawn: bool) {
        let mesh = self.object.target().0;
        let geometry = Geometry::from(mesh);
        let (vertices, count) = (geometry.primitive(primitive), geometry.mode.corners());
        let corners = geometry.positions(vertices);
        if is_drawn && self.region.culls(corners) {
            return;
        }
        match self.search.kind {
            SnapTo::Face if is_drawn => self.try_piece(primitive, &corners[..count]),
            SnapTo::Face => {}
            SnapTo::Vertex => {
                (0..count).for_each(|at| self.try_piece(vertices[at], &[corners[at]]))
            }
            kind => mesh.edges().of_primitive(primitive).for_each(|(start, edge)| {
                let ends = [corners[start], corners[(start + 1) % 3]];
                match kind {
                    SnapTo::Edge => self.try_piece(edge, &ends),
                    _ => self.try_piece(edge, &[midpoint(ends)]),
                }
            }),
        }
    }

    fn try_piece(&mut self, number: usize, corners: &[DVec4]) {
        let Self { search, region, handle, object } = self;
        if search.least_cost(&region.sight.silhouette_of(corners)) > search.limit() {
            return;
        }
        let (spots, depth_sign) = (region.sight.clip_to_spots(corners), search.screen.depth_sign);
        let Some(spot) = Spot::nearest(spots, search.cursor, depth_sign) else { return };
        let key = (spot.pixel.distance(search.cursor), spot.depth * depth_sign);
        if key.0 > search.radius || search.best.is_some_and(|best| !is_nearer(key, best.key)) {
            return;
        }
        let corner = |at: usize| corners[at.min(corners.len() - 1)].project();
        let (local, placement) =
            (DMat3::from_cols(corner(0), corner(1), corner(2)), object.placed_target().1);
        let place = |spot: Spot| placement.transform_point3(local * spot.weights());
        if let Some(occlusion) = search.occlusion {
            let own = OwnPrimitives { handle: *handle, primitives: 0..0 };
            // A hidden edge often ends at a vertex that shows, so it is judged a little way in.
            let middle = spots[0].lerp(spots[spots.len() - 1], 0.5);
            let inwards = spot.lerp(middle, (0.5 / spot.pixel.distance(middle.pixel)).min(1.0));
            let mut covers = |spot: Spot| occlusion.covers(place(spot), &own, &mut search.shadow);
            let is_at_end = corners.len() == 2 && spot.weights().max_element() == 1.0;
            if covers(spot) || (is_at_end && covers(inwards)) {
                return;
            }
        }
        search.best = Some(Candidate { handle: *handle, number, spot, point: place(spot), key });
    }
}

impl Minimizer for Primitives<'_, '_> {
    #[inline]
    fn least_cost(&self, bounds: &Bounds) -> f64 {
        self.search.least_cost(&self.region.sight.silhouette(bounds))
    }

    fn limit(&self) -> f64 {
        self.search.limit()
    }

    fn take(&mut self, primitive: usize) {
        self.try_primitive(primitive, true);
    }
}

impl Collector for Primitives<'_, '_> {
    fn meets(&self, bounds: &Bounds) -> Overlap {
        Overlap::of(self.least_cost(bounds) > self.search.limit(), false)
    }

    fn take(&mut self, primitive: usize, _: bool) {
        self.try_primitive(primitive, true);
    }
}
