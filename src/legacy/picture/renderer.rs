//! The GL side of the picture: buffers, shaders and draw calls.

use std::sync::atomic::{AtomicU64, Ordering};

use glow::HasContext;

use super::batch::{Batch, Kinds, Run};
use super::layout::{Corners, Starts, point_attributes};
use super::shader::{Shader, Variant};
use super::shading::Shading;
use super::stream::Stream;
use crate::gl::{Guard, Owned, State};
use crate::{Error, MAX_CLIP_PLANES, Result};

/// A batch on the GPU.
#[derive(Debug)]
pub(crate) struct Retained {
    /// Which renderer made it. Vertex arrays are not shared between contexts, as lists may be.
    owner: u64,
    array: Owned<glow::VertexArray>,
    vertices: Owned<glow::Buffer>,
    starts: Starts,
    indices: Owned<glow::Buffer>,
    runs: Vec<Run>,
}

#[derive(Debug)]
pub(super) struct Renderer {
    shaders: Shaders,
    /// For small batches that are drawn only once.
    stream: Option<Stream>,
    /// Refilled for each of the others.
    refilled: Retained,
}

/// Each variant is compiled when it is first needed. The one that was used last comes first.
#[derive(Debug, Default)]
struct Shaders(Vec<Shader>);

impl Renderer {
    pub fn new(gl: &Guard<'_>) -> Result<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Ok(Self {
            shaders: Shaders::default(),
            stream: Stream::new(gl)?,
            refilled: Retained::new(gl, NEXT_ID.fetch_add(1, Ordering::Relaxed))?,
        })
    }

    pub fn owns(&self, retained: &Retained) -> bool {
        retained.owner == self.refilled.owner
    }

    pub fn retain(&self, gl: &Guard<'_>, batch: &Batch) -> Result<Retained> {
        let mut retained = Retained::new(gl, self.refilled.owner)?;
        retained.fill(gl, batch, glow::STATIC_DRAW).map(|()| retained)
    }

    pub fn stream(&mut self, gl: &Guard<'_>, batch: &Batch, shading: &Shading) -> Result<()> {
        let written = self.stream.as_mut().map_or(Ok(None), |stream| stream.write(gl, batch))?;
        let corners = match written {
            Some(corners) => corners,
            None => self.refilled.fill(gl, batch, glow::STREAM_DRAW).map(|()| Retained::CORNERS)?,
        };
        // SAFETY: either buffer has just been given the batch, and its vertex array bound.
        unsafe { self.shaders.draw(gl, &batch.runs, corners, shading) }
    }

    pub fn draw(&mut self, gl: &Guard<'_>, retained: &Retained, shading: &Shading) -> Result<()> {
        gl.set(State::VertexArray(Some(retained.array.name())));
        // SAFETY: those are the runs of that vertex array.
        unsafe { self.shaders.draw(gl, &retained.runs, Retained::CORNERS, shading) }
    }
}

impl Shaders {
    /// # Safety
    /// The bound vertex array must hold the batch of these runs, with its corners at `corners`.
    unsafe fn draw(
        &mut self,
        gl: &Guard<'_>,
        runs: &[Run],
        corners: Corners,
        shading: &Shading,
    ) -> Result<()> {
        let features = gl.context().features;
        // The driver's clip distances and polygon mode are for the host's own draws. For ours, the
        // shader clips and the batch has applied polygon mode.
        if features.clip_distances {
            (0..MAX_CLIP_PLANES as u32).for_each(|n| gl.switch_off(glow::CLIP_DISTANCE0 + n));
        }
        if !features.es {
            gl.set(State::PolygonMode([glow::FILL; 2]));
        }
        if !features.es && matches!(corners, Corners::Indexed(_)) {
            gl.switch_off(glow::PRIMITIVE_RESTART);
        }
        for run in runs {
            self.get(gl, shading.variant.for_run(run))?.bind(gl, &shading.uniforms);
            gl.scoped(|| {
                if run.is_wide {
                    gl.switch_off(glow::CULL_FACE);
                    gl.switch_off(glow::POLYGON_OFFSET_FILL);
                }
                // SAFETY: the caller's promise.
                unsafe { corners.draw(gl, run) };
            });
        }
        Ok(())
    }

    fn get(&mut self, gl: &Guard<'_>, variant: Variant) -> Result<&mut Shader> {
        match self.0.iter().position(|shader| shader.variant == variant) {
            Some(at) => self.0[..=at].rotate_right(1),
            None => self.0.insert(0, Shader::new(gl, variant)?),
        }
        Ok(&mut self.0[0])
    }
}

impl Retained {
    const CORNERS: Corners = Corners::Indexed(0);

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
        let starts = [0, 1, 2].map(|at| (!parts[at].is_empty()).then_some(starts[at]));
        point_attributes(gl, starts, std::mem::replace(&mut self.starts, starts));
        Ok(())
    }

    fn bind(&self, gl: &Guard<'_>) {
        gl.set(State::VertexArray(Some(self.array.name())));
        gl.bind_vertices(self.vertices.name());
    }
}
