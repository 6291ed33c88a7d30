//! glpick's errors, as Python's exceptions.

use glpick::Error as Cause;
use glpick::binding::BatchResult;
use pyo3::exceptions::{PyException, PyIndexError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    glpick,
    Error,
    PyException,
    "A failure that is not a bad argument: of a file, of OpenGL, or of a limit."
);

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for glpick::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|cause| exception(&cause, cause.to_string()))
    }
}

/// Names the item of a batch that was refused, by its place in the flattened batch.
pub fn in_batch(noun: &str, outcome: BatchResult) -> PyResult<()> {
    outcome.map_err(|(number, cause)| exception(&cause, format!("{noun} {number}: {cause}")))
}

fn exception(cause: &Cause, message: String) -> PyErr {
    match cause {
        Cause::IndexOutOfRange { .. } | Cause::NoSuch { .. } => PyIndexError::new_err(message),
        Cause::BadSize { .. }
        | Cause::CountMismatch { .. }
        | Cause::DegenerateLasso
        | Cause::EmptyRegion { .. }
        | Cause::EmptyViewport { .. }
        | Cause::LengthMismatch { .. }
        | Cause::NotFinite(_)
        | Cause::ShortPolygon { .. }
        | Cause::SingularView(_)
        | Cause::StaleHandle
        | Cause::UnknownEngine(_)
        | Cause::UnknownWindowHeight
        | Cause::ZeroDirection
        | Cause::ZeroW => PyValueError::new_err(message),
        _ => Error::new_err(message),
    }
}
