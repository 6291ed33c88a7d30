//! What a vertex carries beside its position.

use glam::{Vec3, Vec4};

use crate::Geometry;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Attributes {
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

/// Those attributes that a call, an array or a display list gives. The rest are the current ones.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Given {
    pub colour: Option<Vec4>,
    pub normal: Option<Vec3>,
    pub tex_coord: Option<Vec4>,
    pub edge_flag: Option<bool>,
}

impl Given {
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
pub(super) struct Draw<'a> {
    pub geometry: Geometry<'a>,
    /// By vertex number. Selection asks only for the edge flags of unfilled polygons.
    pub attributes: &'a dyn Fn(usize) -> Attributes,
}

/// Fills in what a call leaves out: zeros, and a last 1.
#[inline(always)]
pub(super) fn padded<T: Into<f64>, const N: usize>(given: [T; N]) -> glam::DVec4 {
    const { assert!(N <= 4, "a vertex attribute has four components at most") };
    let mut vector = glam::DVec4::W;
    for (axis, component) in given.into_iter().enumerate() {
        vector[axis] = component.into();
    }
    vector
}
