//! The GL side of the picture: buffers, shaders and draw calls.

use std::collections::hash_map::Entry;
use std::mem::offset_of;
use std::sync::atomic::{AtomicU64, Ordering};

use glow::HasContext;
use rustc_hash::FxHashMap;

use super::batch::{Batch, Kinds, Run, Vertex};
use super::shader::{Shader, Variant};
use super::shading::Shading;
use super::strokes::Stroke;
use crate::gl::{Guard, Owned, State, separate_mode};
use crate::legacy::state::Extras;
use crate::{Error, MAX_CLIP_PLANES, Result};

/// The size and the offset of each attribute in a [`Vertex`], in [`Extras`] and in a [`Stroke`].
/// Their locations in the shader follow this order.
const ATTRIBUTES: [&[(i32, usize)]; 3] = [
    &[
        (4, offset_of!(Vertex, position)),
        (4, offset_of!(Vertex, colour)),
        (3, offset_of!(Vertex, normal)),
        (4, offset_of!(Vertex, tex_coord)),
    ],
    &[(4, 0), (4, 16), (4, 32), (4, 48), (4, 64)],
    &[(4, offset_of!(Stroke, ends)), (3, offset_of!(Stroke, shift))],
];
const STRIDES: [usize; 3] = [size_of::<Vertex>(), size_of::<Extras>(), size_of::<Stroke>()];

/// A batch on the GPU.
#[derive(Debug)]
pub(crate) struct Retained {
    /// Which renderer made it. Vertex arrays are not shared between contexts, as lists may be.
    owner: u64,
    array: Owned<glow::VertexArray>,
    vertices: Owned<glow::Buffer>,
    /// Where in that buffer the vertices, the extras and the strokes start, if it has them.
    starts: [Option<usize>; 3],
    indices: Owned<glow::Buffer>,
    runs: Vec<Run>,
}

#[derive(Debug)]
pub(super) struct Renderer {
    shaders: Shaders,
    /// Refilled for each batch that is drawn only once.
    streamed: Retained,
}

/// Each variant is compiled when it is first needed.
#[derive(Debug, Default)]
struct Shaders(FxHashMap<Variant, Shader>);

impl Renderer {
    pub fn new(gl: &Guard<'_>) -> Result<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Ok(Self {
            shaders: Shaders::default(),
            streamed: Retained::new(gl, NEXT_ID.fetch_add(1, Ordering::Relaxed))?,
        })
    }

    pub fn owns(&self, retained: &Retained) -> bool {
        retained.owner == self.streamed.owner
    }

    pub fn retain(&self, gl: &Guard<'_>, batch: &Batch) -> Result<Retained> {
        let mut retained = Retained::new(gl, self.streamed.owner)?;
        retained.fill(gl, batch, glow::STATIC_DRAW).map(|()| retained)
    }

    pub fn stream(&mut self, gl: &Guard<'_>, batch: &Batch, shading: &Shading) -> Result<()> {
        self.streamed.fill(gl, batch, glow::STREAM_DRAW)?;
        self.shaders.draw(gl, &self.streamed, shading)
    }

    pub fn draw(&mut self, gl: &Guard<'_>, retained: &Retained, shading: &Shading) -> Result<()> {
        self.shaders.draw(gl, retained, shading)
    }
}

impl Shaders {
    fn draw(&mut self, gl: &Guard<'_>, geometry: &Retained, shading: &Shading) -> Result<()> {
        let features = gl.context().features;
        // The driver's clip distances and polygon mode are for the host's own draws. For ours, the
        // shader clips and the batch has applied polygon mode.
        if features.clip_distances {
            (0..MAX_CLIP_PLANES as u32)
                .for_each(|n| gl.set(State::Enabled(glow::CLIP_DISTANCE0 + n, false)));
        }
        if !features.es {
            gl.set(State::PolygonMode([glow::FILL; 2]));
            gl.set(State::Enabled(glow::PRIMITIVE_RESTART, false));
        }
        gl.set(State::VertexArray(Some(geometry.array.name())));
        for run in &geometry.runs {
            let variant = shading.variant.for_run(run);
            let shader = match self.0.entry(variant) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(Shader::new(gl, variant)?),
            };
            shader.bind(gl, &shading.uniforms);
            let mode = separate_mode(run.corners);
            let (count, offset) =
                (run.indices.len() as i32, (run.indices.start * size_of::<u32>()) as i32);
            gl.scoped(|| {
                for switch in
                    [glow::CULL_FACE, glow::POLYGON_OFFSET_FILL].iter().filter(|_| run.is_wide)
                {
                    gl.set(State::Enabled(*switch, false));
                }
                // SAFETY: the guard proves a current context, and the indices are of these vertices.
                unsafe { gl.draw_elements(mode, count, glow::UNSIGNED_INT, offset) };
            });
        }
        Ok(())
    }
}

impl Retained {
    pub fn kinds(&self) -> Kinds {
        Kinds::of(&self.runs)
    }

    fn new(gl: &Guard<'_>, owner: u64) -> Result<Self> {
        let (array, vertices, indices) =
            (gl.new_vertex_array()?, gl.new_buffer()?, gl.new_buffer()?);
        let retained =
            Self { owner, array, vertices, starts: [None; 3], runs: Vec::new(), indices };
        retained.bind(gl);
        // SAFETY: the guard proves a current context.
        unsafe { gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(retained.indices.name())) };
        Ok(retained)
    }

    fn fill(&mut self, gl: &Guard<'_>, batch: &Batch, usage: u32) -> Result<()> {
        use bytemuck::cast_slice;
        let indices: &[u8] = cast_slice(&batch.indices);
        let parts: [&[u8]; 3] =
            [cast_slice(&batch.vertices), cast_slice(&batch.extras), cast_slice(&batch.strokes)];
        let starts = [0, parts[0].len(), parts[0].len() + parts[1].len()];
        let size = starts[2] + parts[2].len();
        Error::check_limit("bytes of indices in one draw", indices.len(), i32::MAX as usize)?;
        Error::check_limit("bytes of vertices in one draw", size, i32::MAX as usize)?;
        self.runs.clone_from(&batch.runs);
        self.bind(gl);
        // SAFETY: the guard proves a current context.
        unsafe {
            if size == parts[0].len() {
                gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, parts[0], usage);
            } else {
                gl.buffer_data_size(glow::ARRAY_BUFFER, size as i32, usage);
                for (start, part) in starts.into_iter().zip(parts) {
                    gl.buffer_sub_data_u8_slice(glow::ARRAY_BUFFER, start as i32, part);
                }
            }
            gl.buffer_data_u8_slice(glow::ELEMENT_ARRAY_BUFFER, indices, usage);
        }
        self.point_at(gl, [0, 1, 2].map(|at| (!parts[at].is_empty()).then_some(starts[at])));
        Ok(())
    }

    /// Points the attributes of the vertex array, which must be bound, at the parts of the buffer.
    fn point_at(&mut self, gl: &Guard<'_>, starts: [Option<usize>; 3]) {
        let attributes = (0..3).flat_map(|part| ATTRIBUTES[part].iter().map(move |it| (part, it)));
        for (location, (part, &(size, offset))) in (0..).zip(attributes) {
            // SAFETY: the guard proves a current context, and the offsets are into a bound buffer.
            unsafe {
                match starts[part] {
                    same if same == self.starts[part] => {}
                    Some(start) => {
                        let (stride, at) = (STRIDES[part] as i32, (start + offset) as i32);
                        gl.vertex_attrib_pointer_f32(
                            location,
                            size,
                            glow::FLOAT,
                            false,
                            stride,
                            at,
                        );
                        gl.enable_vertex_attrib_array(location);
                    }
                    None => gl.disable_vertex_attrib_array(location),
                }
            }
        }
        self.starts = starts;
    }

    fn bind(&self, gl: &Guard<'_>) {
        gl.set(State::VertexArray(Some(self.array.name())));
        gl.set(State::Buffer(
            glow::ARRAY_BUFFER,
            glow::ARRAY_BUFFER_BINDING,
            Some(self.vertices.name()),
        ));
    }
}
