//! Old primitives of every kind, as the indexed points, lines and triangles that core GL draws.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::geometry::draw_state::DrawState;
use crate::legacy::PolygonMode;
use crate::legacy::memory::reserve;
use crate::legacy::polygon_mode::PolygonModes;
use crate::legacy::vertex::Draw;
use crate::{Mode, Result};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    pub position: [f32; 4],
    pub colour: [f32; 4],
    pub normal: [f32; 3],
    pub tex_coord: [f32; 4],
    /// Added to x and y in normalized device coordinates, to give a line its width.
    pub shift: [f32; 2],
}

/// Consecutive indices that make primitives of one kind.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub corners: usize,
    /// Whether these are triangles that stand for wide lines, and so have no facing.
    pub is_wide: bool,
    pub indices: Range<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Batch {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub runs: Vec<Run>,
}

impl Batch {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.vertices.is_empty()
    }

    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
        self.runs.clear();
    }

    /// Adds a draw. `unfilled` is needed if the polygon mode of either face is not fill.
    pub fn add(
        &mut self,
        draw: &Draw<'_>,
        unfilled: Option<(DrawState, PolygonModes)>,
    ) -> Result<()> {
        let geometry = &draw.geometry;
        let (mode, used, base) = (geometry.mode, geometry.used(), self.vertices.len());
        let sparse = geometry.is_sparse();
        let corners = 3 * geometry.primitive_count();
        reserve(&mut self.vertices, if sparse { corners } else { used.len() })?;
        reserve(&mut self.indices, if unfilled.is_some() { 2 * corners } else { corners })?;
        if !sparse {
            self.vertices.extend(used.clone().map(|at| vertex(draw, at)));
        }
        geometry.for_each_primitive(|number, corners| {
            let [a, b, c] = corners.map(|at| {
                if sparse {
                    self.vertices.push(vertex(draw, at));
                }
                (if sparse { self.vertices.len() - 1 } else { base + at - used.start }) as u32
            });
            let fill = Some(PolygonMode::Fill);
            let unfilled = unfilled.as_ref().filter(|_| mode.corners() == 3);
            match unfilled
                .map_or(fill, |(state, modes)| modes.of(state, geometry.positions(corners)))
            {
                // Flat shading takes the last corner's colour, but a polygon's is its first.
                Some(PolygonMode::Fill) if mode == Mode::Polygon => self.push(&[b, c, a]),
                Some(PolygonMode::Fill) => self.push(&[a, b, c][..mode.corners()]),
                Some(outline) => {
                    let own = mode.outer_edges(number, geometry.len());
                    for (at, edge) in [[a, b], [b, c], [c, a]].iter().enumerate() {
                        if own[at]
                            && (!mode.heeds_edge_flags()
                                || (draw.attributes)(corners[at]).edge_flag)
                        {
                            self.push(if outline == PolygonMode::Line { edge } else { &edge[..1] });
                        }
                    }
                }
                None => {}
            }
        });
        Ok(())
    }

    pub fn primitives(&self) -> impl Iterator<Item = &[u32]> {
        self.runs.iter().flat_map(|run| self.indices[run.indices.clone()].chunks(run.corners))
    }

    /// Copies a primitive to three vertices of its own, so that their numbers tell the corners apart.
    pub fn add_apart(&mut self, from: &Self, corners: &[u32]) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.iter().cycle().take(3).map(|&at| from.vertices[at as usize]));
        self.push(&[first, first + 1, first + 2][..corners.len()]);
    }

    fn push(&mut self, primitive: &[u32]) {
        let start = self.indices.len();
        self.indices.extend_from_slice(primitive);
        match self.runs.last_mut() {
            Some(run) if run.corners == primitive.len() => run.indices.end = self.indices.len(),
            _ => self.runs.push(Run {
                corners: primitive.len(),
                is_wide: false,
                indices: start..self.indices.len(),
            }),
        }
    }
}

fn vertex(draw: &Draw<'_>, at: usize) -> Vertex {
    let attributes = (draw.attributes)(at);
    Vertex {
        position: draw.geometry.vertices.get(at).as_vec4().into(),
        colour: attributes.colour.into(),
        normal: attributes.normal.into(),
        tex_coord: attributes.tex_coord.into(),
        shift: [0.0; 2],
    }
}
