//! What the C and Python APIs share.
//!
//! This module is public only so that they can reach it. It lies outside the promise of
//! compatibility: any release may change or remove any part of it.

mod batches;
mod meshes;
mod picker;

pub use batches::{BatchResult, closest_of_each_into, nearest_of_each_into};
pub use meshes::{count_edges, new_mesh, point_of};
pub use picker::{Picker, needs_gl};

pub use crate::error::say;
pub use crate::geometry::memory::ask_for_huge_pages;
pub use crate::gl::platform;
