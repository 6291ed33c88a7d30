//! Display lists.
//!
//! A list is a row of commands: the same closures that the calls run when no list is open. Runs of
//! geometry and name calls are not kept call by call, but gathered into [`Block`](block::Block)s.

mod at_hand;
mod block;
mod census;
mod compiler;
mod names;
mod store;
mod table;

pub(super) use block::{Block, NameCall, Step};
pub(super) use census::Cue;
pub(super) use compiler::Compiler;

use self::block::Gist;
use self::census::{CALL, Doubts, MAX_SIZE};
use self::table::{Loan, Table};
use super::context::Outcome;
use super::limits::Limit;
use super::{Context, GlError, ListMode, MAX_LIST_NESTING, RenderMode};

#[derive(Default)]
pub(super) struct Lists {
    pub table: Table,
    /// The name and mode of the list that is being compiled.
    pub open: Option<(u32, ListMode)>,
    /// The first thing that was reported since that list was opened.
    unhandled: Option<&'static str>,
    nesting: usize,
    /// The size of the lists that the outermost call has run so far.
    spent: u64,
}

impl Lists {
    /// Whether a finished list is running, and not for the sake of an open one.
    pub fn is_replaying(&self) -> bool {
        self.nesting > 0 && self.open.is_none()
    }

    pub fn note_unhandled(&mut self, what: &'static str) {
        self.unhandled.get_or_insert(what);
    }
}

impl Context {
    /// `glGenLists`: the first of `count` new names in a row, or 0 if there is no such row.
    pub fn gen_lists(&mut self, count: u32) -> u32 {
        let generate = |gl: &mut Self| match count {
            0 => Ok(0),
            _ => gl.lists.table.generate(count).ok_or(GlError::OutOfMemory),
        };
        self.at_once(generate).unwrap_or(0)
    }

    /// `glDeleteLists`.
    pub fn delete_lists(&mut self, first: u32, count: u32) {
        self.at_once(|gl| {
            gl.lists.table.delete(first, count);
            Ok(())
        });
    }

    /// `glIsList`.
    pub fn is_list(&mut self, name: u32) -> bool {
        self.at_once(|gl| Ok(gl.lists.table.contains(name))).unwrap_or(false)
    }

    /// `glNewList`. A list that has the name already keeps it until [`Self::end_list`].
    pub fn new_list(&mut self, name: u32, mode: ListMode) {
        self.at_once(|gl| match gl.lists.open {
            _ if name == 0 => Err(GlError::InvalidValue),
            Some(_) => Err(GlError::InvalidOperation),
            None => {
                gl.lists.open = Some((name, mode));
                gl.lists.unhandled = None;
                gl.compiler = Some(Box::new(Compiler::new(mode)));
                Ok(())
            }
        });
    }

    /// `glEndList`.
    pub fn end_list(&mut self) {
        self.at_once(|gl| {
            let ((name, _), compiler) =
                gl.lists.open.take().zip(gl.compiler.take()).ok_or(GlError::InvalidOperation)?;
            gl.lists.table.define(name, compiler.finish(), gl.lists.unhandled);
            Ok(())
        });
    }

    /// `glCallList`. A name that is no list does nothing. The limit is
    /// [`MAX_LIST_CALLS`](super::MAX_LIST_CALLS).
    ///
    /// As in Mesa, calling a list of whole primitives between begin and end is
    /// `GL_INVALID_OPERATION`, and they add nothing to the open one.
    #[inline]
    pub fn call_list(&mut self, name: u32) {
        let cue = |list: &mut Compiler| {
            list.cue(Cue::List(name));
            false
        };
        self.block_command(cue, move |gl| gl.run_list(name));
    }

    /// `glCallLists`. Each offset is added to the list base, wrapping round if it is negative.
    pub fn call_lists(&mut self, offsets: impl IntoIterator<Item = u32>) {
        let offsets: Vec<u32> = offsets.into_iter().collect();
        self.cue(|| Cue::Offsets(offsets.clone()));
        self.vertex_command(move |gl| {
            let base = gl.state.list_base;
            offsets.iter().try_for_each(|&offset| gl.run_list(base.wrapping_add(offset)))
        });
    }

    /// `glListBase`.
    pub fn list_base(&mut self, base: u32) {
        self.cue(|| Cue::Base(base));
        self.command(move |gl| {
            gl.state.list_base = base;
            Ok(())
        });
    }

    /// Gives up this context's display lists for another's, as when GL contexts share objects.
    /// The two may then go to different threads. A list that one redefines changes for the other
    /// from its next call on.
    pub fn share_lists(&mut self, other: &Self) {
        self.lists.table = other.lists.table.share();
    }

    /// Tells the open list, if there is one, of a call that decides which lists run.
    pub(super) fn cue(&mut self, cue: impl FnOnce() -> Cue) {
        if let Some(list) = &mut self.compiler {
            list.cue(cue());
        }
    }

    fn run_list(&mut self, name: u32) -> Outcome {
        let Lists { table, nesting, spent, .. } = &mut self.lists;
        let Some(loan) = table.lend(name) else { return Ok(()) };
        if *nesting == MAX_LIST_NESTING {
            table.take_back(loan);
            self.report("display lists nested more than 64 deep");
            return Ok(());
        }
        let is_outermost = *nesting == 0;
        *spent = loan.list.size.saturating_add(if is_outermost { 0 } else { *spent });
        // A census refuses a vast nest before any of it has run. What it cannot foresee adds up.
        let size = if is_outermost && loan.is_untried_nest { self.foresee(name) } else { *spent };
        if size > MAX_SIZE {
            return Err(self.refuse(Limit::ListCalls, size.div_ceil(CALL)));
        }
        if !self.skip_list(&loan) {
            self.lists.nesting += 1;
            loan.list.commands.iter().for_each(|command| self.run(command));
            self.lists.nesting -= 1;
        }
        self.lists.table.take_back(loan);
        Ok(())
    }

    /// Passes over a list by its gist, if that misses the pick. The list itself is not read, which
    /// spares several waits for memory.
    #[inline]
    fn skip_list(&mut self, loan: &Loan) -> bool {
        let Some(&Gist { bounds, naming, leaves }) = self.lists.table.gist(loan) else {
            return false;
        };
        let picks =
            self.mode == RenderMode::Select && !self.handover.is_open() && !self.is_in_begin();
        let missed = picks && self.excludes(&bounds);
        if missed {
            self.run(|gl| naming.map_or(Ok(()), |call| gl.change_names(call)));
            self.state.current = leaves.over(self.state.current);
        }
        missed
    }

    /// The least that calling a list now would come to.
    #[cold]
    fn foresee(&self, name: u32) -> u64 {
        let base = self.state.list_base;
        let other_base = self.attribute_stack.iter().any(|pushed| pushed.state.list_base != base);
        let doubts = Doubts { in_primitive: self.is_in_begin(), other_base };
        self.lists.table.nest_size(name, base, doubts)
    }
}
