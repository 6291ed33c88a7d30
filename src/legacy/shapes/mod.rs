//! Functions from numbers to vertices: GLU's quadrics, GLUT's solids and evaluator maps.

mod bezier;
mod map;
pub(crate) mod polyhedra;
mod quadric;
pub(crate) mod round;
#[cfg(test)]
mod tests;

use std::f64::consts::{PI, TAU};

use glam::{DVec2, DVec3};

pub(crate) use bezier::Patch;
pub(crate) use map::Grid;
pub use map::{Map, MapAxis, MapTarget};
pub use quadric::{DrawStyle, Normals, Orientation, Quadric};

use super::MAX_SHAPE_CELLS;
use super::vertex::Given;
use crate::Mode;

/// Takes the primitives of a shape.
pub(crate) trait Sink {
    /// One primitive, as between `glBegin` and `glEnd`.
    fn primitive(&mut self, mode: Mode, corners: impl IntoIterator<Item = Corner>);

    /// The normal of the corners that follow and have none of their own.
    fn set_normal(&mut self, normal: DVec3);
}

/// Why a shape drew nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    /// GLU refuses these arguments.
    InvalidValue,
    /// Slices times stacks exceed [`MAX_SHAPE_CELLS`].
    TooLarge { cells: u64 },
}

/// The result of drawing a shape.
pub(crate) type Drawn = Result<(), Refusal>;

/// A vertex, with the attributes that change at it.
#[derive(Clone, Copy)]
pub(crate) struct Corner {
    pub position: DVec3,
    pub normal: Option<DVec3>,
    pub texture: Option<DVec2>,
}

impl Corner {
    /// The attributes that change at this corner, in `f32` as GLU and GLUT send them.
    pub fn given(&self) -> Given {
        Given {
            normal: self.normal.map(|normal| normal.as_vec3()),
            tex_coord: self.texture.map(|at| at.as_vec2().extend(0.0).extend(1.0)),
            ..Given::default()
        }
    }

    pub fn lit(position: DVec3, normal: DVec3) -> Self {
        Self { position, normal: Some(normal), texture: None }
    }
}

/// The `steps + 1` directions from the angle `start` through `sweep`. A whole turn ends exactly
/// where it began, so that no pick falls through the seam.
fn arc(start: f64, sweep: f64, steps: usize) -> Vec<DVec2> {
    let direction = |step| DVec2::from_angle(start + sweep * step as f64 / steps as f64);
    let last = if sweep.abs() == TAU { 0 } else { steps };
    (0..steps).chain([last]).map(direction).collect()
}

/// The height and the radius of each of a unit sphere's parallels, from the top down.
fn parallels(stacks: usize) -> Vec<DVec2> {
    let mut parallels = arc(0.0, PI, stacks);
    parallels[stacks] = DVec2::NEG_X;
    parallels
}

/// The point of the unit sphere that lies towards `direction` on `parallel`.
fn on_sphere(direction: DVec2, parallel: DVec2) -> DVec3 {
    (direction * parallel.y).extend(parallel.x)
}

/// Two positive counts as sizes, unless they would make a shape too large to draw.
fn grid(slices: i32, stacks: i32) -> Result<(usize, usize), Refusal> {
    let cells = slices as u64 * stacks as u64;
    if cells > MAX_SHAPE_CELLS as u64 {
        return Err(Refusal::TooLarge { cells });
    }
    Ok((slices as usize, stacks as usize))
}
