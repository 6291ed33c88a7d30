//! The OpenGL 1.x layer.

mod arrays;
mod evaluators;
mod feedback;
mod hits;
mod lists;
mod matrices;
mod passes;
mod polygon_mode;
mod raster;
mod recorder;
mod records;
mod shapes;
mod state;
mod twins;
mod visible;
