//! The OpenGL 1.x layer.

mod evaluators;
mod feedback;
mod polygon_mode;
mod raster;
mod twins;
