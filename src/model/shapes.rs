//! The faces, lines and points that a reader finds, and the meshes that they become.

use std::sync::Arc;

use glam::{DMat4, DVec3};
use rustc_hash::FxHashMap;

use super::Part;
use super::fault::{At, Fault, WHOLE_FILE};
use crate::mesh::triangulate;
use crate::{Error, Geometry, Indices, Mesh, Mode};

/// Many parts, and many hits, can repeat one name.
const MAX_NAME_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Face,
    Line,
    Point,
}

/// Named groups of shapes, each numbered among all those of its kind.
#[derive(Default)]
pub struct Shapes {
    groups: Vec<Group>,
    counts: [u32; 3],
}

struct Group {
    name: Arc<str>,
    lists: [List; 3],
}

/// Shapes of one kind, with their corners end to end.
#[derive(Default)]
struct List {
    corners: Vec<u32>,
    lengths: Vec<u32>,
    numbers: Vec<u32>,
}

impl Shapes {
    /// Starts a group, and returns what `add` knows it by.
    pub fn group(&mut self, name: impl Into<Arc<str>>) -> usize {
        self.groups.push(Group { name: name.into(), lists: Default::default() });
        self.groups.len() - 1
    }

    /// Adds a polygon, a chain of segments or some points.
    pub fn add(&mut self, group: usize, kind: Kind, corners: &[u32]) -> Result<(), String> {
        let (what, least) = match kind {
            Kind::Face => ("face", 3),
            Kind::Line => ("line", 2),
            Kind::Point => ("point", 1),
        };
        if corners.len() < least {
            return Err(format!("a {what} needs {least} vertices, and has {}", corners.len()));
        }
        let list = &mut self.groups[group].lists[kind as usize];
        list.corners.extend(corners);
        list.lengths.push(corners.len() as u32);
        list.numbers.push(self.counts[kind as usize]);
        self.counts[kind as usize] += 1;
        Ok(())
    }

    /// Makes all of `count` vertices points, if the file says nothing of how they join up.
    pub fn or_point_cloud(mut self, name: &str, count: usize) -> Self {
        if self.counts == [0; 3] {
            let group = self.group(name);
            let all: Vec<u32> = (0..count as u32).collect();
            self.groups[group].lists[Kind::Point as usize] =
                List { corners: all.clone(), lengths: vec![1; count], numbers: all };
        }
        self
    }

    /// A part for each kind in each group. Every corner must be in `positions`.
    pub fn into_parts(self, positions: &[DVec3]) -> Result<Vec<Part>, Fault> {
        let mut parts = Vec::new();
        for Group { name, lists } in self.groups {
            for (list, mode) in lists.into_iter().zip([Mode::Triangles, Mode::Lines, Mode::Points])
            {
                let (indices, faces) = list.into_primitives(mode, positions)?;
                if !faces.is_empty() {
                    let mesh = mesh(mode, positions, indices).at(WHOLE_FILE)?;
                    let (name, faces) = (name.clone(), faces.into());
                    parts.push(Part { name, mesh, placement: DMat4::IDENTITY, faces });
                }
            }
        }
        Ok(parts)
    }
}

impl List {
    /// The indices to draw in `mode`, and the number of the shape behind each primitive.
    fn into_primitives(
        self,
        mode: Mode,
        positions: &[DVec3],
    ) -> Result<(Vec<u32>, Vec<u32>), Fault> {
        let (mut indices, mut faces) = (Vec::new(), Vec::new());
        let mut rest = &self.corners[..];
        for (length, number) in self.lengths.into_iter().zip(self.numbers) {
            let corners;
            (corners, rest) = rest.split_at(length as usize);
            match mode {
                Mode::Triangles => triangulate(|at| positions[at as usize], corners, &mut indices)
                    .at(format_args!("face {number}"))?,
                Mode::Lines => indices.extend(corners.windows(2).flatten()),
                _ => indices.extend(corners),
            }
            faces.resize(indices.len() / mode.corners(), number);
        }
        Ok((indices, faces))
    }
}

/// A mesh of only the positions that `indices` use, in single precision if that loses nothing.
fn mesh(mode: Mode, positions: &[DVec3], mut indices: Vec<u32>) -> crate::Result<Mesh> {
    let mut used = Vec::new();
    let mut renumbered = FxHashMap::default();
    for index in &mut indices {
        let position = positions[*index as usize];
        *index = *renumbered.entry(*index).or_insert_with(|| {
            used.push(position);
            used.len() as u32 - 1
        });
    }
    let indices = Indices::U32(&indices);
    if used.iter().all(|position| position.as_vec3().as_dvec3() == *position) {
        let single: Vec<_> = used.iter().map(|position| position.as_vec3()).collect();
        Geometry::indexed(mode, &single, indices).map(Mesh::new)
    } else {
        Geometry::indexed(mode, &used, indices).map(Mesh::new)
    }
}

/// Refuses a position that is nowhere, or too far away for the pickers that work in `f32`.
pub fn finite(position: DVec3) -> Result<DVec3, &'static str> {
    let is_finite = position.as_vec3().is_finite();
    is_finite.then_some(position).ok_or("a coordinate is NaN, infinite or beyond 3.4e38")
}

/// Refuses a name that is too long.
pub fn name(text: &str) -> Result<Arc<str>, String> {
    Error::check_limit("bytes in a name", text.len(), MAX_NAME_BYTES).map_err(|e| e.to_string())?;
    Ok(text.into())
}

/// Refuses an index, from 0, that names none of `count` vertices.
pub fn in_range(index: u32, count: usize) -> crate::Result<u32> {
    if (index as usize) < count {
        return Ok(index);
    }
    Err(Error::IndexOutOfRange { index, vertices: count })
}
