//! Moving some of a mesh's vertices in place.

use std::sync::{Arc, OnceLock};

use glam::DVec4;

use super::retained::{Stored, next_id};
use super::vertices::Format;
use super::{Mesh, Vertices};
use crate::geometry::bounds::Bounds;
use crate::{Error, Result};

impl Mesh {
    /// Gives some vertices new positions, one for each number, which are rounded to the mesh's own
    /// precision. Polygons stay cut into the same triangles.
    ///
    /// The time is in step with the number of vertices, except that the whole mesh is gone through:
    ///
    /// - by the first edit, and by any of a mesh that has a clone, which stays as it was;
    /// - each time that the mesh has doubled in size;
    /// - when a position that is not finite comes or goes.
    ///
    /// A mesh in a scene is edited by [`Scene::move_vertices`](crate::ray::Scene::move_vertices).
    /// Fails, and moves nothing, if a number is out of range or the lists differ in length.
    pub fn move_vertices<'a>(
        &mut self,
        numbers: &[u32],
        positions: impl Into<Vertices<'a>>,
    ) -> Result<()> {
        let positions = positions.into();
        self.check_move(numbers, &positions)?;
        let stored = Arc::make_mut(&mut self.stored);
        (stored.id, stored.pieces) = (next_id(), OnceLock::new());
        if !(0..positions.len()).all(|at| stored.format.has_axes_for(positions.get(at))) {
            stored.widen();
        }

        let kept = stored.topology.kept.clone();
        let is_ordinary = |position: DVec4| position.is_finite() && position.w > 0.0;
        let (mut moved, mut are_ordinary) = (Vec::with_capacity(numbers.len()), true);
        for (at, &number) in numbers.iter().enumerate() {
            if kept.contains(&(number as usize)) {
                let vertex = number as usize - kept.start;
                let [old, new] = stored.replace(vertex, positions.get(at));
                are_ordinary &= is_ordinary(old) && is_ordinary(new);
                stored.extent.bounds.include(new);
                moved.push(vertex);
            }
        }
        if are_ordinary {
            stored.refit_around(&moved);
        } else {
            stored.extent = stored.geometry().remeasured(stored.topology.all_used);
            stored.tree = OnceLock::new();
        }
        Ok(())
    }

    pub(crate) fn check_move(&self, numbers: &[u32], positions: &Vertices<'_>) -> Result<()> {
        let (given, needed) = (positions.len(), numbers.len());
        if given != needed {
            return Err(Error::LengthMismatch { what: "positions", given, needed });
        }
        let count = self.vertex_count();
        numbers
            .iter()
            .try_for_each(|&it| Error::check_number("vertex", it as usize, count).map(drop))
    }
}

impl Stored {
    /// Stores a position. Returns the old one, and the new one as it was rounded.
    fn replace(&mut self, vertex: usize, position: DVec4) -> [DVec4; 2] {
        let old = self.geometry().vertices.get(vertex);
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.positions);
        self.format.write(position, &mut bytes[vertex * self.stride..]);
        [old, self.geometry().vertices.get(vertex)]
    }

    /// Changes to the format that holds any position.
    fn widen(&mut self) {
        let vertices = self.geometry().vertices;
        let wide: Vec<DVec4> = (0..vertices.len()).map(|at| vertices.get(at)).collect();
        (self.positions, self.stride) = Vertices::from(&wide).pack(0..wide.len());
        (self.format, self.tree) = (Format::F64x4, OnceLock::new());
    }

    /// Fits the tree, if there is one, to vertices that the bounds have already grown to hold.
    fn refit_around(&mut self, moved: &[usize]) {
        let Some(mut tree) = self.tree.take() else { return };
        // The tree lacks the faces that have a vertex which is not finite, and so their other
        // vertices.
        let can_shrink = self.extent.all_finite;
        if tree.frames(&self.extent.bounds) {
            tree.refit_around(&self.geometry(), moved);
            if can_shrink {
                let (grown, fitted) = (self.extent.bounds, tree.bounds());
                self.extent.bounds =
                    Bounds { min: grown.min.max(fitted.min), max: grown.max.min(fitted.max) };
            }
        }
        if !tree.frames(&self.extent.bounds) {
            self.extent = self.geometry().remeasured(self.topology.all_used);
            // Room to spare keeps a drag outwards from coming here at every move.
            let bounds = self.extent.bounds;
            let roomy = bounds.grown(bounds.size().max_element() / 2.0);
            if !roomy.is_finite() {
                return;
            }
            tree = tree.refitted(&self.geometry(), &roomy);
        }
        self.tree = tree.into();
    }
}
