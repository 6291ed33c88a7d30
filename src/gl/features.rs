//! What differs between the contexts that we run on.

use glow::HasContext;

/// Switches that extensions add and that would alter a pick: each with its extension.
const FOREIGN_SWITCHES: [(&str, u32); 3] = [
    ("GL_EXT_depth_bounds_test", 0x8890),
    ("GL_INTEL_conservative_rasterization", 0x83FE),
    ("GL_NV_conservative_raster", 0x9346),
];
/// The same for pixel-store parameters that turn a readback over.
const FOREIGN_PACKING: [(&str, u32); 2] =
    [("GL_MESA_pack_invert", 0x8758), ("GL_ANGLE_pack_reverse_row_order", 0x93A4)];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Features {
    pub es: bool,
    pub compatibility: bool,
    pub base_vertex: bool,
    /// Whether a buffer can be drawn from while it is mapped.
    pub buffer_storage: bool,
    pub clip_control: bool,
    pub clip_distances: bool,
    pub depth_clamp: bool,
    pub feedback_objects: bool,
    pub fixed_restart_index: bool,
    /// Whether each draw buffer has its own blend switch and colour mask, and glow can set them.
    /// `IndexedExtensions` covers the extensions of ES, for this and the next.
    pub indexed_masks: bool,
    /// Whether there are many viewports, each with its own scissor and depth range.
    pub indexed_viewports: bool,
    pub sample_mask: bool,
    /// Those of [`FOREIGN_SWITCHES`] and of [`FOREIGN_PACKING`] that exist here.
    pub foreign_switches: [Option<u32>; FOREIGN_SWITCHES.len()],
    pub foreign_packing: [Option<u32>; FOREIGN_PACKING.len()],
    /// The greatest width or height of a texture.
    pub texture_side: u32,
    /// The greatest width or height that a framebuffer and its viewport can have.
    pub target_side: u32,
    /// How many vectors of uniforms a vertex shader can have.
    pub vertex_uniforms: usize,
}

impl Features {
    /// # Safety
    /// The context must be current, and be OpenGL 3.3 or ES 3.0 at least.
    pub(super) unsafe fn of(gl: &glow::Context) -> Self {
        let (es, number) = (gl.version().is_embedded, (gl.version().major, gl.version().minor));
        let has = |extension: &str| gl.supported_extensions().contains(extension);
        let (desktop, embedded) = (|least| !es && number >= least, |least| es && number >= least);
        let ask = |query: u32| {
            let mut answer = [0; 2];
            // SAFETY: passed on to the caller. No query below gives more than two numbers.
            unsafe { gl.get_parameter_i32_slice(query, &mut answer) };
            answer.map(i32::unsigned_abs)
        };
        let [texture_side, _] = ask(glow::MAX_TEXTURE_SIZE);
        let [renderbuffer_side, _] = ask(glow::MAX_RENDERBUFFER_SIZE);
        let [viewport_width, viewport_height] = ask(glow::MAX_VIEWPORT_DIMS);
        Self {
            es,
            compatibility: !es
                && ask(glow::CONTEXT_PROFILE_MASK)[0] & glow::CONTEXT_COMPATIBILITY_PROFILE_BIT
                    != 0,
            base_vertex: !es || embedded((3, 2)),
            buffer_storage: desktop((4, 4)) || has("GL_ARB_buffer_storage"),
            clip_control: desktop((4, 5))
                || has("GL_ARB_clip_control")
                || has("GL_EXT_clip_control"),
            clip_distances: !es
                || has("GL_EXT_clip_cull_distance")
                || has("GL_APPLE_clip_distance"),
            depth_clamp: !es || has("GL_EXT_depth_clamp"),
            feedback_objects: es || desktop((4, 0)) || has("GL_ARB_transform_feedback2"),
            fixed_restart_index: es || desktop((4, 3)) || has("GL_ARB_ES3_compatibility"),
            indexed_masks: !es || embedded((3, 2)),
            indexed_viewports: desktop((4, 1)) || has("GL_ARB_viewport_array"),
            sample_mask: !es || embedded((3, 1)),
            foreign_switches: FOREIGN_SWITCHES.map(|(name, switch)| has(name).then_some(switch)),
            foreign_packing: FOREIGN_PACKING.map(|(name, layout)| has(name).then_some(layout)),
            texture_side,
            target_side: texture_side
                .min(renderbuffer_side)
                .min(viewport_width)
                .min(viewport_height),
            vertex_uniforms: ask(glow::MAX_VERTEX_UNIFORM_COMPONENTS)[0] as usize / 4,
        }
    }
}
