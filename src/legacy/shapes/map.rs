//! Evaluator maps and grids, as the calls give them.

use glam::{DVec3, DVec4};

use super::bezier::{Axis, Patch};
use crate::legacy::{GlError, MAX_EVAL_ORDER};

/// What an evaluator map generates. Each target has a map of one parameter and a map of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MapTarget {
    /// `GL_MAPn_COLOR_4`.
    Color4,
    /// `GL_MAPn_INDEX`, which has no effect on RGBA colours.
    Index,
    /// `GL_MAPn_NORMAL`.
    Normal,
    /// `GL_MAPn_TEXTURE_COORD_1`.
    TexCoord1,
    /// `GL_MAPn_TEXTURE_COORD_2`.
    TexCoord2,
    /// `GL_MAPn_TEXTURE_COORD_3`.
    TexCoord3,
    /// `GL_MAPn_TEXTURE_COORD_4`.
    TexCoord4,
    /// `GL_MAPn_VERTEX_3`.
    Vertex3,
    /// `GL_MAPn_VERTEX_4`.
    Vertex4,
}

impl MapTarget {
    /// Every target, in the order of OpenGL's numbers from `GL_MAPn_COLOR_4` on.
    #[doc(hidden)]
    pub const ALL: [Self; 9] = [
        Self::Color4,
        Self::Index,
        Self::Normal,
        Self::TexCoord1,
        Self::TexCoord2,
        Self::TexCoord3,
        Self::TexCoord4,
        Self::Vertex3,
        Self::Vertex4,
    ];

    /// How many values make one control point.
    pub fn components(self) -> usize {
        match self {
            Self::Index | Self::TexCoord1 => 1,
            Self::TexCoord2 => 2,
            Self::Normal | Self::TexCoord3 | Self::Vertex3 => 3,
            Self::Color4 | Self::TexCoord4 | Self::Vertex4 => 4,
        }
    }

    pub(crate) fn initial(self) -> Patch {
        Patch::constant(match self {
            Self::Color4 => DVec4::ONE,
            Self::Index => DVec4::X,
            Self::Normal => DVec3::Z.extend(1.0),
            _ => DVec4::W,
        })
    }

    /// Copies a patch out of the caller's values. A missing w is 1, and anything else 0.
    pub(crate) fn read(
        self,
        axes: [MapAxis; 2],
        values: &[impl Into<f64> + Copy],
    ) -> Result<Patch, GlError> {
        if self.values_needed(&axes).is_none_or(|needed| values.len() < needed) {
            return Err(GlError::InvalidValue);
        }
        let [u, v] = axes;
        let point = |start: usize| {
            let mut point = DVec4::W;
            (0..self.components()).for_each(|at| point[at] = values[start + at].into());
            point
        };
        let starts =
            (0..u.order).flat_map(|i| (0..v.order).map(move |j| i * u.stride + j * v.stride));
        Ok(Patch {
            axes: axes.map(|axis| Axis { domain: axis.domain, order: axis.order }),
            points: starts.map(point).collect(),
        })
    }

    /// How many values a map with these axes reads, or none if OpenGL would refuse the axes.
    #[doc(hidden)]
    pub fn values_needed(self, axes: &[MapAxis]) -> Option<usize> {
        axes.iter().try_fold(self.components(), |needed, axis| {
            let valid = axis.domain[0] != axis.domain[1]
                && (1..=MAX_EVAL_ORDER).contains(&axis.order)
                && axis.stride >= self.components();
            valid.then(|| needed.checked_add(axis.stride.checked_mul(axis.order - 1)?))?
        })
    }
}

/// One parameter of a map, as `glMap2` takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapAxis {
    /// The parameter at the first control point and at the last.
    pub domain: [f64; 2],
    /// How many values lie from the start of one control point to the start of the next.
    pub stride: usize,
    /// The number of control points.
    pub order: usize,
}

/// The answers of `glGetMap`. Each list has u before v.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Map {
    /// `GL_ORDER`.
    pub order: Vec<usize>,
    /// `GL_DOMAIN`.
    pub domain: Vec<f64>,
    /// `GL_COEFF`: the control points, packed, with v running fastest.
    pub coefficients: Vec<f64>,
}

impl Map {
    pub(crate) fn of(patch: &Patch, target: MapTarget, parameters: usize) -> Self {
        let axes = &patch.axes[..parameters];
        let values = |point: &DVec4| point.to_array().into_iter().take(target.components());
        Self {
            order: axes.iter().map(|axis| axis.order).collect(),
            domain: axes.iter().flat_map(|axis| axis.domain).collect(),
            coefficients: patch.points.iter().flat_map(values).collect(),
        }
    }
}

/// Even steps of one parameter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub segments: i32,
    pub domain: [f64; 2],
}

impl Default for Grid {
    fn default() -> Self {
        Self { segments: 1, domain: [0.0, 1.0] }
    }
}

impl Grid {
    pub fn new(segments: i32, start: f64, end: f64) -> Result<Self, GlError> {
        (segments > 0)
            .then_some(Self { segments, domain: [start, end] })
            .ok_or(GlError::InvalidValue)
    }

    /// The last step gives the end exactly, so that neighbouring patches meet.
    pub fn at(&self, step: i32) -> f64 {
        let [start, end] = self.domain;
        if step == self.segments {
            return end;
        }
        start + f64::from(step) * (end - start) / f64::from(self.segments)
    }
}
