//! `glBegin`, `glEnd`, and the calls between them.

use glam::{DVec4, Vec4};

use crate::geometry::bounds::{Bounds, PlainBounds};
use crate::legacy::enums::Outcome;
use crate::legacy::limits::Limit;
use crate::legacy::vertex::{Draw, Given, padded};
use crate::legacy::{Context, GlError, RenderMode};
use crate::{Geometry, Mode};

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
        let position = padded(position);
        if !self.primitive.add_bare(position) {
            self.full_vertex(position.x, position.y, position.z, position.w);
        }
    }

    /// This is kept apart so that the quick way saves no registers. The coordinates come one by one,
    /// since storing them so and loading them again as a vector stalls the processor.
    #[inline(never)]
    fn full_vertex(&mut self, x: f64, y: f64, z: f64, w: f64) {
        if self.compiler.is_none() {
            return self.primitive.add(DVec4::new(x, y, z, w), &self.state.current);
        }
        let position = DVec4::new(x, y, z, w);
        self.block_command(
            |list| list.vertex(position),
            move |gl| {
                gl.primitive.add(position, &gl.state.current);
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

    /// Runs or compiles a call that sets current attributes.
    #[inline(always)]
    pub(crate) fn give(&mut self, given: Given) {
        self.block_command(
            |list| list.give(given),
            move |gl| {
                gl.state.give(given);
                Ok(())
            },
        );
    }

    /// Sets the current value of one of the extras.
    pub(crate) fn give_extra(&mut self, slot: usize, value: Vec4) {
        if self.mode == RenderMode::Render {
            self.primitive.keep_extras(self.state.extras);
        }
        self.state.extras[slot] = value;
    }

    #[inline]
    pub(super) fn open_primitive(&mut self, mode: Mode) -> Outcome {
        self.primitive.check_closed()?;
        self.primitive.mode = Some(mode);
        self.primitive.keeps_attributes = self.uses_attributes();
        self.primitive.takes_bare_positions =
            !self.primitive.keeps_attributes && self.lists.open.is_none();
        Ok(())
    }

    #[inline]
    pub(super) fn close_primitive(&mut self) -> Outcome {
        let mode = self.primitive.mode.take().ok_or(GlError::InvalidOperation)?;
        self.primitive.takes_bare_positions = false;
        let mut bounds = None;
        let needs_more = self.primitive.is_incomplete || self.may_show_primitive(&mut bounds);
        let outcome = if needs_more { self.submit_primitive(mode, &bounds) } else { Ok(()) };
        self.primitive.clear();
        outcome
    }

    /// In selection nearly every primitive misses, so that is found out before anything is built.
    /// If that takes the primitive's `bounds`, they are left for the draw.
    #[inline]
    fn may_show_primitive(&mut self, bounds: &mut Option<Bounds>) -> bool {
        let positions = &self.primitive.positions;
        match self.mode {
            RenderMode::Select if self.selection.keeps_misses() => true,
            RenderMode::Select if self.state.has_use_for_bounds() => {
                let mut plain = PlainBounds::NONE;
                positions.iter().for_each(|&position| plain.include(position));
                *bounds = plain.bounds();
                !bounds.is_some_and(|bounds| self.state.excludes(&bounds))
            }
            RenderMode::Select => !self.state.draw_state().volume.excludes_all(positions),
            _ => self.primitive.keeps_attributes,
        }
    }

    #[inline(never)]
    fn submit_primitive(&mut self, mode: Mode, bounds: &Option<Bounds>) -> Outcome {
        if std::mem::take(&mut self.primitive.is_incomplete) {
            return Err(self.refuse(Limit::Memory, 0));
        }
        if self.mode == RenderMode::Render && self.paint_plain(mode) {
            return Ok(());
        }
        let (primitive, current) = (std::mem::take(&mut self.primitive), self.state.current);
        let attributes =
            |vertex: usize| primitive.attributes.get(vertex).copied().unwrap_or(current);
        let geometry = Geometry::unmeasured(mode, (&primitive.positions).into(), None)
            .map_err(|_| GlError::OutOfMemory)?;
        let geometry =
            bounds.map_or_else(|| geometry.measured(), |bounds| geometry.known_within(bounds));
        let draw =
            Draw { geometry, attributes: &attributes, extras: Some(&|at| primitive.extras(at)) };
        match &primitive.material_changes[..] {
            [] => self.submit(&draw),
            changes if self.mode == RenderMode::Feedback => self.feed_back(&draw, changes),
            changes => {
                self.flush();
                self.paint_with(|picture, gl, state| picture.draw_mixed(gl, state, &draw, changes));
            }
        }
        self.primitive = primitive;
        Ok(())
    }

    /// Whether drawing, in the present mode, looks at more of a vertex than its position.
    #[inline]
    pub(super) fn uses_attributes(&self) -> bool {
        match self.mode {
            RenderMode::Select => self.selection.sees_unfilled(&self.state),
            RenderMode::Feedback => true,
            RenderMode::Render => self.driver.is_driven(),
        }
    }
}
