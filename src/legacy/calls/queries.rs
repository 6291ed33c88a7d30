//! `glGet`, for the state that the legacy context holds.

use crate::legacy::parameters::*;
use crate::legacy::state::{FOG_COORD, SECONDARY_COLOUR, TEXTURE_UNITS};
use crate::legacy::{
    Capability, Context, MAX_ATTRIB_DEPTH, MAX_EVAL_ORDER, MAX_LIGHTS, MAX_LIST_NESTING,
    MAX_MATRIX_DEPTH, MatrixMode,
};
use crate::{MAX_CLIP_PLANES, MAX_NAME_DEPTH};

/// The answer to a `glGet`: up to sixteen numbers. It dereferences to a slice of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    numbers: [f64; 16],
    count: usize,
    /// Whether the numbers are a colour, a normal or a depth, whose integer form spans all of `i32`.
    normalized: bool,
}

impl Value {
    /// The numbers as `glGetIntegerv` gives them.
    pub fn integers(&self) -> impl Iterator<Item = i32> {
        let scale = if self.normalized { f64::from(i32::MAX) } else { 1.0 };
        self.iter().map(move |number| (number * scale).round() as i32)
    }

    fn of<T: Into<f64>, const N: usize>(given: [T; N]) -> Self {
        let mut numbers = [0.0; 16];
        numbers[..N].copy_from_slice(&given.map(Into::into));
        Self { numbers, count: N, normalized: false }
    }

    fn normalized<T: Into<f64>, const N: usize>(given: [T; N]) -> Self {
        Self { normalized: true, ..Self::of(given) }
    }

    fn count(count: usize) -> Self {
        Self::of([count as f64])
    }
}

impl std::ops::Deref for Value {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        &self.numbers[..self.count]
    }
}

impl Context {
    /// `glGet`, by the parameter's `GLenum`. `None` means that this context does not hold that
    /// state, so the driver should be asked, or else that the call came between begin and end.
    pub fn get(&mut self, parameter: u32) -> Option<Value> {
        self.at_once(|gl| Ok(gl.value(parameter))).flatten()
    }

    fn value(&self, parameter: u32) -> Option<Value> {
        use MatrixMode::{Modelview, Projection, Texture};
        let (state, open_list) = (&self.state, self.lists.open);
        let matrix = |mode: MatrixMode| Value::of(self.get_matrix(mode).to_cols_array());
        let transposed =
            |mode: MatrixMode| Value::of(self.get_matrix(mode).transpose().to_cols_array());
        let depth = |mode: MatrixMode| Value::count(state.stack_depth(mode));
        let (raster, [u_grid, v_grid]) = (&state.raster, state.grids.surface);
        Some(match parameter {
            CURRENT_COLOR => Value::normalized(state.current.colour.to_array()),
            CURRENT_NORMAL => Value::normalized(state.current.normal.to_array()),
            CURRENT_TEXTURE_COORDS => Value::of(match state.units.active() {
                unit @ 1..TEXTURE_UNITS => state.extras[unit - 1].to_array(),
                _ => state.current.tex_coord.to_array(),
            }),
            CURRENT_SECONDARY_COLOR => Value::normalized(state.extras[SECONDARY_COLOUR].to_array()),
            CURRENT_FOG_COORD => Value::of([state.extras[FOG_COORD].x]),
            EDGE_FLAG => Value::of([state.current.edge_flag]),
            SHADE_MODEL => Value::of([state.shade_model.to_gl()]),

            CURRENT_RASTER_COLOR => Value::normalized(raster.vertex.colour.to_array()),
            CURRENT_RASTER_TEXTURE_COORDS => Value::of(raster.vertex.tex_coord.to_array()),
            CURRENT_RASTER_POSITION => Value::of(raster.vertex.position.to_array()),
            CURRENT_RASTER_POSITION_VALID => Value::of([raster.valid]),
            CURRENT_RASTER_DISTANCE => Value::of([raster.distance]),

            EVAL_ORDER_LIMIT => Value::count(MAX_EVAL_ORDER),
            MAP1_GRID_DOMAIN => Value::of(state.grids.curve.domain),
            MAP1_GRID_SEGMENTS => Value::of([state.grids.curve.segments]),
            MAP2_GRID_DOMAIN => {
                Value::of([u_grid.domain[0], u_grid.domain[1], v_grid.domain[0], v_grid.domain[1]])
            }
            MAP2_GRID_SEGMENTS => Value::of([u_grid.segments, v_grid.segments]),

            MATRIX_MODE => Value::of([state.transform.matrix_mode.to_gl()]),
            MODELVIEW_MATRIX => matrix(Modelview),
            PROJECTION_MATRIX => matrix(Projection),
            TEXTURE_MATRIX => matrix(Texture),
            TRANSPOSE_MODELVIEW_MATRIX => transposed(Modelview),
            TRANSPOSE_PROJECTION_MATRIX => transposed(Projection),
            TRANSPOSE_TEXTURE_MATRIX => transposed(Texture),
            MODELVIEW_STACK_DEPTH => depth(Modelview),
            PROJECTION_STACK_DEPTH => depth(Projection),
            TEXTURE_STACK_DEPTH => depth(Texture),
            MODELVIEW_STACK_LIMIT | PROJECTION_STACK_LIMIT | TEXTURE_STACK_LIMIT => {
                Value::count(MAX_MATRIX_DEPTH)
            }

            glow::VIEWPORT => Value::of(self.get_viewport()),
            glow::DEPTH_RANGE => Value::normalized([
                state.viewport.depth_range.start,
                state.viewport.depth_range.end,
            ]),
            glow::CLIP_DEPTH_MODE => Value::of([state.transform.clip_depth.to_gl()]),
            glow::MAX_CLIP_DISTANCES => Value::count(MAX_CLIP_PLANES),
            glow::CULL_FACE_MODE => Value::of([state.polygon.cull_face.to_gl()]),
            glow::FRONT_FACE => Value::of([state.polygon.front_face.to_gl()]),
            glow::POLYGON_MODE => Value::of(state.polygon.modes.0.map(|mode| mode.to_gl())),

            ATTRIB_STACK_DEPTH => Value::count(self.attribute_stack.len()),
            ATTRIB_STACK_LIMIT => Value::count(MAX_ATTRIB_DEPTH),

            LIST_BASE => Value::of([state.list_base]),
            LIST_INDEX => Value::of([open_list.map_or(0, |(name, _)| name)]),
            LIST_MODE => Value::of([open_list.map_or(0, |(_, mode)| mode.to_gl())]),
            LIST_NESTING_LIMIT => Value::count(MAX_LIST_NESTING),

            glow::LINE_WIDTH if state.line.is_emulated || self.driver.is_absent() => {
                Value::of([state.line.width])
            }
            glow::POINT_SIZE => Value::of([state.point_size]),
            LIGHT_LIMIT => Value::count(MAX_LIGHTS),
            COLOR_MATERIAL_FACE => Value::of([state.lighting.tracked.0.to_gl()]),
            COLOR_MATERIAL_PARAMETER => Value::of([state.lighting.tracked.1.to_gl()]),
            LIGHT_MODEL_LOCAL_VIEWER => Value::of([state.lighting.model[0].x != 0.0]),
            LIGHT_MODEL_TWO_SIDE => Value::of([state.lighting.model[1].x != 0.0]),
            LIGHT_MODEL_AMBIENT => Value::normalized(state.lighting.model[2].to_array()),

            RENDER_MODE => Value::of([self.mode.to_gl()]),
            NAME_STACK_DEPTH => Value::count(self.selection.names().len()),
            NAME_STACK_LIMIT => Value::count(MAX_NAME_DEPTH),
            FEEDBACK_BUFFER_SIZE => Value::count(self.feedback.size()),
            FEEDBACK_BUFFER_TYPE => Value::of([self.feedback.kind().to_gl()]),
            SELECTION_BUFFER_SIZE => Value::count(self.selection.capacity.unwrap_or(0)),

            _ if Capability(parameter).is_known() => {
                Value::of([self.driver.is_enabled(Capability(parameter), state)?])
            }
            _ => return None,
        })
    }
}
