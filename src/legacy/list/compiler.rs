//! The open display list. Each method that returns a `bool` says whether it took the call as data;
//! if not, the call is to be [pushed](Compiler::push) as a command.

use glam::DVec4;

use super::block::{Block, Piece, Step};
use super::nest::{CALL, FlowCall};
use super::table::{Compiled, List};
use crate::legacy::context::Command;
use crate::legacy::memory::try_push;
use crate::legacy::selection::NameCall;
use crate::legacy::state::{GivenExtras, StoredKey};
use crate::legacy::vertex::Given;
use crate::legacy::{Context, GlError, ListMode};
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

pub(crate) struct Compiler {
    pub executes: bool,
    commands: Vec<Box<dyn Command>>,
    flow: Vec<FlowCall>,
    /// The size of the commands so far.
    size: u64,
    block: Option<Block>,
    /// The commands that are to follow the block.
    deferred: Vec<(StoredKey, Box<dyn Command>)>,
    place: Place,
    /// Whether something could not be stored for want of memory.
    is_incomplete: bool,
}

impl Compiler {
    pub fn new(mode: ListMode) -> Self {
        Self {
            executes: mode == ListMode::CompileAndExecute,
            commands: Vec::new(),
            flow: Vec::new(),
            size: 0,
            block: None,
            deferred: Vec::new(),
            place: Place::Outside,
            is_incomplete: false,
        }
    }

    pub fn push(&mut self, command: Box<dyn Command>) {
        self.close_block();
        self.append(command);
    }

    /// Adds to the list's size, for a command that stands for many calls.
    pub fn count_calls(&mut self, calls: usize) {
        self.size += calls as u64 * CALL;
    }

    pub fn note_flow(&mut self, call: FlowCall) {
        if let FlowCall::Offsets(offsets) = &call {
            self.count_calls(offsets.len());
        }
        self.note_open_primitive();
        self.is_incomplete |= !try_push(&mut self.flow, call);
    }

    fn note_open_primitive(&mut self) {
        if self.place != Place::Outside {
            self.flow.push(FlowCall::Primitive);
        }
    }

    /// The finished list, or `None` if memory ran out for it.
    pub fn finish(mut self) -> Option<Compiled> {
        let is_one_block =
            self.commands.is_empty() && self.deferred.is_empty() && self.place == Place::Outside;
        let summary = self.block.as_ref().filter(|_| is_one_block).and_then(Block::summary);
        self.note_open_primitive();
        self.close_block();
        let list = List { commands: self.commands.into(), size: self.size };
        (!self.is_incomplete).then(|| Compiled {
            list,
            flow: self.flow,
            summary: summary.map(Box::new),
        })
    }

    /// Takes a command that sets a current value which geometry does not depend on. Only the last
    /// with each key is kept, and it runs after the block, so that it does not break the block up.
    pub fn defer(&mut self, key: StoredKey, command: Box<dyn Command>) {
        self.deferred.retain(|(other, _)| *other != key);
        self.deferred.push((key, command));
    }

    #[inline]
    pub fn begin(&mut self, mode: Mode) -> bool {
        let allowed = self.place == Place::Outside;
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

    /// Gives extras to the block's vertices. The call must also be [deferred](Self::defer).
    pub fn give_extras(&mut self, given: GivenExtras) {
        if self.place != Place::Loose {
            self.block.get_or_insert_default().store.give_extras(given);
        }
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
            self.is_incomplete |=
                !try_push(&mut self.block.get_or_insert_default().steps, Step::Name(call));
        }
        self.place == Place::Outside
    }

    /// Copies a draw out of its arrays, as OpenGL does when it compiles one.
    pub fn draw(
        &mut self,
        geometry: &Geometry<'_>,
        given: Option<impl Fn(usize) -> Given>,
        extras: Option<&dyn Fn(usize) -> GivenExtras>,
    ) {
        if matches!(self.place, Place::Inside(..)) {
            return self.push(Box::new(|_: &mut Context| Err(GlError::InvalidOperation)));
        }
        let index_room = geometry.indices.map_or(0, |indices| indices.len());
        self.is_incomplete |= self.block_with_room().indices.try_reserve(index_room).is_err();
        if self.drop_if_incomplete() {
            return;
        }
        let Block { store, indices: stored_indices, .. } = self.block_with_room();
        let (first, used) = (store.len(), geometry.used());
        let mut copy = |at: usize, position: DVec4| {
            if store.is_incomplete {
                return;
            }
            if let Some(given) = &given {
                store.give(given(at));
            }
            if let Some(extras) = extras {
                store.give_extras(extras(at));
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
            _ => {
                geometry.vertices.for_each(used.clone(), copy);
                if let Some(indices) = geometry.indices {
                    indices.append_counted_from(used.start as u32, stored_indices);
                }
                index_room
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

    /// Makes a draw of the last vertices and indices. Consecutive draws of separate points, lines,
    /// triangles or quads are joined.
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
                let piece = Piece { mode, vertices: first as u32..end, indices };
                self.is_incomplete |= !try_push(&mut block.steps, Step::Draw(piece));
            }
        }
    }

    /// Ends the block. A primitive that is still open leaves it, to be sent vertex by vertex.
    fn close_block(&mut self) {
        if let Some(mut block) = self.block.take() {
            let unfinished = match self.place {
                Place::Inside(mode, first) => Some((mode, block.store.split_off(first))),
                Place::Outside | Place::Loose => None,
            };
            self.is_incomplete |= block.store.is_incomplete;
            self.append(Box::new(move |gl: &mut Context| block.run(gl)));
            if let Some((mode, vertices)) = unfinished {
                self.place = Place::Loose;
                self.is_incomplete |= vertices.is_incomplete;
                self.count_calls(vertices.len());
                self.append(Box::new(move |gl: &mut Context| {
                    gl.begin(mode);
                    for at in 0..vertices.len() {
                        gl.give(vertices.given(at));
                        if vertices.gives_extras() {
                            for (slot, value) in vertices.extras(at).into_iter().enumerate() {
                                value.inspect(|&value| gl.give_extra(slot, value));
                            }
                        }
                        gl.primitive.add(vertices.vertices(..).get(at), &gl.state.current);
                    }
                    gl.give(vertices.last_given());
                    Ok(())
                }));
            }
        }
        for (_, command) in std::mem::take(&mut self.deferred) {
            self.append(command);
        }
    }

    fn append(&mut self, command: Box<dyn Command>) {
        self.count_calls(1);
        self.is_incomplete = self.is_incomplete || !try_push(&mut self.commands, command);
    }

    /// Frees all that the list holds if any of it could not be stored, and stores no more. This
    /// leaves the program memory to go on with.
    #[inline]
    pub fn drop_if_incomplete(&mut self) -> bool {
        self.is_incomplete |= self.block.as_ref().is_some_and(|block| block.store.is_incomplete);
        if self.is_incomplete {
            (self.commands, self.flow, self.block) = (Vec::new(), Vec::new(), None);
        }
        self.is_incomplete
    }
}
