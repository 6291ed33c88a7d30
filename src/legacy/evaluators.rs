//! Evaluators: vertices made from Bézier maps.

use std::ops::RangeInclusive;

use glam::DVec4;

use super::bezier::Patch;
use super::context::{Command, Outcome};
use super::limits::Limit;
use super::maps::{Grid, Map, MapAxis, MapTarget};
use super::vertex::Given;
use super::{Capability, Context, GlError, MAX_EVAL_POINTS, PolygonMode};
use crate::Mode;

/// Which of the two sets of maps is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Curve,
    Surface,
}

/// The maps, by [`Kind`] and [`MapTarget`].
#[derive(Debug)]
pub(super) struct Maps([[Patch; MapTarget::ALL.len()]; 2]);

impl Default for Maps {
    fn default() -> Self {
        Self(std::array::from_fn(|_| MapTarget::ALL.map(MapTarget::initial)))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grids {
    pub curve: Grid,
    pub surface: [Grid; 2],
}

impl Capability {
    /// `GL_MAP1_VERTEX_3` and its like.
    pub const fn map1(target: MapTarget) -> Self {
        Self(Self::MAP1_COLOR_4.0 + target as u32)
    }

    /// `GL_MAP2_VERTEX_3` and its like.
    pub const fn map2(target: MapTarget) -> Self {
        Self(Self::MAP2_COLOR_4.0 + target as u32)
    }
}

impl Context {
    /// `glMap1`. Too few values for the axis are `GL_INVALID_VALUE`.
    pub fn map1(&mut self, target: MapTarget, u: MapAxis, values: &[impl Into<f64> + Copy]) {
        let v = MapAxis { domain: [0.0, 1.0], stride: target.components(), order: 1 };
        self.set_map(Kind::Curve, target, target.read([u, v], values));
    }

    /// `glMap2`. Too few values for the axes are `GL_INVALID_VALUE`.
    pub fn map2(
        &mut self,
        target: MapTarget,
        u: MapAxis,
        v: MapAxis,
        values: &[impl Into<f64> + Copy],
    ) {
        self.set_map(Kind::Surface, target, target.read([u, v], values));
    }

    /// `glGetMap`, for a map of one parameter.
    pub fn get_map1(&mut self, target: MapTarget) -> Option<Map> {
        self.at_once(|gl| Ok(Map::of(gl.patch(Kind::Curve, target), target, 1)))
    }

    /// `glGetMap`, for a map of two parameters.
    pub fn get_map2(&mut self, target: MapTarget) -> Option<Map> {
        self.at_once(|gl| Ok(Map::of(gl.patch(Kind::Surface, target), target, 2)))
    }

    /// `glMapGrid1`.
    pub fn map_grid1(&mut self, un: i32, u1: f64, u2: f64) {
        self.command(move |gl| {
            gl.state.grids.curve = Grid::new(un, u1, u2)?;
            Ok(())
        });
    }

    /// `glMapGrid2`.
    pub fn map_grid2(&mut self, un: i32, u1: f64, u2: f64, vn: i32, v1: f64, v2: f64) {
        self.command(move |gl| {
            gl.state.grids.surface = [Grid::new(un, u1, u2)?, Grid::new(vn, v1, v2)?];
            Ok(())
        });
    }

    /// `glEvalCoord1`.
    pub fn eval_coord1(&mut self, u: f64) {
        self.evaluate_command(Kind::Curve, move |_| [u, 0.0]);
    }

    /// `glEvalCoord2`.
    pub fn eval_coord2(&mut self, u: f64, v: f64) {
        self.evaluate_command(Kind::Surface, move |_| [u, v]);
    }

    /// `glEvalPoint1`.
    pub fn eval_point1(&mut self, i: i32) {
        self.evaluate_command(Kind::Curve, move |grids| grids.at(Kind::Curve, [i, 0]));
    }

    /// `glEvalPoint2`.
    pub fn eval_point2(&mut self, i: i32, j: i32) {
        self.evaluate_command(Kind::Surface, move |grids| grids.at(Kind::Surface, [i, j]));
    }

    /// `glEvalMesh1`, of at most [`MAX_EVAL_POINTS`]. A curve cannot be filled.
    pub fn eval_mesh1(&mut self, mode: PolygonMode, i1: i32, i2: i32) {
        let mode = match mode {
            PolygonMode::Point => Mode::Points,
            PolygonMode::Line => Mode::LineStrip,
            PolygonMode::Fill => return self.command(|_| Err(GlError::InvalidEnum)),
        };
        self.mesh_command(Kind::Curve, [i1..=i2, 0..=0], move |gl| {
            gl.grid_primitive(Kind::Curve, mode, (i1..=i2).map(|i| [i, 0]))
        });
    }

    /// `glEvalMesh2`, of at most [`MAX_EVAL_POINTS`]. It fills with triangle strips, as Mesa does.
    pub fn eval_mesh2(&mut self, mode: PolygonMode, i1: i32, i2: i32, j1: i32, j2: i32) {
        let kind = Kind::Surface;
        self.mesh_command(kind, [i1..=i2, j1..=j2], move |gl| {
            let row = |j: i32| (i1..=i2).map(move |i| [i, j]);
            let column = |i: i32| (j1..=j2).map(move |j| [i, j]);
            let strip = |j: i32| (i1..=i2).flat_map(move |i| [[i, j], [i, j + 1]]);
            match mode {
                PolygonMode::Point => {
                    (j1..=j2).try_for_each(|j| gl.grid_primitive(kind, Mode::Points, row(j)))
                }
                PolygonMode::Line => {
                    (j1..=j2).try_for_each(|j| gl.grid_primitive(kind, Mode::LineStrip, row(j)))?;
                    (i1..=i2).try_for_each(|i| gl.grid_primitive(kind, Mode::LineStrip, column(i)))
                }
                PolygonMode::Fill => (j1..j2)
                    .try_for_each(|j| gl.grid_primitive(kind, Mode::TriangleStrip, strip(j))),
            }
        });
    }

    fn set_map(&mut self, kind: Kind, target: MapTarget, patch: Result<Patch, GlError>) {
        self.command(move |gl| {
            gl.maps.0[kind as usize][target as usize] = patch.clone()?;
            Ok(())
        });
    }

    fn patch(&self, kind: Kind, target: MapTarget) -> &Patch {
        &self.maps.0[kind as usize][target as usize]
    }

    /// The map of the first of `targets` that is on.
    fn enabled_patch(&self, kind: Kind, targets: &[MapTarget]) -> Option<&Patch> {
        let switch = if kind == Kind::Curve { Capability::map1 } else { Capability::map2 };
        let target = targets.iter().find(|&&target| self.state.enables.has(switch(target)))?;
        Some(self.patch(kind, *target))
    }

    fn vertex_patch(&self, kind: Kind) -> Option<&Patch> {
        self.enabled_patch(kind, &[MapTarget::Vertex4, MapTarget::Vertex3])
    }

    /// Runs or compiles the drawing of a mesh over these steps, if it has any vertex.
    fn mesh_command(&mut self, kind: Kind, steps: [RangeInclusive<i32>; 2], draw: impl Command) {
        let [across, along] =
            steps.map(|steps| (i64::from(*steps.end()) - i64::from(*steps.start()) + 1).max(0));
        let points = (across as u64).saturating_mul(along as u64);
        let is_too_large = points > MAX_EVAL_POINTS as u64;
        if let Some(list) = &mut self.compiler
            && !is_too_large
        {
            list.count_calls(points as usize);
        }
        self.command(move |gl| match gl.vertex_patch(kind) {
            Some(_) if is_too_large => Err(gl.refuse(Limit::EvalPoints, points)),
            Some(_) if points > 0 => draw(gl),
            _ => Ok(()),
        });
    }

    fn grid_primitive(
        &mut self,
        kind: Kind,
        mode: Mode,
        steps: impl Iterator<Item = [i32; 2]>,
    ) -> Outcome {
        self.open_primitive(mode)?;
        steps.for_each(|step| self.evaluate(kind, self.state.grids.at(kind, step)));
        self.close_primitive()
    }

    fn evaluate_command(
        &mut self,
        kind: Kind,
        at: impl Fn(&Grids) -> [f64; 2] + Send + Sync + 'static,
    ) {
        self.vertex_command(move |gl| {
            gl.evaluate(kind, at(&gl.state.grids));
            Ok(())
        });
    }

    /// Adds one vertex. What the maps give for it does not become current.
    fn evaluate(&mut self, kind: Kind, at: [f64; 2]) {
        let Some(surface) = self.vertex_patch(kind) else { return };
        let (position, current) = (surface.at(at), self.state.current);
        if self.uses_attributes() {
            self.state.current = self.evaluated_attributes(kind, surface, at).over(current);
        }
        self.add_vertex(position);
        self.state.current = current;
    }

    fn evaluated_attributes(&self, kind: Kind, surface: &Patch, at: [f64; 2]) -> Given {
        use MapTarget::{Color4, Normal, TexCoord1, TexCoord2, TexCoord3, TexCoord4};
        let value = |targets: &[MapTarget]| Some(self.enabled_patch(kind, targets)?.at(at));
        let normal = if kind == Kind::Surface && self.state.enables.has(Capability::AUTO_NORMAL) {
            Some(surface.normal(at))
        } else {
            value(&[Normal]).map(DVec4::truncate)
        };
        Given {
            colour: value(&[Color4]).map(|colour| colour.as_vec4()),
            normal: normal.map(|normal| normal.as_vec3()),
            tex_coord: value(&[TexCoord4, TexCoord3, TexCoord2, TexCoord1]).map(|at| at.as_vec4()),
            edge_flag: None,
        }
    }
}

impl Grids {
    fn at(&self, kind: Kind, [i, j]: [i32; 2]) -> [f64; 2] {
        match kind {
            Kind::Curve => [self.curve.at(i), 0.0],
            Kind::Surface => [self.surface[0].at(i), self.surface[1].at(j)],
        }
    }
}
