//! What glpick's own C API and preload library need of a [`Context`], and no one else.
//!
//! They are other crates, so all this is public. It is hidden from the documentation and lies
//! outside the promise of compatibility: any release may change it. The same goes for
//! [`Scalar::normalize`](super::Scalar::normalize), [`MapTarget::ALL`](super::MapTarget::ALL) and
//! [`MapTarget::values_needed`](super::MapTarget::values_needed).

mod handover;

pub(super) use handover::Handover;

use super::driver::Link;
use super::{Context, GlError, ListMode};
use crate::{Gl, Result};

#[doc(hidden)]
impl Context {
    /// A context that follows a compatibility context in silence. The caller gives the driver each
    /// call as well, except for drawing outside [`RenderMode::Render`](super::RenderMode::Render).
    pub fn mirror(gl: Option<&Gl>) -> Result<Self> {
        Self::linked(Link::Mirrors(gl.cloned()))
    }

    /// Raises an error, unless an earlier one is still unread.
    #[cold]
    pub fn set_error(&mut self, error: GlError) {
        self.error.get_or_insert(error);
    }

    /// Adds to what is [unhandled](Self::unhandled).
    #[cold]
    pub fn report(&mut self, what: &'static str) {
        self.lists.note_unhandled(what);
        if !self.unhandled.contains(&what) {
            log::warn!("not handled: {what}");
            self.unhandled.push(what);
        }
    }

    /// Something [reported](Self::report) that calling this list, or with no name any list, might
    /// run into. A list that calls others is taken to be able to reach them all.
    pub fn unhandled_in_list(&self, name: Option<u32>) -> Option<&'static str> {
        self.lists.table.unhandled(name)
    }

    /// Whether a begin has run and its end has not.
    #[inline(always)]
    pub fn is_in_begin(&self) -> bool {
        self.immediate.mode.is_some()
    }

    /// The mode of the list that is being compiled, if one is.
    #[inline(always)]
    pub fn list_mode(&self) -> Option<ListMode> {
        self.lists.open.map(|(_, mode)| mode)
    }

    /// The name stack, from the bottom up.
    pub fn names(&self) -> &[u32] {
        self.selection.slots.names()
    }
}
