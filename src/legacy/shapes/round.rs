//! GLUT's round shapes, vertex for vertex as freeglut draws them.
//!
//! As in freeglut, too few slices or stacks draw nothing and are no error.

use std::f64::consts::TAU;
use std::ops::Range;

use glam::{DVec2, DVec3};

use super::{Corner, Drawn, Refusal, Sink, arc, grid, on_sphere, parallels};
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
    fn fill(&self, sink: &mut impl Sink, rung: [usize; 2]) {
        for j in 0..self.stacks {
            let rung = |&direction: &DVec2| rung.map(|step| (self.corner)(direction, j + step));
            sink.primitive(Mode::TriangleStrip, self.around.iter().flat_map(rung));
        }
    }

    /// The disk that closes the first step or the last.
    fn cap(&self, sink: &mut impl Sink, j: usize) {
        let rung = |&direction: &DVec2| {
            let rim = (self.corner)(direction, j).position;
            let centre = rim * DVec3::Z;
            match j {
                0 => [centre, rim].map(|position| Corner::lit(position, DVec3::NEG_Z)),
                _ => [rim, centre].map(|position| Corner::lit(position, DVec3::Z)),
            }
        };
        sink.primitive(Mode::TriangleStrip, self.around.iter().flat_map(rung));
    }

    /// A loop about the axis at each of `steps`.
    fn circles(&self, sink: &mut impl Sink, steps: Range<usize>) {
        for j in steps {
            let circle = self.slices().iter().map(|&direction| (self.corner)(direction, j));
            sink.primitive(Mode::LineLoop, circle);
        }
    }

    /// The profile through `steps`, at each slice.
    fn profiles(&self, sink: &mut impl Sink, mode: Mode, steps: Range<usize>) {
        for &direction in self.slices() {
            sink.primitive(mode, steps.clone().map(|j| (self.corner)(direction, j)));
        }
    }

    /// A straight profile at each slice.
    fn rulings(&self, sink: &mut impl Sink) {
        let ends = |&direction: &DVec2| [0, self.stacks].map(|j| (self.corner)(direction, j));
        sink.primitive(Mode::Lines, self.slices().iter().flat_map(ends));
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

pub(crate) fn solid_sphere(sink: &mut impl Sink, radius: f64, slices: i32, stacks: i32) -> Drawn {
    let Some(grid) = grid_of_at_least([1, 2], slices, stacks)? else { return Ok(()) };
    sphere(radius, grid).fill(sink, [1, 0]);
    Ok(())
}

pub(crate) fn wire_sphere(sink: &mut impl Sink, radius: f64, slices: i32, stacks: i32) -> Drawn {
    let Some(grid) = grid_of_at_least([1, 2], slices, stacks)? else { return Ok(()) };
    let sphere = sphere(radius, grid);
    sphere.profiles(sink, Mode::LineStrip, 0..sphere.stacks + 1);
    sphere.circles(sink, 1..sphere.stacks);
    Ok(())
}

pub(crate) fn solid_cone(
    sink: &mut impl Sink,
    base: f64,
    height: f64,
    slices: i32,
    stacks: i32,
) -> Drawn {
    let Some(grid) = grid_of_at_least([1, 1], slices, stacks)? else { return Ok(()) };
    let cone = cone(base, height, grid);
    cone.cap(sink, 0);
    cone.fill(sink, [0, 1]);
    Ok(())
}

pub(crate) fn wire_cone(
    sink: &mut impl Sink,
    base: f64,
    height: f64,
    slices: i32,
    stacks: i32,
) -> Drawn {
    let Some(grid) = grid_of_at_least([1, 1], slices, stacks)? else { return Ok(()) };
    let cone = cone(base, height, grid);
    cone.rulings(sink);
    cone.circles(sink, 0..cone.stacks);
    Ok(())
}

pub(crate) fn solid_cylinder(
    sink: &mut impl Sink,
    radius: f64,
    height: f64,
    slices: i32,
    stacks: i32,
) -> Drawn {
    let Some(grid) = grid_of_at_least([1, 1], slices, stacks)? else { return Ok(()) };
    let cylinder = frustum([radius; 2], height, DVec2::X, grid);
    cylinder.cap(sink, 0);
    cylinder.fill(sink, [0, 1]);
    cylinder.cap(sink, cylinder.stacks);
    Ok(())
}

pub(crate) fn wire_cylinder(
    sink: &mut impl Sink,
    radius: f64,
    height: f64,
    slices: i32,
    stacks: i32,
) -> Drawn {
    let Some(grid) = grid_of_at_least([1, 1], slices, stacks)? else { return Ok(()) };
    let cylinder = frustum([radius; 2], height, DVec2::X, grid);
    cylinder.rulings(sink);
    cylinder.circles(sink, 0..cylinder.stacks + 1);
    Ok(())
}

pub(crate) fn solid_torus(
    sink: &mut impl Sink,
    inner: f64,
    outer: f64,
    sides: i32,
    rings: i32,
) -> Drawn {
    let Some(grid) = grid_of_at_least([2, 2], rings, sides)? else { return Ok(()) };
    torus(inner, outer, grid).fill(sink, [0, 1]);
    Ok(())
}

pub(crate) fn wire_torus(
    sink: &mut impl Sink,
    inner: f64,
    outer: f64,
    sides: i32,
    rings: i32,
) -> Drawn {
    let Some(grid) = grid_of_at_least([2, 2], rings, sides)? else { return Ok(()) };
    let torus = torus(inner, outer, grid);
    torus.profiles(sink, Mode::LineLoop, 0..torus.stacks);
    torus.circles(sink, 0..torus.stacks);
    Ok(())
}

/// The slices and stacks to draw, or `None` if there are too few of either.
fn grid_of_at_least(
    least: [i32; 2],
    slices: i32,
    stacks: i32,
) -> Result<Option<(usize, usize)>, Refusal> {
    (slices >= least[0] && stacks >= least[1]).then(|| grid(slices, stacks)).transpose()
}
