//! The GPU engine: the record framebuffer.
//!
//! Every slot owns two texels. The vertex shader clips a whole primitive and sends a point to
//! each; the depth test keeps the least depth in one and the greatest in the other. A draw
//! that 32 bits cannot place goes to the CPU engine instead.
//!
//! Three habits keep `f32` accurate. Matrices are composed in `f64`. Geometry far from its origin
//! is stored about its centre. And the shader works with the distances to the near and far planes
//! rather than with z and w, which are almost equal over most of a deep frustum.

use glow::HasContext;

use super::cpu::CpuEngine;
use super::known_pick;
use crate::depth::DepthSpan;
use crate::geometry::draw_state::DrawState;
use crate::gl::{Guard, Label, Pool, Program, State, Target, Texel, Trust, suits_f32};
use crate::pass::{Backend, Slot, Slots};
use crate::region::Area;
use crate::screen::Rect;
use crate::{Error, Geometry, Gl, Hits, Result, View};

const SLOTS_PER_ROW: usize = 256;
/// How many slots one readback serves. The first two texels are not a slot's: they get the serial
/// number, without which a draw call that the driver skipped would read as a miss.
const SLOTS_PER_FRAMEBUFFER: usize = 256 * SLOTS_PER_ROW - 1;

#[derive(Debug)]
pub(super) struct GpuEngine {
    pool: Pool,
    records: RecordFramebuffer,
    precise: CpuEngine,
}

#[derive(Debug)]
struct RecordFramebuffer {
    gl: Gl,
    /// Built on first use, since a shader can take half a second to compile.
    program: Option<Program>,
    target: Target,
    /// The slots of the pooled draws. A draw is tagged with its slot's place here, from 1. The
    /// places of the known pick come first, if it has any, and hold `None`.
    slots: Vec<Option<Slot>>,
    /// Counts the draw calls.
    serial: u32,
    trust: Trust,
}

impl GpuEngine {
    pub fn new(gl: &Gl) -> Self {
        let records = RecordFramebuffer {
            gl: gl.clone(),
            program: None,
            target: Target::default(),
            slots: Vec::new(),
            serial: 0,
            trust: Trust::Untested,
        };
        Self { pool: Pool::new(gl), records, precise: CpuEngine::default() }
    }

    pub fn waive_known_pick(&mut self) {
        self.records.trust = Trust::Waived;
    }

    pub fn release(&mut self) -> Result<()> {
        *self = Self::new(&self.records.gl);
        self.records.gl.release_unused()
    }
}

impl Backend for GpuEngine {
    fn begin(&mut self, _: &View, area: &Area) -> Result<Option<Rect>> {
        self.pool.begin_pass();
        self.records.slots.clear();
        self.records.gl.release_unused().map(|()| area.frame())
    }

    fn draw(
        &mut self,
        geometry: &Geometry<'_>,
        state: &DrawState,
        slots: &mut Slots,
    ) -> Result<()> {
        if let Some(excerpt) = geometry.excerpt(&state.volume) {
            return excerpt.geometry()?.map_or(Ok(()), |part| self.draw(&part, state, slots));
        }
        if !suits_f32(&geometry.extent.bounds, &state.volume) {
            return self.precise.draw(geometry, state, slots);
        }
        self.records.trust.check()?;
        if self.records.trust.is_untested() && self.records.slots.is_empty() {
            known_pick::add_to(&mut self.pool)?;
            self.records.slots.resize(known_pick::SLOTS, None);
        }
        let slot = Some(slots.current());
        if self.records.slots.last() != Some(&slot) {
            if self.records.slots.len() == SLOTS_PER_FRAMEBUFFER {
                self.records.resolve(&mut self.pool, slots)?;
                self.records.slots.clear();
            }
            self.records.slots.push(slot);
        }
        let label = Label { group: 0, tag: self.records.slots.len() as u32, first_number: 0 };
        self.pool.add(geometry, state, label, |full| self.records.resolve(full, slots))
    }

    fn resolve(&mut self, slots: &mut Slots) -> Result<()> {
        self.records.resolve(&mut self.pool, slots).map(|()| self.records.slots.clear())
    }

    fn finish(&mut self, mut slots: Slots) -> Result<Hits> {
        self.records.resolve(&mut self.pool, &mut slots)?;
        Ok(slots.into_hits())
    }
}

/// The depths in the two texels of the slot with this tag, or `None` for a miss.
fn depths_in(pair: &[Texel; 2], tag: u32) -> Result<Option<DepthSpan>> {
    match *pair {
        [[0, ..], [0, ..]] => Ok(None),
        [[id, min, ..], [twin, max, ..]] if id == tag && twin == id => {
            let [min, max] = [min, max].map(|bits| f64::from(f32::from_bits(bits)));
            Ok(Some(DepthSpan { min, max }))
        }
        _ => Err(Error::Driver("a record came back in the wrong texel".into())),
    }
}

impl RecordFramebuffer {
    /// Empties the pool into the framebuffer, and the framebuffer into the slots.
    fn resolve(&mut self, pool: &mut Pool, slots: &mut Slots) -> Result<()> {
        if pool.is_empty() {
            return Ok(());
        }
        let size = [2 * SLOTS_PER_ROW, self.slots.len() / SLOTS_PER_ROW + 1].map(|n| n as u32);
        self.serial = self.serial % u32::MAX + 1;
        let texels = self.gl.clone().guarded(|gl| {
            self.clip(gl, pool, size, slots)?;
            slots.stats().readbacks += 1;
            self.target.read(gl)
        })?;
        if texels[0][1] != self.serial {
            return Err(Error::DrawSkipped);
        }
        let pairs = texels[2..].as_chunks().0;
        let records = (1..).zip(pairs).map(|(tag, pair)| depths_in(pair, tag));
        if self.trust.is_untested() {
            let wrong = known_pick::first_wrong(records.clone());
            self.trust.record(&self.gl, "the GPU engine", wrong)?;
        }
        for (&slot, depths) in self.slots.iter().zip(records) {
            if let (Some(slot), Some(depths)) = (slot, depths?) {
                slots.record(slot).depths.merge(depths);
            }
        }
        Ok(())
    }

    fn clip(
        &mut self,
        gl: &Guard<'_>,
        pool: &mut Pool,
        size: [u32; 2],
        slots: &mut Slots,
    ) -> Result<()> {
        let program = match &mut self.program {
            Some(program) => program,
            empty => empty.insert(Pool::program(
                gl,
                include_str!("../../shaders/record.vert"),
                include_str!("../../shaders/record.frag"),
            )?),
        };
        program.bind(gl)?;
        let primitives =
            pool.submit(gl, program, slots.stats())?.last().map_or(0, |last| last.primitives.end);
        self.target.start(gl, size, [0; 4], 1.0)?;
        gl.set(State::DepthFunc(glow::LEQUAL));
        let flip = if gl.flips_y() { -1.0 } else { 1.0 };
        // SAFETY: the guard proves a current context.
        unsafe {
            let texel_size = program.uniform(gl, "texel_size");
            gl.uniform_2_f32(texel_size.as_ref(), 2.0 / size[0] as f32, 2.0 / size[1] as f32);
            gl.uniform_1_f32(program.uniform(gl, "flip").as_ref(), flip);
            gl.uniform_1_u32(program.uniform(gl, "serial").as_ref(), self.serial);
        }
        Pool::draw(gl, program, 1, 2 + 2 * primitives);
        slots.stats().draw_calls += 1;
        Ok(())
    }
}
