//! One walk through a mesh's tree for the elements that lie in a zone.

use arrayvec::ArrayVec;
use glam::DVec4;

use super::{Element, Elements, Rule};
use crate::geometry::bounds::{Bounds, Overlap};
use crate::geometry::bvh::Collector;
use crate::mesh::Faces;
use crate::{Geometry, Mesh};

/// A region with its clip planes and culling, in the space of a mesh. `corners` are those of a
/// point, segment or triangle, and are finite.
pub(super) trait Zone {
    fn meets(&self, bounds: &Bounds) -> Overlap;
    fn touches(&mut self, corners: &[DVec4]) -> bool;
    /// Whether the primitive lies wholly inside. True also if the clip planes remove all of it.
    fn encloses(&mut self, corners: &[DVec4]) -> bool;
    fn may_cull(&self) -> bool;
    fn culls(&self, triangle: [DVec4; 3]) -> bool;
}

/// The elements in a zone, each once, with neighbours in space close together. Vertices count from
/// the first that the mesh keeps.
pub(super) fn gather(mesh: &Mesh, wanted: Elements, zone: impl Zone) -> Vec<u32> {
    let geometry = Geometry::from(mesh);
    let overlap = zone.meets(&geometry.extent.bounds);
    if overlap == Overlap::None {
        return Vec::new();
    }
    let (judged, faces) = (Bits::new(count(mesh, wanted.kind)), geometry.faces());
    let mut walk = Walk {
        mesh,
        geometry,
        faces,
        wanted,
        zone,
        judged,
        found: Vec::new(),
        doubtful: ArrayVec::new(),
    };
    if overlap == Overlap::Whole && geometry.extent.all_finite && !wanted.only_visible {
        (0..geometry.primitive_count()).for_each(|primitive| walk.take(primitive, true));
        return walk.found;
    }
    mesh.tree().collect(&mut walk);
    walk.judge_doubtful();
    if wanted.kind != Element::Face {
        mesh.tree().left_out.iter().for_each(|&primitive| walk.take_broken(primitive as usize));
    }
    walk.found
}

/// What was [gathered](gather), in rising order and in the caller's numbers.
pub(super) fn sorted(mut numbers: Vec<u32>, mesh: &Mesh, kind: Element) -> Vec<u32> {
    /// Sorting a number costs about as much as passing over this many in a set of bits.
    const BITS_PER_SORT: usize = 256;
    let count = count(mesh, kind);
    if numbers.len() * BITS_PER_SORT < count {
        numbers.sort_unstable();
    } else {
        let mut bits = Bits::new(count);
        numbers.drain(..).for_each(|number| _ = bits.insert(number as usize));
        bits.append_to(&mut numbers);
    }
    if kind == Element::Vertex {
        numbers.iter_mut().for_each(|it| *it = mesh.original_vertex(*it as usize) as u32);
    }
    numbers
}

/// The mean of a face's vertices.
pub(super) fn centre_of_face(mesh: &Mesh, face: usize) -> DVec4 {
    let (vertices, mut sum) = (Geometry::from(mesh).vertices, DVec4::ZERO);
    mesh.for_each_corner(face, |vertex| sum += vertices.get(vertex).project().extend(1.0));
    sum / sum.w
}

pub(super) fn midpoint([a, b]: [DVec4; 2]) -> DVec4 {
    a.project().midpoint(b.project()).extend(1.0)
}

fn count(mesh: &Mesh, kind: Element) -> usize {
    match kind {
        Element::Face => mesh.face_count(),
        Element::Edge => mesh.edge_count(),
        Element::Vertex => Geometry::from(mesh).vertices.len(),
    }
}

struct Bits(Vec<u64>);

impl Bits {
    fn new(count: usize) -> Self {
        Self(vec![0; count.div_ceil(64)])
    }

    #[inline(always)]
    fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 != 0
    }

    /// Returns whether the number is new.
    #[inline(always)]
    fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.0[number / 64] |= 1 << (number % 64);
        is_new
    }

    fn append_to(self, numbers: &mut Vec<u32>) {
        for (first, mut word) in (0..).step_by(64).zip(self.0) {
            while word != 0 {
                numbers.push(first + word.trailing_zeros());
                word &= word - 1;
            }
        }
    }
}

struct Walk<'a, Z> {
    mesh: &'a Mesh,
    geometry: Geometry<'a>,
    faces: Faces,
    wanted: Elements,
    zone: Z,
    /// The elements that are known to be in or out.
    judged: Bits,
    found: Vec<u32>,
    /// Primitives near the zone's outline, which wait so that their vertices are fetched together.
    doubtful: ArrayVec<usize, 32>,
}

impl<Z: Zone> Collector for Walk<'_, Z> {
    #[inline]
    fn meets(&self, bounds: &Bounds) -> Overlap {
        self.zone.meets(bounds)
    }

    #[inline(always)]
    fn take(&mut self, primitive: usize, is_inside: bool) {
        if is_inside {
            return self.judge(primitive, true);
        }
        self.doubtful.push(primitive);
        if self.doubtful.is_full() {
            self.judge_doubtful();
        }
    }
}

impl<Z: Zone> Walk<'_, Z> {
    #[inline(never)]
    fn judge_doubtful(&mut self) {
        self.doubtful.iter().for_each(|&primitive| self.geometry.warm_up(primitive));
        self.doubtful.take().into_iter().for_each(|primitive| self.judge(primitive, false));
    }

    #[inline(always)]
    fn judge(&mut self, primitive: usize, is_inside: bool) {
        if self.zone.may_cull() && self.is_culled(primitive) {
            return;
        }
        match self.wanted.kind {
            Element::Face if is_inside && matches!(self.faces, Faces::Even(1)) => {
                self.found.push(primitive as u32);
            }
            Element::Face => self.take_face(primitive, is_inside),
            Element::Edge => self.take_edges(primitive, is_inside, |_| true),
            Element::Vertex => self.take_vertices(primitive, is_inside, |_| true),
        }
    }

    #[inline(never)]
    fn is_culled(&self, primitive: usize) -> bool {
        self.zone.culls(self.geometry.positions(self.geometry.primitive(primitive)))
    }

    /// A face that is left out has no side to cull, and keeps its finite edges and vertices.
    fn take_broken(&mut self, primitive: usize) {
        let vertices = self.geometry.vertices;
        let is_finite = |vertex: usize| vertices.get(vertex).is_finite();
        match self.wanted.kind {
            Element::Edge => self.take_edges(primitive, false, is_finite),
            _ => self.take_vertices(primitive, false, is_finite),
        }
    }

    #[inline(never)]
    fn take_face(&mut self, primitive: usize, is_inside: bool) {
        let Self { mesh, geometry, zone, .. } = self;
        let (face, count) = (self.faces.of(primitive), geometry.mode.corners());
        let corners = |primitive: usize| geometry.positions(geometry.primitive(primitive));
        if self.judged.contains(face) || !(is_inside || zone.touches(&corners(primitive)[..count]))
        {
            return;
        }
        self.judged.insert(face);
        let is_in = match self.wanted.rule {
            Rule::Touching => true,
            Rule::Enclosed => {
                mesh.primitives_of(face).all(|it| zone.encloses(&corners(it)[..count]))
            }
            Rule::Centre => zone.touches(&[centre_of_face(mesh, face)]),
        };
        self.found.extend(is_in.then_some(face as u32));
    }

    #[inline]
    fn take_edges(&mut self, primitive: usize, is_inside: bool, counts: impl Fn(usize) -> bool) {
        let Self { mesh, geometry, zone, judged, found, wanted, .. } = self;
        let edges = mesh.edges();
        for (_, edge) in edges.of_primitive(primitive).filter(|&(_, edge)| judged.insert(edge)) {
            let mut is_in = |ends: [usize; 2]| {
                let positions = ends.map(|vertex| geometry.vertices.get(vertex));
                ends.into_iter().all(&counts)
                    && match wanted.rule {
                        Rule::Touching => zone.touches(&positions),
                        Rule::Enclosed => zone.touches(&positions) && zone.encloses(&positions),
                        Rule::Centre => zone.touches(&[midpoint(positions)]),
                    }
            };
            if is_inside || is_in(edges.ends(edge)) {
                found.push(edge as u32);
            }
        }
    }

    #[inline]
    fn take_vertices(&mut self, primitive: usize, is_inside: bool, counts: impl Fn(usize) -> bool) {
        let Self { geometry, zone, judged, found, .. } = self;
        for vertex in geometry.primitive(primitive).into_iter().filter(|&it| judged.insert(it)) {
            if is_inside || (counts(vertex) && zone.touches(&[geometry.vertices.get(vertex)])) {
                found.push(vertex as u32);
            }
        }
    }
}
