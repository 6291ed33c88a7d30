//! Indices of any of OpenGL's three widths.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

/// Borrowed indices. A slice, array or vector of `u8`, `u16` or `u32` converts into this.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Indices<'a> {
    /// `GL_UNSIGNED_BYTE`.
    U8(&'a [u8]),
    /// `GL_UNSIGNED_SHORT`.
    U16(&'a [u16]),
    /// `GL_UNSIGNED_INT`.
    U32(&'a [u32]),
}

/// Evaluates the same expression for a slice of any width.
macro_rules! with_slice {
    ($indices:expr, $slice:ident => $body:expr) => {
        match $indices {
            Indices::U8($slice) => $body,
            Indices::U16($slice) => $body,
            Indices::U32($slice) => $body,
        }
    };
}
pub(super) use with_slice;

impl Indices<'_> {
    pub(super) fn slice(self, range: Range<usize>) -> Self {
        with_slice!(self, slice => slice[range].into())
    }

    pub(crate) fn len(&self) -> usize {
        with_slice!(self, slice => slice.len())
    }

    #[inline]
    pub(crate) fn get(&self, at: usize) -> usize {
        with_slice!(self, slice => slice[at] as usize)
    }

    /// The range of vertices that the indices use: from the least index to one past the greatest.
    /// It is empty if there are no indices.
    pub fn span(&self) -> Range<usize> {
        self.span_at(Level::new())
    }

    fn span_at(&self, level: Level) -> Range<usize> {
        // The compiler vectorizes the plain loop, for whichever level it is dispatched to.
        let ends = with_slice!(*self, slice => dispatch!(level, _simd => ends(slice)));
        ends.map_or(0..0, |(least, greatest)| least as usize..(greatest as usize).saturating_add(1))
    }

    /// Whether every number in their `span` is among them. It is `false` too if there is no memory
    /// to find out.
    #[allow(clippy::slow_vector_initialization, reason = "`vec!` aborts if there is no memory")]
    pub(super) fn fill(&self, span: Range<usize>) -> bool {
        let mut named: Vec<u8> = Vec::new();
        span.len() <= self.len() && named.try_reserve_exact(span.len()).is_ok() && {
            named.resize(span.len(), 0);
            with_slice!(*self, slice => for &index in slice {
                named[index as usize - span.start] = 1;
            });
            !named.contains(&0)
        }
    }

    /// A copy for vertices that start at the one numbered `first`.
    pub(crate) fn counted_from(self, first: u32) -> Vec<u32> {
        let mut copy = Vec::new();
        self.append_counted_from(first, &mut copy);
        copy
    }

    /// Adds [such a copy](Self::counted_from) to `to`.
    pub(crate) fn append_counted_from(self, first: u32, to: &mut Vec<u32>) {
        with_slice!(self, slice => rebase(slice, first, to))
    }
}

#[inline(always)]
fn ends<I: Copy + Ord + Into<u32>>(indices: &[I]) -> Option<(u32, u32)> {
    let (mut least, mut greatest) = (*indices.first()?, *indices.first()?);
    for &index in indices {
        least = least.min(index);
        greatest = greatest.max(index);
    }
    Some((least.into(), greatest.into()))
}

fn rebase<I: Copy + Into<u32>>(indices: &[I], first: u32, to: &mut Vec<u32>) {
    to.extend(indices.iter().map(|&index| index.into() - first));
}

macro_rules! conversions {
    ($($variant:ident: $index:ty),*) => {$(
        impl<'a> From<&'a [$index]> for Indices<'a> {
            fn from(indices: &'a [$index]) -> Self {
                Self::$variant(indices)
            }
        }

        impl<'a, const N: usize> From<&'a [$index; N]> for Indices<'a> {
            fn from(indices: &'a [$index; N]) -> Self {
                Self::$variant(indices)
            }
        }

        impl<'a> From<&'a Vec<$index>> for Indices<'a> {
            fn from(indices: &'a Vec<$index>) -> Self {
                Self::$variant(indices)
            }
        }
    )*};
}

conversions!(U8: u8, U16: u16, U32: u32);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::simd_levels;

    #[test]
    fn a_span_equals_its_scalar_twin_at_every_level_and_width() {
        let mut random = fastrand::Rng::with_seed(5);
        for count in 1..300 {
            let wide: Vec<u32> = (0..count).map(|_| random.u32(..)).collect();
            let medium: Vec<u16> = wide.iter().map(|&index| index as u16).collect();
            let narrow: Vec<u8> = wide.iter().map(|&index| index as u8).collect();
            for indices in [Indices::U8(&narrow), Indices::U16(&medium), Indices::U32(&wide)] {
                let mut sorted: Vec<usize> = (0..count).map(|at| indices.get(at)).collect();
                sorted.sort_unstable();
                for level in simd_levels() {
                    assert_eq!(indices.span_at(level), sorted[0]..sorted[count - 1] + 1);
                }
            }
        }
    }
}
