//! Draws from the client's arrays: pointers and buffer offsets become slices for the one call.

use std::borrow::Cow;
use std::ops::Range;

use glpick::glow::{self, HasContext};
use glpick::legacy::{Array, Arrays, Context, GlError, ListMode, RenderMode};
use glpick::{Indices, Mode};

use crate::boundary::arguments::{Outcome, count, items, known};
use crate::boundary::types::*;
use crate::buffers::copies::{Call, Key, Lookup};
use crate::calls::arrays::{Attribute, Pointer};

/// Those that the legacy layer has a use for. The first two are all that selection needs.
pub(crate) const USED: [Attribute; 5] = [
    Attribute::Vertex,
    Attribute::EdgeFlag,
    Attribute::Color,
    Attribute::Normal,
    Attribute::TexCoord,
];

/// Those that only the picture reads, in the order of [`Arrays::extras`].
const EXTRAS: [Attribute; 5] = [
    Attribute::TexCoord1,
    Attribute::TexCoord2,
    Attribute::TexCoord3,
    Attribute::SecondaryColor,
    Attribute::FogCoord,
];

pub(crate) const GENERIC_POSITIONS: &str = "positions in generic attribute 0";
pub(crate) const NO_POSITIONS: &str =
    "a draw with no GL_VERTEX_ARRAY, as from glVertexAttribPointer";

/// Reading one vertex from a buffer object by itself costs about as much as this many in a row.
const COST_OF_A_READ: usize = 64;

/// Selection reads this many vertices of a buffer object at a time, so that they stay in the cache.
/// It is a multiple of the corners of every face.
const VERTICES_PER_READ: usize = 3 << 15;

/// For each of five arrays, its elements and the stride between them.
type Found<'a> = [Option<(Cow<'a, [u8]>, usize)>; 5];

/// The vertices that a draw needs from the arrays.
enum Vertices<'a> {
    Run(Range<usize>),
    /// Those at `indices` from `first`, in that order.
    Scattered {
        first: usize,
        indices: &'a [u32],
    },
}

impl GlpickContext {
    /// Whether any of these arrays is enabled and lies in a buffer object.
    pub(crate) fn reads_buffers(&self, attributes: &[Attribute]) -> bool {
        let mut pointers =
            attributes.iter().map(|&attribute| &self.client.bound.pointers[attribute as usize]);
        pointers.any(|pointer| pointer.enabled && pointer.buffer.is_some())
    }

    /// The arrays that a draw made now has to read.
    fn wanted(&self) -> &'static [Attribute] {
        match self.gl.get_render_mode() {
            _ if self.gl.list_mode().is_some() => &USED,
            RenderMode::Select if self.is_handed_over() => &[],
            RenderMode::Select => &USED[..2],
            RenderMode::Render if self.mirrors() || self.host.is_none() => &[],
            _ => &USED,
        }
    }

    /// Lends `draw` the enabled arrays among `attributes`, cut down to these vertices.
    unsafe fn lend(
        &mut self,
        attributes: &[Attribute],
        vertices: &Vertices<'_>,
        draw: impl FnOnce(&mut Context, Arrays<'_>),
    ) -> Outcome {
        // SAFETY: OpenGL's contract, that an enabled array holds each vertex that is drawn.
        let found = unsafe { self.find(attributes, vertices)? };
        let mut arrays = Arrays::default();
        [arrays.positions, arrays.edge_flags, arrays.colors, arrays.normals, arrays.tex_coords] =
            self.arrays(USED, &found);
        let is_enabled = |&it: &Attribute| self.client.bound.pointers[it as usize].enabled;
        let may_paint = self.rendering() || self.gl.list_mode().is_some();
        if !(may_paint && self.emulates() && EXTRAS.iter().any(is_enabled)) {
            draw(&mut self.gl, arrays);
            return Ok(());
        }
        // SAFETY: as above.
        let found_extras = unsafe { self.find(&EXTRAS, vertices)? };
        let extras = self.arrays(EXTRAS, &found_extras);
        arrays.extras = Some(&extras);
        draw(&mut self.gl, arrays);
        Ok(())
    }

    /// The [elements](Self::elements) of each enabled array among `attributes`.
    #[inline]
    unsafe fn find<'a>(
        &self,
        attributes: &[Attribute],
        vertices: &Vertices<'_>,
    ) -> Outcome<Found<'a>> {
        let mut found = Found::default();
        let is_empty = matches!(vertices, Vertices::Run(run) if run.is_empty());
        for (found, &attribute) in found.iter_mut().zip(attributes) {
            let pointer = &self.client.bound.pointers[attribute as usize];
            if pointer.enabled && pointer.size > 0 && !is_empty {
                // SAFETY: the caller's promise.
                *found = Some(unsafe { self.elements(pointer, vertices)? });
            }
        }
        Ok(found)
    }

    #[inline]
    fn arrays<'a>(
        &self,
        attributes: [Attribute; 5],
        found: &'a Found<'_>,
    ) -> [Option<Array<'a>>; 5] {
        let mut arrays = [None; 5];
        for ((array, found), attribute) in arrays.iter_mut().zip(found).zip(attributes) {
            if let Some((bytes, stride)) = found {
                let pointer = &self.client.bound.pointers[attribute as usize];
                *array = Some(Array::strided(bytes, pointer.scalar, pointer.size, *stride));
            }
        }
        arrays
    }

    /// The elements of an array for some vertices, and the stride between them.
    unsafe fn elements<'a>(
        &self,
        pointer: &Pointer,
        vertices: &Vertices<'_>,
    ) -> Outcome<(Cow<'a, [u8]>, usize)> {
        let element = pointer.size * pointer.scalar.size();
        let stride = if pointer.stride == 0 { element } else { pointer.stride };
        let range = |run: Range<usize>| run.start * stride..(run.end - 1) * stride + element;
        let read = |run| {
            // SAFETY: the caller's promise.
            unsafe { self.bytes(pointer.place(), pointer.address, range(run)) }
                .ok_or(GlError::InvalidOperation)
        };
        match vertices {
            _ if pointer.is_dangling => Err(GlError::InvalidOperation),
            Vertices::Run(run) if pointer.buffer.is_none() => Ok((read(run.clone())?, stride)),
            Vertices::Run(run) => {
                let (offset, range) = (pointer.address.addr(), range(run.clone()));
                let range = offset.saturating_add(range.start)..offset.saturating_add(range.end);
                Ok((self.read_ranges(pointer.place(), std::iter::once(range))?.into(), stride))
            }
            &Vertices::Scattered { first, indices } => {
                let numbers = indices.iter().map(move |&index| first + index as usize);
                if pointer.buffer.is_none() {
                    let mut bytes = Vec::new();
                    numbers
                        .into_iter()
                        .try_for_each(|at| read(at..at + 1).map(|it| bytes.extend(&*it)))?;
                    return Ok((bytes.into(), element));
                }
                let starts = numbers.map(|at| pointer.address.addr().saturating_add(at * stride));
                let ranges = starts.map(|start| start..start.saturating_add(element));
                Ok((self.read_ranges(pointer.place(), ranges)?.into(), element))
            }
        }
    }

    /// Modes with adjacency or patches are for shaders, and so are positions in generic arrays.
    fn primitive(&mut self, mode: GLenum) -> Outcome<Option<Mode>> {
        if (glow::LINES_ADJACENCY..=glow::PATCHES).contains(&mode) {
            self.report_draw("a draw of patches, or with adjacency");
            return Ok(None);
        }
        let mode = known(Mode::from_gl(mode))?;
        if self.has_generic_positions() {
            return Ok(None);
        }
        let positions = &self.client.bound.pointers[Attribute::Vertex as usize];
        if !positions.enabled && !self.shaders.are_bound() {
            self.report_draw(NO_POSITIONS);
        }
        Ok(Some(mode))
    }

    /// Generic array 0 takes the place of `GL_VERTEX_ARRAY`, whose pointer need not be good then.
    fn has_generic_positions(&mut self) -> bool {
        if self.client.bound.generic_positions {
            self.report_draw(GENERIC_POSITIONS);
        }
        self.client.bound.generic_positions
    }

    pub(crate) unsafe fn array_element(&mut self, index: GLint) -> Outcome {
        let index = count(index)?;
        let list_mode = self.gl.list_mode();
        let is_drivers = self.mirrors() && (self.rendering() || self.is_handed_over());
        if is_drivers && list_mode.is_none() || self.has_generic_positions() {
            return Ok(());
        }
        if self.mirrors()
            && list_mode == Some(ListMode::CompileAndExecute)
            && self.gl.is_in_begin()
            && self.reads_buffers(&USED)
        {
            self.miss_buffered_element();
            return Ok(());
        }
        // SAFETY: OpenGL's contract.
        unsafe {
            self.lend(&USED, &Vertices::Run(index..index + 1), |gl, arrays| {
                gl.array_element(&arrays, 0)
            })
        }
    }

    pub(crate) unsafe fn draw_arrays(
        &mut self,
        mode: GLenum,
        first: GLint,
        length: GLsizei,
    ) -> Outcome {
        let Some(mode) = self.primitive(mode)? else { return Ok(()) };
        let (start, length) = (count(first)?, count(length)?);
        let Lookup::Read(key) = self.draw_from_copy(Call { mode, first, length, indices: None })
        else {
            return Ok(());
        };
        let may_split = key.is_none()
            && matches!(mode, Mode::Points | Mode::Lines | Mode::Triangles | Mode::Quads)
            && self.gl.get_render_mode() == RenderMode::Select
            && self.gl.list_mode().is_none()
            && self.reads_buffers(&USED[..1]);
        let step = if may_split { VERTICES_PER_READ } else { usize::MAX };
        // The last part goes first, so that a draw which leaves its buffer fails whole.
        (0..length.max(1)).step_by(step).rev().try_for_each(|from| {
            let part = start + from..start + length.min(from.saturating_add(step));
            // SAFETY: OpenGL's contract.
            unsafe { self.draw(mode, &Vertices::Run(part), None, key) }
        })
    }

    /// Draws from the arrays, and keeps a copy under `key` if there is one. Indices come with their span.
    #[inline]
    unsafe fn draw(
        &mut self,
        mode: Mode,
        vertices: &Vertices<'_>,
        indices: Option<(Indices<'_>, Range<usize>)>,
        key: Option<Key>,
    ) -> Outcome {
        let mut copy = None;
        let draw = |gl: &mut Context, arrays: Arrays<'_>| {
            copy = key.and_then(|_| arrays.positions?.to_mesh(mode, indices.clone()));
            match (&copy, indices) {
                (Some(copy), _) => gl.draw_mesh(copy),
                (None, Some((indices, span))) => gl.draw_spanned(mode, &arrays, indices, span),
                (None, None) => gl.draw_arrays(mode, arrays),
            }
        };
        // SAFETY: the caller's promise.
        unsafe { self.lend(self.wanted(), vertices, draw)? };
        if let Some((key, copy)) = key.zip(copy) {
            self.copies.keep(key, copy);
        }
        Ok(())
    }

    pub(crate) unsafe fn draw_elements(
        &mut self,
        mode: GLenum,
        length: GLsizei,
        kind: GLenum,
        indices: *const c_void,
        base: GLint,
    ) -> Outcome {
        let Some(mode) = self.primitive(mode)? else { return Ok(()) };
        let width = match kind {
            glow::UNSIGNED_BYTE => 1,
            glow::UNSIGNED_SHORT => 2,
            glow::UNSIGNED_INT => 4,
            _ => return Err(GlError::InvalidEnum),
        };
        let (length, attributes) = (count(length)?, self.wanted());
        if length == 0 || attributes.is_empty() {
            self.gl.draw_arrays(mode, Arrays::default());
            return Ok(());
        }
        let restart = self.restart_index(width);
        let call = Call { mode, first: base, length, indices: Some((indices.addr(), width)) };
        let lookup = if restart.is_none() { self.draw_from_copy(call) } else { Lookup::Read(None) };
        let Lookup::Read(key) = lookup else { return Ok(()) };
        let place = self.place_for(glow::ELEMENT_ARRAY_BUFFER);
        // SAFETY: OpenGL's contract.
        let bytes = unsafe { self.bytes(place, indices, 0..length * width) };
        let bytes = bytes.ok_or(GlError::InvalidOperation)?;
        let in_buffers = self.reads_buffers(attributes);
        if let Some(indices) = borrow(&bytes, width).filter(|_| base == 0 && restart.is_none())
            && let span = indices.span()
            && (!in_buffers || span.end <= length.min(2 * span.len()))
        {
            // SAFETY: OpenGL's contract.
            return unsafe {
                self.draw(mode, &Vertices::Run(0..span.end), Some((indices, span)), key)
            };
        }
        // Counted from the least index, so that only the part of a buffer that is drawn is read.
        for run in widen(&bytes, width).split_mut(|&index| Some(index) == restart) {
            let span = Indices::U32(run).span();
            run.iter_mut().for_each(|index| *index -= span.start as u32);
            let first =
                span.start.checked_add_signed(base as isize).or(run.is_empty().then_some(0));
            let first = first.ok_or(GlError::InvalidOperation)?;
            // SAFETY: OpenGL's contract.
            unsafe {
                if in_buffers && span.len() / COST_OF_A_READ > run.len() {
                    self.draw(mode, &Vertices::Scattered { first, indices: run }, None, key)?;
                } else {
                    let indices = Some((Indices::U32(run), 0..span.len()));
                    self.draw(mode, &Vertices::Run(first..first + span.len()), indices, key)?;
                }
            }
        }
        Ok(())
    }

    fn restart_index(&self, width: usize) -> Option<u32> {
        let host = self.host.as_ref().filter(|_| self.client.may_restart)?;
        let version = host.version();
        let has_fixed =
            version.is_embedded || host.supported_extensions().contains("GL_ARB_ES3_compatibility");
        // SAFETY: queries of one number, that this context has.
        unsafe {
            if has_fixed && host.is_enabled(glow::PRIMITIVE_RESTART_FIXED_INDEX) {
                return Some(u32::MAX >> (32 - 8 * width));
            }
            (!version.is_embedded && host.is_enabled(glow::PRIMITIVE_RESTART))
                .then(|| host.get_parameter_i32(glow::PRIMITIVE_RESTART_INDEX) as u32)
        }
    }

    pub(crate) unsafe fn multi_draw_arrays(
        &mut self,
        mode: GLenum,
        firsts: *const GLint,
        lengths: *const GLsizei,
        draws: GLsizei,
    ) -> Outcome {
        // SAFETY: OpenGL's contract.
        unsafe {
            let (firsts, lengths) =
                (items(firsts, count(draws)?)?, checked_lengths(lengths, draws)?);
            firsts
                .iter()
                .zip(lengths)
                .try_for_each(|(&first, &length)| self.draw_arrays(mode, first, length))
        }
    }

    /// Null `bases` are zeros.
    pub(crate) unsafe fn multi_draw_elements(
        &mut self,
        mode: GLenum,
        lengths: *const GLsizei,
        kind: GLenum,
        indices: *const *const c_void,
        draws: GLsizei,
        bases: *const GLint,
    ) -> Outcome {
        // SAFETY: OpenGL's contract.
        unsafe {
            let (indices, lengths) =
                (items(indices, count(draws)?)?, checked_lengths(lengths, draws)?);
            let bases = items(bases, lengths.len()).unwrap_or_default();
            (0..lengths.len()).try_for_each(|draw| {
                self.draw_elements(
                    mode,
                    lengths[draw],
                    kind,
                    indices[draw],
                    bases.get(draw).copied().unwrap_or(0),
                )
            })
        }
    }
}

/// How many indices or vertices to draw. With no shader, all instances lie on top of each other.
pub(crate) fn instanced(length: GLsizei, instances: GLsizei) -> Outcome<GLsizei> {
    Ok(if count(instances)? == 0 { length.min(0) } else { length })
}

/// The length of a ranged draw. Programs often get the range wrong, so it is put to no other use.
pub(crate) fn ranged(length: GLsizei, start: GLuint, end: GLuint) -> Outcome<GLsizei> {
    if end < start { Err(GlError::InvalidValue) } else { Ok(length) }
}

/// One negative length refuses all the draws.
unsafe fn checked_lengths<'a>(lengths: *const GLsizei, draws: GLsizei) -> Outcome<&'a [GLsizei]> {
    // SAFETY: OpenGL's contract.
    let lengths = unsafe { items(lengths, count(draws)?)? };
    if lengths.iter().any(|&length| length < 0) { Err(GlError::InvalidValue) } else { Ok(lengths) }
}

/// The indices where they lie, if they are aligned.
fn borrow(bytes: &[u8], width: usize) -> Option<Indices<'_>> {
    match width {
        1 => Some(Indices::U8(bytes)),
        2 => bytemuck::try_cast_slice(bytes).ok().map(Indices::U16),
        _ => bytemuck::try_cast_slice(bytes).ok().map(Indices::U32),
    }
}

fn widen(bytes: &[u8], width: usize) -> Vec<u32> {
    match width {
        1 => bytes.iter().map(|&index| index.into()).collect(),
        2 => bytes.as_chunks().0.iter().map(|&index| u16::from_ne_bytes(index).into()).collect(),
        _ => bytes.as_chunks().0.iter().map(|&index| u32::from_ne_bytes(index)).collect(),
    }
}
