//! What a host's vertex shader makes of a draw, brought back for exact selection.
//!
//! ES 3.0 captures no indexed draw, strip or fan. So the vertices go through the shader as points,
//! and the primitives are assembled here.
//!
//! Each instance is then an ordinary `Geometry` in clip space. Clip distances need no second
//! clipper: in a primitive's barycentric space they are ordinary user planes.

use std::ops::Range;

use glam::{DMat4, DVec4, Vec4};

use super::HostDraw;
use super::draw::{Elements, IndexType, refuse};
use super::program::captured_vectors;
use crate::geometry::volume::{MAX_CLIP_PLANES, Volume};
use crate::gl::{Guard, feedback};
use crate::{Error, Geometry, Mode, Result, Vertices};

/// ES 3.0 cannot start a draw at a later instance, so all of them must fit in one buffer.
const MAX_BYTES: usize = 1 << 29;

/// The clip-space vertices of every instance of a draw, and the primitives that join them.
#[derive(Debug)]
pub(crate) struct Capture {
    /// Instance by instance and vertex by vertex: a position, and then any clip distances.
    vectors: Vec<[f32; 4]>,
    vectors_per_vertex: usize,
    vertices_per_instance: usize,
    /// Points, lines or triangles.
    mode: Mode,
    indices: Vec<u32>,
}

impl Capture {
    /// Runs the vertex shader over a checked draw, and waits for the result.
    pub fn of(draw: &HostDraw<'_>) -> Result<Self> {
        let context = &draw.program.gl;
        let capture = context.guarded(|gl| Self::read(gl, draw));
        // The buffer may be large, so it does not wait for the next pick.
        context.release_unused()?;
        capture
    }

    fn read(gl: &Guard<'_>, draw: &HostDraw<'_>) -> Result<Self> {
        draw.bind(gl)?;
        let vectors_per_vertex = captured_vectors(draw.program.clips);
        let check_size = |vertices: usize| {
            let vectors = vertices.saturating_mul(draw.instances as usize);
            let bytes = vectors.saturating_mul(vectors_per_vertex * size_of::<Vec4>());
            Error::check_limit("bytes of captured vertices", bytes, MAX_BYTES)
        };
        let mut indices = match draw.elements {
            Some(elements) => assemble_elements(gl, draw, elements)?,
            None => {
                check_size(draw.count as usize)?;
                assemble(draw.mode, &(0..draw.count).collect::<Vec<_>>()).collect()
            }
        };
        let used = rebase(&mut indices, draw.base)?;
        check_size(used.len())?;
        draw.check_attributes(gl, used.end)?;
        Ok(Self {
            vertices_per_instance: used.len(),
            vectors: feedback::capture_points(gl, used, draw.instances, vectors_per_vertex)?,
            vectors_per_vertex,
            mode: [Mode::Points, Mode::Lines, Mode::Triangles][draw.mode.corners() - 1],
            indices,
        })
    }

    /// Whether there are no primitives, as when every index restarts.
    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    /// Gives an instance as ordinary geometry, each piece with the volume as that piece sees it.
    /// `volume` is in the host's clip space.
    pub fn for_each_piece(
        &self,
        instance: u32,
        volume: &Volume,
        mut visit: impl FnMut(&Geometry<'_>, &Volume),
    ) -> Result<()> {
        let (count, step) = (self.vertices_per_instance, self.vectors_per_vertex);
        let vectors = &self.vectors[instance as usize * count * step..][..count * step];
        let positions = Vertices::strided::<Vec4>(vectors, 0, step * size_of::<Vec4>(), count)?;
        if step == 1 {
            visit(&Geometry::indexed(self.mode, positions, &self.indices)?, volume);
            return Ok(());
        }
        let mut whole = Vec::new();
        for primitive in self.indices.chunks_exact(self.mode.corners()) {
            let corners = [0, 1, 2].map(|corner| {
                let vertex = primitive[corner.min(primitive.len() - 1)] as usize;
                vectors[vertex * step..][..step].as_flattened()
            });
            if corners.iter().all(|corner| corner[4..].iter().all(|&distance| distance >= 0.0)) {
                whole.extend_from_slice(primitive);
            } else if let Some(volume) = barycentric(volume, corners) {
                const CORNERS: [[f32; 2]; 3] = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]];
                visit(&Geometry::new(self.mode, &CORNERS[..primitive.len()])?, &volume);
            }
        }
        visit(&Geometry::indexed(self.mode, positions, &whole)?, volume);
        Ok(())
    }
}

/// The volume in the space where a primitive's corners are the origin, x and y. There its clip
/// distances are ordinary planes. There is none if a distance is not finite.
fn barycentric(volume: &Volume, corners: [&[f32]; 3]) -> Option<Volume> {
    let interpolant = |component: usize| {
        let [a, b, c] = corners.map(|corner| f64::from(corner[component]));
        DVec4::new(b - a, c - a, 0.0, a)
    };
    let [x, y, z, w] = [0, 1, 2, 3].map(interpolant);
    let mut local = volume.seen_from(&DMat4::from_cols(x, y, z, w).transpose());
    let planes: [DVec4; MAX_CLIP_PLANES] = std::array::from_fn(|plane| interpolant(4 + plane));
    local.set_cuts(&planes).ok().map(|()| local)
}

/// The corners of each primitive of an indexed draw.
fn assemble_elements(gl: &Guard<'_>, draw: &HostDraw<'_>, elements: Elements) -> Result<Vec<u32>> {
    let Elements { kind, offset } = elements;
    let range = offset..offset + draw.count as usize * kind.size();
    Error::check_limit("bytes of indices", range.len(), MAX_BYTES)?;
    let bytes = feedback::read_copy(gl, draw.element_buffer(gl)?, range)?;
    let indices: Vec<u32> = match kind {
        IndexType::U8 => bytes.iter().map(|&index| index.into()).collect(),
        IndexType::U16 => {
            bytes.as_chunks().0.iter().map(|&i| u16::from_ne_bytes(i).into()).collect()
        }
        IndexType::U32 => bytes.as_chunks().0.iter().map(|&i| u32::from_ne_bytes(i)).collect(),
    };
    let runs = indices.split(|&index| draw.restart && index == kind.restart_index());
    Ok(runs.flat_map(|run| assemble(draw.mode, run)).collect())
}

/// The corners of each primitive that a run of vertices makes.
fn assemble(mode: Mode, run: &[u32]) -> impl Iterator<Item = u32> {
    (0..mode.primitives(run.len()))
        .flat_map(move |number| mode.primitive(number, run.len()).into_iter().take(mode.corners()))
        .map(|at| run[at])
}

/// Makes indices count from the least of them, and gives the vertices that they span.
fn rebase(indices: &mut [u32], base: i64) -> Result<Range<u32>> {
    let (Some(&least), Some(&greatest)) = (indices.iter().min(), indices.iter().max()) else {
        return Ok(0..0);
    };
    let (start, end) = (base + i64::from(least), base + i64::from(greatest) + 1);
    if start < 0 || end > i32::MAX.into() {
        return refuse(format!("its indices name the vertices from {start} to {}", end - 1));
    }
    indices.iter_mut().for_each(|index| *index -= least);
    Ok(start as u32..end as u32)
}
