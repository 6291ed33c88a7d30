//! The GL side of bitmaps and images: a buffer of rectangles, a texture and `shaders/pixels.*`.

use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use glow::HasContext;

use crate::gl::{Guard, Owned, Program, State};
use crate::legacy::state::{self, Capability, Raster};
use crate::{Error, MAX_CLIP_PLANES, Result};

const ALPHA_TEST_FUNC: u32 = 0x0BC1;
const ALPHA_TEST_REF: u32 = 0x0BC2;

/// One instance of `shaders/pixels.vert`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Rectangle {
    /// The left, bottom, right and top edges, in window coordinates.
    pub area: [f32; 4],
    pub colour: [f32; 4],
    pub depth: f32,
    /// For a bitmap, sixteen rows from the bottom up. Each word has one row in its low half and the
    /// next in its high half, with the leftmost bit highest.
    pub bits: [u32; 8],
}

impl Rectangle {
    /// A rectangle between two corners, with the colour and depth of the raster position.
    pub fn new(low: Vec2, high: Vec2, raster: &Raster) -> Self {
        Self {
            area: [low.x, low.y, high.x, high.y],
            colour: raster.vertex.colour.as_vec4().into(),
            depth: raster.vertex.position.z as f32,
            bits: [0; 8],
        }
    }
}

/// What gives rectangles their fragments.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Bits,
    Image {
        /// Colours, or depths as floats. There are as many as `size` says.
        texels: &'a [[u8; 4]],
        size: [usize; 2],
        is_depths: bool,
        /// The window position of the first texel's outer corner.
        start: Vec2,
        zoom: Vec2,
    },
}

#[derive(Debug)]
pub(super) struct Painter {
    /// For each value of `SOURCE` in the fragment shader. Each is compiled when it is first needed.
    shaders: [Option<Shader>; 3],
    array: Owned<glow::VertexArray>,
    rectangles: Owned<glow::Buffer>,
    texture: Option<Owned<glow::Texture>>,
}

#[derive(Debug)]
struct Shader {
    program: Program,
    to_device: Option<glow::UniformLocation>,
    placement: Option<glow::UniformLocation>,
    alpha_test: Option<glow::UniformLocation>,
}

impl Painter {
    pub fn new(gl: &Guard<'_>) -> Result<Self> {
        let (array, rectangles) = (gl.new_vertex_array()?, gl.new_buffer()?);
        let painter = Self { shaders: Default::default(), array, rectangles, texture: None };
        painter.bind(gl);
        let attributes = [
            (4, glow::FLOAT, offset_of!(Rectangle, area)),
            (4, glow::FLOAT, offset_of!(Rectangle, colour)),
            (1, glow::FLOAT, offset_of!(Rectangle, depth)),
            (4, glow::UNSIGNED_INT, offset_of!(Rectangle, bits)),
            (4, glow::UNSIGNED_INT, offset_of!(Rectangle, bits) + size_of::<[u32; 4]>()),
        ];
        for (location, (size, kind, offset)) in (0..).zip(attributes) {
            let (stride, offset) = (size_of::<Rectangle>() as i32, offset as i32);
            // SAFETY: the guard proves a current context, and the offsets are into a bound buffer.
            unsafe {
                if kind == glow::FLOAT {
                    gl.vertex_attrib_pointer_f32(location, size, kind, false, stride, offset);
                } else {
                    gl.vertex_attrib_pointer_i32(location, size, kind, stride, offset);
                }
                gl.vertex_attrib_divisor(location, 1);
                gl.enable_vertex_attrib_array(location);
            }
        }
        Ok(painter)
    }

    /// Draws under the driver's scissor, stencil test, depth test, blending and masks.
    pub fn draw(
        &mut self,
        gl: &Guard<'_>,
        state: &state::State,
        source: Source<'_>,
        rectangles: &[Rectangle],
    ) -> Result<()> {
        Error::check_limit("tiles of bitmaps in one draw", rectangles.len(), i32::MAX as usize)?;
        let (number, placement) = match source {
            Source::Bits => (0, [0.0; 4]),
            Source::Image { texels, size, is_depths, start, zoom } => {
                self.upload(gl, texels, size, is_depths)?;
                (1 + usize::from(is_depths), [start.x, start.y, zoom.x, zoom.y])
            }
        };
        let to_device = cover_window(gl);
        self.bind(gl);
        let shader = match &mut self.shaders[number] {
            Some(shader) => shader,
            empty => empty.insert(Shader::new(gl, number)?),
        };
        gl.set(State::Program(Some(shader.program.name())));
        // SAFETY: the guard proves a current context, and the buffer holds every instance.
        unsafe {
            gl.uniform_4_f32_slice(shader.to_device.as_ref(), &to_device);
            gl.uniform_4_f32_slice(shader.placement.as_ref(), &placement);
            gl.uniform_2_i32_slice(shader.alpha_test.as_ref(), &alpha_test(state));
            let bytes = bytemuck::cast_slice(rectangles);
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytes, glow::STREAM_DRAW);
            gl.draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, 4, rectangles.len() as i32);
        }
        Ok(())
    }

    fn bind(&self, gl: &Guard<'_>) {
        gl.set(State::VertexArray(Some(self.array.name())));
        gl.bind_vertices(self.rectangles.name());
    }

    /// Fills the texture, and leaves it bound to unit 0.
    fn upload(
        &mut self,
        gl: &Guard<'_>,
        texels: &[[u8; 4]],
        size: [usize; 2],
        is_depths: bool,
    ) -> Result<()> {
        use glow::*;
        assert_eq!(texels.len(), size[0] * size[1]);
        let texture = match &mut self.texture {
            Some(texture) => texture,
            empty => empty.insert(gl.new_texture()?),
        };
        gl.remember(State::ActiveTexture(TEXTURE0));
        gl.set(State::Sampler(0, None));
        gl.set(State::Texture(0, Some(texture.name())));
        gl.set(State::Buffer(PIXEL_UNPACK_BUFFER, PIXEL_UNPACK_BUFFER_BINDING, None));
        gl.set(State::PixelStore(UNPACK_ALIGNMENT, 4));
        let swapping = (!gl.context().features.es).then_some(UNPACK_SWAP_BYTES);
        for mode in
            [UNPACK_ROW_LENGTH, UNPACK_SKIP_PIXELS, UNPACK_SKIP_ROWS].into_iter().chain(swapping)
        {
            gl.set(State::PixelStore(mode, 0));
        }
        let (internal, format, kind) =
            if is_depths { (R32F, RED, FLOAT) } else { (RGBA8, RGBA, UNSIGNED_BYTE) };
        let [width, height] = size.map(|side| side as i32);
        let data = PixelUnpackData::Slice(Some(texels.as_flattened()));
        // SAFETY: the guard proves a current context, and the texels are as many as the call reads.
        unsafe {
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST as i32);
            gl.tex_image_2d(TEXTURE_2D, 0, internal as i32, width, height, 0, format, kind, data);
        }
        Ok(())
    }
}

impl Shader {
    fn new(gl: &Guard<'_>, source: usize) -> Result<Self> {
        let vertex = include_str!("../../../../shaders/pixels.vert");
        let fragment = include_str!("../../../../shaders/pixels.frag");
        let program =
            Program::new(gl, vertex, &format!("const int SOURCE = {source};\n{fragment}"))?;
        let [to_device, placement, alpha_test] =
            ["to_device", "placement", "alpha_test"].map(|name| program.uniform(gl, name));
        Ok(Self { program, to_device, placement, alpha_test })
    }
}

/// Sets aside the viewport and the state of polygons, none of which applies to pixels. Returns the
/// shader's `to_device`.
fn cover_window(gl: &Guard<'_>) -> [f32; 4] {
    let features = gl.context().features;
    let (side, flips_y) = (features.target_side as f32, gl.flips_y());
    gl.set(State::Viewport([0.0, 0.0, side, side]));
    gl.set(State::Enabled(glow::CULL_FACE, false));
    // Pixels take the stencil state of front faces.
    gl.set(State::FrontFace(if flips_y { glow::CW } else { glow::CCW }));
    if features.clip_distances {
        (0..MAX_CLIP_PLANES as u32)
            .for_each(|n| gl.set(State::Enabled(glow::CLIP_DISTANCE0 + n, false)));
    }
    if !features.es {
        gl.set(State::PolygonMode([glow::FILL; 2]));
        gl.set(State::Enabled(glow::POLYGON_SMOOTH, false));
    }
    let up = if flips_y { -1.0 } else { 1.0 };
    [2.0 / side, 2.0 * up / side, -1.0, -up]
}

/// The shader's `alpha_test`. The low three bits of a comparison's `GLenum` mean less, equal and
/// greater.
fn alpha_test(state: &state::State) -> [i32; 2] {
    let stored = |name: u32| state.stored.get([0, name])?.first().copied();
    let function = stored(ALPHA_TEST_FUNC).filter(|_| state.enables.has(Capability::ALPHA_TEST));
    let reference = stored(ALPHA_TEST_REF).unwrap_or(0.0);
    [function.unwrap_or(glow::ALWAYS.into()) as i32 & 7, (reference * 255.0).round() as i32]
}
