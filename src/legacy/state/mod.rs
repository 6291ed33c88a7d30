//! OpenGL 1.x's state, and the rules that tie its parts together. Nothing here draws or calls GL.

mod capability;
mod draw_state;
mod evaluators;
mod extras;
mod fragments;
mod groups;
mod lighting;
mod matrices;
mod postponed;
mod raster;
mod stored;
mod units;
mod vertex_stage;

use glam::DVec4;

pub use capability::Capability;
pub(crate) use capability::{Availability, Enables};
pub(crate) use evaluators::{Grids, MapKind, Maps};
pub(crate) use extras::{EXTRAS, Extras, FOG_COORD, GivenExtras, INITIAL_EXTRAS, SECONDARY_COLOUR};
pub use fragments::{AlphaFunc, FogMode, FogParameter};
pub use groups::AttribMask;
pub(crate) use groups::Saved;
pub(crate) use lighting::{Light, Lighting, Material, MaterialChange};
pub use lighting::{LightModelParameter, LightParameter, MaterialParameter, TexEnvMode};
pub(crate) use matrices::Transformation;
pub(crate) use raster::Raster;
pub(crate) use stored::{Stored, StoredKey};
pub(crate) use units::{TEXTURE_UNITS, Units, in_unit};
pub(crate) use vertex_stage::VertexStage;

use self::draw_state::DrawStateCache;
use self::matrices::Stack;
use self::postponed::Postponed;
use super::polygon_mode::PolygonModes;
use super::vertex::{Attributes, Given};
use super::{Face, MatrixMode, ShadeModel};
use crate::depth::DepthRange;
use crate::screen::Rect;
use crate::{ClipDepth, MAX_CLIP_PLANES, Winding};

/// The state of one context.
///
/// The [draw state](Self::draw_state) is derived from the matrices, `enables`, `polygon`,
/// `transform` and the depth range. Change those through [`Self::stack_mut`] and
/// [`Self::invalidate`], so that it is derived again.
#[derive(Debug)]
pub(crate) struct State {
    pub current: Attributes,
    pub enables: Enables,
    /// The current values of the rarer attributes.
    pub extras: Extras,
    pub grids: Grids,
    pub lighting: Lighting,
    pub line: LineState,
    pub list_base: u32,
    pub maps: Maps,
    /// The box of the last pick matrix since the last selection ended, in normalized device
    /// coordinates.
    pub pick: Option<Rect>,
    pub point_size: f32,
    pub polygon: PolygonState,
    pub raster: Raster,
    pub shade_model: ShadeModel,
    pub stored: Stored,
    pub transform: TransformState,
    pub units: Units,
    pub viewport: ViewportState,
    /// A stack for each [`MatrixMode`]. That of texture matrices is the active unit's.
    stacks: [Stack; 4],
    /// The texture matrices of the other units.
    parked_stacks: Box<[Stack; units::SLOTS]>,
    postponed: Box<Postponed>,
    draw_state: DrawStateCache,
    /// Whether the colour, the normal, the texture coordinates and the edge flag have each been set
    /// since a mirrored driver last had them.
    unsent: [bool; 4],
}

impl Default for State {
    fn default() -> Self {
        Self {
            current: Attributes::default(),
            enables: Enables::default(),
            extras: INITIAL_EXTRAS,
            grids: Grids::default(),
            lighting: Lighting::default(),
            line: LineState { width: 1.0, is_emulated: false },
            list_base: 0,
            maps: Maps::default(),
            pick: None,
            point_size: 1.0,
            polygon: PolygonState {
                cull_face: Face::Back,
                front_face: Winding::default(),
                modes: PolygonModes::FILL,
            },
            raster: Raster::default(),
            shade_model: ShadeModel::default(),
            stored: Stored::default(),
            transform: TransformState {
                matrix_mode: MatrixMode::Modelview,
                clip_planes: [DVec4::ZERO; MAX_CLIP_PLANES],
                clip_depth: ClipDepth::default(),
            },
            units: Units::default(),
            viewport: ViewportState { rect: [0; 4], depth_range: DepthRange::FULL },
            stacks: Default::default(),
            parked_stacks: Default::default(),
            postponed: Box::default(),
            draw_state: DrawStateCache::default(),
            unsent: [false; 4],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LineState {
    pub width: f32,
    /// Whether the driver cannot draw lines this wide, so that the picture makes triangles of them.
    pub is_emulated: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PolygonState {
    pub cull_face: Face,
    pub front_face: Winding,
    pub modes: PolygonModes,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TransformState {
    pub matrix_mode: MatrixMode,
    /// In eye space.
    pub clip_planes: [DVec4; MAX_CLIP_PLANES],
    pub clip_depth: ClipDepth,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ViewportState {
    /// The last viewport that was set through glpick. A driver's own may be newer.
    pub rect: [i32; 4],
    pub depth_range: DepthRange,
}

impl State {
    /// Transforms a plane from object space to eye space.
    pub fn plane_to_eye(&self, plane: DVec4) -> DVec4 {
        self.matrix(MatrixMode::Modelview).try_inverse().unwrap_or_default().transpose() * plane
    }

    /// Sets current attributes.
    #[inline(always)]
    pub fn give(&mut self, given: Given) {
        let (current, [colour, normal, tex_coord, edge_flag]) =
            (&mut self.current, &mut self.unsent);
        given.colour.inspect(|&new| (current.colour, *colour) = (new, true));
        given.normal.inspect(|&new| (current.normal, *normal) = (new, true));
        given.tex_coord.inspect(|&new| (current.tex_coord, *tex_coord) = (new, true));
        given.edge_flag.inspect(|&new| (current.edge_flag, *edge_flag) = (new, true));
    }

    /// Takes the current attributes of a mirrored driver, which so needs none sent.
    pub fn read_current(&mut self, drivers: Attributes) {
        (self.current, self.unsent) = (drivers, [false; 4]);
    }

    /// The current attributes that have been set since the last call, if there are any.
    #[inline]
    pub fn take_unsent(&mut self) -> Option<Given> {
        let unsent = std::mem::take(&mut self.unsent);
        let ([colour, normal, tex_coord, edge_flag], current) = (unsent, &self.current);
        (unsent != [false; 4]).then(|| Given {
            colour: colour.then_some(current.colour),
            normal: normal.then_some(current.normal),
            tex_coord: tex_coord.then_some(current.tex_coord),
            edge_flag: edge_flag.then_some(current.edge_flag),
        })
    }

    pub fn set_enabled(&mut self, capability: Capability, on: bool) {
        if capability == Capability::COLOR_MATERIAL {
            self.apply_colour_material();
        }
        self.invalidate().enables_for(capability).set(capability, on);
    }

    /// Writes the current colour to the materials that follow it under `GL_COLOR_MATERIAL`.
    ///
    /// Lighting substitutes the colour as it goes, so that `glColor` stays cheap. The stored
    /// materials need the colour only when they are read back, or stop following it.
    pub fn apply_colour_material(&mut self) {
        if self.enables.has(Capability::COLOR_MATERIAL) {
            let (face, parameter) = self.lighting.tracked;
            self.lighting.set_material(face, parameter, self.current.colour);
        }
    }
}
