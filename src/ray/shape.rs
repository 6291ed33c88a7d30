//! What an object is, in its own space.

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::{DVec2, DVec3};

use super::Bounds;
use crate::{Error, Geometry, Mesh, Mode, Result};

/// The shape of an [`Object`](super::Object). Every shape except a mesh is centred on the origin.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Shape {
    /// Polygons, which rays meet from either side, or lines or points.
    Mesh(Mesh),
    /// A sphere.
    Sphere {
        /// The radius.
        radius: f64,
    },
    /// A box. Its faces are numbered from 0 in the order +x, −x, +y, −y, +z, −z.
    Cuboid {
        /// Half the box's size along each axis.
        half_extents: DVec3,
    },
    /// A capsule: all points within a radius of a segment along y.
    Capsule {
        /// Half the segment's length.
        half_height: f64,
        /// The radius.
        radius: f64,
    },
}

impl Shape {
    /// The half height and radius of a sphere or capsule.
    pub(super) fn round(&self) -> Option<(f64, f64)> {
        match *self {
            Self::Sphere { radius } => Some((0.0, radius)),
            Self::Capsule { half_height, radius } => Some((half_height, radius)),
            Self::Mesh(_) | Self::Cuboid { .. } => None,
        }
    }

    pub(super) fn bounds(&self) -> Bounds {
        let half = match *self {
            Self::Mesh(ref mesh) => return Geometry::from(mesh).extent.bounds,
            Self::Sphere { radius } => DVec3::splat(radius),
            Self::Cuboid { half_extents } => half_extents,
            Self::Capsule { half_height, radius } => radius + DVec3::Y * half_height,
        };
        Bounds { min: -half, max: half }
    }

    pub(super) fn check(&self) -> Result<()> {
        let sizes = match *self {
            Self::Mesh(_) if self.bounds().is_empty() || self.bounds().is_finite() => return Ok(()),
            Self::Mesh(_) => {
                return Err(Error::Unsupported("rays against a vertex whose w is zero or less"));
            }
            Self::Sphere { radius } => DVec3::splat(radius),
            Self::Cuboid { half_extents } => half_extents,
            Self::Capsule { half_height, radius } => DVec3::new(half_height, radius, radius),
        };
        sizes.to_array().into_iter().try_for_each(|size| Error::check_size("a shape's size", size))
    }

    /// The shape as polygons that face outwards.
    pub(super) fn tessellate(&self) -> Mesh {
        let corners: Vec<DVec3> = match *self {
            Self::Mesh(ref mesh) => return mesh.clone(),
            Self::Cuboid { half_extents } => cube().map(|corner| corner * half_extents).collect(),
            Self::Sphere { radius } => capsule(0.0, radius),
            Self::Capsule { half_height, radius } => capsule(half_height, radius),
        };
        Mesh::new(Geometry::of_few(Mode::Quads, &corners))
    }
}

fn cube() -> impl Iterator<Item = DVec3> {
    let faces = (0..3).flat_map(|axis: usize| [1.0, -1.0].map(|side: f64| (axis, side)));
    faces.flat_map(|(axis, side)| {
        let [out, u, v] = [0, 1, 2].map(|next| DVec3::AXES[(axis + next) % 3]);
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(s, t)| (out + u * s) * side + v * t)
    })
}

/// With this many, the polygons fall short of the true surface by under 0.25% of the radius.
const SLICES: usize = 64;

fn capsule(half_height: f64, radius: f64) -> Vec<DVec3> {
    let quarter = SLICES / 4;
    let upper = (0..=quarter).map(|step| match step == quarter {
        true => DVec2::new(0.0, radius + half_height),
        false => {
            DVec2::from_angle(FRAC_PI_2 * step as f64 / quarter as f64) * radius
                + DVec2::Y * half_height
        }
    });
    let mut outline: Vec<DVec2> =
        upper.clone().rev().map(|point| point.with_y(-point.y)).chain(upper).collect();
    outline.dedup();
    let spun = |point: DVec2, slice: usize| {
        let (sine, cosine) = (TAU * (slice % SLICES) as f64 / SLICES as f64).sin_cos();
        DVec3::new(point.x * sine, point.y, point.x * cosine)
    };
    let band = |pair: &[DVec2]| {
        let (low, high) = (pair[0], pair[1]);
        (0..SLICES).flat_map(move |at| {
            [spun(low, at), spun(low, at + 1), spun(high, at + 1), spun(high, at)]
        })
    };
    outline.windows(2).flat_map(band).collect()
}
