//! The pickers for C and C++. cbindgen makes `<glpick/pickers.h>` of these files, comments and all.
//!
//! Each function is safe to call on the terms that the head of that header states.

mod arrays;
mod elements;
mod handles;
mod hits;
mod meshes;
mod modes;
mod outcome;
mod passes;
mod rays;
mod recordings;
mod scenes;
mod views;
