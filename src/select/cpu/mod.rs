//! The CPU engine: pass over as much of a draw as is known to miss, and scan the rest.
//!
//! A draw without indices is read once, a piece at a time, where it lies. An indexed draw is
//! scanned whole, since an index may name any vertex. A `Mesh` keeps the bounds of its pieces, and
//! once scanning has cost as much as a build, a tree. The legacy layer leaves a large draw
//! unmeasured, since its bounds would cost as much as the pick.

mod scan;
mod search;

use self::scan::Scanner;
use self::search::Search;
use crate::depth::DepthSpan;
use crate::geometry::draw_state::DrawState;
use crate::pass::{Backend, Slots};
use crate::{Geometry, Mesh, Result};

/// Clipping the primitives of a sparse piece costs about this many times as much as sifting them.
const COST_OF_SPARSE: usize = 16;
/// Testing the bounds of a piece costs about as much as sifting this many vertices.
const COST_OF_BOUNDS: usize = 16;

#[derive(Debug, Default)]
pub(super) struct CpuEngine {
    scanner: Scanner,
    /// The numbers of a mesh's pieces whose bounds meet the volume.
    near: Vec<usize>,
}

impl Backend for CpuEngine {
    fn draw(
        &mut self,
        geometry: &Geometry<'_>,
        state: &DrawState,
        slots: &mut Slots,
    ) -> Result<()> {
        let span = match geometry.mesh {
            Some(mesh) if geometry.primitive_count() >= Mesh::WORTH_A_TREE => {
                self.span_of_mesh(mesh, geometry, state)
            }
            _ => self.span_of_all(geometry, state),
        };
        if !span.is_empty() {
            let slot = slots.current();
            slots.record(slot).depths.merge(span.in_window(state.depth_range));
        }
        Ok(())
    }
}

impl CpuEngine {
    /// Indices may name any vertex, so an indexed draw is scanned whole. Any other goes piece by piece,
    /// so that each vertex comes from memory once.
    fn span_of_all(&mut self, geometry: &Geometry<'_>, state: &DrawState) -> DepthSpan {
        if geometry.indices.is_some() || geometry.pieces().len() == 1 {
            return self.scanner.scan(geometry, state);
        }
        let mut span = DepthSpan::EMPTY;
        for range in geometry.pieces() {
            span.merge(self.scanner.scan(&geometry.piece(range, None), state));
        }
        span
    }

    /// Uses the mesh's tree if it has earned one, and until then the bounds of its pieces.
    fn span_of_mesh(
        &mut self,
        mesh: &Mesh,
        geometry: &Geometry<'_>,
        state: &DrawState,
    ) -> DepthSpan {
        let mut span = DepthSpan::EMPTY;
        if let Some(tree) = mesh.tree_for_selection() {
            let mut search = Search { clipper: &mut self.scanner.clipper, geometry, state, span };
            tree.visit(&mut search);
            return search.span;
        }
        let extents = mesh.piece_extents();
        self.near.clear();
        self.near
            .extend((0..extents.len()).filter(|&at| !state.volume.excludes(&extents[at].bounds)));
        let near = self
            .near
            .iter()
            .filter_map(|&at| Some(geometry.piece(geometry.pieces().nth(at)?, Some(extents[at]))));
        let cost_of =
            |piece: Geometry<'_>| piece.len() * if piece.is_sparse() { COST_OF_SPARSE } else { 1 };
        let cost = extents.len() * COST_OF_BOUNDS + near.clone().map(cost_of).sum::<usize>();
        mesh.note_scanned(cost.min(geometry.len()));
        if geometry.indices.is_some() && cost > geometry.len() / 2 {
            return self.scanner.scan(geometry, state);
        }
        near.for_each(|piece| span.merge(self.scanner.scan(&piece, state)));
        span
    }
}

#[cfg(test)]
mod tests {
    use glam::dcamera::rh::proj::directx::perspective;
    use glam::{DMat4, DVec3, Vec3};

    use super::*;
    use crate::geometry::volume::Volume;
    use crate::{Culling, Mode, Vertices};

    /// A ribbon that winds through the space in front of the eye, in steps of any size.
    fn ribbon(random: &mut fastrand::Rng, count: usize, step: f32) -> Vec<Vec3> {
        let mut at = Vec3::ZERO;
        let next = |_| {
            let by = Vec3::from_array([(); 3].map(|()| random.f32() - 0.5)) * step;
            at = (at + by).clamp(Vec3::NEG_ONE, Vec3::ONE);
            at
        };
        (0..count).map(next).collect()
    }

    #[test]
    fn pieces_the_sieve_and_the_tree_change_no_answer() {
        let mut random = fastrand::Rng::with_seed(8);
        let (mut engine, mut hits) = (CpuEngine::default(), 0);
        for round in 0..120 {
            let mode = Mode::from_gl(round % 10).unwrap();
            let (count, step) = (random.usize(5000..14_000), [0.03, 0.3][random.usize(..2)]);
            let mut points = ribbon(&mut random, count, step);
            let mut indices: Vec<u32> = (7..count as u32).collect();
            match round / 10 % 4 {
                0 => random.shuffle(&mut indices[..count / 3]),
                1 => points[random.usize(..count)].y = f32::NAN,
                _ => {}
            }
            let target = points[random.usize(..count)].as_dvec3();
            let angle = [0.002, 0.03, 0.3, 2.0][random.usize(..4)];
            let place = DMat4::from_translation(-target - DVec3::Z * 3.0);
            let mut state = DrawState::new(Volume::new(perspective(angle, 1.0, 0.5, 6.0) * place));
            state.culling = [Culling::None, Culling::Back][random.usize(..2)];
            let wide: Vec<DVec3> = points.iter().map(|point| point.as_dvec3()).collect();
            let vertices = if random.bool() { Vertices::from(&points) } else { (&wide).into() };

            for indices in [None, Some(((&indices).into(), 7..count))] {
                let unmeasured = Geometry::unmeasured(mode, vertices, indices).unwrap();
                let expected = engine.scanner.clip_all(&unmeasured.measured(), &state);
                let mesh = Mesh::new(unmeasured.measured());
                let by_pieces = engine.span_of_mesh(&mesh, &(&mesh).into(), &state);
                mesh.note_scanned(1 << 30);
                for found in [
                    engine.span_of_all(&unmeasured, &state),
                    engine.span_of_all(&unmeasured.measured(), &state),
                    by_pieces,
                    engine.span_of_mesh(&mesh, &(&mesh).into(), &state),
                ] {
                    let error =
                        (found.min - expected.min).abs().max((found.max - expected.max).abs());
                    assert!(found == expected || error < 1e-14, "{round}: {found:?}, {expected:?}");
                }
                hits += usize::from(!expected.is_empty());
            }
        }
        assert!(hits > 200, "{hits} of the draws hit");
    }
}
