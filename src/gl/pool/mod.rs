//! Pools many draws in three textures, so that one GL draw call serves them all.
//!
//! | texture | holds | lasts |
//! |---|---|---|
//! | `draws` | seven texels a draw: where its primitives lie, its matrix, its state, its tag | a batch |
//! | `streamed` | corners of borrowed geometry, and clip planes | a batch |
//! | `resident` | corners of retained meshes | while they are in use |
//!
//! Primitives are stored assembled, a texel to a corner, so shaders need know nothing of modes,
//! strides or indices. `shaders/pool.glsl` reads all this.
//!
//! ES 3.0 has no multi-draw and no buffer textures, so these are 2D textures, and each vertex finds
//! its draw by bisection. GLSL need not have NaN or denormals, so geometry is checked on the CPU
//! and scaled to near 1. All that the shaders compute is `highp`, samplers included, and their flat
//! outputs are the same at every corner, so the provoking vertex does not matter.

mod packing;
mod resident;
mod texel_array;

use std::ops::Range;

use glow::HasContext;

pub(crate) use packing::suits_f32;

use super::{Gl, Guard, Program, Texel, separate_mode};
use crate::geometry::draw_state::DrawState;
use crate::{Error, Geometry, MAX_CLIP_PLANES, Result, Stats, Winding};
use packing::{Packing, homogeneous, to_pick_space};
use resident::Resident;
use texel_array::{TexelArray, WIDTH};

const TEXELS_PER_DRAW: usize = 7;
/// In `draws`, and in `streamed`.
const TEXELS_PER_BATCH: usize = WIDTH * WIDTH;
/// Keeps one draw call short of the time at which systems reset a GPU.
const PRIMITIVES_PER_BATCH: usize = 1 << 23;
/// Mesa's softpipe starts `gl_VertexID` again from 0 after 4,096 vertices, so a long draw call is
/// cut into instances. This is a whole number of points, of segments and of triangles.
const VERTICES_PER_INSTANCE: usize = 3072;

#[derive(Debug)]
pub(crate) struct Pool {
    batch: Vec<Entry>,
    primitives: usize,
    draws: TexelArray,
    streamed: TexelArray,
    resident: Resident,
}

/// What the owner of a pool tells it of a draw.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label {
    /// Draws of one group come out together.
    pub group: usize,
    /// Passed on to the shader, as is the number that the first primitive is to have.
    pub tag: u32,
    pub first_number: usize,
}

/// The primitives of a batch that share a group and a number of corners.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub group: usize,
    pub corners: usize,
    pub primitives: Range<usize>,
}

/// A line of the `draws` texture, before it is known which primitive is its first.
#[derive(Debug)]
struct Entry {
    section: (usize, usize),
    primitives: usize,
    texels: [Texel; TEXELS_PER_DRAW],
}

/// Some primitives that lie one after another in a texture.
#[derive(Clone, Copy, Debug, Default)]
struct Run {
    resident: bool,
    first_texel: usize,
    /// The number that the first of them has in its geometry.
    first_number: usize,
    primitives: usize,
}

/// What all the runs of one draw share.
struct Draw<'a> {
    geometry: &'a Geometry<'a>,
    state: &'a DrawState,
    packing: Packing,
    label: Label,
}

impl Pool {
    pub fn new(gl: &Gl) -> Self {
        Self {
            batch: Vec::new(),
            primitives: 0,
            draws: TexelArray::default(),
            streamed: TexelArray::default(),
            resident: Resident::new(gl.features.texture_side),
        }
    }

    /// Builds a program whose vertex shader reads a pool.
    pub fn program(gl: &Guard<'_>, vertex: &str, fragment: &str) -> Result<Program> {
        Program::new(gl, &[include_str!("../../../shaders/pool.glsl"), vertex].concat(), fragment)
    }

    pub fn is_empty(&self) -> bool {
        self.primitives == 0
    }

    /// Forgets any abandoned draws.
    pub fn begin_pass(&mut self) {
        self.clear_batch();
        self.resident.begin_pass();
    }

    /// Adds a draw. Whenever the pool fills up, `flush` must [`submit`](Self::submit) it.
    pub fn add(
        &mut self,
        geometry: &Geometry<'_>,
        state: &DrawState,
        label: Label,
        mut flush: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let draw = Draw { geometry, state, packing: Packing::of(&geometry.extent.bounds), label };
        let mut make_room = |pool: &mut Self| if pool.is_full() { flush(pool) } else { Ok(()) };
        if let Some(run) = self.make_resident(&draw) {
            return make_room(self).map(|()| self.push(run, &draw));
        }
        // A draw may be larger than a batch, so it is streamed in runs.
        let mut open = Ok(Run::default());
        geometry.for_each_primitive(|number, vertices| {
            if open.as_ref().is_ok_and(|run| number >= run.first_number + run.primitives) {
                open = make_room(self).map(|()| self.start_run(number, &draw));
            }
            if let Ok(run) = &open {
                draw.store(&mut self.streamed, run, number, vertices);
            }
        });
        open.map(drop)
    }

    /// Adds a draw of glpick's own, to a pool that is known to have room for it.
    pub fn add_small(
        &mut self,
        geometry: &Geometry<'_>,
        state: &DrawState,
        label: Label,
    ) -> Result<()> {
        self.add(geometry, state, label, |_| Err(Error::Unsupported("a small draw in a full pool")))
    }

    /// Makes one GL draw call of separate primitives, with a bound program that has been given a
    /// batch. `vertex_number` in `pool.glsl` counts their vertices.
    pub fn draw(gl: &Guard<'_>, program: &Program, corners: usize, primitives: usize) {
        // Instances of equal length leave the least to fill up in the last one.
        let instances = (primitives * corners).div_ceil(VERTICES_PER_INSTANCE).max(1);
        let [each, all] =
            [primitives.div_ceil(instances), primitives].map(|n| (n * corners) as i32);
        // SAFETY: the guard proves a current context. The program reads no attributes.
        unsafe {
            gl.uniform_2_i32(program.uniform(gl, "vertex_counts").as_ref(), each, all);
            gl.draw_arrays_instanced(separate_mode(corners), 0, each, instances as i32);
        }
    }

    /// Hands the batch to a bound program and starts a new one. Within a group, points come before
    /// segments and those before triangles; otherwise draws keep their order.
    pub fn submit(
        &mut self,
        gl: &Guard<'_>,
        program: &Program,
        stats: &mut Stats,
    ) -> Result<Vec<Section>> {
        self.batch.sort_by_key(|entry| entry.section);
        let mut sections: Vec<Section> = Vec::new();
        let mut next: usize = 0;
        for entries in self.batch.chunk_by_mut(|a, b| a.section == b.section) {
            let (first, (group, corners)) = (next, entries[0].section);
            for entry in entries {
                entry.texels[0][0] = next as u32;
                self.draws.extend(entry.texels);
                next += entry.primitives;
            }
            sections.push(Section { group, corners, primitives: first..next });
        }
        let textures = [
            ("draws", &mut self.draws),
            ("streamed", &mut self.streamed),
            ("resident", &mut self.resident.array),
        ];
        for (unit, (name, texture)) in (0..).zip(textures) {
            texture.bind(gl, unit, stats)?;
            // SAFETY: the guard proves a current context.
            unsafe { gl.uniform_1_i32(program.uniform(gl, name).as_ref(), unit as i32) };
        }
        // SAFETY: as above.
        unsafe {
            gl.uniform_1_i32(program.uniform(gl, "draw_count").as_ref(), self.batch.len() as i32)
        };
        self.clear_batch();
        Ok(sections)
    }

    fn clear_batch(&mut self) {
        self.batch.clear();
        self.primitives = 0;
        self.draws.clear();
        self.streamed.clear();
    }

    /// Whether one more primitive, with its draw and its planes, might not fit.
    fn is_full(&self) -> bool {
        self.streamed.len() + 3 + MAX_CLIP_PLANES > TEXELS_PER_BATCH
            || self.batch.len() == TEXELS_PER_BATCH / TEXELS_PER_DRAW
            || self.primitives >= PRIMITIVES_PER_BATCH
    }

    fn make_resident(&mut self, draw: &Draw<'_>) -> Option<Run> {
        let (geometry, mesh) = (draw.geometry, draw.geometry.mesh?.id());
        let primitives = geometry.primitive_count();
        let at = |first_texel| Run { resident: true, first_texel, first_number: 0, primitives };
        self.resident.find(mesh).map(at).or_else(|| {
            let run = at(self.resident.allocate(mesh, primitives * geometry.mode.corners())?);
            geometry.for_each_primitive(|number, vertices| {
                draw.store(&mut self.resident.array, &run, number, vertices);
            });
            Some(run)
        })
    }

    /// Adds to the batch as many primitives as fit, from one on, with their corners yet to come.
    fn start_run(&mut self, first_number: usize, draw: &Draw<'_>) -> Run {
        let corners = draw.geometry.mode.corners();
        let room = (TEXELS_PER_BATCH - self.streamed.len() - MAX_CLIP_PLANES) / corners;
        let primitives = room.min(draw.geometry.primitive_count() - first_number);
        let first_texel = self.streamed.grow(primitives * corners);
        let run = Run { resident: false, first_texel, first_number, primitives };
        self.push(run, draw);
        run
    }

    fn push(&mut self, run: Run, draw: &Draw<'_>) {
        let DrawState { volume, depth_range, culling, front_face } =
            draw.state.seen_from(&draw.packing.to_object());
        let Label { group, tag, first_number } = draw.label;
        let corners = draw.geometry.mode.corners();
        let flags = u32::from(run.resident)
            | u32::from(culling.removes(true)) << 1
            | u32::from(culling.removes(false)) << 2
            | u32::from(front_face == Winding::Clockwise) << 3;
        let [start, end] =
            [depth_range.start, depth_range.end].map(|depth| (depth as f32).to_bits());
        let [x_axis, y_axis, z_axis, w_axis] = to_pick_space(volume.to_clip);
        let texels = [
            [0, run.first_texel as u32, corners as u32, flags],
            x_axis,
            y_axis,
            z_axis,
            w_axis,
            [start, end, self.streamed.len() as u32, volume.cuts().len() as u32],
            [tag, (first_number + run.first_number) as u32, 0, 0],
        ];
        self.batch.push(Entry { section: (group, corners), primitives: run.primitives, texels });
        self.primitives += run.primitives;
        self.streamed.extend(volume.cuts().iter().copied().map(homogeneous));
    }
}

impl Draw<'_> {
    /// Puts a primitive's corners in their place in a run. One that is dropped keeps its place, and
    /// so the others their numbers, as corners of all zeros.
    #[inline]
    fn store(&self, array: &mut TexelArray, run: &Run, number: usize, vertices: [usize; 3]) {
        let corners = self.geometry.mode.corners();
        let places = array.fresh(run.first_texel + (number - run.first_number) * corners);
        for (place, position) in places[..corners].iter_mut().zip(self.geometry.positions(vertices))
        {
            *place = self.packing.corner(position);
        }
    }
}
