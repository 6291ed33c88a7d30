//! The shared scene: 1,000 parts of 1,000 triangles, and picks near the middle of the window.

use std::f64::consts::TAU;

use glpick::glam::dcamera::rh::{proj::opengl::perspective, view::look_at_mat4};
use glpick::glam::{DMat4, DQuat, DVec2, DVec3};
use glpick::{Geometry, GlPoint, Mode, Region, Result, View, Viewport};

use crate::random::Random;

pub const WIDTH: i32 = 1280;
pub const HEIGHT: i32 = 800;
pub const PICK_SIZE: f64 = 5.0;
/// From the middle of a torus to the middle of its tube.
pub const RING_RADIUS: f64 = 0.8;

const PARTS: usize = 1000;
const PICKS: usize = 31;
const RINGS: u32 = 25;
const SIDES: u32 = 20;

/// A torus with dents of its own, so that no two parts can share vertices.
pub struct Part {
    pub vertices: Vec<[f32; 3]>,
    pub model: DMat4,
}

pub struct Assembly {
    pub parts: Vec<Part>,
    /// The triangles of any one part.
    pub indices: Vec<u32>,
}

impl Assembly {
    pub fn generate() -> Self {
        let random = &mut Random::new(1);
        let grid = || (0..RINGS).flat_map(|ring| (0..SIDES).map(move |side| (ring, side)));
        let on_circle = |step, steps| DVec2::from_angle(TAU * f64::from(step) / f64::from(steps));
        let part = |_| {
            let axis = DVec3::new(1.0, 2.0, 3.0).normalize();
            let turn = DQuat::from_axis_angle(axis, random.between(0.0, TAU));
            let model = DMat4::from_rotation_translation(turn, random.point(12.0));
            let vertex = |(ring, side)| {
                let tube = random.between(0.28, 0.32) * on_circle(side, SIDES);
                let position = ((RING_RADIUS + tube.x) * on_circle(ring, RINGS)).extend(tube.y);
                position.as_vec3().to_array()
            };
            let vertices = grid().map(vertex).collect();
            Part { vertices, model }
        };
        let cell = |(ring, side)| {
            [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)]
                .map(|(ahead, beside)| (ring + ahead) % RINGS * SIDES + (side + beside) % SIDES)
        };
        Self { parts: (0..PARTS).map(part).collect(), indices: grid().flat_map(cell).collect() }
    }

    pub fn geometry<'a>(&'a self, part: &'a Part) -> Result<Geometry<'a>> {
        Geometry::indexed(Mode::Triangles, &part.vertices, &self.indices)
    }
}

/// One click. The camera moves between clicks, so nothing about the last one can be reused.
pub struct Pick {
    pub projection: DMat4,
    pub camera: DMat4,
    /// In GL window coordinates.
    pub centre: DVec2,
}

impl Pick {
    pub fn series() -> Vec<Self> {
        let random = &mut Random::new(99);
        let window = DVec2::new(WIDTH.into(), HEIGHT.into());
        let pick = |_| Self {
            projection: perspective(45_f64.to_radians(), window.x / window.y, 1.0, 200.0),
            camera: look_at_mat4(random.point(5.0).with_z(45.0), DVec3::ZERO, DVec3::Y),
            centre: window / 2.0 + random.point(150.0).truncate(),
        };
        (0..PICKS).map(pick).collect()
    }

    pub fn view(&self) -> Result<View> {
        let viewport = Viewport::new(0, 0, WIDTH as _, HEIGHT as _);
        View::new(self.projection, self.camera, viewport)
    }

    pub fn region(&self) -> Region {
        Region::around(GlPoint::new(self.centre.x, self.centre.y), PICK_SIZE)
    }
}
