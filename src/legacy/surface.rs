//! What GLU's and GLUT's shapes are made of: tables of angles, and runs of vertices.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, DVec3};

use super::{Context, MAX_SHAPE_CELLS};
use crate::Mode;

/// A vertex, with the attributes that change at it.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub position: DVec3,
    pub normal: Option<DVec3>,
    pub texture: Option<DVec2>,
}

impl Corner {
    pub fn lit(position: DVec3, normal: DVec3) -> Self {
        Self { position, normal: Some(normal), texture: None }
    }
}

/// The `steps + 1` directions from the angle `start` through `sweep`. A whole turn ends exactly
/// where it began, so that no pick falls through the seam.
pub(super) fn arc(start: f64, sweep: f64, steps: usize) -> Vec<DVec2> {
    let direction = |step| DVec2::from_angle(start + sweep * step as f64 / steps as f64);
    let last = if sweep.abs() == TAU { 0 } else { steps };
    (0..steps).chain([last]).map(direction).collect()
}

/// The height and the radius of each of a unit sphere's parallels, from the top down.
pub(super) fn parallels(stacks: usize) -> Vec<DVec2> {
    let mut parallels = arc(0.0, PI, stacks);
    parallels[stacks] = DVec2::NEG_X;
    parallels
}

/// The point of the unit sphere that lies towards `direction` on `parallel`.
pub(super) fn on_sphere(direction: DVec2, parallel: DVec2) -> DVec3 {
    (direction * parallel.y).extend(parallel.x)
}

impl Context {
    /// Sends `corners` between a begin and an end.
    pub(super) fn trace(&mut self, mode: Mode, corners: impl IntoIterator<Item = Corner>) {
        self.begin(mode);
        for corner in corners {
            if let Some(normal) = corner.normal {
                self.normal(normal.as_vec3().to_array());
            }
            if let Some(texture) = corner.texture {
                self.tex_coord(texture.as_vec2().to_array());
            }
            self.vertex(corner.position.as_vec3().to_array());
        }
        self.end();
    }

    /// Two positive counts as sizes, unless they would make a shape too large to draw.
    pub(super) fn grid(&mut self, slices: i32, stacks: i32) -> Option<(usize, usize)> {
        let cells = slices as u64 * stacks as u64;
        if cells > MAX_SHAPE_CELLS as u64 {
            self.refuse_shape(cells);
            return None;
        }
        Some((slices as usize, stacks as usize))
    }
}
