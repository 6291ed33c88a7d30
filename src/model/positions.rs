//! A file's vertices, in single precision for as long as that loses nothing.

use glam::{DVec3, Vec3};

use super::numbers::Numbers;
use crate::{Geometry, Mesh, Mode, Result};

pub enum Positions {
    Single(Vec<Vec3>),
    Double(Vec<DVec3>),
}

impl Default for Positions {
    fn default() -> Self {
        Self::Single(Vec::new())
    }
}

impl Positions {
    pub fn len(&self) -> usize {
        match self {
            Self::Single(positions) => positions.len(),
            Self::Double(positions) => positions.len(),
        }
    }

    #[inline]
    pub fn get(&self, at: u32) -> DVec3 {
        match self {
            Self::Single(positions) => positions[at as usize].as_dvec3(),
            Self::Double(positions) => positions[at as usize],
        }
    }

    /// Adds a position. One that is NaN or infinite is kept, so that the others keep their numbers.
    #[inline(always)]
    pub fn push(&mut self, position: DVec3) -> Result<(), &'static str> {
        if position.is_finite() {
            check_range(position)?;
        }
        match self {
            Self::Single(positions) if suits_single(position) => positions.push(position.as_vec3()),
            Self::Single(positions) => {
                let wide = positions.iter().map(|single| single.as_dvec3());
                *self = Self::Double(wide.chain([position]).collect());
            }
            Self::Double(positions) => positions.push(position),
        }
        Ok(())
    }

    /// Adds positions that are in single precision already.
    pub fn append(&mut self, mut more: Vec<Vec3>) {
        match self {
            Self::Single(positions) if positions.is_empty() => *positions = more,
            Self::Single(positions) => positions.append(&mut more),
            Self::Double(positions) => {
                positions.extend(more.iter().map(|single| single.as_dvec3()))
            }
        }
    }

    /// How many are NaN or infinite.
    pub fn count_lost(&self) -> usize {
        match self {
            Self::Single(positions) => positions.iter().filter(|it| !it.is_finite()).count(),
            Self::Double(positions) => positions.iter().filter(|it| !it.is_finite()).count(),
        }
    }

    /// A copy of some of them.
    pub fn select(&self, numbers: &Numbers) -> Self {
        let chosen = || numbers.iter().map(|at| self.get(at));
        match matches!(self, Self::Single(_)) || chosen().all(suits_single) {
            true => Self::Single(chosen().map(|position| position.as_vec3()).collect()),
            false => Self::Double(chosen().collect()),
        }
    }

    /// A mesh of them all, which any `indices` must all use.
    pub fn into_mesh(self, mode: Mode, indices: Option<&[u32]>) -> Result<Mesh> {
        match (self, indices) {
            (Self::Single(positions), _) => Mesh::adopting(mode, positions, indices),
            (Self::Double(all), Some(indices)) => {
                Geometry::indexed(mode, &all, indices).map(Mesh::new)
            }
            (Self::Double(all), None) => Geometry::new(mode, &all).map(Mesh::new),
        }
    }
}

#[inline]
fn suits_single(position: DVec3) -> bool {
    position.as_vec3().as_dvec3() == position || !position.is_finite()
}

/// Refuses a position that is too far away for the pickers that work in `f32`.
#[inline]
pub fn check_range(position: DVec3) -> Result<(), &'static str> {
    position.as_vec3().is_finite().then_some(()).ok_or("a coordinate is beyond 3.4e38")
}
