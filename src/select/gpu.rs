//! The GPU engine: the record framebuffer.
//!
//! Every slot owns two texels. The vertex shader clips a whole primitive and sends a point to
//! each; the depth test keeps the least depth in one and the greatest in the other. A draw
//! that 32 bits cannot place goes to the CPU engine instead.

use glow::HasContext;

use super::cpu::CpuEngine;
use crate::depth::DepthSpan;
use crate::geometry::draw_state::DrawState;
use crate::gl::{Guard, Label, Pool, Program, State, Target, suits_f32};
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
    /// The slots of the pooled draws. A draw is tagged with its slot's place here, from 1.
    slots: Vec<Slot>,
    /// Counts the draw calls.
    serial: u32,
}

impl GpuEngine {
    pub fn new(gl: &Gl) -> Self {
        let records = RecordFramebuffer {
            gl: gl.clone(),
            program: None,
            target: Target::default(),
            slots: Vec::new(),
            serial: 0,
        };
        Self { pool: Pool::new(gl), records, precise: CpuEngine::default() }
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
        if !suits_f32(&geometry.extent.bounds, &state.volume) {
            return self.precise.draw(geometry, state, slots);
        }
        let slot = slots.current();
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
        for (tag, (&slot, [least, greatest])) in (1..).zip(self.slots.iter().zip(pairs)) {
            match (least, greatest) {
                ([0, ..], [0, ..]) => {}
                (&[id, min, ..], &[twin, max, ..]) if id == tag && twin == id => {
                    let [min, max] = [min, max].map(|bits| f64::from(f32::from_bits(bits)));
                    slots.record(slot).depths.merge(DepthSpan { min, max });
                }
                _ => return Err(Error::Driver("a record came back in the wrong texel".into())),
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
        // SAFETY: the guard proves a current context. The program reads no attributes.
        unsafe {
            let texel_size = program.uniform(gl, "texel_size");
            gl.uniform_2_f32(texel_size.as_ref(), 2.0 / size[0] as f32, 2.0 / size[1] as f32);
            gl.uniform_1_f32(program.uniform(gl, "flip").as_ref(), flip);
            gl.uniform_1_u32(program.uniform(gl, "serial").as_ref(), self.serial);
            gl.draw_arrays(glow::POINTS, 0, 2 + 2 * primitives as i32);
        }
        slots.stats().draw_calls += 1;
        Ok(())
    }
}
