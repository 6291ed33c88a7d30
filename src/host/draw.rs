//! A draw call of the host's, as plain data.

use std::ops::Range;
use std::sync::Arc;

use super::HostProgram;
use crate::{Error, Mode, Result};

/// One `glDrawArrays` or `glDrawElements`, instanced or not, described for glpick to issue.
///
/// The description is checked when it is given to [`Pass::draw_host`](crate::Pass::draw_host).
#[derive(Clone, Debug)]
#[must_use = "this only describes a draw: give it to Pass::draw_host"]
pub struct HostDraw<'a> {
    pub(crate) program: &'a HostProgram,
    pub(super) vertex_array: glow::VertexArray,
    pub(crate) mode: Mode,
    pub(super) elements: Option<Elements>,
    /// The first vertex of an unindexed draw, or what is added to every index.
    pub(super) base: i64,
    /// Of vertices, or of indices.
    pub(super) count: u32,
    pub(super) restart: bool,
    pub(crate) instances: u32,
    pub(crate) names: InstanceNames,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Elements {
    pub kind: IndexType,
    pub offset: usize,
}

/// The type of the indices in an element buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IndexType {
    /// `GL_UNSIGNED_BYTE`.
    U8,
    /// `GL_UNSIGNED_SHORT`.
    U16,
    /// `GL_UNSIGNED_INT`.
    U32,
}

/// How the instances of a draw map to names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstanceNames {
    /// All instances count towards the current record, as any other draw does.
    #[default]
    Shared,
    /// Each instance has a record of its own, with this number plus `gl_InstanceID` pushed on the
    /// name stack.
    From(u32),
    /// Each instance has a record of its own, with the table's entry at `gl_InstanceID` pushed on
    /// the name stack. The table is shared, not copied, since an asynchronous pick still needs it
    /// when its hits are read.
    Table(Arc<[u32]>),
}

impl<'a> HostDraw<'a> {
    /// A draw of this range of vertices, in order, as `glDrawArrays`.
    pub fn arrays(
        program: &'a HostProgram,
        vertex_array: glow::VertexArray,
        mode: Mode,
        vertices: Range<u32>,
    ) -> Self {
        Self {
            program,
            vertex_array,
            mode,
            elements: None,
            base: vertices.start.into(),
            count: vertices.len() as u32,
            restart: false,
            instances: 1,
            names: InstanceNames::Shared,
        }
    }

    /// A draw of `count` indices, starting `offset` bytes into the vertex array's element buffer.
    /// The arguments from `mode` on are those of `glDrawElements`, in the same order.
    pub fn elements(
        program: &'a HostProgram,
        vertex_array: glow::VertexArray,
        mode: Mode,
        count: u32,
        kind: IndexType,
        offset: usize,
    ) -> Self {
        let elements = Some(Elements { kind, offset });
        Self { elements, ..Self::arrays(program, vertex_array, mode, 0..count) }
    }

    /// The same draw with `count` instances. `names` says how the instances map to names.
    pub fn instanced(self, count: u32, names: InstanceNames) -> Self {
        Self { instances: count, names, ..self }
    }

    /// The same draw with `base` added to every vertex index. With indices this is
    /// `glDrawElementsBaseVertex`, which ES has only from 3.2 on.
    pub fn with_base_vertex(self, base: i32) -> Self {
        Self { base: self.base.saturating_add(base.into()), ..self }
    }

    /// The same draw with primitive restart: the greatest value of the index type starts a new
    /// strip, fan or loop.
    pub fn with_primitive_restart(self) -> Self {
        Self { restart: true, ..self }
    }

    /// How many primitives it draws, or at most if it restarts.
    pub(crate) fn primitive_count(&self) -> u64 {
        self.mode.primitives(self.count as usize) as u64 * u64::from(self.instances)
    }

    /// Refuses what is wrong with the description itself, whatever GL holds.
    pub(crate) fn check(&self) -> Result<()> {
        const LIMIT: usize = i32::MAX as usize;
        self.gl_mode()?;
        Error::check_limit("vertices in one draw", self.count as usize, LIMIT)?;
        Error::check_limit("instances in one draw", self.instances as usize, LIMIT)?;
        match self.elements {
            Some(Elements { kind, offset }) if offset % kind.size() != 0 => {
                return refuse(format!("the offset {offset} is not aligned for {kind:?} indices"));
            }
            Some(Elements { offset, .. }) => Error::check_limit("bytes of offset", offset, LIMIT)?,
            None if self.restart => return refuse("primitive restart needs indices"),
            None => {}
        }
        let unindexed_end = self.base.saturating_add(self.count.into());
        if i32::try_from(self.base).is_err()
            || self.elements.is_none() && (self.base < 0 || unindexed_end > i32::MAX.into())
        {
            return refuse(format!("its vertices, from {} on, are out of range", self.base));
        }
        self.names.check(self.instances)
    }

    pub(super) fn gl_mode(&self) -> Result<u32> {
        Ok(match self.mode {
            Mode::Points => glow::POINTS,
            Mode::Lines => glow::LINES,
            Mode::LineLoop => glow::LINE_LOOP,
            Mode::LineStrip => glow::LINE_STRIP,
            Mode::Triangles => glow::TRIANGLES,
            Mode::TriangleStrip => glow::TRIANGLE_STRIP,
            Mode::TriangleFan => glow::TRIANGLE_FAN,
            mode @ (Mode::Quads | Mode::QuadStrip | Mode::Polygon) => {
                return refuse(format!("core GL and ES have no mode {mode:?}"));
            }
        })
    }
}

impl IndexType {
    pub(super) fn size(self) -> usize {
        match self {
            Self::U8 => 1,
            Self::U16 => 2,
            Self::U32 => 4,
        }
    }

    pub(super) fn gl_type(self) -> u32 {
        match self {
            Self::U8 => glow::UNSIGNED_BYTE,
            Self::U16 => glow::UNSIGNED_SHORT,
            Self::U32 => glow::UNSIGNED_INT,
        }
    }

    pub(super) fn restart_index(self) -> u32 {
        u32::MAX >> (32 - 8 * self.size())
    }
}

impl InstanceNames {
    /// The name that an instance of a checked draw pushes, if it has a record of its own.
    pub(crate) fn of(&self, instance: u32) -> Option<u32> {
        match self {
            Self::Shared => None,
            Self::From(first) => Some(first + instance),
            Self::Table(table) => Some(table[instance as usize]),
        }
    }

    fn check(&self, instances: u32) -> Result<()> {
        match self {
            Self::From(first) if first.checked_add(instances.saturating_sub(1)).is_none() => {
                refuse(format!("{instances} names from {first} on do not fit in 32 bits"))
            }
            Self::Table(table) if table.len() < instances as usize => refuse(format!(
                "it has {instances} instances, and a table of {} names",
                table.len()
            )),
            _ => Ok(()),
        }
    }
}

pub(super) fn refuse<T>(reason: impl Into<String>) -> Result<T> {
    Err(Error::HostDraw(reason.into()))
}
