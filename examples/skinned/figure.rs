//! One object as it is drawn: its colours, its paint and its glow.

use std::collections::HashSet;

use glpick::demo::Result;
use glpick::demo::sketch::Sketch;
use glpick::glam::{DMat4, DVec3, Vec3};
use glpick::ray::{Handle, Object, Scene};

use crate::palette::{Palette, colour_at};
use crate::surface::Surface;

const PAINT: Vec3 = Vec3::new(1.0, 0.2, 0.15);

pub struct Figure {
    pub name: &'static str,
    pub handle: Handle,
    pub posed: Surface,
    pub painted: HashSet<usize>,
    /// Whether its bounds overlap another's.
    pub lit: bool,
    rest: Surface,
    position: DVec3,
}

impl Figure {
    pub fn add(scene: &mut Scene, name: &'static str, rest: Surface, at: DVec3) -> Result<Self> {
        let handle = scene.add(Object::mesh(&rest.mesh()?).placed(DMat4::from_translation(at)))?;
        let posed = rest.clone();
        Ok(Self { name, handle, posed, painted: HashSet::new(), lit: false, rest, position: at })
    }

    /// Where a face is in the world.
    pub fn corners(&self, face: usize) -> [DVec3; 3] {
        self.posed.corners(face).map(|corner| corner + self.position)
    }

    pub fn draw(&self, sketch: &mut Sketch, palette: &Palette, by_vertex: bool) {
        let brightness = if self.lit { 1.6 } else { 1.0 };
        let colours = |face| {
            if self.painted.contains(&face) {
                return [PAINT; 3];
            }
            let corners = self.rest.corners(face);
            let samples =
                if by_vertex { corners } else { [corners.iter().sum::<DVec3>() / 3.0; 3] };
            samples.map(|point| colour_at(palette, point) * brightness)
        };
        sketch
            .triangles((0..self.rest.faces.len()).map(|face| (self.corners(face), colours(face))));
    }
}
