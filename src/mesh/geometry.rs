//! One checked draw, and its assembly into points, segments and triangles.

use std::ops::Range;

use fearless_simd::Level;
use glam::{DVec3, DVec4};

use super::indices::with_slice;
use super::vertices::Coordinate;
use super::{Indices, Mesh, Mode, Vertices};
use crate::geometry::bounds::{Bounds, PlainBounds};
use crate::geometry::classify::Block;
use crate::geometry::memory::prefetch_front;
use crate::{Error, Result};

/// Primitives over borrowed vertices: what one `glDrawArrays` or `glDrawElements` would draw.
///
/// Making a `Geometry` checks the indices and measures the bounds, and copies nothing. If the
/// vertices change, make a new `Geometry` for each pick; if they do not, a [`Mesh`] is faster.
#[derive(Clone, Copy, Debug)]
pub struct Geometry<'a> {
    pub(crate) mode: Mode,
    pub(crate) vertices: Vertices<'a>,
    pub(crate) indices: Option<Indices<'a>>,
    pub(crate) extent: Extent,
    /// The mesh that owns the data, under which an engine may keep what it derives.
    pub(crate) mesh: Option<&'a Mesh>,
}

/// What one look at a draw's vertices has told.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    /// Of the finite vertices.
    pub bounds: Bounds,
    /// Whether each vertex in the used range is known to be a corner of a primitive that is drawn.
    pub all_drawn: bool,
    pub all_finite: bool,
    pub(super) first_used: usize,
    pub(super) end_used: usize,
}

impl Extent {
    /// What is true of any vertices in a range.
    pub(super) fn unmeasured(used: Range<usize>) -> Self {
        Self {
            bounds: Bounds::EVERYTHING,
            all_drawn: false,
            all_finite: false,
            first_used: used.start,
            end_used: used.end,
        }
    }
}

impl<'a> Geometry<'a> {
    /// Geometry that uses the vertices in order, as `glDrawArrays`.
    pub fn new(mode: Mode, vertices: impl Into<Vertices<'a>>) -> Result<Self> {
        Self::unmeasured(mode, vertices.into(), None).map(Self::measured)
    }

    /// Geometry that uses the vertices by index, as `glDrawElements`. Fails if an index is out of
    /// range.
    pub fn indexed(
        mode: Mode,
        vertices: impl Into<Vertices<'a>>,
        indices: impl Into<Indices<'a>>,
    ) -> Result<Self> {
        let indices = indices.into();
        Self::unmeasured(mode, vertices.into(), Some((indices, indices.span()))).map(Self::measured)
    }

    /// A checked draw whose vertices have not been read, and whose bounds are all of space. Indices
    /// come with their [span](Indices::span).
    #[inline]
    pub(crate) fn unmeasured(
        mode: Mode,
        vertices: Vertices<'a>,
        indices: Option<(Indices<'a>, Range<usize>)>,
    ) -> Result<Self> {
        let (indices, used) = indices.unzip();
        let used = used.unwrap_or(0..vertices.len());
        if used.end > vertices.len() {
            let index = (used.end - 1) as u32;
            return Err(Error::IndexOutOfRange { index, vertices: vertices.len() });
        }
        let geometry =
            Self { mode, vertices, indices, extent: Extent::unmeasured(used), mesh: None };
        Error::check_limit("vertices in one draw", geometry.len(), i32::MAX as usize)?;
        Ok(geometry)
    }

    /// For vertices of our own, which are known to be within the limit.
    pub(crate) fn of_few(mode: Mode, vertices: &'a [DVec3]) -> Self {
        let extent = Extent::unmeasured(0..vertices.len());
        Self { mode, vertices: vertices.into(), indices: None, extent, mesh: None }.measured()
    }

    /// The same draw with its bounds, which are found if they are not known.
    #[inline]
    pub(crate) fn measured(mut self) -> Self {
        if self.extent.bounds == Bounds::EVERYTHING {
            self.extent = self.measure();
        }
        self
    }

    /// The same draw, for a caller that has found every used vertex to be finite.
    pub(crate) fn known_finite(&self) -> Self {
        Self { extent: Extent { all_finite: true, ..self.extent }, ..*self }
    }

    /// The same draw, for a caller that has found its vertices to be finite, and to have these bounds.
    #[inline]
    pub(crate) fn known_within(self, bounds: Bounds) -> Self {
        let all_drawn = self.indices.is_none() && self.mode.uses_all(self.len());
        Self { extent: Extent { bounds, all_drawn, all_finite: true, ..self.extent }, ..self }
    }

    /// The extent, after the vertices have changed.
    pub(super) fn remeasured(&self, all_used: bool) -> Extent {
        let extent = self.measure();
        Extent { all_drawn: all_used && extent.all_finite, ..extent }
    }

    fn measure(&self) -> Extent {
        let mut extent = Extent { bounds: Bounds::EMPTY, all_finite: true, ..self.extent };
        let mut include = |vertex: DVec4| {
            if vertex.is_finite() {
                extent.bounds.include(vertex);
            } else {
                extent.all_finite = false;
            }
        };
        if self.is_sparse() {
            (0..self.len()).for_each(|at| include(self.vertices.get(self.index(at))));
        } else if let Some(bounds) = self.plain_bounds() {
            extent.bounds = bounds;
        } else {
            self.vertices.for_each(self.used(), |_, vertex| include(vertex));
        }
        extent.all_drawn =
            extent.all_finite && self.indices.is_none() && self.mode.uses_all(self.len());
        extent
    }

    /// The bounds without a branch for each vertex, if all are finite and have a w of 1.
    fn plain_bounds(&self) -> Option<Bounds> {
        let packed = self.vertices.packed(self.used());
        packed.and_then(|packed| Bounds::of_packed(Level::new(), packed)).or_else(|| {
            let mut plain = PlainBounds::NONE;
            self.vertices.for_each(self.used(), |_, vertex| plain.include(vertex));
            plain.bounds()
        })
    }

    /// The extent, with what is worth finding out only for geometry that is kept.
    pub(crate) fn studied_extent(&self) -> Extent {
        Extent { all_drawn: self.extent.all_drawn || self.draws_all(), ..self.extent }
    }

    /// Whether every vertex in the used range is drawn. For indices this takes a pass of its own.
    fn draws_all(&self) -> bool {
        let Some(indices) = self.indices else { return false };
        self.extent.all_finite && self.mode.uses_all(self.len()) && indices.fill(self.used())
    }

    /// The number of indices, or of vertices if there are none.
    pub(crate) fn len(&self) -> usize {
        self.indices.map_or(self.vertices.len(), |indices| indices.len())
    }

    /// The range of vertices that the draw uses.
    pub(crate) fn used(&self) -> Range<usize> {
        self.extent.first_used..self.extent.end_used
    }

    /// Fills a block with used vertices, counting from the first of them.
    pub(crate) fn loader<T: Coordinate>(&self) -> impl Fn(usize, &mut Block<T>) {
        let used = self.used();
        #[inline(always)]
        move |first, block| self.vertices.load(used.start + first, used.end, block)
    }

    pub(crate) fn prefetch_vertices(&self) {
        let Vertices { bytes, stride, count, .. } = self.vertices.slice(self.used());
        prefetch_front(&bytes[..bytes.len().min(count * stride)]);
    }

    pub(crate) fn prefetch_indices(&self) {
        self.indices.inspect(|indices| with_slice!(indices, slice => prefetch_front(slice)));
    }

    /// Whether the indices pick so few vertices from their range that going through all of the
    /// range would be waste, as when each face of a large model is drawn under its own name.
    pub(crate) fn is_sparse(&self) -> bool {
        self.used().len() / 2 > self.len()
    }

    pub(crate) fn primitive_count(&self) -> usize {
        self.mode.primitives(self.len())
    }

    pub(crate) fn index(&self, at: usize) -> usize {
        self.indices.map_or(at, |indices| indices.get(at))
    }

    /// The vertices of one primitive, padded as by [`Mode::primitive`].
    #[inline(always)]
    pub(crate) fn primitive(&self, number: usize) -> [usize; 3] {
        let [a, b, c] = self.mode.primitive(number, self.len());
        [self.index(a), self.index(b), self.index(c)]
    }

    /// The corners of one primitive, divided by their w.
    #[inline(always)]
    pub(crate) fn corners(&self, number: usize) -> [DVec3; 3] {
        let point = |at: DVec4| if at.w == 1.0 { at.truncate() } else { at.truncate() / at.w };
        let [a, b, c] = self.positions(self.primitive(number));
        [point(a), point(b), point(c)]
    }

    /// Brings a primitive's vertices into the cache. Done for many in a row, their waits for memory
    /// overlap.
    #[inline(always)]
    pub(crate) fn warm_up(&self, number: usize) {
        std::hint::black_box(self.positions(self.primitive(number)).map(|position| position.x));
    }

    /// The positions of a primitive's corners.
    #[inline(always)]
    pub(crate) fn positions(&self, [a, b, c]: [usize; 3]) -> [DVec4; 3] {
        [self.vertices.get(a), self.vertices.get(b), self.vertices.get(c)]
    }

    /// Gives each primitive's number and its vertices, padded as by [`Mode::primitive`].
    /// A face with a vertex that is not finite is left out whole.
    #[inline(always)]
    pub(crate) fn for_each_primitive(&self, mut visit: impl FnMut(usize, [usize; 3])) {
        if self.mode == Mode::Triangles
            && self.extent.all_finite
            && let Some(indices) = self.indices
        {
            // By far the commonest kind of large draw, and so worth a loop with nothing to decide.
            return with_slice!(indices, slice => {
                for (number, &[a, b, c]) in slice.as_chunks().0.iter().enumerate() {
                    visit(number, [a as usize, b as usize, c as usize]);
                }
            });
        }
        let count = self.len();
        let corners = |number: usize| self.primitive(number);
        let finite = |number: usize| self.positions(corners(number)).iter().all(|p| p.is_finite());
        let per_face = self.mode.primitives_per_face(count);
        for first in (0..self.primitive_count()).step_by(per_face) {
            let face = first..first + per_face;
            if self.extent.all_finite || face.clone().all(finite) {
                face.for_each(|number| visit(number, corners(number)));
            }
        }
    }
}

impl<'a> From<&Geometry<'a>> for Geometry<'a> {
    fn from(geometry: &Geometry<'a>) -> Self {
        *geometry
    }
}
