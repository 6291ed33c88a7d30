//! The limits on stacks, lists, shapes and records.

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
/// [reported](super::Context::unhandled).
pub const MAX_LIST_NESTING: usize = 64;

/// How many calls one display list may run, counting those of every list that it calls. A longer
/// list is [refused](super#limits), usually before any of it has run.
///
/// A run of geometry and name calls counts as one call. The work done on it is added as it runs: a
/// call for each 64 vertices that are processed, and nothing for those that a pick skips by bounds.
pub const MAX_LIST_CALLS: usize = 1 << 26;

/// The most grid points in one evaluated mesh. More are [refused](super#limits).
pub const MAX_EVAL_POINTS: usize = 1 << 22;

/// The most slices times stacks in one GLU or GLUT shape. More are [refused](super#limits).
pub const MAX_SHAPE_CELLS: usize = 1 << 22;

/// How many words the records of one selection may take, whatever the size of the select buffer.
/// A selection that keeps growing past this is [refused](super#limits).
pub const MAX_SELECTION_WORDS: usize = 1 << 26;
/// The most draws that a [recording](super::Context::set_recording) of one pass keeps. Each takes
/// about a kilobyte beside its vertices.
pub const MAX_RECORDED_DRAWS: usize = 1 << 21;
/// The most pairs of projection and depth range in a recorded pass.
pub const MAX_RECORDED_VIEWS: usize = 1024;

/// A bound on the time or the memory that drawing may take.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    ListCalls,
    EvalPoints,
    ShapeCells,
    SelectionWords,
    /// What the system could allocate.
    Memory,
}

impl Limit {
    /// What is reported of drawing that exceeds the limit.
    pub fn report(self) -> &'static str {
        self.terms().map_or("drawing for which memory ran out", |(.., report)| report)
    }

    /// The error of a selection whose drawing came to `given`.
    pub fn error(self, given: u64) -> Error {
        let Some((limit, what, _)) = self.terms() else { return Error::OutOfMemory };
        Error::TooMany { what, given: given.try_into().unwrap_or(usize::MAX), limit }
    }

    /// The limit's value, what it counts, and its report.
    fn terms(self) -> Option<(usize, &'static str, &'static str)> {
        Some(match self {
            Self::Memory => return None,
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
        })
    }
}
