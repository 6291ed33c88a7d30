//! Colour as a function of place: a density, looked up in a palette.

use glpick::glam::{DVec3, Vec3};

/// Colours at even steps of density, from 0 to 1.
pub type Palette = [Vec3; 3];

pub const PALETTES: [Palette; 3] = [
    [Vec3::new(0.15, 0.25, 0.65), Vec3::new(0.1, 0.62, 0.7), Vec3::new(0.7, 0.92, 0.7)],
    [Vec3::new(0.1, 0.35, 0.25), Vec3::new(0.4, 0.65, 0.25), Vec3::new(0.9, 0.9, 0.55)],
    [Vec3::new(0.2, 0.15, 0.5), Vec3::new(0.55, 0.4, 0.8), Vec3::new(0.9, 0.8, 0.9)],
];

/// The colour at a point of an object at rest, so that the pattern bends with its skin.
pub fn colour_at(&[low, middle, high]: &Palette, point: DVec3) -> Vec3 {
    let step = 2.0 * density(point) as f32;
    if step < 1.0 { low.lerp(middle, step) } else { middle.lerp(high, step - 1.0) }
}

/// Wavy bands, from 0 to 1.
fn density(point: DVec3) -> f64 {
    0.5 + 0.5 * (4.0 * point.y + 1.5 * (3.0 * point.x).sin() + 2.0 * point.z).sin()
}
