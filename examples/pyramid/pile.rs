//! Boxes that fall straight down, each as far as a convex cast lets it.

use glpick::Result;
use glpick::glam::{DMat4, DVec3};
use glpick::ray::{Bounds, Handle, Object, Scene};

/// Half the size of a box.
pub const BOX: DVec3 = DVec3::splat(0.5);
/// Half the size of the floor, whose top is at y = 0.
pub const FLOOR: DVec3 = DVec3::new(6.0, 0.15, 6.0);
const LAYERS: u32 = 4;
/// A fall or an overlap smaller than this is rounding.
const HAIR: f64 = 1e-4;

/// A floor and the boxes above it.
pub struct Pile {
    pub scene: Scene,
    pub floor: Handle,
    /// A box's name is its place here.
    pub boxes: Vec<Handle>,
}

impl Pile {
    /// The boxes of a pyramid, each in the air over its place.
    pub fn in_the_air() -> Result<Self> {
        let mut scene = Scene::new();
        let sunk = DMat4::from_translation(DVec3::NEG_Y * FLOOR.y);
        let floor = scene.add(Object::cuboid(FLOOR).placed(sunk))?;
        let mut boxes = Vec::new();
        for layer in 0..LAYERS {
            let side = LAYERS - layer;
            let across = |n: u32| f64::from(n) - f64::from(side - 1) / 2.0;
            for n in 0..side * side {
                let name = boxes.len() as u32;
                let height = 2.0 + f64::from(layer) + 0.3 * f64::from(name);
                let at = DVec3::new(across(n % side), height, across(n / side));
                let object = Object::cuboid(BOX).named([name]).placed(DMat4::from_translation(at));
                boxes.push(scene.add(object)?);
            }
        }
        Ok(Self { scene, floor, boxes })
    }

    /// Where a box's middle is.
    pub fn centre(&self, handle: Handle) -> Result<DVec3> {
        Ok(self.scene.get(handle)?.bounds().centre())
    }

    /// Lets every box but the held one fall by up to `distance`. Tells whether all have landed.
    pub fn fall(&mut self, distance: f64, held: Option<Handle>) -> Result<bool> {
        let mut loose = Vec::new();
        for &handle in self.boxes.iter().filter(|&&handle| Some(handle) != held) {
            loose.push((self.centre(handle)?, handle));
        }
        // The lowest go first, so that none lands on a box that has yet to fall.
        loose.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y));

        let motion = DVec3::NEG_Y * distance.max(HAIR);
        let not_held = |handle: Handle, _: &Object| Some(handle) != held;
        let mut landed = true;
        for (centre, handle) in loose {
            let query = self.scene.query().filter(&not_held);
            let contact = query.sweep(self.scene.get(handle)?, motion)?;
            landed &= contact.is_some();
            let fraction = contact.map_or(1.0, |contact| contact.fraction);
            self.scene.place(handle, DMat4::from_translation(centre + motion * fraction))?;
        }
        Ok(landed)
    }

    /// Readies a box to fall: upright, over the floor, and lifted out of whatever it is in.
    pub fn let_go(&mut self, handle: Handle) -> Result<()> {
        let reach = FLOOR - BOX;
        let mut centre = self.centre(handle)?;
        centre = centre.clamp((-reach).with_y(BOX.y), reach.with_y(f64::INFINITY));
        let others = |other: Handle, _: &Object| other != handle;
        loop {
            let inside = Bounds { min: centre - BOX + HAIR, max: centre + BOX - HAIR };
            match self.scene.query().filter(&others).overlapping(inside)?.first() {
                Some(&other) => centre.y = self.scene.get(other)?.bounds().max.y + BOX.y,
                None => return self.scene.place(handle, DMat4::from_translation(centre)),
            }
        }
    }
}
