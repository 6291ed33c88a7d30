//! Images that the driver is given as they are, and that no list of glpick's holds.

use glpick::glow;

use crate::boundary::types::*;
use crate::images::textures::{Upload, is_proxy};

impl GlpickContext {
    /// After the driver has had an image for a 3D texture, which is neither converted nor compiled.
    pub(crate) fn check_volume(&mut self, is_modern: bool) {
        if !is_modern {
            self.report_undrawn("a 3D texture's image with a border, or in an OpenGL 1.x format");
        }
        if self.gl.list_mode().is_some() {
            self.report_undrawn("a 3D texture's image in a display list");
        }
    }

    /// After the driver has had a compressed image, or with no `internal` format a part of one.
    pub(crate) fn note_compressed(
        &mut self,
        target: GLenum,
        level: GLint,
        size: [GLsizei; 2],
        internal: Option<GLenum>,
    ) {
        if !self.emulates() || is_proxy(target) {
            return;
        }
        if self.gl.list_mode().is_some() {
            return self.gl.report("a compressed image in a display list");
        }
        let to = Upload {
            target,
            level,
            size,
            format: glow::NONE,
            kind: glow::NONE,
            pixels: std::ptr::null(),
        };
        if let Some(internal) = internal {
            self.note_storage(target, None);
            self.note_base(to, internal as GLint);
        }
        self.refresh_mipmaps(to);
    }
}
