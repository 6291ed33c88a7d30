//! The vertices of a display list, kept small.

use std::ops::Range;

use glam::{DVec4, Vec3, Vec4};

use crate::Vertices;
use crate::legacy::vertex::Given;

/// Positions, and the attributes that the list gives them.
#[derive(Debug, Default)]
pub(super) struct Store {
    positions: Positions,
    colours: Changes<Vec4>,
    normals: Changes<Vec3>,
    tex_coords: Changes<Vec4>,
    edge_flags: Changes<bool>,
}

/// Three `f32` each, until a position comes that they cannot hold exactly.
#[derive(Debug)]
enum Positions {
    Single(Vec<Vec3>),
    Double(Vec<DVec4>),
}

impl Default for Positions {
    fn default() -> Self {
        Self::Single(Vec::new())
    }
}

/// Each new value of an attribute, with the first vertex that has it. Vertices before the first
/// change take whatever is current when the list is called.
#[derive(Debug, Default)]
struct Changes<T>(Vec<(u32, T)>);

impl<T: Copy + PartialEq> Changes<T> {
    #[inline]
    fn set(&mut self, vertex: usize, value: Option<T>) {
        let Some(value) = value else { return };
        match self.0.last_mut() {
            Some((first, last)) if *first as usize == vertex || *last == value => *last = value,
            _ => self.0.push((vertex as u32, value)),
        }
    }

    fn get(&self, vertex: usize) -> Option<T> {
        self.0[..self.count_up_to(vertex)].last().map(|&(_, value)| value)
    }

    fn first(&self) -> i32 {
        self.0.first().map_or(i32::MAX, |&(first, _)| first as i32)
    }

    fn truncate(&mut self, vertex: usize) {
        self.0.truncate(self.count_up_to(vertex));
    }

    fn count_up_to(&self, vertex: usize) -> usize {
        match self.0.last() {
            Some(&(last, _)) if last as usize > vertex => {
                self.0.partition_point(|&(first, _)| first as usize <= vertex)
            }
            _ => self.0.len(),
        }
    }
}

impl Store {
    pub fn len(&self) -> usize {
        self.vertices(..).len()
    }

    #[inline]
    pub fn push(&mut self, position: DVec4) {
        let widen = |single: &Vec3| single.as_dvec3().extend(1.0);
        let single = position.truncate().as_vec3();
        match &mut self.positions {
            Positions::Single(positions) if widen(&single) == position => positions.push(single),
            Positions::Single(positions) => {
                self.positions =
                    Positions::Double(positions.iter().map(widen).chain([position]).collect());
            }
            Positions::Double(positions) => positions.push(position),
        }
    }

    /// Gives attributes to the vertices that follow.
    #[inline]
    pub fn give(&mut self, given: Given) {
        let next = self.len();
        self.colours.set(next, given.colour);
        self.normals.set(next, given.normal);
        self.tex_coords.set(next, given.tex_coord);
        self.edge_flags.set(next, given.edge_flag);
    }

    #[inline]
    pub fn gives_any(&self) -> bool {
        let Self { colours, normals, tex_coords, edge_flags, .. } = self;
        colours.0.len() + normals.0.len() + tex_coords.0.len() + edge_flags.0.len() > 0
    }

    /// The attributes that the list leaves current.
    pub fn last_given(&self) -> Given {
        self.given(self.len())
    }

    /// The attributes that the list has given by the time of a vertex.
    pub fn given(&self, vertex: usize) -> Given {
        Given {
            colour: self.colours.get(vertex),
            normal: self.normals.get(vertex),
            tex_coord: self.tex_coords.get(vertex),
            edge_flag: self.edge_flags.get(vertex),
        }
    }

    /// The first vertex that is given a colour, a normal and texture coordinates.
    pub fn first_given(&self) -> [i32; 3] {
        [self.colours.first(), self.normals.first(), self.tex_coords.first()]
    }

    #[inline]
    pub fn vertices<R>(&self, range: R) -> Vertices<'_>
    where
        R: std::slice::SliceIndex<[Vec3], Output = [Vec3]>
            + std::slice::SliceIndex<[DVec4], Output = [DVec4]>,
    {
        match &self.positions {
            Positions::Single(positions) => positions[range].into(),
            Positions::Double(positions) => positions[range].into(),
        }
    }

    /// Removes and returns the last vertices, with what was given for each.
    pub fn split_off(&mut self, range: Range<usize>) -> Vec<(Given, DVec4)> {
        let taken = range.clone().map(|at| (self.given(at), self.vertices(..).get(at))).collect();
        match &mut self.positions {
            Positions::Single(positions) => positions.truncate(range.start),
            Positions::Double(positions) => positions.truncate(range.start),
        }
        self.colours.truncate(range.start);
        self.normals.truncate(range.start);
        self.tex_coords.truncate(range.start);
        self.edge_flags.truncate(range.start);
        taken
    }
}
