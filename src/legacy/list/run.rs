//! Running display lists, and the blocks in them.

use std::ops::Range;
use std::sync::OnceLock;

use glam::DVec4;

use super::block::{Block, Piece, Step, widen};
use super::chunks::{Chunk, Chunks, Measured, Summary};
use super::nest::{BaseUncertainty, CALL, FlowCall, MAX_SIZE};
use super::table::CheckedOut;
use super::{Compiler, Lists};
use crate::legacy::enums::Outcome;
use crate::legacy::limits::Limit;
use crate::legacy::state::Saved;
use crate::legacy::vertex::Draw;
use crate::legacy::{Context, GlError, ListMode, MAX_LIST_NESTING, RenderMode};

/// A vertex that the GPU draws from its own copy counts for this much less than one that is processed
/// here. So does one in a mesh with a BVH, of which a pick visits little.
const CHEAPER: u64 = 64;

impl Context {
    /// Tells the open list, if there is one, of a call that decides which lists run.
    pub(crate) fn note_flow(&mut self, call: impl FnOnce() -> FlowCall) {
        if let Some(list) = &mut self.compiler {
            list.note_flow(call());
        }
    }

    /// Defines a list for which memory ran out as one that is refused whenever it is called, so
    /// that no pick lacks its drawing in silence.
    #[cold]
    pub(crate) fn define_refused_list(&mut self, name: u32) -> GlError {
        let mut compiler = Compiler::new(ListMode::Compile);
        compiler.push(Box::new(|gl: &mut Context| Err(gl.refuse(Limit::Memory, 0))));
        self.reports.add(Limit::Memory.report());
        if let Some(list) = compiler.finish() {
            self.lists.table.define(name, list, self.reports.take_recent());
        }
        GlError::OutOfMemory
    }

    #[inline]
    pub(crate) fn run_list(&mut self, name: u32) -> Outcome {
        if let Some(out) = self.list_to_run(name)? {
            self.lists.nesting += 1;
            out.list.commands.iter().for_each(|command| self.run(command));
            self.lists.nesting -= 1;
            self.lists.table.check_in(out);
        }
        Ok(())
    }

    /// Checks a list out, unless it is refused or can be skipped. This is kept out of the recursion,
    /// so that the deepest nest fits on a thread with a small stack.
    #[inline(never)]
    fn list_to_run(&mut self, name: u32) -> Result<Option<CheckedOut>, GlError> {
        let Lists { table, nesting, spent, .. } = &mut self.lists;
        let Some(out) = table.check_out(name) else { return Ok(None) };
        if *nesting == MAX_LIST_NESTING {
            table.check_in(out);
            self.reports.add("display lists nested more than 64 deep");
            return Ok(None);
        }
        let is_outermost = *nesting == 0;
        *spent = out.list.size.saturating_add(if is_outermost { 0 } else { *spent });
        // Counts the nested calls first, so that an exponential nest is refused before it runs.
        // Calls that cannot be counted ahead are counted as they run.
        let size =
            if is_outermost && out.is_uncounted_nest { self.nest_size(name) } else { *spent };
        if size > MAX_SIZE {
            return Err(self.refuse(Limit::ListCalls, size.div_ceil(CALL)));
        }
        if self.skip_list(&out) {
            self.lists.table.check_in(out);
            return Ok(None);
        }
        Ok(Some(out))
    }

    /// Skips a list if its summary shows that it misses the pick. The list itself is not read, which
    /// spares several cache misses.
    #[inline]
    fn skip_list(&mut self, out: &CheckedOut) -> bool {
        let Some(&Summary { bounds, name_call, last_given }) = self.lists.table.summary(out) else {
            return false;
        };
        let picks = self.mode == RenderMode::Select
            && !self.selection.is_handed_over()
            && !self.selection.keeps_misses()
            && !self.primitive.is_open();
        let missed = picks && self.state.excludes(&bounds);
        if missed {
            self.run(|gl| name_call.map_or(Ok(()), |call| gl.change_names(call)));
            self.state.give(last_given);
        }
        missed
    }

    /// A lower bound on the size of a list, with those that it would call if it ran now.
    #[cold]
    fn nest_size(&self, name: u32) -> u64 {
        let base = self.state.list_base;
        let differs = |saved: &Saved| saved.list_base.is_some_and(|saved| saved != base);
        let uncertainty = BaseUncertainty {
            in_primitive: self.primitive.is_open(),
            other_base: self.attribute_stack.iter().any(|(saved, _)| differs(saved)),
        };
        self.lists.table.nest_size(name, base, uncertainty)
    }
}

impl Block {
    pub(super) fn run(&self, gl: &mut Context) -> Outcome {
        if !self.steps.is_empty() {
            match gl.mode {
                _ if gl.primitive.is_open() => gl.raise(GlError::InvalidOperation),
                RenderMode::Select if !gl.selection.is_handed_over() => self.select(gl),
                RenderMode::Select | RenderMode::Feedback => self.run_all(gl),
                RenderMode::Render => self.paint(gl),
            }
        }
        if self.store.gives_any() {
            gl.state.give(self.store.last_given());
        }
        Ok(())
    }

    /// Draws the block from the GPU's copy if it can, and otherwise as one batch.
    fn paint(&self, gl: &mut Context) {
        gl.flush();
        let retained = gl.paint_with(|picture, gl, state| {
            let first_given = self.store.first_given();
            picture.draw_retained(gl, state, &self.retained, first_given, || self.batch())
        });
        gl.lists.spent += self.store.len() as u64 / CHEAPER;
        if retained == Some(false) {
            let was_batching = std::mem::replace(&mut gl.picture.is_batching, true);
            self.run_all(gl);
            gl.set_batching(was_batching);
        }
    }

    fn select(&self, gl: &mut Context) {
        let Chunks { whole, parts } = self.chunks();
        if self.skip(gl, whole) {
            return;
        }
        gl.lists.spent += parts.len() as u64;
        for chunk in parts {
            if !self.skip(gl, chunk) {
                self.run_steps(gl, chunk.steps.clone(), chunk.measured.as_deref());
            }
        }
    }

    /// Skips a chunk if its bounds miss the volume, and runs only its name calls.
    #[inline]
    fn skip(&self, gl: &mut Context, chunk: &Chunk) -> bool {
        let missed = gl.state.excludes(&chunk.bounds) && !gl.selection.keeps_misses();
        if missed {
            gl.lists.spent += chunk.name_steps.len() as u64 * CALL;
            for step in &self.steps[chunk.name_steps.clone()] {
                if let &Step::Name(call) = step {
                    gl.run(|gl| gl.change_names(call));
                }
            }
        }
        missed
    }

    fn run_all(&self, gl: &mut Context) {
        self.run_steps(gl, 0..self.steps.len(), None);
    }

    fn run_steps(
        &self,
        gl: &mut Context,
        steps: Range<usize>,
        measured: Option<&OnceLock<Measured>>,
    ) {
        gl.lists.spent += steps.len() as u64 * CALL;
        for (at, step) in steps.clone().zip(&self.steps[steps]) {
            gl.run(|gl| match step {
                &Step::Name(call) => gl.change_names(call),
                Step::Draw(_) if gl.selection.is_handed_over() => Ok(()),
                Step::Draw(piece) if self.is_small_miss(gl, piece) => Ok(()),
                Step::Draw(piece) => self.submit(gl, (at, piece), measured),
            });
        }
    }

    /// Whether a piece of up to four vertices misses the pick. For a face with a name of its own,
    /// testing the vertices is quicker than making a draw of them.
    #[inline]
    fn is_small_miss(&self, gl: &mut Context, piece: &Piece) -> bool {
        let (vertices, mut points) =
            (self.store.vertices(widen(&piece.vertices)), [DVec4::ZERO; 4]);
        gl.mode == RenderMode::Select
            && !gl.selection.keeps_misses()
            && vertices.len() <= points.len()
            && {
                vertices.for_each(0..vertices.len(), |at, vertex| points[at] = vertex);
                gl.state.draw_state().volume.excludes_all(&points[..vertices.len()])
            }
    }

    fn submit(
        &self,
        gl: &mut Context,
        (step, piece): (usize, &Piece),
        measured: Option<&OnceLock<Measured>>,
    ) -> Outcome {
        let mut geometry = self.geometry(piece, measured).map_err(|_| GlError::OutOfMemory)?;
        let has_tree = geometry.mesh.is_some();
        if gl.selection.is_recording() && gl.mode == RenderMode::Select {
            geometry = self.shared(step, geometry);
        }
        gl.lists.spent += geometry.len() as u64 / if has_tree { CHEAPER } else { 1 };
        let (first, current) = (piece.vertices.start as usize, gl.state.current);
        let attributes = |vertex: usize| self.store.given(first + vertex).over(current);
        let extras = |vertex: usize| self.store.extras(first + vertex);
        gl.submit(&Draw { geometry, attributes: &attributes, extras: Some(&extras) });
        Ok(())
    }
}
