//! Pieces of GL state as values, which can be read from a context and written back.

use glow::HasContext;

use super::Gl;
use super::features::Features;

/// One piece of GL state, with a value for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Enabled(u32, bool),
    PixelStore(u32, i32),
    /// A target, the query for its binding, and the buffer.
    Buffer(u32, u32, Option<glow::Buffer>),
    Program(Option<glow::Program>),
    VertexArray(Option<glow::VertexArray>),
    DrawFramebuffer(Option<glow::Framebuffer>),
    ReadFramebuffer(Option<glow::Framebuffer>),
    Renderbuffer(Option<glow::Renderbuffer>),
    ActiveTexture(u32),
    /// A unit and its 2D texture. Reading or writing this makes the unit the active one.
    Texture(u32, Option<glow::Texture>),
    /// A unit and its sampler. Reading this makes the unit the active one.
    Sampler(u32, Option<glow::Sampler>),
    /// The first viewport, which is the only one that we draw to. It may have fractions.
    Viewport([f32; 4]),
    /// These three are the first viewport's too.
    Scissor([i32; 4]),
    ScissorTest(bool),
    DepthRange([f32; 2]),
    /// Of the first draw buffer, which is the only one that we draw to.
    ColorMask([bool; 4]),
    /// Of the first draw buffer too.
    Blend(bool),
    /// The source and target factors for colour, and then for alpha.
    BlendFunc([u32; 4]),
    /// For colour and for alpha.
    BlendEquation([u32; 2]),
    DepthMask(bool),
    DepthFunc(u32),
    CullFace(u32),
    FrontFace(u32),
    LineWidth(f32),
    /// For front and for back faces. ES has none.
    PolygonMode([u32; 2]),
    Feedback(Option<glow::TransformFeedback>),
    /// Whether transform feedback is active and not paused.
    Capturing(bool),
}

impl State {
    /// The same piece of state, with the value that it has now.
    ///
    /// # Safety
    /// The context must be current.
    pub(super) unsafe fn read(self, context: &Gl) -> Self {
        let gl = context.glow();
        // SAFETY: passed on to the caller. Every slice is as long as its query's answer.
        unsafe {
            let number = |query: u32| gl.get_parameter_i32(query);
            let rectangle = |query: u32| {
                let mut rectangle = [0; 4];
                gl.get_parameter_i32_slice(query, &mut rectangle);
                rectangle
            };
            if let Self::Texture(unit, _) | Self::Sampler(unit, _) = self {
                gl.active_texture(glow::TEXTURE0 + unit);
            }
            match self {
                Self::Enabled(what, _) => Self::Enabled(what, gl.is_enabled(what)),
                Self::PixelStore(what, _) => Self::PixelStore(what, number(what)),
                Self::Buffer(target, query, _) => {
                    Self::Buffer(target, query, gl.get_parameter_buffer(query))
                }
                Self::Program(_) => Self::Program(gl.get_parameter_program(glow::CURRENT_PROGRAM)),
                Self::VertexArray(_) => {
                    Self::VertexArray(gl.get_parameter_vertex_array(glow::VERTEX_ARRAY_BINDING))
                }
                Self::DrawFramebuffer(_) => Self::DrawFramebuffer(
                    gl.get_parameter_framebuffer(glow::DRAW_FRAMEBUFFER_BINDING),
                ),
                Self::ReadFramebuffer(_) => Self::ReadFramebuffer(
                    gl.get_parameter_framebuffer(glow::READ_FRAMEBUFFER_BINDING),
                ),
                Self::Renderbuffer(_) => {
                    Self::Renderbuffer(gl.get_parameter_renderbuffer(glow::RENDERBUFFER_BINDING))
                }
                Self::ActiveTexture(_) => Self::ActiveTexture(number(glow::ACTIVE_TEXTURE) as u32),
                Self::Texture(unit, _) => {
                    Self::Texture(unit, gl.get_parameter_texture(glow::TEXTURE_BINDING_2D))
                }
                Self::Sampler(unit, _) => {
                    Self::Sampler(unit, gl.get_parameter_sampler(glow::SAMPLER_BINDING))
                }
                Self::Viewport(mut viewport) => {
                    gl.get_parameter_f32_slice(glow::VIEWPORT, &mut viewport);
                    Self::Viewport(viewport)
                }
                Self::ScissorTest(_) => Self::ScissorTest(gl.is_enabled(glow::SCISSOR_TEST)),
                Self::Scissor(_) => Self::Scissor(rectangle(glow::SCISSOR_BOX)),
                Self::ColorMask(_) => {
                    Self::ColorMask(rectangle(glow::COLOR_WRITEMASK).map(|on| on != 0))
                }
                Self::Blend(_) => Self::Blend(gl.is_enabled(glow::BLEND)),
                Self::BlendFunc(_) => Self::BlendFunc(
                    [
                        glow::BLEND_SRC_RGB,
                        glow::BLEND_DST_RGB,
                        glow::BLEND_SRC_ALPHA,
                        glow::BLEND_DST_ALPHA,
                    ]
                    .map(|query| number(query) as u32),
                ),
                Self::BlendEquation(_) => Self::BlendEquation(
                    [glow::BLEND_EQUATION_RGB, glow::BLEND_EQUATION_ALPHA]
                        .map(|query| number(query) as u32),
                ),
                Self::DepthMask(_) => Self::DepthMask(number(glow::DEPTH_WRITEMASK) != 0),
                Self::CullFace(_) => Self::CullFace(number(glow::CULL_FACE_MODE) as u32),
                Self::FrontFace(_) => Self::FrontFace(number(glow::FRONT_FACE) as u32),
                Self::DepthFunc(_) => Self::DepthFunc(number(glow::DEPTH_FUNC) as u32),
                Self::DepthRange(mut range) => {
                    gl.get_parameter_f32_slice(glow::DEPTH_RANGE, &mut range);
                    Self::DepthRange(range)
                }
                Self::LineWidth(_) => Self::LineWidth(gl.get_parameter_f32(glow::LINE_WIDTH)),
                Self::PolygonMode(_) => {
                    // A core profile may answer with one mode for both.
                    let [front, back, ..] = rectangle(glow::POLYGON_MODE).map(|mode| mode as u32);
                    Self::PolygonMode([front, if back == 0 { front } else { back }])
                }
                Self::Feedback(_) => Self::Feedback(
                    gl.get_parameter_transform_feedback(glow::TRANSFORM_FEEDBACK_BINDING),
                ),
                Self::Capturing(_) => Self::Capturing(
                    number(glow::TRANSFORM_FEEDBACK_ACTIVE) != 0
                        && number(glow::TRANSFORM_FEEDBACK_PAUSED) == 0,
                ),
            }
        }
    }

    /// # Safety
    /// The context must be current.
    pub(super) unsafe fn write(self, context: &Gl) {
        let gl = context.glow();
        // Where there are many draw buffers or viewports, the plain calls would set them all.
        // SAFETY: passed on to the caller.
        if unsafe { context.indexed.write(self) } {
            return;
        }
        let Features { indexed_masks, indexed_viewports, .. } = context.features;
        // SAFETY: passed on to the caller.
        let switch_first = |what: u32, on: bool, indexed: bool| unsafe {
            match (indexed, on) {
                (true, true) => gl.enable_draw_buffer(what, 0),
                (true, false) => gl.disable_draw_buffer(what, 0),
                (false, _) => Self::Enabled(what, on).write(context),
            }
        };
        // SAFETY: passed on to the caller.
        unsafe {
            match self {
                Self::Enabled(what, true) => gl.enable(what),
                Self::Enabled(what, false) => gl.disable(what),
                Self::PixelStore(what, value) => gl.pixel_store_i32(what, value),
                Self::Buffer(target, _, buffer) => gl.bind_buffer(target, buffer),
                Self::Program(program) => gl.use_program(program),
                Self::VertexArray(array) => gl.bind_vertex_array(array),
                Self::DrawFramebuffer(name) => gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, name),
                Self::ReadFramebuffer(name) => gl.bind_framebuffer(glow::READ_FRAMEBUFFER, name),
                Self::Renderbuffer(name) => gl.bind_renderbuffer(glow::RENDERBUFFER, name),
                Self::ActiveTexture(unit) => gl.active_texture(unit),
                Self::Texture(unit, texture) => {
                    gl.active_texture(glow::TEXTURE0 + unit);
                    gl.bind_texture(glow::TEXTURE_2D, texture);
                }
                Self::Sampler(unit, sampler) => gl.bind_sampler(unit, sampler),
                Self::Viewport(area) if indexed_viewports => gl.viewport_f32_slice(0, 1, &[area]),
                Self::Viewport([x, y, width, height]) => {
                    gl.viewport(x as i32, y as i32, width as i32, height as i32);
                }
                Self::Scissor(area) if indexed_viewports => gl.scissor_slice(0, 1, &[area]),
                Self::Scissor([x, y, width, height]) => gl.scissor(x, y, width, height),
                Self::ScissorTest(on) => switch_first(glow::SCISSOR_TEST, on, indexed_viewports),
                Self::DepthRange(range) if indexed_viewports => {
                    gl.depth_range_f64_slice(0, 1, &[range.map(f64::from)]);
                }
                Self::DepthRange([near, far]) => gl.depth_range(near.into(), far.into()),
                Self::ColorMask([r, g, b, a]) if indexed_masks => {
                    gl.color_mask_draw_buffer(0, r, g, b, a);
                }
                Self::ColorMask([r, g, b, a]) => gl.color_mask(r, g, b, a),
                Self::Blend(on) => switch_first(glow::BLEND, on, indexed_masks),
                Self::BlendFunc([a, b, c, d]) => gl.blend_func_separate(a, b, c, d),
                Self::BlendEquation([rgb, alpha]) => gl.blend_equation_separate(rgb, alpha),
                Self::DepthMask(on) => gl.depth_mask(on),
                Self::CullFace(faces) => gl.cull_face(faces),
                Self::FrontFace(winding) => gl.front_face(winding),
                Self::DepthFunc(function) => gl.depth_func(function),
                Self::LineWidth(width) => gl.line_width(width),
                Self::PolygonMode([front, back]) if front == back => {
                    gl.polygon_mode(glow::FRONT_AND_BACK, front)
                }
                Self::PolygonMode([front, back]) => {
                    gl.polygon_mode(glow::FRONT, front);
                    gl.polygon_mode(glow::BACK, back);
                }
                Self::Feedback(name) => gl.bind_transform_feedback(glow::TRANSFORM_FEEDBACK, name),
                Self::Capturing(true) => gl.resume_transform_feedback(),
                Self::Capturing(false) => gl.pause_transform_feedback(),
            }
        }
    }
}
