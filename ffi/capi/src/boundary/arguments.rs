//! From C's arguments to Rust's, with the GL error that a bad one earns.

use glpick::glam::DMat4;
use glpick::legacy::{GlError, Scalar};

/// What a call gives, or the error that it sets.
pub(crate) type Outcome<T = ()> = Result<T, GlError>;

/// The result of a `from_gl`.
#[inline]
pub(crate) fn known<T>(value: Option<T>) -> Outcome<T> {
    value.ok_or(GlError::InvalidEnum)
}

/// A size or an offset, which may not be negative.
#[inline]
pub(crate) fn count(value: impl TryInto<usize>) -> Outcome<usize> {
    value.try_into().map_err(|_| GlError::InvalidValue)
}

/// # Safety
/// `pointer` must be null, or good for `N` items.
#[inline]
pub(crate) unsafe fn read<const N: usize, T: Copy>(pointer: *const T) -> Outcome<[T; N]> {
    if pointer.is_null() {
        return Err(GlError::InvalidValue);
    }
    // SAFETY: the caller's promise. Old programs pass pointers into packed file data.
    Ok(unsafe { pointer.cast::<[T; N]>().read_unaligned() })
}

/// # Safety
/// `pointer` must be null, or have room for all of `values`.
pub(crate) unsafe fn write<T>(pointer: *mut T, values: impl IntoIterator<Item = T>) -> Outcome {
    if pointer.is_null() {
        return Err(GlError::InvalidValue);
    }
    for (index, value) in values.into_iter().enumerate() {
        // SAFETY: the caller's promise.
        unsafe { pointer.add(index).write_unaligned(value) };
    }
    Ok(())
}

/// # Safety
/// `pointer` must be null, or aligned and good for `length` items for as long as they are kept.
pub(crate) unsafe fn items<'a, T>(pointer: *const T, length: usize) -> Outcome<&'a [T]> {
    match length {
        0 => Ok(&[]),
        _ if pointer.is_null() => Err(GlError::InvalidValue),
        // SAFETY: the caller's promise.
        _ => Ok(unsafe { std::slice::from_raw_parts(pointer, length) }),
    }
}

/// # Safety
/// As for [`items`].
pub(crate) unsafe fn items_mut<'a, T>(pointer: *mut T, length: usize) -> Outcome<&'a mut [T]> {
    match length {
        0 => Ok(&mut []),
        _ if pointer.is_null() => Err(GlError::InvalidValue),
        // SAFETY: the caller's promise.
        _ => Ok(unsafe { std::slice::from_raw_parts_mut(pointer, length) }),
    }
}

/// # Safety
/// `pointer` must be null, or good for 16 items.
#[inline]
pub(crate) unsafe fn matrix<T: Copy + Into<f64>>(pointer: *const T) -> Outcome<DMat4> {
    // SAFETY: the caller's promise.
    Ok(DMat4::from_cols_array(&unsafe { read(pointer)? }.map(Into::into)))
}

/// A colour or a normal, in which an integer's range stands for 0 to 1 or for -1 to 1.
#[inline(always)]
pub(crate) fn scaled<const N: usize, T: Into<f64>>(scalar: Scalar, given: [T; N]) -> [f64; N] {
    given.map(|value| scalar.normalize(value.into()))
}
