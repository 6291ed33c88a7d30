//! Display lists.
//!
//! A list is a row of commands: the same closures that the calls run when no list is open. Runs of
//! geometry and name calls are not kept call by call, but gathered into [`Block`](block::Block)s.

mod block;
mod compiler;
mod store;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use block::{Block, NameCall, Step};
pub(super) use compiler::Compiler;

use super::context::{Command, Outcome};
use super::{Context, GlError, ListMode};

/// How deep lists may call lists. As in OpenGL, deeper calls are ignored.
pub const MAX_LIST_NESTING: usize = 64;
/// How many lists one call may run in all. Nesting alone would allow 2⁶⁴.
const MAX_NESTED_CALLS: usize = 1 << 24;
/// How many names one `glGenLists` may ask for.
const MAX_GENERATED: u32 = 1 << 24;

type List = Arc<[Box<dyn Command>]>;

#[derive(Default)]
struct Table {
    /// A name that was generated and not yet defined has `None`.
    lists: FxHashMap<u32, Option<List>>,
    greatest_name: u32,
    /// The first thing that was reported while each list was compiled, if anything was.
    unhandled: FxHashMap<u32, &'static str>,
    /// The lists that call lists.
    callers: FxHashSet<u32>,
}

#[derive(Default)]
pub(super) struct Lists {
    /// Shared by the contexts of a share group.
    table: Arc<Mutex<Table>>,
    /// The name and mode of the list that is being compiled.
    pub open: Option<(u32, ListMode)>,
    /// What the open list will add to [`Table::unhandled`] and [`Table::callers`].
    unhandled: Option<&'static str>,
    calls_lists: bool,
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
        self.unhandled.get_or_insert(what);
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Table {
    /// The first of `count` unused names in a row.
    fn unused(&self, count: u32) -> Option<u32> {
        if self.greatest_name.checked_add(count.max(1)).is_some() {
            return Some(self.greatest_name + 1);
        }
        let mut names: Vec<u32> = self.lists.keys().copied().chain([0, u32::MAX]).collect();
        names.sort_unstable();
        names.windows(2).find(|pair| pair[1] - pair[0] > count).map(|pair| pair[0] + 1)
    }

    fn insert(&mut self, name: u32, list: Option<List>) {
        self.greatest_name = self.greatest_name.max(name);
        self.lists.insert(name, list);
    }
}

impl Context {
    /// `glGenLists`: the first of `count` new names in a row, or 0.
    pub fn gen_lists(&mut self, count: u32) -> u32 {
        let generate = |gl: &mut Self| {
            let mut table = gl.lists.table();
            let first = table
                .unused(count)
                .filter(|_| count <= MAX_GENERATED)
                .ok_or(GlError::OutOfMemory)?;
            (0..count).for_each(|offset| table.insert(first + offset, None));
            Ok(if count == 0 { 0 } else { first })
        };
        self.at_once(generate).unwrap_or(0)
    }

    /// `glDeleteLists`.
    pub fn delete_lists(&mut self, first: u32, count: u32) {
        self.at_once(|gl| {
            let Table { lists, unhandled, .. } = &mut *gl.lists.table();
            let names = u64::from(first)..u64::from(first) + u64::from(count);
            unhandled.retain(|&name, _| !names.contains(&name.into()));
            if count as usize > lists.len() {
                lists.retain(|&name, _| !names.contains(&name.into()));
            } else {
                names
                    .filter_map(|name| u32::try_from(name).ok())
                    .for_each(|name| drop(lists.remove(&name)));
            }
            Ok(())
        });
    }

    /// `glIsList`.
    pub fn is_list(&mut self, name: u32) -> bool {
        self.at_once(|gl| Ok(gl.lists.table().lists.contains_key(&name))).unwrap_or(false)
    }

    /// `glNewList`. A list that has the name already keeps it until [`Self::end_list`].
    pub fn new_list(&mut self, name: u32, mode: ListMode) {
        self.at_once(|gl| match gl.lists.open {
            _ if name == 0 => Err(GlError::InvalidValue),
            Some(_) => Err(GlError::InvalidOperation),
            None => {
                gl.lists.open = Some((name, mode));
                (gl.lists.unhandled, gl.lists.calls_lists) = (None, false);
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
            let mut table = gl.lists.table();
            table.insert(name, Some(compiler.finish().into()));
            match gl.lists.unhandled {
                Some(what) => table.unhandled.insert(name, what),
                None => table.unhandled.remove(&name),
            };
            if gl.lists.calls_lists {
                table.callers.insert(name)
            } else {
                table.callers.remove(&name)
            };
            Ok(())
        });
    }

    /// Something [reported](Self::report) that calling this list, or with no name any list, might
    /// run into. A list that calls others is taken to be able to reach them all.
    pub fn unhandled_in_list(&self, name: Option<u32>) -> Option<&'static str> {
        let table = self.lists.table();
        let any = *table.unhandled.values().next()?;
        let Some(name) = name else { return Some(any) };
        table.unhandled.get(&name).copied().or(table.callers.contains(&name).then_some(any))
    }

    /// The mode of the list that is being compiled, if one is.
    #[inline(always)]
    pub fn list_mode(&self) -> Option<ListMode> {
        self.lists.open.map(|(_, mode)| mode)
    }

    /// `glCallList`. A name that is no list does nothing.
    #[inline]
    pub fn call_list(&mut self, name: u32) {
        self.lists.calls_lists = true;
        self.vertex_command(move |gl| gl.run_list(name));
    }

    /// `glCallLists`. Each offset is added to the list base, wrapping round if it is negative.
    pub fn call_lists(&mut self, offsets: impl IntoIterator<Item = u32>) {
        let offsets: Vec<u32> = offsets.into_iter().collect();
        self.lists.calls_lists = true;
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
        self.lists.table = Arc::clone(&other.lists.table);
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
        let Some(Some(list)) = self.lists.table().lists.get(&name).cloned() else { return Ok(()) };
        self.lists.nesting += 1;
        list.iter().for_each(|command| self.run(command));
        self.lists.nesting -= 1;
        Ok(())
    }
}
