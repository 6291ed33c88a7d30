//! Drawing from arrays.

use super::context::Outcome;
use super::vertex::Draw;
use super::{Arrays, Context, GlError};
use crate::{Geometry, Indices, Mode};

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
        self.draw(mode, &arrays.into(), Some(indices.into()));
    }

    /// `glArrayElement`. An index past the arrays is `GL_INVALID_OPERATION`.
    pub fn array_element(&mut self, arrays: &Arrays<'_>, index: usize) {
        if index >= arrays.len() {
            if arrays.positions.is_some() || arrays.has_attributes() {
                self.set_error(GlError::InvalidOperation);
            }
            return;
        }
        self.give(arrays.given(index));
        if let Some(positions) = arrays.positions {
            self.vertex(positions.get(index).to_array());
        }
    }

    fn draw(&mut self, mode: Mode, arrays: &Arrays<'_>, indices: Option<Indices<'_>>) {
        let Some(positions) = arrays.positions else { return self.command(|_| Ok(())) };
        let count = arrays.len();
        // Integer positions are rare enough to be converted on every draw.
        let converted: Vec<glam::DVec4>;
        let vertices = match positions.vertices(count) {
            Some(vertices) => vertices,
            None => {
                converted = (0..count).map(|at| positions.get(at)).collect();
                (&converted).into()
            }
        };
        let geometry = match indices {
            Some(indices) => Geometry::indexed(mode, vertices, indices),
            None => Geometry::new(mode, vertices),
        };
        let Ok(geometry) = geometry else { return self.set_error(GlError::InvalidOperation) };
        let execute = |gl: &mut Self| gl.submit_arrays(geometry, arrays);
        match &mut self.compiler {
            Some(list) => {
                list.draw(&geometry, arrays);
                self.execute_too(execute);
            }
            None => self.run(execute),
        }
    }

    fn submit_arrays(&mut self, geometry: Geometry<'_>, arrays: &Arrays<'_>) -> Outcome {
        self.check_outside_begin()?;
        let current = self.state.current;
        self.submit(&Draw { geometry, attributes: &|vertex| arrays.given(vertex).over(current) });
        Ok(())
    }
}
