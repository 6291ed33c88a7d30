//! The faces, lines and points that a reader finds, and the meshes that they become.

use std::mem::take;
use std::sync::Arc;

use glam::DMat4;

use super::fault::{At, Fault, WHOLE_FILE};
use super::numbers::Numbers;
use super::part::Shape;
use super::positions::Positions;
use super::{Contents, Part};
use crate::mesh::triangulate;
use crate::{Error, Indices, Mesh, Mode};

/// Many parts, and many hits, can repeat one name.
const MAX_NAME_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Face,
    Line,
    Point,
}

const MODES: [Mode; 3] = [Mode::Triangles, Mode::Lines, Mode::Points];

/// Named groups of shapes, each numbered among all those of its kind.
#[derive(Default)]
pub struct Shapes {
    groups: Vec<(Arc<str>, [List; 3])>,
    counts: [u32; 3],
}

/// Polygons, segments or points, with their corners end to end.
#[derive(Default)]
struct List {
    corners: Vec<u32>,
    /// Those of the polygons, up to the last that is no triangle.
    lengths: Vec<u32>,
    /// The file's number for each. A chain's segments all have that of the chain.
    numbers: Numbers,
}

impl Shapes {
    /// Starts a group, and returns what `add` knows it by.
    pub fn group(&mut self, name: impl Into<Arc<str>>) -> usize {
        self.groups.push((name.into(), Default::default()));
        self.groups.len() - 1
    }

    /// Adds a polygon, a chain of segments or some points.
    #[inline(always)]
    pub fn add(&mut self, group: usize, kind: Kind, corners: &[u32]) -> Result<(), String> {
        let (list, number) = (&mut self.groups[group].1[kind as usize], self.counts[kind as usize]);
        let least = MODES[kind as usize].corners();
        if corners.len() < least {
            let what = ["face", "line", "point"][kind as usize];
            return Err(format!("a {what} needs {least} vertices, and has {}", corners.len()));
        }
        if kind == Kind::Face && corners.len() > 3 {
            list.lengths.resize(list.numbers.len(), 3);
            list.lengths.push(corners.len() as u32);
        }
        for shape in corners.windows(if kind == Kind::Face { corners.len() } else { least }) {
            match <[u32; 3]>::try_from(shape) {
                // A known length spares a call to copy.
                Ok(triangle) => list.corners.extend(triangle),
                Err(_) => list.corners.extend_from_slice(shape),
            }
            list.numbers.push(number);
        }
        self.counts[kind as usize] += 1;
        Ok(())
    }

    /// Adds separate triangles, segments or points. Corners that are left over are ignored.
    pub fn add_separate(&mut self, group: usize, kind: Kind, mut corners: Vec<u32>) {
        let (list, first) = (&mut self.groups[group].1[kind as usize], self.counts[kind as usize]);
        let each = MODES[kind as usize].corners();
        corners.truncate(corners.len() / each * each);
        self.counts[kind as usize] += (corners.len() / each) as u32;
        (first..self.counts[kind as usize]).for_each(|number| list.numbers.push(number));
        match list.corners.is_empty() {
            true => list.corners = corners,
            false => list.corners.append(&mut corners),
        }
    }

    /// As [`Self::into_contents`], but with no shapes at all the vertices are points.
    pub fn or_point_cloud(self, name: &str, positions: Positions) -> Result<Contents, Fault> {
        match self.counts {
            [0, 0, 0] => in_their_order(name, Mode::Points, positions),
            _ => self.into_contents(positions),
        }
    }

    /// A part for each kind in each group. Every corner must be in `positions`.
    pub fn into_contents(self, mut positions: Positions) -> Result<Contents, Fault> {
        let mut contents =
            Contents { lost_vertices: positions.count_lost(), ..Contents::default() };
        let lists = self.groups.into_iter().flat_map(|(name, lists)| {
            lists.into_iter().zip(MODES).map(move |(list, mode)| (name.clone(), list, mode))
        });
        let mut lists = lists.filter(|(_, list, _)| !list.corners.is_empty()).peekable();
        while let Some((name, mut list, mode)) = lists.next() {
            let vertices = renumber(&mut list.corners);
            let own = match lists.peek().is_none() && vertices.len() == positions.len() {
                true => take(&mut positions),
                false => positions.select(&vertices),
            };
            contents.parts.extend(part(name, list.into_shape(mode, own, vertices)?));
        }
        Ok(contents)
    }
}

/// One part, whose vertices make separate triangles or points in their order.
pub fn in_their_order(name: &str, mode: Mode, positions: Positions) -> Result<Contents, Fault> {
    let (count, lost_vertices) = (positions.len() as u32, positions.count_lost());
    let mesh = positions.into_mesh(mode, None).at(WHOLE_FILE)?;
    let [faces, vertices] = [mesh.face_count() as u32, count].map(|end| Numbers::Counting(0..end));
    let shape = Shape { triangles: mesh.clone(), polygons: mesh, faces, vertices };
    Ok(Contents {
        parts: Vec::from_iter(part(name.into(), shape)),
        lost_vertices,
        ..Contents::default()
    })
}

/// `None` if each face has a vertex that is not finite.
fn part(name: Arc<str>, shape: Shape) -> Option<Part> {
    let is_finite = |corners: [glam::DVec3; 3]| corners.iter().all(|corner| corner.is_finite());
    let is_drawn = shape.triangles.primitives().any(is_finite);
    is_drawn.then(|| Part {
        name,
        placement: DMat4::IDENTITY,
        shape: Arc::new(shape),
        captured: None,
    })
}

impl List {
    fn into_shape(
        self,
        mode: Mode,
        positions: Positions,
        vertices: Numbers,
    ) -> Result<Shape, Fault> {
        let Self { corners, mut lengths, numbers: faces } = self;
        if lengths.is_empty() {
            let is_in_order = corners.len() == positions.len() && corners.is_sorted();
            let indices = Some(&corners[..]).filter(|_| !is_in_order);
            let mesh = positions.into_mesh(mode, indices).at(WHOLE_FILE)?;
            return Ok(Shape { triangles: mesh.clone(), polygons: mesh, faces, vertices });
        }
        lengths.resize(faces.len(), 3);
        let mut indices: Vec<u32> = Vec::with_capacity(3 * (corners.len() - 2 * lengths.len()));
        let mut rest = &corners[..];
        for (&length, number) in lengths.iter().zip(faces.iter()) {
            let polygon;
            (polygon, rest) = rest.split_at(length as usize);
            triangulate(|at| positions.get(at), polygon, &mut indices)
                .at(format_args!("face {number}"))?;
        }
        let triangles: Mesh = positions.into_mesh(mode, Some(&indices)).at(WHOLE_FILE)?;
        let polygons = triangles.clone().with_polygons(corners, &lengths);
        Ok(Shape { triangles, polygons, faces, vertices })
    }
}

/// Numbers the vertices that some corners use from 0, in the file's order. Gives the old numbers.
fn renumber(corners: &mut [u32]) -> Numbers {
    let span = Indices::U32(corners).span();
    if span.len() / 4 > corners.len() {
        let mut used = corners.to_vec();
        used.sort_unstable();
        used.dedup();
        corners
            .iter_mut()
            .for_each(|corner| *corner = used.partition_point(|it| it < corner) as u32);
        return Numbers::Listed(used);
    }
    let (mut places, mut used) = (vec![0u32; span.len()], Numbers::default());
    corners.iter().for_each(|&corner| places[corner as usize - span.start] = 1);
    for (vertex, place) in span.clone().zip(&mut places).filter(|(_, place)| **place != 0) {
        *place = used.len() as u32;
        used.push(vertex as u32);
    }
    if used.len() < span.end {
        corners.iter_mut().for_each(|corner| *corner = places[*corner as usize - span.start]);
    }
    used
}

/// Refuses a name that is too long.
pub fn name(text: &str) -> Result<Arc<str>, String> {
    Error::check_limit("bytes in a name", text.len(), MAX_NAME_BYTES).map_err(|e| e.to_string())?;
    Ok(text.into())
}

/// Refuses indices, from 0, unless each names one of `count` vertices.
#[inline]
pub fn check_indices(indices: &[u32], count: usize) -> Result<(), String> {
    match indices.iter().copied().max() {
        Some(index) if index as usize >= count => {
            Err(Error::IndexOutOfRange { index, vertices: count }.to_string())
        }
        _ => Ok(()),
    }
}
