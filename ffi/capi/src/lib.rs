//! libglpick: [`glpick::legacy`] and the pickers, for C programs.
//!
//! This crate converts and delegates. It holds only what pointers need, which the Rust API does not
//! keep: the current context, the caller's result buffers, client arrays and buffer objects.
#![expect(non_snake_case, reason = "functions have the names that C knows them by")]

#[macro_use]
pub mod table;

pub mod api;
mod boundary;
mod buffers;
mod calls;
mod context;
mod driver;
mod handover;
mod images;
pub mod interposed;
mod pickers;
mod queries;

pub use boundary::types;
pub use images::x_font::use_x_font;
