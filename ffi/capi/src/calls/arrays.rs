//! The client's vertex arrays, and the vertex array objects that hold them.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock, Weak};

use glpick::glow;
use glpick::legacy::{GlError, Scalar};

use crate::boundary::arguments::{Outcome, count, items, known};
use crate::boundary::types::*;
use crate::buffers::{Attached, Place};
use crate::calls::client_stack::{MAX_CLIENT_DEPTH, Pushed};

/// One of the arrays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attribute {
    Vertex,
    Normal,
    Color,
    Index,
    TexCoord,
    EdgeFlag,
    SecondaryColor,
    FogCoord,
    /// The coordinates of the later texture units, which share the first's names.
    TexCoord1,
    TexCoord2,
    TexCoord3,
}

const ARRAYS: usize = Attribute::TexCoord3 as usize + 1;

/// For each [`Attribute`], the `GLenum`s of its switch, size, type, stride, buffer and pointer.
const NAMES: [[GLenum; 6]; 8] = [
    [0x8074, 0x807A, 0x807B, 0x807C, 0x8896, 0x808E],
    [0x8075, 0, 0x807E, 0x807F, 0x8897, 0x808F],
    [0x8076, 0x8081, 0x8082, 0x8083, 0x8898, 0x8090],
    [0x8077, 0, 0x8085, 0x8086, 0x8899, 0x8091],
    [0x8078, 0x8088, 0x8089, 0x808A, 0x889A, 0x8092],
    [0x8079, 0, 0, 0x808C, 0x889B, 0x8093],
    [0x845E, 0x845A, 0x845B, 0x845C, 0x889C, 0x845D],
    [0x8457, 0, 0x8454, 0x8455, 0x889D, 0x8456],
];

/// What a `gl*Pointer` call and `glEnableClientState` said.
#[derive(Clone)]
pub(crate) struct Pointer {
    pub enabled: bool,
    /// 0 if the array cannot be read.
    pub size: usize,
    pub scalar: Scalar,
    pub stride: usize,
    pub buffer: Option<Arc<Attached>>,
    /// Whether the buffer was deleted while this array was bound, so that `address` means nothing.
    pub is_dangling: bool,
    pub address: *const c_void,
}

impl Default for Pointer {
    fn default() -> Self {
        Self {
            enabled: false,
            size: 4,
            scalar: Scalar::F32,
            stride: 0,
            buffer: None,
            is_dangling: false,
            address: std::ptr::null(),
        }
    }
}

impl Pointer {
    pub fn place(&self) -> Place<'_> {
        self.buffer.as_deref().map_or(Place::Client, Place::Buffer)
    }
}

/// What a vertex array object holds.
#[derive(Clone)]
pub(crate) struct VertexArray {
    pub pointers: [Pointer; ARRAYS],
    /// Whether generic array 0 is enabled. It then gives the positions, and we cannot read it.
    pub generic_positions: bool,
    /// How often the buffer of indices had been written when it was bound. That tells a deleted buffer,
    /// which lives on here, from a later one of the same name.
    pub elements_bound_at: u64,
}

impl Default for VertexArray {
    fn default() -> Self {
        let mut pointers: [Pointer; ARRAYS] = Default::default();
        pointers[Attribute::SecondaryColor as usize].size = 3;
        Self { pointers, generic_positions: false, elements_bound_at: 0 }
    }
}

#[derive(Default)]
pub(crate) struct Client {
    pub bound: VertexArray,
    /// `glClientActiveTexture`. Only the coordinates of the units that are drawn with are kept.
    pub unit: GLuint,
    /// The name of the bound vertex array object, and the other objects.
    pub object: GLuint,
    unbound: HashMap<GLuint, VertexArray>,
    pub stack: Vec<Pushed>,
    /// The buffers that arrays lie in, by the driver's name.
    attached: HashMap<GLuint, Weak<Attached>>,
    /// Whether the program has ever turned primitive restart on, and so whether to ask.
    pub may_restart: bool,
}

impl Client {
    /// Where the array of a row of [`NAMES`] is kept, given the active unit.
    fn slot(&self, row: usize) -> usize {
        let is_later = row == Attribute::TexCoord as usize && self.unit > 0;
        if is_later { Attribute::TexCoord1 as usize + self.unit as usize - 1 } else { row }
    }

    fn pointer_mut(&mut self, row: usize) -> Option<&mut Pointer> {
        let slot = self.slot(row);
        self.bound.pointers.get_mut(slot)
    }

    /// The array of a row of [`NAMES`]. A unit that is not kept answers as the first does.
    fn pointer(&self, row: usize) -> &Pointer {
        self.bound.pointers.get(self.slot(row)).unwrap_or(&self.bound.pointers[row])
    }

    pub fn is_array(name: GLenum) -> bool {
        NAMES.iter().any(|names| names[0] == name)
    }

    pub fn switch(&mut self, array: GLenum, on: bool) -> Outcome {
        if let Some(pointer) =
            self.pointer_mut(known(NAMES.iter().position(|names| names[0] == array))?)
        {
            pointer.enabled = on;
        }
        Ok(())
    }

    /// Enables or disables a generic array of `object`, or of the bound one.
    pub fn switch_generic(&mut self, object: Option<GLuint>, index: GLuint, on: bool) {
        match object.filter(|&object| object != self.object) {
            _ if index != 0 => {}
            Some(object) => self.unbound.entry(object).or_default().generic_positions = on,
            None => self.bound.generic_positions = on,
        }
    }

    /// For when the pointers have been changed in a way that we do not follow, and may dangle.
    pub fn forget_pointers(&mut self) {
        let objects = self.unbound.values_mut().chain([&mut self.bound]);
        objects.flat_map(|object| &mut object.pointers).for_each(|pointer| pointer.size = 0);
    }

    pub fn activate(&mut self, texture: GLenum) -> Outcome {
        self.unit = known(texture.checked_sub(glow::TEXTURE0).filter(|&unit| unit < 32))?;
        Ok(())
    }

    pub fn bind_object(&mut self, object: GLuint) {
        if object != self.object {
            let entered = self.unbound.remove(&object).unwrap_or_default();
            self.unbound.insert(self.object, std::mem::replace(&mut self.bound, entered));
            self.object = object;
        }
    }

    /// Whether a vertex array object has been bound, and not deleted since.
    pub fn has_object(&self, object: GLuint) -> bool {
        object == self.object || self.unbound.contains_key(&object)
    }

    /// The buffer of this name, for an array to lie in, or `None` for 0.
    fn attach(&mut self, name: GLuint) -> Option<Arc<Attached>> {
        (name != 0).then(|| {
            let known = self.attached.entry(name).or_default();
            known.upgrade().unwrap_or_else(|| {
                let fresh = Arc::new(Attached { name, after_deletion: OnceLock::new() });
                *known = Arc::downgrade(&fresh);
                fresh
            })
        })
    }

    /// Takes a buffer that is being deleted from the bound arrays. Returns it if others still use it.
    pub fn detach(&mut self, name: GLuint) -> Option<Arc<Attached>> {
        let known = self.attached.remove(&name)?;
        for pointer in &mut self.bound.pointers {
            let is_it = |buffer: &mut Arc<Attached>| Arc::as_ptr(buffer) == known.as_ptr();
            pointer.is_dangling |= pointer.buffer.take_if(is_it).is_some();
        }
        known.upgrade()
    }

    pub unsafe fn delete_objects(&mut self, n: GLsizei, objects: *const GLuint) -> Outcome {
        // SAFETY: OpenGL's contract.
        for &object in unsafe { items(objects, count(n)?)? }.iter().filter(|&&name| name != 0) {
            if object == self.object {
                self.bind_object(0);
            }
            self.unbound.remove(&object);
        }
        Ok(())
    }

    /// `glGet`, for the state that is here.
    pub fn get(&self, parameter: GLenum) -> Option<GLuint> {
        const STACK_DEPTH: GLenum = 0x0BB1;
        const STACK_LIMIT: GLenum = 0x0D3B;
        const ACTIVE_TEXTURE: GLenum = 0x84E1;
        match parameter {
            0 => None,
            STACK_DEPTH => Some(self.stack.len() as GLuint),
            STACK_LIMIT => Some(MAX_CLIENT_DEPTH as GLuint),
            ACTIVE_TEXTURE => Some(glow::TEXTURE0 + self.unit),
            _ => NAMES.iter().enumerate().find_map(|(row, names)| {
                let pointer = self.pointer(row);
                let Pointer { enabled, size, scalar, stride, .. } = *pointer;
                let buffer = pointer.buffer.as_ref().map_or(0, |buffer| buffer.name);
                let values =
                    [enabled.into(), size as GLuint, scalar.to_gl(), stride as GLuint, buffer];
                names
                    .iter()
                    .zip(values)
                    .find_map(|(&name, value)| (name == parameter).then_some(value))
            }),
        }
    }

    pub fn address(&self, parameter: GLenum) -> Option<*const c_void> {
        NAMES.iter().position(|names| names[5] == parameter).map(|row| self.pointer(row).address)
    }
}

impl GlpickContext {
    /// `glEnableClientState` and `glDisableClientState`.
    pub(crate) fn switch_array(&mut self, array: GLenum, on: bool) -> Outcome {
        let what = match array {
            0x8558 => "glEnableClientState(GL_PRIMITIVE_RESTART_NV)",
            0x8650 => "glEnableClientState(GL_VERTEX_ATTRIB_ARRAY0_NV)",
            _ => return self.client.switch(array, on),
        };
        if on {
            self.lose_track(what);
        }
        Ok(())
    }

    pub(crate) fn set_pointer(
        &mut self,
        attribute: Attribute,
        size: GLint,
        kind: GLenum,
        stride: GLsizei,
        address: *const c_void,
    ) -> Outcome {
        use Scalar::{F32, F64, I8, I16, I32, U8, U16, U32};
        let (sizes, scalars): (_, &[Scalar]) = match attribute {
            Attribute::Vertex => (2..=4, &[I16, I32, F32, F64]),
            Attribute::TexCoord
            | Attribute::TexCoord1
            | Attribute::TexCoord2
            | Attribute::TexCoord3 => (1..=4, &[I16, I32, F32, F64]),
            Attribute::Normal => (3..=3, &[I8, I16, I32, F32, F64]),
            Attribute::Color | Attribute::SecondaryColor => {
                (3..=4, &[I8, U8, I16, U16, I32, U32, F32, F64])
            }
            Attribute::Index | Attribute::EdgeFlag => (1..=1, &[U8, I16, I32, F32, F64]),
            Attribute::FogCoord => (1..=1, &[F32, F64]),
        };
        let packed =
            [glow::HALF_FLOAT, glow::INT_2_10_10_10_REV, glow::UNSIGNED_INT_2_10_10_10_REV];
        if packed.contains(&kind) || size == glow::BGRA as GLint {
            // A compatibility driver is handed the draws whose positions cannot be read.
            if !(self.mirrors() && attribute == Attribute::Vertex) {
                self.gl.report("a vertex array of half floats, packed integers or BGRA colours");
            }
            // The pointer before this one may not be good any more.
            self.client.pointer_mut(attribute as usize).into_iter().for_each(|it| it.size = 0);
            return Ok(());
        }
        let (size, stride) = (count(size)?, count(stride)?);
        if !sizes.contains(&size) {
            return Err(GlError::InvalidValue);
        }
        let scalar = known(Scalar::from_gl(kind).filter(|scalar| scalars.contains(scalar)))?;
        let buffer = self.client.attach(self.bound_buffer(glow::ARRAY_BUFFER));
        if let Some(pointer) = self.client.pointer_mut(attribute as usize) {
            *pointer = Pointer {
                enabled: pointer.enabled,
                size,
                scalar,
                stride,
                buffer,
                is_dangling: false,
                address,
            };
        }
        Ok(())
    }

    pub(crate) fn interleaved_arrays(
        &mut self,
        format: GLenum,
        stride: GLsizei,
        address: *const c_void,
    ) -> Outcome {
        const V2F: GLenum = 0x2A20;
        /// Components of texture coordinates, byte colour, float colour, normal and position.
        const FORMATS: [[GLint; 5]; 14] = [
            [0, 0, 0, 0, 2],
            [0, 0, 0, 0, 3],
            [0, 4, 0, 0, 2],
            [0, 4, 0, 0, 3],
            [0, 0, 3, 0, 3],
            [0, 0, 0, 3, 3],
            [0, 0, 4, 3, 3],
            [2, 0, 0, 0, 3],
            [4, 0, 0, 0, 4],
            [2, 4, 0, 0, 3],
            [2, 0, 3, 0, 3],
            [2, 0, 0, 3, 3],
            [2, 0, 4, 3, 3],
            [4, 0, 4, 3, 4],
        ];
        const PARTS: [(Attribute, Scalar); 5] = [
            (Attribute::TexCoord, Scalar::F32),
            (Attribute::Color, Scalar::U8),
            (Attribute::Color, Scalar::F32),
            (Attribute::Normal, Scalar::F32),
            (Attribute::Vertex, Scalar::F32),
        ];
        count(stride)?;
        let parts = PARTS.into_iter().zip(*known(FORMATS.get(format.wrapping_sub(V2F) as usize))?);
        let packed = parts.clone().map(|((_, scalar), size)| size * scalar.size() as GLint).sum();
        let stride = if stride == 0 { packed } else { stride };
        NAMES.iter().try_for_each(|names| self.client.switch(names[0], false))?;
        // With no buffer, an offset from a null pointer would pass for an address.
        let is_null = address.is_null() && self.bound_buffer(glow::ARRAY_BUFFER) == 0;
        let mut address = address;
        for ((attribute, scalar), size) in parts.filter(|&(_, size)| size > 0) {
            self.client.switch(NAMES[attribute as usize][0], true)?;
            self.set_pointer(attribute, size, scalar.to_gl(), stride, address)?;
            if !is_null {
                address = address.wrapping_byte_add(size as usize * scalar.size());
            }
        }
        Ok(())
    }
}
