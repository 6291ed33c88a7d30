//! A host in the middle of a frame: hostile state, and pixels and buffers that a pick could spoil.

use std::ffi::c_void;

use glpick::Headless;
use glpick::glow::{self, HasContext};

use super::host_state::{HostState, make_hostile};
use super::program::link;

/// Every pair of arguments that `glClipControl` takes.
pub const CLIP_CONTROLS: [(u32, u32); 4] = [
    (glow::LOWER_LEFT, glow::NEGATIVE_ONE_TO_ONE),
    (glow::LOWER_LEFT, glow::ZERO_TO_ONE),
    (glow::UPPER_LEFT, glow::NEGATIVE_ONE_TO_ONE),
    (glow::UPPER_LEFT, glow::ZERO_TO_ONE),
];

const SIDE: i32 = 16;
const FILL: [u8; 4096] = [0xA5; 4096];
const FILLED: [u32; 3] =
    [glow::PIXEL_PACK_BUFFER, glow::PIXEL_UNPACK_BUFFER, glow::TRANSFORM_FEEDBACK_BUFFER];

/// Covers half of the frame, with a slanting edge whose samples differ.
const VERTEX: &str = "out vec4 corner; void main() {
    corner = vec4(gl_VertexID == 1 ? 1.0 : -1.0, gl_VertexID == 2 ? 0.7 : -1.0, 0.0, 1.0);
    gl_Position = corner; }";
const FRAGMENT: &str = "in vec4 corner; out vec4 colour; void main() { colour = abs(corner); }";

/// A half-drawn multisampled sRGB frame, with transform feedback running.
pub struct HostFrame<'a> {
    gl: &'a glow::Context,
    frame: glow::Framebuffer,
    pixels: Vec<u8>,
    state: HostState,
}

impl<'a> HostFrame<'a> {
    /// Draws the frame, then makes the state hostile under these arguments of `glClipControl`.
    pub fn start(context: &'a Headless, (origin, depth_mode): (u32, u32)) -> Self {
        let gl: &glow::Context = context.gl().glow();
        let program = link(gl, VERTEX, FRAGMENT, &["corner"]);
        let name = if gl.version().is_embedded { c"glClipControlEXT" } else { c"glClipControl" };
        // SAFETY: the context is current, and each function has the signature that it is given.
        unsafe {
            let frame = framebuffer(gl, 4);
            gl.viewport(0, 0, SIDE, SIDE);
            gl.clear_color(0.1, 0.2, 0.3, 0.4);
            gl.clear(glow::COLOR_BUFFER_BIT);
            gl.use_program(Some(program));
            gl.bind_vertex_array(gl.create_vertex_array().ok());
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
            let pixels = resolve(gl, frame);
            assert_ne!(pixels[..4], pixels[pixels.len() - 4..], "the frame is blank");

            make_hostile(gl);
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(frame));
            gl.bind_buffer_base(glow::TRANSFORM_FEEDBACK_BUFFER, 0, gl.create_buffer().ok());
            for target in FILLED {
                gl.buffer_data_u8_slice(target, &FILL, glow::DYNAMIC_READ);
            }
            type ClipControl = unsafe extern "system" fn(u32, u32);
            let address = context.proc_address(name);
            std::mem::transmute::<*const c_void, ClipControl>(address)(origin, depth_mode);
            if !gl.version().is_embedded {
                type Setter = unsafe extern "system" fn(u32);
                for (name, value) in [
                    (c"glLogicOp", glow::INVERT),
                    (c"glProvokingVertex", glow::FIRST_VERTEX_CONVENTION),
                ] {
                    std::mem::transmute::<*const c_void, Setter>(context.proc_address(name))(value);
                }
            }
            gl.begin_transform_feedback(glow::TRIANGLES);
            let state = HostState::read(gl);
            assert_eq!(gl.get_error(), glow::NO_ERROR);
            Self { gl, frame, pixels, state }
        }
    }

    /// Fails unless every piece of state is as it was.
    #[track_caller]
    pub fn assert_same_state(&self) {
        self.state.assert_unchanged(self.gl);
    }

    /// Ends the frame, and fails unless its state, pixels and buffers are as they were.
    #[track_caller]
    pub fn assert_untouched(self) {
        self.assert_same_state();
        let gl = self.gl;
        // SAFETY: the context is current, and each mapping is as long as `FILL`.
        unsafe {
            gl.end_transform_feedback();
            for target in FILLED {
                let bytes = gl.map_buffer_range(target, 0, FILL.len() as i32, glow::MAP_READ_BIT);
                assert!(!bytes.is_null(), "buffer {target:#06x} was resized or left mapped");
                let same = std::slice::from_raw_parts(bytes, FILL.len()) == FILL;
                assert!(same, "buffer {target:#06x} was written");
                gl.unmap_buffer(target);
            }
            assert!(resolve(gl, self.frame) == self.pixels, "the host's pixels changed");
        }
    }
}

/// Makes and binds a framebuffer.
unsafe fn framebuffer(gl: &glow::Context, samples: i32) -> glow::Framebuffer {
    let (target, kind) = (glow::FRAMEBUFFER, glow::RENDERBUFFER);
    // SAFETY: the caller keeps the context current.
    unsafe {
        let (framebuffer, image) =
            (gl.create_framebuffer().unwrap(), gl.create_renderbuffer().ok());
        gl.bind_renderbuffer(kind, image);
        gl.renderbuffer_storage_multisample(kind, samples, glow::SRGB8_ALPHA8, SIDE, SIDE);
        gl.bind_framebuffer(target, Some(framebuffer));
        gl.framebuffer_renderbuffer(target, glow::COLOR_ATTACHMENT0, kind, image);
        assert_eq!(gl.check_framebuffer_status(target), glow::FRAMEBUFFER_COMPLETE);
        framebuffer
    }
}

/// Reads a multisampled frame, whatever state it finds.
unsafe fn resolve(gl: &glow::Context, frame: glow::Framebuffer) -> Vec<u8> {
    let mut pixels = vec![0; (4 * SIDE * SIDE) as usize];
    // SAFETY: the caller keeps the context current, and `pixels` has room for packed rows.
    unsafe {
        gl.disable(glow::SCISSOR_TEST);
        gl.disable(glow::RASTERIZER_DISCARD);
        gl.disable(glow::FRAMEBUFFER_SRGB);
        gl.bind_buffer(glow::PIXEL_PACK_BUFFER, None);
        for layout in [glow::PACK_ROW_LENGTH, glow::PACK_SKIP_PIXELS, glow::PACK_SKIP_ROWS] {
            gl.pixel_store_i32(layout, 0);
        }
        let resolved = framebuffer(gl, 0);
        gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(frame));
        let (mask, filter) = (glow::COLOR_BUFFER_BIT, glow::NEAREST);
        gl.blit_framebuffer(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, mask, filter);
        gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(resolved));
        let into = glow::PixelPackData::Slice(Some(&mut pixels));
        gl.read_pixels(0, 0, SIDE, SIDE, glow::RGBA, glow::UNSIGNED_BYTE, into);
    }
    pixels
}
