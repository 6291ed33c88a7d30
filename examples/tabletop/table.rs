//! A table that slides, and the long pieces that lie on it.

use glpick::Result;
use glpick::glam::{DMat4, DVec3};
use glpick::ray::{Handle, Object, Scene};

/// Half the size of the table, whose top is at y = 0.
pub const TOP: DVec3 = DVec3::new(4.5, 0.12, 3.2);

/// A stick on the table.
pub struct Piece {
    pub handle: Handle,
    pub half_size: DVec3,
    /// Its middle, measured from the middle of the table.
    pub centre: DVec3,
    /// How far it is turned about y, in degrees.
    pub heading: f64,
}

/// The scene holds only the pieces, since the table is too wide for a capsule to stand in for it.
pub struct Table {
    pub scene: Scene,
    /// A piece's name is its place here.
    pub pieces: Vec<Piece>,
    /// The middle of the top.
    pub centre: DVec3,
}

impl Table {
    /// The table as it is first laid.
    pub fn laid() -> Result<Self> {
        let mut table = Self { scene: Scene::new(), pieces: Vec::new(), centre: DVec3::ZERO };
        let layout = [
            (0.0, 0.0, 1.6, 15.0),
            (-3.0, -0.4, 1.4, 70.0),
            (0.4, -2.0, 1.9, -8.0),
            (3.0, 0.4, 1.2, -60.0),
            (-0.5, 2.0, 1.5, -12.0),
        ];
        for (name, (x, z, half_length, heading)) in (0..).zip(layout) {
            let half_size = DVec3::new(half_length, 0.16, 0.22);
            let handle = table.scene.add(Object::cuboid(half_size).named([name]))?;
            let centre = DVec3::new(x, half_size.y, z);
            table.pieces.push(Piece { handle, half_size, centre, heading });
        }
        table.arrange()?;
        Ok(table)
    }

    /// Tells the scene where the pieces are, after they or the table have moved.
    pub fn arrange(&mut self) -> Result<()> {
        self.pieces.iter().try_for_each(|piece| {
            let turn = DMat4::from_rotation_y(piece.heading.to_radians());
            let shift = DMat4::from_translation(self.centre + piece.centre);
            self.scene.place(piece.handle, shift * turn)
        })
    }

    /// The top, as something for a ray to meet.
    pub fn slab(&self) -> Object {
        Object::cuboid(TOP).placed(DMat4::from_translation(self.centre - DVec3::Y * TOP.y))
    }
}
