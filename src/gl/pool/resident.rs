//! The corners of retained meshes, which stay on the GPU for as long as picks go on drawing them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::texel_array::{TexelArray, WIDTH};

/// 256 MiB, or 5.6 million triangles. Meshes that find no room are streamed.
const MOST_ROWS: u32 = 8192;
/// A mesh that this many passes have not drawn may be evicted.
const PATIENCE: u64 = 8;
/// Less than this load is not worth a sweep.
const LIGHT_LOAD: usize = 1 << 22;
/// What a mesh adds to the load beside its texels, so that tiny ones cannot pile up either.
const LOAD_PER_MESH: usize = 1 << 12;

#[derive(Debug)]
pub(super) struct Resident {
    pub array: TexelArray,
    capacity: usize,
    /// By the mesh's ID.
    tenants: FxHashMap<u64, Tenant>,
    pass: u64,
    /// The load at which the next sweep is due.
    sweep_at: usize,
}

#[derive(Debug)]
struct Tenant {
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
            tenants: FxHashMap::default(),
            pass: 0,
            sweep_at: LIGHT_LOAD,
        }
    }

    /// Meshes are evicted only here, where no draw refers to them.
    pub fn begin_pass(&mut self) {
        self.pass += 1;
        if self.load() >= self.sweep_at {
            self.sweep();
            self.sweep_at = LIGHT_LOAD.max(2 * self.load());
        }
    }

    /// Where a mesh's corners start, if they are here.
    pub fn find(&mut self, mesh: u64) -> Option<usize> {
        let tenant = self.tenants.get_mut(&mesh)?;
        tenant.last_pass = self.pass;
        Some(tenant.texels.start)
    }

    /// Gives a new mesh its texels, all zeros, if there is room.
    pub fn admit(&mut self, mesh: u64, texels: usize) -> Option<usize> {
        if texels > self.capacity - self.array.len() {
            self.sweep_at = 0;
            return None;
        }
        let start = self.array.grow(texels);
        self.tenants.insert(mesh, Tenant { texels: start..start + texels, last_pass: self.pass });
        Some(start)
    }

    fn load(&self) -> usize {
        self.array.len() + LOAD_PER_MESH * self.tenants.len()
    }

    /// Evicts the idle meshes, if that frees enough to pay for uploading the others again. So a
    /// scene that is too large keeps the part that fits.
    fn sweep(&mut self) {
        let is_idle = |tenant: &Tenant| self.pass - tenant.last_pass > PATIENCE;
        let idle = self.tenants.values().filter(|tenant| is_idle(tenant));
        if idle.map(|tenant| tenant.texels.len() + LOAD_PER_MESH).sum::<usize>() <= self.load() / 4
        {
            return;
        }
        let old = std::mem::take(&mut self.array);
        for (mesh, tenant) in std::mem::take(&mut self.tenants) {
            if !is_idle(&tenant) {
                let start = self.array.len();
                self.array.extend(old.texels()[tenant.texels].iter().copied());
                self.tenants.insert(mesh, Tenant { texels: start..self.array.len(), ..tenant });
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
                    let admitted = resident.admit(mesh.into(), WIDTH);
                    admitted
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
        assert!((0..3 * PATIENCE).all(|_| pass(resident, 0..20) == 16));
    }

    #[test]
    fn idle_meshes_make_room_for_new_ones_and_busy_ones_stay() {
        let resident = &mut Resident::new(16);
        pass(resident, 0..16);
        assert!((0..=PATIENCE).all(|_| pass(resident, 10..26) == 6));
        assert_eq!(pass(resident, 10..26), 16);
    }
}
