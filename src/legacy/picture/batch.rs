//! Old primitives of every kind, as the indexed points, lines and triangles that core GL draws.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::DVec4;

use super::strokes::Stroke;
use crate::geometry::draw_state::DrawState;
use crate::legacy::PolygonMode;
use crate::legacy::memory::reserve;
use crate::legacy::polygon_mode::PolygonModes;
use crate::legacy::state::Extras;
use crate::legacy::vertex::{Attributes, Draw};
use crate::{Mode, Result};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    pub position: [f32; 4],
    pub colour: [f32; 4],
    pub normal: [f32; 3],
    /// The number of its [placement](super::placement).
    pub placement: f32,
    pub tex_coord: [f32; 4],
}

impl Vertex {
    #[inline(always)]
    fn new(position: DVec4, attributes: &Attributes, style: &Style) -> Self {
        Self {
            position: position.as_vec4().into(),
            colour: attributes.colour.into(),
            normal: attributes.normal.into(),
            placement: style.placement.into(),
            tex_coord: attributes.tex_coord.into(),
        }
    }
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
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// The number of the draw's [placement](super::placement).
    pub placement: u16,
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

    /// Whether the indices count up from 0, so that a draw call needs none.
    pub fn is_in_order(&self) -> bool {
        // With no early exit, the compiler can compare many at once.
        (0..).zip(&self.indices).fold(0, |differences, (at, index)| differences | at ^ index) == 0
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
        geometry.for_each_primitive(|number, corners| {
            let corners = if style.splits_at_first_corner { half_of_quad(number) } else { corners };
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
                _ if mode.corners() == 2 => self.push_line([a, b], resets_stipple(mode, number)),
                Some(PolygonMode::Fill) => {
                    self.push(&flat_colour_last(mode, [a, b, c])[..mode.corners()]);
                }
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

    /// What [`Self::add`] does, in a fraction of its time for the few vertices of a begin and end.
    /// The positions must be finite, and the style have neither extras nor unfilled polygons.
    #[inline(always)]
    pub fn add_plain(
        &mut self,
        mode: Mode,
        positions: &[DVec4],
        attributes: &[Attributes],
        style: &Style,
    ) -> Result<()> {
        let (count, base, start) =
            (positions.len(), self.vertices.len() as u32, self.indices.len());
        let (primitives, corners) = (mode.primitives(count), mode.corners());
        reserve(&mut self.vertices, count)?;
        reserve(&mut self.indices, corners * primitives)?;
        if corners == 2 {
            reserve(&mut self.stipple_resets, primitives)?;
            self.stipple_resets.extend((0..primitives).map(|number| resets_stipple(mode, number)));
        }
        let given = positions.iter().zip(attributes);
        self.vertices.extend(given.map(|(&position, given)| Vertex::new(position, given, style)));
        if mode.separate_corners() == Some(corners) {
            self.indices.extend(base..base + (corners * primitives) as u32);
        } else {
            for number in 0..primitives {
                let [a, b, c] = match style.splits_at_first_corner {
                    true => half_of_quad(number),
                    false => mode.primitive(number, count),
                }
                .map(|at| base + at as u32);
                match corners {
                    2 => self.indices.extend([a, b]),
                    _ => self.indices.extend(flat_colour_last(mode, [a, b, c])),
                }
            }
        }
        if primitives > 0 {
            self.extend_run(corners, start);
        }
        Ok(())
    }

    fn add_vertex(&mut self, draw: &Draw<'_>, at: usize, style: &Style) {
        let position = draw.geometry.vertices.get(at);
        self.vertices.push(Vertex::new(position, &(draw.attributes)(at), style));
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
        self.extend_run(primitive.len(), start);
    }

    /// Counts the indices from `start` on as primitives of so many corners.
    #[inline(always)]
    fn extend_run(&mut self, corners: usize, start: usize) {
        let end = self.indices.len();
        match self.runs.last_mut() {
            Some(run) if run.corners == corners => run.indices.end = end,
            _ => self.runs.push(Run { corners, is_wide: false, indices: start..end }),
        }
    }
}

/// The corners of a triangle, by its number, when quads are split from their first corner.
fn half_of_quad(number: usize) -> [usize; 3] {
    [0, 1 + number % 2, 2 + number % 2].map(|at| number / 2 * 4 + at)
}

/// Flat shading takes the last corner's colour, but a polygon's is its first.
fn flat_colour_last(mode: Mode, [a, b, c]: [u32; 3]) -> [u32; 3] {
    if mode == Mode::Polygon { [b, c, a] } else { [a, b, c] }
}

fn resets_stipple(mode: Mode, line: usize) -> bool {
    line == 0 || mode == Mode::Lines
}
