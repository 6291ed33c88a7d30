//! The calls that make, run and delete display lists.

use crate::legacy::list::{Compiler, FlowCall};
use crate::legacy::{Context, GlError, ListMode};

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

    /// `glNewList`. An existing list of that name stays as it is until [`Self::end_list`].
    pub fn new_list(&mut self, name: u32, mode: ListMode) {
        self.at_once(|gl| match gl.lists.open {
            _ if name == 0 => Err(GlError::InvalidValue),
            Some(_) => Err(GlError::InvalidOperation),
            None => {
                gl.lists.open = Some((name, mode));
                gl.reports.take_recent();
                gl.compiler = Some(Box::new(Compiler::new(mode)));
                Ok(())
            }
        });
    }

    /// `glEndList`. If memory ran out for the list, it is [refused](crate::legacy#limits) now and
    /// whenever it is called.
    pub fn end_list(&mut self) {
        self.at_once(|gl| {
            let ((name, _), compiler) =
                gl.lists.open.take().zip(gl.compiler.take()).ok_or(GlError::InvalidOperation)?;
            let Some(list) = compiler.finish() else { return Err(gl.define_refused_list(name)) };
            gl.lists.table.define(name, list, gl.reports.take_recent());
            Ok(())
        });
    }

    /// `glCallList`. A name that has no list does nothing. The limit is
    /// [`MAX_LIST_CALLS`](crate::legacy::MAX_LIST_CALLS).
    ///
    /// As in Mesa, calling a list of whole primitives between begin and end is
    /// `GL_INVALID_OPERATION`, and adds nothing to the open primitive.
    #[inline]
    pub fn call_list(&mut self, name: u32) {
        let note = |list: &mut Compiler| {
            list.note_flow(FlowCall::List(name));
            false
        };
        self.block_command(note, move |gl| gl.run_list(name));
    }

    /// `glCallLists`. Each offset is added to the list base, wrapping round if it is negative.
    pub fn call_lists(&mut self, offsets: impl IntoIterator<Item = u32>) {
        let offsets: Vec<u32> = offsets.into_iter().collect();
        self.note_flow(|| FlowCall::Offsets(offsets.clone()));
        self.vertex_command(move |gl| {
            let base = gl.state.list_base;
            // This is how text is drawn, so the lists share one batch.
            let was_batching = std::mem::replace(&mut gl.picture.is_batching, true);
            let ran = offsets.iter().try_for_each(|&offset| gl.run_list(base.wrapping_add(offset)));
            if !was_batching {
                gl.set_batching(false);
            }
            ran
        });
    }

    /// `glListBase`.
    pub fn list_base(&mut self, base: u32) {
        self.note_flow(|| FlowCall::Base(base));
        self.command(move |gl| {
            gl.state.list_base = base;
            Ok(())
        });
    }

    /// Replaces this context's display lists with those of `other`, as when GL contexts share objects.
    /// The two may then go to different threads. A list that one redefines changes for the other
    /// from its next call on.
    pub fn share_lists(&mut self, other: &Self) {
        self.lists.table = other.lists.table.share();
    }
}
