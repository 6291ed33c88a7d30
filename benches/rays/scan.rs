//! One dense surface, as a scanner gives: a generated one, or the file that `GLPICK_BENCH_MODEL`
//! names.

use std::f64::consts::TAU;

use glpick::glam::{DMat4, DVec3};
use glpick::ray::Bounds;

use crate::parts::{Assembly, Part};
use crate::random::Random;

/// The surface about the origin, reaching 12 each way along its longest axis, and its bounds.
pub fn surface() -> (Assembly, Bounds) {
    fitted(std::env::var_os("GLPICK_BENCH_MODEL").map_or_else(|| knot(2200, 200), read))
}

/// The generated surface with `2 * rings * sides` triangles, placed as [`surface`] is.
pub fn generated(rings: u32, sides: u32) -> (Assembly, Bounds) {
    fitted(knot(rings, sides))
}

fn fitted((points, indices): (Vec<DVec3>, Vec<u32>)) -> (Assembly, Bounds) {
    let bounds = Bounds::of(points.iter().copied());
    let fit = |point: DVec3| (point - bounds.centre()) * 24.0 / bounds.size().max_element();
    let vertices = points.into_iter().map(|point| fit(point).as_vec3().to_array()).collect();
    let parts = vec![Part { vertices, model: DMat4::IDENTITY }];
    (Assembly { parts, indices }, Bounds { min: fit(bounds.min), max: fit(bounds.max) })
}

/// A thick trefoil knot that hides parts of itself, with bumps of several sizes and uneven triangles.
fn knot(rings: u32, sides: u32) -> (Vec<DVec3>, Vec<u32>) {
    let random = &mut Random::new(4);
    let waves = [2.0, 3.0, 7.0, 11.0, 23.0, 47.0].map(|rate| random.rotation() * DVec3::X * rate);
    let bumps =
        |at: DVec3| waves.map(|wave| wave.dot(at).sin() / wave.length()).iter().sum::<f64>();
    let spine = |turn: f64| {
        let [(sin, cos), (sin2, cos2), (sin3, _)] = [1.0, 2.0, 3.0].map(|n| (n * turn).sin_cos());
        DVec3::new(sin + 2.0 * sin2, cos - 2.0 * cos2, -1.2 * sin3)
    };
    let grid = || (0..rings).flat_map(|ring| (0..sides).map(move |side| (ring, side)));
    let vertex = |(ring, side)| {
        let [along, around] = [(ring, rings), (side, sides)].map(|(step, steps)| {
            TAU * (f64::from(step) + random.between(-0.35, 0.35)) / f64::from(steps)
        });
        let ahead = (spine(along + 1e-4) - spine(along)).normalize();
        let across = ahead.cross(DVec3::Z).normalize();
        let outward = across * around.cos() + ahead.cross(across) * around.sin();
        spine(along) + outward * (0.55 + 0.15 * bumps(spine(along) + outward * 0.55))
    };
    let points = grid().map(vertex).collect();
    let cell = |(ring, side)| {
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
            .map(|(ahead, beside)| (ring + ahead) % rings * sides + (side + beside) % sides);
        random.choose(&[[0, 1, 2, 0, 2, 3], [0, 1, 3, 1, 2, 3]]).map(|corner| corners[corner])
    };
    (points, grid().flat_map(cell).collect())
}

/// The triangles of all of a model's parts, with equal corners joined into one vertex.
fn read(path: std::ffi::OsString) -> (Vec<DVec3>, Vec<u32>) {
    let model = glpick::model::Model::load(path).unwrap();
    let (mut points, mut indices) = (Vec::new(), Vec::new());
    let mut numbers = std::collections::HashMap::new();
    for part in model.parts() {
        for corner in part.mesh().primitives().flatten() {
            let point = part.placement().transform_point3(corner);
            indices.push(*numbers.entry(point.to_array().map(f64::to_bits)).or_insert_with(|| {
                points.push(point);
                points.len() as u32 - 1
            }));
        }
    }
    (points, indices)
}
