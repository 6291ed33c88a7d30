//! Going through all the primitives of a draw, in the cheapest way that suits how much of it is hit.
//!
//! Where little is hit, as under a cursor, the sieve marks the sides that each vertex is outside,
//! and only primitives whose corners share no mark reach the clipper. Where much is hit, as under a
//! box, each vertex gets an outcode and a depth in `f64`. A primitive that is wholly inside then
//! contributes its corners' depths, and of the rest only those with a corner beyond the depths
//! found so far are clipped. A draw whose bounds are inside needs only the depths.

use fearless_simd::Level;

use crate::depth::DepthSpan;
use crate::geometry::classify::{BLOCK, Classes, DEPTH_PLANES, Mark, Summary, span_inside};
use crate::geometry::clip::Clipper;
use crate::geometry::draw_state::DrawState;
use crate::geometry::sieve::sift;
use crate::{Culling, Geometry};

/// Below this many primitives, clipping them all is quicker than classifying first.
const WORTH_CLASSIFYING: usize = 4;
/// Clipping the primitives round one vertex costs about as much as classifying this many vertices.
const VERTICES_PER_CLIP: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Scanner {
    pub clipper: Clipper,
    marks: Vec<Mark>,
    classes: Classes,
}

impl Scanner {
    /// The span of z/w over what is hit of a draw, which need not have been measured.
    pub fn scan(&mut self, geometry: &Geometry<'_>, state: &DrawState) -> DepthSpan {
        if geometry.primitive_count() < WORTH_CLASSIFYING || geometry.is_sparse() {
            return self.clip_all(geometry, state);
        }
        geometry.prefetch_vertices();
        let if_inside = |geometry: &Geometry<'_>| {
            (vertices_count(geometry, state) && state.volume.contains(&geometry.extent.bounds))
                .then(|| {
                    span_inside(
                        Level::new(),
                        &state.volume,
                        geometry.used().len(),
                        geometry.loader(),
                    )
                })
        };
        if_inside(geometry).or_else(|| self.sift_and_clip(geometry, state)).unwrap_or_else(|| {
            let measured = geometry.measured();
            let is_new = measured.extent.bounds != geometry.extent.bounds;
            let inside = is_new.then(|| if_inside(&measured)).flatten();
            inside.unwrap_or_else(|| self.classify_and_clip(&measured, state))
        })
    }

    /// The span of z/w the plain way, which needs no memory and is the oracle for the fast ones.
    pub fn clip_all(&mut self, geometry: &Geometry<'_>, state: &DrawState) -> DepthSpan {
        let mut span = DepthSpan::EMPTY;
        geometry.for_each_primitive(|_, corners| {
            span.merge(clip(&mut self.clipper, geometry, corners, state));
        });
        span
    }

    /// For a draw of which little is hit. Gives `None` for any other.
    fn sift_and_clip(&mut self, geometry: &Geometry<'_>, state: &DrawState) -> Option<DepthSpan> {
        let (Self { clipper, marks, .. }, count) = (self, geometry.used().len());
        let most_inside = count / VERTICES_PER_CLIP;
        if most_inside == 0 || !state.volume.is_narrow_beside(&geometry.extent.bounds) {
            return None;
        }
        let (marks, mut span) = (room_for(marks, count)?, DepthSpan::EMPTY);
        if sift(Level::new(), &state.volume, count, most_inside, geometry.loader(), marks)? == 0 {
            for_each_unmarked(&geometry.known_finite(), marks, &mut |corners| {
                span.merge(clip(clipper, geometry, corners, state));
            });
        }
        Some(span)
    }

    /// For a measured draw of which much is hit.
    fn classify_and_clip(&mut self, geometry: &Geometry<'_>, state: &DrawState) -> DepthSpan {
        let (Self { clipper, marks, classes }, count) = (&mut *self, geometry.used().len());
        let Some(marks) = room_for(marks, count).filter(|_| classes.try_reserve(count)) else {
            return self.clip_all(geometry, state);
        };
        classes.classify(Level::new(), &state.volume, count, geometry.loader());
        let Summary { inside, all, .. } = classes.summary;
        let mut span = if vertices_count(geometry, state) { inside } else { DepthSpan::EMPTY };
        if all == 0 && classes.mark(Level::new(), span, marks) == 0 {
            for_each_unmarked(geometry, marks, &mut |corners| {
                span = settle(clipper, classes, geometry, corners, state, span);
            });
        }
        span
    }
}

/// Marks for `count` vertices in whole blocks, if there is memory for them.
fn room_for(marks: &mut Vec<Mark>, count: usize) -> Option<&mut [Mark]> {
    let padded = count.next_multiple_of(BLOCK);
    if padded > marks.len() {
        marks.try_reserve_exact(padded - marks.len()).ok()?;
        marks.resize(padded, 0);
    }
    Some(&mut marks[..padded])
}

/// Visits each primitive whose corners share no mark. Those are few, so the loop is kept apart from
/// what is done with them.
#[inline(never)]
fn for_each_unmarked(geometry: &Geometry<'_>, marks: &[Mark], visit: &mut dyn FnMut([usize; 3])) {
    let first = geometry.used().start;
    geometry.prefetch_indices();
    geometry.for_each_primitive(
        #[inline(always)]
        |_, [a, b, c]| {
            if marks[a - first] & marks[b - first] & marks[c - first] == 0 {
                visit([a, b, c]);
            }
        },
    );
}

/// Whether every vertex belongs to a primitive that counts, so that those inside are hits as they are.
fn vertices_count(geometry: &Geometry<'_>, state: &DrawState) -> bool {
    let may_cull = state.culling != Culling::None && geometry.mode.corners() == 3;
    geometry.extent.all_drawn && !may_cull
}

/// Widens `span` by one primitive of a classified draw.
#[inline(always)]
fn settle(
    clipper: &mut Clipper,
    Classes { outcodes, depths, .. }: &Classes,
    geometry: &Geometry<'_>,
    corners: [usize; 3],
    state: &DrawState,
    mut span: DepthSpan,
) -> DepthSpan {
    let first = geometry.used().start;
    let [a, b, c] = [corners[0] - first, corners[1] - first, corners[2] - first];
    let (all, any) =
        (outcodes[a] & outcodes[b] & outcodes[c], outcodes[a] | outcodes[b] | outcodes[c]);
    let mut widened = span;
    [a, b, c].into_iter().for_each(|vertex| widened.include(depths[vertex]));
    // Between near and far, no part of a primitive is deeper or shallower than its corners.
    // So facing and clipping, which are dear, matter only if those would change the answer.
    let is_within =
        widened == span && any & DEPTH_PLANES == 0 && !(depths[a] + depths[b] + depths[c]).is_nan();
    if is_within || all != 0 {
        return span;
    }
    if any != 0 {
        span.merge(clip(clipper, geometry, corners, state));
    } else if !state.culls_primitive(geometry.positions(corners), geometry.mode.corners()) {
        span = widened;
    }
    span
}

/// The span of z/w that culling and clipping leave of one primitive.
#[inline(never)]
pub(super) fn clip(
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
    use crate::geometry::volume::Volume;
    use crate::{Mesh, Mode};

    #[test]
    fn classifying_first_changes_no_answer() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut scanner = Scanner::default();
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

            let expected = scanner.clip_all(&geometry, &state);
            let mesh = Mesh::new(geometry);
            for geometry in [geometry, (&mesh).into()] {
                let found = scanner.classify_and_clip(&geometry, &state);
                let error = (found.min - expected.min).abs().max((found.max - expected.max).abs());
                assert!(found == expected || error < 1e-14, "{found:?} is not {expected:?}");
            }
            assert!(expected.is_empty() || !state.volume.excludes(&geometry.extent.bounds));
            hits += usize::from(!expected.is_empty());
        }
        assert!((500..2500).contains(&hits), "{hits} of the scenes hit");
    }
}
