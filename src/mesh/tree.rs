//! A mesh's hierarchy, with its triangles laid out for rays.

use fearless_simd::{Level, Simd, dispatch};
use glam::{DAffine3, DVec3};

use super::Geometry;
use super::vertices::Format;
use crate::geometry::bounds::Bounds;
use crate::geometry::bundle::{BUNDLE, Bundle, PerRay, RaySet};
use crate::geometry::bvh::{Bvh, Coming, Leaf, NO_ITEM, Probe};
use crate::geometry::memory::{has_room, prefetch};
use crate::geometry::threads::{tabulate, thread_bytes};
use crate::geometry::triangle::{Contact, Packet, Shear, Shears};

#[derive(Debug)]
pub(crate) struct Tree {
    bvh: Bvh,
    packets: Packets,
}

/// A packet for each leaf, at the precision that holds the mesh exactly.
#[derive(Debug)]
enum Packets {
    Single(Vec<Numbered<f32>>),
    Double(Vec<Numbered<f64>>),
}

/// A leaf's triangles beside their numbers, so that a hit costs no further wait for memory.
#[derive(Debug)]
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
        Self { packets: Packets::of(geometry, bvh.leaves()), bvh }
    }

    /// This tree's shape around other positions of the same primitives.
    pub(super) fn refitted(&self, geometry: &Geometry<'_>) -> Self {
        let packets = Packets::of(geometry, self.leaves());
        let bvh = self.bvh.refitted(&geometry.extent.bounds, |leaf| match &packets {
            Packets::Single(packets) => bounds_of(&packets[leaf].packet),
            Packets::Double(packets) => bounds_of(&packets[leaf].packet),
        });
        Self { bvh, packets }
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
fn prefetch_early<T>(packets: &[Numbered<T>], coming: Coming) {
    if let Coming::LeavesOfNode(leaves) = coming {
        leaves.for_each(|leaf| prefetch(packets, leaf));
    }
}

impl Packets {
    fn of(geometry: &Geometry<'_>, leaves: &[Leaf]) -> Self {
        match geometry.vertices.format {
            Format::F32x2 | Format::F32x3 => {
                Self::Single(pack(geometry, leaves, |number| number as f32))
            }
            _ => Self::Double(pack(geometry, leaves, |number| number)),
        }
    }
}

fn pack<T: Copy + Send>(
    geometry: &Geometry<'_>,
    leaves: &[Leaf],
    narrow: impl Fn(f64) -> T + Sync,
) -> Vec<Numbered<T>> {
    tabulate(leaves.len(), |at| {
        let leaf = &leaves[at];
        let mut packet = [[[narrow(f64::NAN); 4]; 3]; 3];
        for (lane, &number) in leaf.iter().enumerate().filter(|&(_, &number)| number != NO_ITEM) {
            for (corner, point) in geometry.corners(number as usize).into_iter().enumerate() {
                (0..3).for_each(|axis| packet[axis][corner][lane] = narrow(point[axis]));
            }
        }
        Numbered { packet, numbers: *leaf }
    })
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
