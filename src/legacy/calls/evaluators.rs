//! Evaluators: vertices made from Bézier maps.

use std::ops::RangeInclusive;

use crate::Mode;
use crate::legacy::context::Command;
use crate::legacy::enums::Outcome;
use crate::legacy::limits::Limit;
use crate::legacy::shapes::{Grid, Patch};
use crate::legacy::state::{Grids, MapKind};
use crate::legacy::{Context, GlError, MAX_EVAL_POINTS, Map, MapAxis, MapTarget, PolygonMode};

impl Context {
    /// `glMap1`. Too few values for the axis are `GL_INVALID_VALUE`.
    pub fn map1(&mut self, target: MapTarget, u: MapAxis, values: &[impl Into<f64> + Copy]) {
        let v = MapAxis { domain: [0.0, 1.0], stride: target.components(), order: 1 };
        self.set_map(MapKind::Curve, target, target.read([u, v], values));
    }

    /// `glMap2`. Too few values for the axes are `GL_INVALID_VALUE`.
    pub fn map2(
        &mut self,
        target: MapTarget,
        u: MapAxis,
        v: MapAxis,
        values: &[impl Into<f64> + Copy],
    ) {
        self.set_map(MapKind::Surface, target, target.read([u, v], values));
    }

    /// `glGetMap`, for a map of one parameter.
    pub fn get_map1(&mut self, target: MapTarget) -> Option<Map> {
        self.at_once(|gl| Ok(Map::of(&gl.state.maps[(MapKind::Curve, target)], target, 1)))
    }

    /// `glGetMap`, for a map of two parameters.
    pub fn get_map2(&mut self, target: MapTarget) -> Option<Map> {
        self.at_once(|gl| Ok(Map::of(&gl.state.maps[(MapKind::Surface, target)], target, 2)))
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
        self.evaluate_command(MapKind::Curve, move |_| [u, 0.0]);
    }

    /// `glEvalCoord2`.
    pub fn eval_coord2(&mut self, u: f64, v: f64) {
        self.evaluate_command(MapKind::Surface, move |_| [u, v]);
    }

    /// `glEvalPoint1`.
    pub fn eval_point1(&mut self, i: i32) {
        self.evaluate_command(MapKind::Curve, move |grids| grids.at(MapKind::Curve, [i, 0]));
    }

    /// `glEvalPoint2`.
    pub fn eval_point2(&mut self, i: i32, j: i32) {
        self.evaluate_command(MapKind::Surface, move |grids| grids.at(MapKind::Surface, [i, j]));
    }

    /// `glEvalMesh1`, of at most [`MAX_EVAL_POINTS`]. A curve cannot be filled.
    pub fn eval_mesh1(&mut self, mode: PolygonMode, i1: i32, i2: i32) {
        let mode = match mode {
            PolygonMode::Point => Mode::Points,
            PolygonMode::Line => Mode::LineStrip,
            PolygonMode::Fill => return self.command(|_| Err(GlError::InvalidEnum)),
        };
        self.mesh_command(MapKind::Curve, [i1..=i2, 0..=0], move |gl| {
            gl.grid_primitive(MapKind::Curve, mode, (i1..=i2).map(|i| [i, 0]))
        });
    }

    /// `glEvalMesh2`, of at most [`MAX_EVAL_POINTS`]. It fills with triangle strips, as Mesa does.
    pub fn eval_mesh2(&mut self, mode: PolygonMode, i1: i32, i2: i32, j1: i32, j2: i32) {
        let kind = MapKind::Surface;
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

    fn set_map(&mut self, kind: MapKind, target: MapTarget, patch: Result<Patch, GlError>) {
        self.command(move |gl| {
            gl.state.maps[(kind, target)] = patch.clone()?;
            Ok(())
        });
    }

    /// Runs or compiles the drawing of a mesh over these steps, if it has any vertex.
    fn mesh_command(&mut self, kind: MapKind, steps: [RangeInclusive<i32>; 2], draw: impl Command) {
        let [across, along] =
            steps.map(|steps| (i64::from(*steps.end()) - i64::from(*steps.start()) + 1).max(0));
        let points = (across as u64).saturating_mul(along as u64);
        let is_too_large = points > MAX_EVAL_POINTS as u64;
        if let Some(list) = &mut self.compiler
            && !is_too_large
        {
            list.count_calls(points as usize);
        }
        self.command(move |gl| match gl.state.vertex_patch(kind) {
            Some(_) if is_too_large => Err(gl.refuse(Limit::EvalPoints, points)),
            Some(_) if points > 0 => draw(gl),
            _ => Ok(()),
        });
    }

    fn grid_primitive(
        &mut self,
        kind: MapKind,
        mode: Mode,
        steps: impl Iterator<Item = [i32; 2]>,
    ) -> Outcome {
        self.open_primitive(mode)?;
        steps.for_each(|step| self.evaluate(kind, self.state.grids.at(kind, step)));
        self.close_primitive()
    }

    fn evaluate_command(
        &mut self,
        kind: MapKind,
        at: impl Fn(&Grids) -> [f64; 2] + Send + Sync + 'static,
    ) {
        self.vertex_command(move |gl| {
            gl.evaluate(kind, at(&gl.state.grids));
            Ok(())
        });
    }

    /// Adds one vertex. The attributes that the maps give it do not become current.
    fn evaluate(&mut self, kind: MapKind, at: [f64; 2]) {
        let Some(surface) = self.state.vertex_patch(kind) else { return };
        let mut attributes = self.state.current;
        if self.uses_attributes() {
            attributes = self.state.evaluated_attributes(kind, surface, at).over(attributes);
        }
        self.primitive.add(surface.at(at), &attributes);
    }
}
