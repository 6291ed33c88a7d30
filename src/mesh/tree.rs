//! A mesh's hierarchy, with its triangles laid out for rays.

use fearless_simd::{Level, Simd, dispatch};
use glam::DVec3;
use rayon::prelude::*;

use super::Geometry;
use super::vertices::Format;
use crate::geometry::bounds::Bounds;
use crate::geometry::bvh::{Bvh, Leaf, NO_ITEM, Probe};
use crate::geometry::memory::{for_random_reads, prefetch};
use crate::geometry::triangle::{Contact, Packet, Shear};

/// This many leaves are packed sooner on all cores.
const WORTH_THE_POOL: usize = 1 << 12;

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

/// Who packs the triangles. A build holds a lock that the pool's workers may all be waiting for.
#[derive(Clone, Copy)]
enum Threads {
    Caller,
    Pool,
}

impl std::ops::Deref for Tree {
    type Target = Bvh;

    fn deref(&self) -> &Bvh {
        &self.bvh
    }
}

impl Tree {
    /// The geometry must have finite bounds.
    pub(super) fn build(geometry: &Geometry<'_>) -> Self {
        let mut drawn: Vec<bool> = vec![false; geometry.primitive_count()];
        geometry.for_each_primitive(|number, _| drawn[number] = true);
        let boxes = (0..drawn.len())
            .filter(|&number| drawn[number])
            .map(|number| (number, Bounds::of(geometry.corners(number))));
        let bvh = Bvh::build(&geometry.extent.bounds, Leaf::default().len(), boxes);
        Self { packets: Packets::of(geometry, bvh.leaves(), Threads::Caller), bvh }
    }

    /// This tree's shape around other positions of the same primitives.
    pub(super) fn refitted(&self, geometry: &Geometry<'_>) -> Self {
        let packets = Packets::of(geometry, self.leaves(), Threads::Pool);
        let mut bvh = self.bvh.clone();
        bvh.refit(&geometry.extent.bounds, |leaf| match &packets {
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
        let probe = Probe { origin, direction, reach: DVec3::ZERO };
        match &self.packets {
            Packets::Single(packets) => {
                dispatch!(Level::new(), simd => self.cross(simd, packets, &probe, limit, found))
            }
            Packets::Double(packets) => {
                dispatch!(Level::new(), simd => self.cross(simd, packets, &probe, limit, found))
            }
        }
    }

    #[inline(always)]
    fn cross<S: Simd, T: Copy + Into<f64>>(
        &self,
        simd: S,
        packets: &[Numbered<T>],
        probe: &Probe,
        limit: &mut f64,
        mut found: impl FnMut(usize, Contact, &mut f64),
    ) {
        let shear = Shear::new(probe.origin, probe.direction);
        self.bvh.cast(
            simd,
            probe,
            limit,
            |leaf| prefetch(packets, leaf),
            #[inline(always)]
            |leaf, limit| {
                let Numbered { packet, numbers } = &packets[leaf];
                let mut lanes = shear.sift(simd, packet);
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
}

impl Packets {
    fn of(geometry: &Geometry<'_>, leaves: &[Leaf], threads: Threads) -> Self {
        match geometry.vertices.format {
            Format::F32x2 | Format::F32x3 => {
                Self::Single(pack(geometry, leaves, threads, |number| number as f32))
            }
            _ => Self::Double(pack(geometry, leaves, threads, |number| number)),
        }
    }
}

fn pack<T: Copy + Send>(
    geometry: &Geometry<'_>,
    leaves: &[Leaf],
    threads: Threads,
    narrow: impl Fn(f64) -> T + Sync,
) -> Vec<Numbered<T>> {
    let pack = |leaf: &Leaf| {
        let mut packet = [[[narrow(f64::NAN); 4]; 3]; 3];
        for (lane, &number) in leaf.iter().enumerate().filter(|&(_, &number)| number != NO_ITEM) {
            for (corner, point) in geometry.corners(number as usize).into_iter().enumerate() {
                (0..3).for_each(|axis| packet[axis][corner][lane] = narrow(point[axis]));
            }
        }
        Numbered { packet, numbers: *leaf }
    };
    for_random_reads(leaves.len(), |packets| match threads {
        Threads::Pool if leaves.len() >= WORTH_THE_POOL => {
            packets.par_extend(leaves.par_iter().map(pack))
        }
        _ => packets.extend(leaves.iter().map(pack)),
    })
}

/// The NaNs of missing triangles lose every comparison.
fn bounds_of<T: Copy + Into<f64>>(packet: &Packet<T>) -> Bounds {
    let mut bounds = Bounds::EMPTY;
    for (axis, corners) in packet.iter().enumerate() {
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for coordinate in corners.as_flattened().iter().map(|&coordinate| coordinate.into()) {
            low = if coordinate < low { coordinate } else { low };
            high = if coordinate > high { coordinate } else { high };
        }
        (bounds.min[axis], bounds.max[axis]) = (low, high);
    }
    bounds
}
