//! A run of geometry and name calls in a display list, with no other call among them.
//!
//! One matrix and one state hold for all of it, so selection can pass over a whole block, or a
//! chunk of one, by its bounds.

use std::ops::Range;
use std::sync::OnceLock;

use glam::DVec4;

use super::store::Store;
use crate::geometry::bounds::Bounds;
use crate::legacy::context::Outcome;
use crate::legacy::picture::Retained;
use crate::legacy::vertex::{Draw, Given};
use crate::legacy::{Context, GlError, RenderMode};
use crate::mesh::Extent;
use crate::{Geometry, Indices, Mesh, Mode, Result, Vertices};

/// A chunk ends once it has this many vertices. A piece of this size is a chunk by itself.
const CHUNK_VERTICES: usize = 128;

#[derive(Clone, Copy, Debug)]
pub(in crate::legacy) enum NameCall {
    Init,
    Push(u32),
    Load(u32),
    Pop,
}

/// One draw: a range of the block's vertices, and of its indices unless that is empty.
#[derive(Clone, Debug)]
pub(in crate::legacy) struct Piece {
    pub mode: Mode,
    pub vertices: Range<u32>,
    /// They count from the first of the piece's own vertices.
    pub indices: Range<u32>,
}

#[derive(Clone, Debug)]
pub(in crate::legacy) enum Step {
    Name(NameCall),
    Draw(Piece),
}

#[derive(Debug, Default)]
pub(in crate::legacy) struct Block {
    pub steps: Vec<Step>,
    pub store: Store,
    pub indices: Vec<u32>,
    /// Made for its [`Gist`], or else at the first selection.
    survey: OnceLock<Survey>,
    /// Made when it is first drawn, so that a program which only picks does not pay for it.
    pub retained: OnceLock<Box<Retained>>,
}

/// All that a block does when it misses the pick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gist {
    pub bounds: Bounds,
    pub naming: Option<NameCall>,
    /// The attributes that it leaves current.
    pub leaves: Given,
}

/// The bounds of a block, whole and in chunks.
#[derive(Debug)]
struct Survey {
    whole: Chunk,
    chunks: Box<[Chunk]>,
}

/// Some consecutive steps.
#[derive(Debug)]
struct Chunk {
    steps: Range<usize>,
    bounds: Bounds,
    /// The steps that must run even if the chunk is missed. Of a row of loads, that is the last.
    naming: Range<usize>,
    /// For a chunk that is one large piece, made when it first comes near a pick.
    studied: Option<Box<OnceLock<Studied>>>,
}

/// What is kept of a large piece, so that it is not measured again.
#[derive(Debug)]
enum Studied {
    InPlace(Extent),
    /// Only one that a hierarchy would serve is worth the copy.
    Copied(Mesh),
}

impl Studied {
    fn of(geometry: Geometry<'_>) -> Self {
        match geometry.primitive_count() {
            Mesh::WORTH_A_TREE.. => Self::Copied(Mesh::new(geometry)),
            _ => Self::InPlace(geometry.studied_extent()),
        }
    }
}

impl Block {
    pub fn run(&self, gl: &mut Context) -> Outcome {
        if !self.steps.is_empty() {
            match gl.mode {
                _ if gl.is_in_begin() => gl.set_error(GlError::InvalidOperation),
                RenderMode::Select if !gl.handover.is_open() => self.select(gl),
                RenderMode::Select | RenderMode::Feedback => self.run_all(gl),
                RenderMode::Render => gl.paint_block(self),
            }
        }
        if self.store.gives_any() {
            gl.state.current = self.store.given(self.store.len()).over(gl.state.current);
        }
        Ok(())
    }

    /// There is none if several of its name calls must run even then.
    pub(super) fn gist(&self) -> Option<Gist> {
        let whole = &self.survey().whole;
        let naming = match self.steps[whole.naming.clone()] {
            [] => None,
            [Step::Name(call)] => Some(call),
            _ => return None,
        };
        Some(Gist { bounds: whole.bounds, naming, leaves: self.store.given(self.store.len()) })
    }

    pub fn run_all(&self, gl: &mut Context) {
        self.run_steps(gl, 0..self.steps.len(), None);
    }

    fn select(&self, gl: &mut Context) {
        let Survey { whole, chunks } = self.survey();
        if self.skip(gl, whole) {
            return;
        }
        for chunk in chunks {
            if !self.skip(gl, chunk) {
                self.run_steps(gl, chunk.steps.clone(), chunk.studied.as_deref());
            }
        }
    }

    /// Passes over a chunk, if its bounds miss the volume.
    #[inline]
    fn skip(&self, gl: &mut Context, chunk: &Chunk) -> bool {
        let missed = gl.excludes(&chunk.bounds);
        if missed {
            for step in &self.steps[chunk.naming.clone()] {
                if let &Step::Name(call) = step {
                    gl.run(|gl| gl.change_names(call));
                }
            }
        }
        missed
    }

    fn run_steps(
        &self,
        gl: &mut Context,
        steps: Range<usize>,
        studied: Option<&OnceLock<Studied>>,
    ) {
        for step in &self.steps[steps] {
            gl.run(|gl| match step {
                &Step::Name(call) => gl.change_names(call),
                Step::Draw(piece) if self.is_small_miss(gl, piece) => Ok(()),
                Step::Draw(piece) => {
                    self.submit(gl, piece, studied).map_err(|_| GlError::OutOfMemory)
                }
            });
        }
    }

    /// A face with a name of its own is quicker to test as it lies than to make a draw of.
    #[inline]
    fn is_small_miss(&self, gl: &mut Context, piece: &Piece) -> bool {
        let (vertices, mut points) =
            (self.store.vertices(widen(&piece.vertices)), [DVec4::ZERO; 4]);
        gl.mode == RenderMode::Select && vertices.len() <= points.len() && {
            vertices.for_each(0..vertices.len(), |at, vertex| points[at] = vertex);
            gl.draw_state().volume.excludes_all(&points[..vertices.len()])
        }
    }

    fn submit(
        &self,
        gl: &mut Context,
        piece: &Piece,
        studied: Option<&OnceLock<Studied>>,
    ) -> Result<()> {
        let geometry = match studied {
            None => self.geometry(piece)?,
            Some(cell) => match cell.get() {
                Some(Studied::Copied(mesh)) => mesh.into(),
                Some(&Studied::InPlace(extent)) => {
                    let (vertices, indices) = self.arrays(piece);
                    Geometry { mode: piece.mode, vertices, indices, extent, mesh: None }
                }
                None => {
                    let _ = cell.set(Studied::of(self.geometry(piece)?));
                    return self.submit(gl, piece, studied);
                }
            },
        };
        let (first, current) = (piece.vertices.start as usize, gl.state.current);
        gl.submit(&Draw {
            geometry,
            attributes: &|vertex| self.store.given(first + vertex).over(current),
        });
        Ok(())
    }

    pub fn geometry(&self, piece: &Piece) -> Result<Geometry<'_>> {
        match self.arrays(piece) {
            (vertices, None) => Geometry::new(piece.mode, vertices),
            (vertices, Some(indices)) => Geometry::indexed(piece.mode, vertices, indices),
        }
    }

    fn arrays(&self, piece: &Piece) -> (Vertices<'_>, Option<Indices<'_>>) {
        let indices =
            Some(&self.indices[widen(&piece.indices)]).filter(|indices| !indices.is_empty());
        (self.store.vertices(widen(&piece.vertices)), indices.map(Indices::U32))
    }

    #[inline]
    fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| self.measure())
    }

    fn measure(&self) -> Survey {
        let mut chunks: Vec<Chunk> = Vec::new();
        let (mut start, mut vertices): (usize, usize) = (0, 0);
        for (at, step) in self.steps.iter().enumerate() {
            let Step::Draw(piece) = step else { continue };
            let large = piece.vertices.len() >= CHUNK_VERTICES;
            if vertices > 0 && (large || vertices >= CHUNK_VERTICES) {
                chunks.push(self.chunk(start..at));
                (start, vertices) = (at, 0);
            }
            vertices += piece.vertices.len();
        }
        chunks.push(self.chunk(start..self.steps.len()));
        let bounds = chunks.iter().fold(Bounds::EMPTY, |bounds, chunk| bounds.union(&chunk.bounds));
        let steps = 0..self.steps.len();
        Survey {
            whole: Chunk { naming: self.naming(steps.clone()), steps, bounds, studied: None },
            chunks: chunks.into(),
        }
    }

    fn chunk(&self, steps: Range<usize>) -> Chunk {
        let mut pieces = self.steps[steps.clone()].iter().filter_map(|step| match step {
            Step::Draw(piece) => Some(widen(&piece.vertices)),
            Step::Name(_) => None,
        });
        let first = pieces.next().unwrap_or_default();
        let all = first.start..pieces.next_back().map_or(first.end, |last| last.end);
        let points = Geometry::new(Mode::Points, self.store.vertices(all));
        Chunk {
            bounds: points.map_or(Bounds::EVERYTHING, |points| points.extent.bounds),
            naming: self.naming(steps.clone()),
            studied: (first.len() >= CHUNK_VERTICES).then(Box::default),
            steps,
        }
    }

    fn naming(&self, steps: Range<usize>) -> Range<usize> {
        let is_load = |step: &Step| matches!(step, Step::Name(NameCall::Load(_)));
        let only_loads = self.steps[steps.clone()]
            .iter()
            .all(|step| is_load(step) || matches!(step, Step::Draw(_)));
        match steps.clone().rfind(|&at| is_load(&self.steps[at])) {
            _ if !only_loads => steps,
            Some(last) => last..last + 1,
            None => 0..0,
        }
    }
}

fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
