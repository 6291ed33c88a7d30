//! glpick's errors, as Python's exceptions.

use glpick::Error as Cause;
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
        self.map_err(|cause| match cause {
            Cause::IndexOutOfRange { .. } | Cause::NoSuch { .. } => {
                PyIndexError::new_err(cause.to_string())
            }
            Cause::BadSize { .. }
            | Cause::CountMismatch { .. }
            | Cause::DegenerateLasso
            | Cause::EmptyRegion { .. }
            | Cause::EmptyViewport { .. }
            | Cause::LengthMismatch { .. }
            | Cause::NotFinite(_)
            | Cause::Polygons(_)
            | Cause::SingularView(_)
            | Cause::StaleHandle
            | Cause::UnknownEngine(_)
            | Cause::UnknownWindowHeight
            | Cause::ZeroDirection
            | Cause::ZeroW => PyValueError::new_err(cause.to_string()),
            _ => Error::new_err(cause.to_string()),
        })
    }
}
