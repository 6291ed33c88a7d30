//! A mesh's hierarchy, with its triangles laid out for rays.

use std::sync::{Arc, OnceLock};

use fearless_simd::{Level, Simd, dispatch};
use glam::{DAffine3, DVec3};

use super::Geometry;
use super::adjacency::Adjacency;
use super::vertices::{Coordinate, Format};
use crate::geometry::bounds::Bounds;
use crate::geometry::bundle::{BUNDLE, Bundle, PerRay, RaySet};
use crate::geometry::bvh::{Bvh, Leaf, NO_ITEM, PrefetchHint, Probe};
use crate::geometry::memory::{has_room, prefetch};
use crate::geometry::nearest::squared_distances;
use crate::geometry::threads::{tabulate, thread_bytes};
use crate::geometry::triangle::{Contact, Packet, Shear, Shears};

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    bvh: Bvh,
    packets: Packets,
    /// The primitives that are in no leaf, since their faces have a vertex that is not finite.
    pub left_out: Vec<u32>,
    /// The leaves that hold each vertex. Made when the first few vertices move.
    leaves_of_vertices: OnceLock<Arc<Adjacency>>,
}

/// A packet for each leaf, at the precision that holds the mesh exactly.
#[derive(Clone, Debug)]
enum Packets {
    Single(Vec<Numbered<f32>>),
    Double(Vec<Numbered<f64>>),
}

/// A leaf's triangles beside their numbers, so that a hit costs no further wait for memory.
#[derive(Clone, Debug)]
#[repr(C, align(32))]
struct Numbered<T> {
    packet: Packet<T>,
    numbers: Leaf,
}

impl std::ops::Deref for Tree {
    type Target = Bvh;

    fn deref(&self) -> &Bvh {
        &self.bvh
    }
}

impl Tree {
    /// Whether there is memory now to build a tree over this many primitives.
    pub(super) fn has_room_for(primitives: usize) -> bool {
        // Enough for `f64` packets with two primitives to a leaf, where three or four are usual.
        const BYTES_PER_PRIMITIVE: usize = 256;
        let tree = primitives.saturating_mul(BYTES_PER_PRIMITIVE);
        has_room(tree.saturating_add(thread_bytes(primitives)))
    }

    /// The geometry must have finite bounds.
    pub(super) fn build(geometry: &Geometry<'_>) -> Self {
        let count = geometry.primitive_count();
        let mut drawn: Vec<bool> = vec![geometry.extent.all_finite; count];
        if !geometry.extent.all_finite {
            geometry.for_each_primitive(|number, _| drawn[number] = true);
        }
        let bounds_of = |number: usize| match drawn[number] {
            true => (number, Bounds::of(geometry.corners(number))),
            false => (number, Bounds::EMPTY),
        };
        let bvh = Bvh::build(&geometry.extent.bounds, Leaf::default().len(), count, bounds_of);
        let left_out = (0..count as u32).filter(|&number| !drawn[number as usize]).collect();
        let packets = Packets::of(geometry, bvh.leaves());
        Self { bvh, packets, left_out, leaves_of_vertices: OnceLock::new() }
    }

    /// This tree's shape around other positions of the same primitives, which lie within `frame`.
    pub(super) fn refitted(&self, geometry: &Geometry<'_>, frame: &Bounds) -> Self {
        let packets = Packets::of(geometry, self.leaves());
        Self {
            bvh: self.bvh.refitted(frame, |leaf| packets.bounds(leaf)),
            packets,
            left_out: self.left_out.clone(),
            leaves_of_vertices: self.leaves_of_vertices.clone(),
        }
    }

    /// Fits the leaves that hold some vertices, which have moved within the tree's frame.
    pub(super) fn refit_around(&mut self, geometry: &Geometry<'_>, moved: &[usize]) {
        let Self { bvh, packets, leaves_of_vertices, .. } = self;
        let table = leaves_of_vertices.get_or_init(|| {
            Arc::new(Adjacency::new(geometry.vertices.len(), |add| {
                for leaf in 0..bvh.leaves().len() {
                    let vertices = bvh.items(leaf).flat_map(|number| geometry.primitive(number));
                    vertices.for_each(|vertex| add(vertex, leaf as u32));
                }
            }))
        });
        let mut leaves: Vec<u32> = moved.iter().flat_map(|&it| table.of(it)).copied().collect();
        leaves.sort_unstable();
        leaves.dedup();
        // Two loops, so that the processor can wait for the memory of many leaves at once.
        for leaf in leaves.iter().map(|&leaf| leaf as usize) {
            match packets {
                Packets::Single(all) => all[leaf] = pack(geometry, &bvh.leaves()[leaf]),
                Packets::Double(all) => all[leaf] = pack(geometry, &bvh.leaves()[leaf]),
            }
        }
        for leaf in leaves.iter().map(|&leaf| leaf as usize) {
            bvh.refit_leaf(leaf, &packets.bounds(leaf));
        }
    }

    /// Gives `found` the primitives that are nearer a point than `limit`, which it may lower, with
    /// their corners. The nearer ones tend to come first.
    #[inline]
    pub fn around(
        &self,
        point: DVec3,
        limit: &mut f64,
        found: impl FnMut(usize, [DVec3; 3], &mut f64),
    ) {
        match &self.packets {
            Packets::Single(packets) => dispatch!(Level::new(), simd => {
                self.search(simd, packets, point, limit, found)
            }),
            Packets::Double(packets) => dispatch!(Level::new(), simd => {
                self.search(simd, packets, point, limit, found)
            }),
        }
    }

    /// Gives `found` each triangle that a ray crosses with a parameter up to `limit`, which `found`
    /// may lower. It may also be given some that lie behind the origin.
    #[inline]
    pub fn crossings(
        &self,
        origin: DVec3,
        direction: DVec3,
        limit: &mut f64,
        found: impl FnMut(usize, Contact, &mut f64),
    ) {
        match &self.packets {
            Packets::Single(packets) => dispatch!(Level::new(), simd => {
                self.cross(simd, packets, origin, direction, limit, found)
            }),
            Packets::Double(packets) => dispatch!(Level::new(), simd => {
                self.cross(simd, packets, origin, direction, limit, found)
            }),
        }
    }

    /// As [`Self::crossings`], for some `rays` of a bundle that `to_mesh` brings into the mesh's
    /// space. `found` gets a ray's number first.
    #[inline]
    pub fn crossings_of_bundle(
        &self,
        bundle: &Bundle,
        to_mesh: &DAffine3,
        rays: RaySet,
        limits: &mut PerRay<f64>,
        found: impl FnMut(usize, usize, Contact, &mut f64),
    ) {
        match &self.packets {
            Packets::Single(packets) => dispatch!(Level::new(), simd => {
                self.cross_bundle(simd, packets, &bundle.transformed(to_mesh), rays, limits, found)
            }),
            Packets::Double(packets) => dispatch!(Level::new(), simd => {
                self.cross_bundle(simd, packets, &bundle.transformed(to_mesh), rays, limits, found)
            }),
        }
    }

    #[inline(always)]
    fn search<S: Simd, T: Copy + Into<f64>>(
        &self,
        simd: S,
        packets: &[Numbered<T>],
        point: DVec3,
        limit: &mut f64,
        mut found: impl FnMut(usize, [DVec3; 3], &mut f64),
    ) {
        self.bvh.search_around(
            simd,
            point,
            limit,
            |coming| {
                if let PrefetchHint::Leaf(leaf) = coming {
                    prefetch(packets, leaf);
                }
            },
            #[inline(always)]
            |leaf, limit| {
                let Numbered { packet, numbers } = &packets[leaf];
                let mut squares = squared_distances(simd, packet, point);
                loop {
                    // The first triangle is never missing, and the NaNs of the others lose.
                    let nearer =
                        |best: usize, lane| if squares[lane] < squares[best] { lane } else { best };
                    let lane = (1..4).fold(0, nearer);
                    if !squares[lane].lt(&(*limit * *limit)) {
                        return;
                    }
                    squares[lane] = f64::INFINITY;
                    let corner =
                        |at: usize| DVec3::from(packet.each_ref().map(|it| it[at][lane].into()));
                    found(numbers[lane] as usize, [corner(0), corner(1), corner(2)], limit);
                }
            },
        );
    }

    #[inline(always)]
    fn cross<S: Simd, T: Copy + Into<f64>>(
        &self,
        simd: S,
        packets: &[Numbered<T>],
        origin: DVec3,
        direction: DVec3,
        limit: &mut f64,
        mut found: impl FnMut(usize, Contact, &mut f64),
    ) {
        let shear = Shear::new(origin, direction);
        self.bvh.cast(
            simd,
            &Probe::ray(origin, direction),
            limit,
            |coming| prefetch_early(packets, coming),
            #[inline(always)]
            |leaf, limit| {
                let Numbered { packet, numbers } = &packets[leaf];
                let mut lanes = shear.may_cross(simd, packet);
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize % 4;
                    lanes &= lanes - 1;
                    if let Some(contact) = shear.cross(packet, lane)
                        && contact.parameter <= *limit
                    {
                        found(numbers[lane] as usize, contact, limit);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn cross_bundle<S: Simd, T: Copy + Into<f64>>(
        &self,
        simd: S,
        packets: &[Numbered<T>],
        bundle: &Bundle,
        mut rays: RaySet,
        limits: &mut PerRay<f64>,
        mut found: impl FnMut(usize, usize, Contact, &mut f64),
    ) {
        while let Some((shears, alike)) = Shears::take(bundle, &mut rays) {
            self.bvh.cast_bundle(
                simd,
                bundle,
                alike,
                limits,
                |coming| prefetch_early(packets, coming),
                #[inline(always)]
                |leaf, rays, limits| {
                    let Numbered { packet, numbers } = &packets[leaf];
                    let mut pairs = shears.may_cross(simd, packet, rays);
                    while pairs != 0 {
                        let pair = pairs.trailing_zeros() as usize;
                        let (lane, ray) = (pair / BUNDLE % 4, pair % BUNDLE);
                        pairs &= pairs - 1;
                        if let Some(contact) = shears.get(ray).cross(packet, lane)
                            && contact.parameter <= limits[ray]
                        {
                            found(ray, numbers[lane] as usize, contact, &mut limits[ray]);
                        }
                    }
                },
            );
        }
    }
}

/// Fetches packets along with their node. Asking again once a leaf's box is entered costs more than
/// it gains.
#[inline(always)]
fn prefetch_early<T>(packets: &[Numbered<T>], coming: PrefetchHint) {
    if let PrefetchHint::LeavesOfNode(leaves) = coming {
        leaves.for_each(|leaf| prefetch(packets, leaf));
    }
}

impl Packets {
    fn of(geometry: &Geometry<'_>, leaves: &[Leaf]) -> Self {
        match geometry.vertices.format {
            Format::F32x2 | Format::F32x3 => {
                Self::Single(tabulate(leaves.len(), |at| pack(geometry, &leaves[at])))
            }
            _ => Self::Double(tabulate(leaves.len(), |at| pack(geometry, &leaves[at]))),
        }
    }

    #[inline]
    fn bounds(&self, leaf: usize) -> Bounds {
        match self {
            Self::Single(packets) => bounds_of(&packets[leaf].packet),
            Self::Double(packets) => bounds_of(&packets[leaf].packet),
        }
    }
}

#[inline]
fn pack<T: Coordinate>(geometry: &Geometry<'_>, leaf: &Leaf) -> Numbered<T> {
    let mut packet = [[[T::nearest(f64::NAN); 4]; 3]; 3];
    for (lane, &number) in leaf.iter().enumerate().filter(|&(_, &number)| number != NO_ITEM) {
        for (corner, point) in geometry.corners(number as usize).into_iter().enumerate() {
            (0..3).for_each(|axis| packet[axis][corner][lane] = T::nearest(point[axis]));
        }
    }
    Numbered { packet, numbers: *leaf }
}

/// The NaNs of missing triangles lose every comparison, and the first triangle is never missing.
#[inline]
fn bounds_of<T: Copy + PartialOrd + Into<f64>>(packet: &Packet<T>) -> Bounds {
    let lesser = |a: T, b: T| if b < a { b } else { a };
    let greater = |a: T, b: T| if b > a { b } else { a };
    Bounds { min: extreme(packet, lesser), max: extreme(packet, greater) }
}

/// For each axis, the coordinate that `pick` prefers to all the others.
#[inline(always)]
fn extreme<T: Copy + Into<f64>>(packet: &Packet<T>, pick: impl Fn(T, T) -> T) -> DVec3 {
    let along = |[a, b, c]: [[T; 4]; 3]| {
        let lanes: [T; 4] = std::array::from_fn(|lane| pick(pick(a[lane], b[lane]), c[lane]));
        pick(pick(pick(lanes[0], lanes[1]), lanes[2]), lanes[3]).into()
    };
    DVec3::new(along(packet[0]), along(packet[1]), along(packet[2]))
}
