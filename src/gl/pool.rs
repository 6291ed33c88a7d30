//! Pools many draws in three textures, so that one GL draw call serves them all.
//!
//! | texture | holds | lasts |
//! |---|---|---|
//! | `draws` | seven texels a draw: where its primitives lie, its matrix, its state, its tag | a batch |
//! | `streamed` | corners of borrowed geometry, and clip planes | a batch |
//! | `resident` | corners of retained meshes | until it is full |
//!
//! Primitives are stored assembled, a texel to a corner, so shaders need know nothing of modes,
//! strides or indices. `shaders/pool.glsl` reads all this.

use std::collections::HashMap;
use std::ops::Range;

use glam::{DMat4, DVec3, DVec4};
use glow::HasContext;

use super::target::Texel;
use super::texel_array::TexelArray;
use super::{Guard, Program};
use crate::geometry::bounds::Bounds;
use crate::geometry::draw_state::DrawState;
use crate::{Geometry, MAX_CLIP_PLANES, Result, Stats, Winding};

const TEXELS_PER_DRAW: usize = 7;
/// Keeps one draw call short of the time at which systems reset a GPU.
const PRIMITIVES_PER_BATCH: usize = 1 << 23;

#[derive(Debug, Default)]
pub(crate) struct Pool {
    batch: Vec<Entry>,
    primitives: usize,
    draws: TexelArray,
    streamed: TexelArray,
    resident: TexelArray,
    /// Where each retained mesh lies in `resident`, by its ID.
    meshes: HashMap<u64, Run>,
    /// Whether a mesh has found no room in `resident`.
    crowded: bool,
}

/// What the owner of a pool tells it of a draw.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label {
    /// Draws of one group come out together.
    pub group: usize,
    /// Passed on to the shader.
    pub tag: u32,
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
#[derive(Clone, Copy, Debug)]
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
    /// The point of the object that its stored corners count from.
    origin: DVec3,
    label: Label,
}

impl Pool {
    /// Builds a program whose vertex shader reads a pool.
    pub fn program(gl: &Guard<'_>, vertex: &str, fragment: &str) -> Result<Program> {
        Program::new(gl, &[include_str!("../../shaders/pool.glsl"), vertex].concat(), fragment)
    }

    pub fn is_empty(&self) -> bool {
        self.primitives == 0
    }

    /// Forgets any abandoned draws. Meshes are evicted only here, where no draw refers to them;
    /// those still in use come back as they are drawn.
    pub fn begin_pass(&mut self) {
        self.clear_batch();
        if std::mem::take(&mut self.crowded) {
            self.resident.clear();
            self.meshes.clear();
        }
    }

    /// Adds a draw. Whenever the pool fills up, `flush` must [`submit`](Self::submit) it.
    pub fn add(
        &mut self,
        geometry: &Geometry<'_>,
        state: &DrawState,
        label: Label,
        mut flush: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let draw = Draw { geometry, state, origin: origin_for(&geometry.extent.bounds), label };
        let resident = self.make_resident(&draw);
        let (mut done, total) = (0, geometry.primitive_count());
        while done < total {
            if self.is_full() {
                flush(self)?;
            }
            let run = resident.unwrap_or_else(|| {
                let room = (self.streamed.room() - MAX_CLIP_PLANES) / geometry.mode.corners();
                draw.store(&mut self.streamed, done..total.min(done + room))
            });
            self.push(run, &draw);
            done += run.primitives;
        }
        Ok(())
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
            ("resident", &mut self.resident),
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
        self.streamed.room() < 3 + MAX_CLIP_PLANES
            || self.batch.len() == TexelArray::CAPACITY / TEXELS_PER_DRAW
            || self.primitives >= PRIMITIVES_PER_BATCH
    }

    fn make_resident(&mut self, draw: &Draw<'_>) -> Option<Run> {
        let id = draw.geometry.mesh?.id();
        if let Some(&run) = self.meshes.get(&id) {
            return Some(run);
        }
        let primitives = draw.geometry.primitive_count();
        let texels = primitives * draw.geometry.mode.corners();
        if texels > self.resident.room() {
            self.crowded |= texels <= TexelArray::CAPACITY;
            return None;
        }
        let run = Run { resident: true, ..draw.store(&mut self.resident, 0..primitives) };
        self.meshes.insert(id, run);
        Some(run)
    }

    fn push(&mut self, run: Run, draw: &Draw<'_>) {
        let DrawState { volume, depth_range, culling, front_face } =
            draw.state.seen_from(&DMat4::from_translation(draw.origin));
        let corners = draw.geometry.mode.corners();
        let flags = u32::from(run.resident)
            | u32::from(culling.removes(true)) << 1
            | u32::from(culling.removes(false)) << 2
            | u32::from(front_face == Winding::Clockwise) << 3;
        let [start, end] =
            [depth_range.start, depth_range.end].map(|depth| (depth as f32).to_bits());
        let [x_axis, y_axis, z_axis, w_axis] = pick_space_columns(volume.to_clip).map(texel);
        let texels = [
            [0, run.first_texel as u32, corners as u32, flags],
            x_axis,
            y_axis,
            z_axis,
            w_axis,
            [start, end, self.streamed.len() as u32, volume.cuts().len() as u32],
            [draw.label.tag, run.first_number as u32, 0, 0],
        ];
        self.batch.push(Entry {
            section: (draw.label.group, corners),
            primitives: run.primitives,
            texels,
        });
        self.primitives += run.primitives;
        self.streamed.extend(volume.cuts().iter().map(|&cut| texel(cut * unit_scale(cut.abs()))));
    }
}

impl Draw<'_> {
    /// Appends the corners of some primitives. One that is dropped keeps its place, and so the
    /// others their numbers, as corners of all zeros.
    fn store(&self, array: &mut TexelArray, numbers: Range<usize>) -> Run {
        let (first_texel, corners) = (array.len(), self.geometry.mode.corners());
        let texels = array.grow(numbers.len() * corners);
        self.geometry.for_each_primitive(|number, vertices| {
            if numbers.contains(&number) {
                let places = &mut texels[(number - numbers.start) * corners..][..corners];
                for (place, position) in places.iter_mut().zip(self.geometry.positions(vertices)) {
                    let corner = position - self.origin.extend(0.0) * position.w;
                    let tame = (1e-9..1e9).contains(&corner.abs().max_element());
                    *place = texel(if tame { corner } else { corner * unit_scale(corner.abs()) });
                }
            }
        });
        Run { resident: false, first_texel, first_number: numbers.start, primitives: numbers.len() }
    }
}

/// Geometry that is far from its origin for its size is stored about its centre, so that `f32`
/// spends its digits on the shape. All else is stored as it is, and keeps its exact coordinates.
fn origin_for(bounds: &Bounds) -> DVec3 {
    let centre = bounds.centre();
    let far = centre.abs().max_element() > 16.0 * bounds.size().max_element();
    if far { centre } else { DVec3::ZERO }
}

/// The matrix to the pick space that `pool.glsl` describes.
fn pick_space_columns(to_clip: DMat4) -> [DVec4; 4] {
    let columns =
        [0, 1, 2, 3].map(|n| to_clip.col(n)).map(|column| column.with_w(column.w - column.z));
    let scale = unit_scale(columns.into_iter().map(DVec4::abs).fold(DVec4::ZERO, DVec4::max));
    columns.map(|column| column * scale)
}

/// The power of two that brings the greatest of some magnitudes near 1. Homogeneous numbers mean
/// the same at any scale, and at this one they cannot overflow an `f32`.
fn unit_scale(magnitudes: DVec4) -> f64 {
    let greatest = magnitudes.max_element();
    if greatest.is_normal() { (-greatest.log2().floor()).exp2() } else { 1.0 }
}

fn texel(vector: DVec4) -> Texel {
    vector.as_vec4().to_array().map(f32::to_bits)
}
