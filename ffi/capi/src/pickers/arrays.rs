//! The caller's arrays.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::slice;

use glpick::glam::{DMat4, DVec3};
use glpick::{Geometry, Indices, Mode, Vertices};

use super::outcome::{Failure, GlpickResult, Outcome, bad_argument, needed};

/// The types of numbers in arrays. They equal OpenGL's.
pub const GLPICK_UNSIGNED_BYTE: u32 = 0x1401;
pub const GLPICK_UNSIGNED_SHORT: u32 = 0x1403;
pub const GLPICK_UNSIGNED_INT: u32 = 0x1405;
pub const GLPICK_FLOAT: u32 = 0x1406;
pub const GLPICK_DOUBLE: u32 = 0x140A;

/// Points or vectors, as glVertexPointer describes them.
#[repr(C)]
pub struct GlpickVertices {
    pub data: *const c_void,
    pub count: usize,
    /// The bytes from one to the next, or 0 if they are tightly packed.
    pub stride: usize,
    /// 2, 3 or 4. A missing z is 0, and a missing w is 1.
    pub components: u32,
    /// GLPICK_FLOAT or GLPICK_DOUBLE.
    pub number_type: u32,
}

/// Indices, as glDrawElements takes them.
#[repr(C)]
pub struct GlpickIndices {
    pub data: *const c_void,
    pub count: usize,
    /// GLPICK_UNSIGNED_BYTE, GLPICK_UNSIGNED_SHORT or GLPICK_UNSIGNED_INT.
    pub number_type: u32,
}

/// # Safety
/// `pointer` must be null, or good for `count` items for as long as they are kept.
pub(super) unsafe fn items<'a, T>(pointer: *const T, count: usize, name: &str) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_room(pointer, count, name)?;
    // SAFETY: the caller's promise, and the checks above.
    Ok(unsafe { slice::from_raw_parts(pointer, count) })
}

/// Refuses a pointer that cannot be that of `count` items.
fn check_room<T>(pointer: *const T, count: usize, name: &str) -> Outcome {
    needed((!pointer.is_null()).then_some(()), name)?;
    if !pointer.is_aligned() {
        return Err(bad_argument(format!("{name} is not aligned for its type")));
    }
    let fits =
        count.checked_mul(size_of::<T>()).is_some_and(|bytes| isize::try_from(bytes).is_ok());
    fits.then_some(()).ok_or_else(|| bad_argument(format!("{name} is longer than memory")))
}

/// The caller's array for answers.
///
/// # Safety
/// `pointer` must be null, or have room for `count` items that nothing else uses meanwhile.
pub(super) unsafe fn room<'a, T>(
    pointer: *mut T,
    count: usize,
    name: &str,
) -> Outcome<&'a mut [MaybeUninit<T>]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check_room(pointer, count, name)?;
    // SAFETY: the caller's promise, and the checks above.
    Ok(unsafe { slice::from_raw_parts_mut(pointer.cast(), count) })
}

/// Writes as many values as there is room for.
///
/// # Safety
/// As for [`room`].
pub(super) unsafe fn fill<T>(
    pointer: *mut T,
    capacity: usize,
    values: impl IntoIterator<Item = T>,
    name: &str,
) -> Outcome {
    // SAFETY: the caller's promise.
    let places = unsafe { room(pointer, capacity, name)? };
    places.iter_mut().zip(values).for_each(|(place, value)| _ = place.write(value));
    Ok(())
}

/// As [`fill`], and fails if some did not fit.
pub(super) unsafe fn fill_whole(pointer: *mut u32, capacity: usize, values: &[u32]) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe { fill(pointer, capacity, values.iter().copied(), "the array")? };
    let cause = || format!("{} numbers do not fit in {capacity}", values.len());
    (values.len() <= capacity)
        .then_some(())
        .ok_or_else(|| Failure(GlpickResult::GLPICK_TOO_SMALL, cause()))
}

/// # Safety
/// `pointer` must be null, or good for three numbers.
pub(super) unsafe fn vector(pointer: *const f64, name: &str) -> Outcome<DVec3> {
    // SAFETY: the caller's promise.
    unsafe { items(pointer, 3, name) }.map(DVec3::from_slice)
}

/// Null stands for the identity.
///
/// # Safety
/// `pointer` must be null, or good for 16 numbers.
pub(super) unsafe fn matrix(pointer: *const f64) -> Outcome<DMat4> {
    if pointer.is_null() {
        return Ok(DMat4::IDENTITY);
    }
    // SAFETY: the caller's promise.
    unsafe { items(pointer, 16, "the matrix") }.map(DMat4::from_cols_slice)
}

/// # Safety
/// The data of `array` must be what it says, for as long as the result is kept.
pub(super) unsafe fn vertices<'a>(array: Option<&GlpickVertices>) -> Outcome<Vertices<'a>> {
    type Borrow<'a> = fn(&'a [u8], usize, usize, usize) -> glpick::Result<Vertices<'a>>;
    let &GlpickVertices { data, count, stride, components, number_type } =
        needed(array, "the vertices' description")?;
    let (borrow, size): (Borrow<'a>, usize) = match (number_type, components) {
        (GLPICK_FLOAT, 2) => (Vertices::strided::<[f32; 2]>, 8),
        (GLPICK_FLOAT, 3) => (Vertices::strided::<[f32; 3]>, 12),
        (GLPICK_FLOAT, 4) => (Vertices::strided::<[f32; 4]>, 16),
        (GLPICK_DOUBLE, 2) => (Vertices::strided::<[f64; 2]>, 16),
        (GLPICK_DOUBLE, 3) => (Vertices::strided::<[f64; 3]>, 24),
        (GLPICK_DOUBLE, 4) => (Vertices::strided::<[f64; 4]>, 32),
        _ => {
            let given = format!("{components} of type {number_type:#x}");
            return Err(bad_argument(format!(
                "a vertex is 2 to 4 floats or doubles, and not {given}"
            )));
        }
    };
    if (1..size).contains(&stride) {
        return Err(bad_argument(format!(
            "the stride is {stride} bytes, and a vertex takes {size}"
        )));
    }
    let length = count
        .checked_sub(1)
        .map_or(0, |last| last.saturating_mul(stride.max(size)).saturating_add(size));
    // SAFETY: the caller's promise.
    Ok(borrow(unsafe { items(data.cast(), length, "the vertices' data")? }, 0, stride, count)?)
}

/// # Safety
/// As for [`vertices`], and likewise for `indices`.
pub(super) unsafe fn geometry<'a>(
    mode: u32,
    positions: Option<&GlpickVertices>,
    indices: Option<&GlpickIndices>,
) -> Outcome<Geometry<'a>> {
    let mode =
        Mode::from_gl(mode).ok_or_else(|| bad_argument(format!("{mode} is no primitive mode")))?;
    let name = "the indices' data";
    // SAFETY: the caller's promise.
    unsafe {
        let Some(&GlpickIndices { data, count, number_type }) = indices else {
            return Ok(Geometry::new(mode, vertices(positions)?)?);
        };
        let indices = match number_type {
            GLPICK_UNSIGNED_BYTE => Indices::U8(items(data.cast(), count, name)?),
            GLPICK_UNSIGNED_SHORT => Indices::U16(items(data.cast(), count, name)?),
            GLPICK_UNSIGNED_INT => Indices::U32(items(data.cast(), count, name)?),
            _ => return Err(bad_argument(format!("{number_type:#x} is no type of index"))),
        };
        Ok(Geometry::indexed(mode, vertices(positions)?, indices)?)
    }
}
