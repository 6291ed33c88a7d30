//! Bounds over a block and over runs of its steps, by which selection skips what a pick misses.

use std::ops::Range;
use std::sync::OnceLock;

use super::block::{Block, Step, widen};
use crate::geometry::bounds::Bounds;
use crate::legacy::selection::NameCall;
use crate::legacy::vertex::Given;
use crate::mesh::Extent;
use crate::{Geometry, Mesh, Mode};

/// A chunk ends once it has this many vertices. A piece of this size is a chunk by itself.
const CHUNK_VERTICES: usize = 128;

/// All that is needed to skip a block without reading it: its bounds, and its lasting effects.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    pub bounds: Bounds,
    pub name_call: Option<NameCall>,
    /// The attributes that the block leaves current.
    pub last_given: Given,
}

/// A block's bounds, whole and in parts.
#[derive(Debug)]
pub(super) struct Chunks {
    pub whole: Chunk,
    pub parts: Box<[Chunk]>,
}

/// Some consecutive steps of a block.
#[derive(Debug)]
pub(super) struct Chunk {
    pub steps: Range<usize>,
    pub bounds: Bounds,
    /// The steps whose name calls must run even if the chunk is skipped. Of a series of
    /// `glLoadName` calls, that is only the last.
    pub name_steps: Range<usize>,
    /// For a chunk that is one large piece. A copy is made only when a pick first comes near.
    pub measured: Option<Box<OnceLock<Measured>>>,
}

/// What is kept of a large piece, so that each pick need not measure it again.
#[derive(Debug)]
pub(super) enum Measured {
    InPlace(Extent),
    /// A copy, for a piece that is large enough to gain from a BVH.
    Copied(Mesh),
}

impl Measured {
    pub fn of(geometry: Geometry<'_>) -> Self {
        let is_large = geometry.primitive_count() >= Mesh::WORTH_A_TREE;
        let copy = is_large.then(|| Mesh::try_new(geometry)).flatten();
        copy.map_or_else(|| Self::InPlace(geometry.studied_extent()), Self::Copied)
    }
}

impl Block {
    /// A block has no summary if skipping it would take more than one name call.
    pub(super) fn summary(&self) -> Option<Summary> {
        let whole = &self.chunks().whole;
        let name_call = match self.steps[whole.name_steps.clone()] {
            [] => None,
            [Step::Name(call)] => Some(call),
            _ => return None,
        };
        Some(Summary { bounds: whole.bounds, name_call, last_given: self.store.last_given() })
    }

    #[inline]
    pub(super) fn chunks(&self) -> &Chunks {
        self.chunks.get_or_init(|| self.measure())
    }

    fn measure(&self) -> Chunks {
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
        Chunks {
            whole: Chunk {
                name_steps: self.name_steps(steps.clone()),
                steps,
                bounds,
                measured: None,
            },
            parts: chunks.into(),
        }
    }

    fn chunk(&self, steps: Range<usize>) -> Chunk {
        let mut pieces = self.steps[steps.clone()]
            .iter()
            .filter_map(Step::piece)
            .map(|piece| widen(&piece.vertices));
        let first = pieces.next().unwrap_or_default();
        let all = first.start..pieces.next_back().map_or(first.end, |last| last.end);
        let points = Geometry::new(Mode::Points, self.store.vertices(all));
        let measured = (first.len() >= CHUNK_VERTICES).then(Box::<OnceLock<_>>::default);
        // A piece that needs no copy is measured now, while it is in the processor's cache.
        if let Some(piece) = self.steps[steps.clone()].iter().find_map(Step::piece)
            && piece.indices.len().max(first.len()) < Mesh::WORTH_A_TREE
            && measured.is_some()
        {
            let _ = self.geometry(piece, measured.as_deref());
        }
        Chunk {
            bounds: points.map_or(Bounds::EVERYTHING, |points| points.extent.bounds),
            name_steps: self.name_steps(steps.clone()),
            measured,
            steps,
        }
    }

    fn name_steps(&self, steps: Range<usize>) -> Range<usize> {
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
