//! From whatever NumPy takes for an array to plain numbers, with a message for each wrong one.

use glpick::glam::{DMat4, DVec3};
use glpick::{Vertices, WindowPoint};
use numpy::prelude::*;
use numpy::{Element, PyReadonlyArrayDyn, PyUntypedArray};
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

pub type Any<'py> = Bound<'py, PyAny>;
pub type Array<'py> = Bound<'py, PyUntypedArray>;

/// In a shape that is asked for, a dimension of any length.
pub const ANY: usize = usize::MAX;

pub fn numpy(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    py.import(pyo3::intern!(py, "numpy"))
}

/// An array whose dtype is of one of these `kinds`, which are called `noun`.
fn array_of<'py>(value: &Any<'py>, name: &str, kinds: &[u8], noun: &str) -> PyResult<Array<'py>> {
    let array: Array<'py> = numpy(value.py())?.call_method1("asarray", (value,))?.cast_into()?;
    // An empty list has no dtype of its own.
    if !kinds.contains(&array.dtype().kind()) && !array.is_empty() {
        return Err(PyTypeError::new_err(format!("{name} must be {noun}, not {}", array.dtype())));
    }
    Ok(array)
}

pub fn numbers<'py>(value: &Any<'py>, name: &str) -> PyResult<Array<'py>> {
    array_of(value, name, b"iuf", "real numbers")
}

/// The array's numbers as a `T` each, in one piece. They are copied only if they must be.
fn packed<'py, T: Element>(array: &Array<'py>) -> PyResult<PyReadonlyArrayDyn<'py, T>> {
    let dtype = numpy::dtype::<T>(array.py());
    numpy(array.py())?.call_method1("require", (array, dtype, "CA"))?.extract()
}

pub fn wrong_shape(array: &Array<'_>, name: &str, wanted: &str) -> PyErr {
    let shape = array.getattr("shape").map(|shape| shape.to_string()).unwrap_or_default();
    PyValueError::new_err(format!("{name} must have the shape {wanted}, not {shape}"))
}

/// Numbers of a given shape, row by row.
pub fn reals(value: &Any<'_>, name: &str, shape: &[usize]) -> PyResult<Vec<f64>> {
    let array = numbers(value, name)?;
    let fits = |(&given, &wanted): (&usize, &usize)| wanted == ANY || given == wanted;
    let is_right = array.ndim() == shape.len() && array.shape().iter().zip(shape).all(fits);
    if !(is_right || (array.is_empty() && shape[0] == ANY)) {
        let wanted = format!("{shape:?}").replace(&ANY.to_string(), "n");
        let comma = if shape.len() == 1 { "," } else { "" };
        return Err(wrong_shape(
            &array,
            name,
            &format!("({}{comma})", wanted.trim_matches(['[', ']'])),
        ));
    }
    Ok(packed::<f64>(&array)?.as_slice()?.to_vec())
}

pub fn rows<const N: usize>(value: &Any<'_>, name: &str) -> PyResult<Vec<[f64; N]>> {
    Ok(reals(value, name, &[ANY, N])?.as_chunks().0.to_vec())
}

pub fn vector(value: &Any<'_>, name: &str) -> PyResult<DVec3> {
    Ok(DVec3::from_slice(&reals(value, name, &[3])?))
}

pub fn cursor(value: &Any<'_>, name: &str) -> PyResult<WindowPoint> {
    reals(value, name, &[2]).map(|xy| WindowPoint::new(xy[0], xy[1]))
}

/// A matrix as it is written for `M @ v`. `None` is the identity.
pub fn matrix(value: Option<&Any<'_>>, name: &str) -> PyResult<DMat4> {
    let read = |value| Ok(DMat4::from_cols_slice(&reals(value, name, &[4, 4])?).transpose());
    value.map_or(Ok(DMat4::IDENTITY), read)
}

/// Numbers of vertices, in an array of any shape, which is given too.
pub fn indices<'py>(value: &Any<'py>, name: &str) -> PyResult<(Vec<u32>, Array<'py>)> {
    let array = array_of(value, name, b"iu", "integers")?;
    let narrow = |&index: &i64| {
        let refuse = |_| PyIndexError::new_err(format!("{name} has the index {index}"));
        u32::try_from(index).map_err(refuse)
    };
    let indices = packed::<i64>(&array)?.as_slice()?.iter().map(narrow).collect::<PyResult<_>>();
    Ok((indices?, array))
}

/// A whole number. One that is out of range is a `ValueError`, like any other bad value.
pub fn whole<T: TryFrom<i128>>(value: &Any<'_>, name: &str) -> PyResult<T> {
    let out_of_range = || PyValueError::new_err(format!("{name} is out of range: {value}"));
    // NumPy's integers become Python's first: under the stable ABI, PyO3 cannot widen them itself.
    match value.call_method0("__index__").and_then(|number| number.extract::<i128>()) {
        Ok(number) => number.try_into().map_err(|_| out_of_range()),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Err(out_of_range()),
        Err(_) => Err(PyTypeError::new_err(format!("{name} must be an integer, not {value:?}"))),
    }
}

/// The number of an element or a record.
pub fn index(value: &Any<'_>, name: &str) -> PyResult<u32> {
    let refuse = |_| PyIndexError::new_err(format!("there is no {name} {value}"));
    whole::<i128>(value, name)?.try_into().map_err(refuse)
}

/// A name stack: nothing, one name, or several, bottom first.
pub fn names(value: Option<&Any<'_>>) -> PyResult<Vec<u32>> {
    let is_text = |it: &Any<'_>| it.is_instance_of::<PyString>() || it.is_instance_of::<PyBytes>();
    match value.map(|value| (value, value.try_iter())) {
        None => Ok(Vec::new()),
        Some((value, Ok(names))) if !is_text(value) => {
            names.map(|name| whole(&name?, "a name")).collect()
        }
        Some((name, _)) => Ok(vec![whole(name, "a name")?]),
    }
}

/// The choice that a word stands for.
pub fn one_of<T: Copy>(choices: &[(&str, T)], word: &str, name: &str) -> PyResult<T> {
    choices.iter().find(|choice| choice.0 == word).map(|choice| choice.1).ok_or_else(|| {
        let words: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        PyValueError::new_err(format!("{name} must be one of {}, not {word:?}", words.join(", ")))
    })
}

/// An array of the shape (…, 3). Single precision is kept, and all else becomes double.
pub enum Points<'py> {
    Single(PyReadonlyArrayDyn<'py, f32>),
    Double(PyReadonlyArrayDyn<'py, f64>),
}

/// The same numbers, to be read without the interpreter.
#[derive(Clone, Copy)]
pub enum PointSlice<'a> {
    Single(&'a [[f32; 3]]),
    Double(&'a [[f64; 3]]),
}

impl<'py> Points<'py> {
    /// Checks the shape (…, 3).
    pub fn array(value: &Any<'py>, name: &str) -> PyResult<Array<'py>> {
        let array = numbers(value, name)?;
        match array.shape() {
            [.., 3] => Ok(array),
            [0] => Ok(array.call_method1("reshape", (0, 3))?.cast_into()?),
            _ => Err(wrong_shape(&array, name, "(..., 3)")),
        }
    }

    pub fn of(array: &Array<'py>) -> PyResult<Self> {
        match (array.dtype().kind(), array.dtype().itemsize()) {
            (b'f', ..=4) => packed(array).map(Self::Single),
            _ => packed(array).map(Self::Double),
        }
    }

    /// Points of the shape (n, 3).
    pub fn list(value: &Any<'py>, name: &str) -> PyResult<Self> {
        let array = numbers(value, name)?;
        match array.shape() {
            [_, 3] | [0] => Self::of(&array),
            _ => Err(wrong_shape(&array, name, "(n, 3)")),
        }
    }

    pub fn slice(&self) -> PyResult<PointSlice<'_>> {
        Ok(match self {
            Self::Single(array) => PointSlice::Single(array.as_slice()?.as_chunks().0),
            Self::Double(array) => PointSlice::Double(array.as_slice()?.as_chunks().0),
        })
    }
}

impl<'a> PointSlice<'a> {
    /// A lone point stands for every one.
    #[inline]
    pub fn get(self, at: usize) -> DVec3 {
        match self {
            Self::Single(points) => points[at.min(points.len() - 1)].map(f64::from).into(),
            Self::Double(points) => points[at.min(points.len() - 1)].into(),
        }
    }

    pub fn vertices(self) -> Vertices<'a> {
        match self {
            Self::Single(points) => points.into(),
            Self::Double(points) => points.into(),
        }
    }
}
