//! Display lists.
//!
//! A list is a row of commands: the same closures that the calls run when no list is open. Runs of
//! geometry and name calls are not kept call by call, but gathered into [`Block`](block::Block)s.

mod block;
mod compiler;
mod store;
mod table;

pub(super) use block::{Block, NameCall, Step};
pub(super) use compiler::Compiler;

use self::table::{Notes, Table};
use super::context::Outcome;
use super::{Context, GlError, ListMode};

/// How deep lists may call lists. As in OpenGL, deeper calls are ignored.
pub const MAX_LIST_NESTING: usize = 64;
/// How many lists one call may run in all. Nesting alone would allow 2⁶⁴.
const MAX_NESTED_CALLS: usize = 1 << 24;
/// How many names one `glGenLists` may ask for.
const MAX_GENERATED: u32 = 1 << 24;

#[derive(Default)]
pub(super) struct Lists {
    table: Table,
    /// The name and mode of the list that is being compiled.
    pub open: Option<(u32, ListMode)>,
    /// Of the open list.
    notes: Notes,
    nesting: usize,
    /// Lists run so far by the outermost call.
    calls: usize,
}

impl Lists {
    /// Whether a finished list is running, and not for the sake of an open one.
    pub fn is_replaying(&self) -> bool {
        self.nesting > 0 && self.open.is_none()
    }

    pub fn note_unhandled(&mut self, what: &'static str) {
        self.notes.unhandled.get_or_insert(what);
    }
}

impl Context {
    /// `glGenLists`: the first of `count` new names in a row, or 0.
    pub fn gen_lists(&mut self, count: u32) -> u32 {
        let generate = |gl: &mut Self| match count {
            0 => Ok(0),
            1..=MAX_GENERATED => gl.lists.table.generate(count).ok_or(GlError::OutOfMemory),
            _ => Err(GlError::OutOfMemory),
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
                gl.lists.notes = Notes::default();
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
            gl.lists.table.define(name, compiler.finish(), gl.lists.notes);
            Ok(())
        });
    }

    /// Something [reported](Self::report) that calling this list, or with no name any list, might
    /// run into. A list that calls others is taken to be able to reach them all.
    pub fn unhandled_in_list(&self, name: Option<u32>) -> Option<&'static str> {
        self.lists.table.unhandled(name)
    }

    /// The mode of the list that is being compiled, if one is.
    #[inline(always)]
    pub fn list_mode(&self) -> Option<ListMode> {
        self.lists.open.map(|(_, mode)| mode)
    }

    /// `glCallList`. A name that is no list does nothing.
    #[inline]
    pub fn call_list(&mut self, name: u32) {
        self.lists.notes.calls_lists = true;
        self.vertex_command(move |gl| gl.run_list(name));
    }

    /// `glCallLists`. Each offset is added to the list base, wrapping round if it is negative.
    pub fn call_lists(&mut self, offsets: impl IntoIterator<Item = u32>) {
        let offsets: Vec<u32> = offsets.into_iter().collect();
        self.lists.notes.calls_lists = true;
        self.vertex_command(move |gl| {
            let base = gl.state.list_base;
            offsets.iter().try_for_each(|&offset| gl.run_list(base.wrapping_add(offset)))
        });
    }

    /// `glListBase`.
    pub fn list_base(&mut self, base: u32) {
        self.command(move |gl| {
            gl.state.list_base = base;
            Ok(())
        });
    }

    /// Gives up this context's display lists for another's, as when GL contexts share objects.
    pub fn share_lists(&mut self, other: &Self) {
        self.lists.table = other.lists.table.share();
    }

    fn run_list(&mut self, name: u32) -> Outcome {
        self.lists.calls = if self.lists.nesting == 0 { 0 } else { self.lists.calls + 1 };
        if self.lists.calls > MAX_NESTED_CALLS {
            self.report("a display list that calls more than 2^24 others");
            return Err(GlError::OutOfMemory);
        }
        if self.lists.nesting == MAX_LIST_NESTING {
            return Ok(());
        }
        let Some(list) = self.lists.table.lend(name) else { return Ok(()) };
        self.lists.nesting += 1;
        list.commands.iter().for_each(|command| self.run(command));
        self.lists.nesting -= 1;
        self.lists.table.take_back(list);
        Ok(())
    }
}
