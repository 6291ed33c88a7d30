//! One polygon on a coarse grid, where corners often coincide or line up.

#![no_main]

#[path = "../loading.rs"]
mod loading;

use glpick::glam::I64Vec2;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let corners: Vec<I64Vec2> =
        bytes.iter().map(|byte| I64Vec2::new((byte >> 4).into(), (byte & 15).into())).collect();
    let count = corners.len();
    if count < 3 {
        return;
    }
    let vertices: String = corners.iter().map(|at| format!("v {} {} 0\n", at.x, at.y)).collect();
    let face: String = (1..=count).map(|number| format!(" {number}")).collect();
    let path = loading::FOLDER.join("a.obj");
    std::fs::write(&path, format!("{vertices}f{face}")).unwrap();
    let model = loading::load(&path).expect("every polygon loads");

    // Triangles that add up to a simple polygon, and all face its way, cover just what it does.
    let edges: Vec<_> = (0..count).map(|n| [corners[n], corners[(n + 1) % count]]).collect();
    let are_apart = |n: usize, m: usize| m - n == count - 1 || !meet(edges[n], edges[m]);
    if (0..count).all(|n| (n + 2..count).all(|m| are_apart(n, m))) {
        let whole = edges.iter().map(|[a, b]| a.perp_dot(*b)).sum::<i64>() as f64;
        let triangles = model.parts()[0].mesh().primitives();
        let areas: Vec<f64> = triangles.map(|[a, b, c]| (b - a).cross(c - a).z).collect();
        assert!(areas.iter().all(|area| area * whole >= 0.0), "{corners:?}");
        assert_eq!(areas.iter().sum::<f64>(), whole, "{corners:?}");
    }
});

/// Whether two segments share a point.
fn meet(p: [I64Vec2; 2], q: [I64Vec2; 2]) -> bool {
    let reaches = |[a, b]: [I64Vec2; 2], [c, d]: [I64Vec2; 2]| {
        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) <= 0 && a.min(b).cmple(c.max(d)).all()
    };
    reaches(p, q) && reaches(q, p)
}
