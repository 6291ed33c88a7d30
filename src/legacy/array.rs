//! Vertex arrays of every old type and stride, borrowed for one draw.

use bytemuck::{Pod, pod_read_unaligned};
use glam::DVec4;

use super::enums::gl_enums;
use super::state::{EXTRAS, GivenExtras, SECONDARY_COLOUR};
use super::vertex::Given;
use crate::{Result, Vertices};

gl_enums! {
    /// The type of an array's components.
    Scalar {
        /// `GL_BYTE`.
        I8 = 0x1400,
        /// `GL_UNSIGNED_BYTE`.
        U8 = 0x1401,
        /// `GL_SHORT`.
        I16 = 0x1402,
        /// `GL_UNSIGNED_SHORT`.
        U16 = 0x1403,
        /// `GL_INT`.
        I32 = 0x1404,
        /// `GL_UNSIGNED_INT`.
        U32 = 0x1405,
        /// `GL_FLOAT`.
        F32 = 0x1406,
        /// `GL_DOUBLE`.
        F64 = 0x140A,
    }
}

mod sealed {
    pub trait Component: bytemuck::Pod {
        const SCALAR: super::Scalar;
    }
}
use sealed::Component;

macro_rules! components {
    ($($scalar:ident: $type:ty),*) => {
        $(impl Component for $type { const SCALAR: Scalar = Scalar::$scalar; })*

        impl Scalar {
            /// The size of one component, in bytes.
            pub const fn size(self) -> usize {
                match self { $(Self::$scalar => size_of::<$type>(),)* }
            }

            pub(super) fn read(self, bytes: &[u8]) -> f64 {
                match self { $(Self::$scalar => pod_read_unaligned::<$type>(&bytes[..self.size()]).into(),)* }
            }
        }
    };
}

components!(I8: i8, U8: u8, I16: i16, U16: u16, I32: i32, U32: u32, F32: f32, F64: f64);

impl Scalar {
    /// A colour or normal component of this type as a float: integers span 0 or −1 to 1.
    #[doc(hidden)]
    #[inline]
    pub fn normalize(self, value: f64) -> f64 {
        let range = ((1u128 << (8 * self.size())) - 1) as f64;
        match self {
            Self::U8 | Self::U16 | Self::U32 => value / range,
            Self::I8 | Self::I16 | Self::I32 => (2.0 * value + 1.0) / range,
            Self::F32 | Self::F64 => value,
        }
    }
}

/// One attribute of many vertices. A slice, array or vector of `[T; N]` converts into this, where
/// `T` is the Rust type of a [`Scalar`].
#[derive(Clone, Copy, Debug)]
pub struct Array<'a> {
    bytes: &'a [u8],
    scalar: Scalar,
    components: usize,
    stride: usize,
}

impl<'a> Array<'a> {
    /// An array laid out as for `glVertexPointer`. It has as many elements as `bytes` holds,
    /// `stride` bytes apart, or tightly packed if `stride` is 0. At most four components are read.
    pub fn strided(bytes: &'a [u8], scalar: Scalar, components: usize, stride: usize) -> Self {
        let components = components.clamp(1, bytes.len().max(4));
        let stride = if stride == 0 { components * scalar.size() } else { stride };
        Self { bytes, scalar, components: components.min(4), stride }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        let room = self.bytes.len().checked_sub(self.components * self.scalar.size());
        room.map_or(0, |room| room / self.stride + 1)
    }

    pub(crate) fn get(&self, at: usize) -> DVec4 {
        self.read(at, |value| value)
    }

    fn normalized(&self, at: usize) -> DVec4 {
        self.read(at, |value| self.scalar.normalize(value))
    }

    fn read(&self, at: usize, convert: impl Fn(f64) -> f64) -> DVec4 {
        let mut element = DVec4::W;
        for axis in 0..self.components {
            element[axis] = convert(
                self.scalar.read(&self.bytes[at * self.stride + axis * self.scalar.size()..]),
            );
        }
        element
    }

    /// The first `count` elements as positions, if the engines can read them where they lie.
    pub(crate) fn vertices(&self, count: usize) -> Option<Vertices<'a>> {
        type Borrow<'a> = fn(&'a [u8], usize, usize, usize) -> Result<Vertices<'a>>;
        let borrow: Borrow<'a> = match (self.scalar, self.components) {
            (Scalar::F32, 2) => Vertices::strided::<[f32; 2]>,
            (Scalar::F32, 3) => Vertices::strided::<[f32; 3]>,
            (Scalar::F32, 4) => Vertices::strided::<[f32; 4]>,
            (Scalar::F64, 2) => Vertices::strided::<[f64; 2]>,
            (Scalar::F64, 3) => Vertices::strided::<[f64; 3]>,
            (Scalar::F64, 4) => Vertices::strided::<[f64; 4]>,
            _ => return None,
        };
        borrow(self.bytes, 0, self.stride, count).ok()
    }
}

impl<'a, T: Component, const N: usize> From<&'a [[T; N]]> for Array<'a>
where
    [T; N]: Pod,
{
    fn from(elements: &'a [[T; N]]) -> Self {
        Self::strided(bytemuck::cast_slice(elements.as_flattened()), T::SCALAR, N, 0)
    }
}

impl<'a, T: Component, const N: usize, const COUNT: usize> From<&'a [[T; N]; COUNT]> for Array<'a>
where
    [T; N]: Pod,
{
    fn from(elements: &'a [[T; N]; COUNT]) -> Self {
        elements.as_slice().into()
    }
}

impl<'a, T: Component, const N: usize> From<&'a Vec<[T; N]>> for Array<'a>
where
    [T; N]: Pod,
{
    fn from(elements: &'a Vec<[T; N]>) -> Self {
        elements.as_slice().into()
    }
}

/// The enabled arrays of a draw. Anything that converts into an [`Array`] also converts into
/// this, and gives the positions.
///
/// There are as many vertices as the shortest array has elements.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Arrays<'a> {
    /// `GL_VERTEX_ARRAY`. Without it nothing is drawn.
    pub positions: Option<Array<'a>>,
    /// `GL_COLOR_ARRAY`.
    pub colors: Option<Array<'a>>,
    /// `GL_NORMAL_ARRAY`.
    pub normals: Option<Array<'a>>,
    /// `GL_TEXTURE_COORD_ARRAY`.
    pub tex_coords: Option<Array<'a>>,
    /// `GL_EDGE_FLAG_ARRAY`.
    pub edge_flags: Option<Array<'a>>,
    /// For the C layer: the coordinates of texture units 1 to 3, secondary colours and fog
    /// coordinates. A vertex past the end of one takes the current value.
    #[doc(hidden)]
    pub extras: Option<&'a [Option<Array<'a>>; EXTRAS]>,
}

impl Arrays<'_> {
    pub(crate) fn len(&self) -> usize {
        let arrays =
            [&self.positions, &self.colors, &self.normals, &self.tex_coords, &self.edge_flags];
        arrays.into_iter().flatten().map(Array::len).min().unwrap_or(0)
    }

    pub(crate) fn has_attributes(&self) -> bool {
        self.colors.or(self.normals).or(self.tex_coords).or(self.edge_flags).is_some()
    }

    pub(crate) fn given_extras(&self, at: usize) -> GivenExtras {
        std::array::from_fn(|slot| {
            let array = self.extras?[slot].filter(|array| at < array.len())?;
            let is_colour = slot == SECONDARY_COLOUR;
            Some(if is_colour { array.normalized(at) } else { array.get(at) }.as_vec4())
        })
    }

    pub(crate) fn given(&self, at: usize) -> Given {
        Given {
            colour: self.colors.map(|array| array.normalized(at).as_vec4()),
            normal: self.normals.map(|array| array.normalized(at).truncate().as_vec3()),
            tex_coord: self.tex_coords.map(|array| array.get(at).as_vec4()),
            edge_flag: self.edge_flags.map(|array| array.get(at).x != 0.0),
        }
    }
}

impl<'a, A: Into<Array<'a>>> From<A> for Arrays<'a> {
    fn from(positions: A) -> Self {
        Self { positions: Some(positions.into()), ..Self::default() }
    }
}
