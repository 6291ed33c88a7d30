//! The CPU engine: classify every vertex with SIMD, and clip the few primitives that need it.

use fearless_simd::Level;

use glam::DVec3;

use crate::depth::DepthSpan;
use crate::geometry::bounds::Bounds;
use crate::geometry::bvh::Visitor;
use crate::geometry::classify::{Classes, DEPTH_PLANES, span_inside};
use crate::geometry::clip::Clipper;
use crate::geometry::draw_state::DrawState;
use crate::pass::{Backend, Slots};
use crate::{Culling, Geometry, Mesh, Result};

/// Below this many primitives, clipping them all is quicker than classifying first.
const WORTH_CLASSIFYING: usize = 4;
/// Doubtful primitives are settled this many at a time, so that their list stays small.
const MOST_DOUBTFUL: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct CpuEngine {
    clipper: Clipper,
    classes: Classes,
    /// The primitives of a draw that their outcodes do not settle.
    doubtful: Vec<[usize; 3]>,
}

impl Backend for CpuEngine {
    fn draw(
        &mut self,
        geometry: &Geometry<'_>,
        state: &DrawState,
        slots: &mut Slots,
    ) -> Result<()> {
        let span = if geometry.primitive_count() < WORTH_CLASSIFYING || geometry.is_sparse() {
            self.clip_all(geometry, state)
        } else if let Some(tree) = geometry.mesh.and_then(Mesh::tree_for_selection) {
            let mut search =
                Search { clipper: &mut self.clipper, geometry, state, span: DepthSpan::EMPTY };
            tree.visit(&mut search);
            search.span
        } else {
            self.classify_and_clip(geometry, state)
        };
        if !span.is_empty() {
            let slot = slots.current();
            slots.record(slot).depths.merge(span.in_window(state.depth_range));
        }
        Ok(())
    }
}

impl CpuEngine {
    /// The span of z/w the plain way, which needs no memory and is the oracle for the fast one.
    fn clip_all(&mut self, geometry: &Geometry<'_>, state: &DrawState) -> DepthSpan {
        let mut span = DepthSpan::EMPTY;
        geometry.for_each_primitive(|_, corners| {
            span.merge(clip(&mut self.clipper, geometry, corners, state));
        });
        span
    }

    fn classify_and_clip(&mut self, geometry: &Geometry<'_>, state: &DrawState) -> DepthSpan {
        let used = geometry.used();
        let may_cull = state.culling != Culling::None && geometry.mode.corners() == 3;
        // Where every vertex belongs to a primitive that counts, those inside are hits as they are.
        let vertices_count = geometry.extent.all_drawn && !may_cull;
        if vertices_count && state.volume.contains(&geometry.extent.bounds) {
            return span_inside(Level::new(), &state.volume, used.len(), geometry.loader());
        }
        if !self.classes.try_reserve(used.len()) {
            return self.clip_all(geometry, state);
        }
        self.classes.classify(Level::new(), &state.volume, used.len(), geometry.loader());
        let Self { clipper, classes, doubtful } = self;
        let Classes { outcodes, summary, .. } = &*classes;
        let mut span = if vertices_count { summary.inside } else { DepthSpan::EMPTY };
        if summary.all != 0 || vertices_count && summary.any == 0 {
            return span;
        }
        let outcodes = outcodes.as_slice();
        doubtful.clear();
        geometry.for_each_primitive(
            #[inline(always)]
            |_, corners| {
                let [a, b, c] =
                    [corners[0] - used.start, corners[1] - used.start, corners[2] - used.start];
                let (all, any) = (
                    outcodes[a] & outcodes[b] & outcodes[c],
                    outcodes[a] | outcodes[b] | outcodes[c],
                );
                if all == 0 && (any != 0 || !vertices_count) {
                    doubtful.push(corners);
                    if doubtful.len() == MOST_DOUBTFUL {
                        span = settle(clipper, doubtful, classes, geometry, state, span);
                    }
                }
            },
        );
        settle(clipper, doubtful, classes, geometry, state, span)
    }
}

/// Widens `span` by the `doubtful` primitives of a classified draw, and empties the list.
#[inline(never)]
fn settle(
    clipper: &mut Clipper,
    doubtful: &mut Vec<[usize; 3]>,
    classes: &Classes,
    geometry: &Geometry<'_>,
    state: &DrawState,
    mut span: DepthSpan,
) -> DepthSpan {
    let (outcodes, depths) = (classes.outcodes.as_slice(), classes.depths.as_slice());
    let used = geometry.used();
    for &corners in &*doubtful {
        let [a, b, c] = corners.map(|vertex| vertex - used.start);
        let any = outcodes[a] | outcodes[b] | outcodes[c];
        let mut widened = span;
        [a, b, c].into_iter().for_each(|vertex| widened.include(depths[vertex]));
        // Between near and far, no part of a primitive is deeper or shallower than its corners.
        // So facing and clipping, which are dear, matter only if those would change the answer.
        if widened == span
            && any & DEPTH_PLANES == 0
            && !(depths[a] + depths[b] + depths[c]).is_nan()
        {
            continue;
        }
        if any != 0 {
            span.merge(clip(clipper, geometry, corners, state));
        } else if !state.culls_primitive(geometry.positions(corners), geometry.mode.corners()) {
            span = widened;
        }
    }
    doubtful.clear();
    span
}

/// A walk through a mesh's hierarchy for the least and the greatest depth.
struct Search<'a> {
    clipper: &'a mut Clipper,
    geometry: &'a Geometry<'a>,
    state: &'a DrawState,
    span: DepthSpan,
}

impl Visitor for Search<'_> {
    /// A box whose depths all lie within those found so far can change nothing, so most of a mesh
    /// that is wholly inside the volume is passed over too.
    fn wants(&self, bounds: &Bounds) -> bool {
        let volume = &self.state.volume;
        let is_known = |corner: &DVec3| {
            let clip = volume.to_clip * corner.extend(1.0);
            clip.w > 0.0 && (self.span.min * clip.w..=self.span.max * clip.w).contains(&clip.z)
        };
        !volume.excludes(bounds) && !bounds.corners().iter().all(is_known)
    }

    fn take(&mut self, primitive: usize) {
        self.span.merge(clip(
            self.clipper,
            self.geometry,
            self.geometry.primitive(primitive),
            self.state,
        ));
    }
}

/// The span of z/w that culling and clipping leave of one primitive.
fn clip(
    clipper: &mut Clipper,
    geometry: &Geometry<'_>,
    corners: [usize; 3],
    state: &DrawState,
) -> DepthSpan {
    let mut span = DepthSpan::EMPTY;
    for corner in state.cull_and_clip(clipper, geometry.positions(corners), geometry.mode.corners())
    {
        span.include(corner.z / corner.w);
    }
    span
}

#[cfg(test)]
mod tests {
    use glam::dcamera::rh::proj::directx::perspective;
    use glam::{DMat4, DVec3, DVec4};

    use super::*;
    use crate::Mode;
    use crate::geometry::volume::Volume;

    #[test]
    fn classifying_first_changes_no_answer() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut engine = CpuEngine::default();
        let mut hits = 0;
        for _ in 0..3000 {
            let mut point = || DVec3::from_array([(); 3].map(|()| random.f64() * 4.0 - 2.0));
            let vertices: Vec<DVec3> = (0..40).map(|_| point()).collect();
            let mut volume = Volume::new(perspective(0.6, 1.0, 0.5, 6.0));
            volume.set_cuts(&[point().extend(2.0), DVec4::W]).unwrap();
            let model = DMat4::from_translation(point() * 2.0 - DVec3::Z * 3.0);
            let mut state = DrawState::new(volume).seen_from(&model);
            state.culling = [Culling::None, Culling::Back, Culling::Front][random.usize(..3)];
            let modes = [Mode::Points, Mode::LineLoop, Mode::Triangles, Mode::QuadStrip];
            let indices: Vec<u8> = (0..random.usize(60..240)).map(|_| random.u8(3..40)).collect();
            let geometry =
                Geometry::indexed(modes[random.usize(..4)], &vertices, &indices).unwrap();

            let expected = engine.clip_all(&geometry, &state);
            let mesh = Mesh::new(geometry);
            for geometry in [geometry, (&mesh).into()] {
                let found = engine.classify_and_clip(&geometry, &state);
                let error = (found.min - expected.min).abs().max((found.max - expected.max).abs());
                assert!(found == expected || error < 1e-14, "{found:?} is not {expected:?}");
            }
            assert!(expected.is_empty() || !state.volume.excludes(&geometry.extent.bounds));
            hits += usize::from(!expected.is_empty());
        }
        assert!((500..2500).contains(&hits), "{hits} of the scenes hit");
    }
}
