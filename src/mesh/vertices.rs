//! Positions, read where they lie.

use std::ops::Range;

use bytemuck::{NoUninit, Pod};
use glam::{DVec2, DVec3, DVec4, Vec2, Vec3, Vec4};

use crate::geometry::classify::{BLOCK, Block};
use crate::{Error, Result};

/// A type that holds a position: two, three or four `f32` or `f64`, as an array or a glam vector.
/// A missing z is 0 and a missing w is 1.
pub trait Position: Pod + sealed::Sealed {}

mod sealed {
    /// The layout of a position.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Format {
        F32x2,
        F32x3,
        F32x4,
        F64x2,
        F64x3,
        F64x4,
    }

    pub trait Sealed {
        const FORMAT: Format;
    }
}
pub(super) use sealed::Format;

/// Lists each format once: its scalar, its length, and the glam vector that is laid out alike.
macro_rules! formats {
    ($($format:ident: [$scalar:ty; $length:literal], $vector:ty;)*) => {
        $(
            impl sealed::Sealed for [$scalar; $length] { const FORMAT: Format = Format::$format; }
            impl sealed::Sealed for $vector { const FORMAT: Format = Format::$format; }
            impl Position for [$scalar; $length] {}
            impl Position for $vector {}
        )*

        impl Format {
            pub(super) fn size(self) -> usize {
                match self { $(Self::$format => size_of::<[$scalar; $length]>(),)* }
            }

            /// Whether the format can hold this position: a z that it omits must be 0, and a w must
            /// be 1.
            pub(super) fn has_axes_for(self, position: DVec4) -> bool {
                let length = match self { $(Self::$format => $length,)* };
                !position.is_finite() || position.to_array()[length..] == DVec4::W.to_array()[length..]
            }

            /// Writes a position at the start of `bytes`. One that is not finite stays so.
            pub(super) fn write(self, position: DVec4, bytes: &mut [u8]) {
                let position = if position.is_finite() { position } else { DVec4::NAN };
                match self {
                    $(Self::$format => {
                        let own: [$scalar; $length] =
                            std::array::from_fn(|axis| Coordinate::nearest(position[axis]));
                        bytes[..size_of_val(&own)].copy_from_slice(bytemuck::bytes_of(&own));
                    })*
                }
            }
        }

        impl Vertices<'_> {
            /// Calls `visit` for each vertex in the range, choosing the format outside the loop.
            #[inline(always)]
            pub(crate) fn for_each(&self, range: Range<usize>, mut visit: impl FnMut(usize, DVec4)) {
                match self.format {
                    $(Format::$format => for at in range {
                        visit(at, read::<$scalar, $length>(&self.bytes[at * self.stride..]));
                    })*
                }
            }

            #[inline(always)]
            pub(crate) fn get(&self, at: usize) -> DVec4 {
                let bytes = &self.bytes[at * self.stride..];
                match self.format { $(Format::$format => read::<$scalar, $length>(bytes),)* }
            }
        }
    };
}

formats! {
    F32x2: [f32; 2], Vec2;
    F32x3: [f32; 3], Vec3;
    F32x4: [f32; 4], Vec4;
    F64x2: [f64; 2], DVec2;
    F64x3: [f64; 3], DVec3;
    F64x4: [f64; 4], DVec4;
}

#[inline(always)]
fn read<T: Pod + Into<f64>, const N: usize>(bytes: &[u8]) -> DVec4
where
    [T; N]: Pod,
{
    let given: [T; N] = bytemuck::pod_read_unaligned(&bytes[..size_of::<[T; N]>()]);
    let mut position = DVec4::W;
    for (axis, coordinate) in given.into_iter().enumerate() {
        position[axis] = coordinate.into();
    }
    position
}

/// A precision that vertices are loaded in.
pub(crate) trait Coordinate: Copy + From<f32> {
    fn nearest(value: f64) -> Self;
}

impl Coordinate for f32 {
    #[inline(always)]
    fn nearest(value: f64) -> Self {
        value as f32
    }
}

impl Coordinate for f64 {
    #[inline(always)]
    fn nearest(value: f64) -> Self {
        value
    }
}

/// Borrowed positions. A slice, array or vector of any [`Position`] converts into this.
#[derive(Clone, Copy, Debug)]
pub struct Vertices<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) stride: usize,
    pub(super) count: usize,
    pub(super) format: Format,
}

impl<'a> Vertices<'a> {
    /// `count` positions of type `P`, interleaved with other data. The first starts `offset` bytes
    /// into `data`, and the rest follow every `stride` bytes. As in OpenGL, a stride of 0 means
    /// that the positions are tightly packed.
    ///
    /// ```
    /// // x, y, z, u, v
    /// let data = [0.0f32, 0.0, 0.0, 0.5, 0.5, 1.0, 0.0, 0.0, 1.0, 0.5];
    /// let vertices = glpick::Vertices::strided::<[f32; 3]>(&data, 0, 20, 2)?;
    /// # Ok::<(), glpick::Error>(())
    /// ```
    pub fn strided<P: Position>(
        data: &'a [impl NoUninit],
        offset: usize,
        stride: usize,
        count: usize,
    ) -> Result<Self> {
        let bytes: &[u8] = bytemuck::try_cast_slice(data).unwrap_or_default();
        let stride = if stride == 0 { size_of::<P>() } else { stride };
        let needed = count.checked_sub(1).map_or(0, |last| {
            last.saturating_mul(stride).saturating_add(offset).saturating_add(size_of::<P>())
        });
        if needed > bytes.len() {
            return Err(Error::StrideOverrun { count, stride, needed, given: bytes.len() });
        }
        Ok(Self { bytes: &bytes[offset.min(needed)..needed], stride, count, format: P::FORMAT })
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.count
    }

    /// Whether there are no vertices.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) fn slice(self, range: Range<usize>) -> Self {
        let bytes = self.bytes.get(range.start * self.stride..).unwrap_or_default();
        Self { bytes, count: range.len(), ..self }
    }

    /// Fills a block with the vertices from `first` up to `end`, or as many as fit.
    #[inline(always)]
    pub(crate) fn load<T: Coordinate>(&self, first: usize, end: usize, block: &mut Block<T>) {
        let range = first..end.min(first + BLOCK);
        let whole = self.packed(range.clone()).and_then(<[f32]>::first_chunk::<{ 3 * BLOCK }>);
        if let Some(packed) = whole {
            // In this form the compiler vectorizes it.
            for (at, &[x, y, z]) in packed.as_chunks().0.iter().enumerate() {
                (block[0][at], block[1][at], block[2][at]) = (x.into(), y.into(), z.into());
            }
            return block[3].fill(1.0.into());
        }
        self.for_each(range, |at, vertex| {
            for (row, coordinate) in block.iter_mut().zip(vertex.to_array()) {
                row[at - first] = T::nearest(coordinate);
            }
        });
    }

    /// The coordinates of a range of vertices, if they lie as a plain run of `f32` x, y, z.
    pub(super) fn packed(&self, range: Range<usize>) -> Option<&'a [f32]> {
        if self.format != Format::F32x3 || self.stride != self.format.size() {
            return None;
        }
        bytemuck::try_cast_slice(&self.bytes[range.start * self.stride..range.end * self.stride])
            .ok()
    }

    /// A copy of some positions alone, and its stride. Words keep it aligned for SIMD.
    pub(super) fn pack(&self, range: Range<usize>) -> (Vec<u32>, usize) {
        let size = self.format.size();
        let mut words: Vec<u32> = vec![0; range.len() * size / size_of::<u32>()];
        let packed: &mut [u8] = bytemuck::cast_slice_mut(&mut words);
        if self.stride == size {
            packed.copy_from_slice(&self.bytes[range.start * size..range.end * size]);
        } else {
            for (at, position) in range.zip(packed.chunks_exact_mut(size)) {
                position.copy_from_slice(&self.bytes[at * self.stride..][..size]);
            }
        }
        (words, size)
    }
}

impl<'a, P: Position> From<&'a [P]> for Vertices<'a> {
    fn from(positions: &'a [P]) -> Self {
        let bytes = bytemuck::cast_slice(positions);
        Self { bytes, stride: size_of::<P>(), count: positions.len(), format: P::FORMAT }
    }
}

impl<'a, P: Position, const N: usize> From<&'a [P; N]> for Vertices<'a> {
    fn from(positions: &'a [P; N]) -> Self {
        positions.as_slice().into()
    }
}

impl<'a, P: Position> From<&'a Vec<P>> for Vertices<'a> {
    fn from(positions: &'a Vec<P>) -> Self {
        positions.as_slice().into()
    }
}
