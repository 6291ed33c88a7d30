//! `glpick._native`. It converts and delegates; `glpick/_native.pyi` has its types.

mod arguments;
mod camera;
mod context;
mod errors;
mod mesh;
mod model;
mod picker;
mod queries;
mod region;
mod results;
mod scene;
mod view;

use pyo3::prelude::*;

/// Sends the OpenGL calls of every library that is loaded from now on through glpick.
#[pyfunction]
fn interpose() -> PyResult<()> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    let outcome = glpick_imported::activate();
    #[cfg(not(all(target_os = "linux", target_env = "gnu")))]
    let outcome = Err("glpick.opengl needs Linux with glibc");
    outcome.map_err(pyo3::exceptions::PyImportError::new_err)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        camera::{from_gl, look_at, orthographic, perspective},
        context::Headless,
        errors::Error,
        interpose,
        mesh::Mesh,
        model::{Model, Part},
        picker::{Hits, Picker},
        region::Region,
        scene::Scene,
        view::View,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
