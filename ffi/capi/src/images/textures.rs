//! What core and ES have dropped from textures. The objects themselves stay the driver's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use glpick::glow::{self, HasContext, PixelUnpackData};
use glpick::legacy::GlError;

use crate::boundary::arguments::{Outcome, count, write};
use crate::boundary::types::*;
use crate::calls::names::Object;
use crate::images::pixels::{Unpacking, image};
use crate::images::texels::{Layout, Storage, is_modern_image, is_modern_part};
use crate::queries::Number;

const CLAMP: GLenum = 0x2900;
const GENERATE_MIPMAP: GLenum = 0x8191;
const PRIORITY: GLenum = 0x8066;
pub(crate) const TEXTURE_RESIDENT: GLenum = 0x8067;
const WRAPS: [GLenum; 3] = [glow::TEXTURE_WRAP_S, glow::TEXTURE_WRAP_T, glow::TEXTURE_WRAP_R];

/// What the driver cannot tell us of a 2D texture.
#[derive(Clone, Copy, Default)]
struct Notes {
    storage: Option<Storage>,
    /// The size and internal format of level 0.
    base: Option<([GLsizei; 2], GLint)>,
    generates_mipmaps: bool,
    priority: Option<f64>,
    /// Whether s and t wrap by `GL_CLAMP`, for which the driver has `GL_CLAMP_TO_EDGE`.
    clamps: [bool; 2],
}

/// [`Notes`] by texture name. Display lists hold clones, and write to them as they run.
#[derive(Clone, Default)]
pub(crate) struct Textures(Arc<Mutex<HashMap<GLuint, Notes>>>);

impl Textures {
    /// Runs `work` on the notes of the bound 2D texture.
    fn bound<T>(&self, gl: &glow::Context, work: impl FnOnce(&mut Notes) -> T) -> T {
        // SAFETY: a query of one number.
        let name = unsafe { gl.get_parameter_i32(glow::TEXTURE_BINDING_2D) } as GLuint;
        work(self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(name).or_default())
    }
}

/// The arguments that place an image in a texture and say what form it has.
#[derive(Clone, Copy)]
pub(crate) struct Upload {
    pub target: GLenum,
    pub level: GLint,
    pub size: [GLsizei; 2],
    pub format: GLenum,
    pub kind: GLenum,
    pub pixels: *const c_void,
}

/// Whether core and ES still have a texture parameter, with this value.
pub(crate) fn is_modern_parameter(name: GLenum, value: impl Into<f64>) -> bool {
    let clamps = WRAPS.contains(&name) && value.into() == f64::from(CLAMP);
    !(clamps || name == GENERATE_MIPMAP || name == PRIORITY)
}

impl GlpickContext {
    /// # Safety
    /// `names` must be null, or hold `n` names.
    pub(crate) unsafe fn delete_textures(&mut self, n: GLsizei, names: *const GLuint) -> Outcome {
        self.before_driver_call();
        // SAFETY: the caller's promise.
        let released = unsafe { self.release_names(Object::Texture, n, names) };
        if let Some(delete) = self.driver.textures.glDeleteTextures {
            // SAFETY: the caller's promise. A driver refuses what was refused here.
            unsafe { delete(n, released.as_ref().map_or(names, Vec::as_ptr)) };
        }
        let mut notes = self.textures.0.lock().unwrap_or_else(PoisonError::into_inner);
        released?.iter().filter(|&&name| name != 0).for_each(|name| _ = notes.remove(name));
        Ok(())
    }

    /// `glGetTexParameter`, after the driver has answered what it can.
    ///
    /// # Safety
    /// `answer` must be null, or have room for the parameter's values.
    pub(crate) unsafe fn get_tex_parameter<T: Number>(
        &self,
        target: GLenum,
        name: GLenum,
        answer: *mut T,
    ) -> Outcome {
        let Some(host) = self.host.as_ref().filter(|_| self.emulates()) else { return Ok(()) };
        let notes = self.textures.bound(host, |notes| *notes);
        let notes = if target == glow::TEXTURE_2D { notes } else { Notes::default() };
        let value = match name {
            GENERATE_MIPMAP => notes.generates_mipmaps.into(),
            PRIORITY => notes.priority.unwrap_or(1.0),
            TEXTURE_RESIDENT => 1.0,
            glow::TEXTURE_WRAP_S | glow::TEXTURE_WRAP_T
                if notes.clamps[(name - WRAPS[0]) as usize] =>
            {
                CLAMP.into()
            }
            _ => return Ok(()),
        };
        // SAFETY: the caller's promise.
        unsafe { write(answer, [T::from_f64(value)]) }
    }

    /// `glGetTexLevelParameter`, which ES 3.0 lacks, and of which core has dropped some parameters.
    ///
    /// # Safety
    /// `answer` must be null, or have room for one value.
    pub(crate) unsafe fn get_tex_level_parameter<T: Number>(
        &self,
        target: GLenum,
        level: GLint,
        name: GLenum,
        answer: *mut T,
        driver: Option<unsafe extern "system" fn(GLenum, GLint, GLenum, *mut T)>,
    ) -> Outcome {
        const BORDER: GLenum = 0x1005;
        const LUMINANCE_AND_INTENSITY_SIZES: [GLenum; 2] = [0x8060, 0x8061];
        let (Some(host), Some(driver)) = (&self.host, driver) else { return Ok(()) };
        let is_dropped = name == BORDER || LUMINANCE_AND_INTENSITY_SIZES.contains(&name);
        if self.mirrors() || !is_dropped && self.version() >= (3, 1) {
            // SAFETY: the caller's promise.
            unsafe { driver(target, level, name, answer) };
            return Ok(());
        }
        let base =
            self.textures.bound(host, |notes| notes.base).filter(|_| target == glow::TEXTURE_2D);
        let value = base.map_or(0, |([width, height], internal)| match name {
            glow::TEXTURE_WIDTH => (width >> level.clamp(0, 31)).max(1),
            glow::TEXTURE_HEIGHT => (height >> level.clamp(0, 31)).max(1),
            glow::TEXTURE_INTERNAL_FORMAT => internal,
            glow::TEXTURE_RED_SIZE..=glow::TEXTURE_ALPHA_SIZE => 8,
            _ => 0,
        });
        // SAFETY: the caller's promise.
        unsafe { write(answer, [T::from_f64(value.into())]) }
    }

    /// The texture parameters that the driver has not been given.
    pub(crate) fn tex_parameter(&mut self, target: GLenum, name: GLenum, value: impl Into<f64>) {
        let (value, textures) = (value.into(), self.textures.clone());
        let is_dropped = !is_modern_parameter(name, value);
        if !self.emulates() || !(is_dropped || WRAPS.contains(&name)) {
            return;
        }
        self.driver_state_call(move |gl| {
            if is_dropped && WRAPS.contains(&name) {
                // SAFETY: a call with no pointers.
                unsafe { gl.tex_parameter_i32(target, name, glow::CLAMP_TO_EDGE as GLint) };
            }
            textures.bound(gl, |notes| match name {
                _ if target != glow::TEXTURE_2D => {}
                GENERATE_MIPMAP => notes.generates_mipmaps = value != 0.0,
                PRIORITY => notes.priority = Some(value.clamp(0.0, 1.0)),
                glow::TEXTURE_WRAP_S | glow::TEXTURE_WRAP_T => {
                    notes.clamps[(name - WRAPS[0]) as usize] = is_dropped
                }
                _ => {}
            });
        });
    }

    /// `glTexImage2D`, after the driver has had any image that it takes.
    pub(crate) unsafe fn tex_image(
        &mut self,
        to: Upload,
        internal: GLint,
        border: GLint,
    ) -> Outcome {
        if !self.emulates() {
            return Ok(());
        }
        self.check_texture_source(to.kind);
        let storage = Storage::of(internal);
        match storage.filter(|_| !is_modern_image(internal, to.format, to.kind)) {
            // SAFETY: OpenGL's contract.
            Some(storage) => unsafe { self.define(to, storage, border)? },
            None => self.note_storage(to.target, storage),
        }
        self.note_base(to, internal);
        self.refresh_mipmaps(to);
        Ok(())
    }

    /// `glTexSubImage2D`, likewise.
    pub(crate) unsafe fn tex_sub_image(&mut self, to: Upload, [x, y]: [GLint; 2]) -> Outcome {
        let Some(host) = self.host.clone().filter(|_| self.emulates()) else { return Ok(()) };
        self.check_texture_source(to.kind);
        if !is_modern_part(to.format, to.kind) {
            let noted = self.textures.bound(&host, |notes| notes.storage);
            let storage = noted.filter(|_| to.target == glow::TEXTURE_2D).unwrap_or(Storage::RGBA);
            let (Upload { target, level, size: [width, height], .. }, format) =
                (to, storage.format);
            // SAFETY: OpenGL's contract, and the texels are as many as the call reads.
            unsafe {
                let Some(texels) = self.texels(to, storage)? else { return Ok(()) };
                let tight = Unpacking::tight(&host);
                self.driver_state_call(move |gl| {
                    let _swap = tight.swap_in();
                    let (kind, data) = (glow::UNSIGNED_BYTE, PixelUnpackData::Slice(Some(&texels)));
                    gl.tex_sub_image_2d(target, level, x, y, width, height, format, kind, data);
                });
            }
        }
        self.refresh_mipmaps(to);
        Ok(())
    }

    /// `gluBuild2DMipmaps`. Any size will do on core and ES, so the image is not rescaled.
    pub(crate) unsafe fn build_mipmaps(&mut self, to: Upload, internal: GLint) -> GLint {
        const INVALID_ENUM: GLint = 100_900;
        const INVALID_VALUE: GLint = 100_901;
        let known = Storage::of(internal).filter(|_| Layout::of(to.format, to.kind).is_some());
        let Some(storage) = known else {
            self.report_undrawn("gluBuild2DMipmaps of packed pixels, or in a rare format");
            return INVALID_ENUM;
        };
        if to.size.iter().any(|&side| side < 1) || to.pixels.is_null() {
            return INVALID_VALUE;
        }
        self.check_texture_source(to.kind);
        if self.emulates() {
            // SAFETY: GLU's contract.
            if unsafe { self.define(to, storage, 0) }.is_err() {
                return INVALID_VALUE;
            }
            self.note_base(to, internal);
            // SAFETY: a call with no pointers.
            self.driver_state_call(move |gl| unsafe { gl.generate_mipmap(owner(to.target)) });
        }
        0
    }

    unsafe fn define(&mut self, to: Upload, storage: Storage, border: GLint) -> Outcome {
        let Some(tight) = self.host.as_ref().map(Unpacking::tight) else { return Ok(()) };
        let Upload { target, level, size: [width, height], .. } = to;
        let (internal, format) = (storage.internal_format(), storage.format);
        // SAFETY: OpenGL's contract, and the texels are as many as the call reads.
        unsafe {
            let texels = self.texels(to, storage)?;
            self.driver_state_call(move |gl| {
                let _swap = tight.swap_in();
                let (kind, data) = (glow::UNSIGNED_BYTE, PixelUnpackData::Slice(texels.as_deref()));
                gl.tex_image_2d(target, level, internal, width, height, border, format, kind, data);
            });
        }
        self.note_storage(target, Some(storage));
        Ok(())
    }

    /// The image as `storage` keeps it, or nothing if there is none to read.
    unsafe fn texels(&mut self, to: Upload, storage: Storage) -> Outcome<Option<Vec<u8>>> {
        let [width, height] = to.size;
        let length = count(width)? * count(height)? * storage.channels();
        let buffer = self.bound_buffer(glow::PIXEL_UNPACK_BUFFER);
        let given = buffer != 0 || !to.pixels.is_null();
        let Some(unpacking) = Unpacking::now(self).filter(|_| given) else { return Ok(None) };
        let Some(layout) = Layout::of(to.format, to.kind) else {
            self.gl.report("packed or indexed pixels for a texture of an OpenGL 1.x format");
            return Ok(None);
        };
        let image = image(width, height, to.format, to.kind);
        let mut texels = Vec::new();
        texels.try_reserve_exact(length).map_err(|_| GlError::OutOfMemory)?;
        // SAFETY: OpenGL's contract.
        let bytes = unsafe {
            self.bytes(
                self.place_for(glow::PIXEL_UNPACK_BUFFER),
                to.pixels,
                0..unpacking.length(image),
            )
        };
        let bytes = bytes.ok_or(GlError::InvalidOperation)?;
        unpacking.rows(image).for_each(|row| layout.convert(&bytes[row], storage, &mut texels));
        Ok(Some(texels))
    }

    /// A swizzle that the host has set is its own, so one is written only in place of ours.
    fn note_storage(&mut self, target: GLenum, storage: Option<Storage>) {
        let swizzle = |storage: Option<Storage>| storage.unwrap_or(Storage::RGBA).swizzle;
        let textures = self.textures.clone();
        self.driver_state_call(move |gl| {
            let before = match owner(target) {
                glow::TEXTURE_2D => {
                    textures.bound(gl, |notes| std::mem::replace(&mut notes.storage, storage))
                }
                glow::TEXTURE_CUBE_MAP | glow::TEXTURE_RECTANGLE => None,
                _ => return,
            };
            if [before, storage].map(swizzle) != [Storage::RGBA.swizzle; 2] {
                for (name, source) in (glow::TEXTURE_SWIZZLE_R..).zip(swizzle(storage)) {
                    // SAFETY: a call with no pointers.
                    unsafe { gl.tex_parameter_i32(owner(target), name, source as GLint) };
                }
            }
        });
    }

    fn note_base(&mut self, Upload { target, level, size, .. }: Upload, internal: GLint) {
        let textures = self.textures.clone();
        if (target, level) == (glow::TEXTURE_2D, 0) {
            self.driver_state_call(move |gl| {
                textures.bound(gl, |notes| notes.base = Some((size, internal)))
            });
        }
    }

    fn refresh_mipmaps(&mut self, Upload { target, level, .. }: Upload) {
        let textures = self.textures.clone();
        if (target, level) == (glow::TEXTURE_2D, 0) {
            self.driver_state_call(move |gl| {
                if textures.bound(gl, |notes| notes.generates_mipmaps) {
                    // SAFETY: a call with no pointers.
                    unsafe { gl.generate_mipmap(target) };
                }
            });
        }
    }
}

/// The target that the texture of an image target is bound to.
fn owner(target: GLenum) -> GLenum {
    let faces = glow::TEXTURE_CUBE_MAP_POSITIVE_X..=glow::TEXTURE_CUBE_MAP_NEGATIVE_Z;
    if faces.contains(&target) { glow::TEXTURE_CUBE_MAP } else { target }
}
