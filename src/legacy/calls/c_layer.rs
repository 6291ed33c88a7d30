//! The methods that only glpick's C API and preload library use. The legacy layer calls none.
//!
//! Those libraries are other crates, so the methods are public. They are hidden from the
//! documentation and lie outside the promise of compatibility: any release may change them. The
//! same goes for [`Scalar::normalize`](crate::legacy::Scalar::normalize),
//! [`MapTarget::ALL`](crate::legacy::MapTarget::ALL) and
//! [`MapTarget::values_needed`](crate::legacy::MapTarget::values_needed).

use crate::legacy::driver::Driver;
use crate::legacy::{Context, GlError, ListMode, RenderMode};
use crate::{Depth, Gl, Result};

#[doc(hidden)]
impl Context {
    /// A context that keeps a copy of a compatibility context's state, and sends it nothing. The
    /// caller gives the driver each call too, except for drawing outside [`RenderMode::Render`].
    pub fn mirror(gl: Option<&Gl>) -> Result<Self> {
        Self::over(Driver::Mirrored(gl.cloned()))
    }

    /// Raises an error, unless an earlier one is still unread.
    #[cold]
    pub fn set_error(&mut self, error: GlError) {
        self.raise(error);
    }

    /// Adds to the [unhandled](Self::unhandled) calls.
    #[cold]
    pub fn report(&mut self, what: &'static str) {
        self.reports.add(what);
    }

    /// A report that was made while this list was compiled, or with no name while any list was.
    /// A list that calls others is assumed to reach them all.
    pub fn unhandled_in_list(&self, name: Option<u32>) -> Option<&'static str> {
        self.lists.table.unhandled(name)
    }

    /// Whether a `glBegin` has run and its `glEnd` has not.
    #[inline(always)]
    pub fn is_in_begin(&self) -> bool {
        self.primitive.is_open()
    }

    /// The mode of the list that is being compiled, if one is.
    #[inline(always)]
    pub fn list_mode(&self) -> Option<ListMode> {
        self.lists.open.map(|(_, mode)| mode)
    }

    /// The name stack, from the bottom up.
    pub fn names(&self) -> &[u32] {
        self.selection.names()
    }

    /// Tells a [mirror](Self::mirror) that the driver runs its own lists even while selecting, so
    /// that their [`driver_call`](Self::driver_call)s are not made twice.
    pub fn set_driver_runs_lists(&mut self, runs: bool) {
        self.lists.run_by_driver_too = runs;
    }

    /// Leaves drawing to the driver's own selection until [`Self::take_back`]. Names and state are
    /// still followed. Outside selection it does nothing.
    pub fn hand_over(&mut self) {
        if self.mode == RenderMode::Select {
            self.selection.hand_over();
        }
    }

    /// Merges in the driver's records since [`Self::hand_over`], each as its names and its least
    /// and greatest depth, in the order in which they were written.
    pub fn take_back<'a>(&mut self, records: impl IntoIterator<Item = (&'a [u32], [Depth; 2])>) {
        self.selection.take_back(records);
    }
}
