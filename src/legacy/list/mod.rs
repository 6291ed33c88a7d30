//! Display lists.
//!
//! A list is a sequence of commands: the same closures that the calls run when no list is open. Runs
//! of geometry and name calls are not kept call by call, but gathered into [`Block`](block::Block)s.

mod block;
mod cache;
mod chunks;
mod compiler;
mod names;
mod nest;
mod reach;
mod run;
mod store;
mod table;

pub(super) use compiler::Compiler;
pub(super) use nest::FlowCall;

use self::table::Table;
use super::ListMode;

/// One context's view of the display lists.
#[derive(Default)]
pub(super) struct Lists {
    pub table: Table,
    /// The name and mode of the list that is being compiled.
    pub open: Option<(u32, ListMode)>,
    /// How many lists are running, one inside another.
    nesting: usize,
    /// The size of the work that the outermost call has done so far.
    spent: u64,
}

impl Lists {
    /// Whether a finished list is running while no list is being compiled.
    pub fn is_replaying(&self) -> bool {
        self.nesting > 0 && self.open.is_none()
    }
}
