//! What core and ES have dropped from textures. The objects themselves stay the driver's.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};

use glpick::glow::{self, HasContext, PixelUnpackData};
use glpick::legacy::GlError;

use crate::boundary::arguments::{Outcome, count, items};
use crate::boundary::types::*;
use crate::calls::pixels::{Unpacking, image};
use crate::calls::texels::{Layout, Storage, is_modern_image, is_modern_part};
use crate::driver::Profile;

const CLAMP: GLenum = 0x2900;
const GENERATE_MIPMAP: GLenum = 0x8191;
const PRIORITY: GLenum = 0x8066;
const WRAPS: [GLenum; 3] = [glow::TEXTURE_WRAP_S, glow::TEXTURE_WRAP_T, glow::TEXTURE_WRAP_R];

/// The greatest name that a program may make up, since all those below it are generated too.
const MAX_INVENTED_NAME: GLuint = 1 << 16;

/// What the driver cannot tell us of a 2D texture.
#[derive(Clone, Copy, Default)]
struct Notes {
    storage: Option<Storage>,
    generates_mipmaps: bool,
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

    pub unsafe fn forget(&self, n: GLsizei, names: *const GLuint) {
        let mut notes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: OpenGL's contract. The driver has raised any error.
        for name in unsafe { items(names, count(n).unwrap_or(0)) }.unwrap_or_default() {
            notes.remove(name);
        }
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
    /// `glBindTexture`. Old programs make names up, which core refuses.
    pub(crate) fn bind_texture(&mut self, target: GLenum, name: GLuint) {
        let texture = NonZeroU32::new(name).map(glow::NativeTexture);
        let strict = self.profile == Profile::Core;
        // SAFETY: calls with no pointers.
        self.driver_state_call(move |gl| unsafe {
            if strict && name <= MAX_INVENTED_NAME && texture.is_some_and(|it| !gl.is_texture(it)) {
                generate_up_to(gl, name);
            }
            gl.bind_texture(target, texture);
        });
    }

    /// The texture parameters that the driver has not been given.
    pub(crate) fn tex_parameter(&mut self, target: GLenum, name: GLenum, value: impl Into<f64>) {
        let (value, textures) = (value.into(), self.textures.clone());
        if !self.emulates() || is_modern_parameter(name, value) {
            return;
        }
        self.driver_state_call(move |gl| match name {
            GENERATE_MIPMAP if target == glow::TEXTURE_2D => {
                textures.bound(gl, |notes| notes.generates_mipmaps = value != 0.0)
            }
            GENERATE_MIPMAP | PRIORITY => {}
            // SAFETY: a call with no pointers.
            _ => unsafe { gl.tex_parameter_i32(target, name, glow::CLAMP_TO_EDGE as GLint) },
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
        let storage = Storage::of(internal);
        match storage.filter(|_| !is_modern_image(internal, to.format, to.kind)) {
            // SAFETY: OpenGL's contract.
            Some(storage) => unsafe { self.define(to, storage, border)? },
            None => self.note_storage(to.target, storage),
        }
        self.refresh_mipmaps(to);
        Ok(())
    }

    /// `glTexSubImage2D`, likewise.
    pub(crate) unsafe fn tex_sub_image(&mut self, to: Upload, [x, y]: [GLint; 2]) -> Outcome {
        let Some(host) = self.host.clone().filter(|_| self.emulates()) else { return Ok(()) };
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
        if self.emulates() {
            // SAFETY: GLU's contract.
            if unsafe { self.define(to, storage, 0) }.is_err() {
                return INVALID_VALUE;
            }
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
        let bytes = unsafe { self.bytes(buffer, to.pixels, 0..unpacking.length(image)) };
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

/// Makes `name` the driver's own, so that code which does not go through us agrees on it. Drivers
/// count upwards and some never go back, so the lesser names are kept for the program to bind too.
unsafe fn generate_up_to(gl: &glow::Context, name: GLuint) {
    // SAFETY: calls with no pointers.
    unsafe {
        let mut fresh = std::iter::from_fn(|| gl.create_texture().ok());
        if let Some(beyond) = fresh.find(|it| it.0.get() >= name).filter(|it| it.0.get() > name) {
            gl.delete_texture(beyond);
        }
    }
}
