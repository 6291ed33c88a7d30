//! The numbers that an accessor describes, of any type, dense or sparse.

use super::buffers::Document;
use super::json::Json;

const I8: usize = 5120;
const U8: usize = 5121;
const I16: usize = 5122;
const U16: usize = 5123;
const U32: usize = 5125;
const F32: usize = 5126;

pub struct Accessor<'a> {
    document: &'a Document<'a>,
    json: Json<'a>,
    number: usize,
    component: usize,
    is_normalized: bool,
}

/// What the components of an accessor are read as.
trait Number: Copy + Default {
    fn of_integer(integer: i64) -> Self;
    fn of_real(real: f32) -> Self;
}

impl Number for f32 {
    #[inline(always)]
    fn of_integer(integer: i64) -> Self {
        integer as Self
    }

    #[inline(always)]
    fn of_real(real: f32) -> Self {
        real
    }
}

impl Number for u32 {
    #[inline(always)]
    fn of_integer(integer: i64) -> Self {
        integer as Self
    }

    #[inline(always)]
    fn of_real(real: f32) -> Self {
        real as Self
    }
}

impl<'a> Accessor<'a> {
    pub fn new(document: &'a Document<'a>, number: usize) -> Result<Self, String> {
        let json = document.root.item("accessors", "accessor", number)?;
        let component =
            json.needed("componentType").map_err(|cause| format!("accessor {number}: {cause}"))?;
        Ok(Self {
            document,
            json,
            number,
            component,
            is_normalized: json.flag("normalized") == Some(true),
        })
    }

    /// Whether the accessor has a buffer view or sparse data. With neither, it is all zeros.
    pub fn has_data(&self) -> bool {
        self.json.get("bufferView").exists() || self.json.get("sparse").exists()
    }

    /// Items of `N` numbers, in which a normalized integer runs up to 1.
    pub fn reals<const N: usize>(&self) -> Result<Vec<[f32; N]>, String> {
        let mut items = self.read::<f32, N>()?;
        if self.component != F32 {
            items.as_flattened_mut().iter_mut().for_each(|value| *value = self.scaled(*value));
        }
        Ok(items)
    }

    pub fn indices(&self) -> Result<Vec<u32>, String> {
        if ![U8, U16, U32].contains(&self.component) {
            return Err("its indices are not unsigned integers".into());
        }
        Ok(self.read::<u32, 1>()?.into_flattened())
    }

    /// What an integer component stands for.
    #[inline]
    pub fn scaled(&self, value: f32) -> f32 {
        let greatest: u16 = match self.component {
            _ if !self.is_normalized => return value,
            I8 => 127,
            U8 => 255,
            I16 => 32_767,
            U16 => 65_535,
            _ => return value,
        };
        (value / f32::from(greatest)).max(-1.0)
    }

    fn read<T: Number, const N: usize>(&self) -> Result<Vec<[T; N]>, String> {
        let read = || {
            let (Self { json, document, component, .. }, count) =
                (self, self.json.needed("count")?);
            let kind = match N {
                1 => "SCALAR",
                3 => "VEC3",
                4 => "VEC4",
                _ => "MAT4",
            };
            if json.text("type") != Some(kind) {
                return Err(format!("its type is not {kind}"));
            }
            let mut items = match json.get("bufferView").exists() {
                true => gather(document, *json, *component, count)?,
                false => document
                    .budget
                    .spend(cost::<N>(count))
                    .map(|()| vec![[T::default(); N]; count])?,
            };
            let sparse = json.get("sparse");
            if sparse.exists() {
                let (indices, count) = (sparse.get("indices"), sparse.needed("count")?);
                let places =
                    gather::<u32, 1>(document, indices, indices.needed("componentType")?, count)?;
                for ([place], value) in places.into_iter().zip(gather(
                    document,
                    sparse.get("values"),
                    *component,
                    count,
                )?) {
                    *items.get_mut(place as usize).ok_or("a sparse index is out of range")? = value;
                }
            }
            Ok(items)
        };
        read().map_err(|cause: String| format!("accessor {}: {cause}", self.number))
    }
}

/// What so many items count for in the budget.
fn cost<const N: usize>(count: usize) -> usize {
    count.saturating_mul(N.div_ceil(4))
}

/// The items that start at an object's `byteOffset` in its `bufferView`.
fn gather<T: Number, const N: usize>(
    document: &Document<'_>,
    place: Json<'_>,
    component: usize,
    count: usize,
) -> Result<Vec<[T; N]>, String> {
    let (bytes, stride) = document.view(place.needed("bufferView")?)?;
    let size = N * match component {
        I8 | U8 => 1,
        I16 | U16 => 2,
        U32 | F32 => 4,
        other => return Err(format!("{other} is no type of component")),
    };
    let (stride, start) = (stride.unwrap_or(size), place.optional("byteOffset")?.unwrap_or(0));
    let length =
        count.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(size));
    let bytes = bytes.get(start..).and_then(|rest| rest.get(..length)).filter(|_| stride >= size);
    let bytes = bytes.ok_or_else(|| format!("its {count} items do not fit in its buffer view"))?;
    document.budget.spend(cost::<N>(count))?;
    Ok(match component {
        I8 => convert(bytes, stride, |it| T::of_integer(i8::from_le_bytes(it).into())),
        U8 => convert(bytes, stride, |it| T::of_integer(u8::from_le_bytes(it).into())),
        I16 => convert(bytes, stride, |it| T::of_integer(i16::from_le_bytes(it).into())),
        U16 => convert(bytes, stride, |it| T::of_integer(u16::from_le_bytes(it).into())),
        U32 => convert(bytes, stride, |it| T::of_integer(u32::from_le_bytes(it).into())),
        _ => convert(bytes, stride, |it| T::of_real(f32::from_le_bytes(it))),
    })
}

#[inline]
fn convert<T, const N: usize, const SIZE: usize>(
    bytes: &[u8],
    stride: usize,
    number: impl Fn([u8; SIZE]) -> T,
) -> Vec<[T; N]> {
    let item = |bytes: &[u8]| std::array::from_fn(|at| number(bytes.as_chunks().0[at]));
    bytes.chunks(stride).map(item).collect()
}
