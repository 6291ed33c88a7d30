//! The images of textures, in the forms that core and ES have dropped. The objects stay the driver's.

use glpick::glow::{self, HasContext, PixelUnpackData};
use glpick::legacy::GlError;

use crate::boundary::arguments::{Outcome, count, known};
use crate::boundary::types::*;
use crate::calls::names::Object;
use crate::driver::Profile;
use crate::images::mipmaps::Level;
use crate::images::pixels::{Unpacking, image};
use crate::images::texels::{Layout, Storage, is_modern_image, is_modern_part};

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

pub(super) fn is_proxy(target: GLenum) -> bool {
    target == glow::PROXY_TEXTURE_1D || target == glow::PROXY_TEXTURE_2D
}

/// The target of a call for 1D textures, which must be one of theirs.
pub(crate) fn one_d(target: GLenum) -> Outcome<GLenum> {
    known(is_1d(target).then_some(target))
}

/// Whether core and ES take an image for this target, with this border.
pub(crate) fn is_modern_place(target: GLenum, border: GLint) -> bool {
    !is_proxy(target) && border != 1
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
        let released = released?;
        self.textures.forget(&released);
        self.gl.forget_stand_ins(&released);
        Ok(())
    }

    /// `glActiveTexture`, after the driver has had it and refused any unit that it lacks.
    pub(crate) fn active_texture(&mut self, unit: GLenum) {
        if let Some(unit) = unit.checked_sub(glow::TEXTURE0).filter(|&unit| unit < 256) {
            self.gl.active_texture(unit as usize);
        }
    }

    /// `glTexImage1D` and `glTexImage2D`, after the driver has had any image that it takes.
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
        self.check_format(internal);
        let storage = Storage::of(internal);
        if !(0..=1).contains(&border) {
            return Err(GlError::InvalidValue);
        }
        if is_proxy(to.target) {
            self.try_image(to, internal, border);
            return Ok(());
        }
        let is_sent = is_modern_image(internal, to.format, to.kind)
            && is_modern_place(to.target, border)
            && !self.needs_stand_in(to.target);
        let size = inside(to, border);
        self.on_target(to.target, |this, target| {
            let placed = Upload { target, size, ..to };
            if is_sent {
                this.note_storage(target, storage);
            } else {
                let storage = storage.unwrap_or(Storage::RGBA);
                // SAFETY: OpenGL's contract.
                let texels = unsafe { this.texels(to, storage)? };
                this.define(
                    placed,
                    storage,
                    texels.map(|it| without_border(it, to, size, storage)),
                );
            }
            this.note_base(placed, internal);
            this.refresh_mipmaps(placed);
            Ok(())
        })
    }

    /// How the bound texture is kept, if glpick has seen its image.
    fn storage_at(&mut self, target: GLenum) -> Option<Storage> {
        let host = self.host.clone()?;
        self.ask_target(target, |this, target| this.textures.bound(&host, target, |it| it.storage))?
    }

    /// Whether the driver takes a part of an image as it is given. ES converts no pixels.
    pub(crate) fn driver_takes_part(
        &mut self,
        target: GLenum,
        format: GLenum,
        kind: GLenum,
    ) -> bool {
        let needs_converting = |storage: Storage| {
            ((format, kind) != (storage.format, glow::UNSIGNED_BYTE) || storage.swizzles_texels())
                && Layout::of(format, kind).is_some()
        };
        is_modern_part(format, kind)
            && !(self.profile == Profile::Es
                && self.storage_at(target).is_some_and(needs_converting))
    }

    /// Reports the sizes of texel that only desktop OpenGL has.
    pub(super) fn check_format(&mut self, internal: GLint) {
        if self.profile == Profile::Es && matches!(internal, 0x8052..=0x8054 | 0x805A | 0x805B) {
            self.report_undrawn("a texture of 10, 12 or 16 bits a channel, which OpenGL ES lacks");
        }
    }

    /// `glTexSubImage1D` and `glTexSubImage2D`, likewise.
    pub(crate) unsafe fn tex_sub_image(&mut self, to: Upload, [x, y]: [GLint; 2]) -> Outcome {
        let Some(host) = self.host.clone().filter(|_| self.emulates()) else { return Ok(()) };
        self.check_texture_source(to.kind);
        let is_sent = self.driver_takes_part(to.target, to.format, to.kind)
            && !self.needs_stand_in(to.target);
        if is_sent {
            self.refresh_mipmaps(to);
            return Ok(());
        }
        let storage = self.storage_at(to.target).unwrap_or(Storage::RGBA);
        // SAFETY: OpenGL's contract.
        let Some(texels) = (unsafe { self.texels(to, storage)? }) else { return Ok(()) };
        let Upload { level, size: [width, height], .. } = to;
        let (tight, row) = (Unpacking::tight(&host), self.driver.textures.glTexSubImage1D);
        self.on_target(to.target, |this, target| {
            this.driver_state_call(move |gl| {
                let (_swap, format, kind) = (tight.swap_in(), storage.format, glow::UNSIGNED_BYTE);
                let data = PixelUnpackData::Slice(Some(&texels));
                // SAFETY: the texels are as many as the call reads.
                unsafe {
                    match row.filter(|_| target == glow::TEXTURE_1D) {
                        Some(row) => {
                            row(target, level, x, width, format, kind, texels.as_ptr().cast())
                        }
                        None => gl.tex_sub_image_2d(
                            target, level, x, y, width, height, format, kind, data,
                        ),
                    }
                }
            });
            this.refresh_mipmaps(Upload { target, ..to });
        });
        Ok(())
    }

    /// `gluBuild1DMipmaps` and `gluBuild2DMipmaps`.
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
            if unsafe { self.define_levels(to, storage, internal) }.is_err() {
                return INVALID_VALUE;
            }
        }
        0
    }

    unsafe fn define_levels(&mut self, to: Upload, storage: Storage, internal: GLint) -> Outcome {
        // SAFETY: GLU's contract.
        let Some(texels) = (unsafe { self.texels(to, storage)? }) else { return Ok(()) };
        let given =
            Level { size: to.size.map(|side| side as usize), channels: storage.channels(), texels };
        let levels = given.pyramid(self.driver_integer(glow::MAX_TEXTURE_SIZE) as usize)?;
        self.on_target(to.target, |this, target| {
            for (level, Level { size, texels, .. }) in (0..).zip(levels) {
                let to = Upload { target, level, size: size.map(|side| side as GLsizei), ..to };
                this.define(to, storage, Some(texels));
                this.note_base(to, internal);
            }
        });
        Ok(())
    }

    /// An image for a proxy target, which only asks whether it would fit. No list holds such a call.
    fn try_image(&mut self, to: Upload, internal: GLint, border: GLint) {
        let (size, level) = (inside(to, border), to.level.clamp(0, 31));
        match &self.host {
            Some(host) if self.profile == Profile::Core => {
                let form =
                    Storage::of(internal).map_or((internal, to.format, to.kind), Storage::form);
                // SAFETY: there are no texels to read.
                unsafe { give_image(host, Upload { size, ..to }, form, None) };
            }
            _ => {
                let room = 1..=self.driver_integer(glow::MAX_TEXTURE_SIZE) >> level;
                let fits = size.iter().all(|side| room.contains(side));
                self.textures.proxy = fits.then(|| (size.map(|side| side << level), internal));
            }
        }
    }

    /// Gives the driver an image of `texels`, which are as `storage` keeps them.
    fn define(&mut self, to: Upload, storage: Storage, texels: Option<Vec<u8>>) {
        let Some(tight) = self.host.as_ref().map(Unpacking::tight) else { return };
        self.driver_state_call(move |gl| {
            let _swap = tight.swap_in();
            // SAFETY: the texels are as many as the call reads.
            unsafe { give_image(gl, to, storage.form(), texels.as_deref()) };
        });
        self.note_storage(to.target, Some(storage));
    }

    /// The image as `storage` keeps it, or nothing if there is none to read.
    unsafe fn texels(&mut self, to: Upload, storage: Storage) -> Outcome<Option<Vec<u8>>> {
        let [width, height] = to.size;
        known((height == 1 || !is_1d(to.target)).then_some(()))?;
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
    pub(super) fn note_storage(&mut self, target: GLenum, storage: Option<Storage>) {
        let swizzle = |storage: Option<Storage>| storage.unwrap_or(Storage::RGBA).swizzle;
        let (textures, target) = (self.textures.clone(), owner(target));
        // ES 3.0 does not tell the picture that a texture has no alpha, but for its swizzle.
        let marks_rgb = target == glow::TEXTURE_2D && self.version() < (3, 1);
        self.driver_state_call(move |gl| {
            let before = match textures
                .bound(gl, target, |it| std::mem::replace(&mut it.storage, storage))
            {
                Some(before) => before,
                None if [glow::TEXTURE_CUBE_MAP, glow::TEXTURE_RECTANGLE].contains(&target) => None,
                None => return,
            };
            // SAFETY: calls with no pointers.
            unsafe {
                if [before, storage].map(swizzle) != [Storage::RGBA.swizzle; 2] {
                    for (name, source) in (glow::TEXTURE_SWIZZLE_R..).zip(swizzle(storage)) {
                        gl.tex_parameter_i32(target, name, source as GLint);
                    }
                }
                let alpha =
                    |it| if it == Some(Storage::RGB) { glow::ONE } else { swizzle(it)[3] } as GLint;
                let ours = [alpha(before), swizzle(storage)[3] as GLint];
                if marks_rgb
                    && [before, storage].contains(&Some(Storage::RGB))
                    && ours.contains(&gl.get_tex_parameter_i32(target, glow::TEXTURE_SWIZZLE_A))
                {
                    gl.tex_parameter_i32(target, glow::TEXTURE_SWIZZLE_A, alpha(storage));
                }
            }
        });
    }

    pub(super) fn note_base(
        &mut self,
        Upload { target, level, size, .. }: Upload,
        internal: GLint,
    ) {
        let textures = self.textures.clone();
        if level == 0 {
            self.driver_state_call(move |gl| {
                textures.bound(gl, target, |notes| notes.base = Some((size, internal)));
            });
        }
    }

    pub(super) fn refresh_mipmaps(&mut self, Upload { target, level, .. }: Upload) {
        let textures = self.textures.clone();
        if level == 0 {
            self.driver_state_call(move |gl| {
                if textures.bound(gl, target, |notes| notes.generates_mipmaps) == Some(true) {
                    // SAFETY: a call with no pointers.
                    unsafe { gl.generate_mipmap(target) };
                }
            });
        }
    }
}

/// `glTexImage1D` or `glTexImage2D`, with an internal format, a format and a type.
///
/// # Safety
/// The texels must be as many as the call reads.
unsafe fn give_image(
    gl: &glow::Context,
    Upload { target, level, size: [width, height], .. }: Upload,
    (internal, format, kind): (GLint, GLenum, GLenum),
    texels: Option<&[u8]>,
) {
    let data = PixelUnpackData::Slice(texels);
    // SAFETY: the caller's promise.
    unsafe {
        if is_1d(target) {
            gl.tex_image_1d(target, level, internal, width, 0, format, kind, data);
        } else {
            gl.tex_image_2d(target, level, internal, width, height, 0, format, kind, data);
        }
    }
}

fn is_1d(target: GLenum) -> bool {
    target == glow::TEXTURE_1D || target == glow::PROXY_TEXTURE_1D
}

/// The size of an image without its border. Core and ES have none, and Mesa drops it too.
pub(super) fn inside(
    Upload { target, size: [width, height], .. }: Upload,
    border: GLint,
) -> [GLsizei; 2] {
    let margin = if border == 1 { 2 } else { 0 };
    [
        width.saturating_sub(margin),
        if is_1d(target) { height } else { height.saturating_sub(margin) },
    ]
}

/// The middle part of an image's texels, of the given size.
fn without_border(texels: Vec<u8>, to: Upload, size: [GLsizei; 2], storage: Storage) -> Vec<u8> {
    if size == to.size {
        return texels;
    }
    let [width, height] = size.map(|side| side.max(0) as usize);
    let rows = texels.chunks_exact((width + 2) * storage.channels());
    let rows = rows.skip((size[1] != to.size[1]).into()).take(height);
    rows.flat_map(|row| &row[storage.channels()..][..width * storage.channels()]).copied().collect()
}

/// The target that the texture of an image target is bound to.
fn owner(target: GLenum) -> GLenum {
    let faces = glow::TEXTURE_CUBE_MAP_POSITIVE_X..=glow::TEXTURE_CUBE_MAP_NEGATIVE_Z;
    if faces.contains(&target) { glow::TEXTURE_CUBE_MAP } else { target }
}
