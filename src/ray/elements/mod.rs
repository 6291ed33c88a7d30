//! The faces, edges and vertices that lie in a region of the screen, or in a sphere.

mod ball;
mod gather;
mod occlusion;
mod screen_query;
mod snap;
mod visible;

use glam::DVec3;

use self::ball::Ball;
use self::gather::{gather, sorted};
use self::occlusion::Occlusion;
use self::screen_query::ScreenQuery;
pub use self::snap::{Snap, SnapTo, Snapping};
use super::closest::check_point;
use super::{Handle, Object, Query, Scene};
use crate::geometry::bounds::Overlap;
use crate::{Error, Matrix, Mesh, Region, Result, View};

/// A kind of part of a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Element {
    /// A point, segment or polygon, as it was given: see [`Mesh::face`].
    Face,
    /// Two vertices that follow one another round a face: see [`Mesh::edge`].
    Edge,
    /// A vertex that some face uses: see [`Mesh::vertex`].
    Vertex,
}

/// Which elements a query is after. At first they are all that touch the region, hidden or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "it only describes a query"]
pub struct Elements {
    kind: Element,
    rule: Rule,
    only_visible: bool,
}

/// How much of an element must lie in the region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rule {
    Touching,
    Enclosed,
    Centre,
}

impl Elements {
    /// Faces.
    pub const FACES: Self = Self::of(Element::Face);
    /// Edges.
    pub const EDGES: Self = Self::of(Element::Edge);
    /// Vertices.
    pub const VERTICES: Self = Self::of(Element::Vertex);

    /// The elements of one kind.
    pub const fn of(kind: Element) -> Self {
        Self { kind, rule: Rule::Touching, only_visible: false }
    }

    /// Only those that lie wholly inside, less what clip planes cut away. An
    /// [enclosed](Region::enclosed) region asks the same.
    pub const fn enclosed(self) -> Self {
        Self { rule: Rule::Enclosed, ..self }
    }

    /// Only those that touch the region and have their centres in it. A centre is the mean of an
    /// element's vertices. An [enclosed](Region::enclosed) region takes only what it encloses all the
    /// same.
    pub const fn by_centres(self) -> Self {
        Self { rule: Rule::Centre, ..self }
    }

    /// Only those that no surface covers. A point is covered if a surface that the query can hit
    /// lies before it by more than a thousandth of a pixel's width there. Lines and points cover
    /// nothing.
    ///
    /// | element | is visible if this is uncovered, and in the region |
    /// |---|---|
    /// | vertex | itself |
    /// | edge | its midpoint, or any of the points a pixel apart along it |
    /// | face | the centre of any of its triangles, or its point at the centre of any pixel |
    /// | any, [by centres](Self::by_centres) | its centre |
    ///
    /// Where a midpoint or a triangle's centre lies outside the region, a point inside stands for
    /// it. So an element that nothing covers is always found, however small it is.
    pub const fn visible(self) -> Self {
        Self { only_visible: true, ..self }
    }
}

/// The elements that a query has found in one object.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selected {
    /// The object's handle.
    pub handle: Handle,
    /// The elements' numbers in the object's mesh, in rising order.
    pub numbers: Vec<u32>,
}

/// Fails if there is no memory for the tables that a query of a mesh's elements would build.
fn check_room(mesh: &Mesh, needs_edges: bool) -> Result<()> {
    mesh.check_room_for_tree()?;
    if needs_edges { mesh.check_room_for_edges() } else { Ok(()) }
}

impl Query<'_, '_> {
    /// The elements in a region of the screen, for each object that has any, in the order of
    /// [`Scene::iter`]. Spheres and capsules have none.
    ///
    /// Only what lies between the near and far planes counts. The query's categories, filter,
    /// culling and clip planes apply, and each object's own; its distance does not. Culling leaves
    /// an edge or a vertex if it leaves any of its faces. An element with a vertex that is not
    /// finite is never found.
    ///
    /// Fails if the region is empty, if an object and the query have more than
    /// [`MAX_CLIP_PLANES`](crate::MAX_CLIP_PLANES) between them, if only visible elements are
    /// wanted and the view cannot unproject, or if there is no memory for a mesh's tree.
    pub fn elements(&self, view: &View, region: Region, wanted: Elements) -> Result<Vec<Selected>> {
        let Some(screen) = ScreenQuery::new(self, view, &region)? else { return Ok(Vec::new()) };
        let occlusion = wanted.only_visible.then(|| Occlusion::new(self, view)).transpose()?;
        let world = screen.world();
        let places = self.scene.index.collect(|bounds| world.silhouette(bounds).overlap);
        self.select(places, |handle, object| {
            screen.elements(handle, object, wanted, occlusion.as_ref())
        })
    }

    /// As [`Self::elements`], for one object. The others still cover it.
    pub fn elements_of(
        &self,
        handle: Handle,
        view: &View,
        region: Region,
        wanted: Elements,
    ) -> Result<Vec<u32>> {
        let object = self.scene.get(handle)?;
        let occlusion = wanted.only_visible.then(|| Occlusion::new(self, view)).transpose()?;
        match ScreenQuery::new(self, view, &region)?.filter(|_| self.has_elements(handle, object)) {
            Some(screen) => screen.elements(handle, object, wanted, occlusion.as_ref()),
            None => Ok(Vec::new()),
        }
    }

    /// As [`Self::elements`], for a sphere in world space. Culling leaves the faces that a ray from
    /// its centre could hit.
    ///
    /// Fails if the radius is negative, a number is not finite, or only visible elements are
    /// wanted.
    pub fn elements_in_sphere(
        &self,
        centre: impl Into<DVec3>,
        radius: f64,
        wanted: Elements,
    ) -> Result<Vec<Selected>> {
        let centre = centre.into();
        check_point(centre)?;
        Error::check_size("the sphere's radius", radius)?;
        if wanted.only_visible {
            return Err(Error::Unsupported("visible elements in a sphere, which has no view"));
        }
        let places =
            self.scene.index.collect(|it| Overlap::of(it.distance_to(centre) > radius, false));
        self.select(places, |_, object| {
            let mesh = object.target().0;
            check_room(mesh, wanted.kind == Element::Edge)?;
            Ok(sorted(
                gather(mesh, wanted, Ball::new(self, object, centre, radius)),
                mesh,
                wanted.kind,
            ))
        })
    }

    fn has_elements(&self, handle: Handle, object: &Object) -> bool {
        self.admits(handle, object) && object.shape.round().is_none()
    }

    fn select(
        &self,
        places: Vec<usize>,
        find: impl Fn(Handle, &Object) -> Result<Vec<u32>>,
    ) -> Result<Vec<Selected>> {
        let mut selected: Vec<Selected> = Vec::new();
        for (handle, object) in places.into_iter().filter_map(|place| self.scene.at(place)) {
            if self.has_elements(handle, object) {
                let numbers = find(handle, object)?;
                selected.extend((!numbers.is_empty()).then_some(Selected { handle, numbers }));
            }
        }
        Ok(selected)
    }
}

impl Mesh {
    /// The numbers of the elements in a region of the screen, in rising order: what
    /// [`Query::elements`] gives for a scene of this mesh alone, under this model matrix.
    pub fn elements(
        &self,
        placement: impl Matrix,
        view: &View,
        region: Region,
        wanted: Elements,
    ) -> Result<Vec<u32>> {
        let mut scene = Scene::new();
        let handle = scene.add(Object::mesh(self).placed(placement))?;
        scene.query().elements_of(handle, view, region, wanted)
    }
}
