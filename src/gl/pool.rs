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

use glam::{DMat4, DVec3, DVec4};
use glow::HasContext;

use super::target::Texel;
use super::texel_array::TexelArray;
use super::{Guard, Program};
use crate::geometry::bounds::Bounds;
use crate::pass::DrawState;
use crate::{Geometry, MAX_CLIP_PLANES, Result, Stats, Winding};

const TEXELS_PER_DRAW: usize = 7;
/// Keeps one draw call short of the time at which systems reset a GPU.
const PRIMITIVES_PER_BATCH: usize = 1 << 23;

#[derive(Debug, Default)]
pub(crate) struct Pool {
    draws: TexelArray,
    streamed: TexelArray,
    resident: TexelArray,
    /// Where each retained mesh lies in `resident`, by its ID.
    meshes: HashMap<u64, Run>,
    /// Whether a mesh has found no room in `resident`.
    crowded: bool,
    primitives: usize,
}

/// Some primitives that lie one after another in a texture.
#[derive(Clone, Copy, Debug)]
struct Run {
    resident: bool,
    first_texel: usize,
    primitives: usize,
}

/// What all the runs of one draw share.
struct Draw<'a> {
    state: &'a DrawState,
    /// The point of the object that its stored corners count from.
    origin: DVec3,
    corners: usize,
    tag: u32,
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
        tag: u32,
        mut flush: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let origin = origin_for(&geometry.extent.bounds);
        let draw = Draw { state, origin, corners: geometry.mode.corners(), tag };
        if self.is_full() {
            flush(self)?;
        }
        if let Some(run) = self.make_resident(geometry, &draw) {
            self.push(run, &draw);
            return Ok(());
        }
        let mut run = Run { resident: false, first_texel: self.streamed.len(), primitives: 0 };
        let mut outcome = Ok(());
        geometry.for_each_primitive(|_, corners| {
            if self.is_full() && outcome.is_ok() {
                self.push(run, &draw);
                outcome = flush(self);
                run = Run { first_texel: 0, primitives: 0, ..run };
            }
            if outcome.is_ok() {
                self.streamed.extend(draw.texels(geometry.positions(corners)));
                run.primitives += 1;
            }
        });
        outcome.map(|()| self.push(run, &draw))
    }

    /// Hands the batch to a bound program and starts a new one. Returns its number of primitives.
    pub fn submit(
        &mut self,
        gl: &Guard<'_>,
        program: &Program,
        stats: &mut Stats,
    ) -> Result<usize> {
        let (draw_count, primitives) = (self.draws.len() / TEXELS_PER_DRAW, self.primitives);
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
        unsafe { gl.uniform_1_i32(program.uniform(gl, "draw_count").as_ref(), draw_count as i32) };
        self.clear_batch();
        Ok(primitives)
    }

    fn clear_batch(&mut self) {
        self.draws.clear();
        self.streamed.clear();
        self.primitives = 0;
    }

    /// Whether one more primitive, with its draw and its planes, might not fit.
    fn is_full(&self) -> bool {
        self.streamed.room() < 3 + MAX_CLIP_PLANES
            || self.draws.room() < TEXELS_PER_DRAW
            || self.primitives >= PRIMITIVES_PER_BATCH
    }

    fn make_resident(&mut self, geometry: &Geometry<'_>, draw: &Draw<'_>) -> Option<Run> {
        let id = geometry.mesh?.id();
        if let Some(&run) = self.meshes.get(&id) {
            return Some(run);
        }
        let texels = geometry.primitive_count() * draw.corners;
        if texels > self.resident.room() {
            self.crowded |= texels <= TexelArray::CAPACITY;
            return None;
        }
        let mut run = Run { resident: true, first_texel: self.resident.len(), primitives: 0 };
        geometry.for_each_primitive(|_, corners| {
            self.resident.extend(draw.texels(geometry.positions(corners)));
            run.primitives += 1;
        });
        self.meshes.insert(id, run);
        Some(run)
    }

    fn push(&mut self, run: Run, draw: &Draw<'_>) {
        if run.primitives == 0 {
            return;
        }
        let DrawState { volume, depth_range, culling, front_face } =
            draw.state.seen_from(&DMat4::from_translation(draw.origin));
        let flags = u32::from(run.resident)
            | u32::from(culling.removes(true)) << 1
            | u32::from(culling.removes(false)) << 2
            | u32::from(front_face == Winding::Clockwise) << 3;
        let [start, end] =
            [depth_range.start, depth_range.end].map(|depth| (depth as f32).to_bits());
        self.draws.extend([[
            self.primitives as u32,
            run.first_texel as u32,
            draw.corners as u32,
            flags,
        ]]);
        self.draws.extend(pick_space_columns(volume.to_clip).map(texel));
        self.draws.extend([[start, end, self.streamed.len() as u32, volume.cuts().len() as u32]]);
        self.draws.extend([[draw.tag, 0, 0, 0]]);
        self.streamed.extend(volume.cuts().iter().map(|&cut| texel(cut * unit_scale(cut.abs()))));
        self.primitives += run.primitives;
    }
}

impl Draw<'_> {
    fn texels(&self, positions: [DVec4; 3]) -> impl Iterator<Item = Texel> {
        let shift = self.origin.extend(0.0);
        positions.into_iter().take(self.corners).map(move |at| {
            let corner = at - shift * at.w;
            let tame = (1e-9..1e9).contains(&corner.abs().max_element());
            texel(if tame { corner } else { corner * unit_scale(corner.abs()) })
        })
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
