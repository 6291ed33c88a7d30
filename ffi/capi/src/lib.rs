//! libglpick: [`picking::legacy`] for C programs.
//!
//! This layer converts and delegates. It holds only what pointers need, which the Rust API does
//! not keep: the current context, the caller's result buffers, client arrays and buffer objects.
//! [`table`] lists every entry point, and the headers are made from it.
#![expect(non_snake_case, reason = "functions have the names that C knows them by")]

#[macro_use]
pub mod table;

pub mod api;
mod arguments;
mod arrays;
mod buffers;
mod current;
mod draws;
mod driver;
mod failure;
pub mod guest;
mod kept;
mod layer;
mod lighting;
mod maps;
mod modes;
mod packed;
mod pixels;
mod quadric;
mod queries;
mod route;
mod shaders;
mod texels;
mod textures;
mod tls;
mod transform;
pub mod types;
mod vertices;
