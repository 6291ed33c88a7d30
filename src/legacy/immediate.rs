//! Begin, end, and the calls between them.

use glam::DVec4;

use super::context::Outcome;
use super::picture::Replaced;
use super::vertex::{Attributes, Draw, Given, padded};
use super::{Context, GlError, RenderMode};
use crate::{Geometry, Mode};

/// The primitive between begin and end.
#[derive(Debug, Default)]
pub(super) struct Immediate {
    pub mode: Option<Mode>,
    positions: Vec<DVec4>,
    /// One for each position, if they are wanted.
    attributes: Vec<Attributes>,
    wants_attributes: bool,
    materials: Vec<Replaced>,
}

impl Context {
    /// `glBegin`.
    #[inline]
    pub fn begin(&mut self, mode: Mode) {
        self.block_command(|list| list.begin(mode), move |gl| gl.open_primitive(mode));
    }

    /// `glEnd`.
    #[inline]
    pub fn end(&mut self) {
        self.block_command(|list| list.end(), Self::close_primitive);
    }

    /// `glVertex`, with two to four coordinates.
    #[inline(always)]
    pub fn vertex<const N: usize>(&mut self, position: [impl Into<f64>; N]) {
        // The closures put the position in memory piece by piece, and reading it back whole stalls.
        if self.compiler.is_none() {
            return self.add_vertex(padded(position));
        }
        let position = padded(position);
        self.block_command(
            |list| list.vertex(position),
            move |gl| {
                gl.add_vertex(position);
                Ok(())
            },
        );
    }

    /// `glColor`, with three or four components from 0 to 1.
    #[inline]
    pub fn color<const N: usize>(&mut self, color: [impl Into<f64>; N]) {
        self.give(Given { colour: Some(padded(color).as_vec4()), ..Given::default() });
    }

    /// `glNormal`.
    #[inline]
    pub fn normal(&mut self, normal: [impl Into<f64>; 3]) {
        self.give(Given { normal: Some(padded(normal).truncate().as_vec3()), ..Given::default() });
    }

    /// `glTexCoord`, with one to four coordinates.
    #[inline]
    pub fn tex_coord<const N: usize>(&mut self, coordinates: [impl Into<f64>; N]) {
        self.give(Given { tex_coord: Some(padded(coordinates).as_vec4()), ..Given::default() });
    }

    /// `glEdgeFlag`.
    #[inline]
    pub fn edge_flag(&mut self, boundary: bool) {
        self.give(Given { edge_flag: Some(boundary), ..Given::default() });
    }

    /// `glRect`.
    pub fn rect(&mut self, x1: f64, y1: f64, x2: f64, y2: f64) {
        self.draw_arrays(Mode::Polygon, &[[x1, y1], [x2, y1], [x2, y2], [x1, y2]]);
    }

    #[inline(always)]
    pub(super) fn give(&mut self, given: Given) {
        self.block_command(
            |list| list.give(given),
            move |gl| {
                gl.state.current = given.over(gl.state.current);
                Ok(())
            },
        );
    }

    #[inline]
    pub(super) fn open_primitive(&mut self, mode: Mode) -> Outcome {
        self.check_outside_begin()?;
        self.immediate.mode = Some(mode);
        self.immediate.wants_attributes = self.uses_attributes();
        Ok(())
    }

    /// OpenGL leaves a vertex outside begin and end undefined. It is ignored.
    #[inline(always)]
    pub(super) fn add_vertex(&mut self, position: DVec4) {
        if self.is_in_begin() {
            self.immediate.positions.push(position);
            if self.immediate.wants_attributes {
                self.immediate.attributes.push(self.state.current);
            }
        }
    }

    #[inline]
    pub(super) fn close_primitive(&mut self) -> Outcome {
        let mode = self.immediate.mode.take().ok_or(GlError::InvalidOperation)?;
        let outcome = if self.may_show_primitive() { self.submit_primitive(mode) } else { Ok(()) };
        self.immediate.positions.clear();
        self.immediate.attributes.clear();
        self.immediate.materials.clear();
        outcome
    }

    /// Lets the vertices of the open primitive keep their materials, which are about to change.
    pub(super) fn keep_materials(&mut self) {
        let Immediate { attributes, materials, .. } = &mut self.immediate;
        let kept = materials.last().map_or(0, |&(count, _)| count);
        if self.mode == RenderMode::Render && attributes.len() > kept {
            materials.push((attributes.len(), self.state.lighting.materials));
        }
    }

    /// In selection nearly every primitive misses, so that is found out before anything is built.
    #[inline]
    fn may_show_primitive(&mut self) -> bool {
        match self.mode {
            RenderMode::Select => {
                let state = self.draw_state.get(&self.state, &self.matrices);
                !state.volume.excludes_all(&self.immediate.positions)
            }
            _ => self.immediate.wants_attributes,
        }
    }

    #[inline(never)]
    fn submit_primitive(&mut self, mode: Mode) -> Outcome {
        let (immediate, current) = (std::mem::take(&mut self.immediate), self.state.current);
        let attributes =
            |vertex: usize| immediate.attributes.get(vertex).copied().unwrap_or(current);
        let geometry =
            Geometry::new(mode, &immediate.positions).map_err(|_| GlError::OutOfMemory)?;
        let draw = Draw { geometry, attributes: &attributes };
        match &immediate.materials[..] {
            [] => self.submit(&draw),
            replaced => self.paint_mixed(&draw, replaced),
        }
        self.immediate = immediate;
        Ok(())
    }

    /// Whether drawing, in the present mode, looks at more of a vertex than its position.
    #[inline]
    pub(super) fn uses_attributes(&self) -> bool {
        match self.mode {
            RenderMode::Select => self.selects_unfilled(),
            RenderMode::Feedback => true,
            RenderMode::Render => self.link.drives(),
        }
    }
}
