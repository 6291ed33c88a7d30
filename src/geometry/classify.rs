//! Tells, many vertices at a time, which planes of a volume each lies outside.
//!
//! The arithmetic is the clipper's own, in the same order, so the two never disagree.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use glam::DVec4;

use super::volume::{SIDES, Volume};
use crate::depth::DepthSpan;

/// One bit for each plane that a vertex is outside. A vertex that is not finite has them all.
pub type Outcode = u64;

/// The bits of the near and the far plane.
pub const DEPTH_PLANES: Outcode = 0b11_0000;

/// Vertices in a [`Block`]: a multiple of every SIMD width.
pub const BLOCK: usize = 32;

/// The x, y, z and w of some vertices, a row to each.
pub type Block<T = f64> = [[T; BLOCK]; 4];

/// A bit for each reason why a vertex is of no interest. A primitive whose corners share one can be
/// passed over. The lowest bits are those of an [`Outcode`].
pub type Mark = u8;

/// The mark of a vertex between near and far, at a depth within those that are known to be hit.
const KNOWN: Mark = 1 << 7;

/// The outcode and z/w of every vertex of a draw.
#[derive(Debug, Default)]
pub struct Classes {
    pub outcodes: Vec<Outcode>,
    pub depths: Vec<f64>,
    pub summary: Summary,
}

/// What holds for the vertices of a draw taken together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// The span of z/w over those that are inside.
    pub inside: DepthSpan,
    /// The planes that any of them is outside, and that all of them are.
    pub any: Outcode,
    pub all: Outcode,
}

impl Classes {
    /// Makes sure that classifying `count` vertices will allocate nothing. Returns `false` if there
    /// is no memory for that.
    #[inline]
    pub fn try_reserve(&mut self, count: usize) -> bool {
        let padded = count.next_multiple_of(BLOCK);
        if padded <= self.outcodes.capacity() && padded <= self.depths.capacity() {
            return true;
        }
        // The old arrays are freed first, and half of a reservation is not kept.
        *self = Self::default();
        let mut fresh = Self::default();
        let found = fresh.outcodes.try_reserve_exact(padded).is_ok()
            && fresh.depths.try_reserve_exact(padded).is_ok();
        if found {
            *self = fresh;
        }
        found
    }

    /// Classifies `count` vertices, which `load` puts in a block from a given one on.
    pub fn classify(
        &mut self,
        level: Level,
        volume: &Volume,
        count: usize,
        load: impl Fn(usize, &mut Block),
    ) {
        let padded = count.next_multiple_of(BLOCK);
        self.outcodes.resize(padded, 0);
        self.depths.resize(padded, 0.0);
        // One dispatch around it all lets `load` be compiled for the same level.
        self.summary = dispatch!(level, simd => self.classify_blocks(simd, volume, count, &load));
    }

    /// Marks the classified vertices, given the depths that are `known` to be hit. Returns the bits
    /// that all the marks share.
    pub fn mark(&self, level: Level, known: DepthSpan, marks: &mut [Mark]) -> Mark {
        // The compiler vectorizes the plain loop, for whichever level it is dispatched to.
        dispatch!(level, _simd => {
            let mut all = Mark::MAX;
            for ((mark, &outcode), &depth) in marks.iter_mut().zip(&self.outcodes).zip(&self.depths) {
                let is_known = (outcode & DEPTH_PLANES == 0) & (known.min <= depth) & (depth <= known.max);
                *mark = outcode as Mark & !KNOWN | if is_known { KNOWN } else { 0 };
                all &= *mark;
            }
            all
        })
    }

    #[inline(always)]
    fn classify_blocks<S: Simd>(
        &mut self,
        simd: S,
        volume: &Volume,
        count: usize,
        load: &impl Fn(usize, &mut Block),
    ) -> Summary {
        let mut block: Block = [[0.0; BLOCK]; 4];
        let outputs = self.outcodes.as_chunks_mut().0.iter_mut().zip(self.depths.as_chunks_mut().0);
        for (number, (outcodes, depths)) in outputs.enumerate() {
            fill(&mut block, number * BLOCK, count, load);
            classify_block(simd, volume, &block, outcodes, depths);
        }
        summarize(simd, &self.outcodes, &self.depths)
    }
}

/// The span of z/w over `count` vertices, one at least, that are known to be inside the volume.
pub fn span_inside(
    level: Level,
    volume: &Volume,
    count: usize,
    load: impl Fn(usize, &mut Block),
) -> DepthSpan {
    dispatch!(level, simd => span_of_blocks(simd, volume, count, &load))
}

#[inline(always)]
fn span_of_blocks<S: Simd>(
    simd: S,
    volume: &Volume,
    count: usize,
    load: &impl Fn(usize, &mut Block),
) -> DepthSpan {
    let (z, w) = (volume.to_clip.row(2), volume.to_clip.row(3));
    let mut min = S::f64s::splat(simd, f64::INFINITY);
    let mut max = S::f64s::splat(simd, f64::NEG_INFINITY);
    let mut block: Block = [[0.0; BLOCK]; 4];
    for first in (0..count).step_by(BLOCK) {
        fill(&mut block, first, count, load);
        for start in (0..BLOCK).step_by(S::f64s::LEN) {
            let vertex = lanes_at(simd, &block, start);
            let depth = dot::<S>(z, vertex) / dot::<S>(w, vertex);
            (min, max) = (min.min(depth), max.max(depth));
        }
    }
    DepthSpan { min: min.reduce_min(), max: max.reduce_max() }
}

/// Loads a block. Lanes past the last vertex repeat a real one, so that they change no summary.
#[inline(always)]
pub fn fill<T: Copy>(
    block: &mut Block<T>,
    first: usize,
    count: usize,
    load: &impl Fn(usize, &mut Block<T>),
) {
    load(first, block);
    if count - first < BLOCK {
        for row in block {
            let real = row[0];
            row[count - first..].fill(real);
        }
    }
}

#[inline(always)]
fn lanes_at<S: Simd>(simd: S, [x, y, z, w]: &Block, start: usize) -> [S::f64s; 4] {
    let at = start..start + S::f64s::LEN;
    [
        S::f64s::from_slice(simd, &x[at.clone()]),
        S::f64s::from_slice(simd, &y[at.clone()]),
        S::f64s::from_slice(simd, &z[at.clone()]),
        S::f64s::from_slice(simd, &w[at]),
    ]
}

#[inline(always)]
fn classify_block<S: Simd>(
    simd: S,
    volume: &Volume,
    block: &Block,
    outcodes: &mut [Outcode; BLOCK],
    depths: &mut [f64; BLOCK],
) {
    let lanes = S::f64s::LEN;
    let rows = volume.to_clip.transpose();
    for start in (0..BLOCK).step_by(lanes) {
        let at = start..start + lanes;
        let vertex = lanes_at(simd, block, start);
        let (x, y) = (dot::<S>(rows.x_axis, vertex), dot::<S>(rows.y_axis, vertex));
        let (z, w) = (dot::<S>(rows.z_axis, vertex), dot::<S>(rows.w_axis, vertex));
        let mut code = S::u64s::splat(simd, 0);
        for (bit, distance) in [w + x, w - x, w + y, w - y, z, w - z].into_iter().enumerate() {
            code = distance.simd_lt(0.0).select(code | (1 << bit), code);
        }
        for (bit, &plane) in (SIDES.len()..).zip(volume.cuts()) {
            code = dot::<S>(plane, vertex).simd_lt(0.0).select(code | (1 << bit), code);
        }
        let finite = x.is_finite() & y.is_finite() & z.is_finite() & w.is_finite();
        finite.select(code, S::u64s::splat(simd, !0)).store_slice(&mut outcodes[at.clone()]);
        (z / w).store_slice(&mut depths[at]);
    }
}

#[inline(always)]
fn summarize<S: Simd>(simd: S, outcodes: &[Outcode], depths: &[f64]) -> Summary {
    let mut min = S::f64s::splat(simd, f64::INFINITY);
    let mut max = S::f64s::splat(simd, f64::NEG_INFINITY);
    let (mut any, mut all) = (S::u64s::splat(simd, 0), S::u64s::splat(simd, !0));
    for (outcodes, depths) in
        outcodes.chunks_exact(S::f64s::LEN).zip(depths.chunks_exact(S::f64s::LEN))
    {
        let (outcodes, depths) =
            (S::u64s::from_slice(simd, outcodes), S::f64s::from_slice(simd, depths));
        let inside = outcodes.simd_eq(0);
        min = (inside & depths.simd_lt(min)).select(depths, min);
        max = (inside & depths.simd_gt(max)).select(depths, max);
        (any, all) = (any | outcodes, all & outcodes);
    }
    Summary {
        inside: DepthSpan { min: min.reduce_min(), max: max.reduce_max() },
        any: any.as_slice().iter().fold(0, |any, lane| any | lane),
        all: all.as_slice().iter().fold(!0, |all, lane| all & lane),
    }
}

#[inline(always)]
fn dot<S: Simd>(plane: DVec4, [x, y, z, w]: [S::f64s; 4]) -> S::f64s {
    x * plane.x + y * plane.y + z * plane.z + w * plane.w
}

#[cfg(test)]
mod tests {
    use glam::DMat4;

    use super::*;
    use crate::geometry::simd_levels;

    fn scalar_twin(volume: &Volume, vertex: DVec4) -> Outcode {
        let clip = volume.to_clip * vertex;
        if !clip.is_finite() {
            return !0;
        }
        let sides = SIDES.iter().map(|side| side.dot(clip));
        let distances = sides.chain(volume.cuts().iter().map(|cut| cut.dot(vertex)));
        distances.enumerate().map(|(bit, distance)| Outcode::from(distance < 0.0) << bit).sum()
    }

    #[test]
    fn the_span_inside_equals_its_scalar_twin_at_every_level() {
        let mut random = fastrand::Rng::with_seed(6);
        let mut vector = || DVec4::from_array([(); 4].map(|()| random.f64() + 0.1));
        let volume = Volume::new(DMat4::from_cols(vector(), vector(), vector(), vector()));
        let vertices: Vec<DVec4> = (0..4 * BLOCK).map(|_| vector()).collect();
        let mut expected = DepthSpan::EMPTY;
        for (count, &last) in (1..).zip(&vertices) {
            expected.include((volume.to_clip * last).z / (volume.to_clip * last).w);
            for level in simd_levels() {
                let found = span_inside(level, &volume, count, loader(&vertices));
                assert_eq!(found, expected, "{count} at {level:?}");
            }
        }
    }

    fn loader(vertices: &[DVec4]) -> impl Fn(usize, &mut Block) {
        |first, block| {
            *block = [0, 1, 2, 3].map(|axis| std::array::from_fn(|at| vertices[first + at][axis]));
        }
    }

    #[test]
    fn classes_equal_their_scalar_twin_at_every_level() {
        let mut random = fastrand::Rng::with_seed(2);
        let mut vector = || DVec4::from_array([(); 4].map(|()| random.f64() * 2.0 - 1.0));
        let mut volume = Volume::new(DMat4::from_cols(vector(), vector(), vector(), vector()));
        volume.set_cuts(&[vector(), vector(), vector()]).unwrap();
        let mut vertices: Vec<DVec4> = (0..200 * BLOCK).map(|_| vector()).collect();
        (vertices[5].y, vertices[40].x) = (f64::NAN, f64::INFINITY);

        for level in simd_levels() {
            let mut classes = Classes::default();
            classes.classify(level, &volume, vertices.len(), loader(&vertices));
            let mut inside = DepthSpan::EMPTY;
            for clip in vertices
                .iter()
                .filter(|&&vertex| scalar_twin(&volume, vertex) == 0)
                .map(|&vertex| volume.to_clip * vertex)
            {
                inside.include(clip.z / clip.w);
            }
            let codes = vertices.iter().map(|&vertex| scalar_twin(&volume, vertex));
            let (any, all) = codes.fold((0, !0), |(any, all), code| (any | code, all & code));
            assert_eq!(classes.summary, Summary { inside, any, all }, "{level:?}");
            for (at, &vertex) in vertices.iter().enumerate() {
                let clip = volume.to_clip * vertex;
                assert_eq!(classes.outcodes[at], scalar_twin(&volume, vertex), "{level:?}");
                assert!(!clip.is_finite() || classes.depths[at] == clip.z / clip.w, "{level:?}");
            }
        }
    }
}
