//! The GL side of the picture: buffers, shaders and draw calls.

use std::collections::hash_map::Entry;
use std::mem::offset_of;
use std::sync::atomic::{AtomicU64, Ordering};

use glow::HasContext;
use rustc_hash::FxHashMap;

use super::batch::{Batch, Run, Vertex};
use super::shading::{Shader, Shading, Variant};
use crate::gl::{Guard, Owned, State, separate_mode};
use crate::{Error, MAX_CLIP_PLANES, Result};

/// A batch on the GPU.
#[derive(Debug)]
pub(crate) struct Retained {
    /// Which renderer made it. Vertex arrays are not shared between contexts, as lists may be.
    owner: u64,
    array: Owned<glow::VertexArray>,
    vertices: Owned<glow::Buffer>,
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
        let widened = shading.wide_line.map(|width| {
            let mut viewport = [0.0; 4];
            // SAFETY: the guard proves a current context, and the query writes four numbers.
            unsafe { gl.get_parameter_f32_slice(glow::VIEWPORT, &mut viewport) };
            batch.with_wide_lines(width, &shading.to_clip, [viewport[2], viewport[3]].into())
        });
        self.streamed.fill(gl, widened.as_ref().unwrap_or(batch), glow::STREAM_DRAW)?;
        self.shaders.draw(gl, &self.streamed, shading, [0; 3])
    }

    /// Vertices before those numbered in `first_given` take the current attributes.
    pub fn draw(
        &mut self,
        gl: &Guard<'_>,
        retained: &Retained,
        shading: &Shading,
        first_given: [i32; 3],
    ) -> Result<()> {
        self.shaders.draw(gl, retained, shading, first_given)
    }
}

impl Shaders {
    fn draw(
        &mut self,
        gl: &Guard<'_>,
        geometry: &Retained,
        shading: &Shading,
        first_given: [i32; 3],
    ) -> Result<()> {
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
        let variant = shading.variant.for_bound_texture(gl);
        for run in &geometry.runs {
            // Points and lines have no back.
            let mut variant = variant;
            variant.two_sided &= run.corners == 3 && !run.is_wide;
            let shader = match self.0.entry(variant) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(Shader::new(gl, variant)?),
            };
            gl.set(State::Program(Some(shader.program.name())));
            shader.set(gl, shading, first_given);
            if run.corners == 1 && !features.es {
                gl.set(State::Enabled(glow::PROGRAM_POINT_SIZE, true));
            }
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
    pub fn has_lines(&self) -> bool {
        self.runs.iter().any(|run| run.corners == 2)
    }

    fn new(gl: &Guard<'_>, owner: u64) -> Result<Self> {
        let (array, vertices, indices) =
            (gl.new_vertex_array()?, gl.new_buffer()?, gl.new_buffer()?);
        let retained = Self { owner, array, vertices, runs: Vec::new(), indices };
        retained.bind(gl);
        let attributes = [
            (4, offset_of!(Vertex, position)),
            (4, offset_of!(Vertex, colour)),
            (3, offset_of!(Vertex, normal)),
            (4, offset_of!(Vertex, tex_coord)),
            (2, offset_of!(Vertex, shift)),
        ];
        // SAFETY: the guard proves a current context, and the offsets are into a bound buffer.
        unsafe {
            gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(retained.indices.name()));
            for (location, (size, offset)) in (0..).zip(attributes) {
                gl.vertex_attrib_pointer_f32(
                    location,
                    size,
                    glow::FLOAT,
                    false,
                    size_of::<Vertex>() as i32,
                    offset as i32,
                );
                gl.enable_vertex_attrib_array(location);
            }
        }
        Ok(retained)
    }

    fn fill(&mut self, gl: &Guard<'_>, batch: &Batch, usage: u32) -> Result<()> {
        let indices: &[u8] = bytemuck::cast_slice(&batch.indices);
        Error::check_limit("bytes of indices in one draw", indices.len(), i32::MAX as usize)?;
        self.runs.clone_from(&batch.runs);
        self.bind(gl);
        // SAFETY: the guard proves a current context.
        unsafe {
            gl.buffer_data_u8_slice(
                glow::ARRAY_BUFFER,
                bytemuck::cast_slice(&batch.vertices),
                usage,
            );
            gl.buffer_data_u8_slice(glow::ELEMENT_ARRAY_BUFFER, indices, usage);
        }
        Ok(())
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
