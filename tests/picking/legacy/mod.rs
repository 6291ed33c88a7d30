//! The OpenGL 1.x layer.

mod arrays;
mod batches;
mod evaluators;
mod feedback;
mod fragments;
mod hits;
mod limits;
mod lists;
mod matrices;
mod model;
mod passes;
mod polygon_mode;
mod raster;
mod recording;
mod records;
mod state;
mod textures;
mod threads;
mod twins;
mod visible;
