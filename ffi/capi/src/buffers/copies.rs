//! Copies of the draws that picks make from unchanged buffer objects.
//!
//! A copy is a mesh, with bounds and in time a tree, as in a display list. It is made when a second
//! pass repeats a draw, so a buffer that changes for every pick is never copied.

use std::collections::HashMap;

use glpick::glow;
use glpick::legacy::RenderMode;
use glpick::{Mesh, Mode};

use super::{Place, writes};
use crate::boundary::types::*;
use crate::calls::arrays::Attribute;

/// A draw is forgotten once this many passes have gone by without it.
const IDLE_PASSES: u64 = 16;
/// The most draws that one context knows, and the most vertices or indices in its copies.
const MOST_DRAWS: usize = 1 << 16;
const MOST_ELEMENTS: usize = 1 << 27;

/// The arguments of a draw.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Call {
    pub mode: Mode,
    /// The first vertex, or the base vertex.
    pub first: GLint,
    pub length: usize,
    /// The offset of the indices in their buffer, and their width.
    pub indices: Option<(usize, usize)>,
}

/// All that decides which primitives a draw has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    call: Call,
    /// The offset, size, type and stride of the positions.
    layout: (usize, usize, GLenum, usize),
    /// The name and version of the positions' buffer, and of the indices' if there are any.
    buffers: [Option<(GLuint, u64)>; 2],
    /// The vertex array object that has the indices, and their buffer's version when it was bound
    /// there. A deleted buffer lives on in such an object, while its name may go to another.
    attachment: (GLuint, u64),
}

struct Known {
    last_pass: u64,
    copy: Option<Mesh>,
}

/// What becomes of a draw.
pub(crate) enum Lookup {
    /// It has been made from its copy.
    Drawn,
    /// It is to be read from the arrays, and kept under this key if there is one.
    Read(Option<Key>),
}

#[derive(Default)]
pub(crate) struct Copies {
    /// Whether this pass may use copies, once a draw has asked.
    are_allowed: Option<bool>,
    known: HashMap<Key, Known>,
    elements: usize,
    pass: u64,
}

impl Copies {
    pub fn keep(&mut self, key: Key, copy: Mesh) {
        self.elements += key.call.length;
        self.known.insert(key, Known { last_pass: self.pass, copy: Some(copy) });
    }

    pub fn end_pass(&mut self) {
        (self.pass, self.are_allowed) = (self.pass + 1, None);
        self.forget_outdated();
    }

    /// Frees the copies of buffers that have changed, and those that are no longer drawn.
    fn forget_outdated(&mut self) {
        self.known.retain(|key, known| {
            let is_current = |&(name, version): &(GLuint, u64)| writes::count(name) == version;
            let stays = self.pass - known.last_pass <= IDLE_PASSES
                && key.buffers.iter().flatten().all(is_current);
            if !stays && known.copy.is_some() {
                self.elements -= key.call.length;
            }
            stays
        });
    }
}

impl GlpickContext {
    /// Makes a draw from its copy, if it has one.
    #[inline]
    pub(crate) fn draw_from_copy(&mut self, call: Call) -> Lookup {
        let positions = &self.client.bound.pointers[Attribute::Vertex as usize];
        let key = positions.buffer.is_some().then(|| self.key(call)).flatten();
        key.map_or(Lookup::Read(None), |key| self.look_up(key))
    }

    fn look_up(&mut self, key: Key) -> Lookup {
        let Copies { known, elements, pass, .. } = &mut self.copies;
        let Some(found) = known.get_mut(&key) else {
            if known.len() < MOST_DRAWS {
                known.insert(key, Known { last_pass: *pass, copy: None });
            }
            return Lookup::Read(None);
        };
        let is_new_pass = std::mem::replace(&mut found.last_pass, *pass) != *pass;
        if let Some(copy) = &found.copy {
            self.gl.draw_mesh(copy);
            return Lookup::Drawn;
        }
        let is_wanted = is_new_pass && *elements + key.call.length <= MOST_ELEMENTS;
        Lookup::Read(Some(key).filter(|key| is_wanted && !self.is_any_mapped(key)))
    }

    /// A draw has no key unless it is for selection, and reads only buffers whose writes are all seen.
    fn key(&mut self, call: Call) -> Option<Key> {
        let sees_all_writes = self.interposed.as_ref()?.options.sees_all_writes;
        let selects = self.gl.get_render_mode() == RenderMode::Select && !self.is_handed_over();
        let [positions, edge_flags] = [Attribute::Vertex, Attribute::EdgeFlag]
            .map(|it| &self.client.bound.pointers[it as usize]);
        let is_plain = positions.enabled && !edge_flags.enabled && self.gl.list_mode().is_none();
        if !(selects && is_plain && *self.copies.are_allowed.get_or_insert_with(sees_all_writes)) {
            return None;
        }
        let versioned = |name: GLuint| Some((name, writes::version(name)?)).filter(|_| name != 0);
        let buffer = positions.buffer.as_ref().filter(|it| it.after_deletion.get().is_none())?;
        let (elements, attachment) = match call.indices {
            Some(_) => {
                let name = self.bound_buffer(glow::ELEMENT_ARRAY_BUFFER);
                (Some(versioned(name)?), (self.client.object, self.client.bound.elements_bound_at))
            }
            None => (None, (0, 0)),
        };
        Some(Key {
            call,
            layout: (
                positions.address.addr(),
                positions.size,
                positions.scalar.to_gl(),
                positions.stride,
            ),
            buffers: [Some(versioned(buffer.name)?), elements],
            attachment,
        })
    }

    /// A buffer that is mapped persistently can be drawn from, and changes with no call.
    fn is_any_mapped(&self, key: &Key) -> bool {
        self.is_mapped(self.client.bound.pointers[Attribute::Vertex as usize].place())
            || key.call.indices.is_some()
                && self.is_mapped(Place::Bound(glow::ELEMENT_ARRAY_BUFFER))
    }
}
