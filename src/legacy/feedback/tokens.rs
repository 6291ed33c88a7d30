//! The feedback buffer, and how primitives are written to it.

use glam::{DVec3, DVec4, Vec4Swizzles};

use super::{FeedbackToken, FeedbackType};
use crate::geometry::clip::{Clipper, Corner};
use crate::geometry::draw_state::DrawState;
use crate::legacy::polygon_mode::{Flagged, PolygonModes};
use crate::legacy::state::State;
use crate::legacy::vertex::OutputVertex;
use crate::legacy::{PolygonMode, ShadeModel};
use crate::{Geometry, Mode};

/// The state that takes an object's primitives to the window.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    pub state: DrawState,
    /// x, y, width and height.
    pub viewport: DVec4,
    pub modes: PolygonModes,
    pub flat: bool,
}

impl Stage {
    pub fn of(state: &mut State, viewport: [i32; 4]) -> Self {
        Self {
            state: *state.draw_state(),
            viewport: DVec4::from(viewport.map(f64::from)),
            modes: state.polygon.modes,
            flat: state.shade_model == ShadeModel::Flat,
        }
    }

    /// Maps a vertex from clip space to window x, y and z, and keeps its clip-space w.
    pub fn in_window(&self, vertex: OutputVertex) -> OutputVertex {
        let clip = vertex.position;
        // Only the apex of the volume survives clipping with no w.
        let device = if clip.w == 0.0 { DVec3::ZERO } else { clip.xyz() / clip.w };
        let xy = self.viewport.xy() + (device.truncate() + 1.0) * self.viewport.zw() / 2.0;
        let z = self.state.depth_range.apply(device.z.clamp(0.0, 1.0));
        vertex.moved_to(xy.extend(z).extend(clip.w))
    }
}

/// The values of one feedback pass.
#[derive(Debug, Default)]
pub(super) struct Tokens {
    pub kind: FeedbackType,
    pub size: usize,
    pub values: Vec<f32>,
    pub overflowed: bool,
    /// Whether the next segment starts its stipple afresh.
    reset: bool,
}

impl Tokens {
    pub fn value(&mut self, value: f32) {
        if self.values.len() < self.size {
            self.values.push(value);
        } else {
            self.overflowed = true;
        }
    }

    /// Writes a token and its vertices, which are in window coordinates.
    pub fn write(
        &mut self,
        token: FeedbackToken,
        vertices: impl ExactSizeIterator<Item = OutputVertex>,
    ) {
        self.value(token.to_gl() as f32);
        if token == FeedbackToken::Polygon {
            self.value(vertices.len() as f32);
        }
        let lengths = self.kind.lengths();
        for OutputVertex { position, colour, tex_coord } in vertices {
            for (part, length) in [position, colour, tex_coord].iter().zip(lengths) {
                part.to_array()[..length].iter().for_each(|&value| self.value(value as f32));
            }
        }
    }

    /// Writes what culling and clipping leave of a draw. `vertex` gives each vertex by its index,
    /// and by whether it takes its back colour, which it does on a back face if `is_two_sided`.
    pub fn draw(
        &mut self,
        geometry: &Geometry<'_>,
        stage: &Stage,
        is_two_sided: bool,
        vertex: impl Fn(usize, bool) -> Flagged<OutputVertex>,
    ) {
        if stage.state.volume.excludes(&geometry.extent.bounds) {
            return;
        }
        let (mode, count) = (geometry.mode, geometry.len());
        let per_face = mode.primitives_per_face(count);
        let (mut clipper, mut corners) = (Clipper::default(), Vec::new());
        let vertex = |at: usize, is_back: bool| {
            let Flagged { corner, edge } = vertex(geometry.index(at), is_back);
            Flagged { corner, edge: edge || !mode.heeds_edge_flags() }
        };
        let drawn_as = |number: usize| match mode.corners() {
            1 => Some(Shape::Point),
            2 => Some(Shape::Segment),
            _ => {
                let triangle = mode.primitive(number, count).map(|at| geometry.index(at));
                let (DrawState { front_face, volume, .. }, triangle) =
                    (&stage.state, geometry.positions(triangle));
                let is_back = is_two_sided && !front_face.is_front(&volume.to_clip, triangle);
                stage.modes.of(&stage.state, triangle).map(|mode| Shape::Polygon { mode, is_back })
            }
        };
        for face in 0..geometry.primitive_count() / per_face {
            if self.overflowed {
                return;
            }
            self.reset |= face == 0 || !matches!(mode, Mode::LineStrip | Mode::LineLoop);
            let numbers = face * per_face..(face + 1) * per_face;
            let provoking =
                if mode == Mode::Polygon { 0 } else { mode.primitive(numbers.end - 1, count)[2] };
            let shaded = |at: usize, shape: Option<Shape>| {
                let is_back = matches!(shape, Some(Shape::Polygon { is_back: true, .. }));
                let mut shaded = vertex(at, is_back);
                if stage.flat {
                    shaded.corner.colour = vertex(provoking, is_back).corner.colour;
                }
                shaded
            };
            let shape = drawn_as(numbers.start);
            corners.clear();
            corners.extend(mode.face(face, count).map(|at| shaded(at, shape)));
            if !corners.iter().all(|corner| corner.position().is_finite()) {
                continue;
            }
            if numbers.clone().skip(1).all(|number| drawn_as(number) == shape) {
                self.shape(shape, &corners, stage, &mut clipper);
                continue;
            }
            // A twisted face shows both its sides, so it is split into triangles, as in selection.
            for number in numbers {
                let shape = drawn_as(number);
                let mut triangle = mode.primitive(number, count).map(|at| shaded(at, shape));
                for (corner, outer) in triangle.iter_mut().zip(mode.outer_edges(number, count)) {
                    corner.edge &= outer;
                }
                self.shape(shape, &triangle, stage, &mut clipper);
            }
        }
    }

    fn shape(
        &mut self,
        shape: Option<Shape>,
        corners: &[Flagged<OutputVertex>],
        stage: &Stage,
        clipper: &mut Clipper<Flagged<OutputVertex>>,
    ) {
        let Some(shape) = shape else { return };
        let left = clipper.clip(&stage.state.volume, corners);
        let (Some(first), Some(last)) = (left.first(), left.last()) else { return };
        match shape {
            Shape::Point => self.point(first.corner, stage),
            Shape::Segment => self.segment([first.corner, last.corner], stage),
            Shape::Polygon { mode: PolygonMode::Point, .. } => {
                Flagged::starts(left).for_each(|corner| self.point(corner, stage));
            }
            Shape::Polygon { mode: PolygonMode::Line, .. } => {
                Flagged::edges(left).for_each(|edge| self.segment(edge, stage));
            }
            Shape::Polygon { mode: PolygonMode::Fill, .. } => {
                // Readers count on three corners, even of a polygon that only touches the volume.
                let corners = (0..left.len().max(3)).map(|at| left.get(at).unwrap_or(last).corner);
                self.write(FeedbackToken::Polygon, corners.map(|corner| stage.in_window(corner)));
            }
        }
    }

    fn point(&mut self, vertex: OutputVertex, stage: &Stage) {
        self.write(FeedbackToken::Point, [stage.in_window(vertex)].into_iter());
    }

    fn segment(&mut self, ends: [OutputVertex; 2], stage: &Stage) {
        let reset = std::mem::take(&mut self.reset);
        let token = if reset { FeedbackToken::LineReset } else { FeedbackToken::Line };
        self.write(token, ends.into_iter().map(|end| stage.in_window(end)));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Point,
    Segment,
    Polygon { mode: PolygonMode, is_back: bool },
}
