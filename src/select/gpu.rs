//! The GPU engine: the record framebuffer.
//!
//! Every slot owns two texels. The vertex shader clips a whole primitive and sends a point to
//! each; the depth test keeps the least depth in one and the greatest in the other.

use glow::HasContext;

use crate::depth::DepthSpan;
use crate::gl::{Guard, Pool, Program, Target};
use crate::pass::{Backend, DrawState, Slot, Slots};
use crate::{Error, Geometry, Gl, Result};

const SLOTS_PER_ROW: usize = 256;
/// How many slots one readback serves.
const SLOTS_PER_FRAMEBUFFER: usize = 256 * SLOTS_PER_ROW;

#[derive(Debug)]
pub(super) struct GpuEngine {
    pool: Pool,
    records: RecordFramebuffer,
}

#[derive(Debug)]
struct RecordFramebuffer {
    gl: Gl,
    /// Built on first use, since a shader can take half a second to compile.
    program: Option<Program>,
    target: Target,
    /// The slots of the pooled draws. A draw is tagged with its slot's place here.
    slots: Vec<Slot>,
}

impl GpuEngine {
    pub fn new(gl: &Gl) -> Self {
        let (gl, target) = (gl.clone(), Target::default());
        let records = RecordFramebuffer { gl, program: None, target, slots: Vec::new() };
        Self { pool: Pool::default(), records }
    }

    pub fn release(&mut self) -> Result<()> {
        *self = Self::new(&self.records.gl);
        self.records.gl.release_unused()
    }
}

impl Backend for GpuEngine {
    fn begin(&mut self) -> Result<()> {
        self.pool.begin_pass();
        self.records.slots.clear();
        self.records.gl.check_current()
    }

    fn draw(
        &mut self,
        geometry: &Geometry<'_>,
        state: &DrawState,
        slots: &mut Slots,
    ) -> Result<()> {
        let slot = slots.current();
        if self.records.slots.last() != Some(&slot) {
            if self.records.slots.len() == SLOTS_PER_FRAMEBUFFER {
                self.finish(slots)?;
            }
            self.records.slots.push(slot);
        }
        let tag = self.records.slots.len() as u32 - 1;
        self.pool.add(geometry, state, tag, |full| self.records.resolve(full, slots))
    }

    fn finish(&mut self, slots: &mut Slots) -> Result<()> {
        self.records.resolve(&mut self.pool, slots)?;
        self.records.slots.clear();
        Ok(())
    }
}

impl RecordFramebuffer {
    /// Empties the pool into the framebuffer, and the framebuffer into the slots.
    fn resolve(&mut self, pool: &mut Pool, slots: &mut Slots) -> Result<()> {
        if pool.is_empty() {
            return Ok(());
        }
        let size = [2 * SLOTS_PER_ROW, self.slots.len().div_ceil(SLOTS_PER_ROW)].map(|n| n as u32);
        let texels = self.gl.clone().guarded(|gl| {
            self.clip(gl, pool, size, slots)?;
            slots.stats().readbacks += 1;
            self.target.read(gl)
        })?;
        for (tag, (&slot, [least, greatest])) in
            (0..).zip(self.slots.iter().zip(texels.as_chunks().0))
        {
            match (least, greatest) {
                ([0, ..], [0, ..]) => {}
                (&[id, min, ..], &[twin, max, ..]) if id == tag + 1 && twin == id => {
                    let [min, max] = [min, max].map(|bits| f64::from(f32::from_bits(bits)));
                    slots.include(slot, DepthSpan { min, max });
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
        let primitives = pool.submit(gl, program, slots.stats())?;
        self.target.start(gl, size)?;
        let flip = if gl.flips_y() { -1.0 } else { 1.0 };
        // SAFETY: the guard proves a current context. The program reads no attributes.
        unsafe {
            let texel_size = program.uniform(gl, "texel_size");
            gl.uniform_2_f32(texel_size.as_ref(), 2.0 / size[0] as f32, 2.0 / size[1] as f32);
            gl.uniform_1_f32(program.uniform(gl, "flip").as_ref(), flip);
            gl.draw_arrays(glow::POINTS, 0, 2 * primitives as i32);
        }
        slots.stats().draw_calls += 1;
        Ok(())
    }
}
