//! Draws from arrays of which the C layer knows more than their contents.

use std::ops::Range;

use crate::legacy::vertex::Draw;
use crate::legacy::{Array, Arrays, Context};
use crate::{Geometry, Indices, Mesh, Mode};

#[doc(hidden)]
impl Context {
    /// As [`Self::draw_elements`], for indices whose [span](Indices::span) has been found already.
    #[inline]
    pub fn draw_spanned(
        &mut self,
        mode: Mode,
        arrays: &Arrays<'_>,
        indices: Indices<'_>,
        span: Range<usize>,
    ) {
        self.draw(mode, arrays, Some((indices, span)));
    }

    /// Draws a copy that was [made](Array::to_mesh) of some positions. No list may be open.
    pub fn draw_mesh(&mut self, mesh: &Mesh) {
        self.run(|gl| {
            gl.primitive.check_closed()?;
            let current = gl.state.current;
            gl.submit(&Draw { geometry: mesh.into(), attributes: &|_| current, extras: None });
            Ok(())
        });
    }
}

#[doc(hidden)]
impl Array<'_> {
    /// A copy of a draw of these positions, if they are floats, the draw uses most of those that it
    /// spans, and there is memory.
    pub fn to_mesh(
        &self,
        mode: Mode,
        indices: Option<(Indices<'_>, Range<usize>)>,
    ) -> Option<Mesh> {
        let geometry = Geometry::unmeasured(mode, self.vertices(self.len())?, indices).ok()?;
        if geometry.is_sparse() { None } else { Mesh::try_new(geometry.measured()) }
    }
}
