//! Copies from the framebuffer to a texture, in the forms that core and ES have dropped.

use glpick::glow::{self, HasContext};

use crate::boundary::types::*;
use crate::driver::Profile;
use crate::images::texels::Storage;
use crate::images::textures::{Upload, inside};

const ALPHA_BITS: GLenum = 0x0D55;

impl GlpickContext {
    /// `glCopyTexImage1D` and `glCopyTexImage2D`, which on core and ES the driver has not had.
    pub(crate) fn copy_tex_image(
        &mut self,
        target: GLenum,
        level: GLint,
        internal: GLenum,
        [x, y, width, height]: [GLint; 4],
        border: GLint,
    ) {
        if !self.emulates() {
            return;
        }
        let (format, kind, pixels) = (glow::RGBA, glow::UNSIGNED_BYTE, std::ptr::null());
        let to = Upload { target, level, size: [width, height], format, kind, pixels };
        let size @ [width, height] = inside(to, border);
        let [x, y] = [(x, 0), (y, 1)]
            .map(|(at, axis)| at.saturating_add((size[axis] != to.size[axis]).into()));
        self.check_texture_source(kind);
        self.check_format(internal as GLint);
        // ES copies only to the framebuffer's own sizes, and to alpha only from a framebuffer that has it.
        let is_es = self.profile == Profile::Es;
        let is_old = is_es || ![glow::RGB, glow::RGB8, glow::RGBA, glow::RGBA8].contains(&internal);
        let is_packed = is_es && [glow::RGBA4, glow::RGB5_A1, glow::RGB10_A2].contains(&internal);
        let storage = Storage::of(internal as GLint).or(is_packed.then_some(Storage::RGBA));
        let storage = storage.map(|storage| match is_es && self.driver_integer(ALPHA_BITS) == 0 {
            true => Storage { format: glow::RGB, ..storage },
            false => storage.without_unused_alpha(),
        });
        let modern = storage.filter(|_| is_old).map_or(internal, |storage| storage.format);
        let row = self.driver.textures.glCopyTexImage1D;
        self.on_target(target, |this, target| {
            // SAFETY: calls with no pointers.
            this.driver_state_call(move |gl| unsafe {
                match row.filter(|_| target == glow::TEXTURE_1D) {
                    Some(row) => row(target, level, modern, x, y, width, 0),
                    None => gl.copy_tex_image_2d(target, level, modern, x, y, width, height, 0),
                }
            });
            this.note_storage(target, storage);
            this.note_base(Upload { target, size, ..to }, internal as GLint);
            this.refresh_mipmaps(Upload { target, ..to });
        });
    }

    /// `glCopyTexSubImage1D` on ES.
    pub(crate) fn copy_row(
        &mut self,
        target: GLenum,
        level: GLint,
        offset: GLint,
        [x, y, width]: [GLint; 3],
    ) {
        self.on_target(target, |this, target| {
            // SAFETY: a call with no pointers.
            this.driver_state_call(move |gl| unsafe {
                gl.copy_tex_sub_image_2d(target, level, offset, 0, x, y, width, 1)
            });
        });
    }
}
