//! The evaluators' maps and grids, and which of the maps apply to a vertex.

use std::ops::{Index, IndexMut};

use glam::DVec4;

use super::{Capability, State};
use crate::legacy::shapes::{Grid, MapTarget, Patch};
use crate::legacy::vertex::Given;

/// Which of the two sets of maps is meant: those of `glMap1` or those of `glMap2`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MapKind {
    Curve,
    Surface,
}

/// A map for each [`MapKind`] and [`MapTarget`].
#[derive(Debug)]
pub(crate) struct Maps([[Patch; MapTarget::ALL.len()]; 2]);

impl Default for Maps {
    fn default() -> Self {
        Self(std::array::from_fn(|_| MapTarget::ALL.map(MapTarget::initial)))
    }
}

impl Index<(MapKind, MapTarget)> for Maps {
    type Output = Patch;

    fn index(&self, (kind, target): (MapKind, MapTarget)) -> &Patch {
        &self.0[kind as usize][target as usize]
    }
}

impl IndexMut<(MapKind, MapTarget)> for Maps {
    fn index_mut(&mut self, (kind, target): (MapKind, MapTarget)) -> &mut Patch {
        &mut self.0[kind as usize][target as usize]
    }
}

/// What `glMapGrid1` and `glMapGrid2` set.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grids {
    pub curve: Grid,
    pub surface: [Grid; 2],
}

impl Grids {
    /// The parameters u and v at a grid point.
    pub fn at(&self, kind: MapKind, [i, j]: [i32; 2]) -> [f64; 2] {
        match kind {
            MapKind::Curve => [self.curve.at(i), 0.0],
            MapKind::Surface => [self.surface[0].at(i), self.surface[1].at(j)],
        }
    }
}

impl Capability {
    /// The switch of a map of one parameter, such as `GL_MAP1_VERTEX_3`.
    pub const fn map1(target: MapTarget) -> Self {
        Self(Self::MAP1_COLOR_4.0 + target as u32)
    }

    /// The switch of a map of two parameters, such as `GL_MAP2_VERTEX_3`.
    pub const fn map2(target: MapTarget) -> Self {
        Self(Self::MAP2_COLOR_4.0 + target as u32)
    }
}

impl State {
    /// The map that gives positions. With none enabled, evaluation makes no vertex.
    pub fn vertex_patch(&self, kind: MapKind) -> Option<&Patch> {
        self.enabled_patch(kind, &[MapTarget::Vertex4, MapTarget::Vertex3])
    }

    /// The attributes that the enabled maps give the vertex of `surface` at the parameters `at`.
    pub fn evaluated_attributes(&self, kind: MapKind, surface: &Patch, at: [f64; 2]) -> Given {
        use MapTarget::{Color4, Normal, TexCoord1, TexCoord2, TexCoord3, TexCoord4};
        let value = |targets: &[MapTarget]| Some(self.enabled_patch(kind, targets)?.at(at));
        let normal = if kind == MapKind::Surface && self.enables.has(Capability::AUTO_NORMAL) {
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

    /// The map of the first of `targets` that is enabled.
    fn enabled_patch(&self, kind: MapKind, targets: &[MapTarget]) -> Option<&Patch> {
        let switch = if kind == MapKind::Curve { Capability::map1 } else { Capability::map2 };
        let target = targets.iter().find(|&&target| self.enables.has(switch(target)))?;
        Some(&self.maps[(kind, *target)])
    }
}
