//! What stands in for the window.

use glpick::glow::{self, HasContext};

use crate::parts::{HEIGHT, WIDTH};

/// Binds a new framebuffer of the window's size, with the viewport on it and the depth test on.
///
/// # Safety
/// The context must be current. It frees the framebuffer when it goes.
pub unsafe fn bind_frame(gl: &glow::Context) {
    // SAFETY: the caller keeps the context current.
    unsafe {
        gl.bind_framebuffer(glow::FRAMEBUFFER, gl.create_framebuffer().ok());
        for (attachment, format) in [
            (glow::COLOR_ATTACHMENT0, glow::RGBA8),
            (glow::DEPTH_ATTACHMENT, glow::DEPTH_COMPONENT24),
        ] {
            let image = gl.create_renderbuffer().ok();
            gl.bind_renderbuffer(glow::RENDERBUFFER, image);
            gl.renderbuffer_storage(glow::RENDERBUFFER, format, WIDTH, HEIGHT);
            gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, glow::RENDERBUFFER, image);
        }
        gl.viewport(0, 0, WIDTH, HEIGHT);
        gl.enable(glow::DEPTH_TEST);
    }
}
