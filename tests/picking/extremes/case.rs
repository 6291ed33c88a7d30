//! Seeded draws that are aimed at rounding: slivers, specks and floors, in any units, at the eye and
//! through it, with coordinates that are not numbers.

use std::f64::consts::TAU;

use glpick::glam::dcamera::rh::proj::opengl;
use glpick::glam::{DMat4, DVec2, DVec3, DVec4};
use glpick::{
    Culling, Geometry, GlPoint, Hits, Mesh, Mode, Region, Result, Selector, View, Viewport,
};

use crate::support::mesa::pick_matrix;
use crate::support::random::Random;

const SIDE: u32 = 1000;

/// One draw in a pick of its own.
#[derive(Debug)]
pub struct Case {
    centre: DVec2,
    size: f64,
    projection: DMat4,
    camera: DMat4,
    pub model: DMat4,
    pub planes: Vec<DVec4>,
    pub culling: Culling,
    /// Of each primitive.
    pub corners: usize,
    pub vertices: Vec<DVec4>,
    retained: bool,
}

/// The pick volume in eye space, in units where the near plane is 1 away.
struct Aim {
    /// The middle of the pick on the near plane, and half its width there.
    centre: DVec2,
    half: f64,
    perspective: bool,
    far: f64,
}

impl Aim {
    /// The point at a distance whose x and y are `across` in the pick's clip space.
    fn at(&self, across: DVec2, distance: f64) -> DVec3 {
        let spread = if self.perspective { distance } else { 1.0 };
        ((self.centre + across * self.half) * spread).extend(-distance)
    }

    /// A triangle that lies about the volume at a distance.
    fn triangle(&self, random: &mut Random, kind: u32, distance: f64) -> [DVec3; 3] {
        let mut near_by = |reach: f64| {
            let offset = random.point(reach);
            self.at(offset.truncate(), distance * (1.0 + offset.z / 20.0))
        };
        let [a, b, c] = [near_by(1.1), near_by(1.1), near_by(4.0)];
        let pixel = self.at(DVec2::X, distance).distance(self.at(DVec2::ZERO, distance));
        let (size, turn) = (pixel * magnitude(random, 0.0, 10.0), random.rotation());
        let spoke = |angle: f64| turn * DVec2::from_angle(TAU * angle).extend(0.0) * size;
        match kind {
            // Inside, or nearly.
            0 => [a, b, a.midpoint(b) + random.point(pixel / 10.0)],
            // A speck.
            1 => [(); 3].map(|()| a + random.point(pixel) * magnitude(random, -12.0, 0.0)),
            // It covers the pick, or lies beside it.
            2 => {
                let centre = c + spoke(random.between(0.0, 1.0)) * random.choose(&[0.0, 0.3, 0.8]);
                [0.0, 0.3, 0.65].map(|angle| centre + spoke(angle))
            }
            // A sliver.
            3 => [a + spoke(0.0), a - spoke(0.0), a + spoke(0.2) * magnitude(random, -14.0, -2.0)],
            // An edge grazes a corner of the pick.
            4 => {
                let gap = magnitude(random, -9.0, 0.0) * random.choose(&[-1.0, 1.0]);
                let corner = self.at(DVec2::splat(1.0 + gap), distance);
                let along = DVec3::new(size, -size, 0.0);
                let out = DVec3::new(size, size, 0.0) * random.choose(&[-1.0, 1.0]);
                [corner + along, corner - along, corner + out]
            }
            // A corner has a w of zero, or nearly.
            5 => {
                let z = magnitude(random, -40.0, -1.0) * random.choose(&[-1.0, 0.0, 1.0]);
                [a, c, (random.point(1.0) * random.choose(&[0.0, 1e-9, 1.0])).with_z(z)]
            }
            // It passes through the near plane or the far one.
            _ => [a, b, self.at(DVec2::ZERO, random.choose(&[-1.0, 0.5, 1.0, 2.0 * self.far]))],
        }
    }
}

/// A number between two powers of ten.
fn magnitude(random: &mut Random, least: f64, greatest: f64) -> f64 {
    10f64.powf(random.between(least, greatest))
}

impl Case {
    pub fn random(seed: u64) -> Self {
        let random = &mut Random::new(seed);
        let centre = (random.point(450.0).truncate() + 500.0).round();
        let size = random.choose(&[1.0, 1.0, 5.0, 100.0]);
        let side = f64::from(SIDE);
        let aim = Aim {
            centre: centre / side - 0.5,
            half: size / side / 2.0,
            perspective: !random.one_in(4),
            far: random.choose(&[10.0, 1e3, 1e6]),
        };
        // The world's unit, and the object's.
        let unit = random.choose(&[1.0, 1.0, 0.01, 1e-42, 1e42, 1e-120, 1e120]);
        let scale = random.choose(&[1.0, 1.0, -1.0, 1e-40, 1e40, 1e-100, 1e100]);
        let lens = if aim.perspective { opengl::frustum } else { opengl::orthographic };
        let [camera, placed] = [(); 2].map(|()| {
            let place = random.point(unit) * random.choose(&[0.0, 0.0, 10.0, 1e6]);
            DMat4::from_rotation_translation(random.rotation(), place)
        });
        let to_world = |eye: DVec3| camera.inverse() * (eye * unit).extend(1.0);
        let to_object =
            |eye: DVec3| ((placed.inverse() * to_world(eye)).truncate() / scale).extend(1.0);

        let (corners, kind) = (random.choose(&[1, 2, 3, 3, 3, 3]), random.below(7));
        let distance = magnitude(random, -0.1, aim.far.log10() + 0.1);
        let mut vertices: Vec<DVec4> = (0..random.choose(&[1, 1, 2, 5]))
            .flat_map(|_| aim.triangle(random, kind, distance).into_iter().take(corners))
            .map(to_object)
            .collect();
        let spoilt = random.below(vertices.len() as u32) as usize;
        match random.below(12) {
            0 => vertices.iter_mut().for_each(|vertex| *vertex *= magnitude(random, -2.0, 2.0)),
            1 => vertices[spoilt].w = random.choose(&[0.0, 1e-6, -1.0]),
            2 => {
                let bad = random.choose(&[f64::NAN, f64::INFINITY, f64::NEG_INFINITY]);
                vertices[spoilt][random.below(4) as usize] = bad;
            }
            _ => {}
        }
        let planes = (0..random.choose(&[0, 0, 0, 1, 2])).map(|_| {
            let through = to_world(aim.at(random.point(2.0).truncate(), distance)).truncate();
            let normal = random.point(1.0);
            normal.extend(-normal.dot(through))
        });
        Self {
            centre,
            size,
            projection: lens(
                -unit / 2.0,
                unit / 2.0,
                -unit / 2.0,
                unit / 2.0,
                unit,
                unit * aim.far,
            ),
            camera,
            model: placed * DMat4::from_scale(DVec3::splat(scale)),
            planes: planes.collect(),
            culling: random.choose(&[Culling::None, Culling::None, Culling::Back, Culling::Front]),
            corners,
            vertices,
            retained: random.one_in(2),
        }
    }

    /// The matrices from the world to a clip space whose z runs from 0 to w, in their order.
    pub fn chain(&self) -> [DMat4; 4] {
        let viewport = [0, 0, SIDE as i32, SIDE as i32];
        let pick = pick_matrix(self.centre, DVec2::splat(self.size), viewport);
        let halve =
            DMat4::from_translation(DVec3::Z / 2.0) * DMat4::from_scale(DVec3::ONE.with_z(0.5));
        [self.camera, self.projection, pick, halve]
    }

    pub fn select(&self, selector: &mut Selector) -> Result<Hits> {
        let view = View::new(self.projection, self.camera, Viewport::sized(SIDE, SIDE))?;
        let region = Region::around(GlPoint::new(self.centre.x, self.centre.y), self.size);
        let mode = [Mode::Points, Mode::Lines, Mode::Triangles][self.corners - 1];
        let geometry = Geometry::new(mode, &self.vertices)?;
        let mut pass = selector.begin(&view, region)?;
        pass.set_clip_planes(&self.planes)?;
        pass.set_culling(self.culling);
        match self.retained {
            true => pass.draw(&Mesh::new(geometry), self.model),
            false => pass.draw(geometry, self.model),
        }
        pass.finish()
    }
}
