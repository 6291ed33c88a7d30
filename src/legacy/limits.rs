//! How much of each thing there may be, and the refusal of drawing that asks for more.

use super::{Context, GlError, RenderMode};
use crate::Error;

/// How many times attributes may be pushed. OpenGL promises 16.
pub const MAX_ATTRIB_DEPTH: usize = 128;

/// How many matrices each stack holds. OpenGL promises 32 for the modelview stack and 2 for others.
pub const MAX_MATRIX_DEPTH: usize = 256;

/// How many lights there are.
pub const MAX_LIGHTS: usize = 8;

/// The greatest order of an evaluator map: `GL_MAX_EVAL_ORDER`.
pub const MAX_EVAL_ORDER: usize = 30;

/// How deep lists may call lists. As in OpenGL, deeper calls are ignored and are no error. They are
/// [reported](Context::unhandled).
pub const MAX_LIST_NESTING: usize = 64;

/// How many calls a display list may come to, with those of every list that it calls. More are
/// [refused](super#limits), as a rule before any of them has run.
///
/// A run of vertices counts as one call, and one more for each 64 of them.
pub const MAX_LIST_CALLS: usize = 1 << 26;

/// The most grid points in one evaluated mesh. More are [refused](super#limits).
pub const MAX_EVAL_POINTS: usize = 1 << 22;

/// The most slices times stacks in one GLU or GLUT shape. More are [refused](super#limits).
pub const MAX_SHAPE_CELLS: usize = 1 << 22;

/// How many words the records of one selection may take, whatever the size of the select buffer.
/// A selection that keeps growing past this is [refused](super#limits).
pub const MAX_SELECTION_WORDS: usize = 1 << 26;

/// A bound on the time or the memory that drawing may take.
#[derive(Clone, Copy, Debug)]
pub(super) enum Limit {
    ListCalls,
    EvalPoints,
    ShapeCells,
    SelectionWords,
}

impl Limit {
    /// Its value, what it counts, and what is reported of drawing that passes it.
    fn terms(self) -> (usize, &'static str, &'static str) {
        match self {
            Self::ListCalls => (
                MAX_LIST_CALLS,
                "calls in a display list and those that it calls",
                "a display list that comes to more than 67,108,864 calls",
            ),
            Self::EvalPoints => (
                MAX_EVAL_POINTS,
                "points in an evaluated mesh",
                "an evaluated mesh of more than 4,194,304 points",
            ),
            Self::ShapeCells => (
                MAX_SHAPE_CELLS,
                "slices times stacks in a shape",
                "a GLU or GLUT shape of more than 4,194,304 slices times stacks",
            ),
            Self::SelectionWords => (
                MAX_SELECTION_WORDS,
                "words of hit records",
                "a selection of more than 67,108,864 words",
            ),
        }
    }
}

impl Context {
    /// Refuses drawing that comes to `given`. The pass that it was part of fails, since its answer
    /// would lack that drawing.
    #[cold]
    pub(super) fn refuse(&mut self, limit: Limit, given: u64) -> GlError {
        let (limit, what, report) = limit.terms();
        let given = given.try_into().unwrap_or(usize::MAX);
        self.report(report);
        match self.mode {
            RenderMode::Select if !self.handover.is_open() => {
                self.selection.slots.spoil(&Error::TooMany { what, given, limit });
            }
            RenderMode::Feedback => self.feedback.is_spoilt = true,
            RenderMode::Select | RenderMode::Render => {}
        }
        GlError::OutOfMemory
    }

    /// Refuses a shape. An open list hears of it at once, and again whenever it is called.
    pub(super) fn refuse_shape(&mut self, cells: u64) {
        self.set_error(GlError::OutOfMemory);
        self.report(Limit::ShapeCells.terms().2);
        self.vertex_command(move |gl| Err(gl.refuse(Limit::ShapeCells, cells)));
    }
}
