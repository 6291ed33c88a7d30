//! The scene: 100,000 copies of one tree on a round island of hills, and a camera that circles it.

use glpick::glam::{DMat4, DVec3, dcamera};
use glpick::{View, Viewport};

/// How many trees there are. A tree's name is its number.
pub const TREES: u32 = 100_000;

/// A spire of height 1: its tip, and then its foot.
pub const CORNERS: [[f32; 3]; 4] =
    [[0.0, 1.0, 0.0], [0.0, 0.0, 0.3], [0.26, 0.0, -0.15], [-0.26, 0.0, -0.15]];

/// Its three sides, anticlockwise from outside.
pub const TRIANGLES: [u16; 9] = [0, 1, 2, 0, 2, 3, 0, 3, 1];

/// Where a tree stands, and then its height. They spiral outwards like a sunflower's seeds.
pub fn tree(number: u32) -> [f32; 4] {
    const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
    let number = f64::from(number);
    let (sin, cos) = (number * GOLDEN_ANGLE).sin_cos();
    let [x, z] = [cos, sin].map(|along| along * 0.5 * number.sqrt());
    let y = 5.0 * (x / 14.0).sin() * (z / 17.0).cos() + 3.0 * ((x - 2.0 * z) / 31.0).sin();
    let height = 2.0 + 1.4 * (number * std::f64::consts::SQRT_2).fract();
    [x, y, z, height].map(|value| value as f32)
}

/// The view of the island's middle from `heading` degrees around it.
pub fn view(heading: f64, viewport: Viewport) -> glpick::Result<View> {
    let aspect = f64::from(viewport.width) / f64::from(viewport.height);
    let projection = dcamera::rh::proj::opengl::perspective(40f64.to_radians(), aspect, 1.0, 400.0);
    let camera = DMat4::from_translation(DVec3::new(0.0, 0.0, -95.0))
        * DMat4::from_rotation_x(24f64.to_radians())
        * DMat4::from_rotation_y(heading.to_radians());
    View::new(projection, camera, viewport)
}
