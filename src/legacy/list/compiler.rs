//! The open display list. Each method that returns a `bool` says whether it took the call as data;
//! if not, the call is to be [pushed](Compiler::push) as a command.

use glam::DVec4;

use super::block::{Block, NameCall, Piece, Step};
use crate::legacy::context::Command;
use crate::legacy::vertex::Given;
use crate::legacy::{Arrays, Context, GlError, ListMode};
use crate::{Geometry, Mode};

/// A block ends once it has this many vertices or indices, which keeps its ranges within `u32`.
const BLOCK_SIZE: usize = 1 << 30;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Outside,
    /// In a primitive that began in this block, at this vertex.
    Inside(Mode, usize),
    /// In a primitive that no block can hold: it began in another list, or has other calls in it.
    Loose,
}

pub(in crate::legacy) struct Compiler {
    pub executes: bool,
    commands: Vec<Box<dyn Command>>,
    block: Option<Block>,
    place: Place,
}

impl Compiler {
    pub fn new(mode: ListMode) -> Self {
        Self {
            executes: mode == ListMode::CompileAndExecute,
            commands: Vec::new(),
            block: None,
            place: Place::Outside,
        }
    }

    pub fn push(&mut self, command: Box<dyn Command>) {
        self.close_block();
        self.commands.push(command);
    }

    pub fn finish(mut self) -> Vec<Box<dyn Command>> {
        self.close_block();
        self.commands
    }

    #[inline]
    pub fn begin(&mut self, mode: Mode) -> bool {
        let allowed = !matches!(self.place, Place::Inside(..));
        if allowed {
            self.place = Place::Inside(mode, self.block_with_room().store.len());
        }
        allowed
    }

    #[inline]
    pub fn vertex(&mut self, position: DVec4) -> bool {
        match (self.place, &mut self.block) {
            (Place::Inside(..), Some(block)) => block.store.push(position),
            _ => self.place = Place::Loose,
        }
        self.place != Place::Loose
    }

    #[inline]
    pub fn give(&mut self, given: Given) -> bool {
        if self.place != Place::Loose {
            self.block.get_or_insert_default().store.give(given);
        }
        self.place != Place::Loose
    }

    #[inline]
    pub fn end(&mut self) -> bool {
        let Place::Inside(mode, first) = std::mem::replace(&mut self.place, Place::Outside) else {
            return false;
        };
        self.add_piece(mode, first, 0);
        true
    }

    #[inline]
    pub fn name(&mut self, call: NameCall) -> bool {
        if self.place == Place::Outside {
            self.block.get_or_insert_default().steps.push(Step::Name(call));
        }
        self.place == Place::Outside
    }

    /// Copies a draw out of its arrays, as OpenGL does when it compiles one.
    pub fn draw(&mut self, geometry: &Geometry<'_>, arrays: &Arrays<'_>) {
        if matches!(self.place, Place::Inside(..)) {
            return self.push(Box::new(|_: &mut Context| Err(GlError::InvalidOperation)));
        }
        let Block { store, indices: stored_indices, .. } = self.block_with_room();
        let (first, used, has_attributes) = (store.len(), geometry.used(), arrays.has_attributes());
        let mut copy = |at: usize, position: DVec4| {
            if has_attributes {
                store.give(arrays.given(at));
            }
            store.push(position);
        };
        let index_count = match geometry.indices {
            Some(indices) if geometry.is_sparse() => {
                (0..indices.len())
                    .map(|n| indices.get(n))
                    .for_each(|at| copy(at, geometry.vertices.get(at)));
                0
            }
            indices => {
                geometry.vertices.for_each(used.clone(), copy);
                stored_indices.extend(
                    indices
                        .map(|indices| indices.counted_from(used.start as u32))
                        .unwrap_or_default(),
                );
                indices.map_or(0, |indices| indices.len())
            }
        };
        self.add_piece(geometry.mode, first, index_count);
    }

    fn block_with_room(&mut self) -> &mut Block {
        if self
            .block
            .as_ref()
            .is_some_and(|block| block.store.len().max(block.indices.len()) > BLOCK_SIZE)
        {
            self.close_block();
        }
        self.block.get_or_insert_default()
    }

    /// Makes a draw of the last vertices and indices. Separate primitives of one kind join up.
    #[inline]
    fn add_piece(&mut self, mode: Mode, first: usize, index_count: usize) {
        let block = self.block.get_or_insert_default();
        let (end, end_index) = (block.store.len() as u32, block.indices.len() as u32);
        match block.steps.last_mut() {
            Some(Step::Draw(last))
                if last.mode == mode
                    && index_count == 0
                    && last.indices.is_empty()
                    && mode
                        .separate_corners()
                        .is_some_and(|corners| last.vertices.len() % corners == 0) =>
            {
                last.vertices.end = end;
            }
            _ => {
                let indices = end_index - index_count as u32..end_index;
                block.steps.push(Step::Draw(Piece { mode, vertices: first as u32..end, indices }));
            }
        }
    }

    /// Ends the block. A primitive that is still open leaves it, to be sent vertex by vertex.
    fn close_block(&mut self) {
        let Some(mut block) = self.block.take() else { return };
        let mut unfinished: Option<Box<dyn Command>> = None;
        if let Place::Inside(mode, first) = self.place {
            self.place = Place::Loose;
            let last_given = block.store.given(block.store.len());
            let vertices = block.store.take_back(first..block.store.len());
            unfinished = Some(Box::new(move |gl: &mut Context| {
                gl.begin(mode);
                for &(given, position) in &vertices {
                    gl.give(given);
                    gl.add_vertex(position);
                }
                gl.give(last_given);
                Ok(())
            }));
        }
        self.commands.push(Box::new(move |gl: &mut Context| block.run(gl)));
        self.commands.extend(unfinished);
    }
}
