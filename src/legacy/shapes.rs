//! GLUT's round shapes, vertex for vertex as freeglut draws them.
//!
//! As there, too few slices or stacks draw nothing and are no error.

use std::f64::consts::TAU;
use std::ops::Range;

use glam::{DVec2, DVec3};

use super::Context;
use super::surface::{Corner, arc, on_sphere, parallels};
use crate::Mode;

/// A profile turned about the z axis.
struct Lathe<F> {
    /// The direction of each slice, and of the first again.
    around: Vec<DVec2>,
    /// The steps along the profile.
    stacks: usize,
    /// The corner that lies in a direction, at a step of the profile.
    corner: F,
}

impl<F: Fn(DVec2, usize) -> Corner> Lathe<F> {
    fn slices(&self) -> &[DVec2] {
        &self.around[..self.around.len() - 1]
    }

    /// A strip for each stack, whose rungs join the steps `rung` away from the stack's start.
    fn fill(&self, gl: &mut Context, rung: [usize; 2]) {
        for j in 0..self.stacks {
            let rung = |&direction: &DVec2| rung.map(|step| (self.corner)(direction, j + step));
            gl.trace(Mode::TriangleStrip, self.around.iter().flat_map(rung));
        }
    }

    /// The disk that closes the first step or the last.
    fn cap(&self, gl: &mut Context, j: usize) {
        let rung = |&direction: &DVec2| {
            let rim = (self.corner)(direction, j).position;
            let centre = rim * DVec3::Z;
            match j {
                0 => [centre, rim].map(|position| Corner::lit(position, DVec3::NEG_Z)),
                _ => [rim, centre].map(|position| Corner::lit(position, DVec3::Z)),
            }
        };
        gl.trace(Mode::TriangleStrip, self.around.iter().flat_map(rung));
    }

    /// A loop about the axis at each of `steps`.
    fn circles(&self, gl: &mut Context, steps: Range<usize>) {
        for j in steps {
            let circle = self.slices().iter().map(|&direction| (self.corner)(direction, j));
            gl.trace(Mode::LineLoop, circle);
        }
    }

    /// The profile through `steps`, at each slice.
    fn profiles(&self, gl: &mut Context, mode: Mode, steps: Range<usize>) {
        for &direction in self.slices() {
            gl.trace(mode, steps.clone().map(|j| (self.corner)(direction, j)));
        }
    }

    /// A straight profile at each slice.
    fn rulings(&self, gl: &mut Context) {
        let ends = |&direction: &DVec2| [0, self.stacks].map(|j| (self.corner)(direction, j));
        gl.trace(Mode::Lines, self.slices().iter().flat_map(ends));
    }
}

fn sphere(radius: f64, (slices, stacks): (usize, usize)) -> Lathe<impl Fn(DVec2, usize) -> Corner> {
    let down = parallels(stacks);
    let corner = move |direction, j: usize| {
        let normal = on_sphere(direction, down[j]);
        Corner::lit(normal * radius, normal)
    };
    Lathe { around: arc(0.0, -TAU, slices), stacks, corner }
}

/// A cone or a cylinder. `normal` has the side's radial part, and then its z.
fn frustum(
    [base, top]: [f64; 2],
    height: f64,
    normal: DVec2,
    (slices, stacks): (usize, usize),
) -> Lathe<impl Fn(DVec2, usize) -> Corner> {
    let corner = move |direction: DVec2, j: usize| {
        let up = j as f64 / stacks as f64;
        let position = (direction * (base + (top - base) * up)).extend(height * up);
        Corner::lit(position, (direction * normal.x).extend(normal.y))
    };
    Lathe { around: arc(0.0, -TAU, slices), stacks, corner }
}

fn cone(base: f64, height: f64, grid: (usize, usize)) -> Lathe<impl Fn(DVec2, usize) -> Corner> {
    frustum([base, 0.0], height, DVec2::new(height, base).normalize_or_zero(), grid)
}

fn torus(
    inner: f64,
    outer: f64,
    (rings, sides): (usize, usize),
) -> Lathe<impl Fn(DVec2, usize) -> Corner> {
    let tube = arc(0.0, -TAU, sides);
    let corner = move |direction: DVec2, j: usize| {
        let normal = (direction * tube[j].x).extend(tube[j].y);
        Corner::lit((direction * outer).extend(0.0) + normal * inner, normal)
    };
    Lathe { around: arc(0.0, TAU, rings), stacks: sides, corner }
}

impl Context {
    /// `glutSolidSphere`: about the origin, with its poles on the z axis.
    pub fn solid_sphere(&mut self, radius: f64, slices: i32, stacks: i32) {
        let Some(grid) = self.grid_of_at_least([1, 2], slices, stacks) else { return };
        sphere(radius, grid).fill(self, [1, 0]);
    }

    /// `glutWireSphere`.
    pub fn wire_sphere(&mut self, radius: f64, slices: i32, stacks: i32) {
        let Some(grid) = self.grid_of_at_least([1, 2], slices, stacks) else { return };
        let sphere = sphere(radius, grid);
        sphere.profiles(self, Mode::LineStrip, 0..sphere.stacks + 1);
        sphere.circles(self, 1..sphere.stacks);
    }

    /// `glutSolidCone`: closed, from radius `base` at z = 0 to its apex at z = `height`.
    pub fn solid_cone(&mut self, base: f64, height: f64, slices: i32, stacks: i32) {
        let Some(grid) = self.grid_of_at_least([1, 1], slices, stacks) else { return };
        let cone = cone(base, height, grid);
        cone.cap(self, 0);
        cone.fill(self, [0, 1]);
    }

    /// `glutWireCone`.
    pub fn wire_cone(&mut self, base: f64, height: f64, slices: i32, stacks: i32) {
        let Some(grid) = self.grid_of_at_least([1, 1], slices, stacks) else { return };
        let cone = cone(base, height, grid);
        cone.rulings(self);
        cone.circles(self, 0..cone.stacks);
    }

    /// `glutSolidCylinder`: closed, from z = 0 to z = `height`.
    pub fn solid_cylinder(&mut self, radius: f64, height: f64, slices: i32, stacks: i32) {
        let Some(grid) = self.grid_of_at_least([1, 1], slices, stacks) else { return };
        let cylinder = frustum([radius; 2], height, DVec2::X, grid);
        cylinder.cap(self, 0);
        cylinder.fill(self, [0, 1]);
        cylinder.cap(self, cylinder.stacks);
    }

    /// `glutWireCylinder`.
    pub fn wire_cylinder(&mut self, radius: f64, height: f64, slices: i32, stacks: i32) {
        let Some(grid) = self.grid_of_at_least([1, 1], slices, stacks) else { return };
        let cylinder = frustum([radius; 2], height, DVec2::X, grid);
        cylinder.rulings(self);
        cylinder.circles(self, 0..cylinder.stacks + 1);
    }

    /// `glutSolidTorus`: a tube of radius `inner` along a circle of radius `outer` in z = 0.
    pub fn solid_torus(&mut self, inner: f64, outer: f64, sides: i32, rings: i32) {
        let Some(grid) = self.grid_of_at_least([2, 2], rings, sides) else { return };
        torus(inner, outer, grid).fill(self, [0, 1]);
    }

    /// `glutWireTorus`.
    pub fn wire_torus(&mut self, inner: f64, outer: f64, sides: i32, rings: i32) {
        let Some(grid) = self.grid_of_at_least([2, 2], rings, sides) else { return };
        let torus = torus(inner, outer, grid);
        torus.profiles(self, Mode::LineLoop, 0..torus.stacks);
        torus.circles(self, 0..torus.stacks);
    }

    fn grid_of_at_least(
        &mut self,
        least: [i32; 2],
        slices: i32,
        stacks: i32,
    ) -> Option<(usize, usize)> {
        if slices < least[0] || stacks < least[1] { None } else { self.grid(slices, stacks) }
    }
}
