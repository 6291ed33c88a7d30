//! A run of geometry and name calls in a display list, with no other call among them.
//!
//! One matrix and one state hold for all of it, so selection can skip a whole block, or a chunk of
//! one, by its bounds.

use std::ops::Range;
use std::sync::OnceLock;

use super::chunks::{Chunks, Measured};
use super::store::Store;
use crate::legacy::picture::{Batch, Retained, Style};
use crate::legacy::selection::NameCall;
use crate::legacy::state::INITIAL_EXTRAS;
use crate::legacy::vertex::{Attributes, Draw};
use crate::{Geometry, Indices, Mesh, Mode, Result, Vertices};

/// One draw: a range of the block's vertices, and of its indices unless that is empty.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub mode: Mode,
    pub vertices: Range<u32>,
    /// The indices count from the first of the piece's own vertices.
    pub indices: Range<u32>,
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Name(NameCall),
    Draw(Piece),
}

impl Step {
    pub fn piece(&self) -> Option<&Piece> {
        if let Self::Draw(piece) = self { Some(piece) } else { None }
    }
}

#[derive(Debug, Default)]
pub(super) struct Block {
    pub steps: Vec<Step>,
    pub store: Store,
    pub indices: Vec<u32>,
    /// Made for the block's summary, or else at its first selection.
    pub chunks: OnceLock<Chunks>,
    /// Made when the block is first drawn, so that a program which only picks does not pay for it.
    pub retained: OnceLock<Box<Retained>>,
    /// A copy of each step that has been recorded, which all recordings of it share.
    pub meshes: OnceLock<Box<[OnceLock<Option<Mesh>>]>>,
}

impl Block {
    /// The geometry of a piece. If it is large, `measured` keeps its bounds and its BVH.
    #[inline]
    pub fn geometry<'a>(
        &'a self,
        piece: &Piece,
        measured: Option<&'a OnceLock<Measured>>,
    ) -> Result<Geometry<'a>> {
        let (vertices, indices) = self.arrays(piece);
        let measure = || match indices {
            None => Geometry::new(piece.mode, vertices),
            Some(indices) => Geometry::indexed(piece.mode, vertices, indices),
        };
        let Some(cell) = measured else { return measure() };
        let measured = match cell.get() {
            Some(measured) => measured,
            None => measure().map(|geometry| cell.get_or_init(|| Measured::of(geometry)))?,
        };
        Ok(match measured {
            Measured::Copied(mesh) => mesh.into(),
            &Measured::InPlace(extent) => {
                Geometry { mode: piece.mode, vertices, indices, extent, mesh: None }
            }
        })
    }

    /// The geometry of a step as that of a mesh, if there is memory for one.
    #[cold]
    pub fn shared<'a>(&'a self, step: usize, geometry: Geometry<'a>) -> Geometry<'a> {
        if geometry.mesh.is_some() {
            return geometry;
        }
        let meshes =
            self.meshes.get_or_init(|| self.steps.iter().map(|_| OnceLock::new()).collect());
        // The vertices keep their numbers, by which the list gives them their edge flags.
        let mesh = meshes[step].get_or_init(|| Mesh::try_new(geometry)).as_ref();
        mesh.filter(|_| geometry.used().start == 0).map_or(geometry, Geometry::from)
    }

    /// All the geometry, for the picture. Vertices keep their numbers, from which the shader tells
    /// those that come before the block's first value of each attribute.
    pub fn batch(&self) -> Result<Batch> {
        let mut batch = Batch::default();
        let style = Style {
            extras: self.store.gives_extras().then_some(INITIAL_EXTRAS),
            ..Style::default()
        };
        for step in &self.steps {
            if let Step::Draw(piece) = step {
                let first = piece.vertices.start as usize;
                let attributes =
                    |vertex: usize| self.store.given(first + vertex).over(Attributes::default());
                let geometry = self.geometry(piece, None)?;
                let extras = |vertex: usize| self.store.extras(first + vertex);
                batch.add(
                    &Draw { geometry, attributes: &attributes, extras: Some(&extras) },
                    &style,
                )?;
            }
        }
        Ok(batch)
    }

    fn arrays(&self, piece: &Piece) -> (Vertices<'_>, Option<Indices<'_>>) {
        let indices =
            Some(&self.indices[widen(&piece.indices)]).filter(|indices| !indices.is_empty());
        (self.store.vertices(widen(&piece.vertices)), indices.map(Indices::U32))
    }
}

pub(super) fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
