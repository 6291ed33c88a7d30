//! Lines that are wider than the driver draws, as pairs of triangles.

use glam::{Mat4, Vec2, Vec4, Vec4Swizzles};

use super::batch::{Batch, Run, Vertex};

impl Batch {
    /// The same primitives, with each line as a parallelogram. As OpenGL widens an aliased line, its
    /// sides lie `width` pixels apart along the minor axis of the line on the screen.
    pub(super) fn with_wide_lines(&self, width: f32, to_clip: &Mat4, viewport: Vec2) -> Self {
        let mut wide = Self { vertices: self.vertices.clone(), ..Self::default() };
        for run in &self.runs {
            let (start, indices) = (wide.indices.len(), &self.indices[run.indices.clone()]);
            let is_wide = run.corners == 2;
            if is_wide {
                for &line in indices.as_chunks().0 {
                    wide.add_wide_line(line, width.round(), to_clip, viewport);
                }
            } else {
                wide.indices.extend(indices);
            }
            let corners = if is_wide { 3 } else { run.corners };
            wide.runs.push(Run { corners, is_wide, indices: start..wide.indices.len() });
        }
        wide
    }

    fn add_wide_line(&mut self, ends: [u32; 2], width: f32, to_clip: &Mat4, viewport: Vec2) {
        let [start, end] = ends.map(|at| self.vertices[at as usize]);
        let [a, b] = [start, end].map(|vertex| *to_clip * Vec4::from(vertex.position));
        // With no division by w, this holds even for an end that lies behind the eye.
        let direction = ((b.xy() * a.w - a.xy() * b.w) * viewport).abs();
        let half = if direction.x >= direction.y { Vec2::Y } else { Vec2::X } * width / viewport;
        let shifted = |vertex: Vertex, shift: Vec2| Vertex { shift: shift.into(), ..vertex };
        // The shader finds a corner's materials by its number modulo 3, which these copies keep.
        let first = self.vertices.len().next_multiple_of(3);
        self.vertices.resize(first, start);
        for shift in [-half, half] {
            self.vertices.extend([start, end, start].map(|vertex| shifted(vertex, shift)));
        }
        // Each triangle has the line's end last, since flat shading takes that corner's colour.
        self.indices.extend([0, 3, 4, 0, 4, 1].map(|corner| first as u32 + corner));
    }
}
