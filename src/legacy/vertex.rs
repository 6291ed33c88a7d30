//! What a vertex carries beside its position.

use glam::{DVec4, Vec3, Vec4};

use super::state::GivenExtras;
use crate::Geometry;
use crate::geometry::clip::Corner;

/// The current values that each vertex takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Attributes {
    pub colour: Vec4,
    pub normal: Vec3,
    pub tex_coord: Vec4,
    /// Whether the edge that starts here is on the boundary of its polygon.
    pub edge_flag: bool,
}

impl Default for Attributes {
    fn default() -> Self {
        Self { colour: Vec4::ONE, normal: Vec3::Z, tex_coord: Vec4::W, edge_flag: true }
    }
}

/// The attributes that a call, an array or a display list sets. The others keep their current values.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Given {
    pub colour: Option<Vec4>,
    pub normal: Option<Vec3>,
    pub tex_coord: Option<Vec4>,
    pub edge_flag: Option<bool>,
}

impl Given {
    /// `current`, with the given attributes in place of its own.
    #[inline(always)]
    pub fn over(self, current: Attributes) -> Attributes {
        Attributes {
            colour: self.colour.unwrap_or(current.colour),
            normal: self.normal.unwrap_or(current.normal),
            tex_coord: self.tex_coord.unwrap_or(current.tex_coord),
            edge_flag: self.edge_flag.unwrap_or(current.edge_flag),
        }
    }
}

/// Geometry on its way to selection, feedback or the picture.
pub(crate) struct Draw<'a> {
    pub geometry: Geometry<'a>,
    /// The attributes of a vertex, by its number. Selection asks only for the edge flags of unfilled polygons.
    pub attributes: &'a dyn Fn(usize) -> Attributes,
    /// The extras that a vertex is given, if any is. Only the picture asks.
    pub extras: Option<&'a dyn Fn(usize) -> GivenExtras>,
}

/// A vertex after per-vertex processing: what feedback writes, and the raster position holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutputVertex {
    pub position: DVec4,
    pub colour: DVec4,
    pub tex_coord: DVec4,
}

impl Corner for OutputVertex {
    fn position(&self) -> DVec4 {
        self.position
    }

    fn moved_to(self, position: DVec4) -> Self {
        Self { position, ..self }
    }

    fn towards(self, other: Self, t: f64) -> Self {
        Self {
            position: self.position.towards(other.position, t),
            colour: self.colour.towards(other.colour, t),
            tex_coord: self.tex_coord.towards(other.tex_coord, t),
        }
    }
}

/// Fills in the components that a call leaves out: 0 for y and z, and 1 for w.
#[inline(always)]
pub(crate) fn padded<T: Into<f64>, const N: usize>(given: [T; N]) -> DVec4 {
    const { assert!(N <= 4, "a vertex attribute has four components at most") };
    let mut vector = DVec4::W;
    for (axis, component) in given.into_iter().enumerate() {
        vector[axis] = component.into();
    }
    vector
}
