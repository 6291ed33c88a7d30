//! A host that leaves GL in the least convenient state, and a record of that state.

use glpick::glow::{self, HasContext};

const UNITS: u32 = 8;

const SWITCHES: [u32; 10] = [
    glow::BLEND,
    glow::CULL_FACE,
    glow::DEPTH_TEST,
    glow::DITHER,
    glow::POLYGON_OFFSET_FILL,
    glow::RASTERIZER_DISCARD,
    glow::SAMPLE_ALPHA_TO_COVERAGE,
    glow::SAMPLE_COVERAGE,
    glow::SCISSOR_TEST,
    glow::STENCIL_TEST,
];
const DESKTOP_SWITCHES: [u32; 13] = [
    glow::CLIP_DISTANCE0,
    glow::CLIP_DISTANCE5,
    glow::COLOR_LOGIC_OP,
    glow::DEPTH_CLAMP,
    glow::FRAMEBUFFER_SRGB,
    glow::LINE_SMOOTH,
    glow::MULTISAMPLE,
    glow::POLYGON_OFFSET_LINE,
    glow::POLYGON_OFFSET_POINT,
    glow::POLYGON_SMOOTH,
    glow::PRIMITIVE_RESTART,
    glow::PROGRAM_POINT_SIZE,
    glow::SAMPLE_MASK,
];
const PIXEL_STORE: [(u32, i32); 8] = [
    (glow::PACK_ALIGNMENT, 8),
    (glow::PACK_ROW_LENGTH, 3),
    (glow::PACK_SKIP_PIXELS, 1),
    (glow::PACK_SKIP_ROWS, 2),
    (glow::UNPACK_ALIGNMENT, 8),
    (glow::UNPACK_ROW_LENGTH, 5),
    (glow::UNPACK_SKIP_PIXELS, 2),
    (glow::UNPACK_SKIP_ROWS, 1),
];
/// Each target with the query for what is bound to it.
const BUFFERS: [(u32, u32); 5] = [
    (glow::ARRAY_BUFFER, glow::ARRAY_BUFFER_BINDING),
    (glow::ELEMENT_ARRAY_BUFFER, glow::ELEMENT_ARRAY_BUFFER_BINDING),
    (glow::PIXEL_PACK_BUFFER, glow::PIXEL_PACK_BUFFER_BINDING),
    (glow::PIXEL_UNPACK_BUFFER, glow::PIXEL_UNPACK_BUFFER_BINDING),
    (glow::UNIFORM_BUFFER, glow::UNIFORM_BUFFER_BINDING),
];
const VALUES: [u32; 26] = [
    glow::ACTIVE_TEXTURE,
    glow::BLEND_SRC_RGB,
    glow::CLIP_DEPTH_MODE,
    glow::CLIP_ORIGIN,
    glow::COLOR_CLEAR_VALUE,
    glow::COLOR_WRITEMASK,
    glow::CULL_FACE_MODE,
    glow::CURRENT_PROGRAM,
    glow::DEPTH_CLEAR_VALUE,
    glow::DEPTH_FUNC,
    glow::DEPTH_RANGE,
    glow::DEPTH_WRITEMASK,
    glow::DRAW_FRAMEBUFFER_BINDING,
    glow::FRONT_FACE,
    glow::LINE_WIDTH,
    glow::POLYGON_OFFSET_FACTOR,
    glow::READ_FRAMEBUFFER_BINDING,
    glow::RENDERBUFFER_BINDING,
    glow::SCISSOR_BOX,
    glow::STENCIL_FUNC,
    glow::TRANSFORM_FEEDBACK_ACTIVE,
    glow::TRANSFORM_FEEDBACK_BINDING,
    glow::TRANSFORM_FEEDBACK_BUFFER_BINDING,
    glow::TRANSFORM_FEEDBACK_PAUSED,
    glow::VERTEX_ARRAY_BINDING,
    glow::VIEWPORT,
];
const DESKTOP_VALUES: [u32; 5] = [
    glow::LOGIC_OP_MODE,
    glow::POINT_SIZE,
    glow::POLYGON_MODE,
    glow::PRIMITIVE_RESTART_INDEX,
    glow::PROVOKING_VERTEX,
];

fn switches(gl: &glow::Context) -> impl Iterator<Item = u32> {
    SWITCHES.into_iter().chain(on_desktop(gl, &DESKTOP_SWITCHES))
}

fn on_desktop(gl: &glow::Context, names: &[u32]) -> Vec<u32> {
    if gl.version().is_embedded { Vec::new() } else { names.to_vec() }
}

/// Sets everything that could spoil a draw, an upload or a readback on the current context.
pub fn make_hostile(gl: &glow::Context) {
    // SAFETY: the context is current, and no call takes a pointer.
    unsafe {
        switches(gl).filter(|&switch| switch != glow::DEPTH_TEST).for_each(|on| gl.enable(on));
        for (name, value) in PIXEL_STORE {
            gl.pixel_store_i32(name, value);
        }
        gl.bind_vertex_array(gl.create_vertex_array().ok());
        for (target, _) in BUFFERS {
            gl.bind_buffer(target, gl.create_buffer().ok());
        }
        for unit in 0..UNITS {
            gl.active_texture(glow::TEXTURE0 + unit);
            gl.bind_texture(glow::TEXTURE_2D, gl.create_texture().ok());
            // A new sampler wants mipmaps and filtering, which makes integer textures incomplete.
            gl.bind_sampler(unit, gl.create_sampler().ok());
        }
        gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, gl.create_framebuffer().ok());
        gl.bind_framebuffer(glow::READ_FRAMEBUFFER, gl.create_framebuffer().ok());
        gl.bind_renderbuffer(glow::RENDERBUFFER, gl.create_renderbuffer().ok());
        gl.viewport(3, 5, 7, 11);
        gl.scissor(900, 900, 1, 1);
        gl.blend_func(glow::ZERO, glow::ZERO);
        gl.stencil_func(glow::NEVER, 0, 0);
        gl.color_mask(false, false, false, false);
        gl.clear_color(0.25, 0.5, 0.75, 1.0);
        gl.cull_face(glow::FRONT_AND_BACK);
        gl.front_face(glow::CW);
        gl.polygon_offset(100.0, 100.0);
        gl.depth_mask(false);
        gl.depth_func(glow::NEVER);
        gl.depth_range_f32(0.75, 0.5);
        gl.clear_depth_f32(0.25);
        gl.line_width(7.0);
        if !gl.version().is_embedded {
            gl.polygon_mode(glow::FRONT_AND_BACK, glow::LINE);
        }
        assert_eq!(gl.get_error(), glow::NO_ERROR);
    }
}

/// Every piece of state that [`make_hostile`] sets or a picker might touch.
pub struct HostState(Vec<(u32, [f32; 4])>);

impl HostState {
    /// Reads the current context.
    pub fn read(gl: &glow::Context) -> Self {
        // SAFETY: the context is current, and none of these queries gives more than four numbers.
        unsafe {
            let query = |name| {
                let mut value = [0.0; 4];
                gl.get_parameter_f32_slice(name, &mut value);
                (name, value)
            };
            let mut state: Vec<_> = switches(gl)
                .chain(VALUES)
                .chain(on_desktop(gl, &DESKTOP_VALUES))
                .chain(PIXEL_STORE.map(|(name, _)| name))
                .chain(BUFFERS.map(|(_, binding)| binding))
                .map(query)
                .collect();
            let active = gl.get_parameter_i32(glow::ACTIVE_TEXTURE) as u32;
            for unit in 0..UNITS {
                gl.active_texture(glow::TEXTURE0 + unit);
                state.extend([glow::TEXTURE_BINDING_2D, glow::SAMPLER_BINDING].map(query));
            }
            gl.active_texture(active);
            Self(state)
        }
    }

    /// Fails, naming the first difference, unless the context is as it was.
    #[track_caller]
    pub fn assert_unchanged(&self, gl: &glow::Context) {
        for ((name, before), (_, after)) in self.0.iter().zip(Self::read(gl).0) {
            assert_eq!(*before, after, "GL state {name:#06x} changed");
        }
    }
}
