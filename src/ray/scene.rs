//! A collection of objects, and the handles to them.

use std::num::NonZeroU64;
use std::sync::atomic::{AtomicU64, Ordering};

use super::index::Index;
use super::object::Space;
use super::{Bounds, Object, Query, Shape};
use crate::geometry::bundle::{Bundle, PerRay, RaySet};
use crate::geometry::bvh::Probe;
use crate::geometry::memory;
use crate::geometry::threads::for_each_pooled;
use crate::{Error, Matrix, Mesh, Pass, Result, Vertices};

/// Identifies an object in its [`Scene`]. Using a handle after its object is removed, or in another
/// scene, gives [`Error::StaleHandle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle {
    /// Never used twice in a process. It comes first, so that handles sort by age.
    generation: NonZeroU64,
    place: usize,
}

/// The bits of a handle's integer that hold its place. The others hold the end of its generation.
const PLACE_BITS: u32 = 28;

/// A handle as an integer, for other languages. [`Scene::handle`] gives the handle back.
impl From<Handle> for u64 {
    fn from(handle: Handle) -> Self {
        handle.generation.get() << PLACE_BITS | handle.place as Self
    }
}

/// Objects to cast rays at. Queries take `&self`, so any number of threads may ask at once.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    places: Vec<Option<(Handle, Object)>>,
    vacant: Vec<usize>,
    pub(super) index: Index,
}

impl Scene {
    /// An empty scene.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an object. Fails if one of its numbers is not finite, a size is negative, a vertex has
    /// a w of zero or less, a coordinate's magnitude is above 10⁷⁵, or the object has more than
    /// [`MAX_NAME_DEPTH`](crate::MAX_NAME_DEPTH) names.
    pub fn add(&mut self, object: Object) -> Result<Handle> {
        static GENERATIONS: AtomicU64 = AtomicU64::new(0);
        Error::check_limit("objects in a scene", self.len() + 1, 1 << PLACE_BITS)?;
        let object = object.validated()?;
        let generation =
            NonZeroU64::MIN.saturating_add(GENERATIONS.fetch_add(1, Ordering::Relaxed));
        let place = self.vacant.pop().unwrap_or(self.places.len());
        self.places.resize_with(self.places.len().max(place + 1), || None);
        let handle = Handle { generation, place };
        self.put(handle, object);
        Ok(handle)
    }

    /// Takes an object out, and gives it back.
    pub fn remove(&mut self, handle: Handle) -> Result<Object> {
        let place = self.places.get_mut(handle.place);
        let (_, object) = place
            .and_then(|place| place.take_if(|(own, _)| *own == handle))
            .ok_or(Error::StaleHandle)?;
        self.vacant.push(handle.place);
        self.index.set(handle.place, Bounds::EMPTY);
        Ok(object)
    }

    /// Sets an object's model matrix. Fails as [`Self::add`] does, and then leaves the object as it
    /// was.
    pub fn place(&mut self, handle: Handle, placement: impl Matrix) -> Result<()> {
        let object = self.get(handle)?.clone().placed(placement).validated()?;
        self.put(handle, object);
        Ok(())
    }

    /// Replaces an object's shape with a mesh, such as the same mesh in a new pose.
    pub fn set_mesh(&mut self, handle: Handle, mesh: &Mesh) -> Result<()> {
        let mut object = self.get(handle)?.clone();
        object.shape = Shape::Mesh(mesh.clone());
        self.put(handle, object.validated()?);
        Ok(())
    }

    /// Hides an object from all queries and passes, or shows it again.
    pub fn set_hidden(&mut self, handle: Handle, hidden: bool) -> Result<()> {
        self.get_mut(handle).map(|object| object.hidden = hidden)
    }

    /// Replaces an object's name stack. Fails past [`MAX_NAME_DEPTH`](crate::MAX_NAME_DEPTH) names.
    pub fn set_names(&mut self, handle: Handle, names: &[u32]) -> Result<()> {
        Error::check_limit("names", names.len(), crate::MAX_NAME_DEPTH)?;
        self.get_mut(handle).map(|object| (object.names, object.run) = (names.to_vec(), 0))
    }

    /// Replaces an object's [categories](Object::in_categories).
    pub fn set_categories(&mut self, handle: Handle, categories: u32) -> Result<()> {
        self.get_mut(handle).map(|object| object.categories = categories)
    }

    /// Replaces an object's [pick radius](Object::with_pick_radius). Fails if it is negative or not
    /// finite.
    pub fn set_pick_radius(&mut self, handle: Handle, pick_radius: f64) -> Result<()> {
        let object = self.get(handle)?.clone().with_pick_radius(pick_radius);
        object.check().map(|()| self.put(handle, object))
    }

    /// Moves some vertices of an object's mesh, as [`Mesh::move_vertices`] does and at the same cost.
    /// The positions are in the object's own space. Other objects that have the mesh keep it as it
    /// was.
    ///
    /// Fails as that call and [`Self::add`] do, or if the object is no mesh, and then moves nothing.
    pub fn move_vertices<'a>(
        &mut self,
        handle: Handle,
        numbers: &[u32],
        positions: impl Into<Vertices<'a>>,
    ) -> Result<()> {
        let (object, positions) = (self.get_mut(handle)?, positions.into());
        let points = (0..positions.len()).map(|at| positions.get(at));
        let mut reached = object.local_bounds();
        points.clone().filter(|point| point.is_finite()).for_each(|point| reached.include(point));
        object.check_bounds(reached)?;
        let Shape::Mesh(mesh) = &mut object.shape else {
            return Err(Error::Unsupported("moving the vertices of a shape that is no mesh"));
        };
        mesh.move_vertices(numbers, positions)?;
        if let Space::World(copy) = &mut object.space {
            let rounded = numbers.iter().map(|&number| mesh.vertex(number).unwrap_or_default());
            let placed: Vec<_> =
                rounded.map(|point| object.placement * point.extend(1.0)).collect();
            copy.move_vertices(numbers, &placed)?;
        }
        let bounds = object.bounds();
        self.index.set(handle.place, bounds);
        Ok(())
    }

    /// The handle that became this integer. Fails unless its object is in the scene.
    pub fn handle(&self, integer: u64) -> Result<Handle> {
        let found = self.at((integer % (1 << PLACE_BITS)) as usize).map(|(handle, _)| handle);
        found.filter(|&handle| u64::from(handle) == integer).ok_or(Error::StaleHandle)
    }

    /// The object that a handle names.
    pub fn get(&self, handle: Handle) -> Result<&Object> {
        match self.places.get(handle.place) {
            Some(Some((own, object))) if *own == handle => Ok(object),
            _ => Err(Error::StaleHandle),
        }
    }

    /// Every object, hidden or not. Objects come in the order in which they were added, as long as
    /// none has been removed.
    pub fn iter(&self) -> impl Iterator<Item = (Handle, &Object)> {
        self.places.iter().flatten().map(|(handle, object)| (*handle, object))
    }

    /// The number of objects.
    pub fn len(&self) -> usize {
        self.places.len() - self.vacant.len()
    }

    /// Whether the scene has no objects.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// A box in world space that holds every object, hidden or not.
    pub fn bounds(&self) -> Bounds {
        self.index.whole()
    }

    /// Builds, on all cores, the bounding volume hierarchies that queries would otherwise build on
    /// first use. This changes no answer. Call it after loading, so that the first picks are as
    /// quick as the rest.
    pub fn prepare(&self) {
        let objects = self.places.iter().flatten().map(|(_, object)| object);
        let mut meshes: Vec<&Object> = objects
            .filter(|object| object.round().is_none() && !object.bounds().is_empty())
            .collect();
        for_each_pooled(&mut meshes, 1, |_, job| _ = job[0].target().0.tree());
        self.index.prepare();
    }

    /// Starts a query on all the objects that are not hidden.
    pub fn query(&self) -> Query<'_, '_> {
        Query::new(self)
    }

    /// Draws every object that is not hidden into a pass of a [`Selector`](crate::Selector) or an
    /// [`IdPicker`](crate::IdPicker), with the object's names pushed on the pass's name stack.
    /// Spheres and capsules are drawn as their [tessellations](Object::surface). An object's own
    /// culling replaces the pass's, and its clip planes join the pass's.
    pub fn draw(&self, pass: &mut Pass<'_>) -> Result<()> {
        let mut objects = self.iter().map(|(_, it)| it).filter(|object| !object.hidden).peekable();
        while let Some(first) = objects.next() {
            let joins = |next: &&Object| {
                first.run != 0 && (next.run, next.names()) == (first.run, first.names())
            };
            pass.with_names(first.names(), |pass| {
                first.draw(pass)?;
                std::iter::from_fn(|| objects.next_if(joins)).try_for_each(|next| next.draw(pass))
            })??;
        }
        Ok(())
    }

    /// The object in a place, unless that is vacant.
    #[inline]
    pub(super) fn at(&self, place: usize) -> Option<(Handle, &Object)> {
        self.places.get(place)?.as_ref().map(|(handle, object)| (*handle, object))
    }

    /// Gives `visit` every object whose bounds the probe may meet up to `limit`, hidden or not.
    #[inline]
    pub(super) fn candidates<'s>(
        &'s self,
        probe: &Probe,
        limit: &mut f64,
        mut visit: impl FnMut(Handle, &'s Object, &mut f64),
    ) {
        let prefetch = |place| memory::prefetch(&self.places, place);
        self.index.candidates(probe, limit, prefetch, |place, limit| {
            if let Some((handle, object)) = &self.places[place] {
                visit(*handle, object, limit);
            }
        });
    }

    /// As [`Self::candidates`], for some `rays` of a bundle. An object comes with those that may
    /// meet its bounds.
    #[inline]
    pub(super) fn candidates_of_bundle<'s>(
        &'s self,
        bundle: &Bundle,
        rays: RaySet,
        limits: &mut PerRay<f64>,
        mut visit: impl FnMut(Handle, &'s Object, RaySet, &mut PerRay<f64>),
    ) {
        self.index.candidates_of_bundle(bundle, rays, limits, |place, rays, limits| {
            if let Some((handle, object)) = &self.places[place] {
                visit(*handle, object, rays, limits);
            }
        });
    }

    fn get_mut(&mut self, handle: Handle) -> Result<&mut Object> {
        match self.places.get_mut(handle.place) {
            Some(Some((own, object))) if *own == handle => Ok(object),
            _ => Err(Error::StaleHandle),
        }
    }

    fn put(&mut self, handle: Handle, object: Object) {
        self.index.set(handle.place, object.bounds());
        self.places[handle.place] = Some((handle, object));
    }
}

#[cfg(test)]
mod tests {
    use glam::{DMat4, DVec3};

    use super::*;
    use crate::ray::Ray;
    use crate::{Geometry, Mode};

    #[test]
    fn preparing_changes_no_answer_whatever_the_scene_holds() {
        let mut scene = Scene::new();
        scene.prepare();
        let (vertices, indices): (Vec<[f32; 3]>, Vec<u32>) = Default::default();
        let nothing = Mesh::new(Geometry::indexed(Mode::Triangles, &vertices, &indices).unwrap());
        let flat = Object::cuboid([1.0; 3]).placed(DMat4::from_scale(DVec3::new(1.0, 1.0, 0.0)));
        for object in [Object::mesh(&nothing), Object::sphere(2.0), Object::cuboid([3.0; 3]), flat]
        {
            scene.add(object).unwrap();
        }
        scene.prepare();
        let hits = scene.query().all(&Ray::new(DVec3::Z * 4.0, DVec3::NEG_Z).unwrap());
        let distances: Vec<f64> = hits.iter().map(|hit| hit.parameter()).collect();
        assert_eq!(distances, [1.0, 2.0, 4.0, 6.0, 7.0]);
    }
}
