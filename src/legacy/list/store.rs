//! The vertices of a display list, kept small.

use glam::{DVec4, Vec3, Vec4};

use crate::Vertices;
use crate::legacy::memory::try_push;
use crate::legacy::picture::FirstGiven;
use crate::legacy::state::{EXTRAS, GivenExtras};
use crate::legacy::vertex::Given;

/// Positions, and the attributes that the list gives them.
#[derive(Debug, Default)]
pub(super) struct Store {
    positions: Positions,
    colours: Changes<Vec4>,
    normals: Changes<Vec3>,
    tex_coords: Changes<Vec4>,
    edge_flags: Changes<bool>,
    /// Made when the list first gives one.
    extras: Option<Box<[Changes<Vec4>; EXTRAS]>>,
    /// Whether something was dropped for want of memory.
    pub is_incomplete: bool,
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
    /// Returns false if memory has run out.
    #[inline]
    fn set(&mut self, vertex: usize, value: Option<T>) -> bool {
        let Some(value) = value else { return true };
        match self.0.last_mut() {
            Some((first, last)) if *first as usize == vertex || *last == value => *last = value,
            _ => return try_push(&mut self.0, (vertex as u32, value)),
        }
        true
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
        let is_stored = match &mut self.positions {
            Positions::Single(positions) if widen(&single) == position => {
                try_push(positions, single)
            }
            Positions::Single(positions) => {
                let mut wide = Vec::new();
                let has_room = wide.try_reserve(positions.len() + 1).is_ok();
                if has_room {
                    wide.extend(positions.iter().map(widen).chain([position]));
                    self.positions = Positions::Double(wide);
                }
                has_room
            }
            Positions::Double(positions) => try_push(positions, position),
        };
        self.is_incomplete |= !is_stored;
    }

    /// Gives attributes to the vertices that follow.
    #[inline]
    pub fn give(&mut self, given: Given) {
        let next = self.len();
        self.is_incomplete |= !(self.colours.set(next, given.colour)
            && self.normals.set(next, given.normal)
            && self.tex_coords.set(next, given.tex_coord)
            && self.edge_flags.set(next, given.edge_flag));
    }

    /// Gives extras to the vertices that follow. The list makes them current by other means.
    pub fn give_extras(&mut self, given: GivenExtras) {
        let next = self.len();
        for (slot, value) in given.into_iter().enumerate().filter(|(_, value)| value.is_some()) {
            self.is_incomplete |= !self.extras.get_or_insert_default()[slot].set(next, value);
        }
    }

    pub fn gives_extras(&self) -> bool {
        self.extras.is_some()
    }

    /// The extras that the list has given by the time of a vertex.
    pub fn extras(&self, vertex: usize) -> GivenExtras {
        std::array::from_fn(|slot| self.extras.as_ref()?[slot].get(vertex))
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

    pub fn first_given(&self) -> FirstGiven {
        let mut first = [i32::MAX; _];
        let usual = [self.colours.first(), self.normals.first(), self.tex_coords.first()];
        let extras = self.extras.iter().flat_map(|extras| extras.iter().map(Changes::first));
        first.iter_mut().zip(usual.into_iter().chain(extras)).for_each(|(to, from)| *to = from);
        first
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

    /// Moves the vertices from `first` on, with their attributes, to a store of their own.
    pub fn split_off(&mut self, first: usize) -> Self {
        let mut rest = Self::default();
        for at in first..self.len() {
            rest.give(self.given(at));
            rest.give_extras(self.extras(at));
            rest.push(self.vertices(..).get(at));
            if rest.is_incomplete {
                break;
            }
        }
        rest.give(self.last_given());
        match &mut self.positions {
            Positions::Single(positions) => positions.truncate(first),
            Positions::Double(positions) => positions.truncate(first),
        }
        self.colours.truncate(first);
        self.normals.truncate(first);
        self.tex_coords.truncate(first);
        self.edge_flags.truncate(first);
        self.extras.iter_mut().flat_map(|all| all.iter_mut()).for_each(|it| it.truncate(first));
        rest
    }
}
