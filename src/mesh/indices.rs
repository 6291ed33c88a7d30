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
    pub(crate) fn len(&self) -> usize {
        with_slice!(self, slice => slice.len())
    }

    #[inline]
    pub(crate) fn get(&self, at: usize) -> usize {
        with_slice!(self, slice => slice[at] as usize)
    }

    /// From the least index to just past the greatest.
    pub fn span(&self) -> Range<usize> {
        // The compiler vectorizes the plain loop, for whichever level it is dispatched to.
        let ends = with_slice!(*self, slice => dispatch!(Level::new(), _simd => ends(slice)));
        ends.map_or(0..0, |(least, greatest)| least as usize..(greatest as usize).saturating_add(1))
    }

    /// A copy for vertices that start at the one numbered `first`.
    pub(crate) fn counted_from(self, first: u32) -> Vec<u32> {
        with_slice!(self, slice => rebase(slice, first))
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

fn rebase<I: Copy + Into<u32>>(indices: &[I], first: u32) -> Vec<u32> {
    indices.iter().map(|&index| index.into() - first).collect()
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
