//! The model: blocks that stretch and lean as their facets move, so that every facet stays flat.

use std::fmt;

use glpick::glam::{DMat4, DQuat, DVec3};
use glpick::ray::{Handle, Object, Ray, Scene};
use glpick::{Geometry, Mesh, Mode, Result};

const BLOCKS: [&str; 3] = ["tower", "slab", "cube"];
const SIDES: [&str; 6] = ["right", "left", "top", "bottom", "front", "back"];

/// A facet stops this far from the one opposite, so that no block turns inside out.
const THINNEST: f64 = 0.2;

/// One side of one block.
#[derive(Clone, Copy, PartialEq)]
pub struct Facet {
    handle: Handle,
    pub block: usize,
    side: usize,
}

impl fmt::Display for Facet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} of the {}", SIDES[self.side], BLOCKS[self.block])
    }
}

/// Where a ray goes through a facet.
pub struct Crossing {
    pub facet: Facet,
    pub point: DVec3,
}

/// Each block is the same cube under a matrix of its own.
pub struct Blocks(Scene);

impl Blocks {
    pub fn new() -> Result<Self> {
        let corners: Vec<DVec3> = (0..SIDES.len()).flat_map(cube_side).collect();
        let cube = Mesh::new(Geometry::new(Mode::Quads, &corners[..])?);
        let halves_and_centres = [
            ([0.7, 1.3, 0.7], [2.8, 0.3, -0.3]),
            ([1.7, 1.4, 0.3], [-1.0, 0.4, -1.6]),
            ([1.0, 1.0, 1.0], [0.5, 0.0, 1.0]),
        ];
        let mut scene = Scene::new();
        for (name, (half, centre)) in (0..).zip(halves_and_centres) {
            let model =
                DMat4::from_scale_rotation_translation(half.into(), DQuat::IDENTITY, centre.into());
            scene.add(Object::mesh(&cube).named([name]).placed(model))?;
        }
        Ok(Self(scene))
    }

    /// Every facet of every block.
    pub fn facets(&self) -> impl Iterator<Item = Facet> {
        self.0.iter().enumerate().flat_map(|(block, (handle, _))| {
            (0..SIDES.len()).map(move |side| Facet { handle, block, side })
        })
    }

    /// The facets that a ray goes through, nearest first.
    pub fn crossings(&self, ray: &Ray) -> Vec<Crossing> {
        let hits = self.0.query().all(ray);
        let crossings = hits.iter().filter_map(|hit| {
            let (block, side) = (hit.names()[0] as usize, hit.face()? as usize);
            Some(Crossing {
                facet: Facet { handle: hit.handle(), block, side },
                point: hit.point(),
            })
        });
        crossings.collect()
    }

    /// A facet's corners, counter-clockwise from outside.
    pub fn corners(&self, facet: Facet) -> Result<[DVec3; 4]> {
        let model = self.0.get(facet.handle)?.placement();
        Ok(cube_side(facet.side).map(|corner| model.transform_point3(corner)))
    }

    /// A facet's centre and outward normal.
    pub fn plane(&self, facet: Facet) -> Result<(DVec3, DVec3)> {
        let [a, b, c, _] = self.corners(facet)?;
        Ok((a.midpoint(c), (b - a).cross(c - a).normalize()))
    }

    /// Moves a facet's centre to `goal`, or as near as it may go. The opposite facet stays put.
    pub fn move_facet(&mut self, facet: Facet, goal: DVec3) -> Result<()> {
        let (_, normal) = self.plane(facet)?;
        let (opposite, _) = self.plane(Facet { side: facet.side ^ 1, ..facet })?;
        let centre = goal + normal * (THINNEST - (goal - opposite).dot(normal)).max(0.0);

        let (axis, sign) = axis_and_sign(facet.side);
        let mut model = self.0.get(facet.handle)?.placement();
        *model.col_mut(axis) = ((centre - opposite) * sign / 2.0).extend(0.0);
        model.w_axis = centre.midpoint(opposite).extend(1.0);
        self.0.place(facet.handle, model)
    }
}

fn axis_and_sign(side: usize) -> (usize, f64) {
    (side / 2, [1.0, -1.0][side % 2])
}

fn cube_side(side: usize) -> [DVec3; 4] {
    let (axis, sign) = axis_and_sign(side);
    let [out, u, v] = [0, 1, 2].map(|turn| DVec3::AXES[(axis + turn) % 3]);
    let (out, u) = (out * sign, u * sign);
    [out - u - v, out + u - v, out + u + v, out - u + v]
}
