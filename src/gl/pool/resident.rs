//! The corners of retained meshes, which stay on the GPU for as long as picks go on drawing them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::texel_array::{TexelArray, WIDTH};

/// 256 MiB, or 5.6 million triangles. Meshes that find no room are streamed.
const MOST_ROWS: u32 = 8192;
/// A mesh that this many passes have not drawn may be evicted.
const MAX_IDLE_PASSES: u64 = 8;
/// Below this load, nothing is evicted.
const LIGHT_LOAD: usize = 1 << 22;
/// What a mesh adds to the load beside its texels, so that tiny ones cannot pile up either.
const LOAD_PER_MESH: usize = 1 << 12;

#[derive(Debug)]
pub(super) struct Resident {
    pub array: TexelArray,
    capacity: usize,
    /// By the mesh's ID.
    allocations: FxHashMap<u64, Allocation>,
    pass: u64,
    /// The load at which idle meshes are next looked for.
    evict_at: usize,
}

#[derive(Debug)]
struct Allocation {
    texels: Range<usize>,
    last_pass: u64,
}

impl Resident {
    /// For a driver whose textures may have this side.
    pub fn new(texture_side: u32) -> Self {
        Self {
            array: TexelArray::default(),
            // The texture grows by doubling.
            capacity: WIDTH << texture_side.clamp(1, MOST_ROWS).ilog2(),
            allocations: FxHashMap::default(),
            pass: 0,
            evict_at: LIGHT_LOAD,
        }
    }

    /// Meshes are evicted only here, where no draw refers to them.
    pub fn begin_pass(&mut self) {
        self.pass += 1;
        if self.load() >= self.evict_at {
            self.evict_idle();
            self.evict_at = LIGHT_LOAD.max(2 * self.load());
        }
    }

    /// Where a mesh's corners start, if they are here.
    pub fn find(&mut self, mesh: u64) -> Option<usize> {
        let allocation = self.allocations.get_mut(&mesh)?;
        allocation.last_pass = self.pass;
        Some(allocation.texels.start)
    }

    /// Gives a new mesh its texels, all zeros, if there is room.
    pub fn allocate(&mut self, mesh: u64, texels: usize) -> Option<usize> {
        if texels > self.capacity - self.array.len() {
            self.evict_at = 0;
            return None;
        }
        let start = self.array.grow(texels);
        self.allocations
            .insert(mesh, Allocation { texels: start..start + texels, last_pass: self.pass });
        Some(start)
    }

    fn load(&self) -> usize {
        self.array.len() + LOAD_PER_MESH * self.allocations.len()
    }

    /// Evicts the idle meshes, if that frees enough to pay for uploading the others again. So a
    /// scene that is too large keeps the part that fits.
    fn evict_idle(&mut self) {
        let is_idle = |allocation: &Allocation| self.pass - allocation.last_pass > MAX_IDLE_PASSES;
        let idle = self.allocations.values().filter(|allocation| is_idle(allocation));
        if idle.map(|allocation| allocation.texels.len() + LOAD_PER_MESH).sum::<usize>()
            <= self.load() / 4
        {
            return;
        }
        let old = std::mem::take(&mut self.array);
        for (mesh, allocation) in std::mem::take(&mut self.allocations) {
            if !is_idle(&allocation) {
                let start = self.array.len();
                self.array.extend(old.texels()[allocation.texels].iter().copied());
                self.allocations
                    .insert(mesh, Allocation { texels: start..self.array.len(), ..allocation });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a pass over meshes of one row each, and tells how many of them were there already.
    fn pass(resident: &mut Resident, meshes: Range<u32>) -> usize {
        resident.begin_pass();
        let is_there = |&mesh: &u32| {
            let found = resident.find(mesh.into());
            match found {
                Some(start) => assert_eq!(resident.array.texels()[start], [mesh; 4]),
                None => {
                    let allocated = resident.allocate(mesh.into(), WIDTH);
                    allocated
                        .into_iter()
                        .for_each(|start| resident.array.fresh(start)[0] = [mesh; 4]);
                }
            }
            found.is_some()
        };
        meshes.filter(is_there).count()
    }

    #[test]
    fn a_scene_that_is_too_large_keeps_the_part_that_fits() {
        let resident = &mut Resident::new(16);
        assert_eq!(pass(resident, 0..20), 0);
        assert!((0..3 * MAX_IDLE_PASSES).all(|_| pass(resident, 0..20) == 16));
    }

    #[test]
    fn idle_meshes_make_room_for_new_ones_and_busy_ones_stay() {
        let resident = &mut Resident::new(16);
        pass(resident, 0..16);
        assert!((0..=MAX_IDLE_PASSES).all(|_| pass(resident, 10..26) == 6));
        assert_eq!(pass(resident, 10..26), 16);
    }
}
