//! Primitives that are given a vertex at a time.

use glpick::Mode;
use glpick::glow::{self, HasContext};

use crate::boundary::arguments::{Outcome, count, read};
use crate::boundary::types::*;
use crate::calls::packed::{self, halves};

impl GlpickContext {
    #[inline(always)]
    pub(crate) fn begin(&mut self, mode: Mode) {
        self.note_old_draw("glBegin");
        self.gl.begin(mode);
    }

    pub(crate) fn rect<T: Into<f64>>(&mut self, [x1, y1]: [T; 2], [x2, y2]: [T; 2]) {
        self.note_old_draw("glRect");
        self.gl.rect(x1.into(), y1.into(), x2.into(), y2.into());
    }

    /// Only the picture has a use for the coordinates of the units after the first.
    pub(crate) fn multi_tex_coord<const N: usize>(
        &mut self,
        unit: GLenum,
        given: [impl Into<f64>; N],
    ) {
        if unit == glow::TEXTURE0 || !self.mirrors() {
            self.gl.multi_tex_coord(unit.wrapping_sub(glow::TEXTURE0) as usize, given);
        }
    }

    /// Generic attribute 0 is the position, so to set it is to give a vertex.
    pub(crate) fn attribute<const N: usize, T: Into<f64>>(&mut self, index: GLuint, given: [T; N]) {
        if index == 0 {
            let mut position = [0.0, 0.0, 0.0, 1.0];
            position.iter_mut().zip(given).for_each(|(to, from)| *to = from.into());
            self.gl.vertex(position);
        }
    }

    /// `glVertexAttribP`, and `glVertexP`, which is the same on attribute 0.
    pub(crate) fn packed_attribute<const N: usize>(
        &mut self,
        index: GLuint,
        kind: GLenum,
        normalized: GLboolean,
        word: [GLuint; 1],
    ) -> Outcome {
        self.attribute(index, self.unpacked::<N>(kind, normalized != 0, word)?);
        Ok(())
    }

    /// The components of a packed word, by this context's rule for fractions.
    pub(crate) fn unpacked<const N: usize>(
        &self,
        kind: GLenum,
        normalized: bool,
        [word]: [GLuint; 1],
    ) -> Outcome<[f64; N]> {
        let version = self.host.as_ref().map(|host| host.version());
        let scale = match version {
            _ if !normalized => packed::Scale::Whole,
            Some(it) if !it.is_embedded && (it.major, it.minor) < (4, 2) => packed::Scale::Even,
            _ => packed::Scale::KeepingZero,
        };
        packed::unpack(kind, word, scale)
    }

    /// `glVertexAttribs*hvNV`, which sets `n` attributes from `index` on.
    ///
    /// # Safety
    /// `values` must be null, or hold `n` times `N` of them.
    pub(crate) unsafe fn half_attributes<const N: usize>(
        &mut self,
        index: GLuint,
        n: GLsizei,
        values: *const GLushort,
    ) -> Outcome {
        if count(n)? > 0 {
            // SAFETY: the caller's promise.
            self.attribute(index, halves(unsafe { read::<N, _>(values)? }));
        }
        Ok(())
    }

    /// An integer or 64-bit attribute. Only a shader can read one, so as a position it makes a
    /// vertex whose place OpenGL leaves undefined.
    pub(crate) fn shaders_attribute(&mut self, index: GLuint, what: &'static str) {
        if index == 0 && (self.gl.is_in_begin() || self.gl.list_mode().is_some()) {
            if self.mirrors() { self.lose_track(what) } else { self.report_draw(what) }
        }
    }
}
