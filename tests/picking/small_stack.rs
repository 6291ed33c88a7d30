//! Trees, picks and rays fit on a thread with 64 KiB of stack.

use std::thread;

use glpick::glam::{DMat4, DVec3, dvec3};
use glpick::ray::{Object, Ray, Scene};
use glpick::{Engine, Geometry, Mesh, Mode, Selector};

use crate::support::isolation::in_own_process;
use crate::support::unit_volume::{assert_depths, select};

/// Runs `check` on three quarters of that stack, which leaves the rest to a caller. An overflow ends
/// the process, so this takes one of its own.
fn on_small_stack(check: impl FnOnce() + Send + 'static) {
    in_own_process(&[], || {
        thread::Builder::new().stack_size(48 << 10).spawn(check).unwrap().join().unwrap();
    });
}

/// Builds a tree over triangles at z = 0, and picks and casts through it. One of them must hold
/// the point `aim`.
fn pick_and_cast(triangles: &[[DVec3; 3]], aim: DVec3) {
    let mesh = Mesh::new(Geometry::new(Mode::Triangles, triangles.as_flattened()).unwrap());
    let selector = &mut Selector::new(None, Engine::Cpu).unwrap();
    // The first picks go through all the vertices, and a later one builds the tree.
    for _ in 0..18 {
        let hits =
            select(selector, |pass| pass.with_name(1, |pass| pass.draw(&mesh, DMat4::IDENTITY)));
        assert_depths(&hits.unwrap(), &[[0.5; 2]]);
    }
    // A new mesh leaves it to the ray to build a tree, further down the stack.
    let mut scene = Scene::new();
    let mesh = Mesh::new((&mesh).into());
    for z in [0.0, -1.0] {
        scene.add(Object::mesh(&mesh).placed(DMat4::from_translation(DVec3::Z * z))).unwrap();
    }
    let ray = Ray::new(aim + DVec3::Z * 3.0, DVec3::NEG_Z).unwrap();
    let distance = scene.query().nearest(&ray).unwrap().distance();
    assert!((distance - 3.0).abs() < 1e-9, "{distance}");
}

fn triangle(corner: DVec3, size: f64) -> [DVec3; 3] {
    [corner, corner + DVec3::X * size, corner + DVec3::Y * size]
}

#[test]
fn a_large_mesh_fits() {
    on_small_stack(|| {
        let cell =
            |n: u32| dvec3((n % 512).into(), (n / 512).into(), 0.0) / 128.0 - dvec3(2.0, 2.0, 0.0);
        let grid: Vec<[DVec3; 3]> =
            (0..512 * 512).map(|n| triangle(cell(n), 1.0 / 128.0)).collect();
        pick_and_cast(&grid, dvec3(0.001, 0.001, 0.0));
    });
}

#[test]
fn a_deep_tree_fits() {
    on_small_stack(|| {
        // Each split takes only the largest few off a row of ever smaller triangles. The first one
        // keeps the row's small end in the middle of the bounds, where `f32` tells them apart.
        let mut row = vec![triangle(dvec3(-1.0, -1.0, 0.0), 0.25)];
        for size in (1..=120).map(|n| 0.5f64.powi(n)) {
            row.push(triangle(dvec3(size, size, 0.0), size));
        }
        // No split parts all the copies of the last one, so they are halved for further levels.
        row.extend(vec![row[row.len() - 1]; 8000]);
        pick_and_cast(&row, dvec3(0.6, 0.6, 0.0));
    });
}
