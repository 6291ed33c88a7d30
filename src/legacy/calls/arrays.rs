//! Drawing from arrays.

use std::ops::Range;

use crate::legacy::vertex::Draw;
use crate::legacy::{Array, Arrays, Context, GlError, RenderMode};
use crate::{Geometry, Indices, Mode, Vertices};

/// Fewer vertices than this stay in the processor's cache, so measuring them first costs little.
const STAYS_IN_CACHE: usize = 1 << 13;

/// Indices with their [span](Indices::span).
pub(super) type Spanned<'a> = (Indices<'a>, Range<usize>);

impl Context {
    /// `glDrawArrays`, of all the vertices in the arrays.
    pub fn draw_arrays<'a>(&mut self, mode: Mode, arrays: impl Into<Arrays<'a>>) {
        self.draw(mode, &arrays.into(), None);
    }

    /// `glDrawElements`. An index past the arrays is `GL_INVALID_OPERATION`, and nothing is drawn.
    pub fn draw_elements<'a>(
        &mut self,
        mode: Mode,
        arrays: impl Into<Arrays<'a>>,
        indices: impl Into<Indices<'a>>,
    ) {
        let indices = indices.into();
        self.draw(mode, &arrays.into(), Some((indices, indices.span())));
    }

    /// `glArrayElement`. An index past the arrays is `GL_INVALID_OPERATION`.
    pub fn array_element(&mut self, arrays: &Arrays<'_>, index: usize) {
        if index >= arrays.len() {
            if arrays.positions.is_some() || arrays.has_attributes() {
                self.raise(GlError::InvalidOperation);
            }
            return;
        }
        self.give(arrays.given(index));
        if arrays.extras.is_some() {
            for (slot, value) in arrays.given_extras(index).into_iter().enumerate() {
                value.inspect(|&value| self.set_extra(slot, value));
            }
        }
        if let Some(positions) = arrays.positions {
            self.vertex(positions.get(index).to_array());
        }
    }

    pub(super) fn draw(&mut self, mode: Mode, arrays: &Arrays<'_>, indices: Option<Spanned<'_>>) {
        let Some(positions) = arrays.positions else { return self.command(|_| Ok(())) };
        let drawn = match positions.vertices(arrays.len()) {
            Some(vertices) => self.draw_vertices(mode, vertices, indices, arrays, |at| at),
            None => self.draw_converted(mode, &positions, indices, arrays),
        };
        if drawn.is_none() {
            self.raise(GlError::InvalidOperation);
        }
    }

    /// Integer positions are rare, so each draw converts the ones that it uses.
    #[cold]
    fn draw_converted(
        &mut self,
        mode: Mode,
        positions: &Array<'_>,
        indices: Option<Spanned<'_>>,
        arrays: &Arrays<'_>,
    ) -> Option<()> {
        let count = arrays.len();
        if let Some((few, span)) = &indices
            && few.len() < count
            && span.end <= count
        {
            let used: Vec<_> = (0..few.len()).map(|at| positions.get(few.get(at))).collect();
            return self.draw_vertices(mode, (&used).into(), None, arrays, |at| few.get(at));
        }
        let all: Vec<_> = (0..count).map(|at| positions.get(at)).collect();
        self.draw_vertices(mode, (&all).into(), indices, arrays, |at| at)
    }

    /// `element` says where in the arrays each of the vertices has its attributes. Gives `None`
    /// for an index out of range.
    #[inline(always)]
    fn draw_vertices(
        &mut self,
        mode: Mode,
        vertices: Vertices<'_>,
        indices: Option<Spanned<'_>>,
        arrays: &Arrays<'_>,
        element: impl Fn(usize) -> usize,
    ) -> Option<()> {
        let geometry = Geometry::unmeasured(mode, vertices, indices).ok()?;
        let is_read_once = geometry.used().len() >= STAYS_IN_CACHE
            && !geometry.is_sparse()
            && self.mode == RenderMode::Select
            && self.compiler.is_none()
            && self.selection.takes_unmeasured(&self.state);
        let geometry = if is_read_once { geometry } else { geometry.measured() };
        let given = |vertex: usize| arrays.given(element(vertex));
        let extras = |vertex: usize| arrays.given_extras(element(vertex));
        let extras = arrays.extras.map(|_| &extras as &dyn Fn(usize) -> _);
        let execute = |gl: &mut Self| {
            gl.primitive.check_closed()?;
            let current = gl.state.current;
            gl.submit(&Draw {
                geometry,
                attributes: &|vertex| given(vertex).over(current),
                extras,
            });
            Ok(())
        };
        match &mut self.compiler {
            Some(list) => {
                list.draw(&geometry, arrays.has_attributes().then_some(given), extras);
                self.execute_too(execute);
            }
            None => self.run(execute),
        }
        Some(())
    }
}
