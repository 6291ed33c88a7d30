//! Lines that need more than the driver does: a stipple, a greater width, or smoothing.
//!
//! They are clipped on the CPU, so that each fragment knows its place along its line.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4, Vec4Swizzles};

use super::batch::{Batch, Run};
use super::placement::Placement;
use crate::Result;
use crate::geometry::clip::Clipper;

/// What `shaders/legacy/lines.glsl` needs at each vertex of a line.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Stroke {
    /// The line's clipped start and end, in window coordinates.
    pub ends: [f32; 4],
    /// Added to x and y in normalized device coordinates, to give the line its width.
    pub shift: [f32; 2],
    /// How far into the stipple the line starts, in pixels.
    pub phase: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    /// Its centre and its half size.
    pub viewport: Vec4,
    pub width: f32,
    pub is_smooth: bool,
    /// Whether the driver cannot draw such lines at all, so that each becomes two triangles.
    pub makes_triangles: bool,
    /// The pixels after which the stipple repeats.
    pub period: f32,
}

impl Pen {
    /// The same primitives, with vertices of their own and a [`Stroke`] for each line.
    pub fn stroke(&self, batch: &Batch, placements: &[Placement]) -> Result<Batch> {
        let mut stroked = batch.copy_vertices(6 * batch.stipple_resets.len() + 2)?;
        let (mut resets, mut phase) = (batch.stipple_resets.iter(), 0.0);
        let mut clipper: Clipper = Clipper::default();
        for run in &batch.runs {
            let (start, indices) = (stroked.indices.len(), &batch.indices[run.indices.clone()]);
            if run.corners != 2 {
                stroked.indices.extend(indices);
            }
            for &line in indices.as_chunks::<2>().0.iter().filter(|_| run.corners == 2) {
                if resets.next() == Some(&true) {
                    phase = 0.0;
                }
                let ends = line.map(|at| &batch.vertices[at as usize]);
                let volume = &placements[ends[0].placement as usize].volume;
                let ends = ends.map(|end| Vec4::from(end.position).into());
                let &[a, b] = clipper.clip(volume, &ends) else { continue };
                let [a, b] = [a, b].map(|end| {
                    self.viewport.xy() + self.viewport.zw() * (end.xy() / end.w).as_vec2()
                });
                let span = b - a;
                let pixels = if self.is_smooth { span.length() } else { span.abs().max_element() };
                if pixels > 0.0 && pixels.is_finite() {
                    let stroke = Stroke { ends: [a.x, a.y, b.x, b.y], shift: [0.0; 2], phase };
                    self.add_line(&mut stroked, batch, line, stroke, span);
                    // A length that is meant to be whole must not count one more for its last bit.
                    phase = (phase + (pixels - 1e-3).ceil()) % self.period;
                }
            }
            let is_wide = run.corners == 2 && self.makes_triangles;
            let corners = if is_wide { 3 } else { run.corners };
            stroked.runs.push(Run { corners, is_wide, indices: start..stroked.indices.len() });
        }
        stroked.strokes.resize(stroked.vertices.len(), Stroke::default());
        Ok(stroked)
    }

    fn add_line(&self, to: &mut Batch, from: &Batch, ends: [u32; 2], stroke: Stroke, span: Vec2) {
        // The shader finds a corner's materials by its number modulo 3, which these copies keep.
        while !to.vertices.len().is_multiple_of(3) {
            to.copy_vertex(from, ends[0]);
        }
        let first = to.vertices.len();
        to.strokes.resize(first, stroke);
        let ([back, forth], across) = self.reach(span);
        for &side in if self.makes_triangles { &[-1.0, 1.0][..] } else { &[0.0] } {
            for (end, onwards) in [(ends[0], back), (ends[1], forth), (ends[0], back)] {
                let shift = (onwards + side * across) / self.viewport.zw();
                to.copy_vertex(from, end);
                to.strokes.push(Stroke { shift: shift.into(), ..stroke });
            }
        }
        // Each triangle has the line's end last, since flat shading takes that corner's colour.
        let corners: &[u32] = if self.makes_triangles { &[0, 3, 4, 0, 4, 1] } else { &[0, 1] };
        to.indices.extend(corners.iter().map(|corner| first as u32 + corner));
    }

    /// How far each end of a line is moved, and how far its triangles reach to each side, in pixels.
    fn reach(&self, span: Vec2) -> ([Vec2; 2], Vec2) {
        if !self.makes_triangles {
            return ([Vec2::ZERO; 2], Vec2::ZERO);
        }
        if self.is_smooth {
            let along = span.normalize();
            return ([-0.5 * along, 0.5 * along], 0.5 * (self.width + 1.0) * along.perp());
        }
        // OpenGL widens an aliased line along its minor axis.
        let minor = if span.x.abs() >= span.y.abs() { Vec2::Y } else { Vec2::X };
        // A pixel whose centre is at the line's start belongs to the line, and one at its end does not.
        ([-span.normalize() / 128.0; 2], 0.5 * self.width.round() * minor)
    }
}
