//! Old primitives of every kind, as the indexed points, lines and triangles that core GL draws.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::strokes::Stroke;
use crate::geometry::draw_state::DrawState;
use crate::legacy::PolygonMode;
use crate::legacy::memory::reserve;
use crate::legacy::polygon_mode::PolygonModes;
use crate::legacy::state::Extras;
use crate::legacy::vertex::Draw;
use crate::{Mode, Result};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    pub position: [f32; 4],
    pub colour: [f32; 4],
    pub normal: [f32; 3],
    pub tex_coord: [f32; 4],
}

/// Consecutive indices that make primitives of one kind.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub corners: usize,
    /// Whether these are triangles that stand for wide lines, and so have no facing.
    pub is_wide: bool,
    pub indices: Range<usize>,
}

/// Which kinds of primitive some runs have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kinds {
    pub points: bool,
    pub lines: bool,
    pub triangles: bool,
}

impl Kinds {
    pub fn of(runs: &[Run]) -> Self {
        let has = |corners: usize| runs.iter().any(|run| run.corners == corners);
        Self { points: has(1), lines: has(2), triangles: has(3) }
    }
}

/// How the state has a draw gathered.
#[derive(Debug, Default)]
pub(crate) struct Style {
    /// The polygon modes and the state that applies them, unless all polygons are filled.
    pub unfilled: Option<(DrawState, PolygonModes)>,
    /// The current extras, if the vertices are to have them. All draws of a batch must agree.
    pub extras: Option<Extras>,
    /// Whether the draw is of quads that are to be split from their first corner.
    pub splits_at_first_corner: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Batch {
    pub vertices: Vec<Vertex>,
    /// Each of these two has an item for every vertex, or is empty.
    pub extras: Vec<Extras>,
    pub strokes: Vec<Stroke>,
    /// For each line, whether its stipple starts afresh.
    pub stipple_resets: Vec<bool>,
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
        self.extras.clear();
        self.stipple_resets.clear();
        self.indices.clear();
        self.runs.clear();
    }

    pub fn add(&mut self, draw: &Draw<'_>, style: &Style) -> Result<()> {
        let geometry = &draw.geometry;
        let (mode, used, base) = (geometry.mode, geometry.used(), self.vertices.len());
        let sparse = geometry.is_sparse();
        let unfilled = style.unfilled.as_ref().filter(|_| mode.corners() == 3);
        let corners = 3 * geometry.primitive_count();
        let vertices = if sparse { corners } else { used.len() };
        reserve(&mut self.vertices, vertices)?;
        reserve(&mut self.extras, if style.extras.is_some() { vertices } else { 0 })?;
        reserve(&mut self.indices, if unfilled.is_some() { 2 * corners } else { corners })?;
        if unfilled.is_some() || mode.corners() == 2 {
            reserve(&mut self.stipple_resets, corners)?;
        }
        if !sparse {
            used.clone().for_each(|at| self.add_vertex(draw, at, style));
        }
        let per_face = mode.primitives_per_face(geometry.len());
        geometry.for_each_primitive(|number, mut corners| {
            if style.splits_at_first_corner {
                corners = [0, 1 + number % 2, 2 + number % 2].map(|at| number / 2 * 4 + at);
            }
            let [a, b, c] = corners.map(|at| {
                if sparse {
                    self.add_vertex(draw, at, style);
                }
                (if sparse { self.vertices.len() - 1 } else { base + at - used.start }) as u32
            });
            let fill = Some(PolygonMode::Fill);
            match unfilled
                .map_or(fill, |(state, modes)| modes.of(state, geometry.positions(corners)))
            {
                _ if mode.corners() == 2 => {
                    self.push_line([a, b], number == 0 || mode == Mode::Lines)
                }
                // Flat shading takes the last corner's colour, but a polygon's is its first.
                Some(PolygonMode::Fill) if mode == Mode::Polygon => self.push(&[b, c, a]),
                Some(PolygonMode::Fill) => self.push(&[a, b, c][..mode.corners()]),
                Some(outline) => {
                    let own = mode.outer_edges(number, geometry.len());
                    let mut is_first = number % per_face == 0;
                    for (at, edge) in [[a, b], [b, c], [c, a]].into_iter().enumerate() {
                        let shows = own[at]
                            && (!mode.heeds_edge_flags()
                                || (draw.attributes)(corners[at]).edge_flag);
                        match outline {
                            _ if !shows => {}
                            PolygonMode::Line => {
                                self.push_line(edge, std::mem::take(&mut is_first))
                            }
                            _ => self.push(&edge[..1]),
                        }
                    }
                }
                None => {}
            }
        });
        Ok(())
    }

    fn add_vertex(&mut self, draw: &Draw<'_>, at: usize, style: &Style) {
        self.vertices.push(vertex(draw, at));
        if let Some(current) = &style.extras {
            let given = draw.extras.map_or([None; _], |extras| extras(at));
            self.extras.push(std::array::from_fn(|slot| given[slot].unwrap_or(current[slot])));
        }
    }

    /// A batch with the same vertices and no primitives. It has room for `more` vertices, for a
    /// stroke at each, and for as many more indices.
    pub fn copy_vertices(&self, more: usize) -> Result<Self> {
        let (mut copy, room) = (Self::default(), self.vertices.len() + more);
        reserve(&mut copy.vertices, room)?;
        reserve(&mut copy.extras, if self.extras.is_empty() { 0 } else { room })?;
        reserve(&mut copy.strokes, room)?;
        reserve(&mut copy.indices, self.indices.len() + more)?;
        copy.vertices.extend_from_slice(&self.vertices);
        copy.extras.extend_from_slice(&self.extras);
        Ok(copy)
    }

    pub fn copy_vertex(&mut self, from: &Self, at: u32) {
        self.vertices.push(from.vertices[at as usize]);
        self.extras.extend(from.extras.get(at as usize));
    }

    pub fn primitives(&self) -> impl Iterator<Item = &[u32]> {
        self.runs.iter().flat_map(|run| self.indices[run.indices.clone()].chunks(run.corners))
    }

    /// Copies a primitive to three vertices of its own, so that their numbers tell the corners apart.
    pub fn add_apart(&mut self, from: &Self, corners: &[u32]) {
        let first = self.vertices.len() as u32;
        corners.iter().cycle().take(3).for_each(|&at| self.copy_vertex(from, at));
        match corners.len() {
            2 => self.push_line([first, first + 1], true),
            count => self.push(&[first, first + 1, first + 2][..count]),
        }
    }

    fn push_line(&mut self, ends: [u32; 2], resets_stipple: bool) {
        self.stipple_resets.push(resets_stipple);
        self.push(&ends);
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
    }
}
